"""An attack in four taps: move, target, roll, apply."""

from itertools import takewhile

from calculators.base import limits, typed
from calculators.base.errors import InputError, RefusedError
from calculators.forms import throw
from calculators.forms.query import Field, Query
from calculators.play.commands import Command
from calculators.play.fight import resolution
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.forecast import Forecast
from calculators.play.fight.throws import NeededRoll, Throws
from calculators.rendering.refusals import worded
from calculators.screens.session import Context, Panel, Session


def _plan(session: Session, extra_dice: int = 0) -> Attack:
    query, scene = session.query, session.scene
    session.check_turn()
    kept = {typed.integer(value) for value in query.values("effet")}
    left_out = [rank for rank in range(limits.EFFECTS) if rank not in kept]
    target, ally, spared = query["cible"].raw, query["allie"].raw, query.values("epargne")
    choice = Choice(query["capacite"].count(), target, ally, left_out, extra_dice, spared)
    return Attack(scene, choice)


def _bonus(session: Session) -> int:
    return session.query["bonus"].modifier(limits.DICE)


def _fields(query: Query, key: str, roll: NeededRoll) -> tuple[list[Field], Field]:
    """A roll's dice, and their total."""
    total = f"{throw.PREFIX}total_{key}"
    dice = query.each(throw.PREFIX + key, roll.count)[: roll.count]
    return dice, query[total] if roll.as_a_total else Field(total, "")


def _announced(session: Session, key: str, roll: NeededRoll) -> int | None:
    dice, total = _fields(session.query, key, roll)
    return throw.announced(total, dice, roll.as_a_total)


def _command(session: Session, plan: Attack) -> Command:
    """With each roll's total, or else its dice up to the first that is missing."""
    dice, totals = {}, {}
    for key, roll in Throws(plan).rolls.items():
        if (total := _announced(session, key, roll)) is not None:
            totals[key] = total
        known = takewhile(bool, session.typed_dice(throw.PREFIX + key, roll.count))
        dice[key] = [die or 0 for die in known]
    return Command.of(resolution.attack, plan.choice, dice, totals)


def _choose_move(session: Session, position: str) -> None:
    plan = Attack(session.scene, Choice(int(position)))
    effects = plan.known_effects
    usable = [rank for rank, effect in enumerate(effects) if effect.name not in plan.barred]
    fields = Query().set("capacite", position).set("effet", *usable or range(len(effects)))
    reachable = [foe.id for foe in plan.foes if plan.reaches(foe)]
    if len(reachable) == 1 == len(plan.foes):
        fields = fields.set("cible", reachable[0])
    session.show("attack", plan.user.id, fields)


def _aim(session: Session, argument: str) -> None:
    field, _, id = argument.partition(",")
    query = session.query
    if query[field].raw != id:
        thrown = filter(throw.holds_dice, query.names)
        session.query = query.updated({name: [] for name in thrown}).set(field, id)


def _roll(session: Session, argument: str) -> None:
    for key, roll in Throws(_plan(session, _bonus(session))).rolls.items():
        if _announced(session, key, roll) is None:
            name = throw.PREFIX + key
            session.query = session.query.set(name, *session.dice(name, roll.count))


def _apply(session: Session, argument: str) -> None:
    session.do(_command(session, _plan(session, _bonus(session))))


def _confirm(session: Session, argument: str) -> None:
    """Enter applies the table's dice. If some are missing, it rolls them, to be read first."""
    try:
        _apply(session, argument)
    except resolution.MissingDiceError:
        _roll(session, argument)


def _refuse_excess_dice(plan: Attack) -> None:
    """Here, rather than when the template lists each target's roll."""
    for other in plan.others:
        plan.damage_taken(other)


def _context(session: Session) -> Context:
    plan = _plan(session)
    _refuse_excess_dice(plan)
    whole = Attack(session.scene, Choice(plan.choice.move))
    context: Context = {"outcome": None, "barred": whole.barred}
    try:
        if bonus := _bonus(session):
            _refuse_excess_dice(_plan(session, bonus))
            plan = _plan(session, bonus)
        if not plan.obstacle:
            context["outcome"] = session.rehearse(_command(session, plan))
    except resolution.MissingDiceError:
        pass
    except (InputError, RefusedError) as mistake:
        context["error"] = worded(mistake)
    obstacle = plan.obstacle and worded(plan.obstacle)
    rolls = [(roll, *_fields(session.query, key, roll)) for key, roll in Throws(plan).rolls.items()]
    shown = {"plan": plan, "forecast": Forecast(plan), "rolls": rolls, "obstacle": obstacle}
    return context | shown


PANEL = Panel(
    _context,
    buttons={
        "attack": _choose_move,
        "aim": _aim,
        "roll-attack": _roll,
        "apply": _apply,
        "confirm-attack": _confirm,
    },
    docked=True,
)
