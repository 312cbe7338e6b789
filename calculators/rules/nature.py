"""Natures, and the table that two dice are read in."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Nature:
    name: str
    temperament: int
    response: int


@dataclass(frozen=True)
class NatureTable:
    """Natures by (first die, second die). A pair with no cell is rolled again."""

    cells: Mapping[tuple[int, int], Nature]
    by_sum: bool = False
    """Whether it is read by the dice's sum, which changes only how it is shown."""

    @property
    def natures(self) -> list[Nature]:
        return list(dict.fromkeys(self.cells.values()))

    @property
    def by_name(self) -> dict[str, Nature]:
        return {nature.name: nature for nature in self.cells.values()}

    def faces(self, position: int) -> list[int]:
        """The faces of the first (0) or second (1) die that lead to some nature."""
        return sorted({dice[position] for dice in self.cells})

    def sums(self, nature: Nature) -> list[int]:
        return sorted({sum(dice) for dice, other in self.cells.items() if other == nature})

    def chance(self, nature: Nature) -> Fraction:
        return Fraction(list(self.cells.values()).count(nature), len(self.cells))

    def completions(self, first: int | None, second: int | None) -> list[tuple[int, int]]:
        """The equally likely pairs that rolling leads to, keeping a lone usable die."""
        kept = {
            position: die
            for position, die in enumerate((first, second))
            if die in self.faces(position)
        }
        if len(kept) != 1:
            return list(self.cells)
        [(position, die)] = kept.items()
        return [dice for dice in self.cells if dice[position] == die]
