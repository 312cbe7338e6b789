"""A new Pokémon: nature, talent and sex, rolled or chosen, then moves and friendship."""

from typing import Any

from calculators.base import typed
from calculators.calculator import Calculator, Facts, Solution
from calculators.catalog import friendship
from calculators.data import effect_names
from calculators.forms import move_rows, species_field, traits
from calculators.forms.species_change import SpeciesField
from calculators.query import Field, Query
from calculators.rules import moves
from calculators.rules.dice import SIDES
from calculators.rules.friendship import of_starter

ORIGINS = (*friendship.STARTS, "echange")
_RATIOS = {
    "0": "Toujours mâle",
    **{str(faces): f"Femelle à {faces}-sur-{SIDES}" for faces in range(1, SIDES)},
    str(SIDES): "Toujours femelle",
    "asexue": "Asexué",
}
_SPECIES = SpeciesField(
    traits.of_species,
    lists=(move_rows.ROW,),
    empties=move_rows.ROW,
    lasting=("sexe", *move_rows.ROW),
)


def _friendship_before(query: Query) -> Field:
    return Field("amitie", query["amitie"].raw.strip() or str(of_starter()))


def _has_foreign_moves(query: Query, types: set[str]) -> bool:
    """Whether the species has options, and none for one of these types."""
    entry = species_field.known(query["espece"])
    offered = {option.type for option in entry.options} if entry else set()
    return bool(offered and types - offered)


def solve(query: Query) -> Solution:
    origin = query["origine"].choice(ORIGINS, default=ORIGINS[0])
    facts: Facts = {
        **traits.read(query),
        "capacites": [
            {
                **move,
                "precision": moves.precision_of(effect_names.distinct(move["effets"])).threshold,
            }
            for move in move_rows.read(query)
        ],
        "amitie": friendship.without_roll(origin, _friendship_before(query)),
    }
    known = [(name, facts[name]) for name in (*traits.TRAITS, "amitie") if facts[name] is not None]
    rows = [pair for pair in query.pairs if pair[0] in ("espece", *move_rows.ROW)]
    types = {move["type"] for move in facts["capacites"]}
    working = {
        "card_fields": known + rows,
        "has_foreign_moves": _has_foreign_moves(query, types),
        "talent_odds": traits.talent_odds(query),
    }
    return Solution(facts, working)


def form_context(query: Query) -> dict[str, Any]:
    origin = query["origine"]
    return {
        "dice": traits.dice_of(query),
        "to_roll_again": traits.to_roll_again(query),
        "entry": species_field.known(query["espece"]),
        "origin": ORIGINS[0] if origin.blank else typed.match(origin.raw, ORIGINS),
        "ratios": _RATIOS,
    }


CALCULATOR = Calculator(
    name="creation",
    title="Création",
    summary="Nature, talent et sexe d’un seul geste",
    rule="regles/creation/#tout-tirer",
    example="espece=Mascaïman&talents=Intimidation, Impudence&talent_cache=Colérique&niveau=2",
    solve=solve,
    actions={"roll": traits.roll, "species": _SPECIES, **move_rows.ACTIONS},
    repeated=("de", *move_rows.ROW),
    # The same dice are thrown for any species, so it can be named before them or after.
    voids_dice=(),
    form_context=form_context,
    follow=traits.following_last_gesture,
)
