"""What ordinary spreadsheet habits do to a pack that is in service."""

from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside_builder.curation import news
from bedside_builder.exporting import export_pack
from bedside_builder.importing import Change
from bedside_builder.importing.markup import without_markup
from bedside_builder.sign_off import sign_off
from bedside_builder.summary import summarise
from bedside_packs.problems import PackError
from bedside_packs.protocols import read_protocols
from bedside_packs.rules import read_rules
from bedside_packs.safety import read_examples
from bedside_releases.activation import Note
from tests.support.editor import Sheet, through_libreoffice
from tests.support.packs import ROWS, csv_text, imported, xlsx_bytes

STITCHES = "Your stitches come out at the clinic after ten days. Keep them dry until then."
WARD = [
    [
        "id",
        "question",
        "answer",
        "phrasings",
        "translation group",
        "restrictions",
        "source",
        "reviewed by",
    ],
    [
        "s.en",
        "When do the stitches come out?",
        STITCHES,
        "stitch removal",
        "s",
        "none",
        "Wound leaflet",
        "Dr Wu",
    ],
    ["s.zh", "什麼時候拆線？", "十天後在門診拆線。", "", "s", "none", "Wound leaflet", "Dr Wu"],
    *([f"r{at}", *row, "", "", "", "", "no"] for at, row in enumerate(ROWS[1:])),
]
EXAMPLES = [["message", "label", "reviewed by"], ["these socks are murder", "none", "Mei"]]


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    return imported(tmp_path_factory.mktemp("base"), WARD)[0]


@pytest.fixture
def sheet(base):
    return lambda: Sheet(export_pack(base, "0123456789abcdef"))


@pytest.fixture
def upload(base, tmp_path_factory):
    def run(content, over=base, **options):
        content = content.saved() if isinstance(content, Sheet) else content
        exported = {"origin": lambda draft: (base, base) if draft.releases else None}
        return imported(
            tmp_path_factory.mktemp("upload"), content, over=over, **exported, **options
        )

    return run


def by_id(pack):
    return {item.id: item for item in pack.items}


@pytest.mark.parametrize("form", [None, "xlsx", "csv:Text - txt - csv (StarCalc):44,34,76"])
def test_an_old_workbook_keeps_what_a_colleague_has_done_since(sheet, upload, form, tmp_path):
    theirs = sheet().set("r0", answer="It is on the fourth floor.").set("r1", phrasings="drugs")
    theirs.items.append(["wifi", "Is there wifi?", "Yes, ask at the desk."])
    examples = theirs.book.create_sheet("Candidates")
    for row in EXAMPLES:
        examples.append(row)
    active, _ = upload(theirs)
    mine = sheet().set("r1", answer="It closes at six.").delete("r2").saved()
    pack, report = upload(through_libreoffice(mine, tmp_path, form) if form else mine, over=active)
    items = by_id(pack)
    assert (items["r0"], items["wifi"]) == (by_id(active)["r0"], by_id(active)["wifi"])
    assert (items["r1"].answer, items["r1"].phrasings) == ("It closes at six.", ("drugs",))
    assert ("r2" in items, items["s.en"].reviewed_by) == (False, "Dr Wu")
    assert [each.text for each in read_examples(pack, "pack")] == [EXAMPLES[1][0]]
    assert "Is there wifi?" in report.changes[Change.KEPT]


def test_true_conflicts_are_all_named_by_their_rows(sheet, upload):
    active, _ = upload(
        sheet().set("r0", answer="Fourth floor.").delete("r1").set("r2", answer="不收費。")
    )
    with pytest.raises(PackError) as refusal:
        upload(
            sheet().set("r0", answer="Fifth floor.").set("r1", answer="At six.").delete("r2"),
            over=active,
        )
    first, second, third = refusal.value.problems
    assert (first.where, "“Fourth floor.”" in first.what) == ("sheet Items, row 4", True)
    assert (second.where, "has removed it" in second.what) == ("sheet Items, row 5", True)
    assert ROWS[3][0] in third.where and "you have removed it" in third.what


@pytest.mark.parametrize("name", ["s.en", None, "ice"])
def test_a_copied_row_leaves_its_original_behind(base, sheet, upload, name):
    ice = {"question": "May I have ice cream?", "answer": "Yes, eat as much as you like."}
    pack, report = upload(sheet().copy("s.en", id=name, **ice))
    (copy,) = [item for item in pack.items if item.question == ice["question"]]
    assert by_id(pack)["s.en"] == by_id(base)["s.en"]
    assert (copy.topic, copy.phrasings, copy.sources, copy.reviewed_by) == ("", (), (), "")
    assert copy.conflicts == ("nothing_by_mouth",) and report.changes[Change.COPIED]


def test_a_changed_answer_loses_its_review_and_only_its_own_warnings_are_given(base, sheet, upload):
    pack, report = upload(sheet().set("s.en", answer=f"{STITCHES} Drink plenty of water."))
    item = by_id(pack)["s.en"]
    assert (item.reviewed_by, item.conflicts) == ("", ("nothing_by_mouth",))
    assert [str(each) for each in news(base, pack, report.places)] == [
        "sheet Items, row 2: has changed, but its zh-Hant translation has not"
    ]
    again = sheet().set("s.en", answer=f"{STITCHES} Ring us.", reviewed_by="Dr Wu, 5 January")
    assert by_id(upload(again)[0])["s.en"].standing == "reviewed"


