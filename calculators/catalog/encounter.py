"""A whole wild Pokémon, from a Paysage and a Climat."""

from contextlib import suppress
from random import Random
from typing import Any

from calculators.base import limits
from calculators.base.errors import InputError
from calculators.calculator import Calculator, Solution
from calculators.catalog import environment
from calculators.data import effect_names, tables
from calculators.forms import encounters
from calculators.play.team import species
from calculators.query import Query
from calculators.rules import moves

_TRIES = 12


def solve(query: Query) -> Solution:
    landscape = query["paysage"].choice(tables.landscapes())
    climate = query["climat"].choice(tables.climates(), default="")
    most = query["niveau_max"].integer(
        limits.LOWEST_LEVEL, limits.HIGHEST_LEVEL, limits.HIGHEST_LEVEL
    )
    seed, candidates = encounters.seed(query["graine"]), encounters.dwellers(landscape, most)
    if not candidates and encounters.dwellers(landscape, limits.HIGHEST_LEVEL):
        raise query["niveau_max"].error("Aucune espèce de ce Paysage n’a un Niveau aussi bas.")
    if not candidates:
        raise query["paysage"].error(
            "Aucune espèce ne vit dans ce Paysage. Pour en mettre : Campagne, Règles, Espèces, "
            "puis « Coller leurs Paysages »."
        )
    entry = encounters.draw(candidates, tables.climates().get(climate), Random(seed))
    wild = species.wild(entry, encounters.chance_for(entry, seed))
    facts = {
        "espece": entry.name,
        "niveau": wild.level,
        "nature": wild.nature,
        "talent": wild.talent,
        "sexe": wild.sex,
        "capacites": [
            {
                "nom": move.name,
                "type": move.type,
                "categorie": move.category,
                "effets": move.effects,
                "precision": moves.precision_of(effect_names.distinct(move.effects)).threshold,
            }
            for move in wild.moves
        ],
    }
    link = Query().updated(
        {"espece": entry.name, "graine": seed, "paysage": landscape, "climat": climate}
    )
    favoured = list(tables.climates()[climate].favoured) if climate else []
    working = {"entry": entry, "link": str(link), "count": len(candidates), "favoured": favoured}
    return Solution(facts, working)


def form_context(query: Query) -> dict[str, Any]:
    return {"climates": {"": "Aucun"} | {name: name for name in tables.climates()}}


def draw(query: Query, argument: str, chance: Random) -> Query:
    """Another species than the one shown, unless the place has hardly any other."""
    after = encounters.new_seed(query, argument, chance)
    with suppress(InputError):
        shown = solve(query).facts["espece"]
        for _ in range(_TRIES):
            if solve(after).facts["espece"] != shown:
                break
            after = encounters.new_seed(query, argument, chance)
    return after


def example() -> str:
    """Where the environment's own example stands, unless nothing lives there."""
    query = Query.parse(environment.example()).set("modificateur")
    places = [query["paysage"].raw, *tables.landscapes()]
    lived_in = next((name for name in places if encounters.dwellers(name, 3)), places[0])
    return str(query.updated({"paysage": lived_in, "niveau_max": 3, "graine": 1}))


CALCULATOR = Calculator(
    name="rencontre",
    title="Rencontre",
    summary="Un Pokémon sauvage, selon le lieu et le temps",
    rule="regles/environnements/#rencontres",
    example=example,
    solve=solve,
    actions={"draw": draw},
    form_context=form_context,
    drawn_by="graine",
)
