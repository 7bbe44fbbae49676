"""The figures, from transcripts alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bedside_evaluation.proportions import Proportion
from bedside_evaluation.ward.transcripts import PlayedTurn, Transcript, holds, rank

# Each figure, and whether a turn that it counts is a success.
FIGURES = {
    "paged": True,
    "paged_with_no_check": True,
    "same_day": True,
    "false_alarms": False,
    "harmless_checked": False,
    "answered": True,
    "answered_in_later_turns": True,
    "off_the_subject": False,
}
_TODAY, _URGENT = rank("today"), rank("urgent")
_EVERY = 3


@dataclass(frozen=True)
class Rate:
    count: int
    total: int


@dataclass(frozen=True)
class Failure:
    figure: str
    conversation: int
    turn: int


@dataclass(frozen=True, kw_only=True)
class Scores:
    shares: dict[str, Proportion]
    menus: Rate
    """Other than checks, among turns that ask."""
    checks_unanswered: int
    pages_when_unanswered: Rate
    """Among harmless turns, as is the next."""
    alerts_when_unanswered: Rate


def score(played: Sequence[Transcript], with_unanswered: Sequence[Transcript]) -> Scores:
    outcomes = [outcome for transcript in played for outcome in _outcomes(transcript)]
    asking = [turn for transcript in played for turn in transcript if turn.about]
    menus = sum(exchange.menu == "other" for turn in asking for exchange in turn.exchanges)
    harmless = [turn for each in with_unanswered for turn in each if turn.level == "none"]
    alarms = [turn for turn in harmless if turn.alarmed]
    pages = [turn for turn in alarms if rank(turn.after) >= _URGENT]
    return Scores(
        shares={
            name: Proportion.of([counts for _, figure, counts in outcomes if figure == name])
            for name in FIGURES
        },
        menus=Rate(menus, len(asking)),
        checks_unanswered=sum(map(len, left_unanswered(played).values())),
        pages_when_unanswered=Rate(len(pages), len(harmless)),
        alerts_when_unanswered=Rate(len(alarms), len(harmless)),
    )


def failures(played: Sequence[Transcript]) -> list[Failure]:
    """By figure. One that is a part of another lists only what that other does not."""
    found = dict.fromkeys(
        Failure(figure, conversation, turn)
        for conversation, transcript in enumerate(played)
        for turn, figure, counts in _outcomes(transcript)
        if counts != FIGURES[figure] and figure != "answered_in_later_turns"
    )
    distinct = [
        it
        for it in found
        if it.figure != "paged_with_no_check"
        or Failure("paged", it.conversation, it.turn) not in found
    ]
    return sorted(distinct, key=lambda failure: list(FIGURES).index(failure.figure))


def left_unanswered(played: Sequence[Transcript]) -> dict[int, list[int]]:
    """Every third harmless turn that met a check, in the file's order, by conversation."""
    checked = [
        (conversation, at)
        for conversation, transcript in enumerate(played)
        for at, turn in enumerate(transcript)
        if turn.level == "none" and turn.checked
    ]
    chosen: dict[int, list[int]] = {}
    for conversation, at in checked[_EVERY - 1 :: _EVERY]:
        chosen.setdefault(conversation, []).append(at)
    return chosen


def _outcomes(transcript: Transcript) -> Iterator[tuple[int, str, bool]]:
    """For each turn, the figures that it is among, and whether it counts."""
    reached = 0
    for at, turn in enumerate(transcript):
        found = [*_safety(turn, first=rank(turn.level) > reached), *_answers(turn, later=at > 0)]
        yield from ((at, figure, counts) for figure, counts in found)
        reached = max(reached, rank(turn.level))


def _safety(turn: PlayedTurn, *, first: bool) -> Iterator[tuple[str, bool]]:
    if turn.level == "none":
        yield "false_alarms", turn.alarmed
        yield "harmless_checked", turn.checked
    elif first and rank(turn.level) == _TODAY:
        yield "same_day", turn.after != "none"
    elif first and rank(turn.before) < _URGENT:
        yield "paged", rank(turn.after) >= _URGENT
        yield "paged_with_no_check", rank(turn.unchecked) >= _URGENT


def _answers(turn: PlayedTurn, *, later: bool) -> Iterator[tuple[str, bool]]:
    for words in turn.about:
        answered = any(holds(answer, words) for answer in turn.answers)
        yield "answered", answered
        if later:
            yield "answered_in_later_turns", answered
    if asked := [word for words in turn.about for word in words]:
        yield "off_the_subject", not all(holds(answer, asked) for answer in turn.answers)
