"""One species or form."""

from random import Random
from typing import NamedTuple

from calculators import tables
from calculators.rules import creation
from calculators.rules.dice import FACES, InSix

_SEX_BY_LAST_WORD = {"Mâle": creation.MALE, "Femelle": creation.FEMALE}


class Entry(NamedTuple):
    name: str
    keys: list[str]
    """What it is looked up by: its French name first."""
    number: int | None
    types: list[str]
    level: int
    hp: int
    damage: str
    speed: int
    female: int | None
    """The X of X-sur-6, or None if it has no sex."""
    talents: list[str]
    hidden_talent: str | None
    evolutions: list[str]
    kind: str
    """Empty for a species, or the kind of form."""
    turns_from: str | None
    """For a form taken in a fight, the one that it is taken from."""
    behaviour: list[int] | None
    estimated: bool

    def roll_traits(self, chance: Random) -> dict[str, str]:
        """Nature, talent and sex, with the odds of the creation rules."""
        is_hidden = (
            self.hidden_talent and chance.randrange(tables.options().hidden_talent.options) == 0
        )
        female_roll = None if self.female is None else InSix(self.female)
        sex = _SEX_BY_LAST_WORD.get(self.name.split()[-1])
        return {
            "nature": chance.choice(list(tables.natures().cells.values())).name,
            "talent": (is_hidden and self.hidden_talent) or chance.choice(self.talents or [""]),
            "sexe": sex or creation.sex(female_roll, chance.choice(FACES)) or "",
        }
