"""The save format, for the browser's storage, for files and for links."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from typing import Any

from calculators import limits
from calculators.errors import InputError
from calculators.play import codec, history
from calculators.play.history import History, State
from calculators.play.model import Event, Game

FORMAT = "pokemon-odyssey"
VERSION = 1
LINK_FIELD = "partage"

_DAMAGED = "Ces données sont incomplètes ou abîmées."
_TOO_LARGE = f"Ces données dépassent la limite de {limits.IMPORT_BYTES // 10**6} Mo."


class UnreadableError(InputError):
    def __init__(self, message: str) -> None:
        super().__init__("sauvegarde", message)


@dataclass
class _Step:
    events: list[Event]
    patch: list[list[Any]]


@dataclass
class _Past:
    undo: list[_Step]
    redo: list[_Step]
    revision: int
    exported: int


def _text(state: State, **more: object) -> str:
    document = {"format": FORMAT, "version": VERSION, "game": state, **more}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def dump(past: History) -> str:
    return _text(past.state, history={k: v for k, v in vars(past).items() if k != "state"})


def export(state: State) -> str:
    return _text(state)


def link_fragment(game: Game) -> str:
    packed = zlib.compress(export(codec.encode(game)).encode(), 9)
    return f"{LINK_FIELD}={urlsafe_b64encode(packed).decode().rstrip('=')}"


def _document(text: str) -> dict[str, Any]:
    try:
        document = json.loads(text)
        # Half a surrogate pair is valid JSON, but could not be saved again.
        json.dumps(document, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        if FORMAT in text:
            raise UnreadableError(_DAMAGED) from None
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise UnreadableError("Ces données ne viennent pas de ce site.")
    version = document.get("version")
    if type(version) is int and version > VERSION:
        raise UnreadableError("Ces données viennent d’une version plus récente du site.")
    if version != VERSION:
        raise UnreadableError(_DAMAGED)
    return document


def load(text: str) -> History:
    document = _document(text)
    try:
        history.read(document["game"])
        if "history" in document:
            codec.decode(_Past, document["history"])
    except (codec.ShapeError, KeyError):
        raise UnreadableError(_DAMAGED) from None
    return History(document["game"], **document.get("history", {}))


def read_import(text: str) -> Game:
    """From a file's text, or from a link."""
    if len(text.encode(errors="replace")) > limits.IMPORT_BYTES:
        raise UnreadableError(_TOO_LARGE)
    text = text.strip().removeprefix("\ufeff")
    if not text:
        raise UnreadableError("Il n’y a rien à importer : le texte est vide.")
    if not text.startswith("{") and f"{LINK_FIELD}=" in text:
        text = _unpack(text.partition(f"{LINK_FIELD}=")[2].partition("&")[0])
    return history.read(load(text).state)


def _unpack(code: str) -> str:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(urlsafe_b64decode(code + "=="), limits.IMPORT_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) > limits.IMPORT_BYTES:
        raise UnreadableError(_TOO_LARGE)
    if not inflater.eof:
        raise UnreadableError("Ce lien est incomplet ou abîmé : demandez qu’on vous le renvoie.")
    return data.decode(errors="replace")
