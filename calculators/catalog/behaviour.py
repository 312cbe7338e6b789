"""How to play a wild Pokémon, and whether it fights or flees."""

from fractions import Fraction
from typing import Any, NamedTuple

from calculators.base import french, typed
from calculators.calculator import Calculator, Solution, filler, roll_one_die
from calculators.data import tables
from calculators.data.pokedex.entry import Entry
from calculators.data.tables import AXES
from calculators.forms import species_field
from calculators.query import Query
from calculators.rules import behaviour


class Blend(NamedTuple):
    """A species' step and a nature's, on one axis."""

    species: int
    nature: int

    @property
    def mean(self) -> Fraction:
        return behaviour.weighted_mean(self.species, self.nature)


def solve(query: Query) -> Solution:
    temperament, disposition, response = (
        query[axis].modifier(max(behaviour.STEPS)) for axis in AXES
    )
    natures = tables.natures().by_name
    nature = natures.get(query["nature"].choice(natures, default=""))
    blends = {}
    if nature:
        blends["temperament"] = Blend(temperament, nature.temperament)
        blends["reponse"] = Blend(response, nature.response)
        temperament = behaviour.with_nature(temperament, nature.temperament)
        response = behaviour.with_nature(response, nature.response)
    profile_key = behaviour.profile_key(temperament, disposition)
    profile = tables.profiles()[profile_key]
    roll = behaviour.fight_roll(response)
    [die] = query.dice(1)
    facts = {
        "temperament": temperament,
        "reponse": response,
        "comportement": profile.name,
        "chance_combat": str(roll.chance),
        "combat": None if die is None else roll.succeeds(die),
    }
    working = {
        "blends": blends,
        "total_weight": behaviour.SPECIES_WEIGHT + behaviour.NATURE_WEIGHT,
        "profile": profile,
        "profile_key": profile_key,
        "roll": roll,
        "die": die,
    }
    return Solution(facts, working)


def form_context(query: Query) -> dict[str, Any]:
    entry = species_field.known(query["espece"])
    natures = sorted(tables.natures().by_name, key=typed.fold)
    return {
        "is_behaviour_unknown": entry is not None and not entry.behaviour,
        "steps": {str(step): french.signed(step) for step in behaviour.STEPS},
        "step_labels": {
            axis: tables.axes()[axis].get(typed.integer(query[axis].raw) or 0) for axis in AXES
        },
        "natures": {"": "Sans effet"} | {name: name for name in natures},
    }


def _from_species(entry: Entry) -> dict[str, object]:
    return dict(zip(AXES, entry.behaviour or (0, 0, 0), strict=True))


CALCULATOR = Calculator(
    name="comportement",
    title="Comportement",
    summary="Le jouer, et savoir s’il fuit",
    rule="regles/comportement/#global",
    example="temperament=0&disposition=0&reponse=0",
    solve=solve,
    form_context=form_context,
    actions={"roll": roll_one_die, "species": filler(_from_species)},
)
