"""What a player may do right now. It is worked out from what they may know, and from no more."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Literal

from calculators.data import effect_names
from calculators.play import captures, items, public
from calculators.play.combatant import Combatant
from calculators.play.fight import attack, prompts, staging, transformations, turns
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.reactions import Pending
from calculators.play.fight.stage import Stage
from calculators.play.fight.throws import NeededRoll, Throws
from calculators.play.model import Prompt, Trainer
from calculators.play.scene import Scene
from calculators.play.team import bag
from calculators.rules import items as kinds
from calculators.rules.dice import Sum

Kind = Literal[
    "attack", "zone", "pass", "switch", "item", "give-way", "form",
    "roll", "replace", "initiative", "place", "lead", "ball",
]  # fmt: skip
THROW = "jet"
"""The key of an offer's one roll, unless it is an attack."""
CALLS: tuple[Kind, ...] = ("pass", "roll", "replace", "initiative")
"""The fight waits for whoever has one of these."""


@dataclass(frozen=True)
class AskedRoll:
    key: str
    kind: str
    name: str
    count: int
    takes_total: bool = False
    modifier: int = 0
    threshold: int | None = None
    """For one that succeeds up to that face."""
    spared_by: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Pick:
    """One way to take up an offer: a target, a patient, a substitute."""

    id: str = ""
    name: str = ""
    throws: list[AskedRoll] = field(default_factory=list)
    hp: list[int] = field(default_factory=list)
    """Left and maximum, for one of the players' side."""


@dataclass(frozen=True)
class OfferedPlay:
    kind: Kind
    subject: str = ""
    name: str = ""
    picks: list[Pick] = field(default_factory=lambda: [Pick()])
    """With none, it is shown and cannot be taken."""
    details: list[str] = field(default_factory=list)
    """A move's type, category and effects; what asks for a roll; the ball."""
    figure: int | None = None
    """A move's precision; an item's PV, or 0 if they must be given; a Vitesse or a friendship."""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.subject}"


def choice_of(scene: Scene, user: Combatant, move: int, pick: str = "") -> Choice:
    """Without the effects that are barred for now, unless it has no other."""
    whole, (target, _, ally) = Attack(scene, Choice(move), user), pick.partition("/")
    barred = [at for at, each in enumerate(whole.known_effects) if each.name in whole.barred]
    return Choice(move, target, ally, barred if len(barred) < len(whole.known_effects) else [])


def _throw(key: str, roll: NeededRoll) -> AskedRoll:
    total = roll.as_a_total
    return AskedRoll(
        key,
        roll.kind,
        roll.name,
        roll.count,
        total is not None,
        total.modifier if total else 0,
        roll.chance.threshold if roll.chance else None,
        list(roll.spared_by),
    )


def _aims(stage: Stage, user: Combatant, move: int) -> Iterator[Pick]:
    plan = Attack(stage, choice_of(stage, user, move), user)
    targets = list(filter(plan.reaches, plan.foes)) if plan.needs_target else [None]
    allies = plan.ally_options if len(plan.ally_options) > 1 else [None]
    for chosen in product(targets, allies):
        id = "/".join(each.id if each else "" for each in chosen)
        aimed = Attack(stage, choice_of(stage, user, move, id), user)
        if not aimed.obstacle:
            throws = [_throw(key, roll) for key, roll in Throws(aimed).rolls.items()]
            yield Pick(id, " et ".join(each.name for each in chosen if each), throws)


def _attacks(scene: Scene, id: str) -> Iterator[OfferedPlay]:
    stage = public.without_foes_talents(scene)
    user = stage.find(id)
    is_helpless = attack.helplessness(stage, user)
    for rank, move in enumerate(user.moves):
        plain = (*effect_names.plain_damage(), move.name)
        effects = [e.name for e in effect_names.distinct(move.effects) if e.name not in plain]
        yield OfferedPlay(
            "attack",
            str(rank),
            move.name,
            [] if is_helpless else list(_aims(stage, user, rank)),
            [move.type, move.category, *effects],
            Attack(stage, choice_of(stage, user, rank), user).precision.threshold,
        )


def _picks(options: list[Combatant]) -> list[Pick]:
    return [Pick(each.id, each.name, hp=[each.hp, each.figures.hp]) for each in options]


