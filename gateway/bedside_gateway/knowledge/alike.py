"""Which unanswered questions ask the same thing."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from bedside_packs.language import read_patterns
from bedside_text import COMMA, STOP, fold, tokenise

_FILLER = read_patterns(None, "asking")["filler"]
_ALIKE = 0.6
_MOST_HOLDERS = 50
_MOST_COMPARED = 5


def groups(questions: Sequence[str]) -> list[list[int]]:
    """Each joins the earlier group that shares most of its words, if one does.

    By words, since an encoder takes mangoes for durians. Two that each have a word that the other
    lacks stay apart, since that may be "before" and "after".
    """
    subjects = [*map(_subject, questions)]
    found: list[list[int]] = []
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for number, own in enumerate(subjects):
        shared = Counter(at for word in own for at in holders[word][:_MOST_HOLDERS])
        for at, count in shared.most_common(_MOST_COMPARED):
            members = [subjects[it] for it in found[at]]
            if count >= _ALIKE * len(own | members[0]) and all(
                own <= it or it <= own for it in members
            ):
                found[at].append(number)
                break
        else:
            for word in own:
                holders[word].append(len(found))
            found.append([number])
    return found


def _subject(question: str) -> frozenset[str]:
    words = tokenise(_FILLER.sub(" ", fold(question)), literal=True).words
    return frozenset(word.removesuffix("s") for word in words) - {COMMA, STOP}
