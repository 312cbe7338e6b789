"""Triggers that answer a moment of the fight. Those that take dice wait in a prompt."""

from collections.abc import Sequence
from dataclasses import replace

from calculators.data import effect_names
from calculators.play import moments
from calculators.play.combatant import Combatant
from calculators.play.fight import deeds
from calculators.play.model import Prompt, Reaction, Status
from calculators.play.moments import Applied, Occasion, Source
from calculators.play.scene import Scene
from calculators.rules.dice import NO_DICE, InSix, Sum, Thrown
from calculators.rules.triggers import Moment, Trigger, Verb

_OF_THE_TURN = (Moment.TURN_START, Moment.TURN_END)


def _alike(source: Source, moment: str, verb: str) -> list[Trigger]:
    return [each for each in source.triggers if (each.when, each.do) == (moment, verb)]


def _open_roll(row: Applied) -> InSix | None:
    roll = row.trigger.roll
    return roll if roll and not roll.is_sure else None


def _is_idle(row: Applied, recipient: Combatant) -> bool:
    """Nobody is asked to roll for nothing."""
    if row.trigger.do == Verb.AFFLICT:
        has_it = recipient.has(deeds.status_of(row).name)
        if has_it or (row.trigger.roll and deeds.protection(row, recipient)):
            return True
    return not recipient.is_standing or row.trigger.roll == InSix(0)


def _do(scene: Scene, row: Applied, recipient: Combatant, thrown: Thrown = NO_DICE) -> None:
    if row.trigger.do == Verb.SKIP:
        recipient.lose(row.name)
        if scene.fight.active == recipient.id:
            scene.tell("skips", who=recipient, effect=row.name)
            end_turn(scene, recipient)
    elif (
        suffered := deeds.perform(scene, row, recipient, thrown)
    ) and row.trigger.when != Moment.AFFLICTED:
        fire(scene, Moment.AFFLICTED, suffered)


def _rank_in_turn(row: Applied) -> int:
    """A roll that may end a status comes first, and losing the turn comes last."""
    if row.trigger.do == Verb.END and _open_roll(row):
        return 0
    return 2 if row.trigger.do == Verb.SKIP else 1


def fire(
    scene: Scene, moment: Moment, occasion: Occasion, sources: Sequence[Source] | None = None
) -> None:
    rows, keeps_order = moments.gather(moment, occasion, sources), moment in _OF_THE_TURN
    is_waiting = False
    for row in sorted(rows, key=_rank_in_turn) if keeps_order else rows:
        for recipient in deeds.recipients(scene, row):
            if _is_idle(row, recipient):
                continue
            if is_waiting or _open_roll(row) or deeds.amount_of(row, recipient).dice_needed:
                scene.fight.prompts.append(_prompt(row, recipient))
                is_waiting = keeps_order and (is_waiting or _waits_for_it(moment, row))
                continue
            if row.trigger.do == Verb.AFFLICT:
                scene.tell("triggered", who=occasion.bearer, effect=row.name, dice=[])
            _note_start(row)
            _do(scene, row, recipient)


def _waits_for_it(moment: Moment, row: Applied) -> bool:
    """Whether the rows that follow this roll wait for it, even those that take no dice."""
    return moment == Moment.TURN_START or row.trigger.do == Verb.END


def _prompt(row: Applied, recipient: Combatant) -> Prompt:
    trigger, bearer = row.trigger, row.occasion.bearer
    reaction = Reaction(
        row.name,
        str(trigger.when),
        str(trigger.do),
        _alike(row.source, trigger.when, trigger.do).index(trigger),
        None if recipient.id == bearer.id else recipient.id,
        row.occasion.effects[0].name if trigger.when == Moment.AFFLICTED else "",
    )
    return Prompt("reaction", bearer.id, reaction=reaction)


def _note_start(row: Applied) -> None:
    bearer = row.occasion.bearer
    is_active = bearer.fight is not None and bearer.fight.active == bearer.id
    if is_active and row.trigger.when == Moment.TURN_START:
        bearer.fighter.started = list(dict.fromkeys([*bearer.fighter.started, row.name]))


