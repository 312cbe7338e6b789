"""A game with its past: each step can be undone and redone."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from random import SystemRandom
from typing import Any
from zlib import crc32

from calculators.base import codec, limits
from calculators.base.errors import RefusedError
from calculators.play import authors, engine
from calculators.play.commands import Command, Envelope
from calculators.play.events import Event
from calculators.play.fight import staging
from calculators.play.model import Game
from calculators.play.scene import new_id
from calculators.saves import fields, packing, trails
from calculators.saves.ledger import Ledger
from calculators.saves.patches import Patch
from calculators.saves.snapshot import Snapshot
from calculators.saves.versions import Version


def new_device() -> str:
    return f"{SystemRandom().getrandbits(28):x}"


@dataclass(frozen=True)
class Step:
    events: list[Event]
    patch: Patch
    """It reverses the step, in the records that changed."""
    ledger: str = field(default="", metadata=codec.OPTIONAL)
    """The same for the ledger, packed, if the step received something."""

    @cached_property
    def text(self) -> str:
        saved = {"events": self.events, "patch": self.patch}
        return packing.compact(saved | {"ledger": self.ledger} if self.ledger else saved)


@dataclass(frozen=True)
class History:
    snapshot: Snapshot = field(default_factory=lambda: Snapshot.of(Game()))
    ledger: str = ""
    """Packed, since only an exchange reads it."""
    undo: list[Step] = field(default_factory=list)
    redo: list[Step] = field(default_factory=list)
    revision: int = 0
    exported: int = 0
    """The revision that was last exported."""
    device: str = ""
    """This save's name in versions, from its first exchange on."""
    envelopes: list[str] = field(default_factory=list)
    """The ids of the last ones taken."""

    @property
    def game(self) -> Game:
        """For reading only."""
        return self.snapshot.game

    @property
    def is_exported(self) -> bool:
        return self.exported == self.revision

    def after(self, *commands: Command) -> "History":
        """One more step, which the host takes on the game as it is."""
        return self.taking(
            Envelope(new_id(SystemRandom()), authors.HOST, self.revision, [*commands])
        )

    def taking(self, envelope: Envelope) -> "History":
        """One more step. This history is never touched, so a refusal changes nothing."""
        if envelope.id in self.envelopes:
            return self
        lag = self.revision - envelope.revision
        # Further behind than the ids that are kept, it might be a repeat.
        may_lag = 0 < lag <= limits.ENVELOPES and all(e.is_timeless for e in envelope.commands)
        if lag and not may_lag:
            raise RefusedError("stale")
        draft = self.snapshot.draft()
        told = [e for each in envelope.commands for e in engine.run(draft, each, envelope.author)]
        reached = list(draft.trainers.originals)
        with codec.refusing("unsavable"):
            snapshot, patch = self.snapshot.sealed(draft)
        if snapshot.length > max(limits.GAME_LENGTH, self.snapshot.length):
            raise RefusedError("limit-game")
        # A trade to a trainer who is about to go would otherwise pass for a release.
        has_lost_trainer = any(id not in draft.trainers for id in reached)
        noted = self.stamped()[0] if self.ledger and has_lost_trainer else self
        envelopes = [*self.envelopes[1 - limits.ENVELOPES :], envelope.id]
        if all(each.is_of(staging.reveal) for each in envelope.commands):
            return noted.revised(snapshot=snapshot, envelopes=envelopes)
        undo = [*self.undo[1 - limits.UNDO_STEPS :], Step(told, patch)]
        return noted.revised(snapshot=snapshot, undo=undo, redo=[], envelopes=envelopes)

    def revised(self, **changes: Any) -> "History":  # noqa: ANN401
        """Whatever is stored again has a new revision, which is how two tabs tell it apart."""
        return replace(self, revision=self.revision + 1, **changes)

    @property
    def next_version(self) -> Version:
        """It never repeats, since an undo is a revision too."""
        return {self.device: self.revision + 1}

    def signed(self, ledger: Ledger) -> str:
        """The ledger packed, once changes have been noted in it as of `next_version`."""
        stamp = trails.stamp(self.revision + 1, crc32(repr(ledger.entries).encode()))
        ledger.trails[self.device] = [*ledger.trails.get(self.device, []), stamp][-trails.KEPT :]
        return packing.pack(ledger)

    def stamped(self) -> tuple["History", Ledger]:
        """With its ledger up to date, as it must be for any exchange. It is no undo step."""
        try:
            named, ledger = (
                replace(self, device=self.device or new_device()),
                packing.unpack(self.ledger),
            )
        except codec.DAMAGE:
            # As a device that nobody knows, which leads to questions and to no wrong answer.
            named, ledger = replace(self, device=new_device(), ledger=""), Ledger()
        if ledger.observe(fields.of_game(self.game), named.next_version):
            return named.revised(ledger=named.signed(ledger)), ledger
        return self, ledger

    def undone(self) -> "History":
        moved, step = self._travelled(self.undo)
        return replace(moved, undo=self.undo[:-1], redo=[*self.redo, step])

    def redone(self) -> "History":
        moved, step = self._travelled(self.redo)
        return replace(moved, undo=[*self.undo, step], redo=self.redo[:-1])

    def _travelled(self, steps: list[Step]) -> tuple["History", Step]:
        """Across the last of `steps`, with the step that leads back."""
        if not steps:
            raise RefusedError("end-of-history")
        step = steps[-1]
        try:
            snapshot, patch = self.snapshot.patched(step.patch)
            differences = packing.unpack_differences(step.ledger) if step.ledger else None
        except codec.DAMAGE:
            raise RefusedError("damaged-history") from None
        if differences is None:
            return self.revised(snapshot=snapshot), Step(step.events, patch)
        # What was received is forgotten. Taken for edits made here, it would travel as such.
        stamped, ledger = self.stamped()
        earlier = dict(ledger.entries)
        ledger.restore(differences)
        way_back = packing.pack_differences(ledger.way_back_to(earlier))
        moved = stamped.revised(snapshot=snapshot, ledger=packing.pack(ledger))
        return moved, Step(step.events, patch, way_back)
