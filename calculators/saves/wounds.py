"""A Pokémon's wounds in a ledger, kept so that healing removes only the damage that it saw.

Each source of damage has a cell: the starting value, each device's blows, what a backup or an
answer brought back, and a top-up that keeps it K.O. as its PV rise. Marks say how much of a source
has been healed, and the greatest counts, so one healing recorded on two devices counts once. A
device lowers its own blows and its own marks to undo them. What is in nobody's name only grows.
"""

import re
from collections.abc import Callable, Iterable

from calculators.saves import versions
from calculators.saves.versions import Cell, Entry, Version

START, TOP_UP, RESTORED = "wounds", "+:wounds", "+=:wounds"
DECISION = "=wounds"
"""Written whenever two accounts of a blow are made into one."""
COUNTS = HEALED, TOPPED_UP = "healed", "topped_up"
"""The card's own, as last noted. They are this device's, and are never merged."""
# A device's blows are `+id:wounds`, then `+id.1:wounds` once it has undone one, and so on.
_SOURCE = r"(?:\+(?:=|[0-9a-z]{0,16}(?:\.[0-9]{1,4})?):)?wounds"
# A mark is `-source` in nobody's name, and `-id/source` in a device's.
_as_mark = re.compile(rf"-(?:(?P<device>[0-9a-z]{{1,16}})/)?(?P<source>{_SOURCE})").fullmatch
_is_source = re.compile(_SOURCE).fullmatch


def is_cell(name: str) -> bool:
    return name.endswith(START) and bool(name == DECISION or _is_source(name) or _as_mark(name))


def is_greatest_kept(name: str) -> bool:
    mark = _as_mark(name)
    return not mark["device"] if mark else name in (TOP_UP, RESTORED)


def _amount(entry: Entry, name: str) -> int:
    return int(entry[name].value) if name in entry else 0


def _with_amount(entry: Entry, name: str, amount: int, now: Version) -> Entry:
    """`now` is empty for a cell in nobody's name."""
    return entry | {name: Cell(amount, versions.following(now, entry.get(name)) if now else {})}


def _sources(entry: Entry) -> list[str]:
    """In the same order on every device. The top-up is healed last, whatever the ids."""
    return sorted(filter(_is_source, entry), key=lambda name: (name == TOP_UP, name))


def _own_sources(entry: Entry, now: Version) -> list[str]:
    """The latest first. That one takes the next blow."""
    [device] = now
    found = [f"+{device}:wounds"]
    while (following := f"+{device}.{len(found)}:wounds") in entry:
        found.insert(0, following)
    return found


def _healed(entry: Entry, source: str) -> int:
    marks = filter(None, map(_as_mark, entry))
    return max((_amount(entry, mark[0]) for mark in marks if mark["source"] == source), default=0)


def _left(entry: Entry, source: str) -> int:
    return max(0, _amount(entry, source) - _healed(entry, source))


def total(entry: Entry) -> int:
    return sum(_left(entry, source) for source in _sources(entry))


def _healing(entry: Entry) -> int:
    return sum(_healed(entry, source) for source in _sources(entry))


def _after_healing(entry: Entry, amount: int, sources: Iterable[str], now: Version) -> Entry:
    signature = "".join(f"{device}/" for device in now)
    for source in sources:
        if (share := min(amount, _left(entry, source))) > 0:
            entry = _with_amount(
                entry, f"-{signature}{source}", _healed(entry, source) + share, now
            )
            amount -= share
    return entry


def _after_damage(entry: Entry, amount: int, source: str, now: Version) -> Entry:
    if amount <= 0:
        return entry
    reached = max(_amount(entry, source), _healed(entry, source))
    return _with_amount(entry, source, reached + amount, now)


def _without_healing(entry: Entry, amount: int, now: Version) -> Entry:
    """With that much of this device's healing undone, the latest first."""
    [device] = now
    own = [mark for mark in map(_as_mark, entry) if mark and mark["device"] == device]
    own.sort(key=lambda mark: (entry[mark[0]].version.get(device, 0), mark[0]), reverse=True)
    for mark in own:
        name = mark[0]
        by_others = _healed(entry | {name: Cell(0, {})}, mark["source"])
        if (share := min(amount, _amount(entry, name) - by_others)) > 0:
            left = _amount(entry, name) - share
            # What the others have healed is theirs to undo.
            entry = _with_amount(entry, name, left if left > by_others else 0, now)
            amount -= share
    return entry


def _without_blows(entry: Entry, amount: int, now: Version) -> Entry:
    """With that much of this device's damage undone, the latest first."""
    [device], sources = now, _own_sources(entry, now)
    for source in sources:
        if (share := min(amount, _left(entry, source))) > 0:
            entry = _with_amount(entry, source, _amount(entry, source) - share, now)
            amount -= share
            if source == sources[0]:
                # Another device may have healed what is undone, which must heal no later blow.
                entry = _with_amount(entry, f"+{device}.{len(sources)}:wounds", 0, now)
    return entry


