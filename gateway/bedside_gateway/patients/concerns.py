"""What Bedside is worried about for a patient, until a nurse resolves it or its time is up."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, kw_only=True)
class ConcernRecord:
    message_id: str
    patient_id: str
    writer_id: str
    category: str
    kind: str
    opened_at: datetime
    until: datetime
    resolved_at: datetime | None = None
