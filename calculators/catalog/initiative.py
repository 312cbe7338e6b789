"""The acting order of a list of combatants."""

from random import Random

from calculators.base import limits
from calculators.calculator import Calculator, Solution, roll_dice
from calculators.forms import species_field
from calculators.forms.row_list import RowList
from calculators.forms.species_change import SpeciesField, SpeciesRows
from calculators.query import Query
from calculators.rules import initiative
from calculators.rules.initiative import CAMPS, Entrant

_HIDDEN = (species_field.own_field("nom"), species_field.state_field("nom"))
ROW = ("nom", "camp", "vitesse", "de", "renfort", *_HIDDEN)
_COMBATANTS = RowList(ROW, limits.COMBATANTS, "Un combat compte au plus {} combattants.", "Pokémon")
_NAME = SpeciesField(lambda entry: {"vitesse": entry.speed if entry.name else 0}, "nom", True)


def _read(query: Query) -> tuple[list[str], list[Entrant]]:
    # Names may all be blank, and are then left out of the address.
    count = len(query.values("nom")) or len(query.values("camp"))
    rows = _COMBATANTS.fields(query, count)
    ambusher = query["embuscade"].choice(CAMPS, default="")
    names, entrants = [], []
    for (name, side, speed, die, late, *_), label in zip(
        rows, _COMBATANTS.labels(query), strict=False
    ):
        names.append(name.text() or label)
        camp = side.choice(CAMPS)
        bonus = initiative.surprise_bonus(camp, ambusher, late.flag())
        entrants.append(Entrant(camp, speed.modifier(), die.die(), bonus))
    return names, entrants


def solve(query: Query) -> Solution:
    names, entrants = _read(query)
    working = {"names": names, "entrants": entrants}
    missing = sum(entrant.die is None for entrant in entrants)
    if missing:
        chances = initiative.chances_to_act_first(entrants)
        facts = {"ordre": None, "scores": None}
        return Solution(facts, {**working, "missing": missing, "chances": chances})
    scores = [entrant.possible_scores[0] for entrant in entrants]
    ranks = initiative.ranks([entrant.side for entrant in entrants], scores)
    order = [index for rank in ranks for index in rank]
    return Solution(
        {"ordre": [names[index] for index in order], "scores": [scores[index] for index in order]},
        {**working, "missing": 0, "ranks": ranks, "scores": scores},
    )


def roll(query: Query, argument: str, chance: Random) -> Query:
    return roll_dice(query, len(query.rows(ROW)), chance)


def _is_surprise_over(query: Query) -> bool:
    """Whether there was one, and all who were there for it have rolled."""
    if query["embuscade"].blank or len(query.values("de")) < len(query.rows(ROW)):
        return False
    dice = [die for die, late in query.grid(("de", "renfort")) if not late.ticked]
    return bool(dice) and not any(die.blank for die in dice)


def add(query: Query, side: str, chance: Random) -> Query:
    is_late = _is_surprise_over(query)
    return _COMBATANTS.appended(query, ("", side, "0", "", "1" if is_late else "", "", ""))


def swap(query: Query, positions: str, chance: Random) -> Query:
    """Tied allies act in their order of entry, so swapping two rows swaps their turns."""
    rows = _COMBATANTS.named(query).rows(ROW)
    first, second = map(int, positions.split(","))
    if max(first, second) < len(rows):
        rows[first], rows[second] = rows[second], rows[first]
    return query.with_rows(ROW, rows)


def mark_reinforcement(query: Query, argument: str, chance: Random) -> Query:
    position, _, value = argument.partition(",")
    marks = query.each("renfort", len(query.rows(ROW)))
    return query.set("renfort", *(value if str(m.index) == position else m.raw for m in marks))


CALCULATOR = Calculator(
    name="initiative",
    title="Initiative",
    summary="L’ordre des tours, égalités comprises",
    rule="regles/combat/initiative/#jet",
    example=(
        "nom=Mascaïman&camp=PJ&vitesse=-2&de="
        "&nom=Obalie&camp=PJ&vitesse=-4&de="
        "&nom=Spectrum&camp=MJ&vitesse=0&de="
    ),
    solve=solve,
    actions={
        "roll": roll,
        "add": add,
        "remove": _COMBATANTS.remove,
        "swap": swap,
        "late": mark_reinforcement,
        "species": SpeciesRows(_NAME, ROW),
    },
    repeated=ROW,
    voids_dice=(),
    form_context=lambda query: {"columns": ROW, "labels": _COMBATANTS.labels(query)},
)
