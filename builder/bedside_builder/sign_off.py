"""A pack's safety content as one plain document, for a clinician to read and sign."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from html import escape
from pathlib import Path

import yaml

from bedside_packs.care_plan import read_rows
from bedside_packs.files import read_text
from bedside_packs.helplines import read_help_lines
from bedside_packs.measures import read_measures
from bedside_packs.pack import Pack
from bedside_packs.protocols import Protocol, read_protocols
from bedside_packs.restrictions import load_restrictions
from bedside_packs.rules import read_rules
from bedside_packs.rules.model import Case, Rule, Step
from bedside_packs.safety import Layer, read_cues
from bedside_packs.wording import read_other_languages, read_wording
from bedside_text import Language, localise

_LAYERS: tuple[Layer, ...] = ("base", "pack")
_FOLDERS = ("care", "helplines", "protocols", "safety", "wording")
_SIGNED = (*(f"{it}/**/*.yaml" for it in _FOLDERS), "restrictions.yaml", "other-languages.yaml")
_STYLE = (
    "body{font:11pt/1.45 sans-serif;max-width:60rem;margin:2rem auto;padding:0 1rem}"
    "table{border-collapse:collapse;width:100%;margin:.5rem 0}h2,h3{break-after:avoid}"
    "td,th{border:1px solid #999;padding:.3rem .5rem;text-align:left;vertical-align:top;"
    "white-space:pre-line;overflow-wrap:anywhere}tr{break-inside:avoid}"
    "td:first-child{min-width:11em}.asked{white-space:pre-line}"
)
Cells = Sequence[object]


def sign_off(pack: Pack, language: Language) -> str:
    """HTML. Raises `PackError`."""
    number = next(line.number for line in read_help_lines(pack) if line.purpose == "emergency")
    return "\n".join(_Document(pack, language).lines()).replace(
        "{emergency_number}", escape(number)
    )


class _Document:
    def __init__(self, pack: Pack, language: Language) -> None:
        self._pack, self._language = pack, language
        self._words = yaml.safe_load(read_text(Path(__file__).with_suffix(".yaml")))

    def lines(self) -> Iterator[str]:
        pack, title = self._pack, self._say("title")
        yield f'<!doctype html><html lang="{self._language}"><meta charset="utf-8">'
        yield f"<title>{title}</title><style>{_STYLE}</style><h1>{title}</h1>"
        yield f"<p>{self._say('about')}</p>"
        yield self._table(("pack", "digest"), [(pack.manifest.name, pack.digest(*_SIGNED)[:16])])
        parts = {
            "help_lines": self._help_lines,
            "wording": self._wording,
            "protocols": self._protocols,
            "plan": self._plan,
            "restrictions": self._restrictions,
            "rules": self._rules,
        }
        for number, (name, part) in enumerate(parts.items(), 1):
            yield f"<h2>{number}. {self._say(name)}</h2>"
            yield from part()
        yield f"<h2>{self._say('signing')}</h2>"
        signed = [(self._say(name), "\n\n", "", "") for name in parts]
        yield self._table(("part", "changes", "reviewer", "date"), signed)

    def _help_lines(self) -> Iterator[str]:
        lines = read_help_lines(self._pack)
        rows = ((self._both(it.name), it.number, self._both(it.note)) for it in lines)
        yield self._table(("name", "number", "note"), rows)

    def _wording(self) -> Iterator[str]:
        rows: list[Cells] = [
            (name, self._both({key: "\n".join(texts) for key, texts in message.items()}))
            for name, message in read_wording(self._pack).messages.items()
        ]
        for code, fallback in read_other_languages(self._pack).items():
            rows += [(f"{code}: {name}", text) for name, text in fallback]
        yield self._table(("name", "text"), rows)

    def _protocols(self) -> Iterator[str]:
        for protocol in read_protocols(self._pack).values():
            yield f"<h3>{escape(protocol.id)}</h3>"
            yield from self._protocol(protocol)

    def _protocol(self, protocol: Protocol) -> Iterator[str]:
        for question in protocol.questions:
            asked = "\n".join(filter(None, map(self._both, (question.ask, question.ask_caregiver))))
            yield f'<p class="asked"><b>{escape(question.id)}</b> {escape(asked)}</p>'
            rows = (
                (
                    self._both(it.label),
                    self._say(it.level) + f" (+{it.points})" * bool(it.points),
                    self._both(it.advice),
                    it.next or question.then or "",
                )
                for it in question.options
            )
            yield self._table(("option", "level", "advice", "next"), rows)
        sums = (
            (f"≥ {it.points}", self._say(it.level), self._both(it.advice))
            for it in protocol.thresholds
        )
        yield self._table(("points", "level", "advice"), sums)

    def _plan(self) -> Iterator[str]:
        rows = (
            (it.send, it.days, it.every, it.after, ", ".join((*it.phases, *it.restrictions)))
            for it in read_rows(self._pack)
        )
        yield self._table(("send", "days", "every", "after", "only_for"), rows)
        trends = (
            (
                name,
                it.trend.days,
                *(f"{n:g}{'%' * it.trend.percent}" for n in (it.trend.alert, it.trend.watch)),
            )
            for name, it in read_measures(self._pack).items()
            if it.trend
        )
        yield self._table(("measure", "days", "trend_alert", "trend_watch"), trends)

    def _restrictions(self) -> Iterator[str]:
        found = load_restrictions(self._pack).values()
        yield self._table(
            ("name", "text"), ((self._both(it.label), self._both(it.caution)) for it in found)
        )

    def _rules(self) -> Iterator[str]:
        yield f"<p>{self._say('rules_about')}</p>"
        by_category: defaultdict[str, list[Rule]] = defaultdict(list)
        for file in (file for layer in _LAYERS for file in read_rules(self._pack, layer)):
            for rule in file.rules:
                by_category[rule.category].append(rule)
        for category, rules in by_category.items():
            yield f"<h3>{self._say(category)}</h3>"
            rows = (
                (
                    it.description,
                    self._condition(it),
                    _cases(it.must_match),
                    _cases(it.must_not_match),
                )
                for it in rules
            )
            yield self._table(("rule", "when", "flags", "leaves"), rows)
        cues = [cue for layer in _LAYERS for cue in read_cues(self._pack, layer)]
        yield f"<h3>{self._say('cues')}</h3>"
        yield self._table(
            ("name", "text"),
            (
                (self._say(name), "; ".join(text for it in cues for text in getattr(it, name)))
                for name in ("suicidal_ideation", "distress")
            ),
        )

    def _condition(self, rule: Rule) -> str:
        lines = [" ".join(map(_step, steps)).strip() for steps in rule.when]
        limits = {
            "only_with": (*rule.given, *rule.on_record, *rule.following, *rule.after),
            "unless": (*rule.unless, *rule.unless_before, *rule.unless_after),
        }
        lines += [
            f"{self._say(key)}: {', '.join(dict.fromkeys(names))}"
            for key, names in limits.items()
            if names
        ]
        return "\n".join(lines).replace("_", " ")

    def _say(self, key: str) -> str:
        return localise(dict(zip(("zh-Hant", "en"), self._words[key], strict=True)), self._language)

    def _both(self, wording: Mapping[Language, str] | None) -> str:
        """Patients read both, so both are signed for."""
        chinese: Language = "zh-Hans" if self._language == "zh-Hans" else "zh-Hant"
        order: tuple[Language, ...] = ("en", chinese) if self._language == "en" else (chinese, "en")
        return "\n".join(dict.fromkeys(map(partial(localise, wording), order))) if wording else ""

    def _table(self, headings: Sequence[str], rows: Iterable[Cells]) -> str:
        body = "".join(
            f"<tr>{''.join(f'<td>{escape(str(it))}</td>' for it in row)}</tr>" for row in rows
        )
        head = "".join(f"<th>{self._say(name)}</th>" for name in headings)
        return body and f"<table><thead><tr>{head}</tr></thead>{body}</table>"


def _step(step: Step) -> str:
    bounds, words = step.bounds, " or ".join(step.lists)
    if bounds is None:
        return f"{step.link} {words}"
    if step.link == "below":
        return f"{bounds.low:g}% to {bounds.high:g}% below {words}"
    if bounds.open_above:
        return f"{step.link} {words} < {bounds.high:g}"
    reach = (
        f"≥ {bounds.low:g}" if bounds.high == float("inf") else f"{bounds.low:g} to {bounds.high:g}"
    )
    return f"{step.link} {words} {reach}"


def _cases(cases: Iterable[Case]) -> str:
    return "\n".join("• " + " → ".join((*it.on_record, *it.earlier, it.text)) for it in cases)
