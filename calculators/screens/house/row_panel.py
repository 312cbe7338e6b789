"""What the editors of a row have in common: its name, saving it, and going back to the site's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple

from calculators.base import french, limits
from calculators.base.errors import InputError, RefusedError
from calculators.data import tables
from calculators.forms.query import Field, Query
from calculators.house import dependents, rows, species_cells
from calculators.house.amendment import Amendment
from calculators.play import renaming
from calculators.play.commands import Command
from calculators.play.model import Cells, Game, HouseRule, RuleTable
from calculators.play.scene import Scene
from calculators.screens.house import descriptions
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session
from calculators.spreadsheets.grids import tidy

Standing = Literal["new", "invented", "changed", "usual"]


class RowHead(NamedTuple):
    saved_name: str
    name: Field
    standing: Standing
    may_be_removed: bool = False
    """The site's row can be taken out of the campaign."""


def line_of(field: Field) -> str:
    """A cell holds no line break."""
    return tidy([field.note()])[0]


def refuse_mistakes(amendment: Amendment, name: str) -> None:
    if not amendment.mistakes:
        return
    rule, mistake = amendment.mistakes[0]
    cause = french.capitalised(mistake.cause)
    if rule.name == name:
        raise InputError(mistake.column or "action", cause)
    refusal = f"Modifiez d’abord « {rule.name} », qui en dépend."
    raise InputError("action", refusal if amendment.deletes_a_row else f"{refusal} {cause}")


def settle(
    session: Session, amendment: Amendment, name: str = "", further: Sequence[Command] = ()
) -> None:
    """Make the change, if there is one, and close the panel. `name` is the row that it is about."""
    refuse_mistakes(amendment, name)
    if further or not amendment.is_empty:
        session.do_in_place(amendment.command, *further)
    session.abandon()


@dataclass(kw_only=True)
class RowPanel(Panel):
    """Its `id` is the row's name, or nothing for a new one."""

    table: ClassVar[RuleTable]
    noun: ClassVar[str]

    title = Box("nom")

    def form_of(self, cells: Cells) -> Query:
        raise NotImplementedError

    def cells(self) -> Cells:
        """What its form says, with an empty text for what it leaves blank."""
        raise NotImplementedError

    def own(self, game: Game) -> HouseRule | None:
        return game.rules.get(rows.id_of(self.table, self.id)) if self.id else None

    def is_of_site(self, name: str) -> bool:
        return bool(rows.site_row(self.table, name))

    def check(self, session: Session) -> None:
        own = self.own(session.game)
        if self.id and (own.is_removed if own else not self.is_of_site(self.id)):
            raise RefusedError("no-rule")

    def saved_form(self, scene: Scene) -> Query:
        own = self.own(scene.game)
        cells = rows.merged(own) if own else rows.site_row(self.table, self.id)
        return self.form_of(cells).set("nom", self.id)

    def draft_name(self, session: Session) -> str:
        return self.id or self.title.raw.strip()[: limits.NAME_LENGTH] or self.noun

    def head(self, game: Game) -> RowHead:
        standing: Standing = "new"
        if self.id and not self.is_of_site(self.id):
            standing = "invented"
        elif self.id:
            standing = "changed" if self.own(game) else "usual"
        is_removable = self.table in rows.REMOVABLE and standing in ("changed", "usual")
        return RowHead(self.id, self.title, standing, is_removable)

    def typed_name(self, game: Game) -> str:
        name = tidy([self.title.text()])[0]
        if name == self.id:
            return name
        if problem := rows.problem_with(self.table, name):
            raise self.title.error(french.capitalised(problem))
        id, own = rows.id_of(self.table, name), self.own(game)
        if id in game.rules and game.rules[id].is_removed:
            raise self.title.error(
                f"Vous avez retiré {french.quote(name)} : remettez-le depuis la liste."
            )
        if (id in game.rules or self.is_of_site(name)) and not (own and own.id == id):
            raise self.title.error(
                f"{french.quote(name)} existe déjà : corrigez-le depuis la liste."
            )
        return name

    def said_by(self, form: Query) -> Cells:
        """Nothing if that form has a mistake, as a stored row may."""
        try:
            return replace(self, form=form).cells()
        except InputError:
            return {}

    def usual_cells(self) -> Cells:
        """What its form would say of the site's row."""
        site = rows.site_row(self.table, self.id)
        return self.said_by(self.form_of(site)) if site else {}

    def own_cells(self, scene: Scene) -> Cells:
        """A cell whose fields were left alone stays as it was written."""
        own, usual = self.own(scene.game), self.usual_cells()
        cells = dict(own.cells) if own else {}
        before = self.said_by(self.saved_form(scene)) if self.id else {}
        for column, text in self.cells().items():
            if text == before.get(column):
                continue
            cells.pop(column, None)
            if text != usual.get(column, ""):
                cells[column] = text or species_cells.NONE
        return cells

    def write(self, amendment: Amendment, scene: Scene, name: str) -> None:
        amendment.write(self.table, name, self.own_cells(scene))

    def amendment(self, scene: Scene, name: str) -> Amendment:
        amendment = Amendment(scene.game.rules)
        if self.id and name != self.id:
            self.withdraw_from(amendment)
        self.write(amendment, scene, name)
        if self.id and name != self.id:
            dependents.follow(amendment, self.table, self.id, name)
            descriptions.follow_rules(amendment)
        return amendment

    def withdraw_from(self, amendment: Amendment) -> None:
        amendment.withdraw(self.table, self.id)

    def further_commands(self, game: Game) -> list[Command]:
        """What else saving it changes."""
        return []

    def after_saving(self, session: Session, name: str) -> None:
        """Once it has closed."""

    @button("save-row")
    def save(self, session: Session) -> None:
        self.merge(session)
        name = self.typed_name(session.game)
        amendment = self.amendment(session.scene, name)
        if self.id not in ("", name):
            refuse_mistakes(amendment, name)
            following = Command.of(renaming.follow_name, self.table, self.id, name)
            # Under the old rules, a fight would drop a roll that bears the new name.
            with tables.serving(amendment.ruleset):
                session.do(following, amendment.command)
        else:
            settle(session, amendment, name, self.further_commands(session.game))
        self.after_saving(session, name)

    @button("withdraw-row")
    def withdraw(self, session: Session) -> None:
        """An invention is deleted, and a correction gives way to the site's row."""
        amendment = Amendment(session.game.rules)
        self.withdraw_from(amendment)
        if not self.is_of_site(self.id):
            dependents.follow(amendment, self.table, self.id)
        settle(session, amendment, self.id)

    @button("remove-row")
    def remove(self, session: Session) -> None:
        amendment = Amendment(session.game.rules)
        amendment.remove(self.table, self.id)
        settle(session, amendment, self.id)
