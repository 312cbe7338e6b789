"""From an offer that a player has taken up to the commands that play it."""

from collections.abc import Callable
from random import Random
from typing import cast

from calculators.base.errors import RefusedError
from calculators.live import offers
from calculators.live.messages import Act
from calculators.live.offers import THROW, Kind, OfferedPlay
from calculators.play import captures, items
from calculators.play.commands import Command
from calculators.play.fight import prompts, resolution, roster, staging, transformations, turns
from calculators.play.fight.attack import Attack
from calculators.play.fight.throws import Throws
from calculators.play.scene import Scene
from calculators.play.team import bag
from calculators.rules import items as kinds
from calculators.rules.dice import FACES


class _Taking:
    def __init__(
        self, scene: Scene, trainer: str, offer: OfferedPlay, act: Act, chance: Random
    ) -> None:
        self._scene, self._trainer, self._chance = scene, trainer, chance
        self._offer, self._act = offer, act

    def _dice(self, key: str, count: int) -> list[int]:
        """The player's first, then as many of ours as it takes."""
        given = self._act.dice.get(key, [])[:count]
        return [*given, *(self._chance.choice(FACES) for _ in range(count - len(given)))]

    def _attack(self) -> list[Command]:
        user = turns.actor(self._scene)
        choice = offers.choice_of(self._scene, user, int(self._offer.subject), self._act.option)
        rolls = Throws(Attack(self._scene, choice)).rolls
        [pick] = [each for each in self._offer.picks if each.id == self._act.option]
        asked = {each.key: each.count for each in pick.throws if each.takes_total}
        totals = {key: total for key, total in self._act.totals.items() if key in rolls}
        # A foe's talent has changed the roll, and a total cannot be taken apart.
        if any(asked.get(key) != rolls[key].count or not rolls[key].as_a_total for key in totals):
            raise RefusedError("other-dice")
        dice = {
            key: self._dice(key, roll.count) for key, roll in rolls.items() if key not in totals
        }
        return [Command.of(resolution.attack, choice, dice, totals)]

    def _roll(self) -> list[Command]:
        count = prompts.roll_of(self._scene, prompts.current(self._scene)).dice_needed
        total = self._act.totals.get(THROW)
        dice = self._dice(THROW, count) if total is None else []
        return [Command.of(prompts.answer_prompt, dice, total)]

    def _item(self) -> list[Command]:
        item = bag.find(self._scene.game, self._offer.subject)
        use = cast(items.ItemKind, kinds.USES[item.kind])
        amount = 0 if self._offer.figure is None else self._act.amount or self._offer.figure
        if self._offer.figure is not None and not amount:
            raise RefusedError("bad-command")
        return [Command.of(items.use_item_as_action, self._act.option, use, amount, item.name)]

    def _ball(self) -> list[Command]:
        wild = self._scene.find(self._offer.subject).pokemon
        caught = Command.of(captures.capture, wild.id, self._trainer, self._act.option)
        return captures.with_traits(caught, wild, self._chance)

    def commands(self) -> list[Command]:
        subject, option, active = self._offer.subject, self._act.option, self._scene.fight.active
        several: dict[Kind, Callable[[], list[Command]]] = {
            "attack": self._attack,
            "roll": self._roll,
            "item": self._item,
            "ball": self._ball,
        }
        plain: dict[Kind, Callable[[], Command]] = {
            "pass": lambda: Command.of(turns.pass_turn),
            "zone": lambda: Command.of(roster.change_zone),
            "switch": lambda: Command.of(roster.switch, option),
            "give-way": lambda: Command.of(turns.give_way, subject),
            "form": lambda: Command.of(transformations.take_form, active or "", int(subject)),
            "replace": lambda: Command.of(roster.replace_fallen, option),
            "initiative": lambda: Command.of(
                roster.give_initiative, subject, *self._dice(THROW, 1)
            ),
            "place": lambda: Command.of(roster.change_zone, subject),
            "lead": lambda: Command.of(staging.change_lead, option),
        }
        kind = self._offer.kind
        return several[kind]() if kind in several else [plain[kind]()]


def commands(
    scene: Scene, trainer: str, offered: list[OfferedPlay], act: Act, chance: Random
) -> list[Command]:
    for offer in offered:
        if offer.key == act.offer and any(each.id == act.option for each in offer.picks):
            return _Taking(scene, trainer, offer, act, chance).commands()
    raise RefusedError("not-yours")
