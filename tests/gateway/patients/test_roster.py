import io
from datetime import date, datetime

import pytest
from openpyxl import Workbook

from tests.support.ward import body, two_wards

CSV = "病歷號,姓名,病房,手術日期,出院日期,個管師,電話,禁食\r\n"
CSV += "0012345,陳大明,7a,115.12.20,4-Jan-2027,林護理師,912345678,是\r\n"
CHEN = {
    "reference": "0012345",
    "name": "陳大明",
    "ward": "7A",
    "surgery_date": "2026-12-20",
    "discharge_date": "2027-01-04",
    "case_manager": "林護理師",
    "contact": "0912345678",
    "restrictions": {"nothing_by_mouth": "yes"},
}


def workbook():
    book, saved = Workbook(), io.BytesIO()
    sheet = book.active
    sheet.append(["一月出院名單"])
    sheet.append([])
    sheet.append(
        ["MRN", "Name", "Ward", "Surgery date", "Discharge date", "Case manager", "Phone", "NPO"]
    )
    sheet.append(
        [
            12345,
            "陳大明",
            "Head and neck",
            datetime.fromisoformat("2026-12-20T08:30"),
            date(2027, 1, 4),
            "林護理師",
            912345678,
            "V",
        ]
    )
    sheet["A4"].number_format = "0000000"
    book.save(saved)
    return saved.getvalue()


@pytest.fixture
async def ward(start_quick_ward):
    return await start_quick_ward(alerts={"wards": two_wards()})


@pytest.mark.parametrize(
    "saved",
    [
        CSV.encode("cp950"),
        CSV.replace(",", "\t").encode("utf-16"),
        f"{CSV}共 1 筆\r\n".encode("utf-8-sig"),
        workbook(),
    ],
    ids=["big5", "utf-16 tabs", "utf-8", "xlsx"],
)
async def test_a_roster_reads_alike_however_it_was_saved_and_enrols_once(ward, saved):
    nurse = await ward.nurse()
    first, again = [body(await nurse.post("/v1/rosters", content=saved)) for _ in range(2)]
    (enrolment,) = first["enrolled"]
    assert CHEN.items() <= enrolment["patient"].items()
    assert enrolment["link"]["qr_code"].startswith("data:image/svg")
    assert (again["enrolled"], again["known"][0]["has_signed_in"]) == ([], False)


async def test_every_problem_is_named_by_row_and_column_and_nobody_is_enrolled(ward):
    rows = ["reference,ward,discharge date,npo", "A,7A,,", ",7A,,", "B,9Z,3/4/2027,x", "ａ,7B,,"]
    nurse = await ward.nurse()
    sent = await nurse.post("/v1/rosters?filename=r.csv", content="\n".join(rows))
    places = [each["where"].removeprefix("r.csv, row ") for each in body(sent, 422)["problems"]]
    assert places == ["3, column A", "4, column B", "4, column C", "4, column D", "5"]
    assert body(await nurse.get("/v1/patients")) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "has no patients"),
        ("name\nChen", "has no patients"),
        ("reference\n" + "\n".join(map(str, range(201))), "more than 200"),
        (b"PK\x03\x04 not a zip", "not a readable XLSX"),
    ],
    ids=["empty", "no reference", "too many", "damaged"],
)
async def test_a_file_that_is_no_roster_is_refused_with_its_cause(ward, content, cause):
    refusal = body(await (await ward.nurse()).post("/v1/rosters", content=content), 422)
    assert cause in refusal["problems"][-1]["what"]
