"""What `data-press="verb:first,second"` and a link's `#name=…` lead to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar, get_args, get_origin

from calculators.base import typed
from calculators.base.errors import RefusedError

_Handler = TypeVar("_Handler", bound=Callable[..., None])
_Declared = TypeVar("_Declared")
_NOT_FROM_THE_PAGE = ("session", "return")


@dataclass(frozen=True)
class Button:
    verb: str
    handler: Callable[..., None]
    is_timeless: bool
    """Tapped on a screen that an earlier tap has since changed, it still means the same."""

    def __post_init__(self) -> None:
        if any(each not in (str, int) and get_origin(each) is not Literal for each in self._kinds):
            raise TypeError(f"The arguments of {self.verb} must be str, int or Literal")

    @property
    def _kinds(self) -> list[object]:
        hints = self.handler.__annotations__
        return [kind for name, kind in hints.items() if name not in _NOT_FROM_THE_PAGE]

    def arguments(self, text: str) -> list[object]:
        """As the handler's annotations say: text, a number, or one of a few words."""
        words = iter(text.split(",", len(self._kinds) - 1))
        return [_argument(kind, next(words, "")) for kind in self._kinds]


def _argument(kind: object, word: str) -> object:
    value = typed.integer(word) if kind is int else word
    if value is None or (get_origin(kind) is Literal and word not in get_args(kind)):
        raise RefusedError("bad-command")
    return value


DECLARED: dict[Callable[..., None], Button] = {}
SHARED: dict[str, Button] = {}
LINKS: dict[str, Callable[..., None]] = {}


def declare_once(declared: dict[str, _Declared], name: str, it: _Declared) -> None:
    if name in declared:
        raise ValueError(f"The name {name} is taken")
    declared[name] = it


def button(verb: str, *, is_timeless: bool = False) -> Callable[[_Handler], _Handler]:
    """Make a button of a screen's method. It works while that screen is shown."""

    def declare(method: _Handler) -> _Handler:
        DECLARED[method] = Button(verb, method, is_timeless)
        return method

    return declare


def shared_button(verb: str, *, is_timeless: bool = False) -> Callable[[_Handler], _Handler]:
    """Make a button of a function. It needs no screen's state, and works on any."""

    def declare(function: _Handler) -> _Handler:
        declare_once(SHARED, verb, Button(verb, function, is_timeless))
        return function

    return declare


def link(name: str) -> Callable[[_Handler], _Handler]:
    """Have a function follow each fragment that starts with this field. It gets the whole text."""

    def declare(function: _Handler) -> _Handler:
        follower: Callable[..., None] = function
        declare_once(LINKS, name, follower)
        return function

    return declare
