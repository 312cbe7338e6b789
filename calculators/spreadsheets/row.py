"""One line of a table, whose cells are read as the types that they must hold.

A cell that is wrong is noted, and gives a stand-in value so that the others are still read.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from calculators.base import french, limits, typed
from calculators.spreadsheets.findings import TableError, nearest

if TYPE_CHECKING:
    from calculators.spreadsheets.sheet import Sheet

_Value = TypeVar("_Value")
ANY = "*"
"""In the place of a column: nothing more is said about that row."""
NOTHING = ("aucun", "aucune")
"""Where an empty cell would keep a value, these remove it."""


@dataclass(frozen=True)
class Row:
    sheet: "Sheet" = field(compare=False, repr=False)
    line: int
    cells: dict[str, str]
    values: dict[str, object] = field(default_factory=dict, compare=False)
    """Each cell that was asked for, as it was understood."""
    faults: list[str] = field(default_factory=list, compare=False)
    """The column of each of its mistakes, where it is known."""

    @property
    def is_faulty(self) -> bool:
        return bool(self.faults)

    def fault(self, cause: str, column: str = "") -> None:
        """A column has one at most, since the next would follow from the first."""
        known = typed.key(column)
        if ANY not in self.faults and not (known and known in self.faults):
            self.sheet.keep_mistake(TableError(self.sheet.file, self.line, cause, column))
        self.faults.append(known)

    @contextmanager
    def checking(self, column: str = "") -> Iterator[None]:
        """A mistake that is raised ends this block, and no more."""
        try:
            yield
        except TableError as mistake:
            if (mistake.file, mistake.line) != (self.sheet.file, self.line):
                raise
            self.fault(mistake.cause, column)

    def says_nothing(self, column: str) -> bool:
        return typed.key(self.optional(column)) in NOTHING

    def keep(self, column: str, value: _Value) -> _Value:
        self.values[column] = value
        return value

    def error(self, cause: str) -> TableError:
        return self.sheet.error(cause, self.line)

    def note(self, cause: str) -> None:
        self.sheet.note(cause, self.line)

    def optional(self, column: str) -> str:
        text = self.cells.get(typed.key(column), "")
        self.values.setdefault(column, text)
        return text

    def text(self, column: str) -> str:
        if not self.optional(column):
            self.fault(f"la colonne « {column} » est vide.", column)
        return self.optional(column)

    def name(self, column: str) -> str:
        if len(self.text(column)) > limits.NAME_LENGTH:
            self.fault(f"un nom compte au plus {limits.NAME_LENGTH} caractères.", column)
        return self.text(column)

    def integer(self, column: str, low: int = -limits.FIGURE, high: int = limits.FIGURE) -> int:
        value = typed.integer(self.text(column))
        if value is None or not low <= value <= high:
            self.expect(column, f"un nombre entier de {french.number(low)} à {french.number(high)}")
            return low
        return self.keep(column, value)

    def measure(self, column: str) -> float:
        found = re.fullmatch(
            r"([0-9]{1,5})(?:[.,]([0-9]+))?(?:kg|m)?", self.text(column).replace(" ", "")
        )
        if not found:
            self.expect(column, "un nombre comme 7,5")
            return 0
        return self.keep(column, float(f"{found[1]}.{found[2] or 0}"))

    def flag(self, column: str) -> bool:
        value = typed.flag(self.optional(column))
        if value is None:
            self.expect(column, "oui ou non")
        return self.keep(column, bool(value))

    def items(self, column: str) -> list[str]:
        return self.keep(column, typed.items(self.optional(column)))

    def choice(self, column: str, options: Sequence[str]) -> str:
        return self.keep(column, self._among(column, self.text(column), options) or options[0])

    def choices(self, column: str, options: Sequence[str]) -> list[str]:
        found = (self._among(column, item, options) for item in self.items(column))
        return self.keep(column, list(filter(None, found)))

    def expect(self, column: str, wanted: str) -> None:
        quoted = french.quote(self.optional(column))
        self.fault(f"la colonne « {column} » attend {wanted}, pas {quoted}.", column)

    def _among(self, column: str, text: str, options: Sequence[str]) -> str | None:
        found = typed.match(text, options)
        if found is None:
            expected = french.listing(list(options), "ou")
            hint = nearest(text, options) if len(options) > 2 else ""
            cause = f"la colonne « {column} » attend {expected}, pas {french.quote(text)}.{hint}"
            self.fault(cause, column)
        return found
