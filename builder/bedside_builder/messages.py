"""The builder's own types, to and from the messages of its contract."""

from collections.abc import Sequence
from dataclasses import asdict

from bedside.builder.v1 import builder_pb2 as pb
from bedside_builder.activating import Inspection
from bedside_builder.editing import Edit, Text
from bedside_builder.uploads import Receipt
from bedside_packs.items import Item
from bedside_packs.problems import Problem
from bedside_serving.errors import BedsideError
from bedside_serving.limits import known_language
from bedside_serving.messages import message_of

_MOST_PROBLEMS = 1000
_MOST_DIFFERENCES = 500
_MOST_ENTRIES = 200


def receipt(received: Receipt) -> pb.PublishResponse:
    report = received.report
    return pb.PublishResponse(
        build=message_of(pb.Build, received.build) if received.build else None,
        problems=_problems(received.problems),
        notes=[
            pb.Note(
                kind=change.name.lower(),
                heading=change.value,
                count=len(entries),
                entries=entries[:_MOST_ENTRIES],
            )
            for change, entries in report.sections()
        ],
        rows=report.rows,
        items=report.items,
    )


def inspection(found: Inspection) -> pb.InspectResponse:
    note = found.summary.note
    return message_of(
        pb.InspectResponse,
        found.summary,
        against=found.against,
        differences=[
            pb.Difference(**asdict(each), where=note.places.get(each.subject, ""))
            for each in found.differences[:_MOST_DIFFERENCES]
        ],
        difference_count=len(found.differences),
        cases=found.findings.cases,
        problems=_problems(found.findings.problems),
        refused=bool(found.findings.errors),
        approved_by=found.approved_by,
        warnings=_problems(found.summary.warnings),
        note=note.text,
        author=note.by,
    )


def answer(group: str, items: Sequence[Item]) -> pb.Answer:
    return pb.Answer(
        group=group,
        texts=[
            message_of(pb.Text, it, sources=[f"{s.title} {s.url}".strip() for s in it.sources])
            for it in items
        ],
        conflicts=dict.fromkeys(name for item in items for name in item.conflicts),
    )


def edit(given: pb.Answer) -> Edit:
    if not (given.group or given.texts):
        raise BedsideError("a new answer needs a text")
    return Edit(
        group=given.group, texts=[*map(text, given.texts)], conflicts=tuple(given.conflicts)
    )


def text(given: pb.Text) -> Text:
    return Text(
        id=given.id,
        language=known_language(given.language) or "zh-Hant",
        question=given.question,
        phrasings=given.phrasings,
        answer=given.answer,
        sources=given.sources,
        reviewed_by=given.reviewed_by,
    )


def _problems(problems: Sequence[Problem]) -> list[pb.Problem]:
    return [pb.Problem(**asdict(problem)) for problem in problems[:_MOST_PROBLEMS]]
