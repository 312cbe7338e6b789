"""The few figures that a campaign or an owner may change. The other rules read them here."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class HouseFigures:
    """By default, the game's."""

    capture_resistance: int = 10
    berry: int = 1
    rare_berry: int = 2
    centre_price: int = 5
    starter_friendship: int = 2
    surprise_bonus: int = 1
    megas_per_day: int = 1


OF_THE_GAME = HouseFigures()


class _Supply:
    read: Callable[[], HouseFigures] = HouseFigures


def supply(read: Callable[[], HouseFigures]) -> None:
    """Rather than an argument of each rule, which a caller could forget to pass."""
    _Supply.read = read


def in_force() -> HouseFigures:
    return _Supply.read()


def under_names(**fields: str) -> Callable[[str], int]:
    """A module's `__getattr__`, by which a page's `capture.BERRY` is the figure in force."""

    def figure(name: str) -> int:
        if name not in fields:
            raise AttributeError(name)
        return int(getattr(in_force(), fields[name]))

    return figure
