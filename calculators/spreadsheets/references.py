"""The names that one table gives and others use.

An unknown name is a mistake, unless the default tables have it: then the owner has renamed or
removed it, which must not block the build, and is told what depends on it.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from calculators.base import french, typed
from calculators.spreadsheets.findings import likeness, nearest
from calculators.spreadsheets.row import Row

if TYPE_CHECKING:
    from calculators.spreadsheets.library import Library

_LINES_NAMED = 3
_A_SLIP = 0.8


@dataclass(frozen=True)
class Kind:
    table: str
    noun: str
    identity: tuple[str, ...] = ()
    """The columns by which a renamed row is recognised."""
    in_saves: str = ""
    """What becomes of the games that hold the old name."""


TYPE = Kind("types.csv", "un type", ("anglais",), "il n’a plus ni faiblesse ni résistance")
EFFECT = Kind("effets.csv", "un effet", ("mecanique", "cible"), "il n’est plus qu’un pense-bête")
TALENT = Kind("talents.csv", "un talent", ("anglais",), "il n’agit plus")
CLIMATE = Kind("climats.csv", "un climat")
LANDSCAPE = Kind("paysages.csv", "un paysage")


def _name(row: Row) -> str:
    """A talent may have only its English one."""
    return row.cells["nom"] or row.cells.get("anglais", "")


def find(row: Row, kind: Kind, text: str) -> str | None:
    """The name as its table writes it, or None if it has been removed or is unknown."""
    return row.sheet.library.references.find(row, kind, text)


def find_all(row: Row, kind: Kind, texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, (find(row, kind, text) for text in texts))))


def is_default(row: Row, column: str) -> bool:
    """Whether the default table has this cell too, so that the owner did not mistype it."""
    rows = row.sheet.library.defaults.rows_to_name(row.sheet.table)
    return typed.key(row.cells[column]) in (typed.key(each.cells[column]) for each in rows)


class References:
    def __init__(self, library: "Library") -> None:
        self._library = library
        self._rows: dict[Kind, dict[str, Row]] = {}
        # For each old name and the one that replaces it, the lines that use it, by file.
        self._losses: dict[Kind, dict[tuple[str, str | None], dict[str, set[int]]]] = {}

    def row(self, kind: Kind, text: str) -> Row | None:
        return self._by_key(kind).get(typed.key(text))

    def find(self, row: Row, kind: Kind, text: str) -> str | None:
        if found := self.row(kind, text):
            return _name(found)
        if original := self._library.defaults.references.row(kind, text):
            renamed = self._renamed(kind, original)
            users = self._losses.setdefault(kind, {}).setdefault((_name(original), renamed), {})
            users.setdefault(row.sheet.file, set()).add(row.line)
            return renamed
        cause = f"{french.quote(text)} n’est pas {kind.noun} de {self._library.title(kind.table)}."
        cause += nearest(text, map(_name, self._by_key(kind).values()))
        if kind == TALENT and self._was_free_to_invent(row, text):
            row.note(f"{cause} Il est gardé, sans effet en combat.")
            return text
        advice = " S’il est de votre invention, ajoutez-le à cette table."
        row.fault(cause + advice * self._library.may_grow(kind.table))
        return None

    def _was_free_to_invent(self, row: Row, talent: str) -> bool:
        """The first release took any name. In a newer folder, a slip is not mistaken for one."""
        sheet = row.sheet
        is_old = sheet.is_of_first_release and all(map(sheet.has, sheet.layout.optional))
        is_slip = any(likeness(talent, known) >= _A_SLIP for known in self._by_key(TALENT))
        return self._library.is_of_first_release or (is_old and not is_slip)

    def note_losses(self) -> None:
        for kind, losses in self._losses.items():
            for (old, new), users in losses.items():
                if new:
                    self._note(kind, f"« {old} » s’appelle désormais « {new} »", [users], "suit")
            if gone := {old: users for (old, new), users in losses.items() if not new}:
                names = french.listing([f"« {old} »" for old in gone])
                verb = "figurent" if len(gone) > 1 else "figure"
                self._note(kind, f"{names} n’y {verb} plus", gone.values(), "s’en passe")

    def _note(self, kind: Kind, fact: str, users: Iterable[dict[str, set[int]]], fate: str) -> None:
        lines: dict[str, set[int]] = {}
        for each in users:
            for file, numbers in each.items():
                lines.setdefault(file, set()).update(numbers)
        places = french.listing([f"{file} ({_lines(found)})" for file, found in lines.items()])
        where = "Là où une partie ou le combat d’exemple garde un ancien nom"
        saves = f" {where}, {kind.in_saves}." if kind.in_saves else ""
        self._library.sheet(kind.table).note(f"{fact}. Ce qui en dépend {fate} : {places}.{saves}")

    def _by_key(self, kind: Kind) -> dict[str, Row]:
        if kind not in self._rows:
            rows = self._library.rows_to_name(kind.table)
            english = {typed.key(row.cells["anglais"]): row for row in rows if kind == TALENT}
            found = english | {typed.key(_name(row)): row for row in rows}
            self._rows[kind] = {key: row for key, row in found.items() if key}
        return self._rows[kind]

    def _renamed(self, kind: Kind, original: Row) -> str | None:
        """The one row that has the same identity, and a name of its own."""

        def identity(row: Row) -> list[str]:
            return [typed.key(row.cells.get(column, "")) for column in kind.identity]

        names = [
            _name(row)
            for row in self._library.sheet(kind.table).rows
            if any(identity(row)[:1])
            and identity(row) == identity(original)
            and not self._library.defaults.references.row(kind, _name(row))
        ]
        return names[0] if len(names) == 1 else None


def _lines(numbers: set[int]) -> str:
    if len(numbers) > _LINES_NAMED:
        return f"{len(numbers)} lignes"
    noun = "lignes" if len(numbers) > 1 else "ligne"
    return f"{noun} {french.listing(list(map(str, sorted(numbers))))}"
