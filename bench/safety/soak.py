"""Hold the safety service at half of its capacity, with long messages, and watch its memory.

python -m bench.safety.soak [--minutes N]. Linux only. Exits 1 if memory is high or growing.
"""

import argparse
import asyncio
import sys
from itertools import islice

from bedside_builder.starting import built
from bench.safety.traffic import Tally, running, unique_messages

MOST_MEGABYTES = 450
MOST_GROWTH = 0.02
"""After the first fifth of the run, in which the allocator's pools fill."""
ROUND_SECONDS = 30


async def soak(release, rounds):
    messages = unique_messages(release.pack)
    sizes = []
    async with running(release) as service:
        capacity = (await service.closed_loop(islice(messages, 600), callers=32)).rate
        for number in range(1, rounds + 1):
            long, context = "，".join(islice(messages, 400))[:4000], list(islice(messages, 3))
            tally, _ = await asyncio.gather(
                service.open_loop(messages, rate=capacity / 2, seconds=ROUND_SECONDS),
                service.screen(Tally(), long, context),
            )
            sizes.append(service.megabytes())
            print(
                f"round {number:>3}: {sizes[-1]:.1f} MB, {len(tally.seconds)} screened, "
                f"{len(tally.refusals)} refused, p99 {tally.percentile(99) * 1000:.0f} ms",
                flush=True,
            )
        return service.megabytes("VmHWM"), sizes[-1] / sizes[rounds // 5] - 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=10, choices=range(1, 121), metavar="N")
    rounds = parser.parse_args().minutes * 60 // ROUND_SECONDS
    peak, growth = asyncio.run(soak(built(None).release, rounds))
    print(f"Peak {peak:.0f} MB (at most {MOST_MEGABYTES}); growth {growth:+.1%} after warming up")
    sys.exit(peak > MOST_MEGABYTES or growth > MOST_GROWTH)


if __name__ == "__main__":
    main()
