"""A campaign's Pokédex as it was last worked out, which spares a returning visit the parsers.

The worker stores this text beside the snapshot, so it goes with each release.
"""

import json
from collections.abc import Callable, Sequence
from zlib import crc32

from calculators.base import codec
from calculators.data.pokedex.entry import NO_SPECIES, Entry
from calculators.data.pokedex.index import Index
from calculators.play.model import HouseRule


class _Text:
    stored = ""
    is_new = False


def recall(text: str) -> None:
    _Text.stored = text


def take_new() -> str | None:
    is_new, _Text.is_new = _Text.is_new, False
    return _Text.stored if is_new else None


def _differences(site: Index, own: Index) -> dict[str, dict[str, object]]:
    found: dict[str, dict[str, object]] = {}
    for entry in own.entries:
        usual = site.by_name.get(entry.name, NO_SPECIES)
        if entry is not usual:
            fields = zip(Entry._fields, entry, usual, strict=True)
            found[entry.name] = {name: value for name, value, old in fields if value != old}
    return found


def _recalled(site: Index, text: str) -> Index | None:
    try:
        entries = dict(site.by_name)
        for name, fields in json.loads(text).items():
            entries[name] = entries.get(name, NO_SPECIES)._replace(**fields)
        return Index(list(entries.values()))
    except codec.DAMAGE:
        return None


def species(site: Index, rules: Sequence[HouseRule], work_out: Callable[[], Index]) -> Index:
    said = repr([(each.id, each.name, each.cells, each.is_removed) for each in rules])
    mark = f"{len(site.entries)} {crc32(said.encode())} "
    if _Text.stored.startswith(mark) and (known := _recalled(site, _Text.stored[len(mark) :])):
        return known
    own = work_out()
    if own is not site and site.entries:
        _Text.stored, _Text.is_new = mark + json.dumps(_differences(site, own)), True
    return own
