"""A prepared scene: its opponents, how hard they are, its notes and its reward."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from calculators.forms import species_field
from calculators.forms.query import Field, Query
from calculators.play import campaign, captures, studies
from calculators.play.commands import Command
from calculators.play.model import Game, Preparation, Reward
from calculators.play.team import species
from calculators.rendering import difficulty
from calculators.rendering.difficulty import Estimate
from calculators.rendering.regions import Slot
from calculators.screens.campaign import launching, leads
from calculators.screens.campaign.home import CampaignScreen
from calculators.screens.campaign.leads import Leads
from calculators.screens.notebook import mentions
from calculators.screens.notebook.mentions import Span
from calculators.screens.shell import navigation, pieces
from calculators.screens.shell.buttons import button, shared_button
from calculators.screens.shell.pieces import Choices, PokemonLine
from calculators.screens.shell.screen import Box, Subpage
from calculators.screens.shell.session import Session
from calculators.screens.team import pokemon_card

Step = Literal["lure", "launch", "resume", "mark", "replay", "go-on"]


class Surroundings(NamedTuple):
    landscape: str
    weather: str
    is_closed: bool
    room: int


class SceneView(NamedTuple):
    query: Query
    id: str
    name: str
    picture: str
    is_played: bool
    next_steps: list[Step]
    next_id: str
    npc_id: str
    npc_name: str
    npcs: Choices
    npc_team: list[PokemonLine]
    is_npc_unwell: bool
    wild_ones: list[PokemonLine]
    surroundings: Surroundings | None
    notes: list[Span]
    reward: Reward
    given: list[Reward]
    is_reward_withheld: bool
    has_party: bool
    estimate: Estimate | None
    leads: Leads
    wild: Field
    printed: list[Slot]


def _surroundings(prepared: Preparation) -> Surroundings | None:
    found = Surroundings(prepared.landscape, prepared.weather, prepared.closed, prepared.room)
    return found if any(found) else None


def _next_steps(prepared: Preparation, has_fight: bool, has_following: bool) -> list[Step]:
    """The last is the likeliest."""
    steps: list[Step] = []
    if prepared.is_played:
        steps = ["replay"] if has_fight else []
        return [*steps, "go-on"] if has_following else steps
    if has_fight:
        return ["lure", "launch"] if campaign.has_lone_wild(prepared) else ["launch"]
    return ["mark"] if prepared.notes or prepared.reward else []


@dataclass(kw_only=True)
class SceneScreen(Subpage):
    name = "scene"

    wild = Box("sauvage")

    def _prepared(self, session: Session) -> Preparation:
        return campaign.preparation(session.game, self.id)

    def check(self, session: Session) -> None:
        self._prepared(session)

    @button("prepare-wild", is_timeless=True)
    def add_wild(self, session: Session, name: str) -> None:
        prepared = self._prepared(session)
        pokemon = species.wild(species_field.chosen(self.wild, name), session.chance)
        save(session, replace(prepared, wild=[*prepared.wild, pokemon]))
        self.wild = None

    @button("cast")
    def cast(self, session: Session, npc_id: str) -> None:
        """With no id, a new PNJ."""
        if npc_id in session.game.trainers:
            save(session, replace(self._prepared(session), npc=npc_id))
        else:
            navigation.open_panel(session, "npc", self.id)

    @button("rest-npc")
    def rest_npc(self, session: Session) -> None:
        session.do(Command.of(campaign.rest_npc, self._prepared(session).npc or ""))

    @button("mark-played")
    def mark(self, session: Session, is_played: int) -> None:
        session.do(Command.of(campaign.mark_played, self.id, bool(is_played)))

    @button("next-scene")
    def go_on(self, session: Session, id: str) -> None:
        campaign.preparation(session.game, id)
        session.state.main = SceneScreen(id=id)

    @button("copy-preparation")
    def copy(self, session: Session) -> None:
        copy_id = session.new_id()
        session.do(Command.of(campaign.copy_preparation, self.id, copy_id))
        session.state.main = SceneScreen(id=copy_id)

    @button("remove-preparation")
    def remove(self, session: Session) -> None:
        npc, home = campaign.npc_of(session.game, self._prepared(session)), session.state.home
        session.do(Command.of(campaign.remove_preparation, self.id))
        if npc and isinstance(home, CampaignScreen):
            home.left_npcs.append(npc.id)

    @button("launch")
    def launch_with_typed(self, session: Session, id: str, choice: Literal["", "replace"]) -> None:
        """A name left in the field counts as tapped."""
        if not self.wild.blank:
            self.add_wild(session, "")
        launching.launch(session, id, choice)

    def view(self, session: Session) -> SceneView:
        scene, game, prepared = session.scene, session.game, self._prepared(session)
        npc = campaign.npc_of(game, prepared)
        team = scene.team(npc) if npc else []
        wild = [scene.find(each.id) for each in prepared.wild]
        study = studies.of_preparation(game, prepared) if team or wild else None
        following = campaign.next_scene(game, self.id)
        can_launch = bool(team or wild) or not self.wild.blank
        next_steps = _next_steps(prepared, can_launch, following is not None)
        return SceneView(
            query=self.form,
            id=self.id,
            name=prepared.name,
            picture=prepared.picture,
            is_played=prepared.is_played,
            next_steps=["resume"] if campaign.is_being_fought(game, prepared) else next_steps,
            next_id=following.id if following else "",
            npc_id=npc.id if npc else "",
            npc_name=npc.name if npc else "",
            npcs=pieces.by_id(campaign.npcs(game)),
            npc_team=pieces.team_lines(team),
            is_npc_unwell=any(each.pokemon.wounds or each.statuses for each in team),
            wild_ones=list(map(pieces.line, wild)),
            surroundings=_surroundings(prepared),
            notes=mentions.spans(game, prepared.notes, but=self.id),
            reward=prepared.reward,
            given=prepared.received,
            is_reward_withheld=Reward() in prepared.given,
            has_party=bool(captures.party(game)),
            estimate=difficulty.estimate(study) if study else None,
            leads=leads.of_teams(scene),
            wild=self.wild,
            printed=pokemon_card.to_print(session, [*team, *wild]),
        )


def show(session: Session, id: str) -> None:
    session.visit(SceneScreen(id=id))


def save(session: Session, prepared: Preparation, *first: Command) -> None:
    session.do(*first, Command.of(campaign.save_preparation, prepared))
    show(session, prepared.id)


def blank(game: Game, id: str) -> Preparation:
    """A new one comes last in the last evening that is planned."""
    evening = max((each.evening for each in game.preparations), default=game.evening)
    evening = evening and max(evening, game.evening)
    return Preparation(id, campaign.numbered("Scène", game.preparations), evening=evening)


@shared_button("new-preparation")
def add(session: Session, npc_id: str) -> None:
    prepared = blank(session.game, session.new_id())
    if npc_id:
        prepared.npc, prepared.name = npc_id, session.scene.trainer(npc_id).name
    save(session, prepared)
