"""A table of species laid over a Pokédex: it corrects some entries, and adds others."""

from typing import Any

from calculators.base import french
from calculators.data.pokedex.entry import Entry
from calculators.data.pokedex.index import Index, key
from calculators.spreadsheets import named_species
from calculators.spreadsheets.parsers import options
from calculators.spreadsheets.parsers.species import Correction, Evolutions

_FIGURES = {"level": "niveau", "hp": "pv", "damage": "degats", "speed": "vitesse"}
_NEEDED = {"types": "types", **_FIGURES}


def _home_made(name: str, correction: Correction, index: Index) -> Entry | None:
    """None if a cell that it needs is faulty."""
    row = correction.row
    missing = [f"« {column} »" for column in _NEEDED.values() if not row.optional(column)]
    if missing or not key(name):
        needs = french.listing(missing or ["« nom »"])
        raise row.error(
            f"{named_species.cause(name, index)} Pour créer une espèce, remplissez {needs}."
        )
    return Entry(name, [key(name)]) if _NEEDED.keys() <= correction.values.keys() else None


def _corrected(entry: Entry, correction: Correction) -> Entry:
    values: dict[str, Any] = dict(correction.values)
    written = values.pop("moves", None)
    values.pop("evolutions", None)
    has_changed = any(values[name] != getattr(entry, name) for name in _FIGURES.keys() & values)
    is_from_sheet = correction.source == "fiches" and correction.row.cells.get("source")
    if _FIGURES.keys() <= values.keys() or (has_changed and entry.source) or is_from_sheet:
        values["source"] = correction.source
    entry = entry._replace(**values)
    if written is None:
        return entry
    return entry.with_options(options.corrected(entry.options, written, entry.types))


def _evolving(entry: Entry, correction: Correction, written: Evolutions, index: Index) -> Entry:
    known = {}
    for target, condition in written.conditions.items():
        if evolved := index.find(target):
            known[evolved.name] = condition
        else:
            correction.row.fault(named_species.cause(target, index))
    branches = list(dict.fromkeys([*(entry.evolutions if written.keeps_others else ()), *known]))
    conditions = {name: condition for name, condition in known.items() if condition}
    return entry._replace(evolutions=branches, conditions=conditions or None)


def applied(index: Index, corrections: dict[str, Correction]) -> Index:
    """Mistakes are left in the rows' sheet."""
    found, lines = dict(index.by_name), dict[str, int]()
    evolving: list[tuple[str, Correction, Evolutions]] = []
    for name, correction in corrections.items():
        row = correction.row
        with row.checking():
            entry = named_species.find(name, row, index)
            if not entry and named_species.is_excused(row):
                continue
            if entry := entry or _home_made(name, correction, index):
                named_species.refuse_repeat(entry, row, lines)
                found[entry.name] = _corrected(entry, correction)
                if isinstance(written := correction.values.get("evolutions"), Evolutions):
                    evolving.append((entry.name, correction, written))
    index = Index(list(found.values()))
    # Once every species is there, since one may evolve into a later row's.
    for name, correction, written in evolving:
        found[name] = _evolving(found[name], correction, written, index)
    return Index(list(found.values())) if evolving else index
