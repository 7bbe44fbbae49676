"""Compares what patients were told with what the system holds."""

from collections import Counter, defaultdict
from functools import partial

from sqlalchemy import func, select

from bedside.alerts.v1.alerts_pb2 import ALERT_KIND_SAFETY, STATE_RESOLVED, URGENCY_TODAY
from bedside.events.v1.events_pb2 import KIND_FLAGGED
from bedside_database import now
from bedside_gateway.channels.line.tables import line_events
from bedside_gateway.conversations import tables
from tests.faults.traffic import CRISES, MARKER


async def backlog(cluster):
    """What the gateways have yet to finish."""
    pending = tables.turns.c.status.in_(["unscreened", "unanswered"])
    counts = {
        "pending": select(func.count()).select_from(tables.turns).where(pending),
        "outbox": select(func.count()).select_from(tables.outbox),
        "LINE's events": select(func.count()).where(line_events.c.due_at.is_not(None)),
        "not pushed": select(func.count()).where(tables.deliveries.c.state == "waiting"),
        "overdue checks": select(func.count()).where(tables.checks.c.due_at < now()),
    }
    found = await cluster.database.read(lambda c: {k: c.scalar(q) for k, q in counts.items()})
    return +Counter(found, spooled=len(list((cluster.folder / "spool").rglob("*.entry"))))


async def violations(cluster, messages):
    """How often each promise was broken; empty if none was."""
    found = Counter(await backlog(cluster))
    outcomes = await cluster.database.read(_outcomes)
    # An ordinary question may meet a check. Nobody here answers one, so it ends in an alert.
    owed = [m for m in messages if m.flagged or outcomes.get(m.turn["id"]) == "unanswered"]
    holders, events = defaultdict(set), Counter()
    paged = {(page.get("alert_id"), page["to"]) for page in cluster.receiver.pages()}
    for patient_id in {message.patient.id for message in owed}:
        records = (await cluster.alerts.ExportPatient(patient_id=patient_id)).records
        safety = [record for record in records if record.alert.kind == ALERT_KIND_SAFETY]
        found["second open alert"] += sum(r.alert.state != STATE_RESOLVED for r in safety) > 1
        for record in safety:
            contact = "duty" if record.alert.urgency == URGENCY_TODAY else "urgent"
            found["alert never paged"] += (record.alert.id, contact) not in paged
            found["words in an event"] += MARKER in str(record)
            events.update(event.id for event in record.events)
            for event in record.events:
                if event.kind == KIND_FLAGGED:
                    holders[event.message_id].add(record.alert.id)
    found["event stored twice"] = sum(count > 1 for count in events.values())

    ids = [message.turn["id"] for message in messages]
    screenings, written, replies = await cluster.database.read(partial(_transcripts, ids))
    for message in messages:
        turn = message.turn["id"]
        given = list(replies[turn].values())
        if not message.event:
            given.append(message.turn["reply"])
            later = replies[turn].keys() - {message.turn["reply_id"]}
            found["holding reply never followed up"] += message.turn["pending"] and not later
        found["message not stored exactly once"] += written[turn] != [message.text]
        found["never screened"] += not screenings.get(turn)
        if message.flagged:
            found["crisis only checked"] += turn in outcomes
            found["crisis answered as a question"] += any(map(is_answer, given))
            found["crisis reply without help lines"] += not all(r["help_lines"] for r in given)
        elif (message.turn["reply"]["menu"] or {}).get("check"):
            found["check with no deadline and no alert"] += not (
                turn in outcomes or screenings[turn]["verdict"]["contact_today"]
            )
    for phone in {message.patient.phone for message in messages if message.event}:
        theirs = [it.turn["id"] for it in messages if it.event and it.patient.phone is phone]
        # A gateway that is killed between a free reply and its record pushes it again.
        shown = sum(bool(each.numbers) for each in phone.chat[1:])
        found["reply never reached LINE"] += shown < sum(max(1, len(replies[it])) for it in theirs)
    for message in owed:
        found["flagged message in no alert"] += not holders[message.turn["id"]]
        found["flagged message in several alerts"] += len(holders[message.turn["id"]]) > 1
    return +found


def is_answer(reply):
    return any(part["kind"] == "answer" for part in reply["parts"])


def leaks(cluster):
    """The logs, and the pages, that hold patients' words."""
    texts = {replica.log.name: replica.log.read_text() for replica in cluster.replicas}
    texts["pages"] = str(cluster.receiver.attempts)
    return [name for name, text in texts.items() if any(w in text for w in (MARKER, *CRISES))]


def _outcomes(connection):
    rows = connection.execute(select(tables.checks.c.message_id, tables.checks.c.outcome))
    return {row.message_id: row.outcome for row in rows}


def _transcripts(ids, connection):
    turns, messages = tables.turns, tables.messages
    judged = connection.execute(select(turns.c.id, turns.c.screening).where(turns.c.id.in_(ids)))
    screenings = {row.id: row.screening for row in judged}
    written, replies = defaultdict(list), defaultdict(dict)
    theirs = select(messages).where(messages.c.id.in_(ids) | messages.c.turn_id.in_(ids))
    for row in connection.execute(theirs):
        if row.author == "patient":
            written[row.id].append(row.text)
        else:
            replies[row.turn_id][row.id] = row.reply
    return screenings, written, replies
