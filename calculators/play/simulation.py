"""A fight played to its end by the engine, with a simple policy on both sides."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from calculators.data import notation
from calculators.play import engine
from calculators.play.combatant import Combatant
from calculators.play.commands import Command
from calculators.play.fight import prompts, resolution, roster, transformations, turns
from calculators.play.fight.attack import Attack, Choice, helplessness
from calculators.play.fight.throws import Throws
from calculators.play.model import Form
from calculators.play.scene import Scene
from calculators.rules import health, initiative, moves, zones
from calculators.rules.dice import SIDES, Thrown
from calculators.rules.forms import DAILY_KINDS

MOST_ROUNDS = 30
_Rating = tuple[float, int, str]
"""The opposite of a worth, with its move and its target."""


def _strength(form: Form) -> tuple[int, Fraction]:
    return form.figures.hp, notation.read_sum(form.figures.damage).mean


def _daily_forms(scene: Scene) -> dict[str, int]:
    """For each PNJ, the Pokémon that will transform, and the position of that form.

    It is the form with the most PV, then the best mean damage, then the last in the team.
    """
    chosen = {}
    for trainer in scene.fight.npcs:
        if transformations.is_spent(trainer):
            continue
        options = [
            (each, position)
            for each in reversed(scene.team(trainer))
            for position, form in enumerate(each.pokemon.forms)
            if form.kind in DAILY_KINDS and each.hp
        ]
        if options:
            best, position = max(
                options, key=lambda pair: _strength(pair[0].pokemon.forms[pair[1]])
            )
            chosen[best.id] = position
    return chosen


class Policy:
    """The most damage on average, then the weakest target. Weighed once, before the fight."""

    def __init__(self, start: Scene) -> None:
        self._start = start
        self.forms = _daily_forms(start)
        self._worths: dict[tuple[str, int, str], float] = {}
        self._plans: dict[tuple[str, int], Attack] = {}
        self._ratings: dict[tuple[tuple[str, str], ...], list[_Rating]] = {}

    def as_it_fights(self, id: str) -> Combatant:
        """In the form that it takes on entering."""
        each = self._start.find(id)
        if id not in self.forms:
            return each
        return replace(each, fighter=replace(each.fighter, form=each.pokemon.forms[self.forms[id]]))

    def plan(self, user: str, move: int) -> Attack:
        if (user, move) not in self._plans:
            self._plans[user, move] = Attack(self._start, Choice(move), self.as_it_fights(user))
        return self._plans[user, move]

    def _worth(self, user: str, move: int, target: str) -> float:
        key = user, move, target
        if key not in self._worths:
            plan = self.plan(user, move)
            roll = plan.damage_taken(self.as_it_fights(target))
            chances = health.damage_chances(roll) if roll else {}
            mean = sum(amount * chance for amount, chance in chances.items())
            self._worths[key] = float(mean * plan.precision.chance)
        return self._worths[key]

    def choices(self, user: Combatant, others: list[Combatant]) -> Iterator[Choice]:
        """Those that deal any damage, the best first."""
        field = tuple((each.id, each.position) for each in (user, *others))
        if field not in self._ratings:
            self._ratings[field] = self._rated(user, others)
        hp = {each.id: each.hp for each in others}
        rated = sorted(
            self._ratings[field], key=lambda each: (each[0], hp.get(each[2], 0), each[1])
        )
        return (Choice(rank, target) for _, rank, target in rated)

    def _rated(self, user: Combatant, others: list[Combatant]) -> list[_Rating]:
        rated = []
        for rank, move in enumerate(user.moves):
            plan = self.plan(user.id, rank)
            reached = [
                e for e in others if zones.can_reach(user.position, e.position, move.category)
            ]
            worths = [(self._worth(user.id, rank, e.id), e) for e in reached if e.side != user.side]
            if plan.aims_at(moves.EVERYONE):
                worths += [
                    (-self._worth(user.id, rank, e.id), e) for e in reached if e.side == user.side
                ]
            if plan.aims_at(moves.FOES, moves.EVERYONE):
                rated.append((-sum(worth for worth, _ in worths), rank, ""))
            else:
                rated += [(-worth, rank, each.id) for worth, each in worths]
        return [each for each in rated if each[0] < 0]


class Simulation:
    """On a game whose fight is set up. `record` gets the commands that would do the same."""

    def __init__(
        self, scene: Scene, policy: Policy, chance: Random, record: list[Command] | None = None
    ) -> None:
        self.scene, self._policy, self._chance, self._record = scene, policy, chance, record
        self._forms = dict(policy.forms)

    def _dice(self, count: int) -> list[int]:
        return [1 + int(self._chance.random() * SIDES) for _ in range(count)]

    def _do(self, handler: Callable[..., None], *arguments: Any) -> None:  # noqa: ANN401
        if self._record is not None:
            self._record.append(Command.of(handler, *arguments))
        with engine.deciding(self.scene):
            handler(self.scene, *arguments)

    def _answer(self) -> None:
        scene, prompt = self.scene, self.scene.fight.prompts[0]
        if prompt.kind == "replace":
            self._do(
                roster.replace_fallen, prompts.substitutes(scene, scene.find(prompt.fighter))[0].id
            )
        elif prompt.kind == "friendship":
            self._do(prompts.waive_prompt)
        else:
            self._do(prompts.answer_prompt, self._dice(prompts.roll_of(scene, prompt).dice_needed))

    def _attack(self, plan: Attack) -> None:
        rolled: dict[str, list[int]] = {}

        def supply(key: str, count: int) -> Thrown:
            dice = rolled.setdefault(key, [])
            dice += self._dice(count - len(dice))
            return Thrown.of(dice[:count])

        with engine.deciding(self.scene):
            resolution.resolve(Throws(plan), supply)
        if self._record is not None:
            self._record.append(Command.of(resolution.attack, plan.choice, rolled))

    def _act(self) -> None:
        scene, user = self.scene, turns.actor(self.scene)
        others = [each for each in scene.standing() if each.id != user.id]
        for choice in self._policy.choices(user, others):
            plan = Attack(scene, choice, user)
            if not plan.obstacle and not (plan.is_charging and helplessness(scene, user)):
                return self._attack(plan)
        return self._do(turns.pass_turn)

    def _transform(self) -> None:
        """As soon as it is on the field, since that costs no action."""
        for id, position in list(self._forms.items()):
            if self.scene.find(id).is_standing:
                del self._forms[id]
                self._do(transformations.take_form, id, position)

    def steps(self) -> Iterator[None]:
        """Play it, pausing after each decision."""
        scene, fight = self.scene, self.scene.fight
        self._do(roster.start, {each.id: self._dice(1)[0] for each in scene.standing()})
        self._transform()
        while fight.prompts or not (turns.is_decided(scene) or fight.round > MOST_ROUNDS):
            if fight.prompts:
                self._answer()
            else:
                self._act()
            self._transform()
            yield

    @property
    def is_won(self) -> bool:
        return {each.side for each in self.scene.standing()} == {initiative.PLAYERS}
