"""A visit to the Centre Pokémon."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.forms.query import Query
from calculators.play.combatant import Combatant
from calculators.play.commands import Command
from calculators.play.scene import Scene
from calculators.play.team import care
from calculators.rules import health
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Boxes, Panel
from calculators.screens.shell.session import Session


class CentreView(NamedTuple):
    query: Query
    team: Choices
    patients: list[str]
    price: int
    cost: int
    trainer: str
    money: int
    shortfall: int


@dataclass(kw_only=True)
class CentrePanel(Panel):
    name = "centre"

    patients = Boxes("patient")

    def _present(self, scene: Scene) -> list[Combatant]:
        trainer = scene.trainer(self.id)
        return [each for each in (*scene.team(trainer), *scene.box(trainer)) if not each.has_fled]

    def _ticked(self, scene: Scene) -> list[str]:
        return [each.id for each in self._present(scene) if each.id in self.patients]

    def check(self, session: Session) -> None:
        session.scene.trainer(self.id)

    def saved_form(self, scene: Scene) -> Query:
        filled = CentrePanel()
        unwell = (each for each in self._present(scene) if each.pokemon.wounds or each.statuses)
        filled.patients = [each.id for each in unwell]
        return filled.form

    @button("visit-centre")
    def visit(self, session: Session) -> None:
        session.do(Command.of(care.visit_centre, self.id, self._ticked(session.scene)))

    def view(self, session: Session) -> CentreView:
        trainer, patients = session.scene.trainer(self.id), self._ticked(session.scene)
        cost = health.centre_cost(len(patients))
        return CentreView(
            self.form,
            {each.id: each.pokemon.name for each in self._present(session.scene)},
            patients,
            health.centre_cost(1),
            cost,
            trainer.name,
            trainer.money,
            shortfall=max(cost - trainer.money, 0) if cost else 0,
        )
