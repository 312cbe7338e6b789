"""How hard a fight between species is."""

from random import Random
from typing import Any

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.calculator import Calculator, Solution
from calculators.forms import encounters, species_field
from calculators.play import studies
from calculators.play.fight import roster
from calculators.play.fight.roster import Guest
from calculators.play.model import Game, Side
from calculators.play.scene import Scene
from calculators.play.team import species
from calculators.query import Field, Query
from calculators.rendering import difficulty
from calculators.rendering.refusals import worded

_CAMPS: dict[str, Side] = {"pj": "PJ", "mj": "MJ"}


def _guests(query: Query, seed: int) -> list[Guest]:
    guests, chance = [], Random(seed)
    for name, side in _CAMPS.items():
        fields = [field for field in query.each(name) if not field.blank]
        if not fields:
            raise query[name].error("Indiquez au moins une espèce dans chaque camp.")
        if len(fields) > limits.OPPONENTS:
            raise fields[limits.OPPONENTS].error(
                f"Un camp compte au plus {limits.OPPONENTS} Pokémon."
            )
        guests += [Guest(species.wild(species_field.read(field), chance), side) for field in fields]
    return guests


def solve(query: Query) -> Solution:
    """While the browser is still playing the fights, there are no facts yet."""
    fights = query["combats"].integer(1, limits.SIMULATED_FIGHTS, studies.USUAL_FIGHTS)
    seed, scene = encounters.seed(query["graine"]), Scene(Game())
    guests = _guests(query, seed)
    try:
        roster.open_fight(scene, guests)
        study = studies.Runner.study(scene.game, fights, seed)
    except RefusedError as refusal:
        raise worded(refusal) from None
    rounds = study.usual_rounds if study.count else None
    facts = {"combats": study.count, "victoires": study.wins, "rounds": rounds}
    return Solution(facts, {"study": difficulty.estimate(study), "cast": scene.combatants()})


def _lines(query: Query, name: str) -> list[Field]:
    """A side's species, and one more line to fill."""
    fields = query.each(name)[: limits.OPPONENTS + 1]
    if fields and fields[-1].blank:
        return fields
    count = len(fields) + 1
    return query.each(name, count)[:count]


def form_context(query: Query) -> dict[str, Any]:
    return {"camps": {name: _lines(query, name) for name in _CAMPS}}


def choose(query: Query, argument: str, chance: Random) -> Query:
    """A suggestion for one row of a side. With no name, for Enter, the very name typed."""
    name, position, suggestion = argument.split(",", 2)
    fields = query.each(name, int(position) + 1)
    chosen = species_field.chosen(fields[int(position)], suggestion).name
    return query.set(name, *(chosen if f.index == int(position) else f.raw for f in fields))


def drop(query: Query, argument: str, chance: Random) -> Query:
    name, _, position = argument.partition(",")
    return query.set(name, *(f.raw for f in query.each(name) if str(f.index) != position))


CALCULATOR = Calculator(
    name="difficulte",
    title="Difficulté",
    summary="Les chances de gagner un combat, en le jouant des centaines de fois",
    rule="regles/combat/#difficulte",
    example="pj=Salamèche&pj=Bulbizarre&mj=Wagomine",
    solve=solve,
    is_slow=True,
    actions={"draw": encounters.new_seed, "choose": choose, "drop": drop},
    repeated=tuple(_CAMPS),
    form_context=form_context,
)
