"""Rank a release's items for a question, and decide whether any of them fits."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy.special import expit, logsumexp, softmax

from bedside_encoder import Encoder
from bedside_encoder.memory import VectorMemory
from bedside_packs.items import Item
from bedside_packs.vocabulary import load_vocabulary
from bedside_releases.release import Release
from bedside_retriever.calibration import Calibration
from bedside_retriever.catalogue import Catalogue
from bedside_retriever.index import Index
from bedside_retriever.parts import Parter
from bedside_retriever.question import Question
from bedside_retriever.reader import Signs, is_read_whole, shipped_reader
from bedside_retriever.settings import RetrieverSettings
from bedside_retriever.spelling import Speller
from bedside_text import Language, detect_language, localise, split_sentences, squeeze

_EXACT_BONUS = 12.0
_NEARLY = 0.9
_LEADERS = 3
_WORTH_OFFERING = 0.6
_CLOSE_SECOND = 1.2
"""In log odds: the next sentence is given too if it is at least 30% as likely."""
_REMEMBERED_VECTORS = 2048
"""The sentences of answers come up again and again."""


@dataclass(frozen=True, slots=True)
class Hit:
    item: Item
    score: float


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    chance: float
    """That the answer holds any sentence which answers."""


@dataclass(frozen=True, slots=True)
class Results:
    hits: tuple[Hit, ...]
    answerable: bool
    confidence: float
    close_match: bool = False
    signs: Signs | None = None
    parts: tuple[str, ...] = ()
    sentence: Sentence | None = None
    """Of the last item's answer, where that item is among the leaders again."""


def _offering(whole: Results, rest: Results) -> Results:
    """The other illness may be what the question is about, so the patient is to confirm it."""
    if not rest.answerable or rest.confidence <= whole.confidence:
        return whole
    return replace(rest, confidence=min(rest.confidence, _WORTH_OFFERING), close_match=False)


class Searcher:
    def __init__(self, release: Release, encoder: Encoder, settings: RetrieverSettings) -> None:
        release.require_encoder(encoder.identity)
        self.catalogue = Catalogue(release.pack.items)
        self._language = release.pack.manifest.language
        vocabulary = load_vocabulary(release.pack)
        self._encoder, self._reader = encoder, shipped_reader()
        self._tuned = self._reader.made_for == encoder.identity
        remembering = VectorMemory(encoder, size=_REMEMBERED_VECTORS)
        self._index = Index(release.part("retriever"), vocabulary, remembering)
        self._speller = Speller(vocabulary, self._reader.words, self._index.has)
        self._parter = Parter(vocabulary, self._reader)
        self._calibration = Calibration.load(self._tuned)
        self._settings = settings

    def search(
        self,
        text: str,
        *,
        language: Language | None = None,
        context: str = "",
        earlier: str = "",
        last_item: str = "",
        limit: int = 5,
    ) -> Results:
        """Blocks. The arguments are those of the contract's `SearchRequest`."""
        if not self.catalogue.items:
            return Results((), answerable=False, confidence=0)
        language = language or detect_language(text, self._language)
        # Scores are shares of one candidate set, so they must not depend on how many are shown.
        size = max(limit, self._settings.retriever_candidates)
        if self._settings.profile == "paper":
            results = self._by_cosine(f"{context} {text}".strip(), size)
        else:
            last = self.catalogue.by_id.get(last_item)
            find = partial(
                self._by_evidence,
                context=f"{earlier} {context}",
                last=last,
                size=size,
                language=language,
            )
            results = find(text)
            if results.confidence < _WORTH_OFFERING and (rest := self._parter.without_asides(text)):
                results = _offering(results, find(rest))
        hits = (
            Hit(self.catalogue.translated(hit.item, language), hit.score)
            for hit in results.hits[:limit]
        )
        return replace(results, hits=tuple(hits))

    def _by_cosine(self, text: str, size: int) -> Results:
        """As published: it never declines."""
        nearest = self._index.nearest_questions(text, self._reach(size))
        places = self.catalogue.distinct((number for number, _ in nearest), size)
        hits = (Hit(self.catalogue.items[nearest[at][0]], nearest[at][1]) for at in places)
        return Results(tuple(hits), answerable=True, confidence=1)

    def _by_evidence(
        self, text: str, context: str, last: Item | None, size: int, language: Language
    ) -> Results:
        catalogue = self.catalogue
        exact = catalogue.worded_as(text)[:size]
        context = f"{self._speller.mend(context)} {last.question if last else ''}".strip()
        mended = self._speller.mend(text)
        question = Question.read(mended, context, self._encoder, self._reader, self._tuned)
        given = catalogue.numbers(last) if last else []
        evidence = self._index.evidence(question, count=self._reach(size), also=exact, last=given)
        numbers, features = evidence.pool.items, evidence.features()
        scores = self._calibration.item(features)
        scores[numbers.searchsorted(exact)] += _EXACT_BONUS
        order = np.argsort(-scores, kind="stable")
        order = order[catalogue.distinct(numbers[order].tolist(), size)]
        ranked = numbers[order].tolist()
        shares = zip(ranked, softmax(scores[order]).tolist(), strict=True)
        hits = tuple(Hit(catalogue.items[number], share) for number, share in shares)
        if exact:
            confidence, close = 1.0, self._whole(text, hits[0].item)
        else:
            odds = self._calibration.answerable(evidence.signs(features, scores))
            confidence = float(expit(odds)) if squeeze(text) else 0.0
            title = evidence.pool.firsts[order[0]]
            if hits[0].score >= _NEARLY and evidence.is_all_in(title):
                # The item's own question, perhaps in a pack's slang, which no encoder knows.
                confidence = max(confidence, _NEARLY)
            close = bool(min(evidence.cosines[0, title], evidence.own.terms()[title]) >= _NEARLY)
        several = 0.0 if close else question.signs.several if is_read_whole(text) else 1.0
        parts = tuple(self._parter.parts(text, several))
        again = last and not close and any(number in given for number in ranked[:_LEADERS])
        return Results(
            hits,
            answerable=confidence >= self._settings.retriever_min_confidence,
            confidence=confidence,
            close_match=close,
            signs=question.signs._replace(several=1.0 if parts else several),
            parts=parts,
            sentence=self._sentence(question, last, language) if last and again else None,
        )

    def _sentence(self, question: Question, last: Item, language: Language) -> Sentence:
        item = self.catalogue.translated(last, language)
        sentences, features = self._index.sentence_evidence(question, item)
        odds = self._calibration.sentence(features)
        best = [at for at in np.argsort(-odds)[:2] if odds[at] >= odds.max() - _CLOSE_SECOND]
        text = (" " * (item.language == "en")).join(sentences[at] for at in best)
        text = localise({item.language: text}, language)
        return Sentence(text, float(expit(logsumexp(odds))))

    def _reach(self, size: int) -> int:
        """How many items to fetch, for `size` to be left without translations and copies."""
        return size * self.catalogue.languages * 5 // 4

    def _whole(self, text: str, item: Item) -> bool:
        """A short phrasing can be as vague in the pack as it is from a patient."""
        wording = squeeze(text)
        phrased = wording != squeeze(item.question) and wording in map(squeeze, item.phrasings)
        return not phrased or len(split_sentences(text)) > 1
