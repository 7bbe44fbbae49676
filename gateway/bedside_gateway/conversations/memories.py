"""What this gateway lately saw of each conversation, for screening with the database down."""

import logging
import time
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Annotated
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from bedside_database import Database, DatabaseUnavailable, now
from bedside_gateway.api.parts import provided
from bedside_gateway.conversations import care_record, checks
from bedside_gateway.conversations.checks import CheckRecord
from bedside_gateway.conversations.decision import decide
from bedside_gateway.conversations.records import Conversation, Incoming, Progress
from bedside_gateway.conversations.spool import Spool
from bedside_gateway.conversations.transcripts import Presence
from bedside_gateway.conversations.turn_store import CONTEXT_MESSAGES, EarlierMessage, StoredTurn
from bedside_gateway.dialogue import Concern, Profile, State, protected_as, with_nurse
from bedside_gateway.dialogue.facts import PSYCHOLOGICAL
from bedside_gateway.patients import concern_store
from bedside_gateway.patients.concerns import ConcernRecord
from bedside_gateway.patients.register import patient_of
from bedside_gateway.releases import Releases

_log = logging.getLogger(__name__)
_MOST_CONVERSATIONS = 5000
_KEEP_SECONDS = 1800
_ENDING_CHARACTERS = 1000
_CHECKS_REMEMBERED = timedelta(days=7)
_CONTEXT_AGE = timedelta(days=1)


@dataclass
class ConversationMemory:
    patient_id: str
    writer_id: str
    patient: Profile
    state: State | None = None
    version: int = 0
    ward: str | None = None
    """As the record last had it, which may be newer than the session."""
    said: list[EarlierMessage] = field(default_factory=list)
    used: float = 0

    def see(self, stored: StoredTurn | Presence) -> None:
        if stored.version >= self.version:
            self.state, self.version = stored.state, stored.version

    def follow(self, progress: Progress) -> None:
        """Take the step here too, since the store may not be there to."""
        self.state = decide(progress, self.state or State()).state
        self.version = (progress.answered.version if progress.answered else self.version) + 1
        self.worry(progress.concerns)

    def worry(self, opened: Sequence[ConcernRecord]) -> None:
        """These are later than any known so far."""

        def joined(known: tuple[Concern, ...], *, own: bool) -> tuple[Concern, ...]:
            new = (
                Concern(c.category, c.kind)
                for c in opened
                if (c.writer_id == self.writer_id) == own
            )
            return tuple(dict.fromkeys((*new, *known)))

        self.patient = replace(
            self.patient,
            concerns=joined(self.patient.concerns, own=True),
            others_concerns=joined(self.patient.others_concerns, own=False),
        )

    def hear(self, incoming: Incoming) -> None:
        if incoming.text and all(said.id != incoming.id for said in self.said):
            heard = EarlierMessage(
                incoming.received_at, incoming.id, incoming.text[-_ENDING_CHARACTERS:]
            )
            self.said = sorted([*self.said, heard])[-CONTEXT_MESSAGES - 1 :]

    def context(self, incoming: Incoming, stored: Iterable[EarlierMessage] = ()) -> tuple[str, ...]:
        """The ends of the writer's last few messages before this one, and a nurse's question."""
        known = {said.id: said for said in (*stored, *self.said) if said.id != incoming.id}
        since = incoming.received_at - _CONTEXT_AGE
        before = sorted(said for said in known.values() if since <= said.at <= incoming.received_at)
        asked = with_nurse.context_from(self.state, incoming.received_at.timestamp())
        return (*(said.text[-_ENDING_CHARACTERS:] for said in before), *asked)[-CONTEXT_MESSAGES:]


class Memories:
    def __init__(self, database: Database, spool: Spool, releases: Releases) -> None:
        self._releases = releases
        self._database = database
        self._spool = spool
        self._memories: OrderedDict[str, ConversationMemory] = OrderedDict()
        self._last_used: WeakValueDictionary[str, ConversationMemory] = WeakValueDictionary()

    def of(
        self, conversation: Conversation, *, can_speak: bool | None = None
    ) -> ConversationMemory:
        memory = self._memories.pop(conversation.id, None) or ConversationMemory(
            conversation.patient_id,
            conversation.writer_id,
            Profile(
                language=conversation.language,
                caregiver=conversation.relation == "caregiver",
                can_speak=can_speak,
            ),
        )
        if not conversation.synthetic:
            last = self._last_used.get(conversation.writer_id, memory)
            if last is not memory and last.state:
                memory.state = protected_as(memory.state or State(), last.state)
                memory.patient = replace(memory.patient, concerns=last.patient.concerns)
            self._last_used[conversation.writer_id] = memory
        memory.used = time.monotonic()
        self._memories[conversation.id] = memory
        if len(self._memories) > _MOST_CONVERSATIONS:
            self._memories.popitem(last=False)
        return memory

    async def enrolment(self, memory: ConversationMemory) -> bool:
        """Read the patient's record afresh. If that fails, no answer can respect restrictions."""
        if not self._database.up:
            return False
        # Before the database, so that a concern on its way from the one to the other is not missed.
        spooled = [each for _, step in self._spool.of(memory.writer_id) for each in step.concerns]
        patient_id, known, plan = (
            memory.patient_id,
            memory.patient,
            self._releases.current.book.plan,
        )

        def read(
            c: Connection,
        ) -> tuple[Profile, str | None, list[ConcernRecord], list[CheckRecord]]:
            asked = checks.of(c, patient_id, since=now() - _CHECKS_REMEMBERED)
            record = patient_of(c, patient_id)
            profile = (
                care_record.read(c, record, plan, caregiver=known.caregiver) if record else known
            )
            return profile, record.ward if record else None, concern_store.of(c, patient_id), asked

        try:
            profile, memory.ward, stored, asked = await self._database.read(read)
        except DatabaseUnavailable:
            return False
        except Exception:
            _log.exception("enrolment not read")
            return False
        resolved = (it for it in stored if it.resolved_at and it.writer_id == memory.writer_id)
        memory.patient = replace(
            profile,
            language=known.language,
            concerns=(),
            others_concerns=(),
            resolved=tuple(Concern(each.category, each.kind) for each in resolved),
            being_checked=any(each.due_at for each in asked),
            feelings_checked=any(each.category in PSYCHOLOGICAL for each in asked),
        )
        memory.worry([*reversed(spooled), *(each for each in stored if not each.resolved_at)])
        return True

    def expire(self) -> None:
        limit = time.monotonic() - _KEEP_SECONDS
        while self._memories and next(iter(self._memories.values())).used < limit:
            self._memories.popitem(last=False)

    def forget(self, patient_id: str) -> None:
        for key in [key for key, held in self._memories.items() if held.patient_id == patient_id]:
            del self._memories[key]


CurrentMemories = Annotated[Memories, provided(Memories)]
