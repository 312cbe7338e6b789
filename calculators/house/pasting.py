"""A table as a spreadsheet saves or copies it, turned into a campaign's rows."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from calculators import house
from calculators.base import french, limits, typed
from calculators.base.errors import InputError
from calculators.base.records import Records
from calculators.data import pokedex, tables
from calculators.data.tables import AXES, Ruleset
from calculators.house import rows, species_cells
from calculators.house.amendment import Amendment
from calculators.house.overlay import Overlay
from calculators.house.rows import NAME
from calculators.play.model import Cells, HouseRule, RuleTable
from calculators.spreadsheets import decoding
from calculators.spreadsheets.findings import Notice, TableError
from calculators.spreadsheets.layouts import LAYOUTS
from calculators.spreadsheets.parsers import nature, owner
from calculators.spreadsheets.row import ANY, Row
from calculators.spreadsheets.sheet import Sheet

FIELD = "tables"
# An English name only tells which talent is meant, and a setting's description is the site's.
_NOT_KEPT = {"talents": ("anglais",), "reglages": ("description",)}
# With any of these left to the site, an estimate or a summary would pass for the game's.
_NEEDED_FOR_A_SHEET = {
    "especes": ("niveau", "pv", "degats", "vitesse"),
    "talents": ("description",),
}


def _cells(table: str, row: Row) -> Cells:
    kept = (each for each in rows.columns(table) if each not in _NOT_KEPT.get(table, ()))
    cells = {column: text for column in kept if (text := row.cells.get(typed.key(column)))}
    for column, text in cells.items():
        if len(text) > limits.NOTE_LENGTH:
            row.fault(f"une case compte au plus {limits.NOTE_LENGTH} caractères.", column)
    return cells


def _claim(table: str, row: Row, cells: Cells) -> None:
    if missing := [f"« {each} »" for each in _NEEDED_FOR_A_SHEET[table] if each not in cells]:
        row.note(f"sans {french.listing(missing, 'ni')}, elle ne compte pas pour celle du jeu.")
    else:
        cells.setdefault("source", tables.FROM_SHEETS)


def _is_hidden_twin(table: str, row: Row) -> bool:
    """A few talents of the site share a French name, under which only one is ever found."""
    twin = rows.site_row(table, row.cells.get("anglais", ""))
    is_same_name = twin and typed.key(rows.name_in(twin)) == typed.key(row.cells[NAME])
    return bool(is_same_name) and twin is not rows.site_row(table, row.cells[NAME])


@dataclass
class Pasting:
    amendment: Amendment
    spellings: Collection[str] = ()
    """The items that bags already hold, whose names must stay as they are."""
    noted: Mapping[str, Cells] = field(default_factory=dict)
    """What play has settled about the items that have no row."""
    pasted: dict[str, Cells] = field(default_factory=dict)
    """The rows that were read, by name."""
    _library: Overlay = field(default_factory=lambda: Overlay([]))
    _found: list[TableError] = field(default_factory=list)
    _unreadable: set[tuple[str, int]] = field(default_factory=set)

    def add(self, table: RuleTable, text: str, is_the_games: bool = False) -> None:
        try:
            sheet = self._sheet(table, text)
            if table == "natures":
                self._replace_natures(sheet)
            else:
                self._lay_over(table, sheet, is_the_games)
        except TableError as mistake:
            self._found += mistake.mistakes
        else:
            self._found += sheet.mistakes
            self._unreadable |= {(table, row.line) for row in sheet.rows if ANY in row.faults}

    def _sheet(self, table: str, text: str) -> Sheet:
        layout = LAYOUTS[rows.file_of(table)]
        others = tuple(each for each in layout.columns if each != NAME)
        loose = replace(layout, required=(NAME,), optional=others, newer=())
        grids = decoding.grids_of(text, table)
        sheet = Sheet(rows.file_of(table), table, grids, loose, self._library)
        sheet.check_columns()
        return sheet

    def _replace_natures(self, sheet: Sheet) -> None:
        nature.natures(sheet)
        if not any(map(sheet.has, AXES)):
            sheet.note("sans colonnes « temperament » et « reponse », une nature n’est qu’un nom.")
        listed = [_cells("natures", row) for row in sheet.rows]
        if not sheet.mistakes:
            self.amendment.put(HouseRule(rows.id_of("natures"), "natures", "", rows=listed))

    def _usual_name(self, table: str, typed_name: str) -> str:
        """As the site or the campaign already writes it."""
        if table in house.OF_SPECIES and (entry := pokedex.of_site().find(typed_name)):
            return entry.name
        own = self.amendment.current("especes" if table == "habitats" else table, typed_name)
        others = {"objets": self.spellings, "reglages": owner.NAMES}.get(table, ())
        known = rows.name_in(rows.site_row(table, typed_name)) or (own and own.name)
        return known or typed.match(typed_name, others) or typed_name

    def _lay_over(self, table: RuleTable, sheet: Sheet, is_the_games: bool) -> None:
        for row in sheet.rows:
            row.cells[NAME] = rows.name_in(row.cells)
        sheet.rows = [each for each in sheet.rows if not _is_hidden_twin(table, each)]
        lines: dict[str, int] = {}
        for typed_name, row in sheet.by_name().items():
            name, cells = self._usual_name(table, typed_name), _cells(table, row)
            id = rows.id_of(table, name)
            if (first := lines.setdefault(id, row.line)) != row.line:
                row.fault(f"{name} figure déjà à la ligne {first}.")
                continue
            is_new = not rows.site_row(table, name) and not (
                table in house.OF_SPECIES and pokedex.of_site().find(name)
            )
            if is_new and (problem := rows.problem_with(table, name)):
                row.fault(problem, ANY)
                continue
            del cells[NAME]
            if is_the_games and table in _NEEDED_FOR_A_SHEET and cells:
                _claim(table, row, cells)
            self._write(table, name, cells)
            self.pasted[name] = cells
        self.amendment.lines |= lines

    def _write(self, table: RuleTable, name: str, cells: Cells) -> None:
        own = self.amendment.current(table, name)
        earlier = dict(own.cells if own else self.noted.get(name, {}) if table == "objets" else {})
        # What is pasted over the game's values is no longer the game's, unless it says so.
        if any(earlier.get(column) != text for column, text in cells.items()):
            earlier.pop("source", None)
        cells = earlier | cells
        entry = pokedex.of_site().find(name) if table in house.OF_SPECIES else None
        if entry and table == "especes" and cells.keys() & set(AXES):
            usual = species_cells.of_entry(entry)
            cells = {axis: usual[axis] for axis in AXES if axis in usual} | cells
        is_known = entry or rows.site_row(table, name)
        if cells or is_known:
            self.amendment.write(table, name, cells, own.picture if own else "")
        else:
            # For the parser to say what it lacks.
            self.amendment.put(rows.rule(table, name, {}))

    @property
    def mistakes(self) -> list[TableError]:
        """By table, then by line."""
        found = list(self._found)
        for rule, mistake in self.amendment.mistakes:
            if rule.id not in self.amendment.lines:
                cause = f"{french.quote(rule.name)} : {mistake.cause}"
                if self.amendment.deletes_a_row and rule.id not in self.amendment.written:
                    cause = f"{french.quote(rule.name)} dépend d’une ligne que cette table retire."
                found.append(TableError(rule.table, None, cause))
            elif (rule.table, mistake.line) not in self._unreadable:
                found.append(mistake)
        distinct: dict[object, TableError] = {}
        for each in found:
            distinct.setdefault((each.file, each.line, typed.key(each.column) or each.cause), each)
        return sorted(distinct.values(), key=lambda each: (each.file, each.line or 0))

    @property
    def notices(self) -> list[Notice]:
        """Once its mistakes have been looked for."""
        of_rows = (each for each in self.amendment.overlay.noted if (each.line or 0) > 0)
        return sorted({*self._library.noted, *of_rows}, key=lambda e: (e.line or 0, e.cause))


def ruleset(texts: Mapping[str, str]) -> Ruleset:
    """The site's rules with these tables laid over them. Any mistake raises InputError."""
    pasting = Pasting(Amendment(Records()))
    named = {name: typed.match(str(name).removesuffix(".csv"), rows.TABLES) for name in texts}
    for name, table in named.items():
        if table is None:
            known = french.listing(list(rows.TABLES), "ou")
            raise InputError(
                FIELD, f"La table {french.quote(str(name))} est inconnue. Au choix : {known}."
            )
        if not isinstance(texts[name], str):
            raise InputError(FIELD, f"{table} : il faut le texte de la table.")
    for table in rows.TABLES:
        for name in (each for each in named if named[each] == table):
            pasting.add(table, texts[name])
    if mistakes := pasting.mistakes:
        raise InputError(FIELD, "\n".join(map(str, mistakes)))
    return pasting.amendment.ruleset
