"""A whole run of keystrokes in a species' name is one step to undo."""

from dataclasses import dataclass

from calculators.forms import presses, throw
from calculators.forms.query import Query


@dataclass(frozen=True)
class Renaming:
    """An edit of a species' name, set in the run of such edits that it begins or continues."""

    drawn: Query
    query: Query
    name: str
    row: int = 0

    @property
    def _gesture(self) -> str:
        return f"species:{self.name},{self.row}"

    @property
    def _emptied_dice(self) -> list[str]:
        thrown = filter(self.drawn.said, throw.FIELDS)
        return [name for name in thrown if not self.query.said(name)]

    @property
    def _before(self) -> Query:
        """The form with any other edit, but without this one."""
        names = [self.name, *self._emptied_dice]
        return self.query.updated({name: self.drawn.values(name) for name in names})

    @property
    def _is_alone(self) -> bool:
        return not presses.without_past(self._before).differences(presses.without_past(self.drawn))

    @property
    def start(self) -> Query | None:
        """The form before the run's first keystroke, if this is a later one."""
        earlier, gesture = presses.undone(self.drawn)
        return earlier if gesture == self._gesture and self._is_alone else None

    def undoable(self, after: Query, has_set_values: bool) -> Query:
        if self.start is not None:
            return presses.with_past_of(self.drawn, after)
        if not (has_set_values or self._emptied_dice):
            return presses.without_past(after)
        past = self.drawn if self._is_alone else Query()
        return presses.with_step(presses.with_past_of(past, after), self._before, self._gesture)
