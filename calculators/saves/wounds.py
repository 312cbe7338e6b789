"""A Pokémon's wounds in a ledger, kept so that healing removes only the damage that it saw.

Each source of damage has a cell: the starting value, each device, and a top-up
that keeps it K.O. as its PV rise. Beside each, a mark says how much of it has been healed. Marks
merge by the greater, so one healing recorded on two devices counts once.
"""

import re
from collections.abc import Callable, Iterable

from calculators.saves import versions
from calculators.saves.versions import Cell, Entry, Version

START, TOP_UP = "wounds", "+:wounds"
DECISION = "=wounds"
"""Written whenever two accounts of a blow are made into one."""
HEALED = "healed"
"""The card's own count of healing, as last noted. It is this device's, and is never merged."""
_MARK = "-"
is_cell = re.compile(r"=wounds|-?(\+[0-9a-z]{0,16}:)?wounds").fullmatch


def is_greatest_kept(name: str) -> bool:
    return name == TOP_UP or name.startswith(_MARK)


def _amount(entry: Entry, name: str) -> int:
    return int(entry[name].value) if name in entry else 0


def _sources(entry: Entry) -> list[str]:
    """In the same order on every device."""
    return sorted(name for name in entry if is_cell(name) and name[0] not in (_MARK, DECISION[0]))


def _left(entry: Entry, source: str) -> int:
    return max(0, _amount(entry, source) - _amount(entry, _MARK + source))


def total(entry: Entry) -> int:
    return sum(_left(entry, source) for source in _sources(entry))


def _healing(entry: Entry) -> int:
    return sum(_amount(entry, _MARK + source) for source in _sources(entry))


def _after_healing(entry: Entry, amount: int, sources: Iterable[str]) -> Entry:
    for source in sources:
        if share := min(amount, _left(entry, source)):
            entry = entry | {_MARK + source: Cell(_amount(entry, _MARK + source) + share, {})}
            amount -= share
    return entry


def _after_damage(entry: Entry, amount: int, source: str, now: Version) -> Entry:
    if amount <= 0:
        return entry
    version = {} if source == TOP_UP else versions.following(now, entry.get(source))
    return entry | {
        source: Cell(max(_amount(entry, source), _amount(entry, _MARK + source)) + amount, version)
    }


def brought_to(entry: Entry, wanted: int, first: Iterable[str] = ()) -> Entry:
    """In nobody's name. Any healing is of the sources in `first`, before the others."""
    gap = wanted - total(entry)
    if gap > 0:
        return _after_damage(entry, gap, TOP_UP, {})
    return _after_healing(entry, -gap, [*first, *_sources(entry)])


def _is_down(entry: Entry) -> bool:
    return "hp" in entry and total(entry) >= entry["hp"].value


def noted(entry: Entry, wounds: int, healing: int, now: Version) -> Entry:
    """With a card's wounds. `healing` is all that it has regained since they were last noted."""
    own = f"+{next(iter(now))}:wounds"
    damage = wounds - total(entry) + healing
    if _is_down(entry) and not healing and damage > 0:
        return brought_to(entry, wounds)
    if taken_back := min(-min(damage, 0), _left(entry, own)):
        # Fewer wounds with no healing: a blow has been undone.
        version = versions.following(now, entry[own])
        entry = entry | {own: Cell(_amount(entry, own) - taken_back, version)}
    # The old wounds are healed first, so that what is left is what came last.
    entry = _after_damage(_after_healing(entry, healing, _sources(entry)), damage, own, now)
    return _after_healing(entry, total(entry) - wounds, [own, *_sources(entry)])


def _unheard(merged: Entry, other: Entry) -> list[str]:
    """The sources of damage that is still there, and that `other` does not know of."""
    sources = (each for each in _sources(merged) if each != TOP_UP and _left(merged, each))
    return [each for each in sources if _amount(merged, each) > _amount(other, each)]


def _has_lost_top_up(merged: Entry, side: Entry, other: Entry) -> bool:
    """Whether `side` has revived it, unaware that the other was keeping it K.O."""
    if _amount(merged, TOP_UP) == _amount(side, TOP_UP):
        return False
    is_up_despite_it = _is_down(other) and not _is_down(side) and not _unheard(merged, side)
    return is_up_despite_it or _healing(merged) > _healing(other)


def settled(
    mine: Entry,
    theirs: Entry,
    merged: Entry,
    now: Version,
    takes_theirs: Callable[[int, int], bool],
) -> Entry:
    """`merged` has both sides' cells. `takes_theirs` asks, given the wounds of each."""
    for side, other in ((mine, theirs), (theirs, mine)):
        if _has_lost_top_up(merged, side, other):
            merged = _after_healing(merged, _left(merged, TOP_UP), [TOP_UP])
            if _is_down(other):
                # Both had it K.O., so the PV that it was revived with hold for both.
                merged = brought_to(merged, max(total(merged), total(side)))
            break
    here, there = _unheard(merged, theirs), _unheard(merged, mine)
    hurt = [side for side, blows in ((mine, here), (theirs, there)) if blows]
    decisions = mine.get(DECISION), theirs.get(DECISION)
    if len(hurt) == 2 or _are_at_odds(*decisions):
        # The two may be telling of the same blows.
        is_theirs = total(mine) == total(theirs) or takes_theirs(total(mine), total(theirs))
        hurt = [theirs if is_theirs else mine]
        merged = brought_to(merged, total(hurt[0]), here if is_theirs else there)
        merged = merged | {DECISION: Cell(0, versions.following(now, *decisions))}
    # A K.O. stands, whatever the other side has healed or evolved without knowing of it.
    if any(map(_is_down, hurt)):
        return brought_to(merged, max(total(merged), merged["hp"].value))
    return merged


def _are_at_odds(mine: Cell | None, theirs: Cell | None) -> bool:
    if mine is None or theirs is None or mine == theirs:
        return False
    return versions.verdict(mine, theirs, {}) == "both"
