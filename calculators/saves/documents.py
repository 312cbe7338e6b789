"""The save format, for the browser's storage and for files."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from calculators.base import codec, limits
from calculators.base.errors import RefusedError
from calculators.base.records import Records
from calculators.play import events
from calculators.play.model import HouseRule
from calculators.saves import format_1, format_2, snapshot
from calculators.saves.history import History, Step
from calculators.saves.packing import compact
from calculators.saves.snapshot import Snapshot

Document = dict[str, Any]

FORMAT = "pokemon-odyssey"
VERSION = 3
MIGRATIONS: dict[int, Callable[[Document], Document]] = {
    1: format_1.upgraded,
    2: format_2.upgraded,
}
"""From each version to the next."""


class UnreadableError(RefusedError):
    """Some text is no save that this release can open."""


@dataclass
class _Past:
    undo: list[Step]
    redo: list[Step]
    revision: int
    exported: int
    device: str
    envelopes: list[str]


@dataclass(frozen=True)
class Loaded:
    history: History
    is_migrated: bool = False
    has_lost_past: bool = False
    """Its undo steps or its log were damaged, and it opens without them."""


def _object(**texts: str) -> str:
    """By one join, since each further step would copy a whole save."""
    pieces = [piece for name, each in texts.items() for piece in (",", f'"{name}":', each)]
    return "".join(["{", *pieces[1:], "}"])


def text(**content: str) -> str:
    """A document, from the JSON text of each of its keys."""
    return _object(format=compact(FORMAT), version=compact(VERSION), **content)


def _stored(past: History) -> str:
    history = _object(
        undo=f"[{','.join([step.text for step in past.undo])}]",
        redo=f"[{','.join([step.text for step in past.redo])}]",
        revision=compact(past.revision),
        exported=compact(past.exported),
        device=compact(past.device),
        envelopes=compact(past.envelopes),
    )
    # First, where `house-rules.js` finds it without reading the rest.
    flag = {"has_rules": "true"} if past.game.rules else {}
    return text(**flag, game=past.snapshot.text, ledger=f'"{past.ledger}"', history=history)


def dump(past: History) -> tuple[History, str]:
    """What is stored, and its text. Far steps give way, so that one save leaves room for others."""
    while True:
        saved = _stored(past)
        longest = max(past.undo, past.redo, key=len)
        if len(saved) <= limits.SAVE_LENGTH or len(longest) <= 1:
            return past, saved
        kept = longest[max(1, len(longest) // 4) :]
        past = replace(past, undo=kept) if longest is past.undo else replace(past, redo=kept)


def parse(text: str) -> Document:
    try:
        document = json.loads(text)
        # Half a surrogate pair is valid JSON, but could not be saved again.
        json.dumps(document, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        if FORMAT in text:
            raise UnreadableError("damaged") from None
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise UnreadableError("foreign")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise UnreadableError("damaged")
    if version > VERSION:
        raise UnreadableError("newer")
    return document


def upgraded(document: Document, until: int | None = None) -> Document:
    for version in range(document["version"], until or VERSION):
        document = MIGRATIONS[version](document) | {"version": version + 1}
    return document


def _ledger(document: Document) -> str:
    """It is written again as it is, so it must need no escaping."""
    packed = document.get("ledger")
    return packed if isinstance(packed, str) and compact(packed) == f'"{packed}"' else ""


def _with_past(document: Document) -> History:
    game, past = snapshot.read(document["game"]), codec.decode(_Past, document["history"])
    snapshot.check_log(game)
    for step in (*past.undo, *past.redo):
        events.check(step.events)
    if not (ledger := _ledger(document)):
        past.device = ""
    return History(Snapshot.of(game), ledger, **vars(past))


def without_past(document: Document) -> Loaded:
    """Its game and its ledger."""
    with codec.refusing("damaged", UnreadableError):
        latest = upgraded({key: value for key, value in document.items() if key != "history"})
        game, has_lost_log = snapshot.read(latest["game"]), False
    try:
        snapshot.check_log(game)
    except codec.ShapeError:
        game, has_lost_log = snapshot.without_log(game), True
    # Not at the revision of its last export, so that the page asks for one.
    history = History(Snapshot.of(game), _ledger(latest), revision=1)
    return Loaded(history, document["version"] < VERSION, has_lost_log or "history" in document)


def load(text: str) -> Loaded:
    document = parse(text)
    if "history" in document:
        with suppress(*codec.DAMAGE):
            return Loaded(_with_past(upgraded(document)), document["version"] < VERSION)
    return without_past(document)


def rules_in(text: str) -> Records[HouseRule]:
    """Without the cost of the rest of the game. A save that is damaged has none."""
    try:
        return codec.decode(Records[HouseRule], json.loads(text)["game"]["rules"])
    except codec.DAMAGE:
        return Records()


def lightened(text: str) -> str | None:
    """A save without the farther half of its steps. None if it has none to spare, or is damaged."""
    try:
        loaded = load(text)
    except UnreadableError:
        return None
    past = loaded.history
    if max(len(past.undo), len(past.redo)) < 2:
        return None
    lighter = past.revised(
        undo=past.undo[len(past.undo) // 2 :], redo=past.redo[len(past.redo) // 2 :]
    )
    return _stored(replace(lighter, exported=lighter.revision) if past.is_exported else lighter)
