"""What a merge cannot settle, and its preview points out."""

from calculators.saves import fields, ledger
from calculators.saves.fields import OWNER, POKEMON, kind_of
from calculators.saves.merging import Merge


def overdrawn(merge: Merge) -> list[tuple[str, str]]:
    """Each trainer's key and item of which, with this parcel, more was spent than held."""
    return [
        (key, name.partition(":")[2])
        for key in merge.meeting.theirs.entries
        for name in merge.after.get(key, {})
        if fields.group(name) == fields.BAG
        and ledger.total(merge.meeting.merged.entries[key], name)
        < min(0, ledger.total(merge.meeting.earlier.get(key, {}), name))
    ]


def twins(merge: Merge) -> list[str]:
    """Arrivals whose team has gained one of that species here, which the sender never saw."""
    unheard = [
        (card[OWNER], card["species"])
        for key, card in merge.before.items()
        if kind_of(key) == POKEMON and key not in merge.meeting.theirs.entries and card["species"]
    ]
    cards = ((key, merge.after[key]) for key in merge.arrivals if kind_of(key) == POKEMON)
    return [
        key
        for key, card in cards
        if card[OWNER] in merge.parcel.subjects and (card[OWNER], card["species"]) in unheard
    ]


def released_fighters(merge: Merge) -> list[str]:
    fight = merge.meeting.game.fight
    fighting = [POKEMON + each.id for each in fight.fighters] if fight and not fight.over else []
    return [key for key in merge.departures if key in fighting]


def incomplete(merge: Merge) -> list[str]:
    """The names of Pokémon that are not here, and that a link of format 2 tells of in part."""
    entries = merge.meeting.merged.entries
    cards = (
        k for k in merge.meeting.theirs.entries if kind_of(k) == POKEMON and merge.parcel.name_of(k)
    )
    return [
        merge.parcel.name_of(key)
        for key in cards
        if not ledger.is_whole(key, entries[key]) and not ledger.is_gone(entries[key])
    ]
