"""Enrolments, check-ins and follow-up contacts in a period."""

from datetime import datetime

from sqlalchemy import Column, ColumnElement, Connection, Select, func, select

from bedside_database import now
from bedside_gateway.patients.tables import check_ins, follow_up_dues, follow_ups, patients


def count(
    connection: Connection, since: datetime, until: datetime, among: Select[str]
) -> dict[str, int]:
    def rows(at: Column[datetime], *more: ColumnElement[bool]) -> int:
        whose = at.table.c.get("patient_id", patients.c.id)
        query = select(func.count()).select_from(at.table)
        return connection.scalar(query.where(at >= since, at < until, whose.in_(among), *more)) or 0

    outcome, due = check_ins.c.outcome, follow_ups.c.next_contact_at
    return {
        "patients_enrolled": rows(patients.c.created_at),
        "check_ins_ended": rows(check_ins.c.sent_at, outcome != "withdrawn"),
        "check_ins_completed": rows(check_ins.c.sent_at, outcome == "completed"),
        "check_ins_by_caregiver": rows(check_ins.c.sent_at, outcome == "by_caregiver"),
        "follow_ups_due": rows(follow_up_dues.c.at) + rows(due, due < now()),
        "follow_ups_kept": rows(follow_up_dues.c.at, follow_up_dues.c.kept),
    }
