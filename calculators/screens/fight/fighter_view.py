"""What the panel of one combatant shows."""

from typing import NamedTuple

from calculators.data import effect_names, tables
from calculators.forms.query import Field, Query
from calculators.play.combatant import Combatant
from calculators.play.fight import transformations
from calculators.play.model import Figures, Game
from calculators.play.scene import Scene
from calculators.play.team import gems
from calculators.play.team.gems import Shortfall
from calculators.screens.shell import pieces
from calculators.screens.shell.pieces import Choices, Marks, TalentState
from calculators.screens.team import card_form
from calculators.screens.wild import behaviour
from calculators.screens.wild.behaviour import BehaviourChoice


class FighterFields(NamedTuple):
    hp: Field
    temporary: Field
    initiative: Field
    zone: Field
    friendship: Field
    new_reminder: Field
    talent_is_off: Field
    despite_limit: Field


class Transformations(NamedTuple):
    forms: dict[int, str]
    kinds: list[str]
    is_giant: bool
    can_revert: bool
    shortfalls: dict[str, Shortfall]
    needs_leave: bool


class FighterView(NamedTuple):
    query: Query
    fields: FighterFields
    name: str
    trainer: str
    gm_notes: str
    figures: Figures
    speed: int
    talent: TalentState | None
    ruled_talent: str
    """Its name, if it has a rule to turn off."""
    marks: Marks | None
    explained: dict[str, str]
    lacks_medium: bool
    transformations: Transformations | None
    behaviour: BehaviourChoice | None
    has_initiative: bool
    statuses: Choices
    reminders: Choices
    friendship: int | None
    """None for a wild one."""
    is_standing: bool
    has_fallen: bool
    can_flee: bool
    has_begun: bool


def _transformations(game: Game, each: Combatant) -> Transformations:
    forms, fighter = transformations.other_forms(each), each.fighter
    short = {f.name: gems.shortfall(game, each.trainer, each.pokemon, f) for f in forms.values()}
    return Transformations(
        {position: form.name for position, form in forms.items()},
        [form.kind for form in each.pokemon.forms],
        bool(fighter.giant),
        bool(fighter.giant or fighter.form),
        {name: it for name, it in short.items() if it.missing or it.unfit},
        transformations.needs_leave(each),
    )


def view(scene: Scene, id: str, form: Query, fields: FighterFields) -> FighterView:
    each, has_begun = scene.find(id), scene.fight.round > 0
    talent, species = tables.talent(each.talent), each.pokemon.species
    effects = [*each.statuses, *effect_names.distinct(each.fighter.reminders)]
    can_transform = has_begun and each.is_standing
    return FighterView(
        query=form,
        fields=fields,
        name=each.name,
        trainer=each.trainer.name if each.trainer else "",
        gm_notes=each.pokemon.gm_notes,
        figures=each.figures,
        speed=each.speed,
        talent=pieces.talent(each),
        ruled_talent=talent.name if talent and talent.triggers else "",
        marks=pieces.marks(each),
        explained={it.name: it.description for it in effects if it.description},
        lacks_medium=each.lacks_medium,
        transformations=_transformations(scene.game, each) if can_transform else None,
        behaviour=behaviour.choice(scene.game, species) if each.is_wild and species else None,
        has_initiative=bool(each.fighter.die),
        statuses=pieces.by_name(card_form.offered_statuses(form.values("statut"))),
        reminders=pieces.by_name(each.fighter.reminders),
        friendship=None if each.is_wild else each.pokemon.friendship,
        is_standing=each.is_standing,
        has_fallen=each.is_out_of_the_fight,
        can_flee=has_begun and each.is_wild and each.hp > 0,
        has_begun=has_begun,
    )
