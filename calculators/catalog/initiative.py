"""The acting order of a list of combatants."""

from random import Random

from calculators import limits, pokedex
from calculators.calculator import Calculator, Solution, roll_dice, row_remover
from calculators.query import Field, Query
from calculators.row_list import RowList
from calculators.rules import initiative
from calculators.rules.initiative import SIDES, Entrant

ROW = ("nom", "camp", "vitesse", "de")
_COMBATANTS = RowList(ROW, limits.COMBATANTS, "Un combat compte au plus {} combattants.")


def _read(query: Query) -> tuple[list[str], list[Entrant]]:
    # Names may all be blank, and are then left out of the address.
    count = len(query.values("nom")) or len(query.values("camp"))
    rows = _COMBATANTS.fields(query, count)
    ambusher = query["embuscade"].choice(SIDES, default="")
    names, entrants = [], []
    for name, side, speed, die in rows:
        names.append(name.text() or f"Pokémon {name.index + 1}")
        camp = side.choice(SIDES)
        entrants.append(Entrant(camp, speed.modifier(), die.die(), camp == ambusher))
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


def add(query: Query, side: str, chance: Random) -> Query:
    return _COMBATANTS.appended(query, ("", side, "0", ""))


def swap(query: Query, positions: str, chance: Random) -> Query:
    """Tied allies act in their order of entry, so swapping two rows swaps their turns."""
    # A blank name stands for its row's number: write it out, so that it follows the row.
    rows = query.set("nom", *_read(query)[0]).rows(ROW)
    first, second = map(int, positions.split(","))
    if max(first, second) < len(rows):
        rows[first], rows[second] = rows[second], rows[first]
    return query.with_rows(ROW, rows)


def fill(query: Query, argument: str, chance: Random) -> Query:
    position, _, name = argument.partition(",")
    entry = pokedex.index().read(Field("nom", name, int(position)))
    rows = [
        (entry.name, row[1], str(entry.speed), row[3]) if str(index) == position else row
        for index, row in enumerate(query.rows(ROW))
    ]
    return query.with_rows(ROW, rows)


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
    actions={"roll": roll, "add": add, "remove": row_remover(ROW), "swap": swap, "species": fill},
    repeated=ROW,
    form_context=lambda query: {"rows": len(query.rows(ROW))},
)
