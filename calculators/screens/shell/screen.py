"""What a screen is made of: a state, a form, buttons, and a view model to draw."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from calculators.base.errors import RefusedError
from calculators.forms.query import Field, Query
from calculators.play.model import Game
from calculators.play.scene import Scene
from calculators.screens.shell import buttons, rebasing
from calculators.screens.shell.buttons import Button

if TYPE_CHECKING:
    from calculators.screens.shell.session import Session


class ViewModel(Protocol):
    """A `NamedTuple` of all that a template shows. That template lies beside its module."""

    def _asdict(self) -> dict[str, Any]: ...


_EMPTY = Query()
SCREENS: dict[str, type["Screen"]] = {}


@dataclass(kw_only=True)
class Screen:
    """Its fields are its state, which the page keeps for it between two taps."""

    name: ClassVar[str]
    buttons: ClassVar[dict[str, Button]] = {}

    id: str = ""
    """That of its subject."""
    form: Query = _EMPTY
    """All that was typed, even in a control that is not shown for now."""

    def __init_subclass__(cls) -> None:
        methods = [each for base in cls.__mro__[::-1] for each in vars(base).values()]
        own = [buttons.DECLARED.get(each) for each in methods if callable(each)]
        cls.buttons = {each.verb: each for each in own if each}
        if "name" in vars(cls):
            buttons.declare_once(SCREENS, cls.name, cls)

    def view(self, session: "Session") -> ViewModel:
        raise NotImplementedError

    def check(self, session: "Session") -> None:
        """Refuse if its subject has gone. It then closes, and a panel's draft waits for an undo."""

    def follow(self, session: "Session", drawn: Query) -> None:
        """What typing does to other fields, given the form as it was last drawn."""

    def take_file(self, session: "Session", data: bytes) -> None:
        """One that was chosen in its `data-file` control."""


class Box:
    """One field of a screen's form, by its name in the page. True ticks it, None empties it."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, screen: Screen, _: object = None) -> Field:
        return screen.form[self._name]

    def __set__(self, screen: Screen, value: str | int | None) -> None:
        if isinstance(value, bool):
            value = 1 if value else None
        screen.form = screen.form.set(self._name, value)


class Boxes:
    """The same for a repeated field, such as a list to tick."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, screen: Screen, _: object = None) -> list[str]:
        return screen.form.values(self._name)

    def __set__(self, screen: Screen, values: list[str]) -> None:
        screen.form = screen.form.set(self._name, *values)


@dataclass(kw_only=True)
class MainScreen(Screen):
    """What a page shows while no panel covers it."""

    layout: ClassVar[str] = "page"

    def status(self, session: "Session") -> ViewModel | None:
        """What stays in view at the top. By default, the last action and the way to undo it."""
        return None

    def dock(self, session: "Session") -> ViewModel | None:
        return None

    def after_step(self, before: Game, after: Game) -> None:
        """React to an action taken on this page."""

    def turn_to(self, trainer_id: str) -> None:
        """Show that trainer, if it shows any."""


@dataclass(kw_only=True)
class Subpage(MainScreen):
    """A main screen that is visited from another, and that panels return to."""


@dataclass(kw_only=True)
class Panel(Screen):
    """A screen that opens over the main one. Left with unsaved input, it becomes a draft."""

    is_docked: ClassVar[bool] = False
    """Shown under the main screen, not in its place."""

    origin: str = ""
    """What tells apart two panels on one subject, such as the new cards of two trainers."""
    base: Query = _EMPTY
    """Its `saved_form` when it was opened."""
    is_edited: bool = False
    is_resumed: bool = False

    @property
    def key(self) -> tuple[str, str, str]:
        return self.name, self.id, self.origin

    @property
    def is_worth_keeping(self) -> bool:
        return self.is_edited

    def saved_form(self, scene: Scene) -> Query:
        """The fields that it edits, as the game has them now."""
        return Query()

    def draft_name(self, session: "Session") -> str:
        """Under which its draft is listed. With none, it just reopens as it was left."""
        return ""

    def prepare(self, session: "Session") -> None:
        self.check(session)
        self.base = self.saved_form(session.scene)
        self.form = self.form if self.form.pairs else self.base

    def catch_up(self, scene: Scene) -> None:
        """Take in what has changed in the game, in the fields that were left alone."""
        self.form, self.base, _ = rebasing.rebased(self.form, self.base, self.saved_form(scene))

    def merge(self, session: "Session") -> None:
        """The same, before saving. A field changed on both sides is asked about, once."""
        current = self.saved_form(session.scene)
        self.form, _, has_conflict = rebasing.rebased(self.form, self.base, current)
        self.base, session.is_behind = current, False
        if has_conflict:
            raise RefusedError("conflict")
