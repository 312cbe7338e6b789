"""What the Pokédex takes from tables: French names, the game's sheets and the owner's figures."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from calculators.base import limits, typed
from calculators.data import notation
from calculators.data.tables import AXES
from calculators.rules.dice import SIDES
from calculators.spreadsheets import references
from calculators.spreadsheets.parsers import options
from calculators.spreadsheets.parsers.behaviour import step
from calculators.spreadsheets.row import NOTHING, Row
from calculators.spreadsheets.sheet import Sheet

NO_OTHER = "et rien d’autre"
SOURCES = ("maison", "fiches")
FORM_KINDS = {
    "méga": "mega",
    "primo": "primo",
    "gigamax": "gigamax",
    "régionale": "regionale",
    "autre": "autre",
}


@dataclass(frozen=True)
class FormName:
    pattern: str
    """With a star for the species."""
    kind: str
    row: Row | None = None


@dataclass(frozen=True)
class Evolutions:
    conditions: dict[str, str]
    """By species. One may be empty."""
    keeps_others: bool


@dataclass(frozen=True)
class Correction:
    """`values` replace those of the same name in a species' entry."""

    row: Row
    values: dict[str, object]
    source: str


def _form_name(english: str, row: Row) -> FormName:
    if "*" not in row.name("nom"):
        row.fault("le nom doit contenir une étoile (*) à la place de l’espèce.", "nom")
    if "?" in row.text("nom"):
        row.note("ce « ? » est sans doute une lettre perdue : enregistrez en « CSV UTF-8 ».")
    return FormName(row.text("nom"), FORM_KINDS[row.choice("genre", [*FORM_KINDS])], row)


def forms(sheet: Sheet) -> dict[str, FormName]:
    return {typed.key(name): each for name, each in sheet.each(_form_name, "anglais").items()}


def _damage(row: Row) -> str:
    try:
        return row.keep("degats", notation.write(notation.read_sum(row.text("degats"))))
    except notation.NotationError:
        row.expect("degats", "un jet comme 2d6+1")
        return ""


def _female(row: Row) -> int | None:
    is_sexless = typed.fold(row.text("femelle")) == "asexue"
    return None if is_sexless else row.integer("femelle", 0, SIDES)


def _names(row: Row, column: str, most: int, also_split_on: str = ",") -> list[str]:
    text = "" if row.says_nothing(column) and column != "types" else row.optional(column)
    names = row.keep(column, typed.items(text.replace(also_split_on, ",")))
    if len(names) > most or any(len(name) > limits.NAME_LENGTH for name in names):
        row.fault(f"la colonne « {column} » accepte au plus {most} noms courts.", column)
    return names


def _talents(row: Row, names: list[str]) -> list[str]:
    """One may be named twice, to come up more often."""
    return [references.find(row, references.TALENT, name) or name for name in names]


def _measure(row: Row, column: str) -> float:
    return 0 if row.says_nothing(column) else row.measure(column)


def _hidden_talent(row: Row) -> str | None:
    if row.says_nothing("talent_cache"):
        return None
    return _talents(row, [row.name("talent_cache")])[0]


def listed_evolutions(cell: str) -> tuple[list[str], bool]:
    """Each as it is written, and whether the species keeps those that it had."""
    parts = [part.strip() for part in cell.split("/") if part.strip()]
    listed = [each for each in parts if typed.key(each) not in (*NOTHING, typed.key(NO_OTHER))]
    return listed, listed == parts


def evolution_parts(text: str) -> tuple[str, str | None]:
    """Its species, and its condition if it has a colon."""
    # « Type:0 » is a species.
    name, *condition = re.split(":(?!0)", text, maxsplit=1)
    return name.strip(), condition[0].strip() if condition else None


def _evolutions(row: Row) -> Evolutions:
    listed, keeps_others = listed_evolutions(row.text("evolution"))
    pairs = [evolution_parts(each) for each in listed]
    if any(condition == "" for _, condition in pairs):
        row.fault("une évolution s’écrit comme « Monthracite : Voyage et amitié 3 ».", "evolution")
    return Evolutions({name: condition or "" for name, condition in pairs}, keeps_others)


def _correction(row: Row, source: str) -> Correction:
    """Without its faulty cells."""
    if row.cells.get("source"):
        source = row.choice("source", SOURCES)
    readers: dict[str, tuple[str, Callable[[], object]]] = {
        "types": (
            "types",
            lambda: references.find_all(row, references.TYPE, _names(row, "types", 2, "/")),
        ),
        "niveau": (
            "level",
            lambda: row.integer("niveau", limits.LOWEST_LEVEL, limits.HIGHEST_LEVEL),
        ),
        "pv": ("hp", lambda: row.integer("pv", 1)),
        "degats": ("damage", lambda: _damage(row)),
        "vitesse": ("speed", lambda: row.integer("vitesse")),
        "femelle": ("female", lambda: _female(row)),
        "talents": ("talents", lambda: _talents(row, _names(row, "talents", SIDES))),
        "talent_cache": ("hidden_talent", lambda: _hidden_talent(row)),
        "poids": ("weight", lambda: _measure(row, "poids")),
        "taille": ("height", lambda: _measure(row, "taille")),
        "habitats": ("habitats", lambda: _names(row, "habitats", limits.EFFECTS)),
        "evolution": ("evolutions", lambda: _evolutions(row)),
        "capacites": ("moves", lambda: options.written(row, source)),
    }
    values: dict[str, object] = {}
    for column, (field, parse) in readers.items():
        if row.optional(column):
            before, value = len(row.faults), parse()
            if len(row.faults) == before:
                values[field] = value
    if any(map(row.says_nothing, AXES)):
        values["behaviour"] = None
    elif any(map(row.optional, AXES)):
        before = len(row.faults)
        steps = [step(row, axis) if row.optional(axis) else 0 for axis in AXES]
        if len(row.faults) == before:
            values["behaviour"] = steps
    return Correction(row, values, source)


def corrections(sheet: Sheet, source: str = "maison") -> dict[str, Correction]:
    named = sheet.by_name()
    read = [_correction(row, source) for row in sheet.rows]
    return {e.row.optional("nom"): e for e in read if named.get(e.row.optional("nom")) is e.row}


def sheets(sheet: Sheet) -> dict[str, Correction]:
    return corrections(sheet, "fiches")


@dataclass(frozen=True)
class Dwelling:
    row: Row
    landscapes: list[str]


def habitats(sheet: Sheet) -> dict[str, Dwelling]:
    rows = sheet.by_name()
    return {
        name: Dwelling(
            row,
            references.find_all(
                row, references.LANDSCAPE, _names(row, "paysages", limits.TABLE_ROWS)
            ),
        )
        for name, row in rows.items()
    }
