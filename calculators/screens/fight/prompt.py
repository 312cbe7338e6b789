"""The roll or the choice that the fight is waiting for."""

from typing import NamedTuple

from calculators.forms.query import Field
from calculators.play.fight import prompts, turns
from calculators.play.fight.reactions import Pending
from calculators.rules.dice import InSix, Sum
from calculators.screens.shell import pieces
from calculators.screens.shell.pieces import Brief, Choices
from calculators.screens.shell.session import Session


class Cause(NamedTuple):
    """A talent's or a status' roll."""

    name: str
    verb: str
    recipient: str
    chance: InSix | None
    status: str


class PromptView(NamedTuple):
    kind: str
    name: str
    speed: int
    friendship: int
    cause: Cause | None
    lapsed: str
    """The name of what asked for it, if the tables no longer have that."""
    roll: Sum
    dice: list[Field]
    total: Field
    is_given: bool
    substitutes: list[Brief]
    is_selfish: Field | None
    tied: Choices
    can_undo: bool


def _cause(pending: Pending) -> Cause:
    verb = str(pending.row.trigger.do)
    status = pending.status if verb == "afflict" else ""
    return Cause(pending.row.name, verb, pending.recipient.name, pending.chance, status)


def view(session: Session, dice: list[Field], total: Field, is_selfish: Field) -> PromptView:
    scene = session.scene
    prompt = prompts.current(scene)
    each, pending = scene.find(prompt.fighter), Pending.of(scene, prompt)
    substitutes = prompts.substitutes(scene, each) if prompt.kind == "replace" else []
    return PromptView(
        kind=prompt.kind,
        name=each.name,
        speed=each.speed,
        friendship=each.pokemon.friendship,
        cause=_cause(pending) if pending else None,
        lapsed=prompt.reaction.source if prompt.reaction and not pending else "",
        roll=prompts.roll_of(scene, prompt),
        dice=dice,
        total=total,
        is_given=not total.blank or not any(die.blank for die in dice),
        substitutes=list(map(pieces.brief, substitutes)),
        is_selfish=is_selfish if each.rolls_friendship else None,
        tied=pieces.by_id(turns.tied_allies(scene)),
        can_undo=bool(session.history.undo),
    )
