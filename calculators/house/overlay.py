"""A campaign's rows, read by the parsers of the owner's tables."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any
from zlib import crc32

from calculators import house
from calculators.base import typed
from calculators.data import pokedex, tables
from calculators.data.pokedex.index import Index
from calculators.house import rows
from calculators.house.rows import NAME
from calculators.play.model import Cells, HouseRule
from calculators.spreadsheets import corrections, habitats
from calculators.spreadsheets.findings import TableError
from calculators.spreadsheets.grids import Grid, tidy
from calculators.spreadsheets.layouts import LAYOUTS
from calculators.spreadsheets.library import Library
from calculators.spreadsheets.parsers.owner import MARKS
from calculators.spreadsheets.row import Row
from calculators.spreadsheets.sheet import Sheet

# A line below zero is in no text. Each rule has its own, and the site's rows share one.
_OF_THE_SITE = -1


def fingerprint(table: str, rules: Iterable[HouseRule]) -> list[Cells]:
    """What a claim keeps of a table, so that it lapses when that table changes."""
    own = sorted(
        (e.id, e.is_removed, sorted(e.cells.items()), e.rows) for e in rules if e.table == table
    )
    return [{"empreinte": f"{crc32(repr(own).encode()):x}"}]


def _marked(rules: Sequence[HouseRule]) -> list[HouseRule]:
    """A table that the campaign has changed is « maison », unless it says otherwise.

    It has no say over one that it leaves as it is.
    """
    changed = {each.table for each in rules}
    idle = [rows.id_of("reglages", MARKS[each]) for each in MARKS if each not in changed]
    claims = {MARKS[each]: fingerprint(each, rules) for each in MARKS if each in changed}
    idle += [
        e.id for e in rules if e.table == "reglages" and e.rows not in ([], claims.get(e.name))
    ]
    usual = [rows.rule("reglages", MARKS[e], {"valeur": "oui"}) for e in MARKS if e in changed]
    kept = (each for each in rules if each.id not in idle)
    return list({each.id: each for each in (*usual, *kept)}.values())


class Overlay(Library):
    """Its sheets hold the campaign's rows alone, each completed by the site's of that name."""

    def __init__(self, rules: Sequence[HouseRule], lines: Mapping[str, int] | None = None) -> None:
        """`lines` says, by id, where those that have just been pasted stand in their text."""
        super().__init__()
        self.rules: dict[str, list[HouseRule]] = {table: [] for table in rows.TABLES}
        self._lines: dict[str, int] = {}
        for position, rule in enumerate(_marked(rules), 1):
            self.rules[rule.table].append(rule)
            self._lines[rule.id] = (lines or {}).get(rule.id, _OF_THE_SITE - position)

    @cached_property
    def defaults(self) -> Library:
        return Overlay([])

    def title(self, table: str) -> str:
        return f"la table « {table.removesuffix('.csv')} »"

    def may_grow(self, table: str) -> bool:
        return table != "types.csv"

    def _sheet(self, file: str, lines: list[tuple[int, Cells]]) -> Sheet:
        table, layout = file.removesuffix(".csv"), LAYOUTS[file]
        # Which columns the natures have tells how their dice are read.
        titles = [e for e in layout.columns if table != "natures" or any(e in c for _, c in lines)]
        body = [(line, [cells.get(title, "") for title in titles]) for line, cells in lines]
        return Sheet(file, table, [Grid([(_OF_THE_SITE, titles or [NAME]), *body])], layout, self)

    def _own_lines(self, table: str) -> list[tuple[int, Cells]]:
        found = []
        for rule in self.rules[table]:
            if not rule.is_removed:
                for cells in rule.rows if table == "natures" else [rows.merged(rule)]:
                    tidied = dict(zip(cells, tidy(cells.values()), strict=True))
                    found.append((self._lines[rule.id], tidied))
        return found

    def open(self, table: str) -> Sheet:
        name = table.removesuffix(".csv")
        lines = self._own_lines(name)
        # These two are read as a whole.
        if name in ("reglages", "habitats"):
            own = {rows.key(name, each.name) for each in self.rules[name]}
            others = (e for e in rows.of_site(name) if rows.key(name, e[NAME]) not in own)
            lines = [*((_OF_THE_SITE, each) for each in others), *lines]
        return self._sheet(table, lines)

    def lone_row(self, table: str, cells: Cells) -> Row:
        """One that is in no table yet, to try a parser on."""
        return self._sheet(rows.file_of(table), [(_OF_THE_SITE, cells)]).rows[0]

    def rows_to_name(self, table: str) -> list[Row]:
        name = table.removesuffix(".csv")
        whole = rows.whole(name, self.rules.get(name, []))
        return self._sheet(table, [(_OF_THE_SITE, each) for each in whole]).rows

    def _faulty(self, table: str) -> set[int | None]:
        """Their lines."""
        self.without_mistakes(rows.file_of(table))
        return {each.line for each in self.sheet(rows.file_of(table)).mistakes}

    def sound(self, table: str) -> list[HouseRule]:
        faulty = self._faulty(table) if self.rules[table] else ()
        if faulty and table == "natures":
            return []
        return [each for each in self.rules[table] if self._lines[each.id] not in faulty]

    def table(self, file: str) -> Any:  # noqa: ANN401
        name, site = file.removesuffix(".csv"), tables.of_site().tables[file]
        if name not in self.rules or not (sound := self.sound(name)):
            return site
        if len(sound) < len(self.rules[name]):
            others = [each for table in self.rules.values() for each in table if each.table != name]
            return Overlay([*others, *sound]).table(file)
        own = self.without_mistakes(file)
        if name in ("natures", "reglages"):
            return own
        removed = {typed.key(each.name) for each in sound if each.is_removed}
        kept = {known: each for known, each in site.items() if typed.key(known) not in removed}
        # With no Paysage or no Climat at all, an environment would have no level.
        if not (kept or own) and name != "objets":
            return site
        return kept | own

    def species(self, site: Index) -> Index:
        own = self.without_mistakes("especes.csv") if self.rules["especes"] else {}
        index = corrections.applied(site, own) if own else site
        must_rehouse = (
            self.rules["habitats"]
            or any(each.is_removed for each in self.rules["paysages"])
            or len(index.entries) > len(site.entries)
            or any("evolution" in each.cells for each in self.rules["especes"])
        )
        if not must_rehouse:
            return index
        dwellings = self.without_mistakes("habitats.csv")
        return Index(habitats.housed(index, dwellings, self.table("paysages.csv")))

    @cached_property
    def mistakes(self) -> list[tuple[HouseRule, TableError]]:
        """Each with the rule that it is in."""
        if any(self.rules[table] for table in house.OF_SPECIES):
            self.species(pokedex.of_site())
        found = []
        for table, rules in self.rules.items():
            if rules and self._faulty(table):
                by_line = {self._lines[each.id]: each for each in rules}
                for mistake in self.sheet(rows.file_of(table)).mistakes:
                    rule = rules[0] if table == "natures" else by_line.get(mistake.line or 0)
                    found += [(rule, mistake)] if rule else []
        return found
