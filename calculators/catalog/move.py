"""A move's precision, from its effects, and its precision roll."""

from random import Random
from typing import Any

from calculators.base import limits, typed
from calculators.calculator import Calculator, Solution, roll_one_die
from calculators.data import effect_names, tables
from calculators.forms import move_rows
from calculators.query import Query
from calculators.rules import moves, zones


def solve(query: Query) -> Solution:
    move_type = query["type"].choice(tables.types().names, default="")
    category = query["categorie"].choice(zones.CATEGORIES, default=zones.PHYSICAL)
    effects = move_rows.read_effects(query.each("effet"))
    roll = moves.precision_of(effects)
    [die] = query.dice(1)
    facts = {
        "precision": roll.threshold,
        "chance": str(roll.chance),
        "touche": None if die is None else roll.succeeds(die),
    }
    working = {
        "effects": effects,
        "extra_effects": max(moves.paid(effects) - 1, 0),
        "is_sure": moves.is_sure(effects),
        "widens_nothing": moves.widens_nothing(effects),
        "roll": roll,
        "die": die,
        "move_type": move_type,
        "category": category,
    }
    return Solution(facts, working)


def add(query: Query, kind: str, chance: Random) -> Query:
    field = query["autre"]
    if not field.items():
        raise field.error("Donnez un nom à votre effet.")
    mark = effect_names.FREE_MARK if kind == "free" else ""
    added = (name + mark for name in field.items())
    return query.set("effet", *query.values("effet"), *added).set("autre")


def form_context(query: Query) -> dict[str, Any]:
    names = [name for value in query.values("effet") for name in typed.items(value)]
    ticked = effect_names.distinct(names[: 2 * limits.EFFECTS])
    own = [effect for effect in ticked if not effect.description]
    offered = [*tables.effects().values(), *own]
    return {
        "ticked": ticked,
        "offered": {effect_names.write(each): each for each in offered},
        "types": {"": "Au choix"} | {name: name for name in tables.types().names},
    }


def example() -> str:
    return str(Query().set("effet", "".join(effect_names.plain_damage())))


CALCULATOR = Calculator(
    name="capacite",
    title="Capacité",
    summary="Ses effets, sa précision, son jet",
    rule="regles/combat/attaques/#resoudre",
    example=example,
    solve=solve,
    actions={"roll": roll_one_die, "add": add},
    repeated=("effet", "de"),
    voids_dice=("effet", "type", "categorie"),
    form_context=form_context,
)
