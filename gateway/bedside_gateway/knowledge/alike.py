"""Which unanswered questions ask the same thing."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from bedside_packs.language import read_patterns
from bedside_text import COMMA, STOP, fold, tokenise

_FILLER = read_patterns(None, "asking")["filler"]
_ALIKE = 0.6
_MOST_HOLDERS = 50
_STEM = 5


def groups(questions: Sequence[str]) -> list[list[int]]:
    """Each joins the earlier group whose first question shares most of its words, if one does.

    By words, since an encoder takes mangoes for durians.
    """
    found: list[list[int]] = []
    sizes: list[int] = []
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for number, own in enumerate(map(_subject, questions)):
        shared = Counter(at for word in own for at in holders[word][:_MOST_HOLDERS])
        overlaps = ((count / (len(own) + sizes[at] - count), -at) for at, count in shared.items())
        overlap, best = max(overlaps, default=(0, 0))
        if overlap >= _ALIKE:
            found[-best].append(number)
            continue
        for word in own:
            holders[word].append(len(found))
        found.append([number])
        sizes.append(len(own))
    return found


def _subject(question: str) -> frozenset[str]:
    words = tokenise(_FILLER.sub(" ", fold(question)), literal=True).words
    return frozenset(word.removesuffix("s")[:_STEM] for word in words) - {COMMA, STOP}
