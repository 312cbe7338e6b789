"""A prepared scene: its opponents and how hard they are."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from calculators.base import limits
from calculators.forms import species_field
from calculators.forms.query import Field, Query
from calculators.play import campaign, studies
from calculators.play.commands import Command
from calculators.play.model import Preparation
from calculators.play.team import species
from calculators.rendering import difficulty
from calculators.rendering.difficulty import Estimate
from calculators.rendering.regions import Slot
from calculators.screens.fight import pending
from calculators.screens.shell.buttons import button, shared_button
from calculators.screens.shell.effects import FIGHT_PAGE, GoTo
from calculators.screens.shell.screen import Box, MainScreen
from calculators.screens.shell.session import Session
from calculators.screens.team import pokemon_card

_COPY = " (copie)"


class Surroundings(NamedTuple):
    landscape: str
    weather: str
    is_closed: bool
    room: int


class SceneView(NamedTuple):
    query: Query
    id: str
    name: str
    npc_id: str
    npc_name: str
    surroundings: Surroundings | None
    notes: str
    estimate: Estimate | None
    wild: Field
    cards: dict[str, Slot]


def surroundings(prepared: Preparation) -> Surroundings | None:
    found = Surroundings(prepared.landscape, prepared.weather, prepared.closed, prepared.room)
    return found if any(found) else None


@dataclass(kw_only=True)
class SceneScreen(MainScreen):
    name = "scene"
    depth = 1

    wild = Box("sauvage")

    def _prepared(self, session: Session) -> Preparation:
        return campaign.preparation(session.game, self.id)

    @button("prepare-wild", is_timeless=True)
    def add_wild(self, session: Session, name: str) -> None:
        prepared = self._prepared(session)
        pokemon = species.wild(species_field.chosen(self.wild, name), session.chance)
        save(session, replace(prepared, wild=[*prepared.wild, pokemon]))
        self.wild = None

    @button("unprepare")
    def remove_wild(self, session: Session, id: str) -> None:
        prepared = self._prepared(session)
        save(session, replace(prepared, wild=[each for each in prepared.wild if each.id != id]))

    @button("copy-preparation")
    def copy(self, session: Session) -> None:
        prepared = self._prepared(session)
        wild = [replace(each, id=session.new_id()) for each in prepared.wild]
        name = prepared.name[: limits.NAME_LENGTH - len(_COPY)] + _COPY
        save(session, replace(prepared, id=session.new_id(), name=name, wild=wild))

    @button("remove-preparation")
    def remove(self, session: Session) -> None:
        session.do(Command.of(campaign.remove_preparation, self.id))

    @button("launch")
    def launch_with_typed(self, session: Session, id: str, choice: Literal["", "replace"]) -> None:
        """A name left in the field counts as tapped."""
        if not self.wild.blank:
            self.add_wild(session, "")
        launch(session, id, choice)

    def view(self, session: Session) -> SceneView:
        scene, prepared = session.scene, self._prepared(session)
        npc, study = campaign.npc_of(scene.game, prepared), None
        opponents = scene.team(npc) if npc else []
        opponents += [scene.find(each.id) for each in prepared.wild]
        if opponents:
            study = studies.of_preparation(scene.game, prepared)
        return SceneView(
            query=self.form,
            id=self.id,
            name=prepared.name,
            npc_id=npc.id if npc else "",
            npc_name=npc.name if npc else "",
            surroundings=surroundings(prepared),
            notes=prepared.notes,
            estimate=difficulty.estimate(study) if study else None,
            wild=self.wild,
            cards={
                each.id: session.painter.draw(f"card-{each.id}", pokemon_card.view(each, "scene"))
                for each in opponents
            },
        )


@shared_button("view-preparation")
def show(session: Session, id: str) -> None:
    campaign.preparation(session.game, id)
    shown = session.state.main
    if not (isinstance(shown, SceneScreen) and shown.id == id):
        session.state.main = SceneScreen(id=id)


def save(session: Session, prepared: Preparation, *first: Command) -> None:
    session.do(*first, Command.of(campaign.save_preparation, prepared))
    show(session, prepared.id)


@shared_button("new-preparation")
def add_empty(session: Session) -> None:
    save(session, Preparation(session.new_id(), f"Scène {len(session.game.preparations) + 1}"))


@shared_button("launch")
def launch(session: Session, id: str, choice: Literal["", "replace"]) -> None:
    prepared = campaign.preparation(session.game, id)
    command = Command.of(campaign.launch, id, [session.new_id() for _ in prepared.wild])
    if not choice and pending.has_set_up(session.game):
        session.rehearse(command)
        session.show(pending.PendingPanel(newcomer=prepared.name, replacing=f"launch:{id},replace"))
        return
    session.do(command)
    session.state.main = MainScreen()
    session.effects.append(GoTo(FIGHT_PAGE))
