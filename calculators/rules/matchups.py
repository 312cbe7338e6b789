"""Types: the dice that they add or remove, and who may train them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

WEAK = 1
RESISTANT = -1
MEDIUM_ONLY = ("Psy", "Spectre")


@dataclass(frozen=True)
class TypeChart:
    dice: Mapping[str, Mapping[str, int | None]]
    """Extra dice by attacking type, then by defending type. None is an immunity."""
    from_english: Mapping[str, str]
    """By the key of the English name."""

    @property
    def names(self) -> list[str]:
        return list(self.dice)

    def extra_dice(
        self, attack: str, defenders: Sequence[str], pierced: Sequence[str] = ()
    ) -> int | None:
        """The immunities of the `pierced` types do not count."""
        row = self.dice.get(attack, {})
        extras = [
            row.get(each, 0) or 0 if each in pierced else row.get(each, 0) for each in defenders
        ]
        return None if None in extras else sum(filter(None, extras))

    def defenders(self, attack: str, extra: int | None) -> list[str]:
        """The types against which this one gets these extra dice."""
        return [name for name, dice in self.dice[attack].items() if dice == extra]

    def weaknesses(self, defenders: Sequence[str]) -> dict[str, int | None]:
        """Every attacking type that does not deal plain damage."""
        extras = {attack: self.extra_dice(attack, defenders) for attack in self.dice}
        return {attack: extra for attack, extra in extras.items() if extra != 0}


def needs_medium(types: Sequence[str]) -> bool:
    return any(name in MEDIUM_ONLY for name in types)
