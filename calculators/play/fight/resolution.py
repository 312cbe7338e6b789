"""An attack once its dice are known."""

from collections.abc import Callable
from dataclasses import dataclass, field

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play import authors
from calculators.play.arguments import Die
from calculators.play.combatant import Combatant
from calculators.play.commands import command_by
from calculators.play.fight import consequences, deeds, reactions
from calculators.play.fight.attack import Attack, Choice, helplessness, roll_of
from calculators.play.fight.throws import Deed, Throws
from calculators.play.model import Count, Name
from calculators.play.scene import Scene
from calculators.rules import health
from calculators.rules.dice import NO_DICE, InSix, Sum, Thrown
from calculators.rules.triggers import Moment, Verb

Supply = Callable[[str, int], Thrown]
"""Gives the first so many dice of a roll, and the same ones when asked again."""


class MissingDiceError(RefusedError):
    def __init__(self) -> None:
        super().__init__("missing-dice")


@dataclass
class Result:
    """What the events of an attack leave unsaid."""

    has_hit: bool = False
    struck: list[Combatant] = field(default_factory=list)


@command_by(authors.whose_turn)
def attack(
    scene: Scene,
    choice: Choice,
    dice: dict[Name, list[Die]],
    totals: dict[Name, Count] | None = None,
) -> None:
    """Each known roll of `Throws.rolls` comes as its dice or its total. A miss needs no damage."""
    throws, announced = Throws(Attack(scene, choice)), dict[str, Thrown]()

    def supply(key: str, count: int) -> Thrown:
        if totals and key in totals and key not in announced and throws.rolls[key].as_a_total:
            announced[key] = deeds.announce(scene, count, totals[key])
        if key in announced:
            return announced[key]
        if len(dice.get(key, [])) < count:
            raise MissingDiceError
        return Thrown.of(dice[key][:count])

    resolve(throws, supply)


def resolve(throws: Throws, supply: Supply) -> Result:
    """The one way that an attack is played, for real, in a forecast or in a simulation."""
    plan, scene = throws.plan, throws.plan.scene
    if obstacle := plan.obstacle:
        raise obstacle
    if plan.is_charging:
        if cause := helplessness(scene, plan.user):
            raise RefusedError("barred", effect=cause)
        scene.tell("charges", who=plan.user, move=plan.move.name)
        reactions.end_turn(scene, plan.user, charged=plan.choice.move)
        return Result()
    scene.tell("attack", who=plan.user, move=plan.move.name)
    resolution = _Resolution(throws, supply)
    was_made = resolution.run()
    reactions.end_turn(scene, plan.user, [effect.name for effect in plan.effects if was_made])
    # Here already, so that a rehearsal of the attack tells of the K.O. too.
    consequences.take_stock(scene)
    return resolution.result


