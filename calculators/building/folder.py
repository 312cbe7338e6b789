"""A folder of tables, each read when it is first asked for."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path

from calculators.base import typed
from calculators.building import files
from calculators.spreadsheets.findings import Notice, TableError
from calculators.spreadsheets.layouts import LAYOUTS
from calculators.spreadsheets.library import Library
from calculators.spreadsheets.sheet import Sheet

OWNERS = Path(__file__).parents[2] / "tables"
# The tables as released, for what the owner's lack, and to tell a name removed from one mistyped.
DEFAULTS = Path(__file__).parent / "defaults"
# Hidden files, the locks of Excel and LibreOffice, and what Windows leaves behind.
_NOT_THE_OWNERS = (".", "~$", "Thumbs.db", "desktop.ini")
_TALENTS = "talents.csv"


def table_of(path: Path) -> str | None:
    """The table that a file stands for, under the name of its CSV."""
    return typed.match(f"{path.stem}.csv", LAYOUTS)


class Folder(Library):
    def __init__(
        self,
        path: Path = OWNERS,
        replacing: Mapping[str, Path] | None = None,
        addresses: Callable[["Folder"], Collection[str]] | None = None,
    ) -> None:
        """`addresses` lists where a table may point to on the site. Without it, anywhere."""
        self.path, self._replacing, self._list_addresses = path, replacing or {}, addresses
        super().__init__()

    def _unchecked(self, table: str) -> Sheet:
        path = self.file(table)
        return Sheet(table, path.name, files.grids(path), LAYOUTS[table], self)

    def open(self, table: str) -> Sheet:
        sheet = self._unchecked(table)
        sheet.check_columns()
        return sheet

    def file(self, table: str) -> Path:
        if found := self._replacing.get(table) or self._files.get(table):
            return found
        for path in self._unread:
            is_alike = typed.key(Path(table).stem) in typed.key(path.stem) and path.is_file()
            if is_alike and (table == _TALENTS or not self.is_of_first_release):
                names = " ou ".join(Path(table).with_suffix(end).name for end in files.SUFFIXES)
                raise TableError(path.name, None, f"pour être lu, il doit s’appeler {names}.")
        self.note(Notice(table, None, "ce fichier manque : la table d’origine le remplace."), table)
        return DEFAULTS / table

    @property
    def defaults(self) -> "Folder":
        return _defaults()

    @cached_property
    def is_of_first_release(self) -> bool:
        """Its talents have no rules. What that release accepted is not refused."""
        return not self._unchecked(_TALENTS).has("mecanique")

    @cached_property
    def addresses(self) -> Collection[str]:
        return self._list_addresses(self) if self._list_addresses else ()

    def later_names(self, species: str) -> Iterator[str]:
        for english, old in self.defaults["formes.csv"].items():
            start, _, end = old.pattern.partition("*")
            new = self["formes.csv"].get(english)
            if new and species.startswith(start) and species.endswith(end):
                yield new.pattern.replace("*", species.removeprefix(start).removesuffix(end))

    def notices(self, tables: Collection[str] | None = None) -> list[Notice]:
        """Of what was read so far, about these tables or about the whole folder."""
        self.references.note_losses()
        for path in self._unread:
            read = self._files.get(table_of(path) or "")
            cause = f"{read.name} passe avant lui" if read else "aucune table ne porte ce nom"
            self.note(Notice(path.name, None, f"il n’est pas lu, car {cause}."), None)
        return [each for each, table in self.noted.items() if tables is None or table in tables]

    @cached_property
    def _listed(self) -> list[Path]:
        return sorted(p for p in self.path.glob("*") if not p.name.startswith(_NOT_THE_OWNERS))

    @cached_property
    def _files(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for suffix in files.SUFFIXES:
            # The exact name comes before one that differs by case or accents.
            for path in sorted(self._listed, key=lambda path: path.name not in LAYOUTS):
                if path.suffix.lower() == suffix and (table := table_of(path)):
                    found.setdefault(table, path)
        return found

    @property
    def _unread(self) -> list[Path]:
        return [path for path in self._listed if path not in self._files.values()]


@cache
def _defaults() -> Folder:
    return Folder(DEFAULTS)
