"""A parcel packed into a link, and the finding of a link or an export in pasted text.

A link holds two zlib streams. The first is a document with nothing but its version, which any
release can read. The second is the parcel, compressed against a fixed vocabulary.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from urllib.parse import unquote

from calculators.base import limits
from calculators.saves import documents, parcels, vocabulary
from calculators.saves.documents import UnreadableError
from calculators.saves.parcels import Parcel

LINK_FIELD = "partage"
PIECE_FIELD = "morceau"
_HEADER = re.compile(r'\{"format":"[a-z-]+","version":[0-9]+\}')
_DOCUMENT_START = re.compile(r'\{\s*"format"')
# With spaces, since a mail program breaks a long line.
_LINK = re.compile(rf"{LINK_FIELD}=([A-Za-z0-9_\s-]*)")


def link_fragment(parcel: Parcel) -> str:
    deflater = zlib.compressobj(9, zdict=vocabulary.FORMAT_3)
    body = deflater.compress(parcels.body(parcel).encode()) + deflater.flush()
    packed = zlib.compress(documents.text().encode(), 9) + body
    return f"{LINK_FIELD}={urlsafe_b64encode(packed).decode().rstrip('=')}"


def pieces(fragment: str) -> list[str]:
    """The fragments of a loop of codes, for a link that is too long for one.

    Each has the loop's name, its rank, their count and some text. `scanner.js` joins them.
    """
    count = -(-len(fragment) // limits.PIECE_LENGTH)
    length, name = -(-len(fragment) // count), f"{zlib.crc32(fragment.encode()):x}"
    return [
        f"{PIECE_FIELD}={name}.{rank}.{count}.{fragment[rank * length :][:length]}"
        for rank in range(count)
    ]


def read_import(text: str) -> Parcel:
    """From a file or a link, whatever text surrounds it."""
    if len(text.encode(errors="replace")) > limits.IMPORT_BYTES:
        raise UnreadableError("limit-import", most=limits.IMPORT_BYTES // 10**6)
    text = text.strip().removeprefix("\ufeff")
    if not text:
        raise UnreadableError("empty")
    return parcels.read(_document_in(text) or _link_in(text) or text)


def _document_in(text: str) -> str | None:
    """An export, without the message around it."""
    if start := _DOCUMENT_START.search(text):
        with suppress(ValueError, RecursionError):
            return text[start.start() : json.JSONDecoder().raw_decode(text, start.start())[1]]
    return text if start or text.startswith("{") else None


def _link_in(text: str) -> str | None:
    """What a link holds. The packed data marks its own end, so words after it do no harm."""
    if f"{PIECE_FIELD}=" in text:
        raise UnreadableError("one-piece")
    codes = dict.fromkeys("".join(code.split()) for code in _LINK.findall(unquote(text)))
    found: set[str] = set()
    for code in codes:
        found.add(_unpack(code))
        if len(found) > 1:
            raise UnreadableError("several-links")
    return next(iter(found), None)


def _inflated(packed: bytes) -> tuple[str, bytes]:
    """The text of the first stream, and what follows it."""
    inflater = zlib.decompressobj(zdict=vocabulary.FORMAT_3)
    try:
        data = inflater.decompress(packed, limits.IMPORT_BYTES + 1)
    except zlib.error:
        data = b""
    if len(data) > limits.IMPORT_BYTES:
        raise UnreadableError("limit-import", most=limits.IMPORT_BYTES // 10**6)
    if not inflater.eof:
        raise UnreadableError("damaged-link")
    return data.decode(errors="replace"), inflater.unused_data


def _unpack(code: str) -> str:
    # A lone last character holds no byte.
    text, rest = _inflated(urlsafe_b64decode(code[: len(code) - (len(code) % 4 == 1)] + "=="))
    if not _HEADER.fullmatch(text):
        # Before format 3, it was the whole document.
        return text
    documents.parse(text)
    return f'{text[:-1]},"parcel":{_inflated(rest)[0]}}}'
