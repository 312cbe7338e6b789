"""The rolls and choices that a fight stops for, and the running of it up to the next one."""

from calculators.base.errors import RefusedError
from calculators.play import authors
from calculators.play.arguments import Die
from calculators.play.combatant import Combatant
from calculators.play.commands import command, command_by
from calculators.play.fight import consequences, deeds, reactions, turns
from calculators.play.fight.reactions import Pending
from calculators.play.model import Count, Prompt
from calculators.play.moments import Occasion
from calculators.play.scene import Scene
from calculators.play.team import care
from calculators.rules.dice import Sum, Thrown
from calculators.rules.triggers import Moment

# An owner's rows could have everyone skip every turn.
_MOST_TURNS_UNASKED = 500


def settle(scene: Scene) -> None:
    """Run the fight forward to the next decision, which is a turn or a prompt."""
    fight = scene.game.fight
    for _ in range(_MOST_TURNS_UNASKED):
        if fight is None:
            return
        if fight.round and not fight.over:
            consequences.take_stock(scene)
        fight.prompts = [each for each in fight.prompts if not _is_moot(scene, each)]
        if fight.prompts:
            if roll_of(scene, fight.prompts[0]).dice_needed:
                return
            answer_prompt(scene, [])
        elif fight.over or not fight.round or fight.active or turns.is_paused(scene):
            return
        else:
            turns.begin_turn(scene)
    raise RefusedError("endless")


def current(scene: Scene) -> Prompt:
    if not scene.fight.prompts:
        raise RefusedError("no-prompt")
    return scene.fight.prompts[0]


def roll_of(scene: Scene, prompt: Prompt) -> Sum:
    pending = Pending.of(scene, prompt)
    return pending.roll if pending else Sum(1)


def substitutes(scene: Scene, leaving: Combatant) -> list[Combatant]:
    """Its own trainer's other Pokémon or, if it has none, its side's other guests."""
    return [
        each
        for each in (scene.team(leaving.trainer) if leaving.trainer else scene.guests())
        if each.can_enter and (each.fight is None or each.side == leaving.side)
    ]


def _is_moot(scene: Scene, prompt: Prompt) -> bool:
    if prompt.kind == "friendship":
        return False
    subject = scene.find(prompt.fighter)
    if prompt.kind == "replace":
        return scene.fight.over or not substitutes(scene, subject)
    return scene.fight.over or not (
        Pending.of(scene, prompt) if prompt.reaction else subject.is_standing
    )


@command_by(authors.whose_prompt)
def answer_prompt(scene: Scene, dice: list[Die], total: Count | None = None) -> None:
    """With each die, or else with the total of several."""
    prompt = current(scene)
    subject = scene.find(prompt.fighter)
    if prompt.kind == "replace":
        raise RefusedError("replacement-first")
    count = roll_of(scene, prompt).dice_needed
    if total is None and len(dice) != count:
        raise RefusedError("missing-dice")
    thrown = Thrown.of(dice) if total is None else deeds.announce(scene, count, total)
    scene.fight.prompts.pop(0)
    if pending := Pending.of(scene, prompt):
        pending.answer(scene, thrown)
    elif prompt.kind == "friendship":
        care.roll_friendship(scene, subject.id, "perte", dice[0])
    elif prompt.kind == "initiative":
        turns.fit_in(scene, subject, dice[0], prompt.arrival)
        reactions.fire(scene, Moment.ENTRY, Occasion(subject))


@command
def waive_prompt(scene: Scene) -> None:
    prompt = current(scene)
    if prompt.kind == "initiative":
        raise RefusedError("initiative-needed")
    if pending := Pending.of(scene, prompt):
        pending.waive()
    scene.fight.prompts.pop(0)
    scene.tell("waived", who=scene.find(prompt.fighter), prompt=prompt.kind)
