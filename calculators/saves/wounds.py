"""The wounds of a Pokémon that two devices have both hurt or healed."""

from collections.abc import Callable
from dataclasses import dataclass

from calculators.saves import ledger
from calculators.saves.ledger import Entry


@dataclass(frozen=True)
class _Account:
    """What one side has done that the other does not know of."""

    wounds: int
    hp: int | None
    damage: int
    """Negative for healing."""
    has_rested: bool
    """It was fully healed, so its wounds are all new."""

    @classmethod
    def of(cls, side: Entry, other: Entry, merged: Entry) -> "_Account":
        net = ledger.total(merged, "wounds") - ledger.total(other, "wounds")
        # What a merge has added is no blow.
        corrections = ledger.correction(merged, "wounds") - ledger.correction(other, "wounds")
        has_rested = ledger.total(merged, "full_heals") > ledger.total(other, "full_heals")
        wounds, hp = ledger.total(side, "wounds"), side["hp"].value if "hp" in side else None
        return cls(wounds, hp, wounds if has_rested else min(net, net - corrections), has_rested)

    @property
    def is_down(self) -> bool:
        return self.hp is not None and self.wounds >= self.hp


def settled(
    mine: Entry, theirs: Entry, merged: Entry, takes_theirs: Callable[[int, int], bool]
) -> int:
    """`merged` has both sides' tallies. `takes_theirs` asks, given the wounds of each."""
    here, there = _Account.of(mine, theirs, merged), _Account.of(theirs, mine, merged)
    wounds = ledger.total(merged, "wounds")
    start = here.wounds + there.wounds - wounds
    was_down = any(side.hp is not None and start >= side.hp for side in (here, there))
    # One that was K.O. takes no blow: its wounds only follow its PV as it evolves.
    hurt = [side for side in (here, there) if side.damage > 0 and (side.has_rested or not was_down)]
    if len(hurt) == 2:
        # They may be telling of the same blows.
        is_theirs = here.wounds != there.wounds and takes_theirs(here.wounds, there.wounds)
        hurt = [there if is_theirs else here]
        wounds = hurt[0].wounds
    elif here.has_rested or there.has_rested:
        # Any other healing was of wounds that are gone.
        wounds = sum(side.damage for side in hurt)
    # A K.O. stands, whatever the other side has healed or evolved without knowing of it.
    if any(side.is_down for side in hurt):
        wounds = max(wounds, merged["hp"].value)
    return max(wounds, 0)
