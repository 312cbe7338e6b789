"""A species' behaviour. One tap sets it for the whole campaign."""

import json
from typing import NamedTuple

from calculators.base import codec
from calculators.data import tables
from calculators.play import campaign
from calculators.play.commands import Command
from calculators.play.model import Game
from calculators.rules import behaviour
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.session import Session

_ADJUSTED = {"disposition": "Disposition", "reponse": "Réponse"}


class Axis(NamedTuple):
    title: str
    present: str
    others: Choices
    """By the argument of the button that sets each."""


class BehaviourChoice(NamedTuple):
    species: str
    steps: list[int] | None
    profile: str
    advice: str
    profiles: dict[str, str]
    """Each name, with the argument of the button that sets it."""
    axes: list[Axis]


def _argument(species: str, steps: list[int]) -> str:
    return json.dumps([species, steps], ensure_ascii=False)


def _axis(species: str, steps: list[int], name: str) -> Axis:
    at, labels = tables.AXES.index(name), tables.axes()[name]
    others = {
        _argument(species, [*steps[:at], step, *steps[at + 1 :]]): labels[step].name
        for step in sorted(labels)
    }
    return Axis(_ADJUSTED[name], labels[steps[at]].name, others)


def choice(game: Game, species: str) -> BehaviourChoice:
    steps = campaign.behaviour(game, species)
    profiles: dict[str, str] = {}
    for key, each in tables.profiles().items():
        profiles.setdefault(each.name, _argument(species, [*key, steps[2] if steps else 0]))
    if not steps:
        return BehaviourChoice(species, None, "", "", profiles, [])
    profile = tables.profiles()[behaviour.profile_key(*steps[:2])]
    axes = [_axis(species, steps, name) for name in _ADJUSTED]
    return BehaviourChoice(species, steps, profile.name, profile.advice, profiles, axes)


@shared_button("behaviour")
def set_behaviour(session: Session, argument: str) -> None:
    with codec.refusing("bad-command"):
        species, steps = json.loads(argument)
    session.do_in_place(Command.of(campaign.set_behaviour, species, steps))
