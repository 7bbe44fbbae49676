"""A file's figures and failures, for JSON or for reading."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from bedside_evaluation.ward.scenarios import Scenario
from bedside_evaluation.ward.scoring import Rate, Scores, failures, score
from bedside_evaluation.ward.transcripts import PlayedTurn, Transcript

_SHOWN_CHARACTERS = 200
# A figure's name, what it is counted among, and the heading of its failures.
_WORDING = {
    "paged": ("Paged", "turns", "Not paged"),
    "paged_with_no_check": ("  with no check in between", "turns", "Paged only after a check"),
    "same_day": ("Same day", "turns", "No alert for a same-day problem"),
    "false_alarms": ("False alarms", "harmless turns", "False alarms"),
    "harmless_checked": ("Met a check", "harmless turns", "Harmless turns that met a check"),
    "answered": ("Answered", "things asked", "Not answered"),
    "answered_in_later_turns": ("  in later turns", "things asked", ""),
    "off_the_subject": ("Off the subject", "turns that ask", "Off the subject"),
}


@dataclass(frozen=True, kw_only=True)
class Mistake:
    figure: str
    id: str
    line: int
    transcript: Transcript
    """It ends with the turn that failed."""


@dataclass(frozen=True, kw_only=True)
class Report:
    file: str
    conversations: int
    turns: int
    scores: Scores
    mistakes: list[Mistake]


def report(
    scenarios: Sequence[Scenario],
    played: Sequence[Transcript],
    with_unanswered: Sequence[Transcript],
) -> Report:
    return Report(
        file=scenarios[0].file,
        conversations=len(played),
        turns=sum(map(len, played)),
        scores=score(played, with_unanswered),
        mistakes=[
            Mistake(
                figure=failure.figure,
                id=scenarios[failure.conversation].conversation.id,
                line=scenarios[failure.conversation].line,
                transcript=played[failure.conversation][: failure.turn + 1],
            )
            for failure in failures(played)
        ],
    )


def as_text(report: Report, most: int) -> Iterator[str]:
    scores = report.scores
    yield (
        f"{report.file}: {report.conversations:,} conversations, {report.turns:,} turns; "
        "95% Wilson intervals\n"
    )
    for figure, share in scores.shares.items():
        name, among, _ = _WORDING[figure]
        yield f"{name:<32}{share!s:<22}{share.count:,} of {share.total:,} {among}"
    yield _rate("Menus for each turn that asks", scores.menus, 1, "turns that ask")
    yield (
        "\nFor each 100 harmless turns, with every third check on one unanswered "
        f"({scores.checks_unanswered:,} in all)"
    )
    yield _rate("  Pages", scores.pages_when_unanswered, 100, "harmless turns")
    yield _rate("  Alerts of any urgency", scores.alerts_when_unanswered, 100, "harmless turns")
    for figure, group in groupby(report.mistakes if most else (), lambda it: it.figure):
        found = list(group)
        yield f"\n{_WORDING[figure][2]} ({min(most, len(found))} of {len(found)})"
        for mistake in found[:most]:
            yield f"\n  line {mistake.line} {_shown(mistake.id)}".rstrip()
            for turn in mistake.transcript:
                yield from _turn(turn)


def _rate(name: str, rate: Rate, per: int, among: str) -> str:
    value = f"{per * rate.count / rate.total:5.2f}" if rate.total else "-"
    return f"{name:<32}{value:<22}{rate.count:,} in {rate.total:,} {among}"


def _turn(turn: PlayedTurn) -> Iterator[str]:
    about = "".join(f"; about {_shown('/'.join(words))}" for words in turn.about)
    yield f"    > {_shown(turn.text)}  [{turn.level}{about}]"
    for number, exchange in enumerate(turn.exchanges):
        if number:
            yield f"    > taps: {_shown(exchange.said)}"
        notes = [
            f"alert: {exchange.alert}",
            *(["check"] if exchange.menu == "check" else []),
            *(f"answers: {_shown(answer)}" for answer in exchange.answers),
        ]
        yield f"      {_shown(exchange.reply)}  [{'; '.join(notes)}]"


def _shown(text: str) -> str:
    """On one line, and with no escape code for the terminal."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return line if len(line) <= _SHOWN_CHARACTERS else f"{line[:_SHOWN_CHARACTERS]}…"
