"""A ledger as compact JSON, for a link, and as one short string, for a save."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from typing import Annotated, Any

from calculators.base import codec, limits
from calculators.base.codec import AtMost, LimitError
from calculators.saves import fields, ledger, trails, versions, wounds
from calculators.saves.fields import kind_of
from calculators.saves.ledger import Differences, Ledger
from calculators.saves.versions import Cell, Entry, Version

# The keys of the objects inside a field, which are left out. Add at the end only.
_SHAPES = {
    "moves": ("name", "type", "category", "effects"),
    "statuses": ("name", "source"),
    "forms": ("name", "kind", "figures", "talent"),
    "figures": ("types", "hp", "damage", "speed"),
}
_NO_CELL, _ITS_OWN_ORIGIN = -2, -1
_MOST_UNPACKED = 4 * limits.IMPORT_BYTES

_Device = Annotated[str, re.compile("~?[0-9a-z]{0,16}").fullmatch]
CheckedVersion = Annotated[dict[_Device, int], AtMost(limits.DEVICES, "devices")]
_Trail = Annotated[list[int], lambda stamps: len(stamps) <= trails.KEPT]
_Trails = Annotated[dict[_Device, _Trail], AtMost(limits.DEVICES, "devices")]
_Amount = Annotated[int, lambda amount: amount >= 0]
_TALLY = re.compile(r"\+[0-9a-z]{0,16}:")

compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def _without_keys(value: Any) -> Any:  # noqa: ANN401
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return [_without_keys(item) for item in items]
    return value


def with_keys(name: str, value: Any) -> Any:  # noqa: ANN401
    def record(items: list[Any]) -> dict[str, Any]:
        return {key: with_keys(key, item) for key, item in zip(_SHAPES[name], items, strict=False)}

    if name not in _SHAPES:
        return value
    return record(value) if name == "figures" else [record(items) for items in value]


def write(source: Ledger) -> list[Any]:
    """Its versions, its trails, its forks, then a row for each record.

    A row is a key, the values of the usual fields, the positions of their versions, and then
    the name, value and version of each other cell.
    """
    positions: dict[tuple[tuple[str, int], ...], int] = {}

    def position(cell: Cell) -> int:
        if len(cell.version) == 1 and cell.version == versions.origin(cell.value):
            return _ITS_OWN_ORIGIN
        return positions.setdefault(tuple(cell.version.items()), len(positions))

    def value(name: str, cell: Cell) -> object:
        return _without_keys(cell.value) if fields.group(name) in _SHAPES else cell.value

    rows = []
    for key, entry in source.entries.items():
        usual = list(fields.BLANK[kind_of(key)])
        while usual and usual[-1] not in entry:
            usual.pop()
        values = [value(name, entry[name]) if name in entry else 0 for name in usual]
        stamps = [position(entry[name]) if name in entry else _NO_CELL for name in usual]
        others = [
            [n, value(n, cell), position(cell)] for n, cell in entry.items() if n not in usual
        ]
        rows.append([key, values, stamps, *others])
    return [list(map(dict, positions)), source.trails, source.forks, *rows]


def _entry(row: list[Any], known: list[Version]) -> Entry:
    key, values, stamps, *others = row
    entry = {}
    for name, flat, position in (
        *zip(fields.BLANK[kind_of(key)], values, stamps, strict=False),
        *others,
    ):
        if position != _NO_CELL:
            value = with_keys(fields.group(name), flat)
            is_origin = position == _ITS_OWN_ORIGIN
            entry[name] = Cell(value, versions.origin(value) if is_origin else known[position])
    return entry


def _read(data: list[Any]) -> Ledger:
    known, heard, forks, *rows = data
    return Ledger({row[0]: _entry(row, known) for row in rows}, heard, forks)


def refuse_excess(source: Ledger) -> None:
    if len(source.entries) > limits.RECORDS:
        raise LimitError("records", limits.RECORDS)
    if any(len(entry) > limits.CELLS for entry in source.entries.values()):
        raise LimitError("cells", limits.CELLS)
    if (
        len({*ledger.devices(source.entries.values()), *source.trails, *source.forks})
        > limits.DEVICES
    ):
        raise LimitError("devices", limits.DEVICES)


def _checked(key: str, name: str, cell: Cell) -> Cell:
    if kind_of(key) == fields.POKEMON and wounds.is_cell(name):
        return Cell(codec.decode(_Amount, cell.value), cell.version)
    if not _TALLY.match(name):
        return Cell(fields.checked(key, name, cell.value), cell.version)
    if not fields.is_counter(ledger.field_of(name)):
        raise codec.ShapeError
    fields.checked(key, ledger.field_of(name), 0)
    return Cell(codec.decode(int, cell.value), cell.version)


def read(data: list[Any]) -> Ledger:
    """One that comes from outside, with every value checked."""
    if len(data[3:]) > limits.RECORDS:
        raise LimitError("records", limits.RECORDS)
    codec.decode(list[CheckedVersion], data[0])
    codec.decode(_Trails, data[1])
    codec.decode(CheckedVersion, data[2])
    found = _read(data)
    refuse_excess(found)
    for key, entry in found.entries.items():
        fields.check_key(key)
        found.entries[key] = {name: _checked(key, name, cell) for name, cell in entry.items()}
    return found


def _packed(data: object) -> str:
    return b64encode(zlib.compress(compact(data).encode())).decode()


def unpacked(text: str) -> Any:  # noqa: ANN401
    try:
        data = zlib.decompressobj().decompress(b64decode(text), _MOST_UNPACKED)
    except zlib.error:
        raise codec.ShapeError from None
    return json.loads(data)


def pack(source: Ledger) -> str:
    return _packed(write(source)) if source.entries or source.trails else ""


def unpack(text: str) -> Ledger:
    """One that this device has packed."""
    return _read(unpacked(text)) if text else Ledger()


def pack_differences(differences: Differences) -> str:
    return _packed(differences) if differences else ""


def unpack_differences(text: str) -> Differences:
    return {
        key: {name: cell and Cell(*cell) for name, cell in cells.items()}
        for key, cells in unpacked(text).items()
    }
