"""The one way out. Whoever starts a message, it is first made durable, and then delivered.

A channel is only told that a conversation has grown. It reads on from where it had got to, so a
delivery that it misses, or that another gateway wrote, is late and never lost.
"""

from collections.abc import Callable, Iterable, Sequence

from sqlalchemy import Connection

from bedside_database import Database
from bedside_gateway.conversations.records import Event
from bedside_gateway.conversations.relay import Relay
from bedside_gateway.conversations.transcripts import Transcript

Channel = Callable[[str], None]
"""Given a conversation's id. It must not wait."""
Work = Callable[[Connection], Transcript | None]


class Courier:
    def __init__(self, database: Database, relay: Relay, channels: Sequence[Channel]) -> None:
        self._database = database
        self._relay = relay
        self.channels = list(channels)

    async def write(self, *works: Work) -> bool:
        """In one transaction. False if one gave no transcript. Raises `DatabaseUnavailable`."""
        written = await self.write_all(lambda c: filter(None, (work(c) for work in works)))
        return len(written) == len(works)

    async def write_all(
        self, work: Callable[[Connection], Iterable[Transcript]]
    ) -> list[Transcript]:
        """Each is saved as it is given, so a later one may be of the same conversation."""
        written = await self._database.write(lambda c: [each.save() for each in work(c)])
        for transcript in written:
            self.announce(transcript.conversation.id, transcript.raised, grown=transcript.grown)
        return written

    def announce(self, conversation_id: str, events: Iterable[Event], *, grown: bool) -> None:
        """Called directly only for what the spool holds in the database's stead."""
        self._relay.send(events)
        for deliver in self.channels if grown else ():
            deliver(conversation_id)
