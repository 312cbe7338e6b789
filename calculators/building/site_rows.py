"""The site's tables as text, for a campaign to lay its own rows over."""

from calculators.base import typed
from calculators.building.folder import Folder
from calculators.data.pokedex.index import Index
from calculators.house import OF_SPECIES, SiteRows, rows
from calculators.spreadsheets import inheritance

# A campaign cannot change the types, but its rows name them.
_TABLES = (*rows.TABLES, "types")


def of_folder(folder: Folder) -> SiteRows:
    found = {}
    for table in _TABLES:
        sheet = folder.sheet(rows.file_of(table))
        inherited = inheritance.inherit(sheet, "anglais") if table == "talents" else []
        found[table] = [
            {
                column: text
                for column in sheet.layout.columns
                if (text := row.cells.get(typed.key(column)))
            }
            for row in (*sheet.rows, *inherited)
        ]
    return found


def of_species_named(site: SiteRows, index: Index) -> SiteRows:
    """With each species under its French name, and none that the Pokédex lacks."""
    renamed = {
        table: [
            cells | {rows.NAME: entry.name}
            for cells in site[table]
            if (entry := index.find(cells[rows.NAME]))
        ]
        for table in OF_SPECIES
    }
    return {**site, **renamed}