def _items(scene: Scene, user: Combatant, trainer: Trainer) -> Iterator[OfferedPlay]:
    """Those in the bag or, if the table keeps none, all."""
    names = (
        [name for name, count in trainer.bag.items() if count]
        if trainer.bag
        else bag.known(scene.game)
    )
    in_sight = [
        each
        for each in items.patients(scene, user)
        if each.trainer is trainer or (each.fight and each.fighter.place != "reserve")
    ]
    for item in (bag.find(scene.game, name) for name in names):
        if use := kinds.USES.get(item.kind):
            patients = [each for each in in_sight if (use == kinds.REVIVAL) != bool(each.hp)]
            if use == kinds.HEALING:
                patients = [each for each in patients if each.hp < each.figures.hp]
            amount = item.amount if use in (kinds.HEALING, kinds.REVIVAL) else None
            yield OfferedPlay("item", item.name, item.name, _picks(patients), figure=amount)


def _turn(scene: Scene, user: Combatant, trainer: Trainer) -> Iterator[OfferedPlay]:
    yield from _attacks(scene, user.id)
    yield OfferedPlay("pass")
    if not scene.fight.closed and not user.fighter.giant:
        yield OfferedPlay("zone", details=[user.fighter.zone])
    if substitutes := prompts.substitutes(scene, user):
        yield OfferedPlay("switch", picks=_picks(substitutes))
    yield from _items(scene, user, trainer)
    for ally in turns.tied_allies(scene):
        yield OfferedPlay("give-way", ally.id, ally.name)
    if not transformations.needs_leave(user):
        for position, form in transformations.other_forms(user).items():
            yield OfferedPlay("form", str(position), form.name)


def _one_throw(roll: Sum, threshold: int | None = None) -> list[Pick]:
    count = roll.dice_needed
    return [Pick(throws=[AskedRoll(THROW, "", "", count, count > 1, roll.modifier, threshold)])]


def _prompt(scene: Scene, prompt: Prompt) -> OfferedPlay:
    each, pending = scene.find(prompt.fighter), Pending.of(scene, prompt)
    if prompt.kind == "replace":
        return OfferedPlay("replace", "", each.name, _picks(prompts.substitutes(scene, each)))
    roll = prompts.roll_of(scene, prompt)
    if pending:
        picks = _one_throw(roll, pending.chance.threshold if pending.chance else None)
        return OfferedPlay("roll", "reaction", each.name, picks, [pending.row.name])
    figure = each.pokemon.friendship if prompt.kind == "friendship" else each.speed
    return OfferedPlay("roll", prompt.kind, each.name, _one_throw(roll), figure=figure)


def _set_up(scene: Scene, trainer: Trainer) -> Iterator[OfferedPlay]:
    own = [each for each in scene.standing() if each.trainer is trainer]
    for each in own:
        if not each.fighter.die:
            yield OfferedPlay(
                "initiative", each.id, each.name, _one_throw(Sum(1)), figure=each.speed
            )
        if not scene.fight.closed:
            yield OfferedPlay("place", each.id, each.name, details=[each.fighter.zone])
    # Once the die is known, changing Pokémon would be a way to roll again.
    if own and not own[0].fighter.die and (reserves := staging.able(scene.team(trainer))):
        yield OfferedPlay("lead", picks=_picks(reserves))


def _balls(scene: Scene, trainer: Trainer) -> Iterator[OfferedPlay]:
    for wild in captures.catchable(scene):
        if wild.fighter.place == "reserve":
            continue
        balls = bag.at_hand(scene.game, trainer, kinds.MASTER_BALL if wild.hp else kinds.BALL)
        # With no bag, a Master Ball is for the GM to grant.
        held = [each for each in balls if trainer.bag.get(each) or not (trainer.bag or wild.hp)]
        if held:
            yield OfferedPlay("ball", wild.id, wild.name, [Pick(each, each) for each in held])


def actor(scene: Scene, trainer_id: str) -> Combatant | None:
    """Their Pokémon that the fight is waiting for."""
    fight = scene.game.fight
    if fight is None or (fight.over and not fight.prompts):
        return None
    card = scene.game.pokemon.get(fight.prompts[0].fighter if fight.prompts else fight.active)
    return scene.find(card.id) if card and card.owner == trainer_id else None


def open_to(scene: Scene, trainer_id: str) -> list[OfferedPlay]:
    fight, trainer = scene.game.fight, scene.game.trainers.get(trainer_id)
    if fight is None or trainer is None or trainer.is_npc:
        return []
    waited_for = actor(scene, trainer_id)
    if fight.prompts:
        return [_prompt(scene, fight.prompts[0])] if waited_for else []
    if fight.over:
        return list(_balls(scene, trainer))
    if not fight.round:
        return list(_set_up(scene, trainer))
    return list(_turn(scene, waited_for, trainer)) if waited_for else []
