"""Crisis replies while a whole ward's check-ins go out: python -m bench.check_ins [PATIENTS]

Everything runs in one process on SQLite, where the scheduler and a crisis share one writer and one
interpreter. Every patient's first check-in falls due in the same second.
"""

import asyncio
import statistics
import sys
import time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import httpx

from bedside_builder.starting import built
from bedside_cli.trial import trial
from bedside_commands.loop import run_loop
from bedside_database import clock, now
from bedside_gateway.app import create_app
from bedside_gateway.identity.callers import Role
from bedside_gateway.local import staff_token, writer_token
from bedside_gateway.patients import register
from bedside_gateway.patients.register import Patient
from bedside_serving.logs import configure_logs

AT_REST = 150
BETWEEN_SECONDS = 0.25
MOST_ADDED_MS = 100
LONGEST_SECONDS = 1800


async def crisis(gateway, client, number):
    """Milliseconds to a new patient's crisis reply, which must be recorded."""
    headers = {"Authorization": f"Bearer {await writer_token(gateway.access, language='en')}"}
    begun = (await client.post("/v1/conversations", headers=headers)).json()
    message = {"text": f"It is day {number} and I have decided to kill myself tonight"}
    began = time.perf_counter()
    sent = await client.post(
        f"/v1/conversations/{begun['id']}/messages", json=message, headers=headers
    )
    took = 1000 * (time.perf_counter() - began)
    assert sent.json()["recorded"] and sent.json()["reply"]["calm"], sent.text
    await asyncio.sleep(BETWEEN_SECONDS)
    return took


def summary(name, times):
    cuts = statistics.quantiles(times, n=100)
    print(
        f"{name}: {len(times)} replies, median {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms, "
        f"most {max(times):.0f} ms"
    )
    return cuts[98]


async def measure(pack, count):
    async with trial(pack) as gateway:
        zone, read = ZoneInfo(gateway.wards.duty().time_zone), gateway.database.read
        transport = httpx.ASGITransport(create_app(gateway))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            with clock.movable() as move_to:
                # Ahead, since tokens expire by the real clock.
                due = datetime.now(zone).replace(hour=10, minute=0, second=0) + timedelta(days=2)
                move_to(due - timedelta(days=1))
                day = now().astimezone(zone).date()
                for start in range(0, count, 200):
                    numbers = range(start, min(count, start + 200))
                    await gateway.patients.enrol_all(
                        [Patient(reference=f"B{it}", discharge_date=day) for it in numbers]
                    )
                await gateway.scheduler.round()
                rest = [await crisis(gateway, client, number) for number in range(AT_REST)]
                move_to(due)
                began, during = time.monotonic(), []
                while (await read(register.awaiting_review))[0]:
                    assert time.monotonic() - began < LONGEST_SECONDS
                    during.append(await crisis(gateway, client, AT_REST + len(during)))
                await gateway.scheduler.round()
                took = time.monotonic() - began
                query = "SELECT count(*), count(DISTINCT patient_id) FROM check_ins"
                sent = tuple(await read(lambda c: c.exec_driver_sql(query).one()))
                print(f"{sent[0]:,} check-ins went to {sent[1]:,} patients in {took:.0f} s")
                headers = {
                    "Authorization": f"Bearer {await staff_token(gateway.access, Role.NURSE)}"
                }
                began = time.monotonic()
                listed = (await client.get("/v1/worklist", headers=headers)).json()["total"]
                print(
                    f"The worklist ranked {listed:,} patients in {time.monotonic() - began:.2f} s"
                )
    added = summary("While sending", during) - summary("At rest", rest)
    if sent != (count, count) or added > MOST_ADDED_MS:
        sys.exit(f"Missed: one check-in each, and at most {MOST_ADDED_MS} ms added at p99")


if __name__ == "__main__":
    pack = built(None)
    configure_logs("ERROR")
    run_loop(measure(pack, int(sys.argv[1]) if sys.argv[1:] else 20_000))
