"""Noticing that two devices go by one id, as they do once a phone has been cloned.

A device's trail is its last stamps. A stamp is the revision at which it noted some changes, then
a byte drawn from them. Two clones soon leave trails that cannot be parts of one.
"""

Trail = list[int]
_MARKS = 256
KEPT, SENT = 64, 6


def stamp(revision: int, checksum: int) -> int:
    return revision * _MARKS + checksum % _MARKS


def _missing(stamps: Trail, trail: Trail, is_complete: bool) -> Trail:
    """Those of `stamps` that `trail` would hold, if they were from the same device."""
    first, last = trail[0] // _MARKS, trail[-1] // _MARKS
    spanned = (s for s in stamps if first <= s // _MARKS and (is_complete or s // _MARKS <= last))
    return [each for each in spanned if each not in trail]


def fork(mine: Trail, theirs: Trail, is_own: bool) -> int | None:
    """The last revision that two clones are known to share. None if nothing shows two."""
    if not mine or not theirs:
        return None
    strays = _missing(theirs, mine, is_own) + _missing(mine, theirs, False)
    if not strays:
        return None
    return (
        max((each for each in mine if each in theirs and each < min(strays)), default=0) // _MARKS
    )


def joined(mine: Trail, theirs: Trail) -> Trail:
    """With no gap, which would later pass for a fork."""
    if set(mine) & set(theirs):
        return sorted({*mine, *theirs})[-KEPT:]
    return max(mine, theirs)[-KEPT:]
