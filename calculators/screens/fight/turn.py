"""What can be done on a turn, or once a round has ended with one side left."""

from typing import NamedTuple

from calculators.data import effect_names
from calculators.play.combatant import Combatant
from calculators.play.fight import attack, turns
from calculators.play.model import Move
from calculators.screens.fight import actions
from calculators.screens.fight.actions import OtherActions
from calculators.screens.shell import pieces
from calculators.screens.shell.pieces import Brief, Choices, TalentState
from calculators.screens.shell.session import Session


class MoveButton(NamedTuple):
    name: str
    type: str
    category: str
    """Nothing for a plain attack, whose name says it."""
    effects: list[str]
    is_charged: bool


class Actor(NamedTuple):
    pokemon: Brief
    talent: TalentState | None
    helplessness: str
    moves: list[MoveButton]
    others: OtherActions
    tied: Choices


class TurnView(NamedTuple):
    actor: Actor | None
    is_decided: bool
    has_fighters: bool
    can_undo: bool


def _move_button(active: Combatant, rank: int, move: Move) -> MoveButton:
    plain = (*effect_names.plain_damage(), move.name)
    effects = [each.name for each in effect_names.distinct(move.effects) if each.name not in plain]
    category = move.category if active.pokemon.moves else ""
    name = pieces.move_name(move.name, move.category)
    return MoveButton(name, move.type, category, effects, active.fighter.charged == rank)


def view(session: Session) -> TurnView:
    scene, actor = session.scene, None
    if scene.fight.active:
        active = scene.find(scene.fight.active)
        actor = Actor(
            pieces.brief(active),
            pieces.talent(active),
            attack.helplessness(scene, active),
            [_move_button(active, rank, move) for rank, move in enumerate(active.moves)],
            actions.offered(scene, active),
            pieces.by_id(turns.tied_allies(scene)),
        )
    has_fighters = actor is not None or bool(scene.standing())
    return TurnView(actor, turns.is_decided(scene), has_fighters, bool(session.history.undo))
