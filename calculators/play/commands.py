"""A change to the game, as data: a name and JSON arguments, dice and new ids included."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from inspect import Signature, signature
from typing import Any, Concatenate, ParamSpec, TypeVar, get_type_hints

from calculators.base import codec
from calculators.base.errors import RefusedError
from calculators.play import authors
from calculators.play.scene import Scene

_Arguments = ParamSpec("_Arguments")
_Handler = TypeVar("_Handler", bound=Callable[..., None])


class Trait(Enum):
    ASIDE = auto()
    """It is no part of the fight that goes on meanwhile, and stays out of its log."""
    AFTERMATH = auto()
    """It is logged even once the fight is over."""
    WRITES_NOTES = auto()
    """A fight's copies then take up the notes of their originals."""


@dataclass(frozen=True)
class Declaration:
    handler: Callable[..., None]
    by: authors.Permission
    is_timeless: bool
    traits: tuple[Trait, ...] = ()

    @cached_property
    def signature(self) -> Signature:
        return signature(self.handler)

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.handler, include_extras=True)


DECLARED: dict[str, Declaration] = {}


def _name(handler: Callable[..., None]) -> str:
    return handler.__name__.replace("_", "-")


def command_by(
    by: authors.Permission, *, is_timeless: bool = False
) -> Callable[[_Handler], _Handler]:
    """Make a command of a function whose first parameter is the scene, under its own name.

    `by` says which player may give it, besides the host. A timeless one is taken even if the
    game has moved on since its author saw it, so it must touch only the fields that it names.
    """

    def declare(handler: _Handler) -> _Handler:
        if _name(handler) in DECLARED:
            raise ValueError(f"Two commands are named {_name(handler)}")
        DECLARED[_name(handler)] = Declaration(handler, by, is_timeless)
        return handler

    return declare


def command(handler: _Handler) -> _Handler:
    """One for the host alone, and only on the game as they saw it."""
    return command_by(authors.no_player)(handler)


def marked(*traits: Trait) -> Callable[[_Handler], _Handler]:
    """It goes above `command` or `command_by`."""

    def mark(handler: _Handler) -> _Handler:
        DECLARED[_name(handler)] = replace(DECLARED[_name(handler)], traits=traits)
        return handler

    return mark


@dataclass(frozen=True)
class Command:
    name: str
    arguments: dict[str, Any]

    @classmethod
    def of(
        cls,
        handler: Callable[Concatenate[Scene, _Arguments], None],
        *arguments: _Arguments.args,
        **named: _Arguments.kwargs,
    ) -> "Command":
        name = _name(handler)
        _, *given = DECLARED[name].signature.bind(None, *arguments, **named).arguments.items()
        return cls(name, codec.encode(dict(given)))

    def is_of(self, *handlers: Callable[..., None]) -> bool:
        return self.name in map(_name, handlers)

    def has(self, trait: Trait) -> bool:
        return trait in DECLARED[self.name].traits

    @property
    def is_timeless(self) -> bool:
        return self.name in DECLARED and DECLARED[self.name].is_timeless

    def carry_out(self, scene: Scene, author: str = authors.HOST) -> None:
        """Its arguments are checked against its handler's annotations first."""
        with codec.refusing("bad-command"):
            declared = DECLARED[self.name]
            declared.signature.bind(scene, **self.arguments)
            given = {
                name: codec.decode(declared.hints[name], value)
                for name, value in self.arguments.items()
            }
        if author != authors.HOST and not declared.by(scene, author, given):
            raise RefusedError("not-yours")
        declared.handler(scene, **given)


@dataclass(frozen=True)
class Envelope:
    """Commands that make one step, all or none."""

    id: str
    """The same id again does nothing."""
    author: str
    revision: int
    """That of the game as its author saw it."""
    commands: list[Command]
