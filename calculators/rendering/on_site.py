"""The site's own values, to show beside those that the rules in service put in their place."""

from typing import Any, NamedTuple

from calculators.base import typed
from calculators.data import pokedex, tables
from calculators.data.pokedex.entry import Entry
from calculators.rules import figures


class Figure(NamedTuple):
    value: int
    in_book: int
    is_the_campaigns: bool
    """Otherwise, if it differs from the book's, it is this site's own."""


def table(name: str) -> Any:  # noqa: ANN401
    """The site's."""
    return tables.of_site().tables[f"{name}.csv"]


def differs(name: str) -> bool:
    return bool(tables.in_service().tables[f"{name}.csv"] != table(name))


def figure(field: str) -> Figure:
    value = getattr(figures.in_force(), field)
    of_site = getattr(table("reglages").figures, field)
    return Figure(value, getattr(figures.OF_THE_GAME, field), value != of_site)


def species(entry: Entry) -> Entry | None:
    """The site's. None for one that the campaign has invented."""
    return pokedex.of_site().by_name.get(entry.name)


def talent(it: tables.Talent) -> tables.Talent | None:
    found: tables.Talent | None = table("talents").get(typed.key(it.name))
    return found


def talent_names() -> list[str]:
    return sorted((each.name for each in distinct_talents()), key=typed.fold)


def distinct_talents() -> list[tables.Talent]:
    """Those in service, as their French names find them."""
    return [each for key, each in tables.talents().items() if key == typed.key(each.name)]
