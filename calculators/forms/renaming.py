"""A whole run of keystrokes in a species' name is one step to undo."""

from dataclasses import dataclass
from itertools import zip_longest

from calculators.forms import presses, throw
from calculators.forms.query import Query


@dataclass(frozen=True)
class Renaming:
    """An edit of a species' name, set in the run of such edits that it begins or continues."""

    drawn: Query
    query: Query
    name: str
    row: int = 0
    is_unfinished: bool = False
    """The name was no species' as drawn, so an edit of another field does not end the run."""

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
    def _other_edits(self) -> dict[str, object]:
        before, drawn = presses.without_past(self._before), presses.without_past(self.drawn)
        return {name: before.values(name) for name in before.differences(drawn)}

    @property
    def start(self) -> Query | None:
        """The form before the run's first keystroke, if this is a later one."""
        if self.drawn.values(presses.EARLIER_VERB)[-1:] != [self._gesture]:
            return None
        if self._other_edits and not self.is_unfinished:
            return None
        earlier, _ = presses.undone(self.drawn)
        start = earlier.updated(self._other_edits)
        if "de" in self._other_edits:
            dice = zip_longest(start.values("de"), earlier.values("de"), fillvalue="")
            start = start.set("de", *(typed or old for typed, old in dice))
        return start

    def _continued(self, after: Query, start: Query) -> Query:
        # The steps before the run know nothing of the other edits, and would lose them.
        past = Query() if self._other_edits else start
        return presses.with_step(presses.with_past_of(past, after), start, self._gesture)

    def paused(self, after: Query) -> Query:
        """For an edit that leaves the name as it was."""
        start = self.start
        return self._continued(after, start) if start is not None and self._other_edits else after

    def undoable(self, after: Query, has_set_values: bool) -> Query:
        if (start := self.start) is not None:
            return self._continued(after, start)
        if not (has_set_values or self._emptied_dice):
            return presses.without_past(after)
        past = Query() if self._other_edits else self.drawn
        return presses.with_step(presses.with_past_of(past, after), self._before, self._gesture)
