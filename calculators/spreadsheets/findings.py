"""What someone is told about a table, in French."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from calculators.base import typed


def _located(file: str, line: int | None, cause: str) -> str:
    """A row that stands in no file has a line below zero."""
    return f"{file}, ligne {line} : {cause}" if line and line > 0 else f"{file} : {cause}"


class TableError(Exception):
    """A mistake, which stops the build."""

    def __init__(self, file: str, line: int | None, cause: str, column: str = "") -> None:
        super().__init__(_located(file, line, cause))
        self.file, self.line, self.cause, self.column = file, line, cause, column
        self.mistakes: Sequence[TableError] = [self]


class FaultyTableError(TableError):
    """All the mistakes that were found, one on each line of its text."""

    def __init__(self, mistakes: Sequence[TableError]) -> None:
        super().__init__(mistakes[0].file, mistakes[0].line, mistakes[0].cause)
        self.mistakes = mistakes

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


class Notice(NamedTuple):
    """What may be meant, but must not pass in silence."""

    file: str
    line: int | None
    cause: str

    def __str__(self) -> str:
        return _located(*self)


def likeness(text: str, name: str) -> float:
    return SequenceMatcher(None, typed.key(text[:200]), typed.key(name)).ratio()


def nearest(text: str, names: Iterable[str]) -> str:
    """A sentence to end a message with."""
    best = max(names, key=lambda name: likeness(text, name), default=None)
    return f" Le plus proche est « {best} »." if best else ""
