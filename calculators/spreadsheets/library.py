"""A set of tables that name each other's rows, each read when it is first asked for."""

from collections.abc import Collection, Iterator
from typing import Any

from calculators.spreadsheets.findings import FaultyTableError, Notice, TableError
from calculators.spreadsheets.layouts import LAYOUTS
from calculators.spreadsheets.references import References
from calculators.spreadsheets.row import Row
from calculators.spreadsheets.sheet import Sheet


class Library:
    """A subclass says where its rows come from."""

    def __init__(self) -> None:
        self._sheets: dict[str, Sheet] = {}
        self._parsed: dict[str, Any] = {}
        self.noted: dict[Notice, str | None] = {}
        """Each with its table, if it is about one."""
        self.references = References(self)

    def open(self, table: str) -> Sheet:
        raise NotImplementedError

    @property
    def defaults(self) -> "Library":
        """The one that it was made from, which tells a name removed from one mistyped."""
        raise NotImplementedError

    @property
    def is_of_first_release(self) -> bool:
        return False

    @property
    def addresses(self) -> Collection[str]:
        """Where a table may point to on the site. With none, anywhere."""
        return ()

    def later_names(self, species: str) -> Iterator[str]:
        """What a form may be called now, if its kind has been renamed."""
        return iter(())

    def rows_to_name(self, table: str) -> list[Row]:
        """Those that other tables may refer to."""
        return self.sheet(table).rows

    def title(self, table: str) -> str:
        return self.sheet(table).file

    def may_grow(self, table: str) -> bool:
        return True

    def sheet(self, table: str) -> Sheet:
        if table not in self._sheets:
            self._sheets[table] = self.open(table)
        return self._sheets[table]

    def without_mistakes(self, table: str) -> Any:  # noqa: ANN401
        """What its sound rows give, or None. The mistakes of the others are in its sheet."""
        if table not in self._parsed:
            sheet, self._parsed[table] = self.sheet(table), None
            try:
                self._parsed[table] = LAYOUTS[table].parse(sheet)
            except TableError as mistake:
                sheet.keep_mistake(mistake)
        return self._parsed[table]

    def __getitem__(self, table: str) -> Any:  # noqa: ANN401
        parsed = self.without_mistakes(table)
        if mistakes := self.sheet(table).mistakes:
            raise FaultyTableError(mistakes)
        return parsed

    def note(self, notice: Notice, table: str | None) -> None:
        self.noted[notice] = table
