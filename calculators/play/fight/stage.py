"""A copy of part of a fight, on which the engine can play what has not happened yet."""

from collections.abc import Iterable
from typing import Any, TypeVar

from calculators.play.combatant import Combatant
from calculators.play.model import Fight, Game
from calculators.play.scene import FixedCast

_Record = TypeVar("_Record")


def _fields_of(record: object) -> dict[str, Any]:
    return {
        name: value.copy() if type(value) in (list, dict) else value
        for name, value in vars(record).items()
    }


def _copy(record: _Record) -> _Record:
    """Much quicker than `dataclasses.replace`, which counts for a forecast's many plays."""
    copy = object.__new__(type(record))
    copy.__dict__ = _fields_of(record)
    return copy


class Stage(FixedCast):
    """It holds `cast` alone, with no trainer, no turn to come and no roll pending."""

    def __init__(self, cast: Iterable[Combatant], weather: str) -> None:
        fight = Fight(round=1, weather=weather)
        for each in cast:
            fight.guests.append(_copy(each.pokemon))
            fight.fighters.append(_copy(each.fighter))
        super().__init__(Game(fight=fight))
        self.combatants()
        self._marked: list[tuple[object, object]] = []

    def mark(self) -> None:
        records = (self.fight, *self.fight.guests, *self.fight.fighters)
        self._marked = [(each, _copy(each)) for each in records]

    def rewind(self) -> None:
        """To the mark, in place, so that a plan made on this stage still holds."""
        self.events = []
        for record, marked in self._marked:
            record.__dict__ = _fields_of(marked)
