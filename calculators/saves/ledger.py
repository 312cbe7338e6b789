"""What a device knows of each field of each record: its value, and its version.

The game is compared with it only when something is sent or received, so a command or an undo
needs no care. A counter, such as money, is a starting value plus one tally for each device: that
device's gains less its spendings, which it alone writes.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from calculators.base import limits
from calculators.saves import fields, trails, versions, wounds
from calculators.saves.fields import (
    CAMPAIGN,
    GONE,
    OWNER,
    POKEMON,
    SAME_AS,
    TRAINER,
    Values,
    kind_of,
)
from calculators.saves.trails import Trail
from calculators.saves.versions import Cell, Entry, Version

Differences = dict[str, dict[str, Cell | None]]

TALLY = "+"
# The tally of no device. Two devices that make the same correction write the same cell.
_CORRECTION = ""
_ALWAYS_NOTED = ("money", "wounds", "rank")
_OF_WOUNDS = ("wounds", *wounds.COUNTS)


def tally(device: str, counter: str) -> str:
    return f"{TALLY}{device}:{counter}"


def field_of(name: str) -> str:
    """The field that a cell counts towards."""
    if wounds.is_cell(name):
        return "wounds"
    return name.partition(":")[2] if name.startswith(TALLY) else name


def is_correction(name: str) -> bool:
    return name.startswith(tally(_CORRECTION, ""))


def total(entry: Entry, counter: str) -> int:
    return sum(cell.value for name, cell in entry.items() if field_of(name) == counter)


def shown(entry: Entry, field: str) -> object:
    if field == "wounds":
        return min(wounds.total(entry), limits.FIGURE)
    return (
        fields.bounded(field, total(entry, field))
        if fields.is_counter(field)
        else entry[field].value
    )


def corrected(entry: Entry, counter: str, wanted: int) -> Entry:
    """With the counter's total brought to `wanted`, in nobody's name."""
    name, gap = tally(_CORRECTION, counter), wanted - total(entry, counter)
    if not gap:
        return entry
    value, version = entry.get(name, Cell(0, {}))
    return entry | {name: Cell(value + gap, {_CORRECTION: version.get(_CORRECTION, 0) + 1})}


def is_whole(key: str, entry: Entry) -> bool:
    return all(name in entry for name in fields.REQUIRED[kind_of(key)])


def is_gone(entry: Entry) -> bool:
    return GONE in entry and bool(entry[GONE].value)


def owner(entry: Entry) -> str:
    """The key of a Pokémon's trainer."""
    return TRAINER + entry[OWNER].value if OWNER in entry else ""


def past_owners(entry: Entry) -> list[str]:
    """Their keys."""
    members = (name.partition(":") for name in entry)
    return [TRAINER + id for name, _, id in members if name == "past_owners" and id]


def real_trainer(entry: Entry) -> str:
    """The key of the one that a trainer stands in for, if any."""
    return TRAINER + entry[SAME_AS].value if SAME_AS in entry and entry[SAME_AS].value else ""


def values(key: str, entry: Entry) -> Values:
    """Those of a whole entry, as a game would show them."""
    found = {
        name: blank for name, blank in fields.BLANK[kind_of(key)].items() if name not in fields.SETS
    }
    # Format 2 sent a set as one value. A member's own cell overrides it.
    for name in fields.SETS:
        found |= fields.members(name, entry[name].value) if name in entry else {}
    for name in dict.fromkeys(map(field_of, entry)):
        if name not in (GONE, SAME_AS, *fields.SETS):
            found[name] = shown(entry, name)
    return found


def differing(key: str, old: Values, new: Values) -> Values:
    """The fields of `new` that `old` has otherwise. A missing one is blank."""
    found = {}
    for name in old | new:
        blank = fields.blank(key, name)
        if old.get(name, blank) != new.get(name, blank):
            found[name] = new.get(name, blank)
    return found


def written(entry: Entry, name: str, value: object, now: Version) -> Entry:
    """With a field set by the device of `now`."""
    if isinstance(value, int) and name == "wounds":
        return wounds.noted(entry, value, 0, now)
    if isinstance(value, int) and fields.is_counter(name):
        # The last Potion may have been spent twice: what was shown is what counts.
        held = fields.bounded(name, total(entry, name))
        entry = corrected(entry, name, held)
        name = tally(next(iter(now)), name)
        value += (entry[name].value if name in entry else 0) - held
    return entry | {name: Cell(value, versions.following(now, entry.get(name)))}


def _first_entry(key: str, present: Values, now: Version) -> Entry:
    return {
        name: Cell(value, now)
        for name, value in present.items()
        if value != fields.blank(key, name)
        or name in _ALWAYS_NOTED
        or fields.group(name) == fields.BAG
    }