class _Resolution:
    def __init__(self, throws: Throws, supply: Supply) -> None:
        self.throws, self.plan, self._supply = throws, throws.plan, supply
        self.scene, self.user = self.plan.scene, self.plan.user
        self.dealt, self.is_high_roll = 0, False
        self.result = Result()

    def thrown(self, key: str, roll: Sum) -> Thrown:
        return self._supply(key, roll.dice_needed) if roll.dice_needed else NO_DICE

    def check(self, roll: InSix, key: str) -> tuple[bool, list[int]]:
        if key not in self.throws.rolls:
            return roll.is_sure, []
        die = self._supply(key, 1).total
        return roll.succeeds(die), [die]

    def run(self) -> bool:
        """Whether its user got to use the move at all."""
        plan = self.plan
        for rank, hindrance in enumerate(plan.hindrances):
            has_passed, dice = self.check(roll_of(hindrance), f"check{rank}")
            if not has_passed:
                self.scene.tell("hindered", who=self.user, effect=hindrance.name, dice=dice)
                self.perform(self.throws.fumbles[rank])
                return False
        has_hit, dice = self.check(plan.precision, "precision")
        if dice or not has_hit:
            self.scene.tell(
                "hit" if has_hit else "miss", precision=plan.precision.threshold, dice=dice
            )
        if has_hit:
            self.result.has_hit = True
            self.land()
        return True

    def land(self) -> None:
        plan = self.plan
        # Settled for all before any is struck, as the odds were.
        verdicts = [(each, plan.dodge(each), plan.matchup(each) is None) for each in plan.targets]
        struck, is_sent_back = [], False
        for name in dict.fromkeys(name for each in plan.targets for name in plan.boosts(each)):
            self.scene.tell("boosted", who=self.user, effect=name)
        for target, dodge, is_immune in verdicts:
            if plan.spares(target):
                self.scene.tell("left-out", who=target)
            elif dodge:
                self.scene.tell("dodged", who=target, effect=dodge)
            elif is_immune:
                self.scene.tell("immune", who=target, effect=plan.move.type)
            elif self.is_reflected_by(target):
                is_sent_back = True
            else:
                struck.append((target, self.strike(target)))
        self.result.struck = [target for target, _ in struck]
        self.dealt = sum(dealt for _, dealt in struck)
        if is_sent_back:
            self.strike(self.user)
        if struck or not plan.targets:
            self.perform(self.throws.afterwards)
        for rank, (target, dealt) in enumerate(struck):
            hit = plan.occasion(target)._replace(
                dealt=dealt, is_high_roll=self.is_high_roll and not rank
            )
            reactions.fire(self.scene, Moment.HIT_DEALT, hit)

    def is_reflected_by(self, target: Combatant) -> bool:
        mirror = self.throws.mirrors.get(target.id)
        if mirror is None:
            return False
        has_passed, dice = self.check(roll_of(mirror), f"mirror_{target.id}")
        self.scene.tell(
            "reflected" if has_passed else "untriggered",
            who=target,
            effect=mirror.name,
            dice=dice,
        )
        return has_passed

    def strike(self, target: Combatant) -> int:
        scene, dealt = self.scene, 0
        if roll := self.throws.damage[target.id]:
            thrown = self.thrown("damage", roll)
            amount = roll.result(thrown.total)
            is_fatal = target.health.after_damage(amount).knocked_out
            endurance = self.plan.endurance(target) if is_fatal else None
            dealt = deeds.hurt(
                scene, target, roll, thrown, hp_spared=endurance.trigger.figure if endurance else 0
            )
            self.is_high_roll |= target is not self.user and health.is_high_roll(roll, amount)
            if endurance:
                deeds.add_stack(scene, target, endurance.name, limits.FIGURE)
                scene.tell("endures", who=target, effect=endurance.name)
        if target is not self.user:
            reactions.fire(
                scene, Moment.HIT_TAKEN, self.plan.as_seen_by(target)._replace(dealt=dealt)
            )
        # Last, the statuses that it is spared for now: this very move may bring what they need.
        self.perform(sorted(self.throws.on_target[target.id], key=_is_premature))
        return dealt

    def perform(self, planned: list[Deed]) -> None:
        for deed in planned:
            row, recipient = deed.row, deed.recipient
            if not recipient.hp and row.trigger.do != Verb.SET_WEATHER:
                continue
            has_passed, dice = self.check(roll_of(row), f"chance_{deed.key}")
            if dice:
                self.scene.tell(
                    "triggered" if has_passed else "untriggered",
                    who=self.user,
                    effect=row.name,
                    dice=dice,
                )
            if has_passed:
                thrown = self.thrown(deed.key, deeds.amount_of(row, recipient))
                row = row._replace(occasion=row.occasion._replace(dealt=self.dealt))
                if suffered := deeds.perform(self.scene, row, recipient, thrown):
                    reactions.fire(self.scene, Moment.AFFLICTED, suffered)


def _is_premature(deed: Deed) -> bool:
    return deed.row.trigger.do == Verb.AFFLICT and bool(deeds.protection(deed.row, deed.recipient))
