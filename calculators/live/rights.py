"""What a player's parcel may change in the GM's game, and what only the GM can grant."""

from dataclasses import replace

from calculators.base.errors import RefusedError
from calculators.live.syncing import Holdings
from calculators.saves import fields, ledger, versions
from calculators.saves.fields import GONE, ITEM, OWNER, POKEMON, TRAINER, id_of, kind_of
from calculators.saves.history import History
from calculators.saves.ledger import Ledger
from calculators.saves.parcels import Parcel
from calculators.saves.versions import Cell, Entry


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
