"""Put a release into service, and take it back."""

import tempfile
import threading
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bedside_builder.difference import Difference, differences
from bedside_builder.gate import Findings, run_checks
from bedside_builder.metrics import ACTIVATIONS
from bedside_builder.rehearsal import Rehearsal
from bedside_builder.summary import Summary, summarise
from bedside_encoder import Encoder
from bedside_packs.problems import PackError, Problem
from bedside_releases.activation import Action, Activation, Note
from bedside_releases.objects import StoreUnreachable
from bedside_releases.release import Release, ReleaseError
from bedside_releases.store import ReleaseStore
from bedside_serving.errors import BedsideError


@dataclass(frozen=True)
class Inspection:
    against: str
    differences: list[Difference]
    findings: Findings
    approved_by: str
    summary: Summary


class Activator:
    """Every method blocks, and raises `BedsideError` with the reason for a refusal."""

    def __init__(self, store: ReleaseStore, encoder: Encoder, *, require_approval: bool) -> None:
        self._store = store
        self._encoder = encoder
        self._require_approval = require_approval
        self._switching = threading.Lock()
        self._rehearsed: Rehearsal | None = None

    def rehearsal(self, release_id: str) -> Rehearsal:
        """The last one is kept: an editor inspects, tries and activates the same release."""
        rehearsal = self._rehearsed
        if rehearsal is None or rehearsal.release.id != release_id:
            rehearsal = self._rehearsed = Rehearsal(self._store.fetch(release_id), self._encoder)
        return rehearsal

    def inspect(self, release_id: str) -> Inspection:
        candidate = self.rehearsal(release_id)
        against = self._store.active() or ""
        active = self._readable(against)
        return Inspection(
            against,
            differences(active, candidate.release),
            self._findings(candidate, active),
            self._store.approver(candidate.release.content),
            self._summary(candidate.release, active),
        )

    def activate(
        self,
        release_id: str,
        *,
        by: str,
        approved_by: str = "",
        replacing: str = "",
        action: Action = "activate",
        confirmed: Collection[str] | None = None,
    ) -> Activation:
        """`replacing` is the release that the person believes to be active.

        If `confirmed` is given, it must hold each of the release's hazards.
        """
        with self._switching, ACTIVATIONS.labels("refused").count_exceptions(BedsideError):
            current = self._store.activation()
            active = current.release if current else ""
            if active != release_id:
                _require_unchanged(active, replacing)
            release = self._verified(release_id)
            findings = self._findings(self.rehearsal(release_id), self._readable(active))
            if findings.errors:
                verdict = Problem(f"release {release_id}", "is refused: it fails on screening")
                raise PackError([verdict, *findings.errors])
            if confirmed is not None:
                hazards = self._summary(release, self._readable(active)).hazards
                if left := [name for name in hazards if name not in confirmed]:
                    raise ReleaseError(f"this release needs a second step for: {', '.join(left)}")
            approver = approved_by or self._store.approver(release.content)
            if self._require_approval and not approver:
                raise ReleaseError(f"nobody has approved the content of release {release_id}")
            if current and (active, current.approved_by) == (release_id, approver):
                return current
            # The checks take seconds, in which another process may have switched.
            _require_unchanged(self._store.active() or "", active)
            if approved_by:
                self._store.approve(release.content, by=approved_by)
            ACTIVATIONS.labels("activated").inc()
            return self._store.activate(release_id, by=by, approved_by=approver, action=action)

    def rollback(self, *, by: str, replacing: str = "") -> Activation:
        """Runs no check cases: the release has served before, and the need may be urgent."""
        with self._switching, ACTIVATIONS.labels("refused").count_exceptions(BedsideError):
            current = self._store.activation()
            _require_unchanged(current.release if current else "", replacing)
            if not current or not current.earlier:
                raise ReleaseError("there is no earlier release to roll back to")
            release = self._verified(current.earlier[-1])
            approver = self._store.approver(release.content)
            ACTIVATIONS.labels("rolled_back").inc()
            return self._store.activate(release.id, by=by, approved_by=approver, action="rollback")

    def _summary(self, release: Release, active: Release | None) -> Summary:
        note = self._store.note(release.id) or Note(by="")
        stale = bool(active and note.over and active.id not in (note.over, release.id))
        return summarise(active.pack if active else None, release.pack, note, stale=stale)

    def _verified(self, release_id: str) -> Release:
        """The store's own copy is what services will read, so a good local one proves nothing."""
        with tempfile.TemporaryDirectory() as scratch:
            self._store.download(release_id, Path(scratch))
        release = self._store.fetch(release_id)
        release.require_encoder(self._encoder.identity)
        return release

    def _readable(self, release_id: str) -> Release | None:
        """A corrupt active release must not block the one that replaces it."""
        try:
            return self._store.fetch(release_id) if release_id else None
        except StoreUnreachable:
            raise
        except ReleaseError:
            return None

    def _findings(self, candidate: Rehearsal, active: Release | None) -> Findings:
        rival = None
        with suppress(ReleaseError):  # It was built for the encoder that is being replaced.
            rival = Rehearsal(active, self._encoder) if active else None
        return run_checks(candidate, active, rival)


def _require_unchanged(active: str, expected: str) -> None:
    if expected and active != expected:
        raise ReleaseError(f"the active release is now {active or 'none'}; look at it again")