def test_what_could_do_harm_takes_a_second_step(base, sheet, upload):
    def hazards(old, new):
        return summarise(old, new, Note(by=""), stale=False).hazards

    eating = sheet()
    eating.items.append(["soup", "Soup?", "Eat soup.", None, "none"])
    signed, _ = upload(xlsx_bytes(QA=WARD, Candidates=EXAMPLES))
    assert hazards(base, upload(sheet().set("r1", answer="At six."))[0]) == []
    assert hazards(base, upload(eating)[0]) == ["restriction"]
    assert hazards(base, upload(ROWS[:2])[0]) == ["removal"]
    assert hazards(signed, base) == ["examples"]


def test_the_list_of_gaps_only_adds_and_is_refused_if_pasted_out_of_line(base, sheet, upload):
    gaps = [
        ["question", "answer", "source", "times asked"],
        ["Is there wifi?", "Yes.", "IT", "3"],
        ["Zoo?", "", "", "1"],
    ]
    pack, _ = upload(csv_text(gaps).encode("utf-8-sig"))
    assert (pack.items[:-1], pack.items[-1].answer) == (base.items, "Yes.")
    pasted = sheet()
    pasted.items.append(gaps[1][:3])
    with pytest.raises(PackError, match="row 7, column A: holds a question"):
        upload(pasted)


def test_an_added_sheet_replaces_no_answer_that_only_shares_its_number(base, upload):
    rows = [
        ["id", "question", "answer"],
        ["r0", "Is there wifi?", "Yes."],
        ["9", ROWS[2][0], "At six."],
    ]
    items = by_id(upload(rows, add=True)[0])
    assert (len(items), items["r0"], items["r1"].answer) == (6, by_id(base)["r0"], "At six.")


def test_every_error_is_given_at_once_in_its_own_column(tmp_path):
    rows = [
        ["question", "answer", "restrictions"],
        ["A?", "a.", "no stairs"],
        ["B?", "N/A"],
        ["C?", "無"],
        ["D?", "<p></p>"],
    ]
    with pytest.raises(PackError) as refusal:
        imported(tmp_path, rows)
    places = [problem.where.removeprefix("sheet.csv, row ") for problem in refusal.value.problems]
    assert places == ["2, column C", "3, column B", "4, column B", "5, column B"]


@pytest.mark.parametrize("headings", [("source", "link"), ("來源", "參考資料")])
def test_tags_are_removed_and_a_link_joins_the_title_beside_it(tmp_path, headings):
    answer = "<p>Ring us if <b>over</b>&nbsp;38 °C.</p><p>Rest if <a week or >10 days.<br/></p>"
    rows = [
        ["question", "answer", *headings],
        ["Fever?", answer, "Leaflet", "https://example.org/a"],
    ]
    (item,) = imported(tmp_path, rows)[0].items
    assert item.answer == "Ring us if over 38 °C.\nRest if <a week or >10 days."
    assert [(it.title, it.url) for it in item.sources] == [("Leaflet", "https://example.org/a")]


@given(st.text("0123456789 <>=.%°C度"))
def test_comparisons_are_never_taken_for_tags(text):
    assert without_markup(text) == text.strip()


def test_only_the_hospitals_own_words_shed_the_packs_notice(starter, tmp_path):
    sheet, (mended, rewritten, *_) = Sheet(export_pack(starter)), starter.items
    sheet.set(mended.id, answer=mended.answer.replace("often", "usually"))
    sheet.set(rewritten.id, answer="請先問語言治療師，每個人的進度不同。")
    sheet.items.append(["wifi", "Is there wifi?", "Yes."])
    pack, _ = imported(tmp_path, sheet.saved(), over=starter)
    assert [item.id for item in pack.items if item.standing == "own"] == [rewritten.id, "wifi"]


def test_the_document_to_sign_has_every_protocol_and_rule_as_text(starter):
    document = sign_off(starter, "en")
    asked = [q.ask["en"] for it in read_protocols(starter).values() for q in it.questions]
    rules = [rule.description for file in read_rules(starter, "base") for rule in file.rules]
    assert [
        text
        for text in (*asked, *rules, "1925")
        if escape(text.replace("{emergency_number}", "119")) not in document
    ] == []


@pytest.mark.parametrize("name", [None, "ice"])
def test_a_copy_of_an_answer_without_translations_is_known_for_one_too(upload, sheet, name):
    active, _ = upload(sheet().set("r0", phrasings="find the therapist", reviewed_by="Dr Wu"))
    copied = Sheet(export_pack(active)).copy(
        "r0", id=name, question="Ice cream?", answer="Not yet."
    )
    (copy,) = [it for it in upload(copied, over=active)[0].items if it.answer == "Not yet."]
    assert (copy.phrasings, copy.reviewed_by) == ((), "")


def test_a_missing_column_erases_nothing_and_a_sorted_one_takes_a_second_step(base, sheet, upload):
    narrow = sheet()
    narrow.items.delete_cols(4, 3)
    assert upload(narrow)[0].items == base.items
    gaps = [["question", "answer", "times asked"], [WARD[1][1], "After two weeks.", "2"]]
    item = by_id(upload(gaps)[0])["s.en"]
    assert (item.answer, item.topic, item.phrasings, item.reviewed_by) == (
        gaps[1][1],
        "s",
        ("stitch removal",),
        "",
    )
    swapped, _ = upload(sheet().set("r0", answer=ROWS[2][1]).set("r1", answer=ROWS[1][1]))
    assert summarise(base, swapped, Note(by=""), stale=False).hazards == ["shifted"]
