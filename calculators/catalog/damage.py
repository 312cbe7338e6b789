"""Damage or healing, of a known amount or rolled."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from calculators.base import limits, typed
from calculators.base.errors import InputError
from calculators.calculator import Calculator, Solution
from calculators.forms import throw
from calculators.forms.calculator import throw_roller
from calculators.query import Query
from calculators.rules import health
from calculators.rules.dice import Sum, chance_of_total
from calculators.rules.health import Health

# Each is also the name of the field that holds its amount.
ACTIONS = ("degats", "soin", "objet")


def _filled(query: Query) -> list[str]:
    return [
        name for name in ACTIONS if not query[name].blank and typed.integer(query[name].raw) != 0
    ]


def _shown_action(query: Query) -> str:
    return typed.match(query["action"].raw, ACTIONS) or next(iter(_filled(query)), ACTIONS[0])


def _action(query: Query) -> str:
    filled = _filled(query)
    if query["action"].blank and len(filled) > 1:
        raise query[filled[1]].error("Indiquez des dégâts ou un soin, mais pas les deux à la fois.")
    return query["action"].choice(ACTIONS, default=_shown_action(query))


def _roll(query: Query) -> Sum | None:
    if query["jet"].blank:
        return None
    roll = health.with_extra_dice(query["jet"].sum(), query["bonus"].modifier(limits.DICE))
    if roll.dice_needed > limits.DICE:
        raise query["bonus"].error(f"Un jet compte au plus {limits.DICE} dés.")
    return roll


def _outcome(query: Query, action: str, before: Health) -> Callable[[int], Health]:
    if action == "objet":
        max_hp = query["pv_max"].integer(max(before.hp, 1), limits.FIGURE, default=limits.FIGURE)
        return partial(before.after_healing_item, max_hp=max_hp)
    return before.after_damage if action == "degats" else before.after_healing_move


def solve(query: Query) -> Solution:
    before = Health(query["pv"].count(), query["pv_temporaires"].count())
    action, roll = _action(query), _roll(query)
    outcome = _outcome(query, action, before)
    announced = throw.announced(query[throw.TOTAL], query.each("de"), roll) if roll else None
    dice = query.rolled(roll.dice_needed) if roll else None
    amount: int | None = None
    if roll is None:
        amount = query[action].count()
    elif announced is not None:
        amount = max(0, roll.result(announced))
    elif dice is not None:
        amount = max(0, roll.total(dice))
    after = None if amount is None else outcome(amount)
    risk = chance_of_total(roll, lambda total: outcome(total).knocked_out) if roll else None
    facts = {
        "pv": after and after.hp,
        "pv_temporaires": after and after.temporary,
        "ko": after and after.knocked_out,
        "chance_ko": None if risk is None else str(risk),
    }
    working = {
        "before": before,
        "after": after,
        "amount": amount,
        "roll": roll,
        "dice": dice,
        "announced": announced,
        "risk": risk,
        "full_bar": max(before.hp + before.temporary, typed.integer(query["pv_max"].raw) or 0),
    }
    if after is not None and amount is not None:
        absorbed = before.temporary - after.temporary
        working["absorbed"] = absorbed
        working["unabsorbed"] = amount - absorbed
        working["is_capped"] = before.hp + amount != after.hp
    return Solution(facts, working)


def form_context(query: Query) -> dict[str, Any]:
    roll = None
    with suppress(InputError):
        roll = _roll(query)
    action = _shown_action(query)
    others = [name for name in ACTIONS if name != action]
    return {"action": action, "other_actions": others} | throw.context(roll)


def carry(query: Query, argument: str, chance: Random) -> Query:
    """Start the next blow from this one's result."""
    facts, action = solve(query).facts, _action(query)
    if facts["pv"] is None:
        return query
    query = query.set("pv", facts["pv"]).set("pv_temporaires", facts["pv_temporaires"])
    return query.set("action", action).set(action).set("de").set(throw.TOTAL)


CALCULATOR = Calculator(
    name="degats",
    title="Dégâts et soins",
    summary="K.O., PV et PV temporaires",
    rule="regles/combat/degats/#degats",
    example="pv=17&degats=7",
    solve=solve,
    actions={"roll": throw_roller(form_context), "carry": carry},
    voids_dice=("bonus", "action"),
    rolls_needed=throw.dice_of_jet,
    form_context=form_context,
)
