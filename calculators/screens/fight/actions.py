"""The actions that are rarer than attacking and moving, which a phone keeps in a menu."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.play.combatant import Combatant
from calculators.play.fight import prompts
from calculators.play.scene import Scene
from calculators.screens.fight.panels import TurnPanel
from calculators.screens.shell.session import Session


class OtherActions(NamedTuple):
    id: str
    can_switch: bool
    can_flee: bool


class ActionsView(NamedTuple):
    name: str
    actions: OtherActions


def offered(scene: Scene, active: Combatant) -> OtherActions:
    return OtherActions(active.id, bool(prompts.substitutes(scene, active)), active.is_wild)


@dataclass(kw_only=True)
class ActionsPanel(TurnPanel):
    name = "actions"

    def view(self, session: Session) -> ActionsView:
        active = session.scene.find(self.id)
        return ActionsView(active.name, offered(session.scene, active))
