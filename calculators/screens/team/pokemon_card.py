"""A Pokémon's card, to be read or printed."""

from typing import NamedTuple

from calculators.data import effect_names
from calculators.play.combatant import Combatant
from calculators.play.model import Figures, Form, Move
from calculators.rendering.regions import Slot
from calculators.rules import moves
from calculators.rules.dice import SIDES
from calculators.screens.shell import pieces
from calculators.screens.shell.pieces import Marks, Vitals
from calculators.screens.shell.session import Session


class CardView(NamedTuple):
    is_printed: bool
    name: str
    picture: str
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
    always: int
    """The precision that never misses."""
    forms: list[Form]
    notes: str
    gm_notes: str
    is_players: bool


def _precision(move: Move) -> int:
    return moves.precision_of(effect_names.distinct(move.effects)).threshold


def view(each: Combatant, is_printed: bool) -> CardView:
    pokemon = each.pokemon
    species = pokemon.species if pokemon.species != pokemon.name else ""
    return CardView(
        is_printed=is_printed,
        name=pokemon.name,
        picture=each.picture,
        particulars=[*filter(None, [species, pokemon.sex])],
        figures=each.figures,
        vitals=pieces.vitals(each),
        marks=pieces.marks(each),
        level=pokemon.level,
        friendship=pokemon.friendship,
        nature=pokemon.nature,
        talent=pokemon.talent,
        moves=[(move, _precision(move)) for move in (pokemon if is_printed else each).moves],
        always=SIDES,
        forms=pokemon.forms,
        notes=pokemon.notes,
        gm_notes=pokemon.gm_notes,
        is_players=not (each.is_wild or each.is_npc),
    )


def to_print(session: Session, team: list[Combatant]) -> list[Slot]:
    return [session.painter.draw(f"card-{each.id}", view(each, is_printed=True)) for each in team]
