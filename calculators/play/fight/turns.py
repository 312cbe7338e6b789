"""The order of play: rounds, turns, ties, and where a newcomer fits in."""

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.play import authors
from calculators.play.combatant import Combatant
from calculators.play.commands import command_by
from calculators.play.fight import reactions
from calculators.play.model import Arrival, Id, Name, Prompt
from calculators.play.scene import Scene
from calculators.rules import initiative
from calculators.rules.triggers import Moment


def actor(scene: Scene) -> Combatant:
    if scene.fight.prompts or not scene.fight.active:
        raise RefusedError("no-turn")
    return scene.find(scene.fight.active)


def is_decided(scene: Scene) -> bool:
    """Whether one side at most is left standing."""
    return len({each.side for each in scene.standing()}) < len(initiative.CAMPS)


def is_paused(scene: Scene) -> bool:
    """A round has ended with one side at most left: no other begins unless the GM goes on."""
    fight = scene.fight
    if fight.active or fight.queue or fight.deferred:
        return False
    return not scene.standing() or (bool(fight.acted) and is_decided(scene))


@command_by(authors.whose_turn)
def pass_turn(scene: Scene) -> None:
    fight = scene.fight
    if not fight.over and not fight.prompts and scene.standing() and is_paused(scene):
        begin_round(scene)
        return
    combatant = actor(scene)
    scene.tell("pass", who=combatant)
    reactions.end_turn(scene, combatant)


@command_by(authors.whose_turn)
def do_something_else(scene: Scene, deed: Name) -> None:
    """An action that the GM has settled."""
    combatant = actor(scene)
    scene.tell("other", who=combatant, deed=deed)
    reactions.end_turn(scene, combatant)


def _opens_turn(scene: Scene, prompt: Prompt) -> bool:
    is_start = prompt.reaction is not None and prompt.reaction.moment == Moment.TURN_START
    return is_start and prompt.fighter == scene.fight.active


def tied_allies(scene: Scene) -> list[Combatant]:
    """Those who may act in the active Pokémon's stead, even before its start-of-turn rolls."""
    fight = scene.fight
    if not fight.active or not all(_opens_turn(scene, prompt) for prompt in fight.prompts):
        return []
    active = scene.find(fight.active)
    return [
        each
        for each in scene.standing(active.side)
        if each.id in fight.queue and each.fighter.score == active.fighter.score
    ]


def _put_off_turn(scene: Scene) -> None:
    fight = scene.fight
    fight.prompts = [prompt for prompt in fight.prompts if not _opens_turn(scene, prompt)]
    if fight.active:
        reactions.take_back_start(scene, scene.find(fight.active))
    fight.active = None


@command_by(authors.whose_turn)
def give_way(scene: Scene, id: Id) -> None:
    if id not in (ally.id for ally in tied_allies(scene)):
        raise RefusedError("not-tied")
    fight, active = scene.fight, scene.find(scene.fight.active)
    scene.tell("give-way", who=active, other=scene.find(id))
    _put_off_turn(scene)
    fight.queue[fight.queue.index(id)] = active.id
    fight.queue.insert(0, id)


def withdraw(scene: Scene, id: str) -> bool:
    """Take it out of this round. Whether it had yet to act."""
    fight = scene.fight
    was_waiting = id == fight.active or id in fight.queue or id in fight.deferred
    fight.active = None if fight.active == id else fight.active
    fight.queue = [other for other in fight.queue if other != id]
    fight.deferred = [other for other in fight.deferred if other != id]
    return was_waiting


def fit_in(scene: Scene, newcomer: Combatant, die: int, arrival: Arrival) -> None:
    fight = scene.fight
    newcomer.fighter.die = die
    score = newcomer.fighter.score = newcomer.initiative
    fighters = {fighter.id: fighter for fighter in fight.fighters}
    played = [fighters[id].score for id in fight.acted]
    has_passed = initiative.has_passed(score, played)
    if arrival == "switch" or newcomer.id in fight.acted or (has_passed and arrival == "late"):
        when = "next"
    elif has_passed:
        when = "last"
        fight.deferred.append(newcomer.id)
    else:
        when = "now"
        if (active := fight.active) and initiative.has_passed(fighters[active].score, played):
            fight.deferred.insert(0, active)
        elif active:
            fight.queue.insert(0, active)
        ids = [*fight.acted, *fight.queue, newcomer.id]
        order = initiative.order(
            [fighters[id].side for id in ids], [fighters[id].score for id in ids]
        )
        fight.queue = [ids[position] for position in order if ids[position] not in fight.acted]
    scene.tell("initiative", who=newcomer, score=score, when=when, dice=[die])
    if when == "now" and fight.queue[0] == fight.active:
        fight.queue.pop(0)
    elif when == "now":
        _put_off_turn(scene)


def begin_round(scene: Scene) -> None:
    fight, standing = scene.fight, scene.standing()
    if fight.acted:
        fight.round = min(fight.round + 1, limits.FIGURE)
    for each in standing:
        each.fighter.score = each.initiative
    order = initiative.order([e.side for e in standing], [e.fighter.score for e in standing])
    fight.queue, fight.acted = [standing[position].id for position in order], []
    scene.tell("round", round=fight.round)


def begin_turn(scene: Scene) -> None:
    fight = scene.fight
    if not fight.queue and not fight.deferred:
        begin_round(scene)
    fight.active = (fight.queue or fight.deferred).pop(0)
    reactions.start_turn(scene, scene.find(fight.active))
