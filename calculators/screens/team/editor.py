"""A Pokémon's whole card as a form: to correct it, or to type in one that no species gives."""

from dataclasses import dataclass
from random import Random
from zlib import crc32

from calculators.base.errors import RefusedError
from calculators.data.pokedex.entry import NO_SPECIES
from calculators.forms import move_rows, presses, species_field
from calculators.forms.query import Query
from calculators.forms.species_change import SpeciesField
from calculators.play.commands import Command
from calculators.play.fight import roster
from calculators.play.model import Game, Pokemon, Side, Trainer
from calculators.play.scene import Scene
from calculators.play.team import cards, species
from calculators.screens.shell import pieces
from calculators.screens.shell.buttons import button, link, shared_button
from calculators.screens.shell.effects import NoteArrival
from calculators.screens.shell.pieces import Choices
from calculators.screens.shell.screen import Box, ViewModel
from calculators.screens.shell.session import Session
from calculators.screens.team import card_form, card_species, editor_view, spending, steps
from calculators.screens.team.card_form import FIGURES, FORM_ROW
from calculators.screens.team.move_buttons import MoveEditor
from calculators.screens.team.spending import Spender

_NEW_TRAINER = "nouveau"


def _blank(id: str = "0") -> Pokemon:
    return Pokemon(id, "", species.figures(NO_SPECIES), level=NO_SPECIES.level)


def _with_new_form(query: Query, argument: str, chance: Random) -> Query:
    figures = (query[name].raw for name in FIGURES)
    return card_form.FORM_LIST.appended(query, ("", "mega", "", *figures))


