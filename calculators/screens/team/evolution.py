"""The guided path through an evolution: the new species and its talent, then the moves."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from calculators.base import typed
from calculators.base.errors import InputError, RefusedError
from calculators.data.pokedex.entry import Entry
from calculators.forms import move_rows, presses, species_field
from calculators.forms.query import Field, Query
from calculators.play.commands import Command
from calculators.play.model import Pokemon
from calculators.play.team import cards, care
from calculators.rules import creation, friendship
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button, shared_button
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box
from calculators.screens.shell.session import Session
from calculators.screens.team import card_form, card_species
from calculators.screens.team.editor import EditorPanel


class Growth(NamedTuple):
    before: Pokemon
    after: Pokemon
    friendship: int
    talents: Choices
    reserved_for: str
    """The sex that the new species needs, if it is not this Pokémon's."""
    leaves_its_variant: bool
    stays_knocked_out: bool


class EvolutionView(NamedTuple):
    query: Query
    is_on_moves: bool
    name: str
    branches: dict[str, str]
    """Each with its condition, where one is known."""
    species: Field
    talent: Field
    entry: Entry | None
    growth: Growth | None
    is_warned: bool


@dataclass(kw_only=True)
class EvolutionPanel(EditorPanel):
    """Its form holds the whole card, of which it shows what an evolution changes."""

    name = "evolution"

    is_on_moves: bool = False

    talent = Box("talent")

    def check(self, session: Session) -> None:
        care.at_hand(session.scene, self.id)

    def prepare(self, session: Session) -> None:
        """With its next species, if there is only one."""
        super().prepare(session)
        branches = list(card_species.evolutions(self.base))
        if len(branches) == 1:
            self.choose_species(session, branches[0])
            self.form = presses.without_past(self.form)
        else:
            self.species = None

    def _before_species_change(self, drawn: Query) -> None:
        """Figures that were corrected for the old species go with it."""

    @property
    def _is_chosen(self) -> bool:
        before = self.base[self.species.name].raw
        return not self.species.blank and typed.key(self.species.raw) != typed.key(before)

    def _check_species(self) -> None:
        if not self._is_chosen:
            raise self.species.error("Choisissez l’espèce en laquelle il évolue.")
        super()._check_species()

    @button("next-step")
    def go_on(self, session: Session) -> None:
        self._check_species()
        self.is_on_moves = True

    @button("previous-step")
    def go_back(self, session: Session) -> None:
        self.is_on_moves = False

    @button("propose")
    def propose_moves(self, session: Session) -> None:
        self.edit_rows(session, self._with_new_moves, "", "propose")

    def _with_new_moves(self, form: Query, argument: str, chance: Random) -> Query:
        """The moves that it knew stay, and those of another type or category fill the rest."""
        first = self.base.rows(move_rows.ROW)
        known = [row for row in form.rows(move_rows.ROW) if row[0] in (each[0] for each in first)]
        proposed = move_rows.propose(form, argument, chance).rows(move_rows.ROW)
        kept = form.with_rows(move_rows.ROW, known)
        new = [row for row in proposed if not move_rows.positions(kept, row[1], row[2])]
        if len(known) >= len(proposed) or not new:
            raise RefusedError("no-new-move")
        return form.with_rows(move_rows.ROW, [*known, *new][: len(proposed)])

    @button("save-card")
    def save(self, session: Session) -> None:
        self._check_species()
        session.do(Command.of(cards.evolve, self.id, self._changes(session)))

    def _growth(self, session: Session, entry: Entry | None) -> Growth | None:
        each = session.scene.find(self.id)
        try:
            after = card_form.read(self.form, each.pokemon)
        except InputError:
            return None
        talents = [*entry.talents, entry.hidden_talent] if entry else []
        other_sex = creation.FEMALE if after.sex == creation.MALE else creation.MALE
        return Growth(
            each.pokemon,
            after,
            friendship.after_evolution(each.pokemon.friendship),
            pieces.by_name(filter(None, [after.talent, *talents]), "" if after.talent else "Aucun"),
            other_sex if card_species.is_of_the_other_sex(self.form) else "",
            card_species.leaves_its_variant(self.form, self.base),
            stays_knocked_out=not each.hp,
        )

    def view(self, session: Session) -> EvolutionView:
        entry = species_field.known(self.species)
        is_shown = self._is_chosen and (entry or self._is_warned)
        return EvolutionView(
            query=self.form,
            is_on_moves=self.is_on_moves,
            name=session.scene.find(self.id).name,
            branches=card_species.evolutions(self.base),
            species=self.species,
            talent=self.talent,
            entry=entry,
            growth=self._growth(session, entry) if is_shown else None,
            is_warned=self._is_warned,
        )


@shared_button("evolve")
def open_evolution(session: Session, id: str) -> None:
    session.show(EvolutionPanel(id=id))
