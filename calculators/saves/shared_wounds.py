"""One Pokémon's wounds as two devices have them, made into one account."""

from collections.abc import Callable
from typing import NamedTuple

from calculators.base import limits
from calculators.saves import ledger, versions, wounds
from calculators.saves.fields import LEFT_BY_CARE, REVIVED, SPARE, TREATED
from calculators.saves.versions import Cell, Entry, Version
from calculators.saves.wounds import (
    DECISION,
    RESTORED,
    TOP_UP,
    amount_of,
    healed_of,
    healing_of,
    is_down,
    left_of,
    sources_of,
    total,
)


class LateTreatment(NamedTuple):
    """What a treatment leaves if it came after the blows that its device did not know of."""

    entry: Entry
    cured_by: Entry | None
    """The side that went to the Centre, whose statuses then stand."""


def _blows_unknown_to(other: Entry, merged: Entry) -> list[str]:
    sources = (each for each in sources_of(merged) if each != TOP_UP)
    return [each for each in sources if amount_of(merged, each) > amount_of(other, each)]


def _unheard(merged: Entry, other: Entry) -> list[str]:
    """The sources of damage that is still there, and that `other` does not know of."""
    return [each for each in _blows_unknown_to(other, merged) if left_of(merged, each)]


def _unheard_damage(merged: Entry, other: Entry) -> int:
    return sum(
        min(left_of(merged, each), amount_of(merged, each) - amount_of(other, each))
        for each in _unheard(merged, other)
    )


def _tallies(entry: Entry, counter: str) -> list[str]:
    return [name for name in entry if name != counter and ledger.field_of(name) == counter]


def _unheard_count(merged: Entry, other: Entry, counter: str) -> int:
    tallies = _tallies(merged, counter)
    return sum(max(0, amount_of(merged, name) - amount_of(other, name)) for name in tallies)


def _shortfall(merged: Entry, other: Entry) -> int:
    """What the treatments that `other` does not know of gave, less what it gains by the merge."""
    gain = healing_of(merged) - healing_of(other)
    taken_back = amount_of(merged, RESTORED) - amount_of(other, RESTORED)
    return _unheard_count(merged, other, TREATED) - (gain - taken_back)


def _has_lost_top_up(merged: Entry, side: Entry, other: Entry) -> bool:
    """Whether `side` has revived it, unaware that the other was keeping it K.O."""
    if amount_of(merged, TOP_UP) == amount_of(side, TOP_UP):
        return False
    knows_all = not _blows_unknown_to(side, merged)
    is_still_revived = not is_down(side) and healing_of(merged) >= healing_of(side)
    was_down = is_down(other) or any(
        amount_of(merged, each) < amount_of(other, each) for each in sources_of(other)
    )
    is_up_despite_it = was_down and is_still_revived and knows_all
    return is_up_despite_it or healing_of(merged) > healing_of(other)


def _has_undone_healing(merged: Entry, side: Entry, other: Entry) -> bool:
    """Whether `other` has undone a healing that `side` still counts."""
    return any(
        amount_of(merged, mark[0]) < amount_of(side, mark[0])
        and healed_of(other, mark["source"]) < healed_of(side, mark["source"])
        for mark in filter(None, map(wounds.as_mark, side))
    )


def _has_hurt(merged: Entry, other: Entry) -> bool:
    """Whether `other` has blows to hear of. PV that were only put back by hand are none."""
    if _unheard_count(merged, other, TREATED):
        return bool(_blows_unknown_to(other, merged))
    return bool(_unheard(merged, other))


def _sides_that_hurt(mine: Entry, theirs: Entry, merged: Entry) -> list[Entry]:
    """Undoing a healing hurts too. Both sides count if the other has gone on from that healing."""
    pairs = ((mine, theirs), (theirs, mine))
    hurt = [side for side, other in pairs if _has_hurt(merged, other)]
    for side, other in pairs:
        if not _has_undone_healing(merged, side, other):
            continue
        if _unheard(merged, other) or healing_of(merged) > healing_of(other):
            return [mine, theirs]
        if not hurt and total(merged) >= total(other):
            hurt = [other]
    return hurt


def _latest_blows(mine: Entry, theirs: Entry, merged: Entry) -> int:
    """Those that followed a side's own treatment. The other side's is taken to come before them."""
    return max(
        min(_new_damage(side, other), total(side) - amount_of(side, LEFT_BY_CARE))
        if _unheard_count(merged, other, TREATED)
        else 0
        for side, other in ((mine, theirs), (theirs, mine))
    )


def _with_both_treatments(mine: Entry, theirs: Entry, merged: Entry) -> Entry:
    """Two treatments that healed the same damage were both paid for, so they add up."""
    # One fall is revived once, however many devices have noted it.
    twice = min(_unheard_count(merged, other, REVIVED) for other in (mine, theirs))
    overlap = min(_shortfall(merged, mine), _shortfall(merged, theirs)) - twice
    # A side that had healing to spare was left whole, so its blows came afterwards.
    later = sum(
        _unheard_damage(merged, other)
        for other in (mine, theirs)
        if _unheard_count(merged, other, SPARE)
    )
    later = max(later, _latest_blows(mine, theirs, merged))
    return wounds.brought_to(merged, total(merged) - max(0, min(overlap, total(merged) - later)))


