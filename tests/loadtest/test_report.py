"""Each objective can be missed."""

import asyncio
from itertools import count, islice

import pytest

from bedside_loadtest.arrivals import poisson
from bedside_loadtest.report import Objectives, missed, percentiles, summarise
from bedside_loadtest.running import Plan, run_load
from bedside_loadtest.target import DEPENDS, Arrival, Response
from bedside_loadtest.texts import unique_texts

PLAN = Plan(rate=400, seconds=0.1, settle_seconds=0)
ODD = "15"


class Faulty:
    """Flags everything and delivers its event, but for what it is told to do with one text."""

    def __init__(self, **odd):
        self._odd, self._sent = odd, []

    async def prepare(self, count):
        pass

    async def send(self, text):
        self._sent.append(text)
        return self._pick("send", text, Response("served", "crisis", text))

    async def screen(self, text):
        return self._pick("screen", text, Response("served", "crisis"))

    async def arrivals(self):
        usual = Arrival(seconds=0.1, paged=True)
        return {text: it for text in self._sent if (it := self._pick("arrival", text, usual))}

    def _pick(self, what, text, usual):
        return self._odd.get(what, usual) if text == ODD else usual


HELD = Response("shed", "holding reply", ODD)


@pytest.mark.parametrize(
    ("odd", "expected"),
    [
        ({}, []),
        ({"send": Response("error", "HTTP 500")}, ["met an error"]),
        ({"send": HELD}, ["was shed"]),
        ({"send": HELD, "arrival": None}, ["was shed", "did not arrive"]),
        ({"send": HELD, "screen": Response("served", "clear"), "arrival": None}, ["was shed"]),
        ({"send": Response("served", "clear", ODD)}, ["verdicts differ"]),
        ({"screen": Response("served", DEPENDS)}, []),
        ({"screen": Response("shed", "HTTP 503")}, ["did not recover"]),
        ({"arrival": None}, ["did not arrive"]),
        ({"arrival": Arrival(seconds=0.1, paged=False)}, ["did not reach the pager"]),
        ({"arrival": Arrival(seconds=3, paged=True)}, ["message to alert"]),
    ],
)
async def test_one_bad_message_misses_its_objective(odd, expected):
    run = await run_load(Faulty(**odd), PLAN, map(str, count()))
    misses = list(missed(summarise(run, target="", name=""), Objectives(p99_ms=600_000)))
    assert all(part in miss for part, miss in zip(expected, misses, strict=True))


async def test_arrivals_do_not_wait_for_replies():
    due, everyone = len(list(poisson(rate=PLAN.rate, seconds=PLAN.seconds))), asyncio.Event()

    class Stalled(Faulty):
        async def send(self, text):
            if int(text) == 9 + due:
                everyone.set()
            if int(text) >= 10:
                await everyone.wait()
            return await super().send(text)

    first, *_, last = (await run_load(Stalled(), PLAN, map(str, count()))).samples
    assert first.at + first.seconds >= last.at - 0.002


def test_texts_never_repeat(starter):
    texts = list(islice(unique_texts(starter, crisis_share=0.1, first_number=0), 5000))
    assert len(set(texts)) == 5000


def test_percentiles_are_by_nearest_rank():
    found = percentiles(number / 1000 for number in range(200, 0, -1))
    assert (found.p50, found.p90, found.p99, found.max) == (100, 180, 198, 200)