@dataclass(kw_only=True)
class EditorPanel(MoveEditor, Spender):
    name = "card"

    is_linked: bool = False
    """A calculator has sent it."""
    warned_of: str = ""
    """A species that the person has been told is unknown: saving again insists."""

    species = Box("espece")
    nickname = Box("nom")
    sex = Box("sexe")
    owner = Box("dresseur")
    side = Box("camp")
    """Set for one that joins the fight, and no team."""

    @property
    def is_worth_keeping(self) -> bool:
        return self.is_edited or self.is_linked

    @property
    def _species_field(self) -> SpeciesField:
        return card_species.field(self.base)

    def check(self, session: Session) -> None:
        if self.id:
            session.scene.find(self.id)
        elif not self.side.blank and session.scene.fight.over:
            raise RefusedError("fight-over")

    def catch_up(self, scene: Scene) -> None:
        super().catch_up(scene)
        if self.owner.raw != _NEW_TRAINER and self.owner.raw not in scene.game.trainers:
            self.owner = None

    def saved_form(self, scene: Scene) -> Query:
        return card_form.write(scene.find(self.id).pokemon if self.id else _blank())

    def draft_name(self, session: Session) -> str:
        saved = session.scene.find(self.id).name if self.id else ""
        return saved or self.nickname.raw or self.species.raw or "nouveau Pokémon"

    # Its species

    def _before_species_change(self, drawn: Query) -> None:
        name = self.species.name
        if self.id and drawn[name].raw == self.base[name].raw:
            self.form = card_species.with_corrections_marked(self.form, self.base)

    def follow(self, session: Session, drawn: Query) -> None:
        if drawn[self.species.name].raw != self.species.raw:
            self._before_species_change(drawn)
        self.form = self._species_field.follow(drawn, self.form, session.is_typing)

    @button("species")
    def choose_species(self, session: Session, name: str) -> None:
        self._before_species_change(self.form)
        self.form = self._species_field(self.form, name, session.chance)

    @button("refill")
    def refill(self, session: Session) -> None:
        before, sex = self.form, self.sex.raw
        self.form = self._species_field.refill(before, "", session.chance)
        if self.sex.blank:
            self.sex = sex
        self.form = presses.undoable(before, self.form, "refill")

    # Its lists

    def edited_to(self, after: Query) -> Query:
        return self._species_field.note_edits(self.form, after)

    @button("add-form")
    def add_form(self, session: Session) -> None:
        self.edit_rows(session, _with_new_form, "")

    @button("remove-form")
    def remove_form(self, session: Session, position: str) -> None:
        self.edit_rows(session, card_form.FORM_LIST.remove, position, "remove-form")

    # Saving

    def _check_species(self) -> None:
        name = self.species
        if card_species.has_made_up_figures(self.form, self.base) and self.warned_of != name.raw:
            self.warned_of = name.raw
            species_field.read(name)

    def _owners(self, game: Game) -> Choices:
        return pieces.by_id(game.trainers) | {_NEW_TRAINER: "Nouveau dresseur"}

    def _creation(self, session: Session, pokemon: Pokemon) -> list[Command]:
        if not self.side.blank:
            if (entry := species_field.known(self.species)) and not pokemon.moves:
                pokemon.moves = species.moves(entry, session.chance, pokemon.level)
            side: Side = "PJ" if self.side.choice(("PJ", "MJ")) == "PJ" else "MJ"
            return [Command.of(roster.join_as_guest, pokemon, side)]
        owner = self.owner.raw or next(iter(self._owners(session.game)))
        if owner != _NEW_TRAINER:
            return [self.arrival(session.game, owner, pokemon)]
        trainer = Trainer(session.new_id(), f"Dresseur {len(session.game.trainers) + 1}")
        hire = Command.of(cards.add_trainer, trainer)
        return [hire, Command.of(cards.add_pokemon, trainer.id, pokemon)]

    def _create(self, session: Session) -> None:
        pokemon = card_form.read(self.form, _blank(session.new_id()))
        session.is_behind = False
        session.do(*self._creation(session, pokemon))
        if self.is_linked:
            session.effects.append(NoteArrival())
            if pokemon.species and not pokemon.nature:
                steps.complete(session, pokemon.id)

    @button("save-card")
    def save(self, session: Session) -> None:
        self._check_species()
        if not self.id:
            self._create(session)
            return
        session.do(Command.of(cards.edit_pokemon, self.id, self._changes(session)))

    def _changes(self, session: Session) -> cards.Changes:
        self.merge(session)
        before = session.scene.find(self.id).pokemon
        return cards.changes(before, card_form.read(self.form, before))

    @property
    def _is_warned(self) -> bool:
        return bool(self.warned_of) and self.warned_of == self.species.raw

    def view(self, session: Session) -> ViewModel:
        game, is_new = session.game, not self.id
        owners = self._owners(game) if is_new and self.side.blank else {}
        owner = game.trainers.get(self.owner.raw or next(iter(owners), ""))
        return editor_view.view(
            self.form,
            edited=None if is_new else session.scene.find(self.id),
            owners=owners,
            is_for_npc=bool(owner and owner.is_npc),
            spending=self.spending(game, owner),
            is_warned=self._is_warned,
        )


def _filled(given: Query) -> Query:
    """`given` holds known fields, and `dresseur` for a team or `camp` for the fight."""
    empty = card_form.write(_blank())
    allowed = (*empty.names, *move_rows.ROW, *FORM_ROW, "statut", "dresseur", "camp")
    allowed += spending.FIELDS
    names = [name for name in given.names if name in allowed]
    query = empty.updated({name: given.values(name) for name in names})
    card_form.FORM_LIST.fields(query)
    move_rows.MOVE_LIST.fields(query)
    field = card_species.field(empty)
    card = field.after_naming(empty, field.with_own(query, names), start=None, is_typing=False)
    return field.handed_over(card) if species_field.known(card["espece"]) else card


@shared_button("new-pokemon")
def open_new(session: Session, fields: str) -> None:
    session.show(EditorPanel(form=_filled(Query.parse(fields)), origin=fields))


@link("nouveau")
def open_link(session: Session, fragment: str) -> None:
    """The same link again gives the same card. Another replaces it, unless it was edited."""
    given = Query.parse(fragment).set("camp").set("nouveau")
    origin = f"{crc32(fragment.encode(errors='replace')):x}"
    panel = steps.from_link(given, origin) or EditorPanel(
        form=_filled(given), is_linked=True, origin=origin
    )
    session.go_home()
    for draft in session.state.drafts:
        if isinstance(draft, EditorPanel | steps.StepsPanel) and not draft.is_edited:
            session.discard(draft)
    session.show(panel)
