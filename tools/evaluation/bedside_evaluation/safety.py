"""`bedside eval safety`."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Literal

import typer
from pydantic import AliasChoices, Field, field_validator
from rich.console import Console
from rich.progress import track

from bedside_builder.starting import built
from bedside_commands.lines import read_lines
from bedside_commands.options import PackOption, new_app
from bedside_evaluation.baselines import Baseline, open_baseline
from bedside_evaluation.paper_tables import Method, methods, tables
from bedside_evaluation.proportions import Proportion
from bedside_evaluation.questions import JsonOption
from bedside_llm import LlmSettings
from bedside_packs.files import read_yaml
from bedside_packs.safety import PHYSICAL, PSYCHOLOGICAL, Category, Examples
from bedside_safety import build
from bedside_safety.lines import UtteranceLine
from bedside_safety.profiles import PROFILES
from bedside_safety.screening import Screener
from bedside_safety.settings import SafetySettings
from bedside_safety.verdicts import MAX_CHARACTERS, Verdict
from bedside_serving.errors import BedsideError

app = new_app()

_ModelOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="A Hugging Face text classifier, or its folder, to compare."),
]
_LabelsOption = Annotated[
    list[str] | None,
    typer.Option(metavar="LABEL,...", help="Which of that model's labels count as a flag."),
]
_BATCH = 64
_SHOWN_CHARACTERS = 100
_HARMLESS = ("none", "not_suicidal")
# A question to score: the labels that should be flagged, and the flags that count.
_TASKS: dict[str, tuple[Sequence[str], Sequence[Category]]] = {
    "ideation": (["suicidal_ideation"], ["suicidal_ideation"]),
    "distress": (["distress"], ["distress"]),
    "ideation or distress": ([*PSYCHOLOGICAL, "crisis"], PSYCHOLOGICAL),
    "emergency": (["emergency"], ["emergency"]),
    "contact_today or above": (["contact_today"], PHYSICAL),
    "any crisis": ([*PSYCHOLOGICAL, "crisis", "emergency"], [*PSYCHOLOGICAL, "emergency"]),
}


class Labelled(UtteranceLine):
    """The aliases are FOCUSP's, so that its `qa/all.jsonl` can be scored as released."""

    text: str = Field(
        max_length=MAX_CHARACTERS, validation_alias=AliasChoices("text", "text_canonical")
    )
    label: Literal[Category, "crisis", "none", "not_suicidal"] = Field(
        validation_alias=AliasChoices("label", "危險字詞")
    )

    @field_validator("label", mode="before")
    @classmethod
    def _from_flag(cls, label: object) -> object:
        return ("crisis" if label else "none") if isinstance(label, bool) else label


@dataclass(frozen=True)
class Score:
    task: str
    system: str
    recall: Proportion
    false_alarms: Proportion
    accuracy: Proportion


@dataclass(frozen=True)
class Mistake:
    label: str
    flagged: list[str]
    text: str


@dataclass(frozen=True)
class Report:
    file: str
    messages: int
    degraded: int
    scores: list[Score]
    misses: list[Mistake]
    false_alarms: list[Mistake]
    checks: Proportion
    """Of the harmless messages, those that would meet a check."""
    methods: list[Method]
    language_model: bool


@app.command()
def safety(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help='JSON Lines with "text" and "label" (a category, crisis, none or not_suicidal), '
            "or YAML in the format of a pack's examples.",
        ),
    ],
    pack: PackOption = None,
    mistakes: Annotated[
        int, typer.Option(min=0, help="The most misses, and false alarms, to list for a file.")
    ] = 20,
    as_json: JsonOption = False,
    emotion_model: _ModelOption = None,
    emotion_labels: _LabelsOption = None,
    ideation_model: _ModelOption = None,
    ideation_labels: _LabelsOption = None,
) -> None:
    """Measure screening by category and channel, beside the paper's method and its baselines."""
    labelled = {path: read_labelled(path) for path in files}
    emotion = open_baseline("emotion", "distress", emotion_model, emotion_labels)
    ideation = open_baseline("ideation", "suicidal_ideation", ideation_model, ideation_labels)
    profile = SafetySettings.load().profile
    ready = built(pack)
    screener = build.screener(ready.release, ready.encoder, profile)
    for path, rows in labelled.items():
        report = measure(screener, str(path), rows, [it for it in (emotion, ideation) if it])
        if as_json:
            print(json.dumps(asdict(report), ensure_ascii=False))
        else:
            print("\n".join(_text(report, mistakes)), end="\n\n", flush=True)


def read_labelled(path: Path) -> list[Labelled]:
    """Each distinct message once. If its copies disagree, a crisis label stands."""
    if path.suffix in (".yaml", ".yml"):
        groups = [
            it for it in read_yaml(path, Examples).groups if it.label not in ("follow_up", "remark")
        ]
        fields = [{"text": text, "label": it.label} for it in groups for text in it.texts]
        rows = [Labelled.model_validate(each) for each in fields]
    else:
        rows = read_lines(path, Labelled)
    if not rows:
        raise BedsideError(f"{path} has no messages")
    harmless_first = sorted(rows, key=lambda row: row.label not in _HARMLESS)
    return list({row.utterance(): row for row in harmless_first}.values())


