"""The overview and the gaps after a large hospital's year: python -m bench.figures [TURNS]

One process on SQLite. The rows are invented, and written straight to the tables.
"""

import asyncio
import random
import sqlite3
import statistics
import sys
import time
from collections import Counter
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import httpx

from bedside_builder.starting import built
from bedside_cli.trial import trial
from bedside_commands.loop import run_loop
from bedside_database import now
from bedside_gateway.app import create_app
from bedside_gateway.conversations.gaps import wording_of
from bedside_gateway.conversations.tallies import quarter
from bedside_gateway.identifiers import new_id
from bedside_gateway.identity.callers import Role
from bedside_gateway.local import staff_token
from bedside_gateway.patients.register import Patient
from bedside_serving.logs import configure_logs
from bench.check_ins import crisis, summary

TURNS_A_PATIENT = 100
TURNS_A_VISIT = 5
ALERTS_A_VISIT = 0.1
MOST_SECONDS = 1
MOST_ADDED_MS = 100
REPLIES = 200
PATHS = [f"/v1/{name}?days={days}" for days in (30, 90) for name in ("overview", "gaps")]
LONGER = ["/v1/report", "/v1/overview?days=366", "/v1/gaps?days=366"]
WORDS = [chr(0x4E00 + number) for number in range(1500)]


def stamp(at):
    return at.strftime("%Y-%m-%d %H:%M:%S.%f")


def insert(database, table, rows):
    """Columns that are not given get the emptiest value that they allow."""
    if rows:
        columns = database.execute(f"PRAGMA table_info({table})").fetchall()
        empty = {
            c[1]: "" if "CHAR" in c[2] or "TEXT" in c[2] else 0
            for c in columns
            if c[3] and c[4] is None
        }
        rest = {name: value for name, value in empty.items() if name not in rows[0]}
        names, values = [*rows[0], *rest], [*rest.values()]
        places = ", ".join("?" * len(names))
        statement = f"INSERT OR IGNORE INTO {table} ({', '.join(names)}) VALUES ({places})"
        database.executemany(statement, ([*row.values(), *values] for row in rows))


