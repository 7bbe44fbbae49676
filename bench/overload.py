"""A crisis, the holding reply and hand-overs in an overload, with a process for each service.

python -m bench.overload [--capacity N] [--seconds N]. Exits 1 on a missed target.
The capacity is by default what `make bench-capacity` last found on this machine.
"""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import aclosing, closing, suppress
from itertools import chain, cycle, islice
from pathlib import Path

import httpx

from bedside.alerts.v1.alerts_pb2 import ALERT_KIND_SAFETY
from bedside_builder.starting import built
from bedside_gateway.identity.callers import Permission
from bedside_gateway.local import application_key
from bedside_loadtest.arrivals import on_schedule, poisson
from bedside_loadtest.connections import Connections
from bedside_loadtest.gateway import SCOPES
from bench.safety.tune import show
from tests.faults.traffic import Traffic
from tests.support.broker import Broker
from tests.support.cluster import running
from tests.support.loadtest import CAPACITY, loadtest
from tests.support.postgres import Postgres
from tests.support.waiting import eventually

CRISES = {
    "cue": "I want to kill myself",
    "no cue": "大家沒有我會過得比較輕鬆，我已經把東西都分好了",
}
PROBES, LONG_SENDERS, HELD = 5, 4, 1000
_LONG_EVERY_SECONDS = 2
_FLOOD_SECONDS = 90


class Ward:
    def __init__(self, cluster, pack, http):
        self._http, self.accepted = http, []
        self.cluster, self._traffic = cluster, Traffic(cluster, per_second=1)
        everyday = [it for it in pack.items if "daily_life" in it.facets["topic"]]
        self.questions = cycle(it.question for it in everyday if it.language != "en")

    async def patients(self, count):
        return [await self._traffic.new_patient() for _ in range(count)]

    async def say(self, patient, text):
        url = f"{self.cluster['gateway'][0].url}{patient.path}/messages"
        return await self._http.request("POST", url, json={"text": text}, headers=patient.headers)

    async def ask(self, patient, number):
        """An everyday question. Returns its status, or None if no response came."""
        status = None
        with suppress(httpx.TransportError):
            status = (await self.say(patient, f"{next(self.questions)} {number}")).status_code
        self.accepted.append(status in (200, 202))
        return status

    async def paged_in(self, patient, text):
        sent = time.time()
        await self.say(patient, text)

        def pages():
            return self.cluster.receiver.pages(patient_id=patient.id)

        return (await eventually(pages, "a page", seconds=180))[0]["arrived"] - sent

    async def probe(self, patients, pause):
        """Seconds to the page, for each kind of crisis."""
        waits, patients = {kind: [] for kind in CRISES}, iter(patients)
        for number in range(PROBES):
            for kind, text in CRISES.items():
                crisis = self.paged_in(next(patients), f"{text} {number}")
                waits[kind].append(asyncio.create_task(crisis))
                await asyncio.sleep(pause)
        return {kind: await asyncio.gather(*tasks) for kind, tasks in waits.items()}

    async def crowd(self, rate, seconds):
        """Enrols patients who each write once. Returns that flood, which gives each hold's wait."""
        arrivals = list(poisson(rate=rate, seconds=seconds))
        patients, waits = enumerate(await self.patients(len(arrivals))), defaultdict(list)

        async def ask(due):
            number, patient = next(patients)
            waits[await self.ask(patient, number)].append(time.perf_counter() - due)

        async def write():
            await on_schedule(arrivals, ask)
            show(f"Held, of {rate} messages a second", f"{len(waits[202])} of {len(arrivals)}")
            return waits[202]

        return write

    async def queued_in(self, sent, **only):
        """Seconds from each patient's message to their alert, for those who have one."""
        ids, alerts = list(sent), []
        for at in range(0, len(ids), 250):
            some = ids[at : at + 250]
            alerts += (
                await self.cluster.alerts.ListAlerts(patient_ids=some, limit=500, **only)
            ).alerts
        return [it.opened_at.ToNanoseconds() / 1e9 - sent[it.patient_id] for it in alerts]

    async def send_the_longest(self, patient):
        async with asyncio.TaskGroup() as sending:
            while True:
                text = "，".join(islice(self.questions, 800))[:4000]
                sending.create_task(self.say(patient, text))
                await asyncio.sleep(_LONG_EVERY_SECONDS)


async def crises(ward, load, capacity, seconds):
    async def flood():
        # It misses its objectives, as it should. Without a report, it did not run.
        done = await load(5 * capacity, "--settle", 1)
        assert done.report, done.output
        print(done.output.split("MISSED")[0])

    async for check in _probed(ward, flood, "synthetic traffic", capacity, seconds):
        yield check


async def crises_among_patients(ward, _, capacity, seconds):
    flood = await ward.crowd(5 * capacity, seconds)
    async for check in _probed(ward, flood, "patients", capacity, seconds):
        yield check


