"""The Pokédex: a species' sheet, a filter, and a wild Pokémon drawn from it."""

from contextlib import suppress
from math import inf
from random import Random
from typing import Any

from calculators.base import limits, typed
from calculators.base.errors import InputError
from calculators.calculator import Calculator, Solution, filler
from calculators.data import pokedex, tables
from calculators.data.pokedex.entry import Entry
from calculators.forms import species_field
from calculators.query import Query
from calculators.rules import behaviour, sheets
from calculators.rules.dice import SIDES

TRAITS = ("nature", "talent", "sexe")
PAGE_LENGTH = 24


def _filter(query: Query) -> tuple[str, int]:
    """The type and the level asked for, each empty if any will do."""
    wanted_type = query["filtre_type"].choice(tables.types().names, default="")
    level = query["filtre_niveau"].integer(limits.LOWEST_LEVEL, limits.HIGHEST_LEVEL, default=0)
    return wanted_type, level


def _filtered(query: Query) -> list[Entry]:
    wanted_type, level = _filter(query)
    return [
        entry
        for entry in pokedex.index().entries
        if wanted_type in ("", *entry.types) and level in (0, entry.level)
    ]


def _by_dice(weaknesses: dict[str, int | None]) -> dict[int | None, list[str]]:
    """The attacking types, from those that hurt most down to the immunities."""
    groups: dict[int | None, list[str]] = {}
    for name, dice in weaknesses.items():
        groups.setdefault(dice, []).append(name)
    order = sorted(groups, key=lambda dice: inf if dice is None else -dice)
    return {dice: groups[dice] for dice in order}


def solve(query: Query) -> Solution:
    index = pokedex.index()
    entry = species_field.read(query["espece"])
    _filter(query)  # A mistake in it is reported too.
    weaknesses = tables.types().weaknesses(entry.types)
    facts = {
        "espece": entry.name,
        "niveau": entry.level,
        "pv": entry.hp,
        "degats": entry.damage,
        "vitesse": entry.speed,
        "types": list(entry.types),
        "faiblesses": {name: "immunite" if n is None else n for name, n in weaknesses.items()},
        "blesse": sheets.wounded_at(entry.hp),
        "critique": sheets.critical_at(entry.hp),
        "capacites": sheets.move_count(entry.level),
        "femelle": entry.female,
        "talents": list(entry.talents),
        "talent_cache": entry.hidden_talent,
        "estimation": entry.estimated,
        "options": [
            {"type": each.type, "categorie": each.category, "effets": list(each.effects)}
            for each in entry.options
        ],
        "evolutions": list(entry.evolutions),
        "paysages": list(entry.landscapes),
        "poids": sheets.weights(entry.weight) if entry.weight else None,
        "taille": sheets.heights(entry.height) if entry.height else None,
        "adresse": typed.slug(entry.name) if entry.number else None,
    }
    is_drawn = query["tirage"].raw == entry.name
    traits = [(name, query[name].raw) for name in TRAITS] if is_drawn else []
    sources = [option.source for option in entry.options]
    return Solution(
        facts,
        {
            "entry": entry,
            "weaknesses": _by_dice(weaknesses),
            "is_ratio_ours": entry.estimated and entry.female not in (None, 0, SIDES // 2, SIDES),
            "has_estimated_options": not all(sources),
            "has_sourced_options": any(sources),
            "forms": index.forms_of(entry),
            "family": index.family(entry),
            "profile": entry.behaviour
            and tables.profiles()[behaviour.profile_key(*entry.behaviour[:2])],
            "traits": traits,
            "card_fields": [("espece", entry.name), *traits],
        },
    )


def draw(query: Query, argument: str, chance: Random) -> Query:
    wild = [entry for entry in _filtered(query) if entry.is_ordinary]
    if not wild:
        raise query["filtre_niveau"].error("Aucun Pokémon sauvage ne correspond à ce filtre.")
    entry = chance.choice(wild)
    return query.updated(
        {**entry.roll_traits(chance), "espece": entry.name, "tirage": entry.name}
    ).set("liste")


def choose(query: Query, name: str, chance: Random) -> Query:
    return filler(lambda entry: {})(query, name, chance).set("liste")


def follow(drawn: Query, query: Query) -> Query:
    """Another filter makes another list, which starts at its first page."""
    is_refiltered = {"filtre_type", "filtre_niveau"} & {*query.differences(drawn)}
    return query.set("page") if is_refiltered else query


def form_context(query: Query) -> dict[str, Any]:
    matches: list[Entry] = []
    with suppress(InputError):
        matches = _filtered(query)
    pages = max(-(-len(matches) // PAGE_LENGTH), 1)
    page = min(max(typed.integer(query["page"].raw) or 1, 1), pages)
    levels = sorted({entry.level for entry in pokedex.index().entries})
    return {
        "listed": matches[(page - 1) * PAGE_LENGTH :][:PAGE_LENGTH],
        "page": page,
        "pages": pages,
        "page_heads": matches[::PAGE_LENGTH],
        "type_options": {"": "Tous types"} | {name: name for name in tables.types().names},
        "level_options": {"": "Tous Niveaux"} | {str(level): f"Niveau {level}" for level in levels},
    }


CALCULATOR = Calculator(
    name="fiche",
    title="Pokédex",
    summary="La fiche de chaque espèce",
    rule="regles/fiches/#pokedex",
    example="espece=Mascaïman",
    solve=solve,
    actions={
        "species": filler(lambda entry: {}),
        "choose": choose,
        "draw": draw,
        "browse": lambda query, shown, _: query.set("liste", *shown[:1]),
        "page": lambda query, page, _: query.set("page", page),
    },
    is_reference=True,
    form_context=form_context,
    follow=follow,
)
