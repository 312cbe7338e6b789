"""One species or form."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from calculators.base import limits, typed
from calculators.data import tables
from calculators.rules import creation, movesets, sheets
from calculators.rules.dice import FACES, SIDES, InSix
from calculators.rules.movesets import Option

_SEX_BY_LAST_WORD = {"Mâle": creation.MALE, "Femelle": creation.FEMALE}
_NAMED_REGIONS = ("Alola", "Galar", "Hisui", "Paldéa")


class Entry(NamedTuple):
    """By default, middling figures, which are ours."""

    name: str
    keys: Sequence[str] = ()
    """What it is looked up by: its French name first."""
    number: int | None = None
    types: Sequence[str] = ()
    level: int = 2
    hp: int = 17
    damage: str = "1d6+1"
    speed: int = -2
    female: int | None = 3
    """The X of X-sur-6, or None if it has no sex."""
    talents: Sequence[str] = ()
    hidden_talent: str | None = None
    evolutions: Sequence[str] = ()
    kind: str = ""
    """Empty for a species, or the kind of form."""
    turns_from: str | None = None
    """For a form taken in a fight, the one that it is taken from."""
    behaviour: list[int] | None = None
    source: str = ""
    """Of its figures: `fiches`, `maison`, or nothing for an estimate."""
    weight: float = 0
    height: float = 0
    moves: str = ""
    """Its options as text, which loads much faster than 10,000 rows would."""
    conditions: Mapping[str, str] | None = None
    """What each evolution asks for, where that is known."""
    habitats: Sequence[str] = ()
    is_legendary: bool = False
    landscapes: Sequence[str] = ()
    """Our own Paysages, where `habitats` are the game's."""

    @property
    def is_ordinary(self) -> bool:
        """Whether it can be met at random."""
        return not self.is_legendary and not self.turns_from

    @property
    def region(self) -> str:
        """That of a regional form. One whose name gives none that we know stands alone."""
        if self.kind != "regionale":
            return ""
        name = typed.fold(self.name)
        return next((each for each in _NAMED_REGIONS if typed.fold(each) in name), self.name)

    @property
    def estimated(self) -> bool:
        return not self.source

    @property
    def options(self) -> list[Option]:
        rows = (line.split("\t") for line in self.moves.splitlines())
        return [
            Option(move_type, category, tuple(effects.split(",")), source, bool(cut))
            for move_type, category, effects, source, cut in rows
        ]

    def with_options(self, options: Iterable[Option]) -> "Entry":
        rows = (
            (o.type, o.category, ",".join(o.effects), o.source, "…" if o.is_cut else "")
            for o in options
        )
        return self._replace(moves="\n".join(map("\t".join, rows)))

    def propose_moves(self, chance: Random, level: int | None = None) -> list[Option]:
        count = min(sheets.move_count(level or self.level), limits.MOVES)
        return movesets.propose(self.options, self.types, count, tables.effects(), chance)

    @property
    def sex_in_name(self) -> str | None:
        """The sheet of « Wimessir Mâle » gives the odds of the species, not of that form."""
        return _SEX_BY_LAST_WORD.get(self.name.rpartition(" ")[2])

    @property
    def female_roll(self) -> InSix | None:
        if self.sex_in_name:
            return InSix(SIDES if self.sex_in_name == creation.FEMALE else 0)
        return None if self.female is None else InSix(self.female)

    def roll_traits(self, chance: Random) -> dict[str, str]:
        """Nature, talent and sex, with the odds of the creation rules."""
        is_hidden = (
            self.hidden_talent and chance.randrange(tables.options().hidden_talent.options) == 0
        )
        return {
            "nature": chance.choice(list(tables.natures().cells.values())).name,
            "talent": (is_hidden and self.hidden_talent) or chance.choice(self.talents or [""]),
            "sexe": creation.sex(self.female_roll, chance.choice(FACES)) or "",
        }


# What a form holds while it names no species.
NO_SPECIES = Entry("")
