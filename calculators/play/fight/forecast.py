"""What an attack will lead to, and how often. It is all read off plays of the attack itself."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from calculators.play.combatant import Combatant
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.outcomes import Outcomes, TooIntricateError
from calculators.play.fight.reactions import Pending
from calculators.play.fight.resolution import Result
from calculators.play.fight.stage import Stage
from calculators.play.fight.throws import Throws
from calculators.rules.dice import InSix
from calculators.rules.triggers import Moment, Verb, Whom

_TOLD = ("damage", "ko", "status", "spared", "immune", "endures", "reflected")
_SET_OFF_BY_A_HIT = (Moment.HIT_TAKEN, Moment.HIT_DEALT, Moment.AFFLICTED)
_OUTSIDE_AN_ATTACK = (Moment.ENTRY, Moment.TURN_START)
_NEVER = Fraction(0)


class Happening(NamedTuple):
    kind: str
    """That of its event; or `hit`, `struck`, or `risk` for a roll that the fight then asks for."""
    who: str = ""
    effect: str = ""
    cause: str = ""
    roll: InSix | None = None
    bearer: str = ""
    """Whose trigger a risk is."""


class Risk(NamedTuple):
    """A roll that striking a target may set off."""

    name: str
    bearer: str
    roll: InSix | None
    needs_standing: str
    """The name of one whose K.O. would cancel it, or nothing."""
    is_sure: bool
    """Whether every strike sets it off, short of that K.O."""


@dataclass(frozen=True)
class Fate:
    """What may come of an attack for the Pokémon of this name, and the risks of hitting it."""

    name: str
    odds: dict[Happening, Fraction] = field(default_factory=dict)
    is_known: bool = True
    """False if the attack has too many rolls to play them all."""
    borne: frozenset[str] = frozenset()
    """Its statuses that the attack would leave as they are, were it to bring them again."""

    def _own(self, *kinds: str) -> dict[Happening, Fraction]:
        found = sorted(self.odds.items(), key=lambda each: each[0].effect)
        return {it: chance for it, chance in found if it.kind in kinds and it.who == self.name}

    @property
    def hit_chance(self) -> Fraction:
        """The chance that the move is made, and passes its precision roll."""
        return self.odds.get(Happening("hit"), _NEVER)

    @property
    def struck_chance(self) -> Fraction:
        return self.odds.get(Happening("struck", self.name), _NEVER)

    @property
    def knock_out_chance(self) -> Fraction:
        return self.odds.get(Happening("ko", self.name), _NEVER)

    @property
    def statuses(self) -> dict[str, Fraction]:
        brought = self._own("status").items()
        return {it.effect: chance for it, chance in brought if it.effect not in self.borne}

    @property
    def repeated_statuses(self) -> list[str]:
        return [it.effect for it in self._own("status") if it.effect in self.borne]

    @property
    def wards(self) -> dict[str, str]:
        """Each status that never takes, with the name of what keeps it off, if it has one."""
        kept_off = self._own("spared", "immune") if self.struck_chance else {}
        taken = [it.effect for it in self._own("status")]
        return {it.effect: it.cause for it in kept_off if it.effect not in taken}

    @property
    def endurances(self) -> dict[str, Fraction]:
        """What keeps it standing, with the chance that it has to."""
        return {it.effect: chance for it, chance in self._own("endures").items()}

    @property
    def reflected_chance(self) -> Fraction:
        return sum(self._own("reflected").values(), _NEVER)

    @property
    def risks(self) -> dict[Happening, Fraction]:
        found = sorted(self.odds.items(), key=lambda each: (each[0].cause, each[0].bearer))
        return {it: chance for it, chance in found if it.kind == "risk"}


def _borne(bearer: Combatant, user: Combatant) -> frozenset[str]:
    """Brought again, a status starts its count anew, and may gain a second cause."""
    return frozenset(
        status.name
        for status in bearer.pokemon.statuses
        if status.source in (None, user.id) and status.name not in bearer.fighter.stacks
    )


def _happenings(stage: Stage, result: Result) -> Iterator[Happening]:
    if result.has_hit:
        yield Happening("hit")
    for each in result.struck:
        yield Happening("struck", each.name)
    for event in stage.events:
        if event["kind"] in _TOLD:
            effect = "" if event["kind"] == "damage" else event.get("effect", "")
            yield Happening(event["kind"], event["who"], effect, event.get("cause", ""))
    for prompt in stage.fight.prompts:
        pending = Pending.of(stage, prompt)
        if pending and pending.row.trigger.when in _SET_OFF_BY_A_HIT:
            status = pending.status if pending.row.trigger.do == Verb.AFFLICT else ""
            bearer = pending.row.occasion.bearer.name
            yield Happening(
                "risk", pending.recipient.name, status, pending.row.name, pending.chance, bearer
            )


class Forecast:
    def __init__(self, plan: Attack) -> None:
        self.plan = plan
        self._fates: dict[str, Fate] = {}

    def on(self, target: Combatant) -> Fate:
        """Were the attack aimed at it."""
        if target.id not in self._fates:
            names, together = ("", target.name, self.plan.user.name), [target]
            if self._spreads and any(each.id == target.id for each in self.plan.targets):
                together = self.plan.targets

            def matters(it: Happening) -> bool:
                is_anothers = it.who not in names and any(it.who == e.name for e in together)
                return it.bearer == target.name or (it.bearer in names and not is_anothers)

            self._fates[target.id] = self._played(together, target, matters)
        return self._fates[target.id]

    @cached_property
    def user(self) -> Fate:
        """Its own fate, and the risks that it runs from all its targets together."""
        name, targets = self.plan.user.name, self.plan.targets

        def is_own(it: Happening) -> bool:
            return it.who in ("", name)

        # Most attacks leave their user as it was, and then no target weighs on another.
        fates = [self.on(each) for each in targets]
        is_touched = any(it.who == name and it.kind != "risk" for f in fates for it in f.odds)
        if len(fates) != 1 and (is_touched or self._spreads or not fates):
            return self._played(targets, self.plan.user, is_own)
        odds = {it: chance for fate in fates for it, chance in fate.odds.items() if is_own(it)}
        is_known = all(fate.is_known for fate in fates)
        return Fate(name, odds, is_known, _borne(self.plan.user, self.plan.user))

    def risks(self, target: Combatant) -> list[Risk]:
        fate, user, risks = self.on(target), self.user, []
        for it, chance in fate.risks.items():
            # What a target does to the user may depend on the other targets too.
            is_backlash = it.who == user.name and it.bearer != user.name and user.is_known
            asked = user.risks.get(it, _NEVER) if is_backlash else chance
            fall = (user if is_backlash else fate).odds.get(Happening("ko", it.who), _NEVER)
            lacking = fate.struck_chance - asked
            if asked:
                needs_standing = it.who if lacking > 0 and fall else ""
                is_sure = lacking <= fall
                risks.append(Risk(it.cause, it.bearer, it.roll, needs_standing, is_sure))
        return list(dict.fromkeys(risks))

    @cached_property
    def _spreads(self) -> bool:
        """Whether a rule in play may act on a whole side, so that nobody can be left out."""
        plan = self.plan
        of_move = (t for e in plan.effects for t in (*e.mechanics.in_move, *e.mechanics.borne))
        cast = (plan.user, *plan.others)
        borne = (t for each in cast for source in each.sources for t in source.triggers)
        return any(
            each.to in (Whom.FOES, Whom.ALLIES) and each.when not in _OUTSIDE_AN_ATTACK
            for each in (*of_move, *borne)
        )

    @cached_property
    def _onlookers(self) -> list[Combatant]:
        """Those who play a part without being aimed at."""
        plan = self.plan
        if self._spreads:
            return [plan.user, *plan.others]
        hinderers = [row.occasion.bearer for row in plan.hindrances]
        return [plan.user, *hinderers, *filter(None, [plan.ally])]

    def _played(
        self, targets: list[Combatant], bearer: Combatant, matters: Callable[[Happening], bool]
    ) -> Fate:
        plan, aimed_at = self.plan, [each.id for each in targets]
        cast = {each.id: each for each in (*self._onlookers, *targets)}
        stage = Stage(cast.values(), plan.user.weather)
        choice = replace(
            plan.choice,
            target=aimed_at[0] if aimed_at else "",
            ally=plan.ally.id if plan.ally else "",
            spared=[*plan.choice.spared, *(id for id in cast if id not in aimed_at)],
        )
        rehearsed = Attack(stage, choice, stage.find(plan.user.id))
        if rehearsed.obstacle or rehearsed.is_charging:
            return Fate(bearer.name)

        def observe(result: Result) -> list[Happening]:
            return list(filter(matters, _happenings(stage, result)))

        try:
            odds = Outcomes(stage, Throws(rehearsed), observe).odds()
        except TooIntricateError:
            return Fate(bearer.name, is_known=False)
        return Fate(bearer.name, odds, borne=_borne(bearer, plan.user))


def face_to_face(user: Combatant, move: int, target: Combatant, weather: str) -> Fate:
    """For two that may not be on the field yet: both at the front, with any charge made."""
    stage = Stage([user, target], weather)
    user, target = stage.combatants()
    for each in (user, target):
        each.fighter.place, each.fighter.zone, each.fighter.charged = "field", "front", move
    user.fighter.side, target.fighter.side = "PJ", "MJ"
    stage.renumber(target.id)
    return Forecast(Attack(stage, Choice(move, target.id), user)).on(target)
