"""How hard a fight is, from playing it many times. In the browser that goes on between taps."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import sqrt
from random import Random
from time import perf_counter
from typing import ClassVar

from calculators.base.errors import RefusedError
from calculators.base.records import Records, working_copy
from calculators.data import tables
from calculators.play import campaign, captures
from calculators.play.combatant import Combatant
from calculators.play.fight import forecast, staging, turns
from calculators.play.model import Game, Preparation
from calculators.play.scene import FixedCast, Scene
from calculators.play.simulation import MOST_ROUNDS, Policy, Simulation
from calculators.rules import initiative

USUAL_FIGHTS = 200
_NORMAL_95 = 1.96
# In the background: the fights before a first estimate, and between two others.
_FIRST_REPORT, _NEXT_REPORTS = 10, 50
_SLICE_SECONDS = 0.004
_NO_THREAT = Fraction(0), "", ""
_LEAST_THREAT = Fraction(1, 100)


@dataclass(frozen=True)
class Peril:
    name: str
    falls: Fraction
    threat: str
    """The foe most likely to knock it out in one hit, if any has a fair chance to."""
    threat_form: str
    """The form in which that foe fights, unless it is its first."""
    one_hit: Fraction


class Study:
    most_rounds = MOST_ROUNDS

    def __init__(self, start: Game, fights: int, seed: int) -> None:
        self.start, self.wanted, self.seed = start, fights, seed
        self.rules = tables.in_service()
        self.wins, self.rounds, self._falls = 0, list[int](), Counter[str]()
        self._policy = Policy(Scene(start))
        self._threats: dict[str, tuple[Fraction, str, str]] = {}
        self.steps = self._play()

    def _play(self) -> Iterator[None]:
        chance = Random(self.seed)
        while not self.is_done:
            # After the first estimate, which should not wait for them.
            if self.count == min(_FIRST_REPORT, self.wanted - 1):
                yield from self._weigh_threats()
            fight = Simulation(FixedCast(working_copy(self.start)), self._policy, chance)
            yield from fight.steps()
            self.wins += fight.is_won
            self._falls.update(e.id for e in fight.scene.combatants() if not e.hp)
            self.rounds.append(min(fight.scene.fight.round, MOST_ROUNDS))

    @property
    def count(self) -> int:
        return len(self.rounds)

    @property
    def is_done(self) -> bool:
        return self.count >= self.wanted

    @property
    def chance(self) -> Fraction:
        return Fraction(self.wins, max(self.count, 1))

    @property
    def interval(self) -> tuple[Fraction, Fraction]:
        """Wilson's, at 95%."""
        count, share, square = max(self.count, 1), float(self.chance), _NORMAL_95**2
        centre = share + square / (2 * count)
        spread = _NORMAL_95 * sqrt(share * (1 - share) / count + square / (4 * count**2))
        low, high = (round(100 * (centre + s * spread) / (1 + square / count)) for s in (-1, 1))
        return Fraction(low, 100), Fraction(high, 100)

    @property
    def usual_rounds(self) -> int:
        """The median, or the lower of two."""
        return sorted(self.rounds)[(self.count - 1) // 2]

    def _camp(self, side: str) -> list[Combatant]:
        scene = Scene(self.start)
        leads = scene.standing(side)
        reserves = (mate for each in leads if each.trainer for mate in scene.team(each.trainer))
        return leads + list({each.id: each for each in reserves if each.can_enter}.values())

    @cached_property
    def _party(self) -> list[Combatant]:
        return self._camp(initiative.PLAYERS)

    @cached_property
    def _foes(self) -> list[Combatant]:
        return [self._policy.as_it_fights(each.id) for each in self._camp(initiative.GAME_MASTER)]

    @property
    def transformed(self) -> list[tuple[str, str]]:
        """Each foe that takes another form, and that form: the odds may hang on which."""
        return [(foe.name, foe.fighter.form.name) for foe in self._foes if foe.fighter.form]

    def refuse_excess_dice(self) -> None:
        """At once, rather than in the middle of a fight."""
        for foe in self._foes:
            for rank in range(len(foe.moves)):
                for each in self._party:
                    self._policy.plan(foe.id, rank).damage_taken(each)

    def _weigh_threats(self) -> Iterator[None]:
        weather = Scene(self.start).fight.weather
        attacks = [(foe, rank) for foe in self._foes for rank in range(len(foe.moves))]
        for each in self._party:
            for foe, rank in attacks:
                chance = forecast.face_to_face(foe, rank, each, weather).knock_out_chance
                if chance >= _LEAST_THREAT and chance > self._threats.get(each.id, _NO_THREAT)[0]:
                    form = foe.fighter.form
                    self._threats[each.id] = chance, foe.name, form.name if form else ""
                yield

    @property
    def risks(self) -> list[Peril]:
        risks = []
        for each in self._party:
            one_hit, threat, form = self._threats.get(each.id, _NO_THREAT)
            falls = Fraction(self._falls[each.id], max(self.count, 1))
            risks.append(Peril(each.name, falls, threat, form, one_hit))
        return risks


class Runner:
    """Keeps the last study. In the background it plays on to the next report and no further, so
    one that nobody looks at any more stops by itself."""

    in_background: ClassVar[bool] = False
    _study: ClassVar[Study | None] = None
    _goal: ClassVar[int] = 0

    @classmethod
    def study(cls, start: Game, fights: int = USUAL_FIGHTS, seed: int = 0) -> Study:
        known, asked = cls._study, (start, fights, seed, tables.in_service())
        if known is None or (known.start, known.wanted, known.seed, known.rules) != asked:
            known = Study(start, fights, seed)
            known.refuse_excess_dice()
            cls._study = known
        if cls.in_background:
            cls._goal = min(known.count + (_NEXT_REPORTS if known.count else _FIRST_REPORT), fights)
        else:
            for _ in known.steps:
                pass
        return known

    @classmethod
    def is_busy(cls) -> bool:
        return cls._study is not None and cls._study.count < cls._goal

    @classmethod
    def work(cls) -> None:
        """For so short a time that a tap never waits."""
        deadline = perf_counter() + _SLICE_SECONDS
        while cls._study and cls.is_busy() and perf_counter() < deadline:
            try:
                with tables.serving(cls._study.rules):
                    next(cls._study.steps, None)
            except RefusedError:
                # Past a limit, such as that of dice: the study ends on what it has.
                cls._study.wanted = cls._goal = cls._study.count


def of_preparation(game: Game, prepared: Preparation) -> Study | None:
    """Against the party as it stands. None if a side has nobody."""
    trainers = [*captures.party(game), *filter(None, [campaign.npc_of(game, prepared)])]
    # Without what plays no part, so that editing a note does not start it again.
    bare = replace(prepared, name="", notes="", picture="")
    teams = [pokemon for each in trainers for pokemon in game.team(each.id)]
    scene = Scene(working_copy(Game(Records(trainers), Records(teams), Records([bare]))))
    try:
        staging.launch(scene, prepared.id, [f"w{rank}" for rank in range(len(prepared.wild))])
        return None if turns.is_decided(scene) else Runner.study(scene.game)
    except RefusedError:
        return None
