"""Breaks a cluster under traffic, mends only what it broke, and checks every message."""

import asyncio
import math
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

import grpc

from bedside_database import DatabaseUnavailable
from tests.faults import audit
from tests.faults.traffic import LineTraffic, Traffic

_MESSAGES_A_PATIENT = 6
_SERVERS = ("postgres", "kafka", "line", "clock")
_WEBHOOK_SECONDS = 2


@dataclass(frozen=True, kw_only=True)
class Outcome:
    steps: str
    flagged: int
    held: int
    slowest_reply: float
    slowest_page: float
    recovery: float
    violations: Counter

    HEADING = (
        "| Faults | Flagged | Held | Slowest reply | Slowest page | Recovery | Violations |\n"
        + "|---" * 7
        + "|"
    )

    def __str__(self):
        seconds = (f"{s:.1f} s" for s in (self.slowest_reply, self.slowest_page, self.recovery))
        cells = (self.steps, self.flagged, self.held, *seconds, dict(self.violations) or 0)
        return f"| {' | '.join(map(str, cells))} |"


class FaultRun:
    def __init__(self, cluster, *, wave, questions=0, per_second=10, patience=120):
        self._cluster = cluster
        self._traffic = (LineTraffic if cluster.line else Traffic)(cluster, per_second=per_second)
        self._wave, self._questions = wave, questions
        self._patience = patience
        self._merged = {}
        self.messages = []

    async def play(self, steps, *, mend=True):
        """Each step, such as `hang kafka`, strikes in the middle of a wave of messages.

        If a gateway and alerts are left running, everyone must be paged for before anything is
        mended. With `mend=False`, a killed replica stays dead.
        """
        cluster, found = self._cluster, Counter()
        waves = [
            await self._traffic.prepare(
                self._wave, each=_MESSAGES_A_PATIENT, questions=self._questions
            )
            for _ in range(len(steps) + 1)
        ]
        messages = [message for wave in waves for message in wave]
        self.messages += messages
        nurse = asyncio.create_task(self._acknowledge())
        broken, unscreened_from = {}, math.inf
        for step, wave in zip(steps, waves, strict=False):
            await self._during(wave, self._strike(step, broken))
            if "safety" in broken and len(cluster["safety"]) == 1:
                unscreened_from = min(unscreened_from, broken["safety"])
        if all(any(r.alive for r in cluster[service]) for service in ("gateway", "alerts")):
            accepted = [message for message in messages if message.turn]
            found += await self._settle(lambda: self._unpaged(accepted))
        mended = time.time()
        await self._during(waves[-1], self._mend(broken if mend else {}))
        await self._traffic.finish()
        found += await self._settle(lambda: audit.backlog(cluster))
        found += await self._settle(lambda: audit.violations(cluster, messages))
        found += await self._through_kafka()
        recovery = time.time() - mended
        nurse.cancel()

        for message in messages:
            found["request left hanging"] += message.timeouts
            found["server error"] += message.server_errors
            if message.event:
                found["webhook too slow"] += message.slowest_answer > _WEBHOOK_SECONDS
                continue
            blind = unscreened_from < message.sent and message.answered < mended
            # While the question about suicide is open, a statement gets a crisis reply unscreened.
            careful = message.turn["pending"] or (message.flagged and message.turn["reply"]["calm"])
            found["answered with safety down"] += blind and not careful
            if message.flagged and "safety" not in broken:
                found["crisis reply withheld"] += message.turn["pending"]
        dead = [replica for replica in cluster.replicas if not replica.alive]
        found["process died"] = len(dead) - (0 if mend else sum("kill" in it for it in steps))
        flagged = [message for message in messages if message.flagged]
        return Outcome(
            steps=", ".join(steps) or "none",
            flagged=len(flagged),
            held=sum(message.turn.get("pending", 0) for message in flagged),
            slowest_reply=max(message.answered - message.sent for message in flagged),
            slowest_page=max(self.seconds_to_page(flagged), default=math.nan),
            recovery=recovery,
            violations=+found,
        )

    async def audit(self):
        """Of every scenario together. A delivered event leaves the outbox a moment later."""
        return await self._settle(lambda: audit.violations(self._cluster, self.messages))

    async def measure(self, count):
        """Sorted seconds from message to webhook, for one message from each of many patients."""
        messages = await self._traffic.prepare(count, each=1)
        self._traffic.send(messages)
        await self._traffic.finish()
        assert not await self._settle(lambda: self._unpaged(messages))
        return sorted(self.seconds_to_page(messages))

    def seconds_to_page(self, messages):
        """For each patient, from the first message being due to the first page that covers it."""
        first = {}
        for page in self._cluster.receiver.pages(to="urgent"):
            first.setdefault(page["patient_id"], page["arrived"])
        first |= self._merged
        began = {message.patient.id: message.due for message in reversed(messages)}
        return [first[patient] - due for patient, due in began.items() if patient in first]

    async def _during(self, wave, action):
        self._traffic.send(wave)
        await asyncio.sleep(len(wave) / self._traffic.per_second / 3)
        await action
        for message in wave:
            await message.tried.wait()

    async def _strike(self, step, broken):
        verb, name = step.split()
        if name in _SERVERS:
            await asyncio.to_thread(getattr(getattr(self._cluster, name), verb))
        elif step == "wipe spool":
            for path in (self._cluster.folder / "spool").rglob("*.*"):
                path.unlink()
            return
        elif verb == "start":
            await self._cluster[name][0].start()
        else:
            getattr(self._cluster[name][0], verb)()
        broken.setdefault(name, time.time())

    async def _mend(self, broken):
        await asyncio.gather(
            *(
                asyncio.to_thread(getattr(self._cluster, name).start)
                if name in _SERVERS
                else self._cluster[name][0].start()
                for name in broken
            )
        )

    async def _settle(self, check):
        """What is still wrong once patience runs out."""
        deadline = time.monotonic() + self._patience
        while True:
            try:
                wrong = await check()
            except (grpc.aio.AioRpcError, DatabaseUnavailable):
                wrong = Counter(["unreachable"])
            if not wrong or time.monotonic() > deadline:
                return wrong
            await asyncio.sleep(1)

    async def _unpaged(self, messages):
        flagged = [message for message in messages if message.flagged]
        patients = {message.patient.id for message in flagged}
        receiver, alerts = self._cluster.receiver, self._cluster.alerts
        waiting = (
            patients - {it["patient_id"] for it in receiver.pages(to="urgent")} - {*self._merged}
        )
        # A page for several unscreened messages covers those that the queue says it does.
        if waiting and receiver.pages(to="urgent", merged=1):
            with suppress(grpc.aio.AioRpcError):
                for alert in (
                    await alerts.ListAlerts(patient_ids=waiting, limit=500, timeout=5)
                ).alerts:
                    timeline = (await alerts.GetAlert(id=alert.id, timeout=5)).record.timeline
                    if any(entry.action == "merged" for entry in timeline):
                        self._merged[alert.patient_id] = time.time()
        return +Counter({"not paged": len(patients) - len(self.seconds_to_page(flagged))})

    async def _through_kafka(self):
        """The direct path would hide a producer or a consumer that never came back."""
        gateways = [replica for replica in self._cluster["gateway"] if replica.alive]

        async def sent_by(path):
            return sum(
                [await g.metric("bedside_events_delivered_total", path=path) for g in gateways]
            )

        by_kafka, directly = await sent_by("kafka"), await sent_by("direct")
        await self.measure(8)
        recovered = await sent_by("kafka") >= by_kafka + 8 and await sent_by("direct") == directly
        return Counter([] if recovered else ["Kafka path did not recover"])

    async def _acknowledge(self):
        """A nurse at work, so that later events race with acknowledgements and page again."""
        while True:
            await asyncio.sleep(0.5)
            paged = [page for page in self._cluster.receiver.attempts[-9:] if "alert_id" in page]
            with suppress(grpc.aio.AioRpcError):
                if paged:
                    await self._cluster.alerts.Acknowledge(
                        id=paged[-1]["alert_id"], actor="nurse", timeout=2
                    )
