"""Read the owner's tables against this site's pages, for the build and for `odyssey check`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from calculators import building
from calculators.building import review, species
from calculators.building.folder import OWNERS, Folder
from calculators.data import pokedex
from calculators.spreadsheets.findings import Notice, TableError
from calculators.spreadsheets.layouts import LAYOUTS
from calculators.spreadsheets.sheet import Sheet
from hooks.pages import addresses

_NAMING_SPECIES = ("types.csv", "formes.csv", "talents.csv", "effets.csv")
_ABOUT_SPECIES = ("especes.csv", "fiches.csv", "habitats.csv", "capacites.csv")


def load(path: Path = OWNERS) -> list[Notice]:
    """Put them in service. After a TableError, the previous ones still are."""
    folder, before = Folder(path, addresses=addresses.listed), building.in_service()
    building.load(folder)
    try:
        review.note_gaps(folder, pokedex.index().entries)
    except TableError:
        building.use(before)
        raise
    return folder.notices()


def _with_unknown_species(folder: Folder, errors: list[TableError]) -> Sequence[TableError]:
    """Those that only the Pokédex shows, which is made from what is sound in the tables."""
    try:
        # Without these whole, any name could pass for unknown.
        parsed = {table: folder[table] for table in _NAMING_SPECIES}
        parsed |= {table: folder.without_mistakes(table) or {} for table in _ABOUT_SPECIES}
        parsed["paysages.csv"] = folder.without_mistakes("paysages.csv") or {}
        entries = species.entries(parsed)
        if not errors:
            review.note_gaps(folder, entries)
    except TableError as error:
        errors = [*errors, *error.mistakes]
    files = list(dict.fromkeys(each.file for each in errors))
    return sorted(errors, key=lambda each: (files.index(each.file), each.line or 0))


class Report(NamedTuple):
    sound: list[Sheet]
    notices: list[Notice]
    errors: list[str]


def check(files: Mapping[str, Path], with_pokedex: bool) -> Report:
    """These files, each in place of its table; with none, the whole folder."""
    folder, asked = Folder(replacing=files, addresses=addresses.listed), files or LAYOUTS
    parsed: dict[str, Any] = {}
    errors: list[TableError] = []
    # All are read, since what depends on a table stands in the others.
    for table in LAYOUTS:
        try:
            parsed[table] = folder[table]
        except TableError as error:
            if with_pokedex or table in asked:
                errors += error.mistakes
    if with_pokedex:
        errors = list(_with_unknown_species(folder, errors))
    faulty = {error.file for error in errors}
    # After a mistake, the species that these name have not all been looked up.
    unsure = _ABOUT_SPECIES if errors else ()
    sheets = [folder.sheet(table) for table in asked if table in parsed and table not in unsure]
    return Report(
        [sheet for sheet in sheets if sheet.file not in faulty],
        folder.notices(files or None),
        list(dict.fromkeys(map(str, errors))),
    )
