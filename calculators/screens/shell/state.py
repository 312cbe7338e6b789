"""What a page keeps for Python between two taps, and across a reload. It is text to the page."""

import json
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, TypeVar

from calculators.base import codec
from calculators.forms.query import Query
from calculators.screens.shell.screen import SCREENS, MainScreen, Panel, Screen

_Kind = TypeVar("_Kind", bound=Screen)


@dataclass
class PageState:
    main: MainScreen = field(default_factory=MainScreen)
    panel: Panel | None = None
    drafts: list[Panel] = field(default_factory=list)
    """The oldest first."""
    revision: int = 0
    """That of the game as it was last drawn."""
    acted_at: int = -1
    """The revision that this page's last action led to."""
    was_redo: bool = False
    trail: list[MainScreen] = field(default_factory=list)
    """The screens that led to the main one, from the page's own."""

    @property
    def home(self) -> MainScreen:
        return self.trail[0] if self.trail else self.main

    @property
    def top(self) -> Screen:
        """The one whose controls are shown."""
        return self.panel or self.main

    @property
    def depth(self) -> int:
        return len(self.trail) + (1 if self.panel else 0)


@cache
def _hints(name: str) -> dict[str, Any]:
    return {each.name: each.type for each in fields(SCREENS[name])}


def _encoded(screen: Screen) -> tuple[str, dict[str, object]]:
    values = vars(screen).items()
    return screen.name, {n: v.pairs if isinstance(v, Query) else v for n, v in values}


def _value(hint: type, data: list[list[str]]) -> Any:  # noqa: ANN401
    if hint is Query:
        return Query(tuple((str(name), str(text)) for name, text in data))
    return codec.decode(hint, data)


def _decoded(kind: type[_Kind], data: tuple[str, dict[str, Any]]) -> _Kind:
    name, values = data
    screen = SCREENS[name](**{key: _value(_hints(name)[key], each) for key, each in values.items()})
    if not isinstance(screen, kind):
        raise codec.ShapeError
    return screen


def write(state: PageState) -> str:
    main, panel = _encoded(state.main), state.panel and _encoded(state.panel)
    drafts, trail = list(map(_encoded, state.drafts)), list(map(_encoded, state.trail))
    return json.dumps([main, panel, drafts, state.revision, state.acted_at, state.was_redo, trail])


def read(text: str) -> PageState:
    """A page starts afresh from what another release wrote, if its screens have changed."""
    try:
        main, panel, drafts, revision, acted_at, was_redo, trail = json.loads(text)
        return PageState(
            _decoded(MainScreen, main),
            panel and _decoded(Panel, panel),
            [_decoded(Panel, each) for each in drafts],
            int(revision),
            int(acted_at),
            bool(was_redo),
            [_decoded(MainScreen, each) for each in trail],
        )
    except codec.DAMAGE:
        return PageState()
