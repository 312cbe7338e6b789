"""A Pokémon's wounds in a ledger, kept so that healing removes only the damage that it saw.

Each source of damage has a cell: the starting value, each device's blows, what a backup or an
answer brought back, and a top-up that keeps it K.O. as its PV rise. Marks say how much of a source
has been healed, and the greatest counts, so one healing recorded on two devices counts once. A
device lowers its own blows and its own marks to undo them. What is in nobody's name only grows.
"""

import re
from collections.abc import Iterable

from calculators.saves import versions
from calculators.saves.versions import Cell, Entry, Version

START, TOP_UP, RESTORED = "wounds", "+:wounds", "+=:wounds"
DECISION = "=wounds"
"""Written whenever two accounts of a blow are made into one."""
COUNTS = "healed", "topped_up"
"""The card's own, as last noted. They are this device's, and are never merged."""
# A device's blows are `+id:wounds`, then `+id.1:wounds` once it has undone one, and so on.
_SOURCE = r"(?:\+(?:=|[0-9a-z]{0,16}(?:\.[0-9]{1,4})?):)?wounds"
# A mark is `-source` in nobody's name, and `-id/source` in a device's.
as_mark = re.compile(rf"-(?:(?P<device>[0-9a-z]{{1,16}})/)?(?P<source>{_SOURCE})").fullmatch
_is_source = re.compile(_SOURCE).fullmatch


def is_cell(name: str) -> bool:
    return name.endswith(START) and bool(name == DECISION or _is_source(name) or as_mark(name))


def is_greatest_kept(name: str) -> bool:
    mark = as_mark(name)
    return not mark["device"] if mark else name in (TOP_UP, RESTORED)


def amount_of(entry: Entry, name: str) -> int:
    return int(entry[name].value) if name in entry else 0


def _with_amount(entry: Entry, name: str, amount: int, now: Version) -> Entry:
    """`now` is empty for a cell in nobody's name."""
    return entry | {name: Cell(amount, versions.following(now, entry.get(name)) if now else {})}


def sources_of(entry: Entry) -> list[str]:
    """In the same order on every device. The top-up is healed last, whatever the ids."""
    return sorted(filter(_is_source, entry), key=lambda name: (name == TOP_UP, name))


def _own_sources(entry: Entry, now: Version) -> list[str]:
    """The latest first. That one takes the next blow."""
    [device] = now
    found = [f"+{device}:wounds"]
    while (following := f"+{device}.{len(found)}:wounds") in entry:
        found.insert(0, following)
    return found


def healed_of(entry: Entry, source: str) -> int:
    marks = filter(None, map(as_mark, entry))
    return max((amount_of(entry, mark[0]) for mark in marks if mark["source"] == source), default=0)


def left_of(entry: Entry, source: str) -> int:
    return max(0, amount_of(entry, source) - healed_of(entry, source))


def total(entry: Entry) -> int:
    return sum(left_of(entry, source) for source in sources_of(entry))


def healing_of(entry: Entry) -> int:
    return sum(healed_of(entry, source) for source in sources_of(entry))


def after_healing(entry: Entry, amount: int, sources: Iterable[str], now: Version) -> Entry:
    signature = "".join(f"{device}/" for device in now)
    for source in sources:
        if (share := min(amount, left_of(entry, source))) > 0:
            entry = _with_amount(
                entry, f"-{signature}{source}", healed_of(entry, source) + share, now
            )
            amount -= share
    return entry


def _after_damage(entry: Entry, amount: int, source: str, now: Version) -> Entry:
    if amount <= 0:
        return entry
    reached = max(amount_of(entry, source), healed_of(entry, source))
    return _with_amount(entry, source, reached + amount, now)


def _without_healing(entry: Entry, amount: int, now: Version) -> Entry:
    """With that much of this device's healing undone, the latest first."""
    [device] = now
    own = [mark for mark in map(as_mark, entry) if mark and mark["device"] == device]
    own.sort(key=lambda mark: (entry[mark[0]].version.get(device, 0), mark[0]), reverse=True)
    for mark in own:
        name = mark[0]
        by_others = healed_of(entry | {name: Cell(0, {})}, mark["source"])
        if (share := min(amount, amount_of(entry, name) - by_others)) > 0:
            left = amount_of(entry, name) - share
            # What the others have healed is theirs to undo.
            entry = _with_amount(entry, name, left if left > by_others else 0, now)
            amount -= share
    return entry


def _without_blows(entry: Entry, amount: int, now: Version) -> Entry:
    """With that much of this device's damage undone, the latest first."""
    [device], sources = now, _own_sources(entry, now)
    for source in sources:
        if (share := min(amount, left_of(entry, source))) > 0:
            entry = _with_amount(entry, source, amount_of(entry, source) - share, now)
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
    return after_healing(entry, -gap, [*first, *sources_of(entry)], {})


def is_down(entry: Entry) -> bool:
    return "hp" in entry and total(entry) >= entry["hp"].value


def noted(entry: Entry, wounds: int, healing: int, now: Version) -> Entry:
    """With a card's wounds. `healing` is what it has regained since then, less what was undone."""
    entry, healing = _without_healing(entry, -healing, now), max(0, healing)
    damage = wounds - total(entry) + healing
    if is_down(entry) and not healing and damage > 0:
        return brought_to(entry, wounds)
    # Fewer wounds with no healing: an evolution or a blow has been undone.
    top_up = min(-damage, left_of(entry, TOP_UP))
    entry = after_healing(entry, top_up, [TOP_UP], {})
    entry = _without_blows(entry, -damage - max(0, top_up), now)
    # The old wounds are healed first, so that what is left is what came last.
    own = _own_sources(entry, now)[0]
    entry = _after_damage(after_healing(entry, healing, sources_of(entry), now), damage, own, now)
    return after_healing(entry, total(entry) - wounds, [own, *sources_of(entry)], now)
