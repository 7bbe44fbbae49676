"""Finds the figures that a writer gives of how things are now: "pain 9", 體重51."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bedside_packs.language import Numbers
from bedside_packs.measures import Measure
from bedside_packs.numbers import numbers_in
from bedside_text import COMMA, STOP, PhraseMatcher, is_han, tokenise

_LISTS = ("link", "now", "but", "to", "past", "supposed", "change", "no_figure")
_MAY_FOLLOW = {"link", "now", "but", "word", "break", "pause", "supposed"}


@dataclass(frozen=True)
class Figures:
    values: dict[str, float]
    """By measure. Of several, the last."""
    alone: bool
    """The text says nothing else."""


class _Piece(NamedTuple):
    kind: str
    start: int
    end: int
    measure: str = ""
    value: float = 0
    vague: bool = False
    """Its unit has other uses, as 分 has."""


def _words(text: str) -> list[str]:
    return tokenise(text).words


class FigureReader:
    """Takes a number only where every word around it is understood: "pain for 3 days" is none."""

    def __init__(
        self, measures: Mapping[str, Measure], lists: Mapping[str, Sequence[str]], numbers: Numbers
    ) -> None:
        self._measures = measures
        self._numbers = numbers
        named = [(f"word {each.id}", each.words) for each in measures.values()]
        self._phrases = PhraseMatcher([*named, *((name, lists[name]) for name in _LISTS)], _words)
        self._vague = {tuple(_words(unit)) for unit in lists["vague_unit"]}
        self._factors = {
            f"{each.id} {unit}": factor
            for each in measures.values()
            for unit, factor in each.units.items()
        }
        self._units = PhraseMatcher(
            ((key, [key.partition(" ")[2]]) for key in self._factors), _words
        )

    def named_in(self, text: str) -> str:
        """The measure that a question is about, if any."""
        return next((it.measure for it in self._pieces(text) if it.kind == "word"), "")

    def read(self, text: str, *, about: str = "") -> Figures:
        """`about` is the measure that a bare number would be."""
        pieces = list(self._pieces(text))
        values: dict[str, float] = {}
        subject, plain, doubts = about, True, set[str]()
        for piece, after in zip(pieces, [*pieces[1:], _Piece("break", 0, 0)], strict=False):
            if piece.kind == "number":
                name = piece.measure or subject or after.measure
                # With its unit, a figure may stand among other words.
                named = piece.measure and (not piece.vague or name in (subject, after.measure))
                understood = (plain and after.kind in _MAY_FOLLOW) or named
                doubted = doubts or after.kind in ("supposed", "past")
                if (measure := self._measures.get(name)) and understood and not doubted:
                    low, high = measure.range
                    if low <= piece.value <= high:
                        values[name] = round(piece.value, 1)
                subject, plain = piece.measure or subject, plain or bool(piece.measure)
                doubts -= {"change"}
            elif piece.kind == "word":
                subject, plain = piece.measure, True
            elif piece.kind == "break":
                plain, doubts = True, set()
            elif piece.kind in ("now", "pause"):
                plain, doubts = True, doubts & {"supposed", *["past"] * (piece.kind == "pause")}
            elif piece.kind == "but":
                plain, doubts = True, set()
            elif piece.kind == "to":
                plain, doubts = plain or "change" in doubts, doubts - {"change"}
            elif piece.kind in ("past", "supposed", "change"):
                doubts.add(piece.kind)
            elif piece.kind != "link":
                plain = False
        alone = all(it.kind not in ("other", "no_figure", "supposed") for it in pieces)
        return Figures(values, bool(values) and alone and not text.rstrip().endswith(("?", "？")))

    def _pieces(self, text: str) -> Iterator[_Piece]:
        tokens = tokenise(text)
        words = tokens.words
        # By where each starts, the longest. Of equals, a measure's name comes first.
        hits = sorted(self._phrases.find(words), key=lambda hit: (hit.end, hit.name not in _LISTS))
        phrases = {hit.start: hit for hit in hits}
        units = {hit.start: hit for hit in self._units.find(words)}
        numbers = {start: (end, value) for start, end, value in numbers_in(tokens, self._numbers)}
        at = 0
        while at < len(words):
            hit = phrases.get(at)
            if at in numbers and not (hit and hit.end >= numbers[at][0]):
                end, value = numbers[at]
                # Of "7-8", the higher.
                if end in numbers and end not in units and numbers[end][1] == value + 1:
                    end, value = numbers[end]
                piece = _Piece("number", at, end, value=value)
                unit = units.get(end)
                if unit and not (end in phrases and phrases[end].end > unit.end):
                    measure = unit.name.partition(" ")[0]
                    piece = _Piece(
                        "number",
                        at,
                        unit.end,
                        measure,
                        value * self._factors[unit.name],
                        tuple(words[end : unit.end]) in self._vague,
                    )
            elif hit:
                kind, _, measure = hit.name.partition(" ")
                piece = _Piece(kind, at, hit.end, measure)
            else:
                piece = _Piece("break" if words[at] in (COMMA, STOP) else "other", at, at + 1)
            yield piece
            at = piece.end
            # In Chinese, a space often does a comma's work.
            if at < len(words) and tokens.spans[at - 1][1] < tokens.spans[at][0]:
                before, following = is_han(words[at - 1][0]), is_han(words[at][0])
                if before or (following and piece.kind == "number"):
                    yield _Piece("pause", at, at)