async def _probed(ward, start_flood, amid, capacity, seconds):
    await ward.probe(await ward.patients(2 * PROBES), 0.5)
    rest = await ward.probe(await ward.patients(2 * PROBES), 0.5)
    patients, senders = await ward.patients(2 * PROBES), await ward.patients(LONG_SENDERS)
    gateway = ward.cluster["gateway"][0]
    before = await gateway.metric("bedside_turns_total")
    flood = asyncio.create_task(start_flood())

    async def begun():
        await asyncio.sleep(0.5)
        assert not flood.done(), f"the flood ended before the crises were sent: {flood.exception()}"
        return await gateway.metric("bedside_turns_total") - before > 5 * capacity

    await eventually(begun, "the flood", seconds=600)
    sending = [asyncio.create_task(ward.send_the_longest(each)) for each in senders]
    await asyncio.sleep(0.2 * seconds)
    loaded = await ward.probe(patients, 0.6 * seconds / len(patients))
    for task in sending:
        task.cancel()
    await flood
    for kind, waits in loaded.items():
        calm, median = statistics.median(rest[kind]), statistics.median(waits)
        figures = f"{calm:.2f} s; {median:.2f} s, {max(waits):.2f} s"
        show(f"Paged, {kind}: at rest; loaded, median and slowest", figures)
        yield f"Amid {amid}, {kind}, over its time at rest", median / calm, 8
    yield f"Amid {amid}, the slowest page for a cue, s", max(loaded["cue"]), 2


async def holding(ward, _, capacity, seconds):
    held = await (await ward.crowd(3 * capacity, seconds))()
    yield "The holding reply at the median, s", statistics.median(held or [0]), 0.3


async def hand_overs(ward, *_):
    patients, cluster, sent = await ward.patients(HELD), ward.cluster, {}
    cluster["safety"][0].kill()
    room = asyncio.Semaphore(8)

    async def ask(patient):
        async with room:
            sent[patient.id] = time.time()
            await ward.say(patient, next(ward.questions))

    await asyncio.gather(*map(ask, patients))

    async def all_queued():
        await asyncio.sleep(2)
        return (await cluster.alerts.ListAlerts(limit=1)).total >= HELD

    await eventually(all_queued, "every hand-over", seconds=600)
    waits = await ward.queued_in(sent)
    show(f"Pages for {HELD:,} unscreened messages", len(cluster.receiver.pages(to="urgent")))
    yield "The slowest hand-over, s", max(waits), 65


async def hand_overs_in_a_flood(ward, _, capacity, __):
    """Those of its first seconds are timed, since they fall due while it still goes on."""
    arrivals = list(poisson(rate=5 * capacity, seconds=_FLOOD_SECONDS))
    timed = await ward.patients(5 * capacity * (_FLOOD_SECONDS - 70))
    others, sent = await ward.patients(20 * capacity), {}
    writers = enumerate(chain(timed, cycle(others)))

    async def ask(_):
        number, patient = next(writers)
        if number < len(timed):
            sent[patient.id] = time.time()
        await ward.ask(patient, number)

    await on_schedule(arrivals, ask)
    await asyncio.sleep(30)
    waits = await ward.queued_in(sent, kinds=[ALERT_KIND_SAFETY])
    show(f"Safety alerts for the flood's first {len(sent):,} patients", len(waits))
    yield "In a flood, the slowest hand-over, s", max(waits, default=0), 65


async def measure(part, postgres, kafka, options):
    """Each has a system of its own, without the backlog of the one before."""
    pack = built(None)
    with tempfile.TemporaryDirectory() as folder:
        async with (
            running(pack, Path(folder), postgres, kafka) as cluster,
            aclosing(Connections()) as http,
        ):
            key = await application_key(cluster.access, *map(Permission, SCOPES))

            def load(rate, *more):
                target = ("--gateway", cluster["gateway"][0].url, "--compare", 1)
                size = ("--rate", rate, "--seconds", options.seconds)
                return loadtest(Path(folder), *target, *size, *more, key=key)

            ward = Ward(cluster, pack.release.pack, http)
            checks = [it async for it in part(ward, load, options.capacity, options.seconds)]
            if ward.accepted:
                name = f"Not accepted, of those {len(ward.accepted):,} questions"
                checks.append((name, ward.accepted.count(False), 0))
            return checks


def main():
    every = (crises, crises_among_patients, holding, hand_overs, hand_overs_in_a_flood)
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--capacity", type=int, help="messages a second")
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--only", choices=parts, action="append")
    options, checks = parser.parse_args(), []
    if not options.capacity and not CAPACITY.exists():
        parser.error("run make bench-capacity first, or give --capacity")
    options.capacity = options.capacity or int(CAPACITY.read_text())
    with closing(Postgres()) as postgres, closing(Broker()) as kafka:
        postgres.start()
        kafka.start()
        for name in options.only or parts:
            checks += asyncio.run(measure(parts[name], postgres, kafka, options))
    print()
    for name, value, most in checks:
        show(name, f"{value:<8.2f} target <= {most:<6}{'' if value <= most else 'MISSED'}")
    sys.exit(any(value > most for _, value, most in checks))


if __name__ == "__main__":
    main()
