"""A Pokémon's card, to be read or printed."""

from typing import Literal, NamedTuple

from calculators.data import effect_names
from calculators.play.combatant import Combatant
from calculators.play.model import Figures, Form, Move
from calculators.rules import friendship, moves
from calculators.screens.shell import pieces
from calculators.screens.shell.pieces import Marks, Vitals


class CardView(NamedTuple):
    shown_in: Literal["team", "scene"]
    id: str
    name: str
    particulars: list[str]
    """Its species if it has a nickname, and its sex."""
    figures: Figures
    vitals: Vitals
    marks: Marks | None
    level: int
    friendship: int
    nature: str
    talent: str
    moves: list[tuple[Move, int]]
    """Each with its precision."""
    forms: list[Form]
    notes: str
    is_owned: bool
    has_fled: bool
    will_flee: bool
    lacks_medium: bool
    lacks_nature: bool


def _precision(move: Move) -> int:
    return moves.precision_of(effect_names.distinct(move.effects)).threshold


def view(each: Combatant, shown_in: Literal["team", "scene"]) -> CardView:
    pokemon = each.pokemon
    species = pokemon.species if pokemon.species != pokemon.name else ""
    return CardView(
        shown_in=shown_in,
        id=each.id,
        name=pokemon.name,
        particulars=[*filter(None, [species, pokemon.sex])],
        figures=each.figures,
        vitals=pieces.vitals(each),
        marks=pieces.marks(each),
        level=pokemon.level,
        friendship=pokemon.friendship,
        nature=pokemon.nature,
        talent=pokemon.talent,
        moves=[(move, _precision(move)) for move in pokemon.moves],
        forms=pokemon.forms,
        notes=pokemon.notes,
        is_owned=each.trainer is not None,
        has_fled=each.has_fled,
        will_flee=friendship.flees(pokemon.friendship),
        lacks_medium=each.lacks_medium,
        lacks_nature=bool(pokemon.species) and not pokemon.nature,
    )
