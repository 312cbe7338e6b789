"""An attack's damage and events, arranged to be read at a glance."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from calculators.base import french
from calculators.data import notation
from calculators.play.events import Event, opens_fight
from calculators.rules.dice import Sum


def damage(roll: Sum) -> str:
    """`2d6 dégâts`, `1 dégât`."""
    if roll.dice_needed:
        return f"{notation.display(roll)} dégâts"
    return french.count(max(roll.modifier, 0), "dégât")


def lines(events: Iterable[Event]) -> list[list[Event]]:
    """A line for each Pokémon in turn. The engine tells each K.O. last: it joins its cause."""
    told: list[Event] = []
    for event in events:
        earlier = [at for at, each in enumerate(told) if each.get("who") == event.get("who")]
        told.insert(earlier[-1] + 1 if event["kind"] == "ko" and earlier else len(told), event)
    return [list(line) for _, line in groupby(told, key=lambda event: event.get("who"))]


class Blow(NamedTuple):
    """What an attack has done to its one target."""

    has_failed: bool
    damage: int | None
    in_brief: list[Event]
    in_full: list[Event]


def result(events: list[Event], target: str) -> Blow:
    blows = [e["amount"] for e in events if e["kind"] == "damage" and e["who"] == target]
    told = [each for each in events if each["kind"] != "attack"]
    falls = [each for each in told if each["kind"] == "ko"]
    return Blow(
        any(each["kind"] in ("miss", "hindered") for each in told),
        sum(blows) if blows else None,
        falls or [each for each in told if each["kind"] not in ("hit", "announced")],
        told,
    )


class Digest(NamedTuple):
    """For a few lines: the K.O. first, and little of an attack that was seen before it was made."""

    fallen: list[str]
    damage: int | None
    """What felled it, if only one has fallen."""
    dice: list[int]
    effects: list[str]
    rest: list[Event]
    is_attack: bool
    has_begun: bool


def digest(events: list[Event]) -> Digest:
    is_attack = bool(events) and events[0]["kind"] == "attack"
    fallen = [each["who"] for each in events if each["kind"] == "ko"]
    blows = [each for each in events if each["kind"] == "damage" and each["who"] in fallen]
    has_begun = any(map(opens_fight, events))
    untold = ["ko", "attack", "hit", "announced"] if is_attack else ["ko"]
    if has_begun:
        untold += ["round", "new-fight"]
    if any(each["kind"] == "joins" for each in events):
        untold.append("edited")
    if len(events) == 2 and fallen:
        untold.append("set")
    lacking = [(each["who"], each["item"]) for each in events if each["kind"] == "lacks"]
    emptied = [e for e in events if e["kind"] == "bag" and (e["who"], e["item"]) in lacking]
    rest = [
        each
        for each in events
        if each["kind"] not in untold and each not in blows + emptied and not opens_fight(each)
    ]
    return Digest(
        fallen,
        sum(each["amount"] for each in blows) if blows and len(fallen) == 1 else None,
        blows[0]["dice"] if len(blows) == 1 and not is_attack else [],
        list(dict.fromkeys(each["effect"] for each in blows if each["effect"])),
        rest,
        is_attack,
        has_begun,
    )
