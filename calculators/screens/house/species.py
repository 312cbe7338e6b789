"""Correcting a species, or inventing one from nothing or from another."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import french
from calculators.base.errors import RefusedError
from calculators.data import effect_names, pokedex, tables
from calculators.data.pokedex.entry import NO_SPECIES, Entry
from calculators.forms import presses, species_field
from calculators.forms.query import Field, Query
from calculators.house import rows, species_cells
from calculators.house.amendment import Amendment
from calculators.play.model import Cells, Game, HouseRule
from calculators.play.scene import Scene
from calculators.play.team import species
from calculators.rendering import on_site
from calculators.rules import zones
from calculators.rules.dice import SIDES
from calculators.rules.movesets import Option
from calculators.screens.house import species_form
from calculators.screens.house.row_panel import RowHead, RowPanel
from calculators.screens.house.species_form import EVOLUTIONS, OPTION_TYPES
from calculators.screens.shell.buttons import button
from calculators.screens.shell.pieces import Choices, by_name
from calculators.screens.shell.screen import Box, Boxes
from calculators.screens.shell.session import Session


class OptionLine(NamedTuple):
    option: Option
    category: Field | None
    """None unless it is the one being edited."""
    effects: str
    """The name of that field."""


class SpeciesRuleView(NamedTuple):
    head: RowHead
    query: Query
    usual: Entry | None
    picture: str
    types: list[Field]
    talents: list[Field]
    known_talents: Choices
    offered: list[OptionLine]
    other_types: Choices
    evolutions: dict[str, Field]
    steps: dict[str, Choices]
    type_names: list[str]
    effects: list[str]
    landscapes: list[str]
    forms: list[str]
    """Those that it takes in a fight."""


def _steps(labels: dict[int, tables.Label]) -> Choices:
    named = {str(step): f"{french.signed(step)} {labels[step].name}" for step in sorted(labels)}
    return {"": "Inconnu"} | named


@dataclass(kw_only=True)
class SpeciesPanel(RowPanel):
    name = "rule-especes"
    table, noun = "especes", "nouvelle espèce"

    open_option: str = ""
    """The type of the move option whose effects are shown."""

    talents = Boxes("talent")
    landscapes = Boxes("paysages")
    option_types = Boxes(OPTION_TYPES)
    evolutions = Boxes(EVOLUTIONS)
    model = Box("modele")
    next_stage = Box("evolution_suivante")
    picture = Box("image")
    is_the_games = Box("jeu")

    def _usual(self) -> Entry | None:
        return pokedex.of_site().by_name.get(self.id)

    def _entry(self) -> Entry:
        return pokedex.index().by_name.get(self.id, NO_SPECIES)

    def is_of_site(self, name: str) -> bool:
        return pokedex.of_site().find(name) is not None

    def own(self, game: Game) -> HouseRule | None:
        habitat = game.rules.get(rows.id_of("habitats", self.id)) if self.id else None
        return super().own(game) or (habitat and rows.rule(self.table, self.id, {}))

    def check(self, session: Session) -> None:
        if not pokedex.of_site().entries:
            raise RefusedError("no-pokedex")
        super().check(session)

    def saved_form(self, scene: Scene) -> Query:
        own = self.own(scene.game)
        return species_form.of_entry(self._entry()).updated(
            {
                "nom": self.id,
                "image": own and own.picture,
                "jeu": 1 if own and own.cells.get("source") == tables.FROM_SHEETS else None,
            }
        )

    def cells(self) -> Cells:
        return species_form.cells(self.form)

    def usual_cells(self) -> Cells:
        usual = self._usual()
        return self.said_by(species_form.of_entry(usual)) if usual else {}

    def own_cells(self, scene: Scene) -> Cells:
        cells, said, usual = super().own_cells(scene), self.cells(), self._usual()
        if usual and cells.get("capacites") == said["capacites"]:
            cells["capacites"] = species_form.changed_options(
                self.form, species_form.of_entry(usual)
            )
        # The three axes are read together.
        if cells.keys() & set(tables.AXES):
            cells |= {axis: said[axis] or species_cells.NONE for axis in tables.AXES}
        # A stored row may have been too faulty to count, and its fields were then the defaults.
        if not usual and self._entry() is NO_SPECIES:
            cells = {column: text for column, text in said.items() if text}
        cells.pop("source", None)
        return cells | {"source": tables.FROM_SHEETS} if self.is_the_games.flag() else cells

    def write(self, amendment: Amendment, scene: Scene, name: str) -> None:
        amendment.write(self.table, name, self.own_cells(scene), self.picture.raw)
        chosen, usual = set(self.landscapes), self._usual()
        # A row of its own must follow a new name. Without one, it goes on inheriting.
        must_move = name != self.id and rows.id_of("habitats", self.id) in scene.game.rules
        is_untouched = bool(self.id) and chosen == set(self._entry().landscapes) and not must_move
        if is_untouched or not (chosen or usual or self.id):
            return
        cell = species_cells.listed(each for each in tables.landscapes() if each in chosen)
        is_usual = usual and chosen == set(usual.landscapes) and amendment.current("habitats", name)
        amendment.write("habitats", name, {} if is_usual else {"paysages": cell})

    def withdraw_from(self, amendment: Amendment) -> None:
        super().withdraw_from(amendment)
        amendment.withdraw("habitats", self.id)

    def add_talent(self, name: str) -> None:
        self.talents = [*filter(None, self.talents), name][-SIDES:]
        self.is_edited, self.is_resumed = True, False

    @button("copy-species")
    def copy(self, session: Session, name: str) -> None:
        entry = species_field.likely(self.model, name)
        self._copy(entry, entry.name)

    def _copy(self, entry: Entry, typed_name: str) -> None:
        kept = {"nom": self.title.raw, "image": self.picture.raw, "modele": typed_name}
        copied = species_form.of_entry(entry._replace(evolutions=(), conditions=None)).updated(kept)
        self.form = presses.undoable(self.form, copied, "species")

    @button("edit-option")
    def edit_option(self, session: Session, move_type: str) -> None:
        if move_type not in self.option_types and move_type in tables.types().names:
            self.option_types = [*self.option_types, move_type]
            usual = {
                species_form.category_field(move_type): zones.PHYSICAL,
                species_form.effects_field(move_type): effect_names.plain_damage(),
            }
            self.form = self.form.updated(usual)
        self.open_option = "" if self.open_option == move_type else move_type

    @button("remove-option")
    def remove_option(self, session: Session, move_type: str) -> None:
        self.option_types = [each for each in self.option_types if each != move_type]
        self.open_option = ""

    @button("add-evolution")
    def add_evolution(self, session: Session, name: str) -> None:
        entry = species_field.chosen(self.next_stage, name)
        if entry.name == self.id:
            raise self.next_stage.error("Une espèce n’évolue pas en elle-même.")
        self.evolutions, self.next_stage = list(dict.fromkeys([*self.evolutions, entry.name])), ""

    @button("remove-evolution")
    def remove_evolution(self, session: Session, name: str) -> None:
        self.evolutions = [each for each in self.evolutions if each != name]

    @button("picture", is_timeless=True)
    def set_picture(self, session: Session, subject: str, picture: str) -> None:
        self.picture = picture

    def follow(self, session: Session, drawn: Query) -> None:
        """A talent that is taken off leaves no gap in the list. A model's whole name is enough."""
        self.talents = list(filter(None, self.talents))
        entry = species_field.known(self.model)
        if entry and entry is not species_field.known(drawn[self.model.name]):
            self._copy(entry, self.model.raw)

    def _option_line(self, option: Option) -> OptionLine:
        category = self.form[species_form.category_field(option.type)]
        is_open = option.type == self.open_option
        return OptionLine(
            option, category if is_open else None, species_form.effects_field(option.type)
        )

    def view(self, session: Session) -> SpeciesRuleView:
        named = list(filter(None, self.talents))
        return SpeciesRuleView(
            self.head(session.game),
            self.form,
            self._usual(),
            self.picture.raw,
            self.form.each("type", 2),
            self.form.each("talent", min(len(named) + 1, SIDES)),
            by_name(on_site.talent_names(), "Aucun"),
            [self._option_line(each) for each in species_form.options_of(self.form)],
            by_name(each for each in tables.types().names if each not in self.option_types),
            {name: self.form[species_form.condition_field(name)] for name in self.evolutions},
            {axis: _steps(labels) for axis, labels in tables.axes().items()},
            list(tables.types().names),
            list(tables.effects()),
            list(tables.landscapes()),
            [each.name for each in species.forms(self._entry())],
        )