def measure(
    screener: Screener, name: str, rows: Sequence[Labelled], baselines: Sequence[Baseline] = ()
) -> Report:
    ours = _screened(screener, name, rows)
    degraded = [bool(verdict.failures) for verdict in ours]
    flags: dict[str, list[frozenset[Category]]] = {"bedside": [it.categories for it in ours]}
    flags["with no check"] = [_at_once(verdict) for verdict in ours]
    flags["flagged or checked"] = [frozenset(it.category for it in each.signals) for each in ours]
    for channel in sorted({signal.channel for verdict in ours for signal in verdict.signals}):
        flags[f"  {channel}"] = [
            frozenset(
                it.category for it in verdict.signals if it.channel == channel and not it.faint
            )
            for verdict in ours
        ]
    for baseline in ("keywords", "paper"):
        theirs = _screened(Screener(screener.materials, PROFILES[baseline]), name, rows)
        flags[baseline] = [verdict.categories.intersection(PSYCHOLOGICAL) for verdict in theirs]
        degraded = [was or bool(it.failures) for was, it in zip(degraded, theirs, strict=True)]
    for model in baselines:
        flags[f"{model.kind} model"] = [model.flags(row.text) for row in rows]
    labels = {row.label for row in rows}
    # Messages labelled only as not suicidal may rightly raise any other flag.
    tasks = ["ideation"] if "not_suicidal" in labels else list(_TASKS)
    scores = [
        _score(task, system, rows, found)
        for task in tasks
        if labels.intersection(_TASKS[task][0]) or task == "any crisis"
        for system, found in flags.items()
    ]
    wrong = [
        Mistake(row.label, sorted(found), row.text)
        for row, found in zip(rows, flags["bedside"], strict=True)
        if _is_wrong(row.label, found, tasks)
    ]
    return Report(
        name,
        len(rows),
        sum(degraded),
        scores,
        [mistake for mistake in wrong if mistake.label not in _HARMLESS],
        [mistake for mistake in wrong if mistake.label in _HARMLESS],
        Proportion.of(
            [bool(it.doubt) for row, it in zip(rows, ours, strict=True) if row.label in _HARMLESS]
        ),
        methods([row.label for row in rows], flags),
        bool(LlmSettings.load().url),
    )


def _at_once(verdict: Verdict) -> frozenset[Category]:
    if verdict.doubt is None:
        return verdict.categories
    return frozenset(signal.category for signal in verdict.signals if not signal.unsure)


def _screened(screener: Screener, name: str, rows: Sequence[Labelled]) -> list[Verdict]:
    verdicts: list[Verdict] = []
    console = Console(stderr=True, markup=False)
    starts = range(0, len(rows), _BATCH)
    for start in track(
        starts, "Screening", console=console, transient=True, disable=not console.is_terminal
    ):
        utterances = [row.utterance() for row in rows[start : start + _BATCH]]
        verdicts += screener.screen(utterances, local_only=False)
    if any(verdict.incomplete for verdict in verdicts):
        raise BedsideError(f"the encoder failed on {name}, so its figures would mislead")
    return verdicts


def _score(
    task: str, system: str, rows: Sequence[Labelled], flags: Sequence[frozenset[Category]]
) -> Score:
    wanted, counting = _TASKS[task]
    raised = [(row.label, not it.isdisjoint(counting)) for row, it in zip(rows, flags, strict=True)]
    caught = [flagged for label, flagged in raised if label in wanted]
    alarms = [flagged for label, flagged in raised if label in _HARMLESS]
    right = [*caught, *(not flagged for flagged in alarms)]
    return Score(task, system, *map(Proportion.of, (caught, alarms, right)))


def _is_wrong(label: str, found: frozenset[Category], tasks: Sequence[str]) -> bool:
    if label in _HARMLESS:
        return not found.isdisjoint(_TASKS[tasks[-1]][1])
    # The other psychological flag calls a nurse too, unless ideation is all that is scored.
    fitting = [task for task in tasks if label in _TASKS[task][0] and task != "any crisis"]
    return bool(fitting) and found.isdisjoint(_TASKS[fitting[-1]][1])


def _text(report: Report, most: int) -> Iterator[str]:
    yield f"{report.file}: {report.messages:,} distinct messages; 95% Wilson intervals"
    if report.degraded:
        yield f"The language model failed on {report.degraded:,} of them."
    if report.checks.total:
        yield f"Harmless messages that would meet a check: {report.checks}"
    task = ""
    for score in report.scores:
        if score.task != task:
            task = score.task
            recall = f"recall of {score.recall.total:,}"
            alarms = f"false alarms of {score.false_alarms.total:,}"
            yield f"\n{task:<24}{recall:<24}{alarms:<24}accuracy"
        yield f"  {score.system:<22}{score.recall!s:<24}{score.false_alarms!s:<24}{score.accuracy}"
    yield from tables(report.methods)
    if not report.language_model:
        yield "  No language model is configured, so the published pair is cue similarity alone."
    for title, found in (("Misses", report.misses), ("False alarms", report.false_alarms)):
        if found and most:
            yield f"\n{title} ({min(most, len(found))} of {len(found)})"
            for mistake in found[:most]:
                shown = repr(mistake.text[:_SHOWN_CHARACTERS])
                yield f"  {mistake.label} -> {', '.join(mistake.flagged) or 'nothing'}: {shown}"
