"""Analyses as plain records, and their sum over many exchanges."""

from collections import Counter
from dataclasses import asdict

from bedside_reviewer.schema import TITLE, Analysis


def record_of(analysis: Analysis) -> dict[str, object]:
    answered = analysis.answered
    return {
        "questions": [
            {
                "id": one.id,
                "text": one.text,
                "field": "title" if one.source == TITLE else "message",
                **one.span._asdict(),
                "implicit": one.implicit,
                "polarity": one.polarity,
                "type": one.type,
                "answered": one.id in answered,
            }
            for one in analysis.questions
        ],
        "units": [
            {
                "text": unit.text,
                **unit.span._asdict(),
                "answers": list(map(asdict, unit.answers)),
                **asdict(unit.marks),
            }
            for unit in analysis.units
        ],
        "completeness": asdict(analysis.completeness),
        "extractor": analysis.extractor,
        "fallback": analysis.fallback or None,
    }


class Audit:
    def __init__(self) -> None:
        self._sums: Counter[str] = Counter()

    def __len__(self) -> int:
        return self._sums["replies"]

    def add(self, analysis: Analysis) -> None:
        found = analysis.completeness
        self._sums.update(
            replies=1,
            asked=found.asked,
            unanswered=found.asked - found.answered,
            incomplete=int(found.answered < found.asked),
            implicit=int(not found.asked),
            directives=found.directives,
            prognoses=found.prognoses,
            proactive=found.proactive,
            fallbacks=int(bool(analysis.fallback)),
        )

    def summary(self) -> str:
        sums = self._sums

        def share(part: str, whole: str) -> str:
            return f"{sums[part]} ({sums[part] / sums[whole]:.1%})" if sums[whole] else "0"

        rows = {
            "Replies reviewed": sums["replies"],
            "  that leave a question unanswered": share("incomplete", "replies"),
            "  to a message with no explicit question": share("implicit", "replies"),
            "Distinct explicit questions": sums["asked"],
            "  unanswered": share("unanswered", "asked"),
            "Sentences with a directive": sums["directives"],
            "Sentences with a prognosis": sums["prognoses"],
            "Sentences of guidance not asked for": sums["proactive"],
        }
        if sums["fallbacks"]:
            rows["Reviews by a fallback extractor"] = sums["fallbacks"]
        return "\n".join(f"{name:<42}{value}" for name, value in rows.items())
