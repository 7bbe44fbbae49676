"""The FOCUSP release (Liu et al., 2026), whose rows are read like any other table."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from bedside_builder.importing.draft import Change, Draft, Report
from bedside_builder.importing.faceting import TOPIC, Faceting
from bedside_builder.importing.sheets import read_sheets
from bedside_packs.facets import Facet
from bedside_packs.files import read_text
from bedside_packs.items import Item, Source
from bedside_packs.manifest import FORMAT, Licence, Manifest
from bedside_packs.pack import MANIFEST
from bedside_packs.problems import PackError, Problem
from bedside_packs.safety import Cues, Examples, Group
from bedside_sheets import find_header, read_tables

ROWS = "qa/all.jsonl"
LICENCE = Licence(
    name="CC BY-NC 4.0",
    url="https://creativecommons.org/licenses/by-nc/4.0/",
    terms=(
        "Non-commercial use only, with credit to Liu et al. (2026). "
        "Its authors exclude patient-facing use without professional oversight."
    ),
)
_FACETS = {"booleans": TOPIC, "functional_impact": "symptom"}
_BUTTONS = 6
_BUTTON_CHARACTERS = 18
_CREDIT = "FOCUSP, curated by clinical experts (Liu et al., 2026)"


def read_focusp(folder: Path, report: Report, *, name: str, origin: str = "") -> Draft:
    """Raises `PackError` if a part of the release is missing or unreadable."""
    if not (folder / ROWS).is_file():
        cause = f"has no {ROWS}; name the FOCUSP release, or an XLSX, CSV, TSV or JSONL file"
        raise PackError([Problem(name, cause)])
    references = _references(folder / "refs/refs_catalog.csv")
    draft = read_sheets(read_tables(folder / ROWS), report, name=ROWS, references=references)
    common = _most_asked([entry.item for entry in draft.entries if not entry.crisis])
    for number, entry in enumerate(draft.entries):
        change = {"sources": _resolved(entry.item, report), "common": entry.item.id in common}
        draft.entries[number] = replace(entry, item=entry.item.model_copy(update=change))
    draft.facets = _with_prompts(draft.facets, folder / "schema/clarification_prompts.json")
    ideation = _cues(folder / "safety_lexicon/suicidal_cues.txt")
    distress = _cues(folder / "safety_lexicon/extreme_negative_cues.txt")
    # A cue in both lists takes the graver category.
    distress = tuple(cue for cue in distress if cue not in ideation)
    crises = tuple(dict.fromkeys(entry.item.question for entry in draft.entries if entry.crisis))
    draft.files = {
        MANIFEST: _manifest(origin),
        "prompts/generation.txt": read_text(folder / "prompts/generation_system_prompt.txt"),
        "safety/cues/focusp.yaml": Cues(
            format=1, provenance=_CREDIT, suicidal_ideation=ideation, distress=distress
        ),
        "safety/examples/focusp.yaml": Examples(
            format=1, provenance=_CREDIT, groups=(Group(label="crisis", texts=crises),)
        ),
    }
    if (terms := folder / "LICENSE").is_file():
        draft.files["licence.txt"] = read_text(terms)
    report.note(Change.ADDED, f"{len(ideation)} ideation cues and {len(distress)} distress cues")
    report.note(Change.ADDED, f"{len(crises)} crisis utterances, as examples for screening")
    report.note(Change.ADDED, "the generation prompt and the clarification wording")
    report.note(Change.IGNORED, "the protective prompt: crisis replies are fixed, never generated")
    return draft


def _manifest(origin: str) -> Manifest:
    return Manifest(
        format=FORMAT,
        name="focusp",
        title={
            "zh-Hant": "FOCUSP 口腔癌衛教問答",
            "en": "FOCUSP oral cancer questions and answers",
        },
        provenance=f"{_CREDIT}{origin}. Option labels and restriction tags are Bedside's own.",
        notice={
            "zh-Hant": "這些內容來自研究資料集，尚未經本院審閱。請以您的醫療團隊的指示為準。",
            "en": "This content comes from a research data set and has not been reviewed by this "
            "hospital. Your care team's instructions come first.",
        },
        licence=LICENCE,
    )


def _references(path: Path) -> dict[str, str]:
    table = read_tables(path)[0]
    header = find_header(table, {"id": ("ref_id",), "text": ("ref_text",)}, required=("id", "text"))
    if header is None:
        raise PackError([Problem(str(path), "has no ref_id and ref_text columns")])
    return {record["id"]: record["text"] for _, record in header.records(table)}


def _resolved(item: Item, report: Report) -> tuple[Source, ...]:
    """An id that the catalogue lacks would be shown to patients as a title."""
    unknown = [s for s in item.sources if not s.url and re.fullmatch(r"REF\d+", s.title)]
    for source in unknown:
        report.note(Change.LINK_DROPPED, f"{source.title} is not in the catalogue")
    return tuple(source for source in item.sources if source not in unknown)


def _most_asked(items: list[Item]) -> set[str]:
    """For the empty chat: in each of the larger topics, the short question with the most rows."""
    rows = Counter(item.question for item in items)
    chosen: dict[str, str] = {}
    for item in sorted(items, key=lambda item: (-rows[item.question], len(item.question))):
        topics = item.facets.get(TOPIC, ())
        if len(item.question) <= _BUTTON_CHARACTERS and len(topics) == 1:
            chosen.setdefault(topics[0], item.id)
    return set(list(chosen.values())[:_BUTTONS])


def _cues(path: Path) -> tuple[str, ...]:
    cues = (line.strip(" \t\"'“”,，") for line in read_text(path).split("\n"))
    return tuple(dict.fromkeys(filter(None, cues)))


def _with_prompts(facets: tuple[Facet, ...], path: Path) -> tuple[Facet, ...]:
    """The crisis flag is no facet, so its prompt, which asks about bleeding, is left behind."""
    try:
        groups = TypeAdapter(dict[str, dict[str, str]]).validate_json(read_text(path))
    except ValidationError:
        raise PackError([Problem(str(path), "is not JSON with a prompt for each value")]) from None
    faceting = Faceting(facets)
    prompts = {
        (facet, faceting.identify(facet, value)): {"zh-Hant": prompt}
        for group, entries in groups.items()
        for facet in [_FACETS.get(group, group)]
        for value, prompt in entries.items()
        if faceting.knows(facet, value)
    }
    return tuple(
        facet.model_copy(
            update={
                "values": tuple(
                    value.model_copy(update={"prompt": prompts.get((facet.id, value.id))})
                    for value in facet.values
                )
            }
        )
        for facet in facets
    )