def start_turn(scene: Scene, active: Combatant) -> None:
    """One that has let another go first does not start its turn twice."""
    if Moment.TURN_START in active.rows:
        fresh = [each for each in active.sources if each.name not in active.fighter.started]
        fire(scene, Moment.TURN_START, Occasion(active), fresh)


def take_back_start(scene: Scene, waiting: Combatant) -> None:
    """Its turn is put off: what was to last until that turn is not over yet."""
    for name in list(waiting.fighter.started):
        rows = effect_names.find(name).mechanics.borne
        ends = (each for each in rows if (each.when, each.do) == (Moment.TURN_START, Verb.END))
        if any(each.roll is None for each in ends) and not waiting.has(name):
            waiting.gain(Status(name))
            waiting.fighter.started.remove(name)
            scene.tell("lingers", who=waiting, effect=name)


def end_turn(
    scene: Scene, combatant: Combatant, effects: Sequence[str] = (), charged: int | None = None
) -> None:
    fight, fighter = scene.fight, combatant.fighter
    fight.active = None
    fight.acted.append(combatant.id)
    fighter.last_effects, fighter.charged, fighter.started = list(effects), charged, []
    fire(scene, Moment.TURN_END, Occasion(combatant))


def _has_lapsed(row: Applied) -> bool:
    """What a turn's row depends on may have ended with the roll that came before it."""
    if row.trigger.when not in _OF_THE_TURN:
        return False
    alone = Source(row.name, (row.trigger,))
    return not moments.gather(row.trigger.when, Occasion(row.occasion.bearer), [alone])


class Pending:
    """The reaction of a prompt."""

    def __init__(
        self, prompt: Prompt, reaction: Reaction, row: Applied, recipient: Combatant
    ) -> None:
        self.prompt, self.reaction, self.row, self.recipient = prompt, reaction, row, recipient

    @classmethod
    def of(cls, scene: Scene, prompt: Prompt) -> "Pending | None":
        """None if it has lost its cause or its point."""
        if (reaction := prompt.reaction) is None:
            return None
        bearer = scene.find(prompt.fighter)
        recipient = scene.find(reaction.recipient) if reaction.recipient else bearer
        effects = [effect_names.find(reaction.effect)]
        for source in (each for each in bearer.sources if each.name == reaction.source):
            for trigger in _alike(source, reaction.moment, reaction.verb)[reaction.rank :][:1]:
                row = Applied(source, trigger, Occasion(bearer, recipient, effects=effects))
                if _is_idle(row, recipient) or _has_lapsed(row):
                    return None
                return cls(prompt, reaction, row, recipient)
        return None

    @property
    def chance(self) -> InSix | None:
        """The roll that comes first, if it has yet to be made."""
        return None if self.reaction.has_passed else _open_roll(self.row)

    @property
    def roll(self) -> Sum:
        return Sum(1) if self.chance else deeds.amount_of(self.row, self.recipient)

    @property
    def status(self) -> str:
        return deeds.status_of(self.row).name

    def waive(self) -> None:
        _note_start(self.row)

    def answer(self, scene: Scene, thrown: Thrown) -> None:
        row, recipient, dice = self.row, self.recipient, list(thrown.faces)
        self.waive()
        if not self.chance:
            return _do(scene, row, recipient, thrown)
        has_passed, who = self.chance.succeeds(thrown.total), row.occasion.bearer
        if row.trigger.do == Verb.END and has_passed:
            return deeds.cure(scene, recipient, row.name, dice)
        failure = "uncured" if row.trigger.do == Verb.END else "untriggered"
        scene.tell("triggered" if has_passed else failure, who=who, effect=row.name, dice=dice)
        # One roll serves all its recipients.
        shared = [self.prompt, *filter(self._shares_roll, scene.fight.prompts)]
        rest = [each for each in scene.fight.prompts if each not in shared[1:]]
        passed = [
            replace(each, reaction=replace(each.reaction, has_passed=True))
            for each in shared
            if each.reaction and has_passed
        ]
        scene.fight.prompts = passed + rest
        return None

    def _shares_roll(self, other: Prompt) -> bool:
        aimed_alike = other.reaction and replace(other.reaction, recipient=self.reaction.recipient)
        return replace(other, reaction=aimed_alike) == self.prompt
