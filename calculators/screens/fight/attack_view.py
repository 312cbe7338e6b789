"""What the attack panel shows: the targets to choose from, then the dice and what they do."""

from typing import NamedTuple

from calculators.forms.query import Field, Query
from calculators.play.events import Event
from calculators.play.fight.attack import Attack
from calculators.play.fight.forecast import Forecast
from calculators.play.fight.throws import NeededRoll
from calculators.rendering import forecasts, outcome
from calculators.rendering.forecasts import Verdict
from calculators.rendering.refusals import worded
from calculators.rendering.regions import Slot
from calculators.screens.fight import attack_details
from calculators.screens.shell import pieces
from calculators.screens.shell.pieces import Brief
from calculators.screens.shell.session import Session

_MOST_FORECASTS = 6
"""With more foes than this, one's odds are worked out once it is aimed at."""


class OutdatedTotal(NamedTuple):
    """One that was announced for another number of dice."""

    total: str
    dice: str


class RollFields(NamedTuple):
    roll: NeededRoll
    dice: list[Field]
    total: Field
    spare: list[Field]
    """Dice that were thrown and are not needed for now. They come back if they are."""
    outdated: OutdatedTotal | None


class AttackFields(NamedTuple):
    form: Query
    effects: list[str]
    spared: list[str]
    bonus: Field
    rolls: list[RollFields]


class Foe(NamedTuple):
    id: str
    name: str
    is_in_reach: bool
    verdict: Verdict | None


class AttackView(NamedTuple):
    query: Query
    move: str
    foes: list[Foe] | None = None
    """To choose from, while it has no target."""
    allies: list[Brief] | None = None
    details: Slot | None = None
    rolls: list[RollFields] | None = None
    """None while it cannot be made."""
    lines: list[list[Event]] | None = None
    """What it does, once all its dice are known."""
    has_one_target: bool = True
    is_charging: bool = False


def _foes(plan: Attack) -> list[Foe]:
    forecast, is_crowd = Forecast(plan), len(plan.foes) > _MOST_FORECASTS
    return [
        Foe(
            foe.id,
            foe.name,
            plan.reaches(foe),
            None if is_crowd else forecasts.verdict(forecast, foe),
        )
        for foe in plan.foes
    ]


def view(
    session: Session,
    plan: Attack,
    fields: AttackFields,
    events: list[Event] | None,
    is_choosing: bool,
) -> AttackView:
    move = pieces.move_name(plan.move.name, plan.move.category)
    lacks_target = not plan.targets or (is_choosing and len(plan.foes) > 1)
    if plan.needs_target and lacks_target and not plan.barred:
        return AttackView(fields.form, move, foes=_foes(plan))
    if len(plan.ally_options) > 1 and (is_choosing or not plan.choice.ally) and not plan.barred:
        return AttackView(fields.form, move, allies=list(map(pieces.brief, plan.ally_options)))
    obstacle = str(worded(plan.obstacle)) if plan.obstacle else ""
    # Rolling or typing a die changes none of the odds.
    source = session.as_it_stands, plan.choice, fields.bonus
    details = session.painter.draw_from(
        "attack-details",
        source,
        lambda: attack_details.view(plan, obstacle, fields.effects, fields.spared, fields.bonus),
    )
    told = (each for each in events or [] if each["kind"] != "attack")
    return AttackView(
        fields.form,
        move,
        details=details,
        rolls=None if obstacle else fields.rolls,
        lines=None if events is None else outcome.lines(told),
        has_one_target=len(plan.targets) < 2,
        is_charging=plan.is_charging,
    )
