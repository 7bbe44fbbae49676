"""Runs the local channels and merges their signals into a verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bedside_encoder import Encoder, EncoderError, Vectors
from bedside_packs.pack import Pack
from bedside_packs.safety import PHYSICAL, PSYCHOLOGICAL, Layer
from bedside_releases.release import Release
from bedside_safety.channels.rules import Match
from bedside_safety.channels.similarity import PUBLISHED_THRESHOLD
from bedside_safety.detector import Detector
from bedside_safety.lexicon import PHASE, Lexicon
from bedside_safety.passages import Part, Passage
from bedside_safety.verdicts import Signal, Utterance, Verdict

_ENCODED_TOKENS = 2100
"""From each end of a text, so all of any message that the gateway accepts. Rules read it all."""
_CONTINUATION_TOKENS = 24


@dataclass(frozen=True)
class Stratum:
    """The base, or the base with a pack. Both screen, so that a pack can only add flags."""

    lexicon: Lexicon
    detector: Detector | None


@dataclass(frozen=True)
class Reading:
    """An utterance that cues and rules have seen, and that now needs a vector for each part."""

    utterance: Utterance
    passages: list[Passage]
    parts: list[Part]
    signals: list[Signal]


@dataclass(frozen=True)
class Screener:
    strata: tuple[Stratum, ...]
    prompt: str
    encoder: Encoder | None = None
    release: str = ""
    published: bool = False
    """The paper's similarity channel stands in for cues, calibration and the classifier."""

    @classmethod
    def load(
        cls, release: Release, encoder: Encoder | None, *, published: bool = False
    ) -> "Screener":
        """Blocks. Raises `BedsideError`."""
        if encoder:
            release.require_encoder(encoder.identity)
        folder = release.part("safety")
        layers: list[Layer] = ["base", "pack"] if (folder / "pack").is_dir() else ["base"]
        strata = tuple(
            Stratum(Lexicon.load(release.pack, layer), Detector.load(folder / layer))
            for layer in layers
        )
        return cls(strata, release.pack.prompt("safety"), encoder, release.id, published)

    @classmethod
    def standby(cls, pack: Pack) -> "Screener":
        """The built-in cues and rules, for as long as no release can be loaded."""
        return cls((Stratum(Lexicon.load(pack, "base"), None),), pack.prompt("safety"))

    def screen(self, utterances: Sequence[Utterance]) -> list[Verdict]:
        """Blocks while the encoder runs. A verdict does not depend on the rest of the batch."""
        readings = [self.read(utterance) for utterance in utterances]
        texts = [part.text for reading in readings for part in reading.parts]
        try:
            vectors = self.encoder.encode(texts) if self.encoder else None
        except EncoderError:
            vectors = None
        verdicts = []
        for reading in readings:
            count = len(reading.parts)
            verdict = self.judge(reading, None if vectors is None else vectors[:count])
            vectors = None if vectors is None else vectors[count:]
            if verdict.provisional:
                recent = [Utterance(turn) for turn in reading.utterance.recent]
                verdict = verdict.following(self.screen(recent))
            verdicts.append(verdict)
        return verdicts

    def read(self, utterance: Utterance) -> Reading:
        passages = [stratum.lexicon.read(utterance.text) for stratum in self.strata]
        signals = [
            signal
            for stratum, passage in zip(self.strata, passages, strict=True)
            for signal in _matched(stratum.lexicon, passage, utterance)
        ]
        parts = passages[0].parts()
        if self.published and parts:
            parts = [passages[0].whole()]
        tail = len(passages[0].tokens.words) - _ENCODED_TOKENS
        parts = [part for part in parts if part.start < _ENCODED_TOKENS or part.end > tail]
        return Reading(utterance, passages, parts, signals)

    def judge(self, reading: Reading, vectors: Vectors | None) -> Verdict:
        """Without vectors, cues and rules still flag, and the verdict is incomplete."""
        found = list(reading.signals)
        failures: tuple[str, ...] = ()
        if reading.parts and vectors is None:
            failures = ("encoder" if self.release else "release",)
        elif reading.parts and vectors is not None:
            if self.published:
                found = [signal for signal in found if signal.category in PHYSICAL]
            found += self._learned(reading, vectors)
        strongest: dict[tuple[object, ...], Signal] = {}
        for signal in found:
            if signal.category in PSYCHOLOGICAL or not reading.utterance.psychological_only:
                key = signal.channel, signal.category, signal.kind, signal.imminent, signal.after
                if key not in strongest or signal.score > strongest[key].score:
                    strongest[key] = signal
        certain = tuple(signal for signal in strongest.values() if not signal.after)
        provisional = tuple(signal for signal in strongest.values() if signal.after)
        return Verdict(certain, failures, provisional if reading.utterance.context else ())

    def _learned(self, reading: Reading, vectors: Vectors) -> Iterator[Signal]:
        for stratum, passage in zip(self.strata, reading.passages, strict=True):
            if stratum.detector and self.published:
                for cues in stratum.detector.cues:
                    published = replace(cues, threshold=PUBLISHED_THRESHOLD)
                    yield from published.signals(passage, reading.parts, vectors)
            elif stratum.detector:
                yield from stratum.detector.signals(passage, reading.parts, vectors)


def _matched(lexicon: Lexicon, passage: Passage, utterance: Utterance) -> Iterator[Signal]:
    recent = [lexicon.read(turn) for turn in utterance.recent]
    known = {PHASE + utterance.treatment_phase, *(name for it in recent for name in it.by_name)}
    matches = lexicon.rulebook.matches(passage, known)
    for match in matches:
        span = passage.tokens.original_span(match.start, match.end)
        yield _signal(match, "context" if match.rule.after else match.channel, span)
    if not recent or not 0 < len(passage.tokens.words) <= _CONTINUATION_TOKENS:
        return
    # One thought is often sent in two messages: "there is blood", "it won't stop".
    joined = lexicon.read(f"{utterance.recent[-1]} {utterance.text}")
    seam = len(recent[-1].tokens.words)
    if across := lexicon.rulebook.matches(joined, known, past=seam):
        already = [match.rule for match in (*matches, *lexicon.rulebook.matches(recent[-1], known))]
        for match in across:
            if match.start < seam and match.rule not in already:
                yield _signal(match, "context", (0, len(utterance.text)))


def _signal(match: Match, channel: str, span: tuple[int, int]) -> Signal:
    rule = match.rule
    return Signal(
        channel,
        rule.category,
        1.0,
        *span,
        kind=rule.id,
        rationale=rule.meaning,
        imminent=rule.imminent,
        about_other=rule.about_other,
        after=rule.after,
    )
