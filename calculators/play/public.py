"""A fight as the players may see it. What is hidden from them is simply not there."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import dropwhile

from calculators.play.combatant import Combatant
from calculators.play.events import Event
from calculators.play.fight import order
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.forecast import Forecast
from calculators.play.model import Fight
from calculators.play.scene import Scene
from calculators.rules import initiative, sheets

_LINES = 4
# What the table sees happen. Any other event is the GM's own business.
_SEEN = frozenset(
    """weather surprise enters leaves initiative round pursuit give-way pass other moves item attack
    charges hindered hit miss immune spared boosted stacks dodged reflected endures damage shield
    healed faints status cured uncured triggered untriggered skips ko form giant reverts end
    friendship joins lure escapes left-out announced lingers flees""".split()  # noqa: SIM905
)
_FIGURES = ("hp", "temporary")


@dataclass(frozen=True)
class Token:
    name: str
    types: list[str]
    side: str
    position: str
    trainer: str
    condition: str
    """`whole`, `hurt`, `wounded` or `critical`."""
    hp: tuple[int, int, int] | None
    """Left, maximum and temporary."""
    marks: list[str]
    is_active: bool


@dataclass(frozen=True)
class TableView:
    round: int
    is_over: bool
    weather: str
    closed: bool
    field: list[Token]
    order: list[Token]
    log: list[list[Event]]
    dice: list[int]
    notes: str
    reserves: list[str]
    odds: list[tuple[str, str, Fraction, Fraction]]
    """For each of the active Pokémon's moves and each foe: its chances to hit, and to K.O."""


def _condition(each: Combatant) -> str:
    hp, most = each.health.hp, each.figures.hp
    if hp <= sheets.critical_at(most):
        return "critical"
    return "wounded" if each.is_wounded else "hurt" if hp < most else "whole"


def _token(fight: Fight, each: Combatant) -> Token:
    is_open = each.side == initiative.PLAYERS or "hp" in fight.revealed
    form = [each.fighter.giant.capitalize(), each.fighter.form.name if each.fighter.form else ""]
    return Token(
        each.name,
        each.figures.types,
        each.side,
        each.position,
        each.trainer.name if each.trainer else "",
        _condition(each),
        (each.health.hp, each.figures.hp, each.health.temporary) if is_open else None,
        [*filter(None, form), *(status.name for status in each.statuses)],
        each.id == fight.active,
    )


def _log(scene: Scene) -> list[list[Event]]:
    fight, everyone = scene.fight, scene.combatants()
    open_names = {
        e.name for e in everyone if e.side == initiative.PLAYERS or "hp" in fight.revealed
    }

    def seen(event: Event) -> Event:
        hidden = (name for name in _FIGURES if name in event and event["who"] not in open_names)
        return event | dict.fromkeys(hidden)

    def is_setting_up(entry: Event) -> bool:
        return all(event["kind"] != "initiative" for event in entry["events"])

    played = list(dropwhile(is_setting_up, fight.log)) or fight.log
    entries = (
        [seen(e) for e in entry["events"] if e["kind"] in _SEEN] for entry in played[-3 * _LINES :]
    )
    return list(filter(None, entries))[-_LINES:]


def _odds(scene: Scene) -> list[tuple[str, str, Fraction, Fraction]]:
    if "odds" not in scene.fight.revealed or not scene.fight.active:
        return []
    user = scene.find(scene.fight.active)
    odds = []
    for rank, move in enumerate(user.moves):
        forecast = Forecast(Attack(scene, Choice(rank), user))
        plan = forecast.plan
        if plan.is_offensive and not plan.barred and not plan.is_charging:
            fates = (forecast.on(foe) for foe in plan.foes if plan.reaches(foe))
            odds += [
                (move.name, it.name, it.struck_chance, it.knock_out_chance)
                for it in fates
                if it.is_known
            ]
    return odds


def _reserves(scene: Scene) -> list[str]:
    foes = [each for each in scene.combatants() if each.side != initiative.PLAYERS]
    teams = (mate for each in foes if each.trainer for mate in scene.team(each.trainer))
    waiting = {each.id: each.name for each in (*foes, *teams) if each.can_enter}
    return list(waiting.values()) if "reserves" in scene.fight.revealed else []


def view(scene: Scene) -> TableView | None:
    """None until the initiative is rolled."""
    fight = scene.game.fight
    if fight is None or not fight.round:
        return None
    tokens = {each.id: _token(fight, each) for each in scene.standing()}
    log = _log(scene)
    return TableView(
        fight.round,
        fight.over,
        fight.weather,
        fight.closed,
        list(tokens.values()),
        [tokens[turn.who.id] for turn in order.coming(scene).this_round],
        log,
        _last_dice(log[-1] if log else []),
        fight.notes if "notes" in fight.revealed else "",
        _reserves(scene),
        _odds(scene),
    )


def _last_dice(events: list[Event]) -> list[int]:
    """Several targets share one roll of damage, which is shown once."""
    damage = [each["dice"] for each in events if each["kind"] == "damage" and not each["effect"]]
    others = [each["dice"] for each in events if "dice" in each and each["dice"] not in damage]
    longest = sorted(damage, key=len)[-1:]
    return [die for dice in (*others, *longest) for die in dice]