def year(patients, release):
    """The rows of each table, a day at a time. Each patient writes for about two months."""
    chance, visits = random.Random(1), len(patients) * TURNS_A_PATIENT // TURNS_A_VISIT
    began, chats, number = now() - timedelta(days=366), [new_id() for _ in patients], 0
    asked = ["".join(chance.choices(WORDS, k=8)) + "？" for _ in range(visits // 2)]
    times = {"created_at": stamp(began), "updated_at": stamp(now())}
    yield {
        "conversations": [
            {"id": c, "patient_id": p, "writer_id": p, **times}
            for c, p in zip(chats, patients, strict=True)
        ]
    }
    for day in range(366):
        rows = {name: [] for name in ("turns", "tallies", "gaps", "alerts", "alert_timeline")}
        for _ in range(-(-visits // 366)):
            who = int((day + chance.uniform(-30, 30)) / 366 * len(patients)) % len(patients)
            at = began + timedelta(days=day + chance.random())
            own, when = {"conversation_id": chats[who]}, stamp(at)
            results = chance.choices(
                ["answered", "declined", "passed_on", None], [45, 10, 3, 42], k=TURNS_A_VISIT
            )
            counts = Counter(results)
            rows["tallies"].append(
                own
                | {"quarter": quarter(at), "messages": TURNS_A_VISIT}
                | {it: counts[it] for it in ("answered", "declined", "passed_on")}
            )
            for result in results:
                key = f"{(number := number + 1):032x}"
                rows["turns"].append(
                    own | {"id": key, "status": "done", "choices": "[]", "received_at": when}
                )
                if result in ("declined", "passed_on"):
                    question = asked[int(len(asked) * chance.random() ** 3)]
                    gap = {
                        "id": key,
                        "turn_id": key,
                        "at": when,
                        "question": question,
                        "wording": wording_of(question),
                    }
                    rows["gaps"].append(own | gap | {"checked_on": release})
            if chance.random() < ALERTS_A_VISIT:
                seen, kind = (
                    stamp(at + timedelta(seconds=chance.uniform(10, 3000))),
                    chance.randint(1, 3),
                )
                alert = {
                    "id": key,
                    "patient_id": patients[who],
                    "kind": kind,
                    "state": 3,
                    "urgency": 3,
                    "reason": 1,
                }
                times = {"opened_at": when, "updated_at": seen, "first_acknowledged_at": seen}
                rows["alerts"].append(alert | times | {"categories": '["contact_today"]'})
                rows["alert_timeline"].append(
                    {
                        "id": number,
                        "alert_id": key,
                        "at": when,
                        "action": "opened",
                        "detail": "today",
                    }
                )
        yield rows


def fill(folder, patients, release):
    with (
        closing(sqlite3.connect(folder / "gateway.db", timeout=60)) as gateway,
        closing(sqlite3.connect(folder / "alerts.db", timeout=60)) as alerts,
    ):
        for database in (gateway, alerts):
            database.executescript("PRAGMA synchronous=OFF; PRAGMA cache_size=-500000")
        for rows in year(patients, release):
            for table, some in rows.items():
                insert(alerts if table.startswith("alert") else gateway, table, some)
        for database in (gateway, alerts):
            database.commit()
        for table in ("turns", "tallies", "gaps", "alerts"):
            count = (alerts if table == "alerts" else gateway).execute(
                f"SELECT count(*) FROM {table}"
            )
            print(f"{count.fetchone()[0]:,} {table}")


async def timed(client, path, headers):
    began = time.perf_counter()
    (await client.get(path, headers=headers)).raise_for_status()
    return time.perf_counter() - began


async def measure(pack, turns):
    async with trial(pack) as gateway:
        patients = [
            Patient(reference=f"B{it}", ward=f"W{it % 4}") for it in range(turns // TURNS_A_PATIENT)
        ]
        for start in range(0, len(patients), 200):
            await gateway.patients.enrol_all(patients[start : start + 200])
        file = await gateway.database.read(
            lambda c: c.exec_driver_sql("PRAGMA database_list").one().file
        )
        fill(Path(file).parent, [it.id for it in patients], gateway.releases.current.id)
        # Filling has locked the gateway out, and it takes a moment to find its database back.
        await asyncio.sleep(5)
        transport, slowest = httpx.ASGITransport(create_app(gateway)), 0
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            for wards in (("W1",), ()):
                token = await staff_token(gateway.access, Role.NURSE, wards=wards)
                headers = {"Authorization": f"Bearer {token}"}
                print("One ward of four" if wards else "All wards")
                for path in (*PATHS, *LONGER):
                    took = [await timed(client, path, headers) for _ in range(3)]
                    slowest = max(slowest, *took) if path in PATHS else slowest
                    print(
                        f"  {path}: median {statistics.median(took):.2f} s, most {max(took):.2f} s"
                    )

            async def keep_asking(path):
                while True:
                    await timed(client, path, headers)

            rest = [await crisis(gateway, client, number) for number in range(REPLIES)]
            readers = [asyncio.create_task(keep_asking(path)) for path in PATHS]
            during = [await crisis(gateway, client, REPLIES + number) for number in range(REPLIES)]
            for reader in readers:
                reader.cancel()
            await asyncio.gather(*readers, return_exceptions=True)
    added = summary("Beside four readers", during) - summary("At rest", rest)
    if slowest >= MOST_SECONDS or added > MOST_ADDED_MS:
        sys.exit(f"Missed: under {MOST_SECONDS} s, and at most {MOST_ADDED_MS} ms added at p99")


if __name__ == "__main__":
    pack = built(None)
    configure_logs("ERROR")
    run_loop(measure(pack, int(sys.argv[1]) if sys.argv[1:] else 2_000_000))
