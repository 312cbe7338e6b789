"""A table pasted from a spreadsheet, or read from a file, with what it would change."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators import house
from calculators.base import french, typed
from calculators.base.errors import RefusedError
from calculators.data import pokedex, tables
from calculators.forms.query import Field
from calculators.house import dependents, publishing, rows
from calculators.house.amendment import Amendment
from calculators.house.pasting import Pasting
from calculators.play.model import RuleTable
from calculators.rendering.regions import Slot
from calculators.screens.house import descriptions, paste_preview, pasted_items
from calculators.screens.house.item import held_items, noted_rows
from calculators.screens.house.row_panel import settle
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session
from calculators.spreadsheets import decoding
from calculators.spreadsheets.findings import TableError
from calculators.spreadsheets.parsers.owner import MARKABLE

# A longer one is not put in the page, which would send it back with each tap.
_LONGEST_SHOWN = 200_000
_WORKBOOK = b"PK\x03\x04"


class PasteView(NamedTuple):
    table: str
    columns: tuple[str, ...]
    text: Field
    is_text_shown: bool
    is_the_games: Field | None
    replaces: Field | None
    preview: Slot | None


@dataclass(kw_only=True)
class PastePanel(Panel):
    name = "rule-paste"

    text = Box("texte")
    is_the_games = Box("jeu")
    replaces = Box("remplace")

    @property
    def table(self) -> RuleTable:
        return next(each for each in rows.TABLES if each == self.id)

    def check(self, session: Session) -> None:
        if self.id not in rows.TABLES:
            raise RefusedError("no-rule")
        if self.id in house.OF_SPECIES and not pokedex.of_site().entries:
            raise RefusedError("no-pokedex")

    def draft_name(self, session: Session) -> str:
        title = "espèces" if self.id == "especes" else self.id
        return "" if self.text.blank else f"table collée, {title}"

    def take_file(self, session: Session, data: bytes) -> None:
        if data.startswith(_WORKBOOK):
            raise self.text.error(
                "C’est un classeur : copiez ses cases, ou enregistrez-le en « CSV UTF-8 »."
            )
        try:
            text = decoding.text_of(data, self.id)
        except TableError as problem:
            raise self.text.error(french.capitalised(problem.cause)) from None
        if not text.strip():
            raise self.text.error("Ce fichier est vide.")
        self.text, self.is_edited = text, True

    @button("fill-text")
    def fill(self, session: Session) -> None:
        """With the table as it stands, to be retouched."""
        listed = rows.whole(self.id, house.rows_in_service().rules[self.id])
        if self.id == "objets":
            noted = noted_rows(session.game).items()
            listed = [*listed, *({rows.NAME: name, **cells} for name, cells in noted)]
        self.text = publishing.text_of(self.id, listed, is_for_a_spreadsheet=False)

    @button("clear-text")
    def clear(self, session: Session) -> None:
        self.text = ""

    def _pasting(self, session: Session) -> Pasting:
        amendment = Amendment(session.game.rules)
        pasting = Pasting(amendment, held_items(session.game), noted_rows(session.game))
        pasting.add(self.table, self.text.raw, self.is_the_games.ticked)
        # None of our own rows may pass for the game's.
        is_whole = self.replaces.ticked or (self.id in MARKABLE and self.is_the_games.ticked)
        if self.id in rows.REMOVABLE and is_whole and pasting.pasted:
            for name in tables.in_service().tables[rows.file_of(self.id)]:
                if not typed.match(name, pasting.pasted):
                    amendment.remove(self.table, name)
                    if not rows.site_row(self.id, name):
                        dependents.follow(amendment, self.id, name)
        descriptions.follow_rules(amendment)
        if self.id in MARKABLE:
            amendment.mark(self.id, self.is_the_games.ticked)
        return pasting

    @button("accept-table")
    def accept(self, session: Session) -> None:
        if self.text.blank:
            raise self.text.error("Collez d’abord une table, ou choisissez un fichier.")
        pasting = self._pasting(session)
        if found := pasting.mistakes:
            count = french.count(len(found), "erreur")
            raise self.text.error(f"Il reste {count} à corriger : rien n’a été modifié.")
        further = pasted_items.commands(session.game, pasting) if self.id == "objets" else []
        settle(session, pasting.amendment, further=further)

    def view(self, session: Session) -> PasteView:
        preview = None
        if not self.text.blank:
            preview = session.painter.draw_from(
                "paste-preview",
                (self.id, self.form, session.as_it_stands),
                lambda: paste_preview.view(self.id, self._pasting(session), session.game),
            )
        return PasteView(
            self.id,
            tuple(
                each for each in rows.columns(self.id) if each not in ("anglais", "total", "2d6")
            ),
            self.text,
            len(self.text.raw) <= _LONGEST_SHOWN,
            self.is_the_games if self.id in (*MARKABLE, "especes", "talents") else None,
            self.replaces if self.id in rows.REMOVABLE else None,
            preview,
        )
