"""What can be done for one Pokémon between fights: a friendship roll, an item, a farewell."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from calculators.forms.query import Field
from calculators.play import items
from calculators.play.commands import Command
from calculators.play.team import care
from calculators.play.team.care import FriendshipRoll
from calculators.rules import friendship
from calculators.rules.dice import SIDES
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Brief, Marks
from calculators.screens.shell.screen import Box
from calculators.screens.shell.session import Session
from calculators.screens.team.item_choice import ItemChoice, ItemChooser


class CareView(NamedTuple):
    pokemon: Brief
    marks: Marks | None
    friendship: int
    die: Field
    rolls: dict[str, Fraction]
    """Each with its chance of moving the friendship."""
    item: ItemChoice


@dataclass(kw_only=True)
class CarePanel(ItemChooser):
    name = "care"

    die = Box("de")

    def check(self, session: Session) -> None:
        session.scene.find(self.id)

    @button("care-item")
    def use_item(self, session: Session) -> None:
        item = self.read_item(session.game, session.scene.find(self.id).trainer)
        session.do(Command.of(items.use_item, self.id, *item))

    @button("roll-friendship")
    def roll_friendship(self, session: Session, roll: FriendshipRoll) -> None:
        session.do(Command.of(care.roll_friendship, self.id, roll, session.roll(self.die)))

    def view(self, session: Session) -> CareView:
        each = session.scene.find(self.id)
        level = each.pokemon.friendship
        rolls = {
            kind: Fraction(len(friendship.moving_faces(roll, level)), SIDES)
            for kind, roll in friendship.ROLLS.items()
        }
        item = self.item_choice(session.game, each.trainer)
        return CareView(pieces.brief(each), pieces.marks(each), level, self.die, rolls, item)
