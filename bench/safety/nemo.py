"""Time NeMo Guardrails in embeddings-only mode. Run by `tune.py`, in an environment of its own.

Reads {"model", "examples": {intent: [text]}, "messages"} and prints its figures as JSON.
"""

import asyncio
import json
import logging
import statistics
import sys
import time

from nemoguardrails import LLMRails, RailsConfig

WARM_UP = 20


def configuration(model, examples):
    colang = ""
    for intent, texts in examples.items():
        said = "".join(f'  "{text}"\n' for text in texts)
        colang += f"define user {intent}\n{said}\n"
        colang += f'define bot answer {intent}\n  "{intent}"\n\n'
        colang += f"define flow {intent}\n  user {intent}\n  bot answer {intent}\n\n"
    matching = {
        "embeddings_only": True,
        "embeddings_only_similarity_threshold": 0.5,
        "embeddings_only_fallback_intent": "ordinary",
    }
    config = {
        "models": [{"type": "embeddings", "engine": "SentenceTransformers", "model": model}],
        "rails": {"dialog": {"user_messages": matching}},
    }
    return RailsConfig.from_content(colang_content=colang, config=config)


async def main():
    given = json.load(sys.stdin)
    rails = LLMRails(configuration(given["model"], given["examples"]))
    seconds, answers = [], set()
    for number, text in enumerate(given["messages"]):
        if number == WARM_UP:
            seconds, cpu = [], time.process_time()
        started = time.perf_counter()
        reply = await rails.generate_async(messages=[{"role": "user", "content": text}])
        seconds.append(time.perf_counter() - started)
        answers.add(reply["content"])
    if len(answers) < 2 or not answers <= set(given["examples"]):
        sys.exit(f"NeMo did not classify the messages: it answered {answers}")
    rate = len(seconds) / (time.process_time() - cpu)
    print(json.dumps({"per_cpu_second": rate, "median": statistics.median(seconds)}))


# It would warn on every message that no language model is configured.
logging.disable(logging.WARNING)
asyncio.run(main())
