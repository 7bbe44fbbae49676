"""The model-written conversations in `messages/`, and variations on them to learn from."""

import json
import random
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path
from zlib import crc32

from bedside_packs.pack import STARTER, Pack
from bedside_text import fold
from bedside_text.sounds import sounds

FOLDER = Path(__file__).with_name("messages")
UNANSWERABLE = Path(__file__).with_name("unanswerable.txt")
FOR_TEAM = {"getting-results", "changing-appointments", "medicine-refills"}
_BY_MOUTH = {"alcohol", "eating-with-tracheostomy", "swallowing-pills"}
_NOT_ONLY_FOOD = {"dry-mouth", "weight-loss", "heartburn-and-hiccups", "diabetes"}
_JOINS = {
    True: (" and ", ", and ", ". also ", "? and ", "? ", ", also ", " ", ". another thing, "),
    False: ("，還有", " 還有", "？", "，另外", " ", "，", "？還有", "，而且", "", "，順便問"),
}
_PAUSES = {True: (", ", ". ", " "), False: ("，", " ", "。", "")}


@dataclass(frozen=True)
class Turn:
    text: str
    wants: tuple[tuple[str, ...], ...]
    """For each thing asked, the topics that answer it, best first."""
    earlier: tuple["Turn", ...] = ()
    says: str | bool | None = None
    """Where the topic is that of the turn before: words of the sentence that answers, or false."""
    signs: dict[str, bool] = field(default_factory=dict)
    group: str = ""
    """Shared by the turns of one conversation."""

    @property
    def english(self):
        return sum(map(str.isascii, self.text)) > 0.8 * len(self.text)

    @property
    def topics(self):
        return {topic for thing in self.wants for topic in thing}

    @property
    def best(self):
        return self.wants[-1][0] if self.wants and self.wants[-1] else ""


class Corpus:
    def __init__(self):
        self.items = Pack(STARTER).items
        self.titles = {(it.topic, it.language == "en"): it for it in self.items}
        lines = (STARTER / "items/eating.jsonl").read_text(encoding="utf-8").splitlines()
        self._eating = {json.loads(line)["topic"] for line in lines}
        self._barred = {it.topic for it in self.items if "nothing_by_mouth" in it.conflicts}
        self.turns = list(self._written())
        self.phrasings = [
            self._signed(Turn(text, ((it.topic,),), group=it.topic))
            for it in self.items
            for text in (it.question, *it.phrasings)
        ]

    def _written(self):
        for path in sorted(FOLDER.glob("*.jsonl")):
            for line in path.read_text(encoding="utf-8").splitlines():
                earlier = ()
                for row in json.loads(line)["turns"]:
                    wants = tuple(map(tuple, row["wants"]))
                    turn = Turn(
                        row["text"], wants, earlier, row.get("says"), row.get("signs", {}), line
                    )
                    earlier += (self._signed(turn),)
                    yield earlier[-1]
        for line in UNANSWERABLE.read_text(encoding="utf-8").splitlines():
            if not line.startswith("#"):
                yield self._signed(Turn(line, ((),), group=line))

    def _signed(self, turn):
        """Adds the signs that follow from its topics. One that is left out is not known."""
        best = {thing[0] for thing in turn.wants if thing}
        signs = {"several": len(turn.wants) > 1, "asks": bool(turn.wants)}
        if best & FOR_TEAM:
            # "How do I get my results?" is the pack's to answer, and then the team's.
            signs["for_team"] = True
        elif all(turn.wants) and not turn.topics & FOR_TEAM:
            signs["for_team"] = False
        if best & (self._eating - _NOT_ONLY_FOOD | _BY_MOUTH):
            signs["by_mouth"] = True
        elif all(turn.wants) and not turn.topics & (self._eating | self._barred | _BY_MOUTH):
            signs["by_mouth"] = False
        if turn.earlier and turn.best and turn.best == turn.earlier[-1].best:
            signs["leans"] = True
        return replace(turn, signs=signs | turn.signs)

    def context(self, turn, chance, known=None):
        """As the gateway sends it, and the topic last given. Not every turn gets an answer."""
        texts = [each.text for each in turn.earlier[-2:]]
        last = next((each for each in reversed(turn.earlier) if each.wants), None)
        item = last and self.titles.get((last.best, turn.english))
        if not item or chance.random() < 0.2 or (known is not None and item.topic not in known):
            return texts, None
        return texts, item


