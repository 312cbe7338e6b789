"""The acting order of a list of combatants."""

from dataclasses import dataclass
from random import Random
from typing import Any

from calculators.base import limits, typed
from calculators.calculator import Calculator, Solution, roll_dice
from calculators.data.pokedex.entry import Entry
from calculators.forms import species_field
from calculators.forms.row_list import RowList
from calculators.forms.species_change import SpeciesField, SpeciesRows
from calculators.query import Field, Query
from calculators.rules import initiative
from calculators.rules.initiative import CAMPS, Entrant

_HIDDEN = (species_field.own_field("nom"), species_field.state_field("nom"))
ROW = ("nom", "camp", "vitesse", "de", "renfort", *_HIDDEN)
_COMBATANTS = RowList(ROW, limits.COMBATANTS, "Un combat compte au plus {} combattants.", "Pokémon")
_NAME = SpeciesField(lambda entry: {"vitesse": entry.speed if entry.name else 0}, "nom", True)


@dataclass(frozen=True)
class ShownRow:
    """A combatant in the form."""

    fields: tuple[Field, ...]
    overruled: Entry | None
    """Its species, if a typed Vitesse stands in the place of that species' own."""
    former: Entry | None
    """The species that it no longer names, if it still has that species' Vitesse."""


@dataclass(frozen=True)
class Rank:
    """The combatants who have one score, by their positions in the form."""

    members: list[int]
    ally_before: dict[int, int]
    """Whom each may swap turns with."""
    has_both_sides: bool


def _row(fields: tuple[Field, ...]) -> ShownRow:
    name, _, speed, _, _, own, state = fields
    shown = typed.integer(speed.raw)
    if own.raw:
        entry = species_field.in_nickname(name)
        return ShownRow(fields, entry if entry and entry.speed != shown else None, None)
    former = species_field.last_named(state)
    return ShownRow(fields, None, former if former and former.speed == shown else None)


def _rank(members: list[int], entrants: list[Entrant]) -> Rank:
    latest: dict[str, int] = {}
    ally_before = {}
    for index in members:
        side = entrants[index].side
        if side in latest:
            ally_before[index] = latest[side]
        latest[side] = index
    return Rank(members, ally_before, has_both_sides=len(latest) > 1)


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
    explained = [_rank(members, entrants) for members in ranks]
    return Solution(
        {"ordre": [names[index] for index in order], "scores": [scores[index] for index in order]},
        {**working, "missing": 0, "ranks": explained, "scores": scores},
    )


def form_context(query: Query) -> dict[str, Any]:
    return {
        "rows": [_row(fields) for fields in query.grid(ROW)[: 2 * limits.COMBATANTS]],
        "labels": _COMBATANTS.labels(query),
        "ambusher": typed.match(query["embuscade"].raw, CAMPS),
    }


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
    form_context=form_context,
)
