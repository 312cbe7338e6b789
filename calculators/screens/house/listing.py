"""One table: what the campaign changes in it, and the ways to change more."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators import house
from calculators.base import typed
from calculators.base.errors import RefusedError
from calculators.data import pokedex, tables
from calculators.forms import species_field
from calculators.forms.query import Field, Query
from calculators.house import dependents, rows
from calculators.house.amendment import Amendment
from calculators.play.model import HouseRule, ItemNotes
from calculators.rendering import on_site
from calculators.rules.nature import NatureTable
from calculators.screens.house import changes
from calculators.screens.house.changes import RowChange
from calculators.screens.house.item import counting_notes
from calculators.screens.house.row_panel import settle
from calculators.screens.house.species import SpeciesPanel
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Choices, by_name
from calculators.screens.shell.screen import Box, Subpage
from calculators.screens.shell.session import Session
from calculators.spreadsheets.findings import TableError
from calculators.spreadsheets.parsers.owner import MARKABLE

LISTS = ("especes", "talents", "effets", "objets", "natures", "paysages", "climats")
_MOST_LINES = 30


def list_of(table: str) -> str:
    return "especes" if table == "habitats" else table


def mistakes() -> list[tuple[HouseRule, TableError]]:
    """Without the Pokédex, every species would pass for one."""
    found = house.rows_in_service().mistakes
    return [e for e in found if e[0].table not in house.OF_SPECIES or pokedex.of_site().entries]


class RowLine(NamedTuple):
    name: str
    changes: list[RowChange]
    """Empty for a row that is as the site has it."""
    noted: ItemNotes | None
    """For an item, what play has settled."""


class RuleTableView(NamedTuple):
    table: str
    query: Query
    lines: list[RowLine]
    others: int
    wanted: Field | None
    """Only once the list is long."""
    species: Field
    correctable: Choices
    mistakes: list[tuple[str, str]]
    has_rules: bool
    is_the_games: bool | None
    """None where the campaign has no say."""
    natures: NatureTable


@dataclass(kw_only=True)
class TableScreen(Subpage):
    name = "rule-table"

    wanted = Box("cherche")
    species = Box("espece")

    def check(self, session: Session) -> None:
        if self.id not in LISTS:
            raise RefusedError("no-rule")

    def _rules(self, session: Session) -> list[HouseRule]:
        return session.game.rules.where(lambda each: list_of(each.table) == self.id)

    @button("correct-species")
    def correct(self, session: Session, name: str) -> None:
        entry, self.species = species_field.likely(self.species, name), ""
        session.show(SpeciesPanel(id=entry.name))

    @button("restore-row")
    def restore(self, session: Session, name: str) -> None:
        amendment = Amendment(session.game.rules)
        amendment.withdraw(self.id, name)
        settle(session, amendment, name)

    @button("mark-table")
    def mark(self, session: Session, is_the_games: int) -> None:
        amendment = Amendment(session.game.rules)
        if self.id in MARKABLE:
            amendment.mark(self.id, bool(is_the_games))
        settle(session, amendment)

    @button("withdraw-table")
    def withdraw(self, session: Session) -> None:
        amendment, rules = Amendment(session.game.rules), self._rules(session)
        for rule in rules:
            amendment.withdraw(rule.table, rule.name)
        if self.id in MARKABLE:
            amendment.mark(self.id, is_the_games=False)
        for rule in rules:
            if self.id != "especes" and not changes.of_site(rule.table, rule.name):
                dependents.follow(amendment, rule.table, rule.name)
        settle(session, amendment)

    def _correctable(self) -> Choices:
        """Those of a long table, which lists only its changes."""
        if self.id == "talents":
            return by_name(on_site.talent_names())
        return by_name(tables.effects()) if self.id == "effets" else {}

    def view(self, session: Session) -> RuleTableView:
        rules, listed = self._rules(session), dict[str, list[HouseRule]]()
        if self.id in rows.REMOVABLE:
            listed = {each[rows.NAME]: [] for each in rows.of_site(self.id)}
        noted = counting_notes(session.game) if self.id == "objets" else {}
        listed |= {name: [] for name in noted}
        for rule in rules:
            listed.setdefault(rule.name, []).append(rule)
        is_long = len(listed) > _MOST_LINES
        wanted = typed.fold(self.wanted.raw) if is_long else ""
        names = [name for name in listed if name and wanted in typed.fold(name)]
        names.sort(key=lambda name: any(each.is_removed for each in listed[name]))
        is_markable = self.id in MARKABLE and bool(rules)
        return RuleTableView(
            self.id,
            self.form,
            [
                RowLine(n, [changes.between(None, e) for e in listed[n]], noted.get(n))
                for n in names[:_MOST_LINES]
            ],
            max(len(names) - _MOST_LINES, 0),
            self.wanted if is_long else None,
            self.species,
            self._correctable(),
            [
                (rule.name, each.cause)
                for rule, each in mistakes()
                if list_of(rule.table) == self.id
            ],
            bool(rules),
            tables.options().sources[self.id] == "règle" if is_markable else None,
            tables.natures(),
        )
