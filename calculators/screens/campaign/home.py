"""The campaign page: what is prepared, and the party at a glance."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.play import campaign, captures
from calculators.play.combatant import Combatant
from calculators.play.model import Game, Preparation, Trainer
from calculators.play.scene import Scene
from calculators.screens.campaign.scene import SceneScreen, Surroundings, surroundings
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import link
from calculators.screens.shell.navigation import open_panel
from calculators.screens.shell.pieces import Brief, Marks
from calculators.screens.shell.screen import MainScreen
from calculators.screens.shell.session import Session

_LISTED_POKEMON = 12


class SceneLine(NamedTuple):
    id: str
    name: str
    opponents: list[str]
    surroundings: Surroundings | None


class RouteLine(NamedTuple):
    id: str
    name: str
    species: list[str]


class Member(NamedTuple):
    pokemon: Brief
    marks: Marks | None
    has_fled: bool
    friendship: int


class Player(NamedTuple):
    id: str
    name: str
    money: int
    badges: int
    team: list[Member]
    others: int


class CampaignView(NamedTuple):
    name: str
    scenes: list[SceneLine]
    routes: list[RouteLine]
    party: list[Player]


def _scene_line(game: Game, prepared: Preparation) -> SceneLine:
    npc = campaign.npc_of(game, prepared)
    opponents = [each.name for each in (npc, *prepared.wild) if each]
    return SceneLine(prepared.id, prepared.name, opponents, surroundings(prepared))


def _member(each: Combatant) -> Member:
    return Member(pieces.brief(each), pieces.marks(each), each.has_fled, each.pokemon.friendship)


def _player(scene: Scene, trainer: Trainer) -> Player:
    team = scene.team(trainer)
    listed = list(map(_member, team[:_LISTED_POKEMON]))
    badges, others = len(trainer.badges), len(team) - len(listed)
    return Player(trainer.id, trainer.name, trainer.money, badges, listed, others)


@dataclass(kw_only=True)
class CampaignScreen(MainScreen):
    name = "campaign"

    def view(self, session: Session) -> CampaignView:
        game = session.game
        return CampaignView(
            session.shelf.renamed(game.name).current_name,
            [_scene_line(game, each) for each in game.preparations],
            [RouteLine(e.id, e.name, list(dict.fromkeys(e.species))) for e in game.routes],
            [_player(session.scene, each) for each in captures.party(game)],
        )


def current(session: Session) -> MainScreen:
    shown = session.state.main
    if isinstance(shown, SceneScreen) and shown.id in session.game.preparations:
        return shown
    return shown if isinstance(shown, CampaignScreen) else CampaignScreen()


@link("vue")
def open_list(session: Session, fragment: str) -> None:
    if fragment == "vue=campagnes":
        open_panel(session, "campaigns", "")
