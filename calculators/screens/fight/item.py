"""Using an item, as a turn's action."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.forms.query import Field
from calculators.play import items
from calculators.play.combatant import Combatant
from calculators.play.commands import Command
from calculators.rules.items import REVIVAL
from calculators.screens.fight.panels import TurnPanel
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box
from calculators.screens.shell.session import Session
from calculators.screens.team.item_choice import ItemChoice, ItemChooser


class ItemView(NamedTuple):
    item: ItemChoice
    patient: Field
    patients: Choices
    stays_out: bool
    """It is to be revived, but fell in this fight."""


def _label(each: Combatant) -> str:
    where = ", réserve" if each.fighter.place == "reserve" else ""
    return f"{each.name} ({each.hp}/{each.figures.hp}{where})"


@dataclass(kw_only=True)
class ItemPanel(TurnPanel, ItemChooser):
    name = "item"

    patient = Box("cible")

    def _patients(self, session: Session) -> tuple[list[Combatant], Combatant]:
        """Those on offer, and the one that is chosen. A revival is for the fallen."""
        user = session.scene.find(self.id)
        offered = items.patients(session.scene, user)
        if self.chosen_item(session.game, user.trainer).kind == REVIVAL:
            offered = [each for each in offered if not each.hp] or offered
        by_id = {each.id: each for each in offered}
        return offered, by_id.get(self.patient.raw) or by_id.get(user.id) or offered[0]

    @button("use-item")
    def use(self, session: Session) -> None:
        _, patient = self._patients(session)
        item = self.read_item(session.game, session.scene.find(self.id).trainer)
        session.do(Command.of(items.use_item_as_action, patient.id, *item))

    def view(self, session: Session) -> ItemView:
        trainer = session.scene.find(self.id).trainer
        offered, patient = self._patients(session)
        is_revival = self.chosen_item(session.game, trainer).kind == REVIVAL
        return ItemView(
            self.item_choice(session.game, trainer),
            Field(self.patient.name, patient.id),
            {each.id: _label(each) for each in offered},
            stays_out=is_revival and not patient.hp and patient.is_out_of_the_fight,
        )
