"""How conversations go."""

from prometheus_client import Counter, Histogram

from bedside_gateway.dialogue import Outcome

TURNS = Counter(
    "bedside_dialogue_turns_total", "Turns, by what the message was taken for.", ["reading"]
)
QUESTIONS = Counter(
    "bedside_dialogue_questions_total",
    "Questions that came to an end: answered, incomplete, declined, withheld or unavailable. "
    "The share answered is the dialogue's completeness.",
    ["result"],
)
CLARIFICATION_DEPTH = Histogram(
    "bedside_dialogue_clarification_depth",
    "Menus that a patient replied to before a question came to an end.",
    buckets=(0, 1, 2, 3, 4, 6),
)
REFERRALS = Counter(
    "bedside_dialogue_referrals_total", "Referrals to the care team, by reason.", ["reason"]
)
FALLBACKS = Counter(
    "bedside_dialogue_fallbacks_total", "Turns that went on without a service.", ["service"]
)
MODEL_FAULTS = Counter(
    "bedside_dialogue_model_faults_total", "Generated answers that tripped the safety screen."
)


def count(outcome: Outcome) -> None:
    trace = outcome.trace
    TURNS.labels(trace.reading).inc()
    MODEL_FAULTS.inc(trace.model_faults)
    for service in trace.unavailable:
        FALLBACKS.labels(service).inc()
    for referral in outcome.referrals:
        REFERRALS.labels(referral.reason).inc()
    for decision in trace.decisions:
        if decision.result != "asked":
            QUESTIONS.labels("incomplete" if decision.incomplete else decision.result).inc()
            CLARIFICATION_DEPTH.observe(len(decision.rounds))
