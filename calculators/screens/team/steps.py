"""The guided path to a whole Pokémon: who it is, its traits, its moves."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators.base import limits
from calculators.base.errors import InputError
from calculators.data.pokedex.entry import NO_SPECIES, Entry
from calculators.forms import move_rows, species_field, traits
from calculators.forms.query import Field, Query
from calculators.forms.species_change import SpeciesField
from calculators.play import captures
from calculators.play.commands import Command
from calculators.play.events import Event
from calculators.play.model import Game, Pokemon, Trainer
from calculators.play.scene import Scene
from calculators.play.team import cards, lineup, species
from calculators.rules import forms, friendship, matchups
from calculators.screens.exchange.share import SharePanel
from calculators.screens.live import entrance
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button, shared_button
from calculators.screens.shell.effects import NoteArrival
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box, Boxes
from calculators.screens.shell.session import Session
from calculators.screens.team import card_form, spending
from calculators.screens.team.move_buttons import MoveEditor
from calculators.screens.team.spending import Spender, Spending

_WHO, _TRAITS, _MOVES = 1, 2, 3
_SPECIES = SpeciesField(traits.of_species, empties=("de", "nature", *move_rows.ROW))
_USUAL_STARTERS = ("Bulbizarre", "Salamèche", "Carapuce")
_NEW_TRAINER = "nouveau"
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
class StepsPanel(MoveEditor, Spender):
    """Its subject is one that has just been caught. With none, it makes a new one."""

    name = "steps"

    step: int = _WHO
    trainer: str = ""
    """With none, it goes to the one that is chosen, or else comes with a new one."""
    is_linked: bool = False
    """A calculator has sent it, with its friendship."""
    caught_at: int = -1
    """The revision that its capture led to."""

    owner = Box("dresseur")
    provenance = Box("origine")
    friendship = Box("amitie")
    level = Box("niveau")
    hp = Box("pv")
    trainer_name = Box("nom")
    species = Box("espece")
    nickname = Box("surnom")
    talents = Box("talents")
    move_names = Boxes("capacite")

    @property
    def _first_step(self) -> int:
        return _TRAITS if self.id else _WHO

    @property
    def is_worth_keeping(self) -> bool:
        return self.is_edited or self.is_linked

    def _owners(self, game: Game) -> Choices:
        """To choose from."""
        party = captures.party(game) if self.is_linked else []
        return pieces.by_id(party) | {_NEW_TRAINER: "Nouveau dresseur"} if party else {}

    def _owner(self, game: Game) -> Trainer | None:
        owners = self._owners(game)
        wanted = (each for each in (self.owner.raw, game.own, *owners) if each in owners)
        return game.trainers.get(self.trainer or next(wanted, ""))

    def _is_starter(self, game: Game) -> bool:
        owner = self._owner(game)
        return not self.is_linked and not (owner and game.owned_by(owner.id))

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

    def _check_starter(self) -> None:
        entry = species_field.known(self.species)
        if entry and not forms.can_be_starter(entry.kind):
            hint = f" Choisissez plutôt {entry.turns_from}." if entry.turns_from else ""
            raise self.species.error(
                f"{entry.name} est une forme de combat : un Pokémon entre dans l’équipe "
                f"sous sa forme initiale (choix maison).{hint}"
            )

    def _check_who(self, game: Game) -> None:
        if not self._owner(game) and not self.trainer_name.text():
            raise self.trainer_name.error("Donnez un nom à votre dresseur.")
        self.nickname.text()
        species_field.read(self.species)
        self._check_starter()

    @button("next-step")
    def go_on(self, session: Session) -> None:
        """Whatever is still open is rolled, and shown before going on."""
        if self.step == _WHO:
            self._check_who(session.game)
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
        found = traits.read(self.form, self.base["nature"].raw)
        return replace(
            pokemon,
            nature=found["nature"] or pokemon.nature,
            talent=found["talent"] or pokemon.talent,
            sex=found["sexe"] or pokemon.sex,
            moves=card_form.read_moves(self.form),
        )

    def _newcomer(self, session: Session) -> Pokemon:
        made = self._finished(species.wild(species_field.read(self.species), session.chance))
        made.name = self.nickname.text() or made.name
        made.level = self.level.integer(limits.LOWEST_LEVEL, limits.HIGHEST_LEVEL, made.level)
        if self.hp.raw == "0":
            made.knock_out()
        if self.is_linked:
            made.friendship = self.friendship.friendship()
        else:
            levels = friendship.starts()
            made.friendship = levels[self.provenance.choice(levels, default="depart")]
        return made

    def _add(self, session: Session) -> None:
        game = session.game
        self._check_who(game)
        newcomer, known, first = self._newcomer(session), self._owner(game), []
        owner, is_starter = known.id if known else session.new_id(), self._is_starter(game)
        if known is None:
            first.append(Command.of(cards.add_trainer, Trainer(owner, self.trainer_name.text())))
        if not game.trainers:
            first.append(Command.of(cards.claim_trainer, owner))
        session.do(*first, self.arrival(game, owner, newcomer))
        if self.is_linked:
            session.effects.append(NoteArrival())
        if is_starter and owner == session.game.own and not entrance.is_live(session):
            session.show(SharePanel(id=owner, newcomer=newcomer.id))

    @button("save-steps")
    def save(self, session: Session) -> None:
        self.merge(session)
        if self.id:
            card = session.scene.find(self.id).pokemon
            fields = cards.changes(card, self._finished(card))
            session.do(Command.of(cards.edit_pokemon, self.id, fields))
        else:
            self._add(session)

    def _settled(self, session: Session) -> Traits | None:
        try:
            if self.step == _WHO:
                self._check_starter()
            if not self._unsettled():
                found = traits.read(self.form, self.base["nature"].raw)
                return Traits(found["nature"], found["talent"], found["cache"], found["sexe"])
        except InputError as mistake:
            session.painter.report(mistake)
        return None

    def view(self, session: Session) -> StepsView:
        game, entry = session.game, species_field.known(self.species)
        owner, is_starter = self._owner(game), self._is_starter(game)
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
            owner=Field(self.owner.name, owner.id if owner else _NEW_TRAINER),
            owners=self._owners(game),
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
