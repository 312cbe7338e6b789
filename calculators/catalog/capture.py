"""The odds of a capture, the throw, and the friendship that follows."""

from random import Random
from typing import Any

from calculators.base import french, limits, typed
from calculators.calculator import Calculator, Solution, filler, roll_one_die
from calculators.data import pokedex, tables
from calculators.data.pokedex.entry import Entry
from calculators.forms import species_field
from calculators.query import Query
from calculators.rules import behaviour, capture, friendship, items
from calculators.rules.dice import FACES, SIDES

METHODS = ("baies", "ko", "master-ball")


def solve(query: Query) -> Solution:
    method = query["methode"].choice(METHODS, default="baies")
    fought = method == "ko" or query["touche"].flag()
    starting_friendship = friendship.after_capture(fought)
    if method == "baies":
        return _lure(query, starting_friendship)
    facts = {"resistance": None, "chance": "1", "capture": True, "amitie": starting_friendship}
    card_fields = _card_fields(query, starting_friendship)
    card_fields.append(("lancer", items.BALL if method == "ko" else items.MASTER_BALL))
    if method == "ko":
        card_fields.append(("pv", 0))
    return Solution(facts, {"card_fields": card_fields})


def _base_form(query: Query) -> Entry | None:
    """The form that it is caught in, if that is another."""
    entry = species_field.known(query["espece"])
    base = pokedex.index().base_of(entry) if entry and entry.name else entry
    return None if base is entry else base


def _card_fields(query: Query, starting_friendship: int) -> list[tuple[str, object]]:
    base = _base_form(query)
    return [("espece", base.name if base else query["espece"].raw), ("amitie", starting_friendship)]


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
    card_fields = _card_fields(query, starting_friendship)
    card_fields += [("lancer", items.BALL), *((n, query[n].raw) for n in ("baies", "baies_rares"))]
    if not _base_form(query):
        card_fields.append(("niveau", level))
    targets = capture.targets(resistance)
    working = {
        "card_fields": card_fields,
        "level": level,
        "points": points,
        "surplus": points > capture.resistance(level),
        "die": die,
        "chance": chance,
        "winning": [face for face in FACES if capture.is_caught(resistance, face)],
        "targets": targets,
        "first": targets[0],
        "even": targets[SIDES // 2 - 1],
        "sure": targets[-1],
        "is_wary": disposition == capture.WARY_DISPOSITION,
        "is_lured": is_lured,
    }
    return Solution(facts, working)


def _from_species(entry: Entry) -> dict[str, object]:
    _, disposition, _ = entry.behaviour or (0, 0, 0)
    return {"niveau": entry.level, "disposition": disposition or None}


def form_context(query: Query) -> dict[str, Any]:
    return {
        "method": typed.match(query["methode"].raw, METHODS) or "baies",
        "base": _base_form(query),
        "is_hostile": not capture.takes_berries(typed.integer(query["disposition"].raw) or 0),
        "dispositions": {
            str(step) if step else "": f"{french.signed(step)} {label.name}"
            for step, label in sorted(tables.axes()["disposition"].items())
        },
    }


def feed(query: Query, argument: str, chance: Random) -> Query:
    missing = capture.targets(solve(query).facts["resistance"] or 0)[0].berries
    return query.set("baies", query["baies"].count(limits.BERRIES) + missing)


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