def _updated(key: str, entry: Entry, present: Values, now: Version) -> Entry:
    if not is_whole(key, entry):
        required = {
            name: present[name] for name in fields.REQUIRED[kind_of(key)] if name not in entry
        }
        entry = entry | {name: Cell(value, now) for name, value in required.items()}
    if kind_of(key) == POKEMON and entry[OWNER].value != present[OWNER]:
        present = present | fields.members("past_owners", [entry[OWNER].value])
    known = values(key, entry)
    changes = differing(key, known, present)
    if changes.keys() & set(_OF_WOUNDS):
        healing, top_up = (present[name] - known[name] for name in wounds.COUNTS)
        entry = wounds.brought_to(entry, wounds.total(entry) + max(top_up, 0))
        entry = wounds.noted(entry, present["wounds"], healing, now)
        entry = entry | {name: Cell(present[name], {}) for name in wounds.COUNTS}
    for name, value in changes.items():
        if name in _OF_WOUNDS:
            continue
        # A team that may have heard of a Pokémon must go on hearing of it, even after an undo.
        if value or fields.group(name) != "past_owners":
            entry = written(entry, name, value, now)
    if real_trainer(entry):
        entry = written(entry, SAME_AS, "", now)
    return written(entry, GONE, False, now) if is_gone(entry) else entry


@dataclass
class Ledger:
    entries: dict[str, Entry] = field(default_factory=dict)
    trails: dict[str, Trail] = field(default_factory=dict)
    forks: dict[str, int] = field(default_factory=dict)
    """For each id that two devices are known to share, their last common revision."""

    def is_alive(self, key: str) -> bool:
        entry = self.entries.get(key, {})
        return is_whole(key, entry) and not is_gone(entry) and not real_trainer(entry)

    def holds(self, key: str) -> bool:
        """Whether the game has it. A deleted trainer's Pokémon are hidden, and not deleted."""
        if kind_of(key) == POKEMON and self.is_alive(key):
            return self.is_alive(owner(self.entries[key]))
        return self.is_alive(key)

    def has_team_of(self, id: str) -> bool:
        """Whether that trainer is here whole, and not by name alone."""
        return self.holds(TRAINER + id) and "money" in self.entries[TRAINER + id]

    def with_team(self, key: str) -> list[str]:
        """That key and, for a trainer, those of their Pokémon."""
        if kind_of(key) != TRAINER:
            return [key]
        team = [
            k for k, entry in self.entries.items() if kind_of(k) == POKEMON and owner(entry) == key
        ]
        return [key, *team]

    def write(self, key: str, name: str, value: object, now: Version) -> None:
        self.entries[key] = written(self.entries[key], name, value, now)

    def delete(self, key: str, now: Version) -> None:
        """Its version covers all that is known of the record, which tells a later edit apart."""
        entry = self.entries[key]
        cells = (cell for each in self.with_team(key) for cell in self.entries[each].values())
        seen = [versions.of_devices(cell.version) for cell in cells]
        version = versions.joined(versions.following(now, entry.get(GONE)), *seen)
        self.entries[key] = entry | {GONE: Cell(True, version)}

    def observe(self, present: dict[str, Values], now: Version) -> bool:
        """Note as of `now` whatever the game has otherwise. Whether there was anything."""
        before = dict(self.entries)
        missing = [key for key in before if key not in present and self.holds(key)]
        for key, each in present.items():
            if key in before:
                self.entries[key] = _updated(key, before[key], each, now)
            elif key != CAMPAIGN or each != fields.BLANK[CAMPAIGN]:
                self.entries[key] = _first_entry(key, each, now)
        for key in missing:
            if kind_of(key) != POKEMON or owner(before[key]) in present:
                self.delete(key, now)
        return self.entries != before

    def hear(self, other: "Ledger", own_device: str) -> bool:
        """Take in its trails. Whether they show a clone that was not known yet."""
        known, found = set(self.forks), dict(other.forks)
        for device, trail in other.trails.items():
            mine = self.trails.get(device, [])
            last = trails.fork(mine, trail, device == own_device)
            if last is not None:
                found.setdefault(device, last)
            self.trails[device] = trails.joined(mine, trail)
        for device, last in found.items():
            self.forks[device] = min(last, self.forks.get(device, last))
        return bool(found.keys() - known)

    def way_back_to(self, earlier: dict[str, Entry]) -> Differences:
        found: Differences = {}
        for key in self.entries | earlier:
            old, new = earlier.get(key, {}), self.entries.get(key, {})
            if old != new:
                found[key] = {n: old.get(n) for n in old | new if old.get(n) != new.get(n)}
        return found

    def restore(self, differences: Differences) -> None:
        for key, cells in differences.items():
            merged = self.entries.get(key, {}) | cells
            self.entries[key] = {name: cell for name, cell in merged.items() if cell}
            if not self.entries[key]:
                del self.entries[key]


def devices(entries: Iterable[Entry]) -> set[str]:
    names = {name: 1 for entry in entries for cell in entry.values() for name in cell.version}
    return set(versions.of_devices(names))
