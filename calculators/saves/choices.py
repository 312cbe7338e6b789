"""What the person who receives something may decide, and what they have answered."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal
from zlib import crc32

Cause = Literal[
    "both",
    "deleted-there",
    "player-deleted",
    "tidied",
    "deleted-here",
    "namesake",
    "misnamed",
    "treated",
    "older",
    "fight",
]
# Whether their side is taken when nobody says. A value set on both sides must be answered.
_DEFAULTS = {
    "deleted-there": True,
    # Someone may only have tidied another player's team off their own phone.
    "player-deleted": False,
    # Or a PNJ, a page or a rule, which are the GM's.
    "tidied": False,
    "deleted-here": False,
    "namesake": True,
    # The link may have been meant for someone else, or only to show the card.
    "misnamed": False,
    # Most often a Pokémon is treated, and then fights again.
    "treated": False,
    "older": False,
    "fight": False,
}


@dataclass(frozen=True)
class Dilemma:
    cause: Cause
    key: str
    field: str
    mine: object
    theirs: object

    @property
    def id(self) -> str:
        """Another one if either value changes, so that an answer is to what was shown."""
        return f"{crc32(repr(self).encode()):x}"

    @property
    def default(self) -> bool | None:
        return _DEFAULTS.get(self.cause)


class Choices:
    def __init__(self, answers: Mapping[str, bool]) -> None:
        """`answers` says, by the id of a choice, whether to take their side."""
        self._answers = answers
        self.offered: list[Dilemma] = []

    def takes_theirs(self, choice: Dilemma) -> bool:
        self.offered.append(choice)
        return self._answers.get(choice.id, bool(choice.default))

    def of(self, cause: str) -> list[Dilemma]:
        return [each for each in self.offered if each.cause == cause]

    @property
    def are_settled(self) -> bool:
        return all(each.id in self._answers for each in self.of("both"))
