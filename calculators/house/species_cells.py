"""A species as a row would write it."""

from collections.abc import Iterable

from calculators.base import french
from calculators.data.pokedex.entry import Entry
from calculators.data.tables import AXES
from calculators.play.model import Cells
from calculators.spreadsheets.parsers import options
from calculators.spreadsheets.parsers.species import NO_OTHER

NONE = "aucun"


def listed(names: Iterable[str]) -> str:
    return ", ".join(names) or NONE


def evolutions(conditions: Iterable[tuple[str, str]]) -> str:
    """All of them, so that any other is removed."""
    parts = [f"{name} : {condition}" if condition else name for name, condition in conditions]
    return " / ".join([*parts, NO_OTHER]) if parts else "aucune"


def of_entry(entry: Entry) -> Cells:
    conditions = entry.conditions or {}
    cells = {
        "types": ", ".join(entry.types),
        "niveau": str(entry.level),
        "pv": str(entry.hp),
        "degats": entry.damage,
        "vitesse": str(entry.speed),
        "femelle": "asexué" if entry.female is None else str(entry.female),
        "talents": listed(entry.talents),
        "talent_cache": entry.hidden_talent or NONE,
        **dict(zip(AXES, map(str, entry.behaviour or ()), strict=False)),
        "poids": french.number(entry.weight, 4) if entry.weight else "",
        "taille": french.number(entry.height, 4) if entry.height else "",
        "habitats": listed(entry.habitats),
        "evolution": evolutions((name, conditions.get(name, "")) for name in entry.evolutions),
        "capacites": options.spelt(entry.options) or "aucune",
    }
    return {column: text for column, text in cells.items() if text}
