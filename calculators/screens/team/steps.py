"""The guided path to a whole Pokémon: who it is, its traits, its moves."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators.base.errors import InputError
from calculators.data.pokedex.entry import NO_SPECIES, Entry
from calculators.forms import move_rows, species_field, traits
from calculators.forms.query import Field, Query
from calculators.forms.species_change import SpeciesField
from calculators.play.commands import Command
from calculators.play.events import Event
from calculators.play.model import Pokemon
from calculators.play.scene import Scene
from calculators.play.team import cards, lineup
from calculators.rules import forms, friendship, matchups
from calculators.screens.shell.buttons import button, shared_button
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box, Boxes
from calculators.screens.shell.session import Session
from calculators.screens.team import card_form, spending
from calculators.screens.team.move_buttons import MoveEditor
from calculators.screens.team.newcomer import NEW_TRAINER, NewcomerMaker
from calculators.screens.team.spending import Spending

_WHO, _TRAITS, _MOVES = 1, 2, 3
_SPECIES = SpeciesField(traits.of_species, empties=("de", "nature", *move_rows.ROW))
_USUAL_STARTERS = ("Bulbizarre", "Salamèche", "Carapuce")
_LINKED_FIELDS = {"espece", "niveau", "amitie", "pv", *traits.TRAITS, *move_rows.ROW}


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
    is_starter: bool
    capture: list[Event]
    """What the throw that has just caught it did."""
    owner: Field
    owners: Choices
    trainer_name: Field | None
    provenance: Field | None
    friendships: dict[str, int]
    friendship: Field | None
    level: str
    is_down: bool
    goes_to_box: bool
    spending: Spending | None
    has_moves: bool
    species: Field
    nickname: Field
    starters: tuple[str, ...]
    entry: Entry | None
    needs_medium: bool
    dice: dict[str, list[Field]]
    to_roll_again: list[str]
    settled: Traits | None


@dataclass(kw_only=True)
class StepsPanel(MoveEditor, NewcomerMaker):
    """Its subject is one that has just been caught. With none, it makes a new one."""

    name = "steps"

    step: int = _WHO
    caught_at: int = -1
    """The revision that its capture led to."""

    talents = Box("talents")
    move_names = Boxes("capacite")

    @property
    def _first_step(self) -> int:
        return _TRAITS if self.id else _WHO

    @property
    def is_worth_keeping(self) -> bool:
        return self.is_edited or self.is_linked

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
        return self._pokemon_name(session) or self.trainer_name.raw or "nouveau Pokémon"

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
        found = traits.read(self.form, self.base["nature"].raw)
        wanted = (each for each in traits.TRAITS if each != "talent" or not self.talents.blank)
        return [each for each in wanted if found[each] is None]

    @button("next-step")
    def go_on(self, session: Session) -> None:
        """Whatever is still open is rolled, and shown before going on."""
        if self.step == _WHO:
            self.check_who(session.game)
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

    def finished(self, pokemon: Pokemon) -> Pokemon:
        found = traits.read(self.form, self.base["nature"].raw)
        return replace(
            pokemon,
            nature=found["nature"] or pokemon.nature,
            talent=found["talent"] or pokemon.talent,
            sex=found["sexe"] or pokemon.sex,
            moves=card_form.read_moves(self.form),
        )

    @button("save-steps")
    def save(self, session: Session) -> None:
        self.merge(session)
        if self.id:
            card = session.scene.find(self.id).pokemon
            fields = cards.changes(card, self.finished(card))
            session.do(Command.of(cards.edit_pokemon, self.id, fields))
        else:
            self.add_newcomer(session)

    def _settled(self, session: Session) -> Traits | None:
        try:
            if self.step == _WHO:
                self.check_starter()
            if not self._unsettled():
                found = traits.read(self.form, self.base["nature"].raw)
                return Traits(found["nature"], found["talent"], found["cache"], found["sexe"])
        except InputError as mistake:
            session.painter.report(mistake)
        return None

    def view(self, session: Session) -> StepsView:
        game, entry = session.game, species_field.known(self.species)
        owner, is_starter = self.chosen_owner(game), self.is_starter(game)
        is_fresh_catch = self.caught_at == session.history.revision and self.step == _TRAITS
        is_open = self.species.blank or self.species.raw in _USUAL_STARTERS
        has_suggestions = session.is_typing and not self.species.blank
        return StepsView(
            query=self.form,
            step=self.step,
            rank=self.step - self._first_step + 1,
            steps=_MOVES - self._first_step + 1,
            name=self._pokemon_name(session),
            is_starter=is_starter,
            capture=session.history.undo[-1].events if is_fresh_catch else [],
            owner=Field(self.owner.name, owner.id if owner else NEW_TRAINER),
            owners=self.owners(game),
            trainer_name=None if owner else self.trainer_name,
            provenance=None if is_starter or self.is_linked else self.provenance,
            friendships=friendship.starts(),
            friendship=self.friendship if self.is_linked else None,
            level=self.level.raw,
            is_down=self.hp.raw == "0",
            goes_to_box=not self.id and owner is not None and lineup.room(game, owner) <= 0,
            spending=self.spending(game, owner),
            has_moves=bool(self.move_names),
            species=self.species,
            nickname=self.nickname,
            starters=_USUAL_STARTERS if is_starter and is_open and not has_suggestions else (),
            entry=entry,
            needs_medium=bool(entry and matchups.needs_medium(entry.types))
            and not (owner and owner.medium),
            dice=traits.dice_of(self.form),
            to_roll_again=traits.to_roll_again(self.form),
            settled=self._settled(session),
        )


def from_link(given: Query, origin: str) -> StepsPanel | None:
    """None for a card that holds more than its species and these steps can give."""
    entry, names = species_field.known(given["espece"]), set(filter(given.said, given.names))
    if entry is None or not forms.can_be_starter(entry.kind) or given["pv"].raw not in ("", "0"):
        return None
    if not names <= {*_LINKED_FIELDS, *spending.FIELDS}:
        return None
    move_rows.MOVE_LIST.fields(given)
    form = Query().updated(traits.of_species(entry) | {"amitie": friendship.of_starter()})
    form = form.updated({name: given.values(name) for name in given.names if name in names})
    rows = given.rows(move_rows.ROW)
    return StepsPanel(form=form.with_rows(move_rows.ROW, rows), is_linked=True, origin=origin)


@shared_button("begin")
def begin(session: Session, trainer_id: str) -> None:
    session.show(StepsPanel(trainer=trainer_id, origin=trainer_id))


@shared_button("complete")
def complete(session: Session, id: str) -> None:
    session.show(StepsPanel(id=id, step=_TRAITS))


def after_capture(session: Session, id: str) -> None:
    session.show(StepsPanel(id=id, step=_TRAITS, caught_at=session.history.revision))
