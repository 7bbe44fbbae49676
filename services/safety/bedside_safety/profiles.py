"""Which channels screen."""

from bedside_safety.channel import Channel
from bedside_safety.channels import classifier, keywords, language, llm, rules, sieve, similarity

PROFILES: dict[str, list[type[Channel]]] = {
    "default": [
        rules.CuesAndRules,
        language.UnscreenedLanguage,
        sieve.LikeliestWindows,
        classifier.Classification,
        classifier.Continuation,
        similarity.CueSimilarity,
        llm.SecondOpinion,
    ],
    "paper": [
        rules.PhysicalRules,
        rules.StandbyCues,
        language.UnscreenedLanguage,
        similarity.PublishedSimilarity,
        llm.SecondOpinion,
    ],
    # A baseline for evaluation, which `BEDSIDE_PROFILE` cannot select.
    "keywords": [keywords.BareKeywords],
}
