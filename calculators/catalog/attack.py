"""One attack between two species, on the tracker's own engine."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from calculators.base import codec, limits
from calculators.base.errors import InputError, RefusedError
from calculators.base.records import working_copy
from calculators.calculator import Calculator, Solution, roll_dice
from calculators.catalog import attack_lists
from calculators.data import effect_names, notation, tables
from calculators.data.pokedex.entry import Entry
from calculators.forms import move_rows, species_field, throw
from calculators.forms.species_change import SpeciesField
from calculators.play.fight import attack, resolution
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.forecast import Fate, Forecast
from calculators.play.fight.throws import NeededRoll, Throws
from calculators.play.model import Fight, Fighter, Game, Move, Pokemon, Status
from calculators.play.scene import FixedCast, Scene
from calculators.play.team import species
from calculators.query import Field, Query
from calculators.rendering import forecasts, outcome
from calculators.rendering.refusals import worded
from calculators.rules import health, zones
from calculators.rules.triggers import Verb

_USER, _TARGET = "user", "target"
_CHOICE = Choice(0, _TARGET)
# Blank, these stand for a plain attack of the attacker's own type, on an unhurt target.
_ATTACKER = SpeciesField(
    lambda entry: {"effet": list(effect_names.plain_damage())},
    "attaquant",
    empties=("type", "categorie", "talent", "statut"),
)
_DEFENDER = SpeciesField(lambda entry: {}, "cible", empties=("pv", "talent_cible", "statut_cible"))


class _Row(NamedTuple):
    roll: NeededRoll
    dice: list[Field]
    total: Field | None


def _pokemon(query: Query, id: str, entry: Entry, suffix: str) -> Pokemon:
    statuses = move_rows.read_effects(query.each(f"statut{suffix}"))
    return Pokemon(
        id,
        entry.name,
        species.figures(entry),
        talent=query[f"talent{suffix}"].text(),
        statuses=[Status(status.name) for status in statuses],
    )


def _usual_category(user: Entry, move_type: str) -> str:
    """That of the species' row for this type."""
    return next((row.category for row in user.options if row.type == move_type), zones.PHYSICAL)


def _move(query: Query, user: Entry) -> Move:
    types = tables.types().names
    move_type = query["type"].choice(types, default=[*user.types, *types][0])
    effects = [effect_names.write(each) for each in move_rows.read_effects(query.each("effet"))]
    move = {
        "name": "",
        "type": move_type,
        "category": query["categorie"].choice(zones.CATEGORIES, _usual_category(user, move_type)),
        "effects": effects or effect_names.plain_damage(),
    }
    return codec.decode(Move, move)


def _scene(query: Query) -> Scene:
    """Both at the front, on the attacker's turn, with any charge already made."""
    attacker, defender = (species_field.read(query[name]) for name in ("attaquant", "cible"))
    user = replace(_pokemon(query, _USER, attacker, ""), moves=[_move(query, attacker)])
    target = _pokemon(query, _TARGET, defender, "_cible")
    target.wounds = defender.hp - query["pv"].integer(1, defender.hp, default=defender.hp)
    fighters = [Fighter(_USER, "PJ", charged=0), Fighter(_TARGET, "MJ")]
    fighters[1].number += user.name == target.name
    weather = query["climat"].choice(tables.climates(), default="")
    fight = Fight(1, guests=[user, target], fighters=fighters, active=_USER, weather=weather)
    return FixedCast(Game(fight=fight))


@tables.derived
def _plan(query: Query) -> Attack:
    plan = Attack(_scene(query), _CHOICE)
    try:
        Throws(plan)
    except RefusedError as refusal:
        raise worded(refusal) from None
    return plan


def _rolls(plan: Attack) -> dict[str, NeededRoll]:
    return {} if plan.obstacle or attack.lost_turn(plan.user) else Throws(plan).rolls


def _rolls_needed(query: Query) -> object:
    """What each die stands for, whatever it must reach or is added to it."""
    try:
        rolls = _rolls(_plan(query))
    except InputError as mistake:
        # The dice stay on the table while a figure, such as the target's PV, is corrected.
        return _rolls_needed(query.set(mistake.field)) if query.said(mistake.field) else None
    return [(key, roll.name, roll.count, bool(roll.as_a_total)) for key, roll in rolls.items()]


def _dice_needed(rolls: Iterable[NeededRoll]) -> int:
    return min(sum(roll.count for roll in rolls), 2 * limits.DICE)


def _rows(query: Query, plan: Attack) -> dict[str, _Row]:
    """The `de` fields go to the rolls in order, and the totals to the rolls that take one."""
    rolls = _rolls(plan)
    needed = _dice_needed(rolls.values())
    dice, totals = (
        iter(query.each("de", needed)[:needed]),
        iter(query.each(throw.TOTAL, len(rolls))),
    )
    return {
        key: _Row(roll, list(islice(dice, roll.count)), next(totals) if roll.as_a_total else None)
        for key, roll in rolls.items()
    }


def _spare(query: Query, name: str, used: int) -> list[Field]:
    """What a link has brought beyond that, to be shown with its message."""
    return [each for each in query.each(name)[used : used + limits.DICE] if not each.blank]


