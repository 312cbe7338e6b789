"""The tables that a campaign may change, and the ways to share what it has."""

from base64 import b64encode
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import parse_qs

from calculators.forms import species_field
from calculators.forms.query import Field
from calculators.house import publishing
from calculators.screens.house import figures, item, landscape, listing, paste, ruled_rows
from calculators.screens.house.listing import TableScreen
from calculators.screens.house.species import SpeciesPanel
from calculators.screens.shell.buttons import button, link
from calculators.screens.shell.effects import DownloadArchive
from calculators.screens.shell.screen import MainScreen
from calculators.screens.shell.session import Session
from calculators.spreadsheets.parsers.owner import MARKS

# Importing a module declares its screens.
MODULES = (figures, item, landscape, paste, ruled_rows)


class TableLine(NamedTuple):
    table: str
    changes: int
    mistakes: int


class RulesView(NamedTuple):
    campaign: str
    lines: list[TableLine]
    has_rules: bool
    has_had_rules: bool


@dataclass(kw_only=True)
class RulesScreen(MainScreen):
    name = "rules"

    @button("download-tables")
    def download(self, session: Session) -> None:
        data = b64encode(publishing.archive(list(session.game.rules))).decode()
        session.effects.append(DownloadArchive(data, f"tables {session.game.name}"))

    def view(self, session: Session) -> RulesView:
        rules = session.game.rules
        names = {
            (listing.list_of(e.table), e.name)
            for e in rules.unreached()
            if e.name not in MARKS.values()
        }
        counts = Counter(table for table, _ in names)
        faulty = Counter(listing.list_of(rule.table) for rule, _ in listing.mistakes())
        return RulesView(
            session.shelf.renamed(session.game.name).current_name,
            [
                TableLine(table, counts[table], faulty[table])
                for table in (*listing.LISTS, "reglages")
            ],
            bool(rules),
            bool(rules)
            or any(e["kind"] == "ruled" for s in session.history.undo for e in s.events),
        )


def current(session: Session) -> MainScreen:
    return session.main_screen(RulesScreen)


def _argument(fragment: str) -> str:
    return next(iter(parse_qs(fragment).values()), [""])[0]


@link("corriger")
def correct_species(session: Session, fragment: str) -> None:
    entry = species_field.read(Field("action", _argument(fragment)))
    session.go_home()
    session.visit(TableScreen(id="especes"))
    session.show(SpeciesPanel(id=entry.name))


@link("liste")
def open_table(session: Session, fragment: str) -> None:
    session.go_home()
    session.visit(TableScreen(id=_argument(fragment)))
