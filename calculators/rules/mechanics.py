"""What an effect does, in terms that the fight tracker can apply."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from calculators.rules.dice import InSix, Sum


@dataclass(frozen=True)
class Mechanics:
    # When the move hits
    deals_damage: bool = False
    widens: bool = False
    extra_dice: int = 0
    recoil: Sum | None = None
    drain: Fraction | None = None
    shield: Sum | None = None
    sacrifice: bool = False
    cleanses: bool = False
    sure_without_foe: bool = False
    reminder: bool = False

    # As a status
    status: bool = False
    lasting: bool = False
    spares: tuple[str, ...] = ()
    spares_own_type: tuple[str, ...] = ()
    requires: str = ""
    damage_per_turn: Sum | None = None
    share_per_turn: Fraction | None = None
    attack_roll: InSix | None = None
    fumble: Sum | None = None
    recovery_roll: InSix | None = None
    ended_by: tuple[str, ...] = ()
    speed: int = 0
    skips_turn: bool = False
    roots: bool = False
    malus_dice: int = 0
    immune_to: tuple[str, ...] = ()

    def spared(self, target_types: Sequence[str], move_type: str) -> bool:
        return any(
            name in self.spares or (name == move_type and name in self.spares_own_type)
            for name in target_types
        )

    def turn_damage(self, max_hp: int) -> Sum | None:
        if self.share_per_turn:
            return Sum(0, int(max_hp * self.share_per_turn))
        return self.damage_per_turn
