"""What a trigger does to a Pokémon, once its dice are known."""

from collections.abc import Sequence

from calculators.base import limits, typed
from calculators.base.errors import RefusedError
from calculators.data import effect_names, tables
from calculators.play import moments
from calculators.play.combatant import Combatant
from calculators.play.model import Status
from calculators.play.moments import Applied, Occasion, Source
from calculators.play.scene import Scene
from calculators.rules import forms
from calculators.rules.dice import Sum, Thrown
from calculators.rules.health import Health
from calculators.rules.moves import Effect
from calculators.rules.triggers import Moment, Verb, Whom


def recipients(scene: Scene, row: Applied) -> list[Combatant]:
    bearer, other, to = row.occasion.bearer, row.occasion.other, row.trigger.to
    if to in (Whom.BEARER, Whom.OTHER):
        return [each for each in [bearer if to == Whom.BEARER else other] if each]
    others = (each for each in scene.standing() if each.id != bearer.id)
    return [each for each in others if (each.side == bearer.side) == (to == Whom.ALLIES)]


def as_taken(roll: Sum, target: Combatant) -> Sum:
    return forms.reduced(roll, bool(target.fighter.giant))


def amount_of(row: Applied, recipient: Combatant) -> Sum:
    """The roll of a deed, with no dice if it has none."""
    if row.trigger.do == Verb.HURT:
        return as_taken(row.trigger.amount(recipient.figures.hp), recipient)
    return row.trigger.amount(recipient.figures.hp) if row.trigger.do == Verb.SHIELD else Sum(0)


def announce(scene: Scene, count: int, total: int) -> Thrown:
    """The table gives the total of several dice, and not their faces."""
    if count < 2 or total not in Sum(count).dice_totals:
        raise RefusedError("impossible-total", total=total)
    scene.tell("announced", count=count, amount=total)
    return Thrown(total)


def hurt(
    scene: Scene,
    target: Combatant,
    roll: Sum,
    thrown: Thrown,
    effect: str = "",
    hp_spared: int = 0,
) -> int:
    """Returns what it has really lost, temporary PV included."""
    amount, before = max(0, roll.result(thrown.total)), target.health
    left = before.after_damage(amount)
    if left.knocked_out:
        left = Health(min(hp_spared, before.hp))
    target.health = left
    target.fighter.was_affected |= amount > 0
    scene.tell(
        "damage",
        who=target,
        effect=effect,
        amount=amount,
        hp=left.hp,
        temporary=left.temporary,
        dice=list(thrown.faces),
    )
    return before.hp + before.temporary - left.hp - left.temporary


def cure(scene: Scene, bearer: Combatant, status: str, dice: Sequence[int] = ()) -> None:
    if bearer.has(status):
        bearer.lose(status)
        scene.tell("cured", who=bearer, effect=status, dice=list(dice))


def set_weather(scene: Scene, name: str) -> None:
    scene.fight.weather = typed.match(name, tables.climates()) or name
    scene.tell("weather", weather=scene.fight.weather)


def add_stack(scene: Scene, bearer: Combatant, source: str, most: int) -> None:
    count = bearer.fighter.stacks.get(source, 0) + 1
    if count <= most:
        bearer.fighter.stacks[source] = count
        if any(row.name == source for row in bearer.tallies):
            scene.tell("stacks", who=bearer, effect=source, count=count)


def status_of(row: Applied) -> Effect:
    """The one that it names; else the one just suffered, or the effect that it belongs to."""
    is_returned = not row.trigger.name and row.trigger.when == Moment.AFFLICTED
    return (
        row.occasion.effects[0] if is_returned else effect_names.find(row.trigger.name or row.name)
    )


def threat(row: Applied, recipient: Combatant) -> Occasion:
    """A status about to be put on a Pokémon, as that Pokémon sees it."""
    move = row.occasion.move if row.trigger.when == Moment.LANDING else None
    return Occasion(recipient, row.occasion.bearer, move, [status_of(row)])


def ward(at: Occasion) -> Applied | None:
    """Against the status at stake: one of its own rows, or something that the Pokémon bears."""
    [status] = at.effects
    own = moments.gather(Moment.ONSET, at, [Source(status.name, status.mechanics.borne)])
    if at.other and at.other.id == at.bearer.id:
        # What it bears guards it against the moves of others only.
        at = at._replace(move=None)
    return next(iter(own or moments.gather(Moment.AFFLICTION, at)), None)


def protection(row: Applied, recipient: Combatant) -> Applied | None:
    return ward(threat(row, recipient))


def _afflict(scene: Scene, row: Applied, recipient: Combatant) -> bool:
    status, shield = status_of(row), protection(row, recipient)
    if shield and shield.name != status.name:
        scene.tell("spared", who=recipient, effect=status.name, cause=shield.name)
        return False
    if shield or len(recipient.pokemon.statuses) >= limits.EFFECTS:
        scene.tell("immune", who=recipient, effect=status.name)
        return False
    is_new = not recipient.has(status.name)
    cause = row.occasion.bearer.id if status.mechanics.minds_its_cause else None
    recipient.gain(Status(status.name, cause))
    scene.tell("status", who=recipient, effect=status.name)
    return is_new


def _shield(
    scene: Scene, row: Applied, recipient: Combatant, amount: int, dice: Sequence[int]
) -> None:
    amount = min(max(amount, 0), limits.FIGURE)
    recipient.health = health = recipient.health.after_healing_move(amount)
    scene.tell(
        "shield",
        who=recipient,
        effect=row.name,
        amount=amount,
        temporary=health.temporary,
        dice=list(dice),
    )


def perform(scene: Scene, row: Applied, recipient: Combatant, thrown: Thrown) -> Occasion | None:
    """Returns the occasion of a status that it has just brought, for its bearer to react to."""
    trigger, fighter, full = row.trigger, recipient.fighter, recipient.figures.hp
    if not recipient.hp and trigger.do != Verb.SET_WEATHER:
        return None
    match trigger.do:
        case Verb.HURT:
            hurt(scene, recipient, amount_of(row, recipient), thrown, row.name)
        case Verb.SHIELD:
            amount = amount_of(row, recipient).result(thrown.total)
            _shield(scene, row, recipient, amount, thrown.faces)
        case Verb.DRAIN:
            _shield(scene, row, recipient, trigger.amount(row.occasion.dealt).modifier, ())
        case Verb.HEAL:
            recipient.health = recipient.health.after_healing_item(full, full)
            scene.tell("healed", who=recipient, effect=row.name, hp=full)
        case Verb.FAINT:
            recipient.health = Health(0)
            scene.tell("faints", who=recipient, effect=row.name)
        case Verb.CLEANSE:
            for status in recipient.statuses:
                if status.is_offensive:
                    cure(scene, recipient, status.name)
        case Verb.AFFLICT if _afflict(scene, row, recipient):
            return threat(row, recipient)._replace(move=None)
        case Verb.REMIND:
            fighter.reminders = list(dict.fromkeys([*fighter.reminders, row.name]))
            fighter.was_affected = True
            scene.tell("reminder", who=recipient, effect=row.name)
        case Verb.END:
            cure(scene, recipient, row.name)
        case Verb.STACK:
            add_stack(scene, recipient, row.name, trigger.figure)
        case Verb.SET_WEATHER:
            set_weather(scene, trigger.name)
    return None
