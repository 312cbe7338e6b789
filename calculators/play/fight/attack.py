"""An attack before it is rolled: whom it concerns, and what each would take."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from calculators.base import limits
from calculators.base.codec import OPTIONAL
from calculators.base.errors import RefusedError
from calculators.data import effect_names, tables
from calculators.play import moments
from calculators.play.combatant import Combatant
from calculators.play.fight import deeds, turns
from calculators.play.model import Count, Modifier, Name
from calculators.play.moments import Applied, Occasion
from calculators.play.scene import Scene
from calculators.rules import forms, moves, zones
from calculators.rules.dice import SIDES, InSix, Sum
from calculators.rules.health import with_extra_dice
from calculators.rules.moves import Effect
from calculators.rules.triggers import Moment, Verb


@dataclass(frozen=True)
class Choice:
    move: Count
    target: Name = ""
    ally: Name = ""
    left_out: list[Count] = field(default_factory=list)
    extra_dice: Modifier = 0
    """The GM's own, for a talent or the terrain."""
    spared: list[Name] = field(default_factory=list, metadata=OPTIONAL)
    """The ids of the targets that the GM leaves out, for the same reasons."""


class Bonus(NamedTuple):
    reason: str
    """`own-type`, `matchup`, `dynamax`, `gm`, or `source` for the trigger of `name`."""
    dice: int = 0
    points: int = 0
    name: str = ""


def roll_of(row: Applied) -> InSix:
    return row.trigger.roll or InSix(SIDES)


def hindrances(scene: Scene, occasion: Occasion) -> list[Applied]:
    """The rolls that a Pokémon must pass to attack.

    Foes hinder only a move that is aimed at them, and the same row from several counts once.
    """
    user, is_aimed = occasion.bearer, any(each.is_offensive for each in occasion.effects)
    foes = [each for each in scene.standing() if each.side != user.side] if is_aimed else []
    from_foes = {
        row.name: row
        for foe in foes
        if Moment.FOE_ATTEMPT in foe.rows
        for row in moments.gather(
            Moment.FOE_ATTEMPT, Occasion(foe, user, occasion.move, occasion.effects)
        )
    }
    return [*moments.gather(Moment.ATTEMPT, occasion), *from_foes.values()]


def helplessness(scene: Scene, user: Combatant) -> str:
    """The name of what keeps it from attacking at all, or nothing."""
    return next(
        (row.name for row in hindrances(scene, Occasion(user)) if not roll_of(row).chance), ""
    )


def lost_turn(user: Combatant) -> str:
    """The name of what is sure to take its coming turn, or nothing."""
    rows = moments.doing(Verb.SKIP, moments.gather(Moment.TURN_START, Occasion(user)))
    return next((row.name for row in rows if roll_of(row).chance == 1), "")


