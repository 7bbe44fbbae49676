import base64
import io
from datetime import timedelta

import pytest
from PIL import Image

from bedside_database import now
from bedside_gateway.conversations import media
from bedside_gateway.media import MOST_BYTES, Cleaner
from bedside_gateway.privacy.retention import sweep
from bedside_gateway.schema import SCHEMA
from tests.support.photos import PLACE, movie, photo
from tests.support.ward import body, two_wards


def upload(chat, content, key="first"):
    return chat.client.post(f"{chat.path}/media", content=content, headers={"Idempotency-Key": key})


@pytest.mark.parametrize("form", ["JPEG", "HEIF", "PNG", "WEBP"])
async def test_a_photo_comes_out_upright_and_without_its_location(form):
    given = photo(form, orientation=6)
    assert PLACE.encode() in given
    cleaned = await Cleaner().clean(given)
    image = Image.open(io.BytesIO(cleaned.content))
    assert (image.format, image.size, dict(image.getexif())) == ("JPEG", (240, 320), {})
    assert image.getpixel((220, 20))[1] < 60 and PLACE.encode() not in cleaned.content


@pytest.mark.parametrize(("track", "kind"), [(b"vide", "video"), (b"soun", "recording")])
async def test_a_recording_keeps_its_frames_in_place_and_loses_its_location(track, kind):
    cleaned = await Cleaner().clean(given := movie(track))
    assert (cleaned.kind, cleaned.content.index(b"frames")) == (kind, given.index(b"frames"))
    assert PLACE.encode() not in cleaned.content


async def test_what_cannot_be_taken_is_refused_with_the_cause_and_the_help_lines(quick_ward):
    chat, huge = await quick_ward.admit(), io.BytesIO()
    Image.new("1", (9000, 9000)).save(huge, "PNG")
    for content, status, cause in [
        (b"<svg onload='alert(1)'/>", 415, "not a JPEG"),
        (photo()[:900], 415, "not a JPEG"),
        (huge.getvalue(), 413, "pixels"),
        (bytes(MOST_BYTES + 1), 413, "bytes"),
    ]:
        refusal = body(await upload(chat, content), status)
        assert cause in refusal["detail"] and refusal["reply"]["help_lines"]
    assert len(await chat.messages()) == 1


async def test_a_photo_reaches_a_nurse_once_and_its_check_can_make_it_an_emergency(quick_ward):
    chat = await quick_ward.admit()
    turn = body(await upload(chat, photo()))
    assert body(await upload(chat, photo()))["id"] == turn["id"]
    alert = await quick_ward.alert(chat)
    assert (alert["urgency"], alert["event_count"]) == ("today", 1)
    assert "119" in (await chat.say(choice=turn["reply"]["menu"]["options"][0]["id"]))["text"]
    assert (await quick_ward.alert(chat, events=2))["urgency"] == "emergency"


async def test_only_those_who_may_read_the_transcript_get_the_file(start_quick_ward):
    ward = await start_quick_ward(alerts={"wards": two_wards()})
    chat, other = await ward.admit(ward="7A"), await ward.admit(ward="7A")
    path = f"/v1/patients/{chat.patient_id}/caregivers"
    added = body(await (await ward.nurse()).post(path, json={"name": "Mei"}), 201)
    caregiver = await ward.join(added["link"], chat.patient_id)
    file = f"messages/{body(await upload(chat, photo()))['id']}/media"
    staff = [await ward.nurse("A", "7A"), await ward.nurse("B", "7B"), await ward.staff("editor")]
    asked = [each.get(f"/v1/transcripts/{chat.id}/{file}") for each in staff]
    asked += [each.client.get(f"{chat.path}/{file}") for each in (chat, other, caregiver)]
    asked.append(other.client.get(f"{other.path}/{file}"))
    assert [(await each).status_code for each in asked] == [200, 404, 403, 200, 404, 404, 404]


async def test_files_are_limited_exported_erased_and_not_kept_for_ever(
    database_url, start_quick_ward, monkeypatch
):
    SCHEMA.upgrade(database_url)
    monkeypatch.setattr(media, "MOST_A_DAY", 1)
    ward = await start_quick_ward(gateway_database_url=database_url, access={"retention_days": 30})
    erased, old, admin = await ward.admit(), await ward.admit(), await ward.staff("admin")
    for chat, key in ((erased, "a"), (old, "a"), (old, "b")):
        body(await upload(chat, photo(), key))
    (file,) = body(await admin.get(f"/v1/patients/{old.patient_id}/export"))["media"]
    assert Image.open(io.BytesIO(base64.b64decode(file["base64"]))).size == (320, 240)
    await ward.resolve(await ward.alert(erased))
    await ward.resolve(await ward.alert(old, events=2))
    body(await admin.delete(f"/v1/patients/{erased.patient_id}"), 204)
    assert (await ward.everything_stored()).count("image/jpeg") == 1
    await sweep(ward.gateway.eraser, at=now() + timedelta(days=31))
    assert "image/jpeg" not in await ward.everything_stored()


async def test_with_the_database_down_a_nurse_hears_and_the_file_is_sent_again(
    quick_ward, monkeypatch
):
    chat = await quick_ward.admit()
    with quick_ward.database_down(monkeypatch):
        assert "send it again" in body(await upload(chat, photo()), 503)["detail"]
    assert (await quick_ward.alert(chat))["categories"] == ["media"]
    turn = body(await upload(chat, photo()))
    assert (await chat.client.get(f"{chat.path}/messages/{turn['id']}/media")).is_success
