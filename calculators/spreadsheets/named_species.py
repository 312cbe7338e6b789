"""The species that a row names, which the Pokédex may not have."""

from calculators.base import french
from calculators.data.pokedex.entry import Entry
from calculators.data.pokedex.index import Index
from calculators.spreadsheets import references
from calculators.spreadsheets.findings import nearest
from calculators.spreadsheets.row import Row


def find(name: str, row: Row, index: Index) -> Entry | None:
    """By its name, or by that which the default table of forms gives it."""
    later = map(index.named, row.sheet.library.later_names(name))
    return index.find(name) or next(filter(None, later), None)


def cause(name: str, index: Index) -> str:
    close = [entry.name for entry in index.suggest(name)[:1]]
    return f"{french.quote(name)} n’est pas dans le Pokédex.{nearest(name, close)}"


def refuse_repeat(entry: Entry, row: Row, lines: dict[str, int]) -> None:
    """`lines` keeps the line where the table first named each species."""
    if (first := lines.setdefault(entry.keys[0], row.line)) != row.line:
        raise row.error(f"{entry.name} figure déjà à la ligne {first}.")


def is_excused(row: Row) -> bool:
    """A default row names a form that the owner has removed."""
    if not references.is_default(row, "nom"):
        return False
    row.note(f"« {row.text('nom')} » n’est plus dans le Pokédex : la ligne est ignorée.")
    return True
