"""Which of two values has seen the other, with no clock.

A version gives, for each device that changed a value, its revision when it last did.
"""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple
from zlib import crc32

Version = dict[str, int]
Verdict = Literal["newer", "older", "both"]
_ORIGIN = "~"


class Cell(NamedTuple):
    value: Any
    version: Version
    """Empty for a value whose past is unknown."""


Entry = dict[str, Cell]
"""The cells of one record. It is replaced, and never changed in place."""


def origin(value: object) -> Version:
    """For a value with no known author: two devices that hold it give it the same version."""
    return {f"{_ORIGIN}{crc32(repr(value).encode()) >> 8:x}": 1}


def of_devices(version: Version) -> Version:
    return {name: count for name, count in version.items() if name and name[0] != _ORIGIN}


def includes(version: Version, other: Version) -> bool:
    return all(version.get(device, 0) >= count for device, count in other.items())


def joined(*versions: Version) -> Version:
    latest: Version = {}
    for version in versions:
        for device, count in version.items():
            latest[device] = max(count, latest.get(device, 0))
    return dict(sorted(latest.items()))


def following(now: Version, *cells: Cell | None) -> Version:
    """The version of a value that is written in the place of these."""
    return joined(now, *(cell.version or origin(cell.value) for cell in cells if cell))


def _ordered(mine: Version, theirs: Version) -> Verdict:
    is_older, is_newer = includes(mine, theirs), includes(theirs, mine)
    if is_older == is_newer:
        return "both"
    return "older" if is_older else "newer"


def _beside(cell: Cell, other: Cell) -> Version:
    """A value with no past gives way to any, unless that one grew from another origin."""
    has_origin = any(name.startswith(_ORIGIN) for name in other.version)
    return origin(cell.value) if has_origin and not cell.version else cell.version


def verdict(mine: Cell, theirs: Cell, forks: Mapping[str, int]) -> Verdict:
    """About theirs. `forks` has, for each id that two devices share, their last common revision."""
    own, other = _beside(mine, theirs), _beside(theirs, mine)
    found = _ordered(own, other)
    shared = [id for id, last in forks.items() if min(own.get(id, 0), other.get(id, 0)) > last]
    if not shared:
        return found
    own, other = ({id: n for id, n in each.items() if id not in shared} for each in (own, other))
    return found if found == _ordered(own, other) else "both"
