"""One Pokémon: its card, whose moves can be rolled, and all that can be done for it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators.play import campaign
from calculators.play.commands import Command
from calculators.play.team import care, lineup, removal
from calculators.rendering.regions import Slot
from calculators.rules import friendship
from calculators.screens.shell.buttons import button, shared_button
from calculators.screens.shell.screen import Subpage
from calculators.screens.shell.session import Session
from calculators.screens.team import pokemon_card
from calculators.screens.team.move_roll import MoveRollPanel


class PokemonView(NamedTuple):
    id: str
    name: str
    picture: str
    home: str
    """Its trainer's name, or its scene's."""
    card: Slot
    is_owned: bool
    is_of_npc: bool
    in_box: bool
    can_lead: bool
    has_fled: bool
    will_flee: bool
    lacks_medium: bool
    lacks_nature: bool


@dataclass(kw_only=True)
class PokemonScreen(Subpage):
    name = "pokemon"

    def check(self, session: Session) -> None:
        if self.id not in session.game.pokemon:
            session.game.scene_of(self.id)

    @button("roll-move")
    def roll(self, session: Session, move: int) -> None:
        session.show(MoveRollPanel(id=self.id, move=move, seed=session.new_id()))

    @button("remove-pokemon")
    def remove(self, session: Session) -> None:
        if self.id in session.game.pokemon:
            session.do(Command.of(removal.remove_pokemon, self.id))
            return
        prepared = session.game.scene_of(self.id)
        others = [each for each in prepared.wild if each.id != self.id]
        session.do(Command.of(campaign.save_preparation, replace(prepared, wild=others)))

    def view(self, session: Session) -> PokemonView:
        game, each = session.game, session.scene.find(self.id)
        card, trainer = each.pokemon, each.trainer
        return PokemonView(
            id=self.id,
            name=card.name,
            picture=card.picture,
            home=trainer.name if trainer else game.scene_of(self.id).name,
            card=session.painter.draw("card", pokemon_card.view(each, is_printed=False)),
            is_owned=trainer is not None,
            is_of_npc=each.is_npc,
            in_box=card.in_box,
            can_lead=trainer is not None and card not in game.team(trainer.id)[:1],
            has_fled=each.has_fled,
            will_flee=trainer is not None and friendship.flees(card.friendship),
            lacks_medium=each.lacks_medium,
            lacks_nature=bool(card.species) and not card.nature,
        )


@shared_button("bring-back")
def bring_back(session: Session, id: str) -> None:
    session.do(Command.of(care.bring_back, id))


@shared_button("lead", is_timeless=True)
def put_first(session: Session, id: str) -> None:
    session.do_in_place(Command.of(lineup.put_first, id))


@shared_button("box", is_timeless=True)
def put_in_box(session: Session, id: str) -> None:
    session.do_in_place(Command.of(lineup.put_in_box, id))


@shared_button("unbox", is_timeless=True)
def take_from_box(session: Session, id: str) -> None:
    session.do_in_place(Command.of(lineup.take_from_box, id))
