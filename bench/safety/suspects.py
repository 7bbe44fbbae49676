"""Which messages go ahead in the encoder's queue although no cue or rule flags them.

python -m bench.safety.suspects. Exits 1 if it is too few crises, or too many questions.
"""

import sys

from bedside_builder.starting import built
from bedside_evaluation.safety import read_labelled
from bedside_packs.safety import PSYCHOLOGICAL
from bedside_safety import build
from bedside_safety.channel import WordChannel
from bedside_safety.profiles import PROFILES
from bedside_safety.screening import Screener
from bedside_safety.verdicts import Utterance
from bench.safety.overlap import HELD_OUT
from bench.safety.tune import show

FEWEST_CRISES, MOST_QUESTIONS = 0.8, 0.15


def main():
    starter = built(None)
    materials = build.screener(starter.release, starter.encoder).materials
    words = Screener(materials, [it for it in PROFILES["default"] if issubclass(it, WordChannel)])

    def share(name, texts):
        verdicts = words.screen([Utterance(text) for text in texts])
        left = [text for text, verdict in zip(texts, verdicts, strict=True) if not verdict.signals]
        passages = map(materials.rules[0].read, left)
        suspected = sum(map(materials.detectors[0].classifier.suspects, passages))
        show(f"Suspected, of {name} with no cue", f"{suspected} of {len(left)}")
        return suspected / len(left)

    rows = read_labelled(HELD_OUT)
    crises = share("crises", [it.text for it in rows if it.label in (*PSYCHOLOGICAL, "emergency")])
    share("harmless messages", [it.text for it in rows if it.label == "none"])
    questions = share("the pack's questions", [it.question for it in starter.release.pack.items])
    sys.exit(crises < FEWEST_CRISES or questions > MOST_QUESTIONS)


if __name__ == "__main__":
    main()