class Attack:
    def __init__(self, scene: Scene, choice: Choice, user: Combatant | None = None) -> None:
        """By the Pokémon whose turn it is, unless another is only being weighed."""
        self.scene, self.choice = scene, choice
        self.user = user or turns.actor(scene)
        if not 0 <= choice.move < len(self.user.moves):
            raise RefusedError("no-move")
        self.move = self.user.moves[choice.move]
        self.known_effects = effect_names.distinct(self.move.effects)
        self.effects = [
            effect for rank, effect in enumerate(self.known_effects) if rank not in choice.left_out
        ]
        self._aims = {effect.target for effect in self.effects}
        self.others = [each for each in scene.standing() if each.id != self.user.id]
        self.foes = [each for each in self.others if each.side != self.user.side]
        self.allies = [each for each in self.others if each.side == self.user.side]
        self._sources = [*moments.of_move(self.effects), *self.user.sources]
        # By target. A plan is that of one instant, before anything is struck.
        self._defences: dict[str, list[Applied]] = {}
        self._damage: dict[str, list[Applied]] = {}
        self._matchups: dict[str, int | None] = {}

    def occasion(self, other: Combatant | None = None) -> Occasion:
        return Occasion(self.user, other, self.move, self.effects)

    def as_seen_by(self, target: Combatant) -> Occasion:
        return Occasion(target, self.user, self.move, self.effects)

    def rows(self, moment: Moment, other: Combatant | None = None) -> list[Applied]:
        """The move's, then those that its user bears."""
        return moments.gather(moment, self.occasion(other), self._sources)

    # Whether it can be made

    @cached_property
    def _choice_rows(self) -> list[Applied]:
        return self.rows(Moment.CHOICE)

    @property
    def barred(self) -> list[str]:
        """The names of what forbids it."""
        return [row.name for row in moments.doing(Verb.FORBID, self._choice_rows)]

    @cached_property
    def is_charging(self) -> bool:
        """Whether this turn only gets it ready for the next."""
        takes_a_turn = moments.doing(Verb.CHARGE, self._choice_rows)
        return bool(takes_a_turn) and self.user.fighter.charged != self.choice.move

    @property
    def obstacle(self) -> RefusedError | None:
        if self.barred:
            return RefusedError("barred", effect=self.barred[0])
        if self.is_charging:
            return None
        if self.is_offensive and not self.targets:
            return RefusedError("no-target")
        if self.aims_at(moves.ALLY) and not self.allies and not self.is_offensive:
            return RefusedError("no-ally")
        return None

    # Whom it concerns

    def aims_at(self, *targets: str) -> bool:
        return not self._aims.isdisjoint(targets)

    @cached_property
    def is_offensive(self) -> bool:
        return any(effect.is_offensive for effect in self.effects)

    @property
    def needs_target(self) -> bool:
        is_wide = self.aims_at(moves.FOES, moves.EVERYONE)
        return self.is_offensive and not is_wide and not self.is_charging

    @property
    def ally_options(self) -> list[Combatant]:
        if self.is_charging:
            return []
        if self.aims_at(moves.ALLY):
            return self.allies
        return [self.user, *self.allies] if self.aims_at(moves.SELF_OR_ALLY) else []

    @property
    def ally(self) -> Combatant | None:
        options = self.ally_options
        chosen = [each for each in options if each.id == self.choice.ally]
        return next(iter(chosen or options), None)

    def reaches(self, target: Combatant) -> bool:
        return zones.can_reach(self.user.position, target.position, self.move.category)

    @cached_property
    def targets(self) -> list[Combatant]:
        aimed = self.others if self.aims_at(moves.EVERYONE) else self.foes
        if self.needs_target:
            aimed = [each for each in aimed if each.id == self.choice.target]
        is_striking = self.is_offensive and not self.is_charging
        return [each for each in aimed if self.reaches(each)] if is_striking else []

    def helped_by(self, effect: Effect) -> list[Combatant]:
        """Those of its own side that an effect goes to."""
        if effect.target in (moves.ALLY, moves.SELF_OR_ALLY):
            return [self.ally] if self.ally else []
        own_side = {moves.SELF: [self.user], moves.ALLIES: [self.user, *self.allies]}
        return own_side.get(effect.target, [])

    def landing_on(self, target: Combatant) -> list[Applied]:
        offensive = moments.of_move(effect for effect in self.effects if effect.is_offensive)
        return moments.gather(
            Moment.LANDING, self.occasion(target), [*offensive, *self.user.sources]
        )

    @property
    def help(self) -> list[Applied]:
        return [
            row
            for effect in self.effects
            for helped in self.helped_by(effect)
            for row in moments.gather(
                Moment.LANDING, self.occasion(helped), moments.of_move([effect])
            )
        ]

    # Whether it lands

    @cached_property
    def hindrances(self) -> list[Applied]:
        return hindrances(self.scene, self.occasion())

    def fumbles(self, hindrance: Applied) -> list[Applied]:
        return moments.gather(Moment.FAILURE, hindrance.occasion, [hindrance.source])

    @cached_property
    def precision(self) -> InSix:
        return moves.precision_of(self.effects)

    def defences(self, target: Combatant, verb: Verb) -> list[Applied]:
        if target.id not in self._defences:
            self._defences[target.id] = moments.gather(Moment.TARGETED, self.as_seen_by(target))
        return moments.doing(verb, self._defences[target.id])

    def _damage_rows(self, target: Combatant) -> list[Applied]:
        if target.id not in self._damage:
            self._damage[target.id] = self.rows(Moment.DAMAGE, target)
        return self._damage[target.id]

    def matchup(self, target: Combatant) -> int | None:
        """Extra dice, or None if it is immune."""
        if target.id not in self._matchups:
            self._matchups[target.id] = self._matchup(target)
        return self._matchups[target.id]

    def _matchup(self, target: Combatant) -> int | None:
        if self.defences(target, Verb.IGNORE):
            return None
        pierced = [
            row.trigger.name for row in moments.doing(Verb.PIERCE, self._damage_rows(target))
        ]
        return tables.types().extra_dice(self.move.type, target.figures.types, pierced)

    def dodge(self, target: Combatant) -> str:
        return next((row.name for row in self.defences(target, Verb.DODGE)), "")

    def spares(self, target: Combatant) -> bool:
        return target.id in self.choice.spared

    def can_touch(self, target: Combatant) -> bool:
        return not (self.spares(target) or self.dodge(target) or self.matchup(target) is None)

    def mirror(self, target: Combatant) -> Applied | None:
        """What may send it back. A move that cannot touch the target is not sent back."""
        mirrors = self.defences(target, Verb.REFLECT) if self.can_touch(target) else []
        return next(iter(mirrors), None)

    # What it deals

    def bonuses(self, target: Combatant) -> list[Bonus]:
        """Each reason to change the damage. Sent back to its user, a move ignores its types."""
        is_sent_back = target.id == self.user.id
        is_own_type = self.move.type in self.user.figures.types
        bonuses = [
            Bonus("own-type", moves.OWN_TYPE_DICE if is_own_type else 0),
            Bonus("matchup", 0 if is_sent_back else self.matchup(target) or 0),
            *(
                Bonus(
                    "source",
                    row.trigger.figure if row.trigger.do == Verb.ADD_DICE else 0,
                    row.points,
                    row.name,
                )
                for row in self._damage_rows(target)
            ),
            Bonus("dynamax", forms.DYNAMAX_DICE if self.user.fighter.giant else 0),
            Bonus("gm", self.choice.extra_dice),
        ]
        return [bonus for bonus in bonuses if bonus.dice or bonus.points]

    def _own_damage_rows(self, target: Combatant) -> list[Applied]:
        if Moment.DAMAGE not in self.user.rows or self.damage_taken(target) is None:
            return []
        return moments.gather(Moment.DAMAGE, self.occasion(target))

    def lifted_immunities(self, target: Combatant) -> list[str]:
        """The names of what its user bears that gets it past the target's immunity."""
        piercing = moments.doing(Verb.PIERCE, self._own_damage_rows(target))
        if piercing and tables.types().extra_dice(self.move.type, target.figures.types) is None:
            return [row.name for row in piercing]
        return []

    def boosts(self, target: Combatant) -> list[str]:
        """The names of what its user bears that strengthens it, or gets it past an immunity."""
        rows = self._own_damage_rows(target)
        lifting = self.lifted_immunities(target) if rows else []
        return [
            row.name
            for row in rows
            if row.name in lifting
            or (row.trigger.do == Verb.ADD_DICE and row.trigger.figure > 0)
            or row.points > 0
        ]

    def damage_taken(self, target: Combatant) -> Sum | None:
        is_safe = target.id != self.user.id and not self.can_touch(target)
        if is_safe or not moments.doing(Verb.STRIKE, self._damage_rows(target)):
            return None
        bonuses = self.bonuses(target)
        roll = with_extra_dice(self.user.damage, sum(bonus.dice for bonus in bonuses))
        if roll.dice_needed > limits.DICE:
            raise RefusedError("limit-dice", most=limits.DICE)
        points = sum(bonus.points for bonus in bonuses)
        return deeds.as_taken(Sum(roll.count, roll.modifier + points), target)

    def endurance(self, target: Combatant) -> Applied | None:
        """What would keep it standing after a fatal blow."""
        return next(iter(moments.gather(Moment.FATAL_BLOW, self.as_seen_by(target))), None)
