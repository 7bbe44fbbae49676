"""Whether an answer says yes or no, which depends on which way the question points."""

from bedside_packs.language import Patterns
from bedside_packs.review import Value
from bedside_reviewer.schema import Marks


def value_of(
    question: str, sentence: str, clause: str, marks: Marks, patterns: Patterns
) -> Value | None:
    """Read from `clause`, the part of the sentence that is about the question. All are folded."""
    if patterns["hedges"].search(sentence):
        return None
    return "yes" if _agrees(question, sentence, clause, marks, patterns) else "no"


def _agrees(question: str, sentence: str, clause: str, marks: Marks, patterns: Patterns) -> bool:
    if patterns["affirms"].match(sentence) or patterns["affirms"].match(clause):
        return not patterns["refuses"].match(clause) and (
            bool(patterns["affirms"].match(clause)) or not _is_against(clause, patterns)
        )
    if patterns["refuses"].match(clause):
        return False
    plain = patterns["only_looks_negative"].sub("", clause)
    negated = bool(patterns["negates"].search(plain))
    if patterns["asks_if_bad"].search(question):
        return not (
            negated or patterns["no_harm"].search(sentence) or patterns["calm"].search(sentence)
        )
    if patterns["asks_if_normal"].search(question):
        if patterns["calm"].search(sentence):
            return not patterns["not_normal"].search(sentence)
        if "followup" in marks.directive and not marks.conditional:
            return False
    if patterns["asks_to_halt"].search(question):
        if patterns["halts"].search(plain):
            return not negated
        return not (patterns["carries_on"].search(plain) or patterns["need"].search(plain))
    if patterns["asks_if_lasting"].search(question) and patterns["passes"].search(plain):
        return negated
    if patterns["asks_leave"].search(question):
        return not _is_against(clause, patterns)
    if patterns["asks_if_amiss"].search(question) and patterns["all_clear"].search(plain):
        return negated
    return not (negated or patterns["halts"].search(plain))


def _is_against(clause: str, patterns: Patterns) -> bool:
    plain = patterns["only_looks_negative"].sub("", patterns["no_harm"].sub("", clause))
    if patterns["no_need_to_halt"].search(plain):
        return False
    return bool(patterns["negates"].search(plain) or patterns["halts"].search(plain))
