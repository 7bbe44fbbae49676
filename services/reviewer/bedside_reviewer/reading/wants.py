"""What kind of thing a question wants, and whether a sentence holds such a thing."""

from dataclasses import dataclass

from bedside_packs.language import Patterns
from bedside_packs.review import QuestionType
from bedside_reviewer.schema import Polarity


@dataclass(frozen=True)
class Want:
    name: str
    type: QuestionType
    strict: bool = False
    """A sentence that does not give it can hardly be an answer."""


# The first that matches decides. Fitted models depend on the order.
WANTS = (
    Want("cost", "advice", strict=True),
    Want("frequency", "advice", strict=True),
    Want("time", "outcome_prediction", strict=True),
    Want("amount", "advice", strict=True),
    Want("place", "advice", strict=True),
    Want("cause", "identification", strict=True),
    Want("identity", "identification"),
    Want("normal", "assessment"),
    Want("method", "advice"),
    Want("choice", "advice"),
    Want("outcome", "outcome_prediction"),
    Want("permission", "advice"),
    Want("fact", "identification"),
)


def wants_met(sentence: str, patterns: Patterns) -> frozenset[str]:
    return frozenset(want.name for want in WANTS if patterns[f"gives_{want.name}"].search(sentence))


def want_of(core: str, patterns: Patterns) -> Want:
    return next(want for want in WANTS if patterns[f"wants_{want.name}"].search(core))


def type_of(core: str, patterns: Patterns) -> QuestionType:
    want = want_of(core, patterns)
    if want.name == "time" and patterns["time_to_act"].search(core):
        return "advice"
    return want.type


def polarity_of(core: str, patterns: Patterns) -> Polarity:
    is_open = patterns["open"].search(core)
    if patterns["choice"].search(core) and not (is_open and want_of(core, patterns).strict):
        return "categorical"
    return "open" if is_open or not patterns["yes_or_no"].search(core) else "binary"