def _new_damage(side: Entry, other: Entry) -> int:
    """All that `side` has dealt and `other` does not know of, healed since or not."""
    blows = (each for each in _blows_unknown_to(other, side) if each != RESTORED)
    return sum(amount_of(side, each) - amount_of(other, each) for each in blows)


def _brought_up_to_date(side: Entry, merged: Entry) -> int:
    """The wounds of `side`, with every blow and treatment that is done or undone elsewhere."""
    blows = [each for each in sources_of(merged) if each not in (TOP_UP, RESTORED)]
    treatments = _tallies(merged, TREATED)
    dealt, treated = (
        sum(amount_of(merged, name) - amount_of(side, name) for name in names)
        for names in (blows, treatments)
    )
    return total(side) + dealt - treated


def _added_up(mine: Entry, theirs: Entry, merged: Entry) -> int | None:
    """The wounds, where the order of the deeds does not matter and both sides' sums agree."""
    if _new_damage(mine, theirs) and _new_damage(theirs, mine):
        return None
    for side in (mine, theirs):
        if is_down(side) or any(_unheard_count(merged, side, each) for each in (SPARE, REVIVED)):
            return None
    here, there = (_brought_up_to_date(side, merged) for side in (mine, theirs))
    least = max(0, _latest_blows(mine, theirs, merged))
    return here if here == there and least <= here < amount_of(merged, "hp") else None


def _replayed(mine: Entry, theirs: Entry, merged: Entry) -> int | None:
    """The wounds, where one side's deeds can simply be laid after the other's."""
    for side, other in ((mine, theirs), (theirs, mine)):
        if _new_damage(other, side):
            continue
        damage, spare = _new_damage(side, other), _unheard_count(merged, other, SPARE)
        is_sole_revival = not _unheard_count(merged, side, REVIVED)
        if damage and _unheard_count(merged, other, REVIVED) and is_sole_revival:
            # It fell after all that the other side did, and its revival has set its PV.
            return total(side)
        treated = _unheard_count(merged, other, TREATED)
        has_undone = _unheard_count(side, merged, TREATED)
        if has_undone and treated and not is_down(other) and not (damage and spare):
            # The side that undid a treatment has the truth, as far as it knows.
            left = max(0, total(other) + damage - treated - spare)
            return total(side) if is_down(side) else min(left, merged["hp"].value - 1)
    return None


def _are_at_odds(mine: Cell | None, theirs: Cell | None) -> bool:
    if mine is None or theirs is None or mine == theirs:
        return False
    return versions.verdict(mine, theirs, {}) == "both"


def settled(
    mine: Entry,
    theirs: Entry,
    merged: Entry,
    now: Version,
    takes_theirs: Callable[[int, int], bool],
) -> Entry:
    """`merged` has both sides' cells. `takes_theirs` asks, given the wounds of each."""
    for reckon in (_added_up, _replayed):
        if (reckoned := reckon(mine, theirs, merged)) is not None:
            return wounds.brought_to(merged, reckoned, source=RESTORED)
    for side, other in ((mine, theirs), (theirs, mine)):
        if _has_lost_top_up(merged, side, other):
            merged = wounds.after_healing(merged, left_of(merged, TOP_UP), [TOP_UP], {})
            if is_down(other):
                # Both had it K.O., so the PV that it was revived with hold for both.
                merged = wounds.brought_to(merged, max(total(merged), total(side)))
            break
    hurt = _sides_that_hurt(mine, theirs, merged)
    decisions = mine.get(DECISION), theirs.get(DECISION)
    if len(hurt) == 2 or _are_at_odds(*decisions):
        # The two may be telling of the same blows.
        agree = total(mine) == total(theirs) or (is_down(mine) and is_down(theirs))
        is_theirs = agree or takes_theirs(total(mine), total(theirs))
        hurt = [theirs if is_theirs else mine]
        merged = wounds.brought_to(merged, total(hurt[0]), _unheard(merged, hurt[0]), RESTORED)
        merged = merged | {DECISION: Cell(0, versions.following(now, *decisions))}
    else:
        merged = _with_both_treatments(mine, theirs, merged)
    # A K.O. stands, whatever the other side has healed or evolved without knowing of it.
    if any(map(is_down, hurt)):
        return wounds.brought_to(merged, max(total(merged), merged["hp"].value))
    return merged


def late_treatment(mine: Entry, theirs: Entry, merged: Entry) -> LateTreatment | None:
    """None unless the order of a treatment and the other side's blows would change the PV."""
    if merged.get(DECISION) not in (mine.get(DECISION), theirs.get(DECISION)):
        return None
    for side, other in ((mine, theirs), (theirs, mine)):
        is_treated = any(_unheard_count(merged, other, each) for each in (TREATED, SPARE))
        if not is_treated or not _new_damage(other, side):
            continue
        spare, blows = _unheard_count(merged, other, SPARE), _unheard(merged, side)
        if spare >= limits.FIGURE and blows and total(merged) > total(side):
            return LateTreatment(wounds.brought_to(merged, total(side), blows), side)
        unused = min(spare + _shortfall(merged, other), _unheard_damage(merged, side))
        if unused > 0 and not is_down(merged):
            return LateTreatment(wounds.brought_to(merged, total(merged) - unused, blows), None)
    return None