def brought_to(entry: Entry, wanted: int, first: Iterable[str] = (), source: str = TOP_UP) -> Entry:
    """In nobody's name. Any healing is of `first` before the others, any damage is `source`'s."""
    gap = wanted - total(entry)
    if gap > 0:
        return _after_damage(entry, gap, source, {})
    return _after_healing(entry, -gap, [*first, *_sources(entry)], {})


def _is_down(entry: Entry) -> bool:
    return "hp" in entry and total(entry) >= entry["hp"].value


def noted(entry: Entry, wounds: int, healing: int, now: Version) -> Entry:
    """With a card's wounds. `healing` is what it has regained since then, less what was undone."""
    entry, healing = _without_healing(entry, -healing, now), max(0, healing)
    damage = wounds - total(entry) + healing
    if _is_down(entry) and not healing and damage > 0:
        return brought_to(entry, wounds)
    # Fewer wounds with no healing: an evolution or a blow has been undone.
    top_up = min(-damage, _left(entry, TOP_UP))
    entry = _after_healing(entry, top_up, [TOP_UP], {})
    entry = _without_blows(entry, -damage - max(0, top_up), now)
    # The old wounds are healed first, so that what is left is what came last.
    own = _own_sources(entry, now)[0]
    entry = _after_damage(_after_healing(entry, healing, _sources(entry), now), damage, own, now)
    return _after_healing(entry, total(entry) - wounds, [own, *_sources(entry)], now)


def _unheard(merged: Entry, other: Entry) -> list[str]:
    """The sources of damage that is still there, and that `other` does not know of."""
    sources = (each for each in _sources(merged) if each != TOP_UP and _left(merged, each))
    return [each for each in sources if _amount(merged, each) > _amount(other, each)]


def _has_lost_top_up(merged: Entry, side: Entry, other: Entry) -> bool:
    """Whether `side` has revived it, unaware that the other was keeping it K.O."""
    if _amount(merged, TOP_UP) == _amount(side, TOP_UP):
        return False
    blows = (each for each in _sources(merged) if each != TOP_UP)
    knows_all = all(_amount(side, each) >= _amount(merged, each) for each in blows)
    is_still_revived = not _is_down(side) and _healing(merged) >= _healing(side)
    was_down = _is_down(other) or any(
        _amount(merged, s) < _amount(other, s) for s in _sources(other)
    )
    is_up_despite_it = was_down and is_still_revived and knows_all
    return is_up_despite_it or _healing(merged) > _healing(other)


def _has_undone_healing(merged: Entry, side: Entry, other: Entry) -> bool:
    """Whether `other` has undone a healing that `side` still counts."""
    return any(
        _amount(merged, mark[0]) < _amount(side, mark[0])
        and _healed(other, mark["source"]) < _healed(side, mark["source"])
        for mark in filter(None, map(_as_mark, side))
    )


def _sides_that_hurt(mine: Entry, theirs: Entry, merged: Entry) -> list[Entry]:
    """Undoing a healing hurts too. Both sides count if the other has gone on from that healing."""
    pairs = ((mine, theirs), (theirs, mine))
    hurt = [side for side, other in pairs if _unheard(merged, other)]
    for side, other in pairs:
        if not _has_undone_healing(merged, side, other):
            continue
        if _unheard(merged, other) or _healing(merged) > _healing(other):
            return [mine, theirs]
        if not hurt and total(merged) >= total(other):
            hurt = [other]
    return hurt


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
            merged = _after_healing(merged, _left(merged, TOP_UP), [TOP_UP], {})
            if _is_down(other):
                # Both had it K.O., so the PV that it was revived with hold for both.
                merged = brought_to(merged, max(total(merged), total(side)))
            break
    hurt = _sides_that_hurt(mine, theirs, merged)
    decisions = mine.get(DECISION), theirs.get(DECISION)
    if len(hurt) == 2 or _are_at_odds(*decisions):
        # The two may be telling of the same blows.
        agree = total(mine) == total(theirs) or (_is_down(mine) and _is_down(theirs))
        is_theirs = agree or takes_theirs(total(mine), total(theirs))
        hurt = [theirs if is_theirs else mine]
        merged = brought_to(merged, total(hurt[0]), _unheard(merged, hurt[0]), RESTORED)
        merged = merged | {DECISION: Cell(0, versions.following(now, *decisions))}
    # A K.O. stands, whatever the other side has healed or evolved without knowing of it.
    if any(map(_is_down, hurt)):
        return brought_to(merged, max(total(merged), merged["hp"].value))
    return merged


def _are_at_odds(mine: Cell | None, theirs: Cell | None) -> bool:
    if mine is None or theirs is None or mine == theirs:
        return False
    return versions.verdict(mine, theirs, {}) == "both"
