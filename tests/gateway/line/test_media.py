from tests.support.photos import movie, photo
from tests.support.waiting import eventually
from tests.support.ward import CRISIS, body


async def test_a_sticker_is_answered_and_raises_nothing(line_ward):
    phone = await line_ward.linked()
    assert "Thank you" in (await phone.send(phone.message("sticker", keywords=["OK"]))).words
    sad = await phone.send(phone.message("sticker", keywords=["Crying"]))
    assert sad.button("Ask for a nurse")
    assert [each["categories"] for each in await line_ward.transcript(phone, "patient")] == [[], []]
    assert "1925" in (await phone.send(phone.message("sticker", text=CRISIS))).numbers


async def test_a_video_is_fetched_once_it_is_ready_and_a_lost_photo_is_owned_up_to(line_ward, line):
    phone = await line_ward.linked()
    await phone.send(video := phone.file(202, "video"))
    assert (await line_ward.transcript(phone, "patient"))[0]["media_state"] is None
    line.contents[video["message"]["id"]] = movie()
    await phone.send(phone.file(404))
    assert "did not come through" in (await phone.next()).words
    await line_ward.settled()
    states = [each["media_state"] for each in await line_ward.transcript(phone, "patient")]
    assert states == ["kept", "unavailable"]


async def test_an_unsent_message_is_hidden_and_its_alert_stays(line_ward):
    phone, nurse = await line_ward.linked(), await line_ward.nurse()
    picture, words = phone.file(photo()), phone.message(text=CRISIS)
    await phone.send(picture)
    await line_ward.settled()
    # The second is taken back before it has come.
    await phone.deliver(phone.unsend(picture), phone.unsend(words))
    await phone.send(words)
    await line_ward.settled()
    await phone.deliver(words | {"webhookEventId": "taken up again"})
    await line_ward.settled()
    written = await line_ward.transcript(phone, "patient")
    assert [(each["unsent"], each["text"]) for each in written] == [(True, "")] * 2
    body(await nurse.get(f"/v1/transcripts/{phone.id}/messages/{written[0]['id']}/media"), 404)
    assert "suicidal_ideation" in (await line_ward.alert(phone, events=2))["categories"]
    await eventually(lambda: not len(line_ward.gateway.relay), "delivery")
    assert CRISIS not in await line_ward.everything_stored()
