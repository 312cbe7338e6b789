"""Dataclasses to JSON and back, checking every value against its annotation.

Written here because Pydantic would add a compiled extension to what a phone downloads.
"""

from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from dataclasses import dataclass, fields, is_dataclass
from fractions import Fraction
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from calculators.base.errors import RefusedError
from calculators.base.records import Records

_Value = TypeVar("_Value")
_Decoder = Callable[[Any], Any]
# What JavaScript and a float both hold exactly.
_LARGEST = 2**53
_PLAIN = frozenset([str, int, bool, type(None)])
DAMAGE = (LookupError, TypeError, ValueError, AttributeError, RecursionError)
"""What reading JSON of the wrong shape may raise."""
OPTIONAL = {"optional": True}
"""As a field's metadata: its key may be missing, and it then takes its default."""


class ShapeError(ValueError):
    """Some JSON is not what its annotation says."""


class LimitError(ShapeError):
    def __init__(self, what: str, most: int) -> None:
        self.what, self.most = what, most


@dataclass(frozen=True)
class AtMost:
    """In an annotation, a limit on length, which is refused by name."""

    most: int
    what: str

    def __call__(self, value: Sized) -> bool:
        if len(value) > self.most:
            raise LimitError(self.what, self.most)
        return True


@contextmanager
def refusing(reason: str, refusal: type[RefusedError] = RefusedError) -> Iterator[None]:
    """Turn a wrong shape into a refusal for `reason`, and an excess into one that names it."""
    try:
        yield
    except LimitError as excess:
        raise refusal(f"limit-{excess.what}", most=excess.most) from None
    except DAMAGE:
        raise refusal(reason) from None


def encode(value: Any) -> Any:
    """The items of a list of dicts are JSON already, and are shared rather than copied."""
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind is Fraction:
        return str(value)
    if isinstance(value, tuple) and kind is not tuple:
        return [encode(each) for each in value]
    if kind in (list, tuple):
        return list(value) if value and type(value[0]) is dict else [encode(v) for v in value]
    if kind is Records:
        return {each.id: encode(each) for each in value}
    if kind is dict or is_dataclass(value):
        items = value.items() if kind is dict else vars(value).items()
        return {key: item if type(item) in _PLAIN else encode(item) for key, item in items}
    return value


def decode(kind: type[_Value], data: Any) -> _Value:
    value: _Value = _decoder(kind)(data)  # type: ignore[arg-type]
    return value


def _checked(decoder: _Decoder, is_valid: Callable[[Any], object]) -> _Decoder:
    def check(data: Any) -> Any:
        value = decoder(data)
        if not is_valid(value):
            raise ShapeError
        return value

    return check


def _exactly(kind: type) -> _Decoder:
    def check(data: Any) -> Any:
        if type(data) is not kind:
            raise ShapeError
        return data

    return check


def _integer(data: Any) -> Any:
    if type(data) is not int or not -_LARGEST < data < _LARGEST:
        raise ShapeError
    return data


def _record(kind: Any) -> _Decoder:
    hints = get_type_hints(kind, include_extras=True)
    decoders = {field.name: _decoder(hints[field.name]) for field in fields(kind)}
    required = {field.name for field in fields(kind) if field.metadata != OPTIONAL}

    def build(data: Any) -> Any:
        # An unknown key is refused rather than dropped: saving again would lose it.
        if type(data) is not dict or not required <= data.keys() <= decoders.keys():
            raise ShapeError
        return kind(**{name: decoders[name](value) for name, value in data.items()})

    return build


def _tuple(kinds: Iterable[Any], build: Callable[..., Any]) -> _Decoder:
    as_list, decoders = _exactly(list), list(map(_decoder, kinds))
    return lambda data: build(*(d(each) for d, each in zip(decoders, as_list(data), strict=True)))


def _fraction(data: Any) -> Fraction:
    above, _, below = _exactly(str)(data)[:100].partition("/")
    if below and not int(below):
        raise ShapeError
    return Fraction(int(above), int(below or 1))


def _records(kind: Any) -> _Decoder:
    by_id = _decoder(dict[str, kind])

    def build(data: Any) -> Any:
        found = by_id(data)
        if any(id != each.id for id, each in found.items()):
            raise ShapeError
        return Records(found.values())

    return build


@cache
def _decoder(kind: Any) -> _Decoder:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _checked(_decoder(arguments[0]), arguments[1])
    if origin is Literal:
        return _checked(_exactly(str), arguments.__contains__)
    if origin is list:
        as_list, item = _exactly(list), _decoder(arguments[0])
        if arguments[0] is Any:
            return lambda data: list(as_list(data))
        return lambda data: [item(each) for each in as_list(data)]
    if origin is Records:
        return _records(arguments[0])
    if origin is tuple:
        return _tuple(arguments, lambda *items: items)
    if origin is dict:
        as_dict, key, value = _exactly(dict), *map(_decoder, arguments)
        return lambda data: {key(name): value(each) for name, each in as_dict(data).items()}
    if origin in (Union, UnionType):
        present = _decoder(arguments[0])
        return lambda data: None if data is None else present(data)
    if kind is Any:
        return lambda data: data
    if kind is int:
        return _integer
    if kind is Fraction:
        return _fraction
    if hasattr(kind, "_fields"):
        return _tuple(get_type_hints(kind, include_extras=True).values(), kind)
    return _record(kind) if is_dataclass(kind) else _exactly(kind)
