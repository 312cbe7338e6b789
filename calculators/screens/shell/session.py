"""One request to a page: the game, the page's state, and the ways to change them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from calculators import house
from calculators.base.errors import RefusedError
from calculators.data import tables
from calculators.forms.query import Field
from calculators.play.commands import Command
from calculators.play.events import Event
from calculators.play.model import Game
from calculators.play.scene import FixedCast, Scene, new_id
from calculators.rules.dice import FACES
from calculators.saves.history import History
from calculators.screens.shell.effects import PageEffect
from calculators.screens.shell.line import LiveLine
from calculators.screens.shell.painter import Painter
from calculators.screens.shell.screen import MainScreen, Panel, Screen
from calculators.screens.shell.shelf import Shelf
from calculators.screens.shell.state import PageState

_UNLISTED_DRAFTS = 12
# With a panel over them, the browser's history still names each by one digit.
_LONGEST_TRAIL = 7


@dataclass
class Session:
    history: History
    state: PageState
    chance: Random
    painter: Painter
    shelf: Shelf
    site: str
    """The site's absolute address."""
    is_behind: bool
    """The save is no longer the one that the screen showed."""
    line: LiveLine = field(default_factory=LiveLine)
    is_guest: bool = False
    effects: list[PageEffect] = field(default_factory=list)
    _scene: Scene | None = None

    @property
    def game(self) -> Game:
        """For reading only."""
        return self.history.game

    @property
    def scene(self) -> Scene:
        """For reading only."""
        if self._scene is None or self._scene.game is not self.history.game:
            self._scene = FixedCast(self.history.game)
        return self._scene

    @property
    def as_it_stands(self) -> object:
        """Equal only to itself on the very same game, which is never changed in place."""
        return id(self.game), self.game

    @property
    def is_typing(self) -> bool:
        """In a species' name."""
        return bool(self.painter.place.typing)

    def new_id(self) -> str:
        return new_id(self.chance)

    def roll(self, die: Field) -> int:
        """The table's die if it was typed, or else ours."""
        return die.die() or self.chance.choice(FACES)

    # The game

    def rehearse(self, command: Command) -> list[Event]:
        """What a command would cause by itself, before the fight moves on."""
        scene = Scene(self.history.snapshot.draft())
        command.carry_out(scene)
        return scene.events

    def travel(self, move: Callable[[History], History]) -> None:
        if self.is_behind:
            raise RefusedError("behind")
        self.history = self._allowed(move(self.history))
        tables.switch_to(house.ruleset(self.game.rules))
        self.state.acted_at, self.state.was_redo = self.history.revision, False

    def do_in_place(self, *commands: Command) -> None:
        """Change the game, in one undo step."""
        before = self.game
        self.travel(lambda history: history.after(*commands))
        self.state.home.after_step(before, self.game)

    def _allowed(self, history: History) -> History:
        """A guest's own fight would hide the table's, and their trainer would come back."""
        if not self.is_guest:
            return history
        games = self.game, history.game
        was_on, is_on = (bool(each.fight and not each.fight.over) for each in games)
        if is_on and not was_on:
            raise RefusedError("fight-is-the-gms")
        before, after = (each.trainers.get(self.game.own) for each in games)
        if before and (after is None or after.is_npc):
            raise RefusedError("trainer-is-seated")
        return history

    def do(self, *commands: Command) -> None:
        """The same, and close the open panel, whose work is done."""
        self.do_in_place(*commands)
        self.abandon()

    def delete(self, command: Command) -> None:
        """For the open panel's subject. An undo brings it back with what was typed about it."""
        self.do_in_place(command)
        self.close()

    # Main screens

    def visit(self, screen: MainScreen) -> None:
        """Back then leads to the one that is shown now. One already on the trail comes back."""
        screen.check(self)
        self.close()
        path = [*self.state.trail, self.state.main]
        known = [at for at, e in enumerate(path) if (e.name, e.id) == (screen.name, screen.id)]
        path = path[: known[0] + 1] if known else [*path, screen]
        del path[1:-_LONGEST_TRAIL]
        *self.state.trail, self.state.main = path

    def go_home(self) -> None:
        self.close()
        self.state.main, self.state.trail = self.state.home, []

    def main_screen(self, home: type[MainScreen]) -> MainScreen:
        """The last one visited whose subject is still there."""
        state = self.state
        while state.trail and not self._is_there(state.main):
            state.main = state.trail.pop()
        return state.main if state.trail or isinstance(state.main, home) else home()

    def _is_there(self, screen: Screen) -> bool:
        try:
            screen.check(self)
        except RefusedError:
            return False
        return True

    # Panels

    def show(self, panel: Panel) -> None:
        """In the place of the open one. If it has a draft, that comes back instead."""
        panel.prepare(self)
        self.close()
        draft = next((each for each in self.state.drafts if each.key == panel.key), None)
        if draft:
            self.resume(draft)
        else:
            self.state.panel = panel

    def resume(self, draft: Panel) -> None:
        draft.check(self)
        self.discard(draft)
        self.close()
        draft.catch_up(self.scene)
        draft.is_resumed, self.state.panel = True, draft

    def close(self) -> None:
        """Close the open panel. Its unsaved input becomes a draft."""
        state = self.state
        if state.panel and state.panel.is_worth_keeping:
            state.drafts.append(state.panel)
            unlisted = [each for each in state.drafts if not self.listed_name(each)]
            for oldest in unlisted[:-_UNLISTED_DRAFTS]:
                self.discard(oldest)
        state.panel = None

    def keep_as_draft(self, panel: Panel) -> None:
        """If it has been abandoned with input that would be listed."""
        is_held = any(each is panel for each in (self.state.panel, *self.state.drafts))
        if not is_held and panel.is_worth_keeping and self.listed_name(panel):
            self.state.drafts.append(panel)

    def abandon(self) -> None:
        """Close it, and keep no draft."""
        self.state.panel = None

    def discard(self, draft: Panel) -> None:
        self.state.drafts = [each for each in self.state.drafts if each is not draft]

    def listed_name(self, draft: Panel) -> str:
        """Nothing once its subject has gone."""
        return draft.draft_name(self) if self._is_there(draft) else ""
