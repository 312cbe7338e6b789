"""What `data-press="verb:first,second"` and a link's `#name=…` lead to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar, get_args, get_origin

from calculators.base import typed
from calculators.base.errors import RefusedError

_Handler = TypeVar("_Handler", bound=Callable[..., None])
_NOT_FROM_THE_PAGE = ("session", "return")


@dataclass(frozen=True)
class Button:
    verb: str
    handler: Callable[..., None]
    is_timeless: bool
    """Tapped on a screen that an earlier tap has since changed, it still means the same."""

    def arguments(self, text: str) -> list[object]:
        """As the handler's annotations say: text, a number, or one of a few words."""
        hints = self.handler.__annotations__
        kinds = [kind for name, kind in hints.items() if name not in _NOT_FROM_THE_PAGE]
        words = iter(text.split(",", len(kinds) - 1))
        return [_argument(kind, next(words, "")) for kind in kinds]


def _argument(kind: object, word: str) -> object:
    value = typed.integer(word) if kind is int else word
    if value is None or (get_origin(kind) is Literal and word not in get_args(kind)):
        raise RefusedError("bad-command")
    return value


DECLARED: dict[Callable[..., None], Button] = {}
SHARED: dict[str, Button] = {}
LINKS: dict[str, Callable[..., None]] = {}


def button(verb: str, *, is_timeless: bool = False) -> Callable[[_Handler], _Handler]:
    """Make a button of a screen's method. It works while that screen is shown."""

    def declare(method: _Handler) -> _Handler:
        DECLARED[method] = Button(verb, method, is_timeless)
        return method

    return declare


def shared_button(verb: str, *, is_timeless: bool = False) -> Callable[[_Handler], _Handler]:
    """Make a button of a function. It needs no screen's state, and works on any."""

    def declare(function: _Handler) -> _Handler:
        if verb in SHARED:
            raise ValueError(f"Two buttons are named {verb}")
        SHARED[verb] = Button(verb, function, is_timeless)
        return function

    return declare


def link(name: str) -> Callable[[_Handler], _Handler]:
    """Have a function follow each fragment that starts with this field. It gets the whole text."""

    def declare(function: _Handler) -> _Handler:
        LINKS[name] = function
        return function

    return declare
