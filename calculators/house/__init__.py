"""A campaign's own rules: rows of text, laid over the site's tables.

Only this module and `worked_out` are part of the engine. A phone fetches the others when it
first needs them.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from calculators.base.records import Records
from calculators.data import tables
from calculators.data.pokedex.index import Index
from calculators.data.tables import Ruleset
from calculators.house import worked_out
from calculators.play.model import HouseRule

if TYPE_CHECKING:
    from calculators.house.overlay import Overlay

SiteRows = Mapping[str, list[dict[str, str]]]
"""The cells of each table that a campaign may change."""
OF_SPECIES = ("especes", "habitats")


class _Kept:
    site_rows: Callable[[], SiteRows] = dict
    last: tuple[Records[HouseRule], Ruleset, Ruleset] | None = None
    """Some rules, the site's that they were laid over, and what came of it."""


def provide(source: Callable[[], SiteRows]) -> None:
    _Kept.site_rows = source
    worked_out.recall("")


def site_rows() -> SiteRows:
    return _Kept.site_rows()


class _LaidOver(dict[str, Any]):
    """Each table is read when it is first asked for."""

    def __init__(self, rules: list[HouseRule], site: Ruleset) -> None:
        super().__init__()
        self._rules, self._site = rules, site
        # Species wait for the Pokédex, which many pages never ask for.
        self._overlay = self.overlay if any(e.table not in OF_SPECIES for e in rules) else None

    @cached_property
    def overlay(self) -> "Overlay":
        from calculators.house.overlay import Overlay

        return Overlay(self._rules)

    def __missing__(self, file: str) -> Any:  # noqa: ANN401
        self[file] = self._overlay.table(file) if self._overlay else self._site.tables[file]
        return self[file]

    def species(self, site: Index) -> Index:
        return worked_out.species(site, self._rules, lambda: self.overlay.species(site))


def compiled(rules: Iterable[HouseRule]) -> Ruleset:
    """A row that has a mistake does not count, and the others do."""
    in_order = sorted(rules, key=lambda each: (each.rank, each.id))
    laid = _LaidOver(in_order, tables.of_site())
    return Ruleset(laid, laid.species, {e.name: e.picture for e in in_order if e.picture})


def ruleset(rules: Records[HouseRule]) -> Ruleset:
    """The same one for as long as they stay the same."""
    site, last = tables.of_site(), _Kept.last
    if not rules:
        return site
    found = last[2] if last and last[:2] == (rules, site) else compiled(rules.unreached())
    _Kept.last = rules, site, found
    return found


def rows_in_service() -> "Overlay":
    """The rows behind the rules in service, as far as they have been read."""
    laid = tables.in_service().tables
    return (laid if isinstance(laid, _LaidOver) else _LaidOver([], tables.of_site())).overlay
