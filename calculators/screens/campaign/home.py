"""The campaign page: the scenes by evening, the routes, and a line for each player."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from calculators.play import campaign, captures
from calculators.play.commands import Command
from calculators.play.model import Game, Preparation, Trainer
from calculators.play.scene import Scene
from calculators.play.team import removal
from calculators.screens.live import entrance
from calculators.screens.shell import navigation
from calculators.screens.shell.buttons import button, link, shared_button
from calculators.screens.shell.effects import CAMPAIGN_PAGE, RULES_PAGE, GoTo
from calculators.screens.shell.navigation import open_panel
from calculators.screens.shell.pieces import Choices, by_id
from calculators.screens.shell.screen import MainScreen
from calculators.screens.shell.session import Session

_NAMED_OPPONENTS = 2


class SceneLine(NamedTuple):
    id: str
    name: str
    opponents: list[str]
    others: int
    can_launch: bool
    is_under_way: bool
    """It is the next one, and has a fight."""


class EveningPlan(NamedTuple):
    number: int
    scenes: list[SceneLine]


class Player(NamedTuple):
    id: str
    name: str
    money: int
    hurt: int
    down: int


class CampaignView(NamedTuple):
    name: str
    evenings: list[EveningPlan]
    played: list[SceneLine]
    owed: Choices
    """The played scenes whose reward is still to give."""
    idle_npcs: Choices
    """Those whose last scene has been deleted."""
    routes: dict[str, str]
    party: list[Player]
    can_close_evening: bool
    is_live: bool
    """Its notice then leads to the table."""


def _scene_line(game: Game, prepared: Preparation, is_next: bool = False) -> SceneLine:
    npc = campaign.npc_of(game, prepared)
    names = [each.name for each in (npc, *prepared.wild) if each]
    named, can_launch = names[:_NAMED_OPPONENTS], is_next and campaign.has_fight(game, prepared)
    others, is_on = len(names) - len(named), campaign.is_being_fought(game, prepared)
    return SceneLine(prepared.id, prepared.name, named, others, can_launch or is_on, is_on)


def _player(scene: Scene, trainer: Trainer) -> Player:
    team = [each for each in scene.team(trainer) if not each.has_fled]
    down = sum(not each.hp for each in team)
    hurt = sum(bool(each.hp and each.pokemon.wounds) for each in team)
    return Player(trainer.id, trainer.name, trainer.money, hurt, down)


@dataclass(kw_only=True)
class CampaignScreen(MainScreen):
    name = "campaign"

    left_npcs: list[str] = field(default_factory=list)
    """Those of the scenes that were deleted here, until the GM says whether they stay."""

    def _idle_npcs(self, game: Game) -> Choices:
        left = (each for each in campaign.npcs(game) if each.id in self.left_npcs)
        return by_id(each for each in left if not campaign.scenes_with(game, each.id))

    @button("keep-npc")
    def keep_npc(self, session: Session, id: str) -> None:
        self.left_npcs = [each for each in self.left_npcs if each != id]

    @button("remove-npc")
    def remove_npc(self, session: Session, id: str) -> None:
        if id in self._idle_npcs(session.game):
            session.do(Command.of(removal.remove_trainer, id))

    def view(self, session: Session) -> CampaignView:
        game, scenes = session.game, campaign.programme(session.game)
        left, party = [each for each in scenes if not each.is_played], captures.party(game)
        return CampaignView(
            name=session.shelf.renamed(game.name).current_name,
            evenings=[
                EveningPlan(number, [_scene_line(game, each, each is left[0]) for each in group])
                for number, group in groupby(left, key=lambda each: each.evening)
            ],
            played=[_scene_line(game, each) for each in scenes if each.is_played],
            owed={each.id: each.name for each in scenes if party and each.is_reward_owed},
            idle_npcs=self._idle_npcs(game),
            routes={each.id: each.name for each in game.routes},
            party=[_player(session.scene, each) for each in party],
            can_close_evening=bool(game.untold),
            is_live=entrance.is_live(session),
        )


def current(session: Session) -> MainScreen:
    return session.main_screen(CampaignScreen)


@link("vue")
def open_list(session: Session, fragment: str) -> None:
    if fragment == "vue=campagnes":
        open_panel(session, "campaigns", "")


@shared_button("go-and-visit")
def go_and_visit(session: Session, name: str, id: str) -> None:
    session.effects.append(GoTo(f"{CAMPAIGN_PAGE}#voir={name},{id}"))


@shared_button("go-to-rules")
def go_to_rules(session: Session) -> None:
    session.effects.append(GoTo(RULES_PAGE))


@link("voir")
def visit_on_arrival(session: Session, fragment: str) -> None:
    name, _, id = fragment.partition("=")[2].partition(",")
    session.go_home()
    navigation.visit(session, name, id)
