"""Rewarding the group, in or out of a fight."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base.errors import InputError
from calculators.forms.query import Query
from calculators.play import campaign, captures, rewards
from calculators.play.commands import Command
from calculators.play.model import Game, Reward
from calculators.screens.campaign import reward_form
from calculators.screens.campaign.reward_form import RewardEditor, RewardFields
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button, shared_button
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Boxes
from calculators.screens.shell.session import Session


class RewardView(NamedTuple):
    query: Query
    party: Choices
    recipients: list[str]
    fields: RewardFields
    reward: Reward | None


@dataclass(kw_only=True)
class RewardPanel(RewardEditor):
    """Its subject is the scene whose reward it starts from, if any."""

    name = "reward"

    recipients = Boxes("pour")

    def draft_name(self, session: Session) -> str:
        return "récompense"

    def prepare(self, session: Session) -> None:
        prepared = session.game.preparations.get(self.id)
        self.form = reward_form.written(prepared.reward if prepared else Reward())
        self.recipients = [each.id for each in captures.party(session.game)]

    def _ticked(self, game: Game) -> list[str]:
        return [each.id for each in captures.party(game) if each.id in self.recipients]

    @button("give")
    def give(self, session: Session) -> None:
        game = session.game
        session.do(Command.of(rewards.give_reward, self._ticked(game), self.reward(game), self.id))

    def view(self, session: Session) -> RewardView:
        game, reward = session.game, None
        try:
            reward = self.reward(game)
        except InputError as mistake:
            session.painter.report(mistake)
        party = pieces.by_id(captures.party(game))
        return RewardView(self.form, party, self._ticked(game), self.reward_fields(game), reward)


@shared_button("reward")
def open_reward(session: Session, scene_id: str) -> None:
    session.show(RewardPanel(id=scene_id))


@shared_button("withhold-reward")
def withhold(session: Session, scene_id: str) -> None:
    if campaign.preparation(session.game, scene_id).is_reward_owed:
        session.do(Command.of(rewards.withhold_reward, scene_id))


@shared_button("give-prepared")
def give_prepared(session: Session, scene_id: str) -> None:
    ids = [each.id for each in captures.party(session.game)]
    reward = campaign.preparation(session.game, scene_id).reward
    session.do(Command.of(rewards.give_reward, ids, reward, scene_id))