def held_out(name, share):
    return crc32(name.encode()) % 1000 < 1000 * share


class Variations:
    """Makes the turns longer, noisier and more tangled than they were written."""

    def __init__(self, turns, phrasings, chance: random.Random):
        self._turns, self._phrasings, self._chance = turns, phrasings, chance
        self._asking, self._remarks = defaultdict(list), defaultdict(list)
        self._of_topic = defaultdict(list)
        for turn in (*turns, *phrasings):
            if not turn.wants and len(turn.text) > 8:
                self._remarks[turn.english].append(turn)
            elif len(turn.wants) == 1 and not turn.earlier and len(turn.text.encode()) < 90:
                self._asking[turn.english].append(turn)
                self._of_topic[turn.best, turn.english].append(turn)
        self._alike = defaultdict(list)
        for character in sorted({it for turn in turns for it in fold(turn.text) if it > "\u4dff"}):
            self._alike[sounds(character)[:1]].append(character)

    def one_pass(self):
        chance = self._chance
        for turn in self._turns:
            yield self._mistyped(turn if turn.earlier else self.after_another(turn, 0.35))
            if len(turn.wants) > 1 or turn.signs.get("for_team"):
                yield self._mistyped(turn)
        for turn in self._phrasings:
            kind = chance.random()
            if kind < 0.12:
                turn = self._with_another(turn)
            elif kind < 0.18:
                turn = self._twice(turn)
            elif kind < 0.3:
                turn = self._in_a_story(turn)
            yield self._mistyped(self.after_another(turn, 0.15))

    def after_another(self, turn, share):
        if self._chance.random() > share:
            return turn
        other = self._chance.choice(self._asking[turn.english])
        if other.topics & turn.topics:
            return turn
        return replace(turn, earlier=(other,), signs=turn.signs | {"leans": False})

    def _with_another(self, turn):
        other = self._chance.choice(self._asking[turn.english])
        if other.topics & turn.topics:
            return turn
        first, second = self._chance.sample([turn, other], 2)
        text = first.text.rstrip("?？.。") + self._chance.choice(_JOINS[turn.english]) + second.text
        signs = {
            name: first.signs[name] or second.signs[name]
            for name in first.signs.keys() & second.signs.keys()
        }
        return Turn(text, first.wants + second.wants, signs=signs | {"several": True})

    def _twice(self, turn):
        other = self._chance.choice(self._of_topic[turn.best, turn.english] or [turn])
        join = self._chance.choice(_JOINS[turn.english])
        return replace(turn, text=other.text.rstrip("?？.。") + join + turn.text)

    def _in_a_story(self, turn):
        parts = [self._chance.choice(self._remarks[turn.english]).text, turn.text]
        if self._chance.random() < 0.25:
            parts.reverse()
        return replace(turn, text=self._chance.choice(_PAUSES[turn.english]).join(parts))

    def _mistyped(self, turn):
        chance, text = self._chance, fold(turn.text)
        if chance.random() < 0.15:
            text = "".join(" " * turn.english if it in ",?。." else it for it in text) or text
        if chance.random() < 0.15 and len(text) > 4:
            at = chance.randrange(len(text))
            alike = self._alike.get(sounds(text[at])[:1]) if text[at] > "\u4dff" else [""]
            text = text[:at] + chance.choice(alike or [""]) + text[at + 1 :]
        return replace(turn, text=text)
