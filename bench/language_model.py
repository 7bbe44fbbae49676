"""Run the generator's checks against the language model in `BEDSIDE_LLM_*`.

Prints what became of each answer, and every generated one beside its item, to be read.
"""

import argparse
import asyncio
import sys
from collections import Counter

from bedside_encoder import open_encoder
from bedside_generator.answers import Author
from bedside_llm import LlmSettings, open_model
from bedside_packs.pack import STARTER, Pack


async def main(count: int) -> None:
    settings = LlmSettings.load()
    model = open_model("generation", settings)
    if model is None:
        sys.exit("set BEDSIDE_LLM_URL and BEDSIDE_LLM_MODEL")
    pack = Pack(STARTER)
    author = Author(pack, model, open_encoder())
    outcomes: Counter[str] = Counter()
    # An odd step alternates between the languages.
    for item in pack.items[:: len(pack.items) // count | 1][:count]:
        seconds = 2 * settings.timeout_seconds
        answer = await author.answer(item, item.phrasings[0], item.language, seconds=seconds)
        outcomes[answer.fallback_reason or "shown"] += 1
        if answer.generated:
            print(f"{item.id}\n  curated:   {item.answer}\n  generated: {answer.text}")
    print(dict(outcomes))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=20)
    asyncio.run(main(parser.parse_args().items))
