"""Keeping teams, shared pages and rules alike on two devices, by the ordinary exchanges.

Each side gives a digest of what it holds, and asks for the other's parcel when it has not yet
taken that very one into this very state.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from zlib import crc32

from calculators.base.errors import RefusedError
from calculators.live.messages import Part
from calculators.play.events import Event
from calculators.saves import fields, ledger, parcels, versions
from calculators.saves.fields import GONE, ITEM, OWNER, POKEMON, TRAINER, id_of, kind_of
from calculators.saves.history import History
from calculators.saves.ledger import Ledger
from calculators.saves.merging import Merge
from calculators.saves.parcels import Parcel
from calculators.saves.versions import Cell, Entry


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


def taken_back(parcel: Parcel, held: Holdings, trainer: str) -> list[str]:
    """The Pokémon that it says are theirs again, as when they have undone a trade."""
    found = []
    for key, entry in parcel.ledger.entries.items():
        known = held.ledger.entries.get(key, {})
        is_claimed = OWNER in known and ledger.owner(entry) == TRAINER + trainer != ledger.owner(
            known
        )
        if is_claimed and versions.verdict(known[OWNER], entry[OWNER], {}) != "older":
            found.append(key)
    return found


def refusing_returns(history: History, parcel: Parcel, trainer: str) -> History:
    """Those Pokémon stay where they are, as of a version that the claimant will give way to."""
    held = Holdings(*history.stamped())
    now = held.history.next_version
    for key in taken_back(parcel, held, trainer):
        entry = held.ledger.entries[key]
        version = versions.following(now, entry[OWNER], parcel.ledger.entries[key][OWNER])
        held.ledger.entries[key] = entry | {OWNER: Cell(entry[OWNER].value, version)}
        # Only a past owner is told where it is.
        held.ledger.write(key, f"past_owners:{trainer}", [trainer], now)
    return held.history.revised(ledger=held.history.signed(held.ledger))


def freed(held: Holdings, trainer: str) -> list[str]:
    """The keys of those whose capture the GM has undone, and that are wild again."""
    fight = held.history.game.fight
    keys = (POKEMON + each.id for each in (fight.guests if fight else ()))
    return [k for k in keys if ledger.owner(held.ledger.entries.get(k, {})) == TRAINER + trainer]


def _of_a_card(entry: Entry, known: Entry | None, own: str, is_parted: bool) -> Entry:
    kept = {name: cell for name, cell in entry.items() if name != "gm_notes"}
    is_kept_there = ledger.owner(entry) == own
    owners = [ledger.owner(known)] if known else [ledger.owner(entry), *ledger.past_owners(entry)]
    if own in owners:
        # Once given away, it is not theirs to release.
        return {name: cell for name, cell in kept.items() if is_kept_there or name != GONE}
    if not known or is_parted or not is_kept_there or own not in ledger.past_owners(known):
        return {}
    # They had not heard that the GM has traded it, and what they did to it still counts.
    is_behind = versions.verdict(known[OWNER], entry[OWNER], {}) == "older"
    return {n: cell for n, cell in kept.items() if is_behind and n not in (OWNER, GONE)}


def no_longer_theirs(parcel: Parcel, held: Holdings, trainer: str, before: list[str]) -> list[str]:
    cards = (key for key in {*before, *parcel.ledger.entries} if kind_of(key) == POKEMON)
    owners = {key: ledger.owner(held.ledger.entries.get(key, {})) for key in cards}
    return sorted(key for key, owner in owners.items() if owner not in ("", TRAINER + trainer))


def with_returns(allowed: Parcel, parcel: Parcel, keys: list[str]) -> Parcel:
    """For the GM to grant: those Pokémon come back, with the friendship that they had."""
    cards = {key: parcel.ledger.entries[key] for key in keys}
    returns = {k: {n: e[n] for n in (OWNER, "friendship") if n in e} for k, e in cards.items()}
    return replace(
        allowed, ledger=replace(allowed.ledger, entries=allowed.ledger.entries | returns)
    )


def _is_set(entry: Entry, name: str) -> bool:
    return name == GONE or bool(name in entry and entry[name].value)


def within_rights(parcel: Parcel, held: Holdings, trainer: str, parted: list[str]) -> Parcel:
    """What a player has a say in: their trainer, their Pokémon, and new items and names.

    `parted` has the Pokémon that their phone has been told are no longer theirs.
    """
    game, own = held.history.game, TRAINER + trainer
    wild = {card.id for prepared in game.preparations for card in prepared.wild}
    wild |= {card.id for card in (game.fight.guests if game.fight else ())}
    entries = {}
    for key, entry in parcel.ledger.entries.items():
        known = held.ledger.entries.get(key)
        if key == own:
            entries[key] = {
                n: c for n, c in entry.items() if n not in ("is_npc", GONE, fields.SAME_AS)
            }
        elif kind_of(key) == TRAINER and not known and "name" in entry:
            entries[key] = {name: entry[name] for name in ("name", "is_npc") if name in entry}
        elif kind_of(key) == POKEMON and id_of(key) not in wild:
            if allowed := _of_a_card(entry, known, own, key in parted):
                entries[key] = allowed
        elif kind_of(key) == ITEM:
            # The whole table uses an item's figures, so a player only gives those that it lacks.
            entries[key] = {n: c for n, c in entry.items() if not (known and _is_set(known, n))}
    if own not in entries:
        raise RefusedError("not-yours")
    return Parcel("team", [trainer], Ledger(entries, parcel.ledger.trails))


def came_from(sender: str) -> list[Event]:
    return [{"kind": "synced", "who": sender}]


def forgetting(history: History, freed: Sequence[str]) -> History:
    """What was done here to those Pokémon must not come back if they are caught again."""
    if not freed:
        return history
    known = holdings(history)
    entries = known.ledger.entries
    gone = {k: parcels.whereabouts(entries[k]) for k in freed if ledger.is_gone(entries.get(k, {}))}
    if all(entries[key] == entry for key, entry in gone.items()):
        return history
    kept = replace(known.ledger, entries=entries | gone)
    return known.history.revised(ledger=known.history.signed(kept))


def taken(
    history: History, parcel: Parcel, revived: str = "", sender: str = "", freed: Sequence[str] = ()
) -> History:
    """A value that both sides have set is refused.

    The record `revived` comes back if it is gone here. The Pokémon `freed` go, even if edited.
    """
    merge = Merge(history, parcel, {})
    settled = [each for each in merge.choices.of("deleted-here") if each.key == revived]
    settled += [
        each for each in merge.choices.of("both") if each.key in freed and each.field == GONE
    ]
    if answers := {each.id: True for each in settled}:
        merge = Merge(history, parcel, answers)
    has_news = merge.arrivals or merge.departures or merge.changes
    if merge.choices.are_settled and not has_news:
        return merge.absorbed()
    applied = merge.applied()
    step = replace(applied.undo[-1], events=came_from(sender))
    return replace(applied, undo=[*applied.undo[:-1], step])
