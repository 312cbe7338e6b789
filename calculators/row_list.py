"""A list in a form, such as combatants or moves: repeated fields, read across."""

from collections.abc import Iterator
from dataclasses import dataclass

from calculators.errors import InputError
from calculators.query import Field, Query


@dataclass(frozen=True)
class RowList:
    columns: tuple[str, ...]
    most: int
    too_many: str
    """The message past `most` rows, with `{}` for that number."""

    def _refuse_excess(self, count: int) -> None:
        if count > self.most:
            raise InputError(self.columns[0], self.too_many.format(self.most), self.most)

    def fields(self, query: Query, count: int | None = None) -> Iterator[tuple[Field, ...]]:
        """Each row's fields: `count` rows, or as many as the longest column has."""
        count = len(query.rows(self.columns)) if count is None else count
        self._refuse_excess(count)
        return zip(*(query.column(name, count) for name in self.columns), strict=True)

    def appended(self, query: Query, row: tuple[str, ...]) -> Query:
        rows = [*query.rows(self.columns), row]
        self._refuse_excess(len(rows))
        return query.with_rows(self.columns, rows)