def _spare_totals(query: Query, rows: Iterable[_Row]) -> list[Field]:
    return _spare(query, throw.TOTAL, sum(bool(row.total) for row in rows))


def _outcome(query: Query, plan: Attack) -> list[dict[str, Any]] | None:
    query.dice(_dice_needed(Throws(plan).rolls.values()))
    rows = _rows(query, plan)
    for extra in _spare_totals(query, rows.values()):
        throw.announced(extra, [], None)
    dice, totals = {}, {}
    for key, (roll, fields, total) in rows.items():
        if total and (announced := throw.announced(total, fields, roll.as_a_total)) is not None:
            totals[key] = announced
        elif not any(field.blank for field in fields):
            dice[key] = [field.die() or 0 for field in fields]
    if not (dice or totals):
        return None
    scene = Scene(working_copy(plan.scene.game))
    try:
        resolution.attack(scene, _CHOICE, dice, totals)
    except RefusedError:
        return None
    return scene.events


def _has_rule(talent: str) -> bool:
    known = tables.talent(talent)
    return known is not None and bool(known.triggers)


def solve(query: Query) -> Solution:
    plan = _plan(query)
    target, lost_turn = plan.scene.find(_TARGET), attack.lost_turn(plan.user)
    forecast = Forecast(plan)
    fate = forecast.on(target) if plan.targets else forecast.user
    if not fate.is_known:
        raise worded(RefusedError("too-intricate"))
    if lost_turn:
        fate = Fate(target.name)
    roll = plan.damage_taken(target) if plan.targets else None
    facts = {
        "chance": str(fate.struck_chance if plan.targets else fate.hit_chance),
        "des": roll and notation.write(roll),
        "chance_ko": str(fate.knock_out_chance if plan.targets else 0),
    }
    chances = health.damage_chances(roll) if roll else {}
    events, hp = _outcome(query, plan), target.health.hp
    talents = filter(None, (plan.user.talent, target.talent))
    verdict = forecasts.verdict(forecast, target) if plan.targets else None
    is_harmless = verdict and not (roll or verdict.obstacle or verdict.knock_out or plan.obstacle)
    working = {
        "user": plan.user.name,
        "move": plan.move,
        "hp": hp,
        "chance": Fraction(facts["chance"] or 0),
        "knock_out": Fraction(facts["chance_ko"] or 0),
        "roll": roll,
        "working": forecasts.working(plan, target) if roll else None,
        "can_wound": any(chances),
        "verdict": verdict,
        "is_status_only": is_harmless
        and bool(fate.statuses or fate.repeated_statuses or fate.wards),
        "remarks": forecasts.remarks(forecast, target) if plan.targets else None,
        "attempt": forecasts.attempt(forecast),
        "obstacle": plan.obstacle and worded(plan.obstacle),
        "lost_turn": lost_turn,
        "result": outcome.result(events, target.name) if events else None,
        "chances": chances,
        "fatal": [total for total in chances if fate.knock_out_chance and total >= hp],
        "unruled_talents": [name for name in talents if not _has_rule(name)],
        "is_charged": any(each.mechanics.has(Verb.CHARGE) for each in plan.effects),
    }
    return Solution(facts, working)


def form_context(query: Query) -> dict[str, Any]:
    rows: list[_Row] = []
    with suppress(InputError):
        rows = list(_rows(query, _plan(query)).values())
    return {
        "lists": attack_lists.lists(query),
        "rows": rows,
        "spare_dice": _spare(query, "de", sum(len(row.dice) for row in rows)),
        "spare_totals": _spare_totals(query, rows),
    }


def roll(query: Query, argument: str, chance: Random) -> Query:
    """Roll what the table has not given, or all again when it has given everything."""
    plan = _plan(query)
    rows, needed = _rows(query, plan).values(), _dice_needed(Throws(plan).rolls.values())
    told = {die.index for row in rows if row.total and not row.total.blank for die in row.dice}
    if all(die.index in told or not die.blank for row in rows for die in row.dice):
        return roll_dice(query.set(throw.TOTAL).set("de"), needed, chance)
    rolled = roll_dice(query, needed, chance).each("de")
    return query.set("de", *("" if die.index in told else die.raw for die in rolled))


def take_option(query: Query, position: str, chance: Random) -> Query:
    """One of the attacker's rows, with its first effect."""
    for option in species_field.read(query["attaquant"]).options[int(position) :][:1]:
        plain = [name for name in effect_names.plain_damage() if name in option.effects]
        effects = plain or [option.effects[0]]
        return query.updated({"type": option.type, "categorie": [], "effet": effects})
    return query


CALCULATOR = Calculator(
    name="attaque",
    title="Attaque",
    summary="Les dés et les chances d’un Pokémon contre un autre",
    rule="regles/combat/attaques/#simuler",
    example="attaquant=Mascaïman&cible=Wagomine",
    solve=solve,
    actions={
        "roll": roll,
        "option": take_option,
        "species": _ATTACKER,
        "target": _DEFENDER,
    },
    repeated=("effet", "statut", "statut_cible", "de", throw.TOTAL),
    voids_dice=("attaquant", "cible"),
    rolls_needed=_rolls_needed,
    form_context=form_context,
)
