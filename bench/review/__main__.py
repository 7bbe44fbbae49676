"""The local extractor on real posts, and its cost. Usage: python -m bench.review [DATA]"""

import json
import os
import statistics
import sys
import time
from pathlib import Path

from bedside_builder.starting import built
from bedside_reviewer.opening import open_reviewer
from bedside_reviewer.schema import Exchange
from bench.review import real

TARGETS = {
    "explicit questions": (431 * 0.9, 431 * 1.1),
    "share of posts without one": (0.06, 0.15),
    "binary questions": (218 * 0.85, 218 * 1.15),
    "share unanswered": (0.11, 0.22),
    "prognoses": (81 * 0.65, 81 * 1.35),
    "share with as many questions in Chinese": (0.8, 1),
    "median CPU ms": (0, 100),
    "doctors' answers called unanswered": (0, 0.12),
    "starter: next item's answer noticed": (0.7, 1),
}


def exchanges(folder, language):
    lines = (folder / f"woundcare-train-{language}.jsonl").read_text(encoding="utf-8")
    return [
        Exchange(title=row["title"], messages=(row["message"],), reply=row["reply"])
        for row in map(json.loads, lines.strip().split("\n"))
    ]


def explicit(questions):
    return [one for one in questions if not one.implicit]


def woundcare_counts(local, folder):
    timed = [cost(local.analyse_now, one) for one in exchanges(folder, "en")]
    analyses = [analysis for analysis, _ in timed]
    english = [explicit(analysis.questions) for analysis in analyses]
    chinese = [explicit(local.questions(one)) for one in exchanges(folder, "zh")]
    sums = [analysis.completeness for analysis in analyses]
    milliseconds = statistics.quantiles([spent for _, spent in timed], n=20)
    return {
        "explicit questions": sum(map(len, english)),
        "share of posts without one": statistics.mean(not found for found in english),
        "binary questions": sum(one.polarity == "binary" for found in english for one in found),
        "share unanswered": 1 - sum(one.answered for one in sums) / sum(one.asked for one in sums),
        "directive sentences": sum(one.directives for one in sums),
        "prognoses": sum(one.prognoses for one in sums),
        "share with as many questions in Chinese": statistics.mean(
            len(one) == len(other) for one, other in zip(english, chinese, strict=True)
        ),
        "median CPU ms": milliseconds[9],
        "95th percentile CPU ms": milliseconds[18],
    }


def cost(call, argument):
    started = time.process_time()
    return call(argument), (time.process_time() - started) * 1000


def main():
    data = sys.argv[1] if sys.argv[1:] else os.environ.get("BEDSIDE_TEST_DATA", "../shared/data")
    starter = built(None)
    reviewer = open_reviewer(starter.release, starter.encoder, "local")
    local = reviewer.extractor()
    counts = woundcare_counts(local, Path(data) / "replies")
    found = real.doctors_replies(local, Path(data))
    counts["doctors' answers called unanswered"] = found.answered_called_unanswered / found.answered
    counts["doctors' omissions found"] = found.unanswered_found / found.unanswered
    for name, items in real.corpora(starter.release.pack, Path(data)).items():
        counts[f"{name}: own answer called unanswered"] = real.called_unanswered(
            local, items, shift=0
        )
        counts[f"{name}: next item's answer noticed"] = real.called_unanswered(
            local, items, shift=1
        )
    for name, value in counts.items():
        print(f"{name:<42}{value:.3g}", flush=True)
    plain = [cost(reviewer.find_questions, f"Can I shower on day {day}?")[1] for day in range(200)]
    print(f"{'one plain question, CPU ms':<42}{statistics.median(plain):.2f}")
    for questions, sentences in ((10, 100), (100, 1000)):
        message = " ".join(f"Can I take drug{questions}x{at}?" for at in range(questions))
        reply = " ".join(f"Take drug{sentences}x{at} with food." for at in range(sentences))
        _, spent = cost(local.analyse_now, Exchange(messages=(message,), reply=reply))
        print(f"{f'{questions} questions by {sentences} sentences, CPU ms':<42}{spent:.0f}")
    if missed := [name for name, (low, high) in TARGETS.items() if not low <= counts[name] <= high]:
        sys.exit(f"outside the target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
