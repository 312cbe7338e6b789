"""A species' entry as the fields of its editor, and those fields as a row's cells."""

from calculators.base import french, limits, typed
from calculators.data import notation, tables
from calculators.data.pokedex.entry import Entry
from calculators.data.tables import AXES
from calculators.forms.query import Field, Query
from calculators.house import species_cells
from calculators.play.model import Cells
from calculators.rules import behaviour, zones
from calculators.rules.dice import SIDES
from calculators.rules.movesets import Option
from calculators.screens.house.row_panel import line_of
from calculators.spreadsheets.parsers import options

SEXLESS = "asexue"
OPTION_TYPES, EVOLUTIONS = "option", "evolue_en"


def category_field(move_type: str) -> str:
    return f"categorie_{typed.slug(move_type)}"


def effects_field(move_type: str) -> str:
    return f"effets_{typed.slug(move_type)}"


def condition_field(species: str) -> str:
    return f"condition_{typed.key(species)}"


def of_entry(entry: Entry) -> Query:
    cells = species_cells.of_entry(entry)
    values: dict[str, object] = {
        **{
            each: cells.get(each)
            for each in ("niveau", "pv", "degats", "vitesse", "poids", "taille", *AXES)
        },
        "type": list(entry.types),
        "femelle": SEXLESS if entry.female is None else entry.female,
        "talent": list(entry.talents),
        "talent_cache": entry.hidden_talent,
        "habitats": ", ".join(entry.habitats),
        "paysages": list(entry.landscapes),
        OPTION_TYPES: list(dict.fromkeys(each.type for each in entry.options)),
        EVOLUTIONS: list(entry.evolutions),
    }
    for option in entry.options:
        values[category_field(option.type)] = option.category
        values[effects_field(option.type)] = list(option.effects)
    values |= {condition_field(name): text for name, text in (entry.conditions or {}).items()}
    return Query().updated(values)


def _said(form: Query, name: str) -> list[str]:
    return list(filter(None, form.said(name)))


def options_of(form: Query) -> list[Option]:
    """Its effects come in the table's order, however they were ticked."""
    return [
        Option(
            move_type,
            typed.match(form[category_field(move_type)].raw, zones.CATEGORIES) or zones.PHYSICAL,
            tuple(e for e in tables.effects() if e in form.values(effects_field(move_type))),
        )
        for move_type in form.values(OPTION_TYPES)
    ]


def changed_options(form: Query, usual: Query) -> str:
    """Only the types that differ, so that the others keep their sources."""
    now, before = options_of(form), options_of(usual)
    types = {each.type for each in now}
    gone = [Option(e.type, e.category, ()) for e in before if e.type not in types]
    return (
        f"{options.spelt([*(e for e in now if e not in before), *gone])} / {options.KEEPS_OTHERS}"
    )


def _measure(field: Field) -> str:
    text = field.raw.strip().replace(".", ",")
    if text and not all(part.isascii() and part.isdigit() for part in text.split(",", 1)):
        raise field.error(
            f"{french.quote(field.raw)} ne convient pas : il faut un nombre comme 7,5."
        )
    return text


def _condition(field: Field) -> str:
    if "/" in field.raw:
        raise field.error("Une condition ne peut pas contenir « / ».")
    return line_of(field)


def _steps(form: Query) -> Cells:
    if all(form[axis].blank for axis in AXES):
        return dict.fromkeys(AXES, "")
    low, high = min(behaviour.STEPS), max(behaviour.STEPS)
    return {axis: str(form[axis].integer(low, high, default=0)) for axis in AXES}


def cells(form: Query) -> Cells:
    if not _said(form, "type"):
        raise Field("type", "").error("Choisissez au moins un type.")
    female = form["femelle"]
    named = form.values(EVOLUTIONS)
    offered = [each for each in options_of(form) if each.effects]
    return {
        "types": ", ".join(dict.fromkeys(_said(form, "type"))),
        "niveau": str(form["niveau"].integer(limits.LOWEST_LEVEL, limits.HIGHEST_LEVEL)),
        "pv": str(form["pv"].integer(1, limits.FIGURE)),
        "degats": notation.write(form["degats"].sum()),
        "vitesse": str(form["vitesse"].modifier()),
        "femelle": "asexué" if female.raw == SEXLESS else str(female.integer(0, SIDES)),
        "talents": ", ".join(_said(form, "talent")),
        "talent_cache": form["talent_cache"].text(),
        **_steps(form),
        "poids": _measure(form["poids"]),
        "taille": _measure(form["taille"]),
        "habitats": ", ".join(form["habitats"].items()),
        "evolution": species_cells.evolutions(
            (n, _condition(form[condition_field(n)])) for n in named
        )
        if named
        else "",
        "capacites": options.spelt(offered),
    }
