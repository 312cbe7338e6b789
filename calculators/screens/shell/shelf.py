"""The campaigns on this device, and the room that they take, as the page reports them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import ceil

from calculators.base import limits
from calculators.base.errors import RefusedError

_SET_ASIDE = "@"
"""Starts the id of a save that was moved out of the way."""
_RANKED = re.compile("z([0-9]{5})").match


@dataclass(frozen=True)
class Shelf:
    names: Mapping[str, str] = field(default_factory=lambda: {"": ""})
    """By id. The one that this tab shows comes first."""
    is_stored: bool = True
    """False once the browser has refused to keep the save."""
    is_full: bool = False
    sizes: Mapping[str, int] | None = None
    """In characters. They are measured only for the panel that shows them."""
    used: int = 0
    """By all that is stored at this address, other sites included."""

    @property
    def current(self) -> str:
        return next(iter(self.names))

    @property
    def current_name(self) -> str:
        return self.name(self.current)

    def renamed(self, name: str) -> "Shelf":
        """The page learns the open campaign's new name only once it is stored."""
        return replace(self, names={**self.names, self.current: name})

    def name(self, id: str) -> str:
        if id not in self.names:
            raise RefusedError("no-campaign")
        namesakes = sorted(each for each in self.names if self._title(each) == self._title(id))
        rank = namesakes.index(id)
        return f"{self._title(id)} ({rank + 1})" if rank else self._title(id)

    def next_id(self, unique: str) -> str:
        """It sorts after the others, so that a namesake's number stays as it is."""
        ranks = [int(found[1]) for found in map(_RANKED, self.names) if found]
        return f"z{max(ranks, default=0) + 1:05}{unique}"

    def _title(self, id: str) -> str:
        return self.names[id] or (
            "Copie mise de côté" if id.startswith(_SET_ASIDE) else "Ma campagne"
        )

    def share(self, id: str) -> int:
        """Of the room, in percent."""
        return _percent((self.sizes or {}).get(id, 0))

    @property
    def share_used(self) -> int:
        return _percent(self.used)

    @property
    def share_of_others(self) -> int:
        """What is neither a campaign nor can give way."""
        return 100 * (self.used - sum((self.sizes or {}).values())) // limits.STORAGE_LENGTH


def _percent(length: int) -> int:
    return ceil(100 * length / limits.STORAGE_LENGTH)
