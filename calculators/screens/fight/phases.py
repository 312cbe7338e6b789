"""Which main screen the fight page shows. Each belongs to one phase of one fight."""

from calculators.play.model import Fight
from calculators.screens.fight.aftermath import AftermathScreen
from calculators.screens.fight.battle import BattleScreen
from calculators.screens.fight.main_screen import FightScreen
from calculators.screens.fight.no_fight import NoFightScreen
from calculators.screens.fight.set_up import SetUpScreen
from calculators.screens.shell.screen import MainScreen
from calculators.screens.shell.session import Session


def _kind(fight: Fight | None) -> type[FightScreen]:
    if fight is None:
        return NoFightScreen
    if fight.over:
        return AftermathScreen
    return BattleScreen if fight.round else SetUpScreen


def current(session: Session) -> MainScreen:
    fight, shown = session.game.fight, session.state.home
    session.state.trail = []
    kind, id = _kind(fight), str(fight.number) if fight else ""
    if not (isinstance(shown, kind) and shown.id == id):
        shown = kind(id=id)
        shown.prepare(session)
    shown.follow_game(session)
    return shown
