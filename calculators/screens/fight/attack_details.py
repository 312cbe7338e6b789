"""An aimed attack's odds, and what the GM may change in it."""

from typing import NamedTuple

from calculators.forms.query import Field, Query
from calculators.play.combatant import Combatant
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.forecast import Forecast
from calculators.rendering import forecasts
from calculators.rendering.forecasts import Attempt, Remarks, Verdict, Working
from calculators.rules.triggers import Verb
from calculators.screens.shell import pieces
from calculators.screens.shell.pieces import Choices, Marks, TalentState


class TargetLine(NamedTuple):
    name: str
    verdict: Verdict
    working: Working | None
    remarks: Remarks
    talent: TalentState | None
    marks: Marks | None


class EffectNote(NamedTuple):
    name: str
    description: str
    is_left_out: bool


class AttackDetailsView(NamedTuple):
    query: Query
    obstacle: str
    attempt: Attempt | None
    targets: list[TargetLine]
    notes: list[EffectNote]
    effects: Choices
    may_spare: Choices
    bonus: Field


def _target(forecast: Forecast, target: Combatant) -> TargetLine:
    verdict = forecasts.verdict(forecast, target)
    working = forecasts.working(forecast.plan, target) if verdict.roll else None
    return TargetLine(
        target.name,
        verdict,
        working if working and working.bonuses else None,
        forecasts.remarks(forecast, target),
        pieces.talent(target),
        pieces.marks(target),
    )


def _notes(plan: Attack) -> list[EffectNote]:
    """For the effects that are barred, that the GM must apply, or that take this turn."""
    barred, notes = Attack(plan.scene, Choice(plan.choice.move)).barred, []
    for effect in plan.known_effects:
        is_used = effect in plan.effects
        is_charged = plan.is_charging and effect.mechanics.has(Verb.CHARGE)
        is_told = is_used and (is_charged or effect.mechanics.has(Verb.REMIND))
        if effect.description and (is_told or effect.name in barred):
            notes.append(EffectNote(effect.name, effect.description, not is_used))
    return notes


def view(
    plan: Attack, obstacle: str, effects: list[str], spared: list[str], bonus: Field
) -> AttackDetailsView:
    forecast, is_made = Forecast(plan), not obstacle and not plan.is_charging
    return AttackDetailsView(
        query=Query().set("effet", *effects).set("epargne", *spared),
        obstacle=obstacle,
        attempt=forecasts.attempt(forecast) if is_made else None,
        targets=[_target(forecast, each) for each in plan.targets] if is_made else [],
        notes=_notes(plan),
        effects={str(rank): each.name for rank, each in enumerate(plan.known_effects)},
        may_spare=pieces.by_id(plan.targets),
        bonus=bonus,
    )
