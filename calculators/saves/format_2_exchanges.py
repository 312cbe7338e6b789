"""The versions that format 2 kept and sent, as a ledger. Its counters become starting values."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from zlib import crc32

from calculators.base import codec, limits
from calculators.saves import fields, packing, versions
from calculators.saves.fields import CAMPAIGN, GONE, OWNER, POKEMON, TRAINER, Values, kind_of
from calculators.saves.ledger import Ledger
from calculators.saves.snapshot import State
from calculators.saves.versions import Cell, Version

_FIELDS = {
    TRAINER: ("name", "money", "medium", "megas_today", "badges", "notes", "is_npc"),
    POKEMON: (
        *(OWNER, "name", "species", "types", "hp", "damage", "speed", "level", "wounds"),
        *("nature", "talent", "sex", "friendship", "moves", "statuses", "forms", "notes"),
    ),
    CAMPAIGN: (),
}
# Each of these was one field of the campaign, such as `routes:<id>`, and None once removed.
_KINDS = {fields.TABLES[kind]: kind for kind in fields.TABLES if kind not in _FIELDS}
_FARTHEST_CHANGE = 20_000


@dataclass
class _Line:
    """What was known of one record, at the last exchange."""

    versions: dict[str, Version] = field(default_factory=dict)
    sums: dict[str, int] = field(default_factory=dict)
    teams: list[str] = field(default_factory=list)
    """Each trainer that a Pokémon has had, the present one last. Nothing stands for none."""
    is_held: bool = False


def _checksum(value: object) -> int:
    return crc32(repr(value).encode())


def _version(data: object) -> Version:
    return codec.decode(packing.CheckedVersion, data)


def _lines(old: State) -> dict[str, _Line]:
    """A damaged one is forgotten, which only leads to more questions."""
    if len(old.get("ledger", {})) > limits.RECORDS:
        raise codec.LimitError("records", limits.RECORDS)
    lines = {}
    for key, text in old.get("ledger", {}).items():
        try:
            ordered, others, usual, unusual, teams, is_held = json.loads(text)
            named = zip(_FIELDS[kind_of(key)], ordered, strict=False)
            sums = {name: value for name, value in named if value is not None} | others
            usual = _version(usual)
            known = {name: _version(unusual[name]) if name in unusual else usual for name in sums}
            lines[key] = _Line(known, sums, codec.decode(list[str], teams), is_held)
        except codec.LimitError:
            raise
        except codec.DAMAGE:
            continue
    return lines


def _records(old: State) -> dict[str, Values]:
    campaign = {"name": old["name"]} if old.get("name") else {}
    for table in ("items", "behaviours"):
        campaign |= {f"{table}:{name}": each for name, each in old.get(table, {}).items()}
    for table in ("preparations", "routes"):
        campaign |= {f"{table}:{each['id']}": each for each in old.get(table, [])}
    found = {CAMPAIGN: campaign}
    for trainer in old["trainers"]:
        own = {name: trainer[name] for name in _FIELDS[TRAINER] if name in trainer}
        bag = {f"bag:{name}": count for name, count in trainer.get("bag", {}).items()}
        found[TRAINER + trainer["id"]] = own | bag
        for card in trainer["team"]:
            flat = card | card["figures"] | {OWNER: trainer["id"]}
            found[POKEMON + card["id"]] = {name: flat[name] for name in _FIELDS[POKEMON]}
    return found


def _translated(key: str, name: str, value: Any) -> Iterator[tuple[str, str, object]]:  # noqa: ANN401
    """The keys, fields and values that stand for one old field."""
    table, _, id = name.partition(":")
    if key == CAMPAIGN and table in _KINDS:
        new_key = _KINDS[table] + id
        yield new_key, GONE, value is None
        record = {"steps": value} if table == "behaviours" else value
        for each in record if value is not None else ():
            if each != "id":
                yield new_key, each, record[each]
    elif name == OWNER:
        yield key, GONE, not value
        if value:
            yield key, OWNER, value
    elif value is not None:
        yield key, name, value
    else:
        yield key, name, fields.blank(key, name)


def _note(found: Ledger, key: str, name: str, value: object, version: Version | None) -> None:
    """With no version, the value is its own origin: any other will be asked about."""
    for new_key, new_name, new_value in _translated(key, name, value):
        if new_name == GONE and not new_value and not version:
            continue
        fields.check_key(new_key)
        checked = fields.checked(new_key, new_name, new_value)
        cell = Cell(checked, versions.origin(checked) if version is None else version)
        found.entries[new_key] = found.entries.get(new_key, {}) | {new_name: cell}


def _note_teams(found: Ledger, key: str, teams: list[str]) -> None:
    for name, value in fields.members("past_owners", sorted(set(filter(None, teams)))).items():
        _note(found, key, name, value, {})


def _earlier_count(count: int, checksum: int) -> int | None:
    """The one that had this checksum, looked for around the present one."""
    around = (count + sign * gap for gap in range(1, _FARTHEST_CHANGE) for sign in (1, -1))
    return next((each for each in around if _checksum(each) == checksum), None)


def _note_change(
    found: Ledger, key: str, name: str, value: object, line: _Line, now: Version
) -> None:
    """One made since the last exchange. A counter's is a gain or a spending of this device."""
    version = line.versions.get(name, {})
    if isinstance(value, int) and (fields.is_counter(name) or name == "wounds"):
        earlier = _earlier_count(value, line.sums[name]) if name in line.sums else 0
        if earlier is not None:
            if name in line.sums:
                _note(found, key, name, earlier, version)
            found.entries.setdefault(key, {})
            return found.write(key, name, value, now)
    return _note(found, key, name, value, versions.joined(version, now))


