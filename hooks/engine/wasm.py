"""Read a WebAssembly module's imports, and remove some of its exports."""

from collections.abc import Container, Iterator
from io import BytesIO

_PREAMBLE_SIZE = 8
_IMPORTS, _EXPORTS = 2, 7
_FUNCTION, _GLOBAL = b"\x00", b"\x03"


def imported_functions(module: bytes) -> set[str]:
    section = BytesIO(dict(_sections(module))[_IMPORTS])
    names = set()
    for _ in range(_read_number(section)):
        _origin, name, kind = _read_sized(section), _read_sized(section), section.read(1)
        if kind == _FUNCTION:
            names.add(name.decode())
            _read_number(section)
        elif kind == _GLOBAL:
            section.read(2)
        else:
            raise ValueError(f"Unexpected kind of import: {name.decode()}")
    return names


def with_exports(module: bytes, kept: Container[str]) -> bytes:
    return module[:_PREAMBLE_SIZE] + b"".join(
        bytes([code]) + _sized(_exports(body, kept) if code == _EXPORTS else body)
        for code, body in _sections(module)
    )


def _exports(body: bytes, kept: Container[str]) -> bytes:
    section = BytesIO(body)
    entries = []
    for _ in range(_read_number(section)):
        name, kind, index = _read_sized(section), section.read(1), _read_number(section)
        if name.decode() in kept:
            entries.append(_sized(name) + kind + _number(index))
    return _number(len(entries)) + b"".join(entries)


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    stream = BytesIO(module[_PREAMBLE_SIZE:])
    while code := stream.read(1):
        yield code[0], _read_sized(stream)


def _read_number(stream: BytesIO) -> int:
    """LEB128: seven bits a byte, lowest first, with the eighth set when more follow."""
    [byte] = stream.read(1)
    return byte if byte < 0x80 else byte & 0x7F | _read_number(stream) << 7


def _read_sized(stream: BytesIO) -> bytes:
    return stream.read(_read_number(stream))


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data
