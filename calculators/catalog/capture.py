"""The odds of a capture, the throw, and the friendship that follows."""

from random import Random
from typing import Any

from calculators.base import limits
from calculators.calculator import Calculator, Solution, filler, roll_one_die
from calculators.data import pokedex
from calculators.data.pokedex.entry import Entry
from calculators.forms import berries, species_field
from calculators.query import Query
from calculators.rules import behaviour, capture, friendship

METHODS = ("baies", "ko", "master-ball")


def solve(query: Query) -> Solution:
    method = query["methode"].choice(METHODS, default="baies")
    fought = method == "ko" or query["touche"].flag()
    starting_friendship = friendship.after_capture(fought)
    if method == "baies":
        return _lure(query, starting_friendship)
    facts = {"resistance": None, "chance": "1", "capture": True, "amitie": starting_friendship}
    return Solution(facts)


def _lure(query: Query, starting_friendship: int) -> Solution:
    level = query["niveau"].integer(limits.LOWEST_LEVEL, limits.HIGHEST_LEVEL)
    points = capture.berry_points(
        query["baies"].count(limits.BERRIES), query["baies_rares"].count(limits.BERRIES)
    )
    disposition = query["disposition"].modifier(max(behaviour.STEPS))
    is_lured = query["outre"].flag() or capture.takes_berries(disposition)
    [die] = query.dice(1)
    resistance = capture.resistance(level, points if is_lured else 0)
    chance = capture.chance(resistance)
    caught = None if die is None else capture.is_caught(resistance, die)
    facts = {
        "resistance": resistance,
        "chance": str(chance),
        "capture": caught,
        "amitie": None if caught is False else starting_friendship,
    }
    working = {
        "level": level,
        "points": points,
        "surplus": points > capture.resistance(level),
        "die": die,
        "chance": chance,
        "needed": capture.die_needed(resistance),
        "targets": capture.targets(resistance),
        "disposition": disposition,
        "is_lured": is_lured,
    }
    return Solution(facts, working)


def _from_species(entry: Entry) -> dict[str, object]:
    _, disposition, _ = entry.behaviour or (0, 0, 0)
    return {"niveau": entry.level, "disposition": disposition or None}


def form_context(query: Query) -> dict[str, Any]:
    """`base` is the form that it is caught in, if that is another."""
    entry = species_field.known(query["espece"])
    base = pokedex.index().base_of(entry) if entry and entry.name else entry
    return {"base": None if base is entry else base}


def feed(query: Query, argument: str, chance: Random) -> Query:
    return berries.up_to_first_chance(query, solve(query).facts["resistance"] or 0)


CALCULATOR = Calculator(
    name="capture",
    title="Capture",
    summary="Baies, chances et lancer de ball",
    rule="regles/capture/#baies",
    example="niveau=3",
    solve=solve,
    actions={
        "roll": roll_one_die,
        "feed": feed,
        "species": filler(_from_species, empties=("outre", "touche")),
    },
    form_context=form_context,
    voids_dice=("methode", "espece", "niveau", "baies", "baies_rares", "disposition", "outre"),
)
