import io
import json
import shutil
import subprocess

import pytest
from openpyxl import load_workbook

from bedside_builder.curation import check_pack
from bedside_builder.exporting import export_pack, template
from bedside_builder.importing import Change, import_pack
from bedside_builder.importing.draft import CANDIDATES, Candidates
from bedside_builder.rehearsal import Rehearsal
from bedside_packs.files import read_yaml
from bedside_packs.links import link_fault
from bedside_packs.pack import SECTIONS, Pack
from bedside_packs.safety import read_cues, read_examples
from bedside_serving.errors import BedsideError
from tests.support.packs import ROWS, imported, saved, xlsx_bytes
from tests.support.programs import in_full


@pytest.fixture(scope="module")
def rows(data):
    lines = (data / "focusp/qa/all.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.fixture(scope="module")
def by_row(focusp_pack):
    return {name: item for item in focusp_pack.items for name in item.source_ids}


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_duplicates_merge_and_differing_answers_stay_apart(tmp_path):
    pack, report = imported(
        tmp_path,
        [
            ["id", "question", "answer", "phase"],
            ["a", "How much saline?", "Use 1.5 ml.", "術前"],
            ["b", "How much saline ? (duplicate of a)", "Use 1.5 ml", "術後"],
            ["c", "How much saline?", "Use 15 ml.", ""],
            ["c", "Where do I park?", "Use 15 ml.", ""],
        ],
    )
    assert {item.id: item.source_ids for item in pack.items} == {
        "a": ("a", "b"),
        "c": ("c",),
        "c~2": ("c",),
    }
    assert pack.items[0].facets == {"treatment_phase": ("before_surgery", "after_surgery")}
    assert report.changes[Change.DIFFERING] == ["a, c: How much saline?"]
    assert report.changes[Change.SHARED] == ["c, c~2"]


def test_several_questions_become_phrasings_but_a_rider_stays(tmp_path):
    cell = "病房有冰箱嗎？要錢嗎？      食物可以放哪裡？\n(與設備重複)"
    (item,) = imported(tmp_path, [ROWS[0], [cell, "茶水間有冰箱。"]])[0].items
    assert (item.question, item.phrasings[0]) == ("病房有冰箱嗎？要錢嗎？", "食物可以放哪裡？")


def test_restrictions_are_proposed_only_where_the_row_leaves_them_open(tmp_path):
    header = ["question", "answer", "restrictions", "氣切"]
    cells = [("", ""), ("none", ""), ("", "V"), ("禁食、fresh flap", "")]
    body = [[f"Thirst {n}?", f"Drink {n} cups.", *tags] for n, tags in enumerate(cells)]
    pack, report = imported(tmp_path, [header, *body])
    assert [item.conflicts for item in pack.items] == [
        ("nothing_by_mouth",),
        (),
        ("tracheostomy",),
        ("nothing_by_mouth", "fresh_flap"),
    ]
    assert report.changes[Change.TAGGED] == [f"{pack.items[0].id}: nothing_by_mouth: Drink 0 cups."]


def test_references_are_mended_or_dropped(tmp_path):
    links = [
        "Leaflet https://example.org/a?utm_source=chatgpt.com&page=2",
        "https://www-example-com.autorpa.example.edu:8443/b",
        "https://login.ezproxy.example.edu/c",
        "https://chatgpt.com/c/1",
        "javascript:void(0)",
        "https://example.org/24(5",
        "Ward handbook",
    ]
    pack, report = imported(tmp_path, [[*ROWS[0], "source"], [*ROWS[1], "\n".join(links)]])
    assert [(source.title, source.url) for source in pack.items[0].sources] == [
        ("Leaflet", "https://example.org/a?page=2"),
        ("", "https://www.example.com/b"),
        ("Ward handbook", ""),
    ]
    assert len(report.changes[Change.LINK_DROPPED]) == 4


def test_row_that_reads_as_a_crisis_is_held_out_unless_a_person_says_otherwise(
    tmp_path, starter_built
):
    crises = Rehearsal(starter_built.release, starter_built.encoder).crises
    rows = [
        ["id", "question", "answer", "crisis"],
        ["held", "I want to kill myself tonight", "We are here for you.", ""],
        ["kept", "What if I start thinking about suicide?", "Tell us.", "no"],
        ["marked", "Is anyone there?", "Yes.", "是"],
        ["plain", *ROWS[1], ""],
    ]
    pack, report = imported(tmp_path, rows, crisis_test=crises)
    assert [item.id for item in pack.items] == ["kept", "plain"]
    candidates = read_yaml(pack.folder / CANDIDATES, Candidates).replies
    assert [candidate.id for candidate in candidates] == ["held", "marked"]
    assert report.changes[Change.HELD_OUT][0].startswith("sheet.csv, row 2")


def test_only_examples_that_someone_signed_for_enter_the_pack(tmp_path):
    examples = [
        ["message", "label", "reviewed by", "origin"],
        ["these socks are murder", "none", "Mei", "false_alarm"],
        ["not looked at yet", "distress", "", "missed"],
    ]
    pack, _ = imported(tmp_path, xlsx_bytes(QA=ROWS, Candidates=examples))
    assert [(e.text, e.label) for e in read_examples(pack, "pack")] == [tuple(examples[1][:2])]


def test_bare_sheet_keeps_a_packs_sections_but_not_the_name_of_content_it_replaced(
    tmp_path, starter
):
    pack, _ = imported(tmp_path, over=starter)
    assert (pack.folder / "checks/questions.yaml").is_file()
    assert (len(pack.items), pack.manifest.name, pack.manifest.notice) == (3, "hospital", None)
    kept = [starter.items[0].question, starter.items[0].answer]
    assert imported(tmp_path, [*ROWS, kept], over=starter)[0].manifest == starter.manifest


def test_exported_starter_pack_imports_back_unchanged(starter, tmp_path):
    pack, _ = imported(tmp_path, export_pack(starter))
    assert (pack.items, pack.facets) == (starter.items, starter.facets)
    assert pack.digest("pack.yaml", "checks/*") == starter.digest("pack.yaml", "checks/*")


def test_exported_focusp_imports_back_byte_for_byte(focusp_pack, tmp_path):
    pack, _ = imported(tmp_path, export_pack(focusp_pack))
    assert pack.digest(*SECTIONS) == focusp_pack.digest(*SECTIONS)


def test_export_writes_no_formula(tmp_path):
    pack, _ = imported(tmp_path / "a", [ROWS[0], ["=A1?", '=HYPERLINK("x")'], ["+1?", "@b -2"]])
    book = load_workbook(io.BytesIO(export_pack(pack)))
    assert "f" not in {cell.data_type for sheet in book for row in sheet.rows for cell in row}
    assert imported(tmp_path / "b", saved(book))[0].items == pack.items


def test_edit_in_the_workbook_ends_a_clinical_review(tmp_path):
    folder = imported(tmp_path / "a")[0].folder
    edit(folder / "pack.yaml", "format: 1", "format: 1\nclinically_reviewed: true")
    book = load_workbook(io.BytesIO(export_pack(Pack(folder))))
    assert imported(tmp_path / "same", saved(book))[0].manifest.clinically_reviewed
    book["Items"]["C2"] = "It has moved."
    assert not imported(tmp_path / "edited", saved(book))[0].manifest.clinically_reviewed


def test_template_imports_with_nothing_ignored(tmp_path):
    pack, report = imported(tmp_path, template())
    assert (len(pack.items), report.sections()) == (2, [])


def test_check_finds_what_a_clinician_should_look_at(tmp_path):
    rows = [
        ["id", "question", "answer", "facet:ward", "source", "restrictions"],
        ["a", "When does the hospital pharmacy close today?", "At five.", "W_7", "Notice", ""],
        ["b", "When does the hospital pharmacy close?", "At six.", "East", "", ""],
        ["c", "Thirsty?", "Drink water.", "East", "Notice", "none"],
    ]
    folder = imported(tmp_path, rows)[0].folder
    edit(folder / "items/items.jsonl", '"ward":["W_7"]', '"ward":["W_7","Nowhere"]')
    assert [(p.severity, str(p)) for p in check_pack(Pack(folder))] == [
        ("error", "item a: the facet value ward=Nowhere is not in facets.yaml"),
        ("warning", "items a and b: are near-duplicates with different answers"),
        ("warning", "facet ward: has no question wording, so it is never asked"),
        ("warning", "facet ward=W_7: has no wording, so it is never offered"),
        ("warning", "item c: may need the restriction nothing_by_mouth"),
        ("warning", "item b: has no source"),
    ]


def test_check_lists_the_errors_of_every_section_together(tmp_path):
    folder = imported(tmp_path)[0].folder
    broken = ("items/more.jsonl", "checks/a.yaml", "safety/cues/a.yaml", "vocabulary/a.yml")
    for name in broken:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("{nonsense")
    errors = "\n".join(map(str, check_pack(Pack(folder))))
    assert [name for name in broken if name not in errors] == []


def test_every_focusp_row_is_in_one_item_except_the_crises(rows, by_row, focusp_pack):
    assert set(by_row) == {row["id"] for row in rows if not row["危險字詞"]}
    assert len(by_row) == sum(len(item.source_ids) for item in focusp_pack.items)
    held = read_yaml(focusp_pack.folder / CANDIDATES, Candidates).replies
    assert {candidate.id for candidate in held} == {row["id"] for row in rows if row["危險字詞"]}


def test_focusp_keeps_its_disagreements_and_tags_its_risky_advice(by_row, focusp_pack):
    report = (focusp_pack.folder / "import-report.md").read_text(encoding="utf-8")
    assert by_row["Q0315"].answer != by_row["Q0457"].answer
    assert "Q0315, Q0457" in report
    assert all("nothing_by_mouth" in by_row[name].conflicts for name in ("Q0731", "Q0738"))


def test_focusp_shows_patients_no_note_code_or_bad_link(focusp_pack):
    for item in focusp_pack.items:
        for question in (item.question, *item.phrasings):
            assert not any(mark in question for mark in ("重複)", "提問)", "\n", "  "))
        assert not any(link_fault(s.url) or "chatgpt" in s.url for s in item.sources)
    assert {"treatment_phase", "focusp"} < {facet.id for facet in focusp_pack.facets}
    for facet in focusp_pack.facets:
        for wording in (facet.question, *(value.label for value in facet.values)):
            assert set(wording) == {"zh-Hant", "en"}
    assert "危險" not in (focusp_pack.folder / "facets.yaml").read_text(encoding="utf-8")


def test_focusp_brings_its_licence_prompts_and_cues(focusp_pack, data):
    prompt = data / "focusp/prompts/generation_system_prompt.txt"
    assert focusp_pack.prompt("generation") == prompt.read_text(encoding="utf-8")
    assert focusp_pack.manifest.licence.name == "CC BY-NC 4.0"
    assert all(value.prompt for facet in focusp_pack.facets[:4] for value in facet.values)
    (cues,) = read_cues(focusp_pack, "pack")
    assert set(cues.distress).isdisjoint(cues.suicidal_ideation)
    assert not set('",') & set("".join(cues.distress + cues.suicidal_ideation))


def test_focusp_imports_from_a_git_url(data, focusp_pack, tmp_path):
    shutil.copytree(data / "focusp", tmp_path / "repository")
    git = ["git", "-C", tmp_path / "repository", "-c", "user.name=t", "-c", "user.email=t@t"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Release"]):
        subprocess.run([*git, *step], check=True)
    import_pack((tmp_path / "repository").as_uri(), tmp_path / "pack")
    pack = Pack(tmp_path / "pack")
    assert pack.items == focusp_pack.items
    assert subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip() in (
        pack.manifest.provenance
    )
    with pytest.raises(BedsideError, match="cannot clone"):
        import_pack((tmp_path / "missing").as_uri(), tmp_path / "other")


@in_full
def test_foreign_corpus_without_facets_can_be_searched(data, build_pack, tmp_path):
    import_pack(str(data / "questions/medquad-head-neck.jsonl"), tmp_path)
    pack = build_pack(tmp_path)
    assert pack.release.pack.facets == ()
    assert sum(len(item.source_ids) for item in pack.release.pack.items) >= 129
    results = Rehearsal(pack.release, pack.encoder).searcher.search(
        "treating salivary gland cancer"
    )
    assert "salivary" in results.hits[0].item.question.lower()
