"""A table's rows under its header, whose columns are checked."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from calculators.base import french, limits, typed
from calculators.spreadsheets.findings import FaultyTableError, Notice, TableError, likeness
from calculators.spreadsheets.grids import Grid, Line
from calculators.spreadsheets.row import ANY, Row

if TYPE_CHECKING:
    from calculators.spreadsheets.library import Library

_Value = TypeVar("_Value")
_LINES_TO_THE_HEADER = 20
_A_SLIP = 0.7
# The editors have plainer names for these columns.
_AS_ON_SCREEN = {"usage": "genre", "pvrendus": "montant"}
_OVERFLOW = "plus de cases que de colonnes ; mettez entre guillemets le texte qui déborde."
FORMULA_ERROR = re.compile(r"#(?:NOM|NAME|REF|VALEUR|VALUE|DIV/0|ERROR)[?!]|#N/[AD]|Err ?:\d{3}")


@dataclass(frozen=True)
class Layout:
    parse: Callable[["Sheet"], Any]
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    newer: tuple[str, ...] = ()
    """Optional too. The tables of the first release have none of them."""
    may_be_empty: bool = False
    nouns: tuple[str, ...] = ()
    """Other titles for the column `nom`."""
    reshape: Callable[[Grid], Grid] = lambda grid: grid
    """For a table that people also lay out in another way."""

    @property
    def columns(self) -> tuple[str, ...]:
        return (*self.required, *self.optional, *self.newer)


class Sheet:
    def __init__(
        self, table: str, file: str, grids: list[Grid], layout: Layout, library: "Library"
    ) -> None:
        self.table, self.file, self.layout, self.library = table, file, layout, library
        self._mistakes: dict[tuple[int, str], TableError] = {}
        grid, at = self._find_header(list(map(layout.reshape, grids)))
        self.header_line, self._titles = grid.lines[at]
        self._keys = self._keys_of(self._titles)
        self._damage_in = grid.damage_in
        self._refuse_damage(grid.lines[at])
        self.rows = self._rows(grid.lines[at + 1 :])
        self._account_for_titles(grid.lines[:at], grid.lines[at + 1 :])
        for other in grids:
            if other.title != grid.title and other.lines:
                self.note(f"la feuille {french.quote(other.title)} n’est pas lue.")

    @property
    def mistakes(self) -> list[TableError]:
        """Those found so far, in the order of their lines."""
        return sorted(self._mistakes.values(), key=lambda each: each.line or 0)

    def keep_mistake(self, mistake: TableError) -> None:
        for each in mistake.mistakes:
            self._mistakes.setdefault((each.line or 0, str(each)), each)

    def has(self, column: str) -> bool:
        return typed.key(column) in self._keys

    @property
    def is_of_first_release(self) -> bool:
        return bool(self.layout.newer) and not any(map(self.has, self.layout.newer))

    def error(self, cause: str, line: int | None = None) -> TableError:
        return TableError(self.file, line, cause)

    def note(self, cause: str, line: int | None = None) -> None:
        self.library.note(Notice(self.file, line, cause), self.table)

    def require(self, *columns: str) -> None:
        causes = [f"il manque la colonne « {each} »." for each in columns if not self.has(each)]
        if causes:
            raise FaultyTableError([self.error(cause, self.header_line) for cause in causes])

    def by_name(self, column: str = "nom", may_repeat: bool = False) -> dict[str, Row]:
        """Rows under their names, which must differ by more than case or accents."""
        seen: dict[str, Row] = {}
        for row in self.rows:
            if not (name := row.name(column)):
                continue
            first = seen.setdefault(typed.key(name), row)
            if typed.key(name) == "total":
                row.fault("retirez cette ligne de total, qui serait prise pour une entrée.", ANY)
            elif first is not row and not may_repeat:
                row.fault(f"{french.quote(name)} figure déjà à la ligne {first.line}.")
        return {row.text(column): row for row in seen.values()}

    def each(self, read: Callable[[str, Row], _Value], column: str = "nom") -> dict[str, _Value]:
        """Every row is read, for its mistakes. Those that have none are kept, by name."""
        named, found = self.by_name(column), {}
        for row in self.rows:
            with row.checking():
                name = row.optional(column)
                value = read(name, row)
                if named.get(name) is row and not row.is_faulty:
                    found[name] = value
        return found

    def as_read(self) -> list[dict[str, object]]:
        """Each row as it was understood, without the newer columns that the file lacks."""
        absent = [column for column in self.layout.newer if not self.has(column)]
        return [{k: v for k, v in row.values.items() if k not in absent} for row in self.rows]

    def check_columns(self) -> None:
        """A slip in the name of a column would switch it off. Any other name is the owner's."""
        known = {typed.key(column) for column in self.layout.columns}
        slips = []
        for title, key in zip(self._titles, self._keys, strict=True):
            if not key or key in known:
                continue
            meant = self._meant_by(title)
            if meant and not (meant in self.layout.newer and self.library.is_of_first_release):
                cause = f"la colonne {french.quote(title)} est inconnue : est-ce « {meant} » ?"
                slips.append(self.error(cause, self.header_line))
            else:
                self.note(f"la colonne {french.quote(title)} n’est pas lue.", self.header_line)
        if slips:
            raise FaultyTableError(slips)
        self.require(*self.layout.required)
        if not self.rows and not self.layout.may_be_empty:
            raise self.error("aucune ligne ne suit l’en-tête.", self.header_line)

    def _keys_of(self, titles: list[str]) -> list[str]:
        keys = [typed.key(title) for title in titles]
        others = dict.fromkeys(self.layout.nouns, "nom") | _AS_ON_SCREEN
        lacking = {key: column for key, column in others.items() if column not in keys}
        return [lacking[k] if lacking.get(k) in self.layout.columns else k for k in keys]

    def _refuse_damage(self, header: Line) -> None:
        for cause in filter(None, map(self._damage_in, header[1]) if self._damage_in else ()):
            raise self.error(cause, header[0])

    def _meant_by(self, title: str) -> str | None:
        def is_close(column: str) -> bool:
            shorter, longer = sorted(map(typed.key, (title, column)), key=len)
            is_its_start = len(shorter) > 3 and longer.startswith(shorter)
            return is_its_start or likeness(title, column) >= _A_SLIP

        close = [each for each in self.layout.columns if not self.has(each) and is_close(each)]
        return max(close, key=lambda column: likeness(title, column), default=None)

    def _find_header(self, grids: list[Grid]) -> tuple[Grid, int]:
        """The line with the most known columns. Among equal sheets, the one named for the table."""
        known = {typed.key(column) for column in self.layout.columns}

        def score(grid: Grid, at: int) -> tuple[int, bool]:
            cells = grid.lines[at][1] if grid.lines else []
            is_named = typed.key(grid.title) == typed.key(self.table.removesuffix(".csv"))
            return len(known & set(self._keys_of(cells))), is_named

        grid, at = max(
            (
                (grid, at)
                for grid in grids
                for at in range(min(len(grid.lines) or 1, _LINES_TO_THE_HEADER))
            ),
            key=lambda candidate: score(*candidate),
        )
        if grid.unclosed_quote:
            raise self.error("un guillemet n’est jamais refermé.", grid.unclosed_quote)
        if not grid.lines:
            raise self.error("le fichier est vide.")
        return grid, at

    def _rows(self, body: list[Line]) -> list[Row]:
        for title, key in zip(self._titles, self._keys, strict=True):
            if key and self._keys.count(key) > 1:
                raise self.error(f"la colonne « {title} » est en double.", self.header_line)
        if len(body) > limits.TABLE_ROWS:
            cause = f"une table compte au plus {limits.TABLE_ROWS} lignes."
            raise self.error(cause, body[limits.TABLE_ROWS][0])
        padding, known = [""] * len(self._keys), [typed.key(each) for each in self.layout.columns]
        rows = []
        for line, cells in body:
            row = Row(self, line, dict(zip(self._keys, cells + padding, strict=False)))
            if any(cells[len(self._keys) :]) and all(map(self.has, self.layout.required)):
                row.fault(_OVERFLOW, ANY)
            if self._damage_in:
                self._check_cells(row, known, self._damage_in)
            rows.append(row)
        return rows

    def _check_cells(self, row: Row, known: list[str], damage_in: Callable[[str], str]) -> None:
        for column, cell in row.cells.items():
            if column in known and FORMULA_ERROR.fullmatch(cell):
                row.fault(f"{french.quote(cell)} est une formule en erreur.", column)
            elif cause := damage_in(cell):
                row.fault(cause, ANY)

    def _account_for_titles(self, above: list[Line], body: list[Line]) -> None:
        """What stands above the header, or under no title, is not read."""
        filled = {at for _, cells in body[:1] for at, cell in enumerate(cells) if cell}
        for line, cells in above:
            if len(filled) > 1 and filled <= {at for at, cell in enumerate(cells) if cell}:
                cause = "cette ligne est au-dessus de l’en-tête, qu’un tri a peut-être déplacé."
                raise self.error(cause, line)
            if not cells[0].startswith("sep="):
                self.note("cette ligne, au-dessus de l’en-tête, n’est pas lue.", line)
        for at, key in enumerate(self._keys):
            if not key and (lines := [line for line, cells in body if any(cells[at : at + 1])]):
                self.note(
                    f"la colonne n° {at + 1} n’a pas de titre : elle n’est pas lue.", lines[0]
                )
