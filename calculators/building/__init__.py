"""Code that never goes to a phone: reading spreadsheets, making the Pokédex, running Node.js."""

import pickle
from collections.abc import Mapping
from functools import cache as once
from typing import Any

from calculators import house
from calculators.building import site_rows, species
from calculators.building.folder import Folder
from calculators.data import pokedex, tables
from calculators.spreadsheets.layouts import LAYOUTS, SHIPPED

_read: dict[str, Any] = {}
_ROWS = "rows"


def use(parsed: Mapping[str, Any]) -> None:
    """Put these tables in service. The Pokédex is made from them when it is first needed."""
    _read.update(parsed)
    tables.provide(parsed)
    pokedex.provide(lambda: species.entries(_read))
    house.provide(once(lambda: site_rows.of_species_named(_read[_ROWS], pokedex.of_site())))


def load(folder: Folder | None = None) -> None:
    """A mistake raises TableError, and leaves the previous tables in service."""
    folder = folder or Folder()
    parsed = {table: folder[table] for table in LAYOUTS}
    parsed[_ROWS] = site_rows.of_folder(folder)
    # Making the Pokédex again would slow down every rebuild.
    if parsed != _read:
        use(parsed)


def load_once() -> None:
    if not _read:
        load()


def in_service() -> dict[str, Any]:
    return dict(_read)


def packed_tables() -> bytes:
    """For the bridge, which trusts it as it does the code that it comes with."""
    return pickle.dumps({file: _read[file] for file in SHIPPED})
