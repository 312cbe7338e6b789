"""The buttons of the editor of moves, for any panel that shows it."""

from dataclasses import dataclass

from calculators.forms import move_rows, presses
from calculators.forms.calculator import Action
from calculators.forms.query import Query
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session


@dataclass(kw_only=True)
class MoveEditor(Panel):
    def edited_to(self, after: Query) -> Query:
        """The form once a button has made `after` of it."""
        return after

    def edit_rows(self, session: Session, action: Action, argument: str, verb: str = "") -> None:
        """With a `verb`, it can be taken back."""
        after = self.edited_to(action(self.form, argument, session.chance))
        self.form = presses.undoable(self.form, after, verb) if verb else after

    @button("move")
    def add_move(self, session: Session, move_type: str) -> None:
        self.edit_rows(session, move_rows.ACTIONS["move"], move_type)

    @button("effect")
    def add_effect(self, session: Session, argument: str) -> None:
        self.edit_rows(session, move_rows.ACTIONS["effect"], argument)

    @button("tick")
    def tick_effect(self, session: Session, argument: str) -> None:
        self.edit_rows(session, move_rows.ACTIONS["tick"], argument)

    @button("propose")
    def propose_moves(self, session: Session) -> None:
        self.edit_rows(session, move_rows.propose, "", "propose")

    @button("remove")
    def remove_move(self, session: Session, position: str) -> None:
        self.edit_rows(session, move_rows.MOVE_LIST.remove, position, "remove")
