"""Méga-évolution, Primo-résurgence, Dynamax and other forms. None of them costs the action."""

from dataclasses import replace

from calculators.base.errors import RefusedError
from calculators.play import authors
from calculators.play.combatant import Combatant
from calculators.play.commands import command_by
from calculators.play.model import Form, Giant, Id, Name, Trainer
from calculators.play.scene import Scene
from calculators.play.team import gems
from calculators.rules import forms


def is_spent(trainer: Trainer) -> bool:
    return not forms.megas_left(trainer.megas_today)


def needs_leave(combatant: Combatant) -> bool:
    """Whether it has a form that only the GM could still allow today."""
    has_one = any(form.kind in forms.DAILY_KINDS for form in other_forms(combatant).values())
    return has_one and combatant.trainer is not None and is_spent(combatant.trainer)


def other_forms(combatant: Combatant) -> dict[int, Form]:
    """Those that it is not in, by position."""
    worn = combatant.fighter.form
    listed = enumerate(combatant.pokemon.forms)
    return {position: form for position, form in listed if not worn or form.name != worn.name}


def _on_field(scene: Scene, id: str) -> Combatant:
    combatant = scene.find(id)
    if not scene.is_fighting(id) or not combatant.is_standing:
        raise RefusedError("not-fighting", who=combatant.name)
    return combatant


def _check_bag(scene: Scene, combatant: Combatant, form: Form | None) -> None:
    if trainer := combatant.trainer:
        shortfall = gems.shortfall(scene.game, trainer, combatant.pokemon, form)
        for name in shortfall.missing:
            scene.tell("lacks", who=trainer.name, item=name)
        for name in shortfall.unfit:
            scene.tell("wrong-gem", item=name, form=form.name if form else "")


@command_by(authors.its_trainer_within_the_rules)
def take_form(
    scene: Scene, id: Id, position: int, despite_limit: bool = False, talent: Name = ""
) -> None:
    """`talent` is for a form whose card gives it none."""
    combatant = _on_field(scene, id)
    if not 0 <= position < len(combatant.pokemon.forms):
        raise RefusedError("no-form")
    form, trainer = combatant.pokemon.forms[position], combatant.trainer
    if form.kind in forms.DAILY_KINDS:
        if combatant.fighter.giant:
            raise RefusedError("two-transformations")
        if trainer and is_spent(trainer) and not despite_limit:
            raise RefusedError("daily-limit", who=trainer.name)
        if trainer:
            trainer.megas_today += 1
    combatant.fighter.form = replace(form, talent=form.talent or talent)
    scene.tell("form", who=combatant, form=form.name, hp=combatant.health.hp)
    _check_bag(scene, combatant, form)


@command_by(authors.its_trainer)
def grow(scene: Scene, id: Id, giant: Giant) -> None:
    combatant = _on_field(scene, id)
    if combatant.fighter.form and combatant.fighter.form.kind in forms.DAILY_KINDS:
        raise RefusedError("two-transformations")
    combatant.fighter.giant = giant
    scene.tell("giant", who=combatant, form=giant)
    _check_bag(scene, combatant, None)


@command_by(authors.its_trainer)
def revert(scene: Scene, id: Id) -> None:
    combatant = scene.find(id)
    if combatant.fighter.form or combatant.fighter.giant:
        combatant.fighter.form, combatant.fighter.giant = None, ""
        scene.tell("reverts", who=combatant, hp=combatant.health.hp)
