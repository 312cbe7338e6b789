"""A fight under way: the order, the field and the log."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.play.commands import Command
from calculators.play.fight import ending, roster, turns
from calculators.rendering.regions import Slot
from calculators.screens.fight import arena, journal, strip, turn
from calculators.screens.fight.main_screen import FightScreen
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.screen import ViewModel
from calculators.screens.shell.session import Session

_LATEST_ENTRIES = 4


class BattleView(NamedTuple):
    order: Slot
    weather: str
    crowded: list[tuple[str, str]]
    arena: Slot
    notes: str
    journal: Slot
    has_party: bool


@dataclass(kw_only=True)
class BattleScreen(FightScreen):
    name = "battle"
    layout = "battle"

    def view(self, session: Session) -> BattleView:
        scene, fight, painter = session.scene, session.scene.fight, session.painter
        game = session.as_it_stands
        return BattleView(
            painter.draw_from("order", game, lambda: strip.view(scene, painter)),
            fight.weather,
            roster.crowded_zones(scene) if fight.room else [],
            painter.draw_from("arena", game, lambda: arena.view(scene, painter)),
            fight.notes,
            painter.draw("journal", journal.view(fight, painter, _LATEST_ENTRIES)),
            any(not each.is_npc for each in session.game.trainers.unreached()),
        )

    def dock(self, session: Session) -> ViewModel:
        return super().dock(session) or turn.view(session)


@shared_button("next", is_timeless=True)
def pass_turn(session: Session) -> None:
    session.do(Command.of(turns.pass_turn))


@shared_button("zone")
def change_zone(session: Session, id: str) -> None:
    session.do(Command.of(roster.change_zone, id or None))


@shared_button("give-way")
def give_way(session: Session, id: str) -> None:
    session.do(Command.of(turns.give_way, id))


@shared_button("flee")
def flee(session: Session, id: str) -> None:
    session.do(Command.of(roster.flee, id))


@shared_button("finish")
def finish(session: Session) -> None:
    session.do(Command.of(ending.finish))
