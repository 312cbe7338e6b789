"""Records by id. A draft of them copies each record when it is first reached, and no other."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import is_dataclass
from functools import cache
from operator import attrgetter
from typing import Any, Generic, Protocol, TypeVar, cast, get_args, get_origin, get_type_hints


class Ranked(Protocol):
    id: str
    rank: int


_Record = TypeVar("_Record", bound=Ranked)
_Value = TypeVar("_Value")
_ORDER = attrgetter("rank", "id")


def _is_mutable(hint: object) -> bool:
    return is_dataclass(hint) and not vars(hint)["__dataclass_params__"].frozen


@cache
def _copiers(kind: type) -> list[tuple[str, Callable[[Any], Any]]]:
    """How to copy each field that could be changed in place."""
    copiers: list[tuple[str, Callable[[Any], Any]]] = []
    for name, hint in get_type_hints(kind).items():
        holds_records = any(map(_is_mutable, get_args(hint)))
        if get_origin(hint) is Records:
            copiers.append((name, Records.draft))
        elif get_origin(hint) is list and holds_records:
            copiers.append((name, lambda items: list(map(working_copy, items))))
        elif get_origin(hint) in (list, dict):
            copiers.append((name, get_origin(hint).copy))
        elif holds_records:
            copiers.append((name, lambda item: item and working_copy(item)))
    return copiers


def working_copy(record: _Value) -> _Value:
    """One that can be changed in place. It shares only what is frozen, or not reached yet."""
    copy = object.__new__(type(record))
    values = copy.__dict__ = vars(record).copy()
    for name, copier in _copiers(cast(Any, type(record))):
        values[name] = copier(values[name])
    return copy


class Records(Generic[_Record]):
    """Iterating gives them in the order of their ranks. Only a draft may be changed."""

    def __init__(self, records: Iterable[_Record] = ()) -> None:
        self._held = {each.id: each for each in records}
        self._originals: dict[str, _Record | None] | None = None

    def __getitem__(self, id: str) -> _Record:
        record = self._held[id]
        if self._originals is not None and id not in self._originals:
            self._originals[id] = record
            record = self._held[id] = working_copy(record)
        return record

    def get(self, id: str | None) -> _Record | None:
        return self[id] if id in self._held else None

    def where(self, is_wanted: Callable[[_Record], object]) -> list[_Record]:
        return [self[each.id] for each in sorted(filter(is_wanted, self.unreached()), key=_ORDER)]

    def unreached(self) -> Iterable[_Record]:
        """For reading only, in no order, and with nothing copied."""
        return self._held.values()

    def __iter__(self) -> Iterator[_Record]:
        return iter(self.where(lambda each: True))

    def __contains__(self, id: object) -> bool:
        return id in self._held

    def __len__(self) -> int:
        return len(self._held)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Records) and self._held == other._held

    def __repr__(self) -> str:
        return f"Records({sorted(self.unreached(), key=_ORDER)})"

    def _note(self, id: str) -> None:
        if self._originals is None:
            raise TypeError("Only a draft may be changed")
        self._originals.setdefault(id, self._held.get(id))

    def put(self, record: _Record) -> None:
        """In the place of the one with its id, if there is one."""
        self._note(record.id)
        self._held[record.id] = record

    def append(self, record: _Record) -> None:
        record.rank = max((each.rank for each in self.unreached()), default=-1) + 1
        self.put(record)

    def save(self, record: _Record) -> None:
        """A new one comes last."""
        if record.id in self:
            self.put(record)
        else:
            self.append(record)

    def move_up(self, id: str, among: list[str]) -> int:
        """Past the one before it in `among`, which is in order. Returns its place there."""
        place, ids = max(among.index(id) - 1, 0), [each for each in among if each != id]
        ids.insert(place, id)
        ranks, last = sorted(self[each].rank for each in ids), None
        for each, rank in zip(ids, ranks, strict=True):
            # Two devices may have given the same rank.
            self[each].rank = last = rank if last is None else max(rank, last + 1)
        return place

    def remove(self, id: str) -> None:
        self._note(id)
        del self._held[id]

    def draft(self) -> "Records[_Record]":
        draft: Records[_Record] = Records()
        draft._held, draft._originals = self._held.copy(), {}
        return draft

    @property
    def originals(self) -> dict[str, _Record | None]:
        """Each record that this draft has reached, as it was before. None for a new one."""
        return self._originals or {}

    def seal(self) -> None:
        """End the draft."""
        self._originals = None
