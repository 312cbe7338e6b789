"""The reward that a scene holds ready."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators.forms.query import Query
from calculators.play import campaign
from calculators.play.scene import Scene
from calculators.screens.campaign import reward_form
from calculators.screens.campaign import scene as scenes
from calculators.screens.campaign.reward_form import RewardEditor, RewardFields
from calculators.screens.shell.buttons import button
from calculators.screens.shell.session import Session


class SceneRewardView(NamedTuple):
    fields: RewardFields


@dataclass(kw_only=True)
class SceneRewardPanel(RewardEditor):
    name = "scene-reward"

    def check(self, session: Session) -> None:
        campaign.preparation(session.game, self.id)

    def draft_name(self, session: Session) -> str:
        return f"récompense, {campaign.preparation(session.game, self.id).name}"

    def saved_form(self, scene: Scene) -> Query:
        return reward_form.written(campaign.preparation(scene.game, self.id).reward)

    @button("save-reward")
    def save(self, session: Session) -> None:
        self.merge(session)
        prepared, reward = campaign.preparation(session.game, self.id), self.reward(session.game)
        given = prepared.given if reward == prepared.reward else prepared.received
        scenes.save(session, replace(prepared, reward=reward, given=given))

    def view(self, session: Session) -> SceneRewardView:
        return SceneRewardView(self.reward_fields(session.game))
