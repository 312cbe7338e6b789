"""Money, items and a badge, for several trainers at once."""

from dataclasses import replace

from calculators.base.errors import RefusedError
from calculators.play import campaign
from calculators.play.commands import Trait, command, marked
from calculators.play.model import Id, Milestone, Name, Reward
from calculators.play.scene import Scene
from calculators.play.team import bag


@marked(Trait.AFTERMATH)
@command
def give_reward(scene: Scene, trainer_ids: list[Id], reward: Reward, scene_id: Name = "") -> None:
    """Each gets all of it, but no badge twice. `scene_id` is the scene that it was prepared for."""
    trainers = [scene.trainer(id) for id in dict.fromkeys(trainer_ids)]
    if not trainers:
        raise RefusedError("no-recipient")
    if not reward:
        raise RefusedError("no-reward")
    is_badge_new = any(reward.badge not in each.badges for each in trainers)
    told = reward if is_badge_new else replace(reward, badge="")
    # The reward is told once, in the place of each of its parts.
    unheard = Scene(scene.game)
    for trainer in trainers:
        bag.earn(unheard, trainer.id, reward.money)
        for name, count in reward.gifts.items():
            bag.stock(unheard, trainer.id, name, count)
        if reward.badge and reward.badge not in trainer.badges:
            trainer.badges.append(reward.badge)
    if prepared := scene.game.preparations.get(scene_id):
        prepared.given = [*prepared.received, reward]
    names = [each.name for each in trainers]
    scene.game.chronicle.append(Milestone("rewarded", "", names, told))
    scene.tell("reward", names=names, money=told.money, gifts=told.gifts, badge=told.badge)


@marked(Trait.ASIDE)
@command
def withhold_reward(scene: Scene, scene_id: Id) -> None:
    """It stays in its scene, from which it can still be given."""
    prepared = campaign.preparation(scene.game, scene_id)
    prepared.given = prepared.given or [Reward()]
    scene.tell("reward", names=[], money=0, gifts={}, badge="")
