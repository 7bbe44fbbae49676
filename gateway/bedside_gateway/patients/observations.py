"""What patients and caregivers have answered and volunteered, measure by measure."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, Select, bindparam, exists, select, update

from bedside_database import insert_new, now
from bedside_gateway.dialogue.facts import EarlierReading, Reading
from bedside_gateway.patients.tables import observations
from bedside_packs.measures import MOST_DAYS

_MOST_READ = 500
_WORSE = ("severe", "trend", "watch")
_SINCE = (
    select(observations)
    .where(observations.c.patient_id == bindparam("key"), observations.c.at >= bindparam("since"))
    .order_by(observations.c.at.desc())
)
_RECENT = _SINCE.limit(_MOST_READ)


@dataclass(frozen=True, kw_only=True)
class Observation(Reading):
    message_id: str
    patient_id: str
    writer_id: str
    relation: str
    at: datetime
    seen_at: datetime | None = None
    """When a nurse acknowledged it."""
    cleared_at: datetime | None = None


def add(connection: Connection, observation: Observation) -> bool:
    """Whether it is new. One kept in an outage is weighed again beside the earlier ones."""
    new = insert_new(connection, observations, vars(observation))
    if not new and observation.finding in _WORSE:
        same = update(observations).filter_by(
            message_id=observation.message_id, measure=observation.measure
        )
        connection.execute(same.values(level=observation.level, finding=observation.finding))
    return new


def recent(connection: Connection, patient_id: str) -> tuple[EarlierReading, ...]:
    """The latest first."""
    bounds = {"key": patient_id, "since": now() - timedelta(days=MOST_DAYS)}
    return tuple(
        EarlierReading(
            measure=row.measure,
            value=row.value,
            level=row.level,
            finding=row.finding,
            check_in=row.check_in,
            message=row.message_id,
            at=row.at.timestamp(),
            acknowledged=row.seen_at is not None,
        )
        for row in connection.execute(_RECENT, bounds)
    )


def of(
    connection: Connection, patient_id: str, *, since: datetime | None = None
) -> list[Observation]:
    """The oldest first."""
    bounds = {"key": patient_id, "since": since or datetime.fromtimestamp(0, UTC)}
    return [Observation(**row._mapping) for row in connection.execute(_SINCE, bounds)][::-1]


def mark_seen(
    connection: Connection,
    patient_id: str,
    message_ids: Collection[str] | None,
    *,
    at: datetime,
    clear: bool,
) -> None:
    """None means all so far. `clear` also takes them off the worklist."""
    theirs = update(observations).filter_by(patient_id=patient_id)
    theirs = theirs.where(observations.c.finding.in_(_WORSE), observations.c.at <= at)
    if message_ids is not None:
        theirs = theirs.where(observations.c.message_id.in_(message_ids))
    connection.execute(theirs.filter_by(seen_at=None).values(seen_at=at))
    if clear:
        connection.execute(theirs.filter_by(cleared_at=None).values(cleared_at=at))


def worsening(connection: Connection, among: Select[str]) -> list[Observation]:
    """Each measure's latest, where that is bad or worse and no nurse has dealt with it."""
    later = observations.alias("later")
    overtaken = exists().where(
        later.c.patient_id == observations.c.patient_id,
        later.c.at > observations.c.at,
        later.c.measure == observations.c.measure,
        later.c.value.is_not(None),
        # An acknowledged alert is still to be dealt with.
        later.c.finding != "steady",
    )
    query = select(observations).where(
        observations.c.finding.in_(_WORSE), observations.c.cleared_at.is_(None)
    )
    rows = connection.execute(query.where(observations.c.patient_id.in_(among), ~overtaken))
    return [Observation(**row._mapping) for row in rows]
