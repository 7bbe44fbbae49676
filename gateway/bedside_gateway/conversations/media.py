"""Photos and recordings in the database, and taking back a message that its writer has unsent."""

import base64
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, func, select, update

from bedside_database import insert_new, now
from bedside_gateway import metrics
from bedside_gateway.conversations.records import Status
from bedside_gateway.conversations.tables import gaps, media, messages, turns
from bedside_gateway.media import Cleaned

MOST_A_DAY = 50


@dataclass(frozen=True)
class ExportedMedia:
    message_id: str
    content_type: str
    created_at: datetime
    base64: str


def keep(connection: Connection, message_id: str, patient_id: str, content: Cleaned | str) -> bool:
    """`content` may be why there is none. False while the message itself is not stored."""
    unsent = connection.scalar(select(messages.c.unsent).filter_by(id=message_id).with_for_update())
    if unsent is None or unsent:
        return bool(unsent)
    today = select(func.count()).select_from(media).filter_by(patient_id=patient_id, state="kept")
    if (
        connection.scalar(today.where(media.c.created_at > now() - timedelta(days=1))) or 0
    ) >= MOST_A_DAY:
        content = "too_many"
    row: dict[str, object] = {
        "message_id": message_id,
        "patient_id": patient_id,
        "created_at": now(),
    }
    if isinstance(content, str):
        row |= {"state": content}
    else:
        row |= {"state": "kept", "content_type": content.content_type, "content": content.content}
    if insert_new(connection, media, row):
        metrics.MEDIA.labels(row["state"]).inc()
    return True


def has(connection: Connection, message_id: str) -> bool:
    return connection.scalar(select(media.c.state).filter_by(message_id=message_id)) is not None


def read(connection: Connection, conversation_id: str, message_id: str) -> tuple[str, bytes] | None:
    """Its content type and content."""
    query = select(media.c.content_type, media.c.content).filter_by(
        message_id=message_id, state="kept"
    )
    row = connection.execute(
        query.join(messages).where(messages.c.conversation_id == conversation_id)
    ).first()
    return (row.content_type, row.content) if row else None


def export(connection: Connection, patient_id: str) -> list[ExportedMedia]:
    query = (
        select(media).filter_by(patient_id=patient_id, state="kept").order_by(media.c.created_at)
    )
    return [
        ExportedMedia(
            row.message_id, row.content_type, row.created_at, base64.b64encode(row.content).decode()
        )
        for row in connection.execute(query)
    ]


def unsend(connection: Connection, message_id: str) -> bool:
    """Hides it now. False until its words are gone too, which waits for its screening to end."""
    if not connection.execute(
        update(messages).filter_by(id=message_id).values(unsent=True)
    ).rowcount:
        return False
    connection.execute(delete(media).filter_by(message_id=message_id))
    connection.execute(delete(gaps).filter_by(turn_id=message_id))
    turn = connection.execute(select(turns).filter_by(id=message_id)).first()
    if turn and turn.status != Status.DONE:
        return False
    connection.execute(update(messages).filter_by(id=message_id).values(text=""))
    if turn:
        screening = turn.screening and turn.screening | {
            "signals": [
                each | {"rationale": "", "start": 0, "end": 0} for each in turn.screening["signals"]
            ]
        }
        trace = turn.trace and turn.trace | {"referrals": [], "gaps": []}
        connection.execute(
            update(turns).filter_by(id=message_id).values(screening=screening, trace=trace)
        )
    return True
