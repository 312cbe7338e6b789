"""A forecast as `forecast.html` words it, for the fight and for the calculator."""

from fractions import Fraction
from typing import Literal, NamedTuple

from calculators.play.combatant import Combatant
from calculators.play.fight.attack import Attack, Bonus, roll_of
from calculators.play.fight.forecast import Fate, Forecast, Risk
from calculators.rules import forms, zones
from calculators.rules.dice import InSix, Sum


class Verdict(NamedTuple):
    obstacle: Literal["", "user-behind", "target-behind", "spared", "dodged", "immune"] = ""
    cause: str = ""
    roll: Sum | None = None
    knock_out: Fraction | None = None
    """None if it is not known."""


class Working(NamedTuple):
    """How the damage roll is reached."""

    base: Sum
    bonuses: list[Bonus]
    giant_dice: int
    """Those that a Dynamax target takes off."""


class Afflictions(NamedTuple):
    name: str
    brought: dict[str, Fraction]
    repeated: list[str]
    wards: dict[str, str]


class Remarks(NamedTuple):
    reflected: Fraction
    endurances: dict[str, Fraction]
    least_hp: int
    lifted_immunities: list[str]
    afflictions: Afflictions
    risks: list[Risk]
    names_bearers: bool
    """On a target's line, a talent is that target's unless it says otherwise."""


class Attempt(NamedTuple):
    """The user's side of it."""

    hit: Fraction | None
    precision: int
    hindrances: list[tuple[str, InSix]]
    knock_out: Fraction
    afflictions: Afflictions


def obstacle(plan: Attack, target: Combatant) -> Verdict | None:
    if not plan.reaches(target):
        return Verdict("user-behind" if plan.user.position == zones.BACK else "target-behind")
    if plan.spares(target):
        return Verdict("spared")
    if dodge := plan.dodge(target):
        return Verdict("dodged", dodge)
    return Verdict("immune", plan.move.type) if plan.matchup(target) is None else None


def verdict(forecast: Forecast, target: Combatant) -> Verdict:
    if found := obstacle(forecast.plan, target):
        return found
    fate = forecast.on(target)
    knock_out = fate.knock_out_chance if fate.is_known else None
    return Verdict(roll=forecast.plan.damage_taken(target), knock_out=knock_out)


def working(plan: Attack, target: Combatant) -> Working:
    giant_dice = forms.DYNAMAX_DICE if target.fighter.giant else 0
    return Working(plan.user.damage, plan.bonuses(target), giant_dice)


def _afflictions(fate: Fate) -> Afflictions:
    return Afflictions(fate.name, fate.statuses, fate.repeated_statuses, fate.wards)


def remarks(forecast: Forecast, target: Combatant) -> Remarks:
    plan, fate, risks = forecast.plan, forecast.on(target), forecast.risks(target)
    endurances = fate.endurances
    endurance = plan.endurance(target) if endurances else None
    return Remarks(
        fate.reflected_chance,
        endurances,
        endurance.trigger.figure if endurance else 1,
        plan.lifted_immunities(target),
        _afflictions(fate),
        risks,
        any(each.bearer != target.name for each in risks),
    )


def attempt(forecast: Forecast) -> Attempt:
    plan, fate = forecast.plan, forecast.user
    return Attempt(
        fate.hit_chance if fate.is_known else None,
        plan.precision.threshold,
        [(row.name, roll_of(row)) for row in plan.hindrances],
        fate.knock_out_chance,
        _afflictions(fate),
    )
