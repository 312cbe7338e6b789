"""Keeping teams, shared pages and rules alike on two devices, by the ordinary exchanges.

Each side gives a digest of what it holds, and asks for the other's parcel when it has not yet
taken that very one into this very state.
"""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from zlib import crc32

from calculators.live.messages import Part
from calculators.play.commands import Command
from calculators.play.events import Event
from calculators.play.model import Game
from calculators.play.scene import FixedCast
from calculators.play.team import adoption
from calculators.play.team.adoption import Departures
from calculators.saves import ledger, parcels
from calculators.saves.fields import POKEMON, TRAINER, id_of, kind_of
from calculators.saves.history import History
from calculators.saves.ledger import Ledger
from calculators.saves.merging import Merge
from calculators.saves.parcels import Parcel


@dataclass
class Exchange:
    """Where one part stands with one other device."""

    theirs: str = ""
    own: str = ""
    """The two digests, just after their parcel was last taken."""
    dispute: str = ""
    """That parcel, if it raises a question that only a person can answer."""

    def wants(self, theirs: str, own: str) -> bool:
        return bool(theirs) and theirs != own and (theirs, own) != (self.theirs, self.own)

    def follow(self, theirs: str, own: str) -> None:
        if theirs == own:
            self.dispute = ""


@dataclass
class Holdings:
    """A game with its ledger unpacked."""

    history: History
    ledger: Ledger
    _digests: dict[tuple[Part, str], str] = field(default_factory=dict)

    def parcel(self, part: Part, trainer: str) -> Parcel | None:
        if part == "team":
            is_there = trainer and self.ledger.has_team_of(trainer)
            return parcels.of_subject(self.ledger, trainer) if is_there else None
        found = (
            parcels.of_rules(self.ledger)
            if part == "rules"
            else parcels.of_shared_pages(self.ledger)
        )
        return found if found.ledger.entries else None

    def digest(self, part: Part, trainer: str) -> str:
        """Empty if there is nothing of the kind."""
        key = part, trainer if part == "team" else ""
        if key not in self._digests:
            parcel = self.parcel(part, trainer)
            entries = for_its_player(parcel).ledger.entries.items() if parcel else ()
            cells = sorted(
                (k, n, repr(c.value), sorted(c.version.items()))
                for k, e in entries
                for n, c in e.items()
            )
            self._digests[key] = f"{crc32(repr(cells).encode()):x}" if parcel else ""
        return self._digests[key]


class Latest:
    """This device's last holdings."""

    holdings: Holdings | None = None
    is_stamped = False


def holdings(history: History, may_stamp: bool = True) -> Holdings:
    """Without a stamp, they are as of the last one, which costs nothing while the game moves on."""
    last = Latest.holdings
    if last and history.ledger and last.history.ledger == history.ledger:
        is_current = Latest.is_stamped and last.history.snapshot is history.snapshot
        if is_current or not may_stamp:
            Latest.is_stamped, last.history = is_current, history
            return last
    Latest.holdings, Latest.is_stamped = Holdings(*history.stamped()), True
    return Latest.holdings


def for_its_player(parcel: Parcel) -> Parcel:
    """Of a Pokémon that has left their team, they learn only where it went."""
    own = [TRAINER + id for id in parcel.subjects]
    entries = {
        key: parcels.whereabouts(entry)
        if kind_of(key) == POKEMON and ledger.owner(entry) not in own
        else entry
        for key, entry in parcel.ledger.entries.items()
    }
    return Parcel(
        parcel.scope, parcel.subjects, Ledger(entries, parcel.ledger.trails, parcel.ledger.forks)
    )


def freed(held: Holdings) -> list[str]:
    """The keys of those whose capture the GM has undone, and that are wild again.

    Every phone is told: undoing a trade also forgets who had received it.
    """
    game = held.history.game
    wild = (each for each in FixedCast(game).guests() if each.is_wild) if game.fight else ()
    keys = (POKEMON + each.id for each in wild)
    return [key for key in keys if key in held.ledger.entries]


def came_from(sender: str) -> list[Event]:
    return [{"kind": "synced", "who": sender}]


def forgetting(history: History, freed: Collection[str]) -> History:
    """As if this phone had never had those Pokémon, which may be caught again.

    Any trace of them, even of their removal, would then pass for a player's decision.
    """
    if ids := [id_of(key) for key in freed if id_of(key) in history.game.pokemon]:
        history = history.after(Command.of(adoption.adopt, Game(), Departures(pokemon=ids)))
    if not freed:
        return history
    known = holdings(history)
    kept = {key: entry for key, entry in known.ledger.entries.items() if key not in freed}
    if len(kept) == len(known.ledger.entries):
        return history
    return known.history.revised(ledger=known.history.signed(replace(known.ledger, entries=kept)))


def taken(history: History, parcel: Parcel, revived: str = "", sender: str = "") -> History:
    """A value that both sides have set is refused. The record `revived` comes back if gone."""
    merge = Merge(history, parcel, {})
    if answers := {e.id: True for e in merge.choices.of("deleted-here") if e.key == revived}:
        merge = Merge(history, parcel, answers)
    has_news = merge.arrivals or merge.departures or merge.changes
    if merge.choices.are_settled and not has_news:
        return merge.absorbed()
    applied = merge.applied()
    step = replace(applied.undo[-1], events=came_from(sender))
    return replace(applied, undo=[*applied.undo[:-1], step])
