from sqlalchemy import text

from bedside_database import open_engine
from bedside_gateway.schema import SCHEMA
from tests.support.ward import body


async def test_a_portal_enrols_once_and_learns_the_id_when_it_tries_again(ward):
    portal = await ward.application("enrol")
    enrolment = await ward.enrol(by=portal)
    assert enrolment["link"]["qr_code"].startswith("data:image/svg+xml")
    again = body(await portal.post("/v1/patients", json={"reference": " MRN-1 "}), 409)
    assert again["patient_id"] == enrolment["patient"]["id"]


async def test_changing_one_restriction_leaves_the_rest_of_the_enrolment(ward_on_each_database):
    ward = ward_on_each_database
    nurse = await ward.nurse()
    patient = (await ward.enrol(contact="LINE", restrictions={"nothing_by_mouth": "yes"}))[
        "patient"
    ]
    path = f"/v1/patients/{patient['id']}"
    body(await nurse.patch(path, json={"restrictions": {"tracheostomy": "no"}}))
    restrictions = {"nothing_by_mouth": "yes", "tracheostomy": "no"}
    assert body(await nurse.get(path))["patient"] == patient | {"restrictions": restrictions}


async def test_a_mistake_in_an_enrolment_is_named_and_enrols_nobody(ward):
    nurse = await ward.nurse()
    for field, value in (
        ("restrictions", {"nil_by_mouth": "yes"}),
        ("restriction", {"nothing_by_mouth": "yes"}),
        ("treatment_phase", "post-op"),
        ("reference", " "),
        ("reference", "a\0b"),
        ("contact", "x" * 201),
        ("synthetic", True),
    ):
        refused = await nurse.post("/v1/patients", json={"reference": "MRN-1", field: value})
        assert body(refused, 422)["detail"].startswith(field)
    assert body(await nurse.get("/v1/patients")) == []


async def test_a_search_takes_wildcards_as_text(ward):
    nurse = await ward.nurse()
    for reference in ("A_1", "AB1"):
        await ward.enrol(reference)
    found = body(await nurse.get("/v1/patients", params={"reference": "a_"}))
    assert [patient["reference"] for patient in found] == ["A_1"]


async def test_a_reference_in_another_case_or_width_is_the_same_patient(ward_on_each_database):
    ward = ward_on_each_database
    first, other, nurse = await ward.enrol("MRN-1001"), await ward.enrol("X"), await ward.nurse()
    for twin in ("mrn-1001", "ＭＲＮ-１００１", "MRN–1001\u200b"):
        refusal = body(await nurse.post("/v1/patients", json={"reference": twin}), 409)
        assert refusal["patient_id"] == first["patient"]["id"]
        body(
            await nurse.patch(f"/v1/patients/{other['patient']['id']}", json={"reference": twin}),
            409,
        )
    assert len(body(await nurse.get("/v1/patients", params={"search": "ｍｒｎ"}))) == 1


async def test_twins_from_before_stay_apart_and_an_exact_match_wins(database_url, start_quick_ward):
    SCHEMA.upgrade(database_url, "0004")
    engine = open_engine(database_url)
    with engine.begin() as connection:
        for day, reference in enumerate(("MRN-1", "mrn-1"), 1):
            row = {"id": reference, "at": f"2026-01-0{day} 00:00:00"}
            connection.execute(
                text(
                    "INSERT INTO patients (id, reference, contact, language, "
                    "treatment_phase, restrictions, synthetic, created_at) "
                    "VALUES (:id, :id, '', 'en', '', '{}', false, :at)"
                ),
                row,
            )
            connection.execute(
                text(
                    "INSERT INTO writers (id, patient_id, relation, name, contact, created_at) "
                    "VALUES (:id, :id, 'patient', '', '', :at)"
                ),
                row,
            )
    engine.dispose()
    SCHEMA.upgrade(database_url)
    nurse = await (await start_quick_ward(gateway_database_url=database_url)).nurse()
    for given, meant in (("MRN-1", "MRN-1"), ("mrn-1", "mrn-1"), ("Mrn-1", "MRN-1")):
        refusal = body(await nurse.post("/v1/patients", json={"reference": given}), 409)
        assert refusal["patient_id"] == meant
    body(await nurse.patch("/v1/patients/mrn-1", json={"reference": "mrn-1", "name": "Chen"}))
