"""The end of a fight: who flees, who can be caught, and what comes next."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.play import captures
from calculators.play.combatant import Combatant
from calculators.play.commands import Command
from calculators.play.fight import ending
from calculators.play.model import Game
from calculators.play.team import bag
from calculators.rules import friendship, initiative, items
from calculators.screens.fight.main_screen import FightScreen
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Brief, Choices, Marks
from calculators.screens.shell.session import Session


class Catcher(NamedTuple):
    id: str
    name: str
    lacks_ball: bool


class Quarry(NamedTuple):
    id: str
    name: str
    is_down: bool
    catchers: list[Catcher]


class Survivor(NamedTuple):
    pokemon: Brief
    marks: Marks | None
    friendship: int | None


class AftermathView(NamedTuple):
    runaways: list[str]
    flees_at: int
    quarries: list[Quarry]
    allies: list[Survivor]
    foes: list[Survivor]
    has_party: bool
    unwell: Choices
    """The trainers who have a wounded Pokémon."""
    needs_export: bool
    is_waiting: bool
    """For a roll, which comes first."""
    can_fight_on: bool
    can_undo: bool


def _quarry(game: Game, each: Combatant) -> Quarry:
    ball = items.MASTER_BALL if each.hp else items.BALL
    catchers = [
        Catcher(trainer.id, trainer.name, bool(trainer.bag) and not bag.count(game, trainer, ball))
        for trainer in captures.party(game)
    ]
    return Quarry(each.id, each.name, not each.hp, catchers)


def _is_ally(each: Combatant) -> bool:
    """As one that has just been caught is."""
    return each.side == initiative.PLAYERS or not (each.is_wild or each.is_npc)


def _survivor(each: Combatant) -> Survivor:
    level = None if each.is_wild or each.is_npc else each.pokemon.friendship
    return Survivor(pieces.brief(each), pieces.marks(each), level)


@dataclass(kw_only=True)
class AftermathScreen(FightScreen):
    name = "aftermath"

    @button("fight-on")
    def fight_on(self, session: Session) -> None:
        session.do(Command.of(ending.fight_on))

    def view(self, session: Session) -> AftermathView:
        scene, game = session.scene, session.game
        party, everyone = captures.party(game), scene.combatants()
        catchable = sorted(captures.catchable(scene), key=lambda each: each.hp)
        return AftermathView(
            runaways=[each.name for each in ending.runaways(scene)],
            flees_at=friendship.FLEES_AT,
            quarries=[_quarry(game, each) for each in catchable],
            allies=[_survivor(each) for each in everyone if _is_ally(each)],
            foes=[_survivor(each) for each in everyone if not _is_ally(each)],
            has_party=bool(party),
            unwell=pieces.by_id(t for t in party if any(e.wounds for e in game.team(t.id))),
            needs_export=bool(game.trainers) and not session.history.is_exported,
            is_waiting=bool(scene.fight.prompts),
            can_fight_on=bool(ending.still_fit(scene)),
            can_undo=bool(session.history.undo),
        )
