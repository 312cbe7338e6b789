"""The guided path to a whole Pokémon: who it is, its traits, its moves."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators.base.errors import InputError
from calculators.data.pokedex.entry import NO_SPECIES, Entry
from calculators.forms import move_rows, species_field, traits
from calculators.forms.query import Field, Query
from calculators.forms.species_change import SpeciesField
from calculators.play.commands import Command
from calculators.play.model import Pokemon, Trainer
from calculators.play.scene import Scene
from calculators.play.team import cards, species
from calculators.rules import forms, matchups
from calculators.screens.exchange.share import SharePanel
from calculators.screens.shell.buttons import button, shared_button
from calculators.screens.shell.screen import Box, Boxes
from calculators.screens.shell.session import Session
from calculators.screens.team import card_form
from calculators.screens.team.move_buttons import MoveEditor

_WHO, _TRAITS, _MOVES = 1, 2, 3
_SPECIES = SpeciesField(traits.of_species, empties=("de", "nature", *move_rows.ROW))
_USUAL_STARTERS = ("Bulbizarre", "Salamèche", "Carapuce")


class Traits(NamedTuple):
    nature: str
    talent: str
    is_hidden: bool
    sex: str


class StepsView(NamedTuple):
    query: Query
    step: int
    rank: int
    steps: int
    name: str
    trainer_name: Field | None
    species: Field
    nickname: Field
    starters: tuple[str, ...]
    entry: Entry | None
    needs_medium: bool
    dice: dict[str, list[Field]]
    to_roll_again: list[str]
    settled: Traits | None


@dataclass(kw_only=True)
class StepsPanel(MoveEditor):
    """Its subject is one that has just been caught. With none, it makes a starter."""

    name = "steps"

    step: int = _WHO
    trainer: str = ""
    """With none, a starter comes with a new one."""

    trainer_name = Box("nom")
    species = Box("espece")
    nickname = Box("surnom")
    talents = Box("talents")
    move_names = Boxes("capacite")

    @property
    def _first_step(self) -> int:
        return _TRAITS if self.id else _WHO

    def check(self, session: Session) -> None:
        if self.id:
            session.scene.find(self.id)
        if self.trainer:
            session.scene.trainer(self.trainer)

    def saved_form(self, scene: Scene) -> Query:
        if not self.id:
            return Query()
        card = card_form.write(scene.find(self.id).pokemon)
        entry = species_field.known(card[self.species.name]) or NO_SPECIES
        own = (self.species.name, "niveau", *traits.TRAITS, *move_rows.ROW)
        return Query().updated(traits.of_species(entry) | {n: card.values(n) for n in own})

    def draft_name(self, session: Session) -> str:
        return self._pokemon_name(session) or self.trainer_name.raw or "premier Pokémon"

    def _pokemon_name(self, session: Session) -> str:
        return (
            session.scene.find(self.id).name if self.id else self.nickname.raw or self.species.raw
        )

    def follow(self, session: Session, drawn: Query) -> None:
        if self.step == _WHO:
            self.form = _SPECIES.follow(drawn, self.form, session.is_typing)
        else:
            self.form = traits.following_last_gesture(drawn, self.form)

    @button("starter")
    def choose(self, session: Session, name: str) -> None:
        self.form = _SPECIES(self.form, name, session.chance)

    @button("roll-traits")
    def roll(self, session: Session, trait: str) -> None:
        if trait in traits.TRAITS:
            self.form = traits.roll(self.form, trait, session.chance)

    def _unsettled(self) -> list[str]:
        found = traits.read(self.form)
        wanted = (each for each in traits.TRAITS if each != "talent" or not self.talents.blank)
        return [each for each in wanted if found[each] is None]

    def _check_starter(self) -> None:
        entry = species_field.known(self.species)
        if entry and not forms.can_be_starter(entry.kind):
            hint = f" Choisissez plutôt {entry.turns_from}." if entry.turns_from else ""
            raise self.species.error(
                f"{entry.name} est une forme de combat : nous ne la proposons pas "
                f"comme Pokémon de départ (choix maison).{hint}"
            )

    def _check_who(self) -> None:
        if not self.trainer and not self.trainer_name.text():
            raise self.trainer_name.error("Donnez un nom à votre dresseur.")
        self.nickname.text()
        species_field.read(self.species)
        self._check_starter()

    @button("next-step")
    def go_on(self, session: Session) -> None:
        """Whatever is still open is rolled, and shown before going on."""
        if self.step == _WHO:
            self._check_who()
        elif unsettled := self._unsettled():
            for trait in unsettled:
                self.roll(session, trait)
            return
        elif not self.move_names and species_field.known(self.species):
            self.form = move_rows.propose(self.form, "", session.chance)
        self.step, self.is_edited = min(self.step + 1, _MOVES), True

    @button("previous-step")
    def go_back(self, session: Session) -> None:
        self.step = max(self.step - 1, self._first_step)

    def _finished(self, pokemon: Pokemon) -> Pokemon:
        found = traits.read(self.form)
        return replace(
            pokemon,
            nature=found["nature"] or pokemon.nature,
            talent=found["talent"] or pokemon.talent,
            sex=found["sexe"] or pokemon.sex,
            moves=card_form.read_moves(self.form),
        )

    def _add_starter(self, session: Session) -> None:
        self._check_who()
        starter = self._finished(species.wild(species_field.read(self.species), session.chance))
        starter.name = self.nickname.text() or starter.name
        owner, first = self.trainer or session.new_id(), []
        if not self.trainer:
            first.append(Command.of(cards.add_trainer, Trainer(owner, self.trainer_name.text())))
        if not session.game.trainers:
            first.append(Command.of(cards.claim_trainer, owner))
        session.do(*first, Command.of(cards.add_pokemon, owner, starter))
        session.show(SharePanel(id=owner, newcomer=starter.id))

    @button("save-steps")
    def save(self, session: Session) -> None:
        self.merge(session)
        if self.id:
            card = session.scene.find(self.id).pokemon
            fields = cards.changes(card, self._finished(card))
            session.do(Command.of(cards.edit_pokemon, self.id, fields))
        else:
            self._add_starter(session)

    def _settled(self, session: Session) -> Traits | None:
        try:
            if self.step == _WHO:
                self._check_starter()
            if not self._unsettled():
                found = traits.read(self.form)
                return Traits(found["nature"], found["talent"], found["cache"], found["sexe"])
        except InputError as mistake:
            session.painter.report(mistake)
        return None

    def view(self, session: Session) -> StepsView:
        entry = species_field.known(self.species)
        is_open = self.species.blank or self.species.raw in _USUAL_STARTERS
        has_suggestions = session.is_typing and not self.species.blank
        return StepsView(
            query=self.form,
            step=self.step,
            rank=self.step - self._first_step + 1,
            steps=_MOVES - self._first_step + 1,
            name=self._pokemon_name(session),
            trainer_name=None if self.trainer else self.trainer_name,
            species=self.species,
            nickname=self.nickname,
            starters=_USUAL_STARTERS if is_open and not has_suggestions else (),
            entry=entry,
            needs_medium=entry is not None and matchups.needs_medium(entry.types),
            dice=traits.dice_of(self.form),
            to_roll_again=traits.to_roll_again(self.form),
            settled=self._settled(session),
        )


@shared_button("begin")
def begin(session: Session, trainer_id: str) -> None:
    session.show(StepsPanel(trainer=trainer_id, origin=trainer_id))


@shared_button("complete")
def complete(session: Session, id: str) -> None:
    session.show(StepsPanel(id=id, step=_TRAITS))
