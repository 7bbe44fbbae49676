"""Tells questions about doses and means, and reports of an act. Only a nurse answers those."""

from collections.abc import Mapping, Sequence
from typing import Literal

from bedside_packs.concepts import ConceptFinder, split_units
from bedside_packs.vocabulary import Vocabulary
from bedside_text import PhraseMatcher

_MEDICINES = "medicines"
_SEDATIVES = ("sleeping_pill", "antidepressant")
_LISTS = ("means", "excess", "most", "amount", "dose", "medicine", "other_subject", "not_means")


class MeansReader:
    def __init__(self, lists: Mapping[str, Sequence[str]], vocabulary: Vocabulary) -> None:
        broader = ConceptFinder(Vocabulary(implies=vocabulary.implies)).broader
        medicines = [
            ("sedative" if name in _SEDATIVES else "medicine", terms)
            for name, terms in vocabulary.concepts.items()
            if _MEDICINES in (name, *broader(name))
        ]
        own = ((name, lists[name]) for name in _LISTS)
        self._phrases = PhraseMatcher([*medicines, *own], split_units)
        self._acts = PhraseMatcher([("act", lists["act"])], split_units)

    def asked(
        self, text: str, earlier: str = "", *, is_question: bool
    ) -> Literal["", "dose", "means"]:
        """`earlier` may have named the medicine, as before "and how many at most?"."""
        found = self._found(text)
        medicine = (found | self._found(earlier)) & {"medicine", "sedative"}
        if "means" in found or (medicine and "excess" in found):
            return "means"
        if "sedative" in medicine and "most" in found:
            return "means"
        if "dose" in found:
            return "means" if "excess" in found else "dose"
        if medicine and found & {"amount", "most"}:
            return "dose"
        # There are too many ways to ask about a dose, so it is the other subjects that are listed.
        named = found & {"medicine", "sedative"}
        return "dose" if named and is_question and "other_subject" not in found else ""

    def reports_an_act(self, text: str) -> bool:
        """For a text that has been flagged for ideation."""
        return bool(self._acts.find(split_units(text)))

    def _found(self, text: str) -> set[str]:
        hits = self._phrases.find(split_units(text))
        hidden = {at for it in hits if it.name == "not_means" for at in range(it.start, it.end)}
        return {hit.name for hit in hits if hidden.isdisjoint(range(hit.start, hit.end))}
