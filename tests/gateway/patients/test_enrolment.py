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