def _of_state(old: State, unstamped: Version | None, now: Version | None) -> Ledger:
    """`unstamped` is the version of a field whose past the old ledger does not give."""
    lines, present, found = _lines(old), _records(old), Ledger()
    for key, each in present.items():
        line = lines.get(key, _Line())
        removed = [name for name in line.sums if name not in each]
        for name, value in (each | dict.fromkeys(removed)).items():
            if line.sums.get(name) == _checksum(value):
                _note(found, key, name, value, line.versions[name])
            elif now and key in lines and (name in line.sums or line.is_held):
                _note_change(found, key, name, value, line, now)
            else:
                _note(found, key, name, value, unstamped)
    for key, line in lines.items():
        if kind_of(key) == POKEMON and key not in present and line.teams:
            _note_absence(found, key, line, TRAINER + line.teams[-1] in present, now)
        if kind_of(key) == POKEMON and key in found.entries:
            owner = present.get(key, {}).get(OWNER)
            _note_teams(found, key, [id for id in line.teams if id != owner])
    packing.refuse_excess(found)
    return found


def _note_absence(
    found: Ledger, key: str, line: _Line, has_trainer: bool, now: Version | None
) -> None:
    version = line.versions.get(OWNER, {})
    if line.is_held and has_trainer and now:
        _note(found, key, OWNER, "", versions.joined(version, now))
    else:
        _note(found, key, OWNER, line.teams[-1], version)


def of_save(old: State, now: Version | None = None) -> Ledger:
    """`now` is the version that the old release would have given to its latest changes."""
    found = _of_state(old, None, now)
    lists = [(POKEMON, trainer["team"]) for trainer in old["trainers"]]
    lists += [(_KINDS[table], old.get(table, [])) for table in ("preparations", "routes")]
    for kind, records in lists:
        for rank, record in enumerate(records):
            _note(found, kind + record["id"], "rank", rank, {})
    return found


def of_export(old: State, is_format_1: bool) -> Ledger:
    return _of_state(old, None if is_format_1 else {}, None)


def of_rows(rows: list[Any]) -> Ledger:
    """Those of a link or of a team's file."""
    if len(rows) > limits.RECORDS:
        raise codec.LimitError("records", limits.RECORDS)
    found = Ledger()
    for key, ordered, others, usual, unusual, teams in rows:
        given = zip(_FIELDS[kind_of(key)], ordered, strict=False)
        values = {
            n: packing.with_keys(n, value) for n, value in given if value is not None
        } | others
        if len(values) > limits.CELLS:
            raise codec.LimitError("cells", limits.CELLS)
        if key == CAMPAIGN or (OWNER if kind_of(key) == POKEMON else "name") not in values:
            raise codec.ShapeError
        for name, value in values.items():
            _note(found, key, name, value, _version(unusual.get(name, usual)))
        if kind_of(key) == POKEMON:
            _note_teams(found, key, codec.decode(list[str], teams))
    packing.refuse_excess(found)
    return found
