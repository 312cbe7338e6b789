"""What the editor of a Pokémon shows."""

from typing import NamedTuple

from calculators.base import limits, typed
from calculators.data import tables
from calculators.data.pokedex.entry import Entry
from calculators.forms import species_field
from calculators.forms.query import Field, Query
from calculators.play.combatant import Combatant
from calculators.rules import creation
from calculators.screens.shell import pieces
from calculators.screens.shell.pieces import Choices
from calculators.screens.team import card_form, card_species
from calculators.screens.team.spending import Spending


class FormFields(NamedTuple):
    name: Field
    kind: Field
    talent: Field
    figures: list[Field]


class CardFields(NamedTuple):
    species: Field
    name: Field
    side: Field
    owner: Field
    level: Field
    hp: Field
    nature: Field
    talent: Field
    sex: Field
    friendship: Field
    other_status: Field
    notes: Field
    gm_notes: Field


class EditorView(NamedTuple):
    query: Query
    fields: CardFields
    saved_name: str
    spending: Spending | None
    entry: Entry | None
    is_guest: bool
    has_notes: bool
    has_gm_notes: bool
    owners: Choices
    types: Choices
    unlisted_types: list[str]
    natures: Choices
    sexes: Choices
    statuses: Choices
    form_kinds: Choices
    figures: list[Field]
    forms: list[FormFields]
    most_hp: int | None
    saved_friendship: int | None
    has_moves: bool
    has_example_figures: bool
    is_warned: bool


def _fields(form: Query) -> CardFields:
    return CardFields(
        species=form["espece"],
        name=form["nom"],
        side=form["camp"],
        owner=form["dresseur"],
        level=form["niveau"],
        hp=form["pv"],
        nature=form["nature"],
        talent=form["talent"],
        sex=form["sexe"],
        friendship=form["amitie"],
        other_status=form["autre_statut"],
        notes=form["notes"],
        gm_notes=form["notes_mj"],
    )


def view(
    form: Query,
    *,
    edited: Combatant | None,
    owners: Choices,
    is_for_npc: bool,
    spending: Spending | None,
    is_warned: bool,
) -> EditorView:
    rows = form.grid(card_form.FORM_ROW)[: 2 * limits.FORMS]
    is_gms = edited.is_wild or edited.is_npc if edited else is_for_npc or not owners
    return EditorView(
        query=form,
        fields=_fields(form),
        saved_name=edited.name if edited else "",
        spending=spending,
        entry=species_field.known(form["espece"]),
        is_guest=not edited and not owners,
        has_notes=not is_gms or not form["notes"].blank or bool(edited and edited.pokemon.notes),
        has_gm_notes=is_gms
        or not form["notes_mj"].blank
        or bool(edited and edited.pokemon.gm_notes),
        owners=owners,
        types=pieces.by_name(tables.types().names, "Aucun"),
        unlisted_types=card_form.unlisted_types(edited.pokemon) if edited else [],
        natures=pieces.by_name(sorted(tables.natures().by_name, key=typed.fold), "Aucune"),
        sexes=pieces.by_name(creation.SEXES, "Inconnu"),
        statuses=pieces.by_name(card_form.offered_statuses(form.values("statut"))),
        form_kinds=card_form.FORM_KINDS,
        figures=[form[name] for name in card_form.FIGURES],
        forms=[FormFields(name, kind, talent, figures) for name, kind, talent, *figures in rows],
        most_hp=typed.integer(form["pv_max"].raw),
        saved_friendship=edited.pokemon.friendship if edited else None,
        has_moves=bool(form.values("capacite")),
        has_example_figures=not edited and card_species.has_example_figures(form),
        is_warned=is_warned,
    )
