"""Who lives where: a row of the table serves a whole evolution family."""

from collections.abc import Collection, Mapping

from calculators.base import typed
from calculators.data.pokedex.entry import Entry
from calculators.data.pokedex.index import Index
from calculators.spreadsheets import named_species
from calculators.spreadsheets.parsers.species import Dwelling


def housed(index: Index, dwellings: Mapping[str, Dwelling], known: Collection[str]) -> list[Entry]:
    listed: dict[str, list[str]] = {}
    lines: dict[str, int] = {}
    for name, dwelling in dwellings.items():
        row = dwelling.row
        if entry := named_species.find(name, row, index):
            with row.checking():
                named_species.refuse_repeat(entry, row, lines)
            listed[entry.name] = dwelling.landscapes
        elif not named_species.is_excused(row):
            row.fault(named_species.cause(name, index))

    def landscapes(entry: Entry | None, seen: tuple[str, ...] = ()) -> list[str]:
        if entry is None or entry.name in seen:
            return []
        if entry.name in listed:
            return listed[entry.name]
        origin = index.by_name.get(entry.turns_from or "") or index.previous(entry)
        # For an invented one, the words of its own row may be those of Paysages.
        own = [] if entry.number else [typed.match(each, known) for each in entry.habitats]
        if any(own):
            return list(filter(None, own))
        return landscapes(origin or index.find(str(entry.number)), (*seen, entry.name))

    return [entry._replace(landscapes=landscapes(entry)) for entry in index.entries]
