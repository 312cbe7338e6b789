"""The migration from format 2. It works on plain JSON, which is checked afterwards."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from calculators.base import codec
from calculators.saves import format_2_exchanges, packing, patches
from calculators.saves.snapshot import State


def _by_id(records: Iterable[State]) -> dict[str, State]:
    listed = list(records)
    found = {each["id"]: each for each in listed}
    if len(found) != len(listed):
        raise codec.ShapeError
    return found


def _ranked(records: list[State], **more: object) -> list[State]:
    return [
        each | more | {"rank": rank} for rank, each in enumerate(codec.decode(list[Any], records))
    ]


def state(old: State) -> State:
    """Records by id, where format 2 had lists, and each team inside its trainer."""
    trainers = _ranked(old["trainers"])
    cards = [card for each in trainers for card in _ranked(each.pop("team"), owner=each["id"])]
    kept = {name: value for name, value in old.items() if name != "ledger"}
    return kept | {
        "trainers": _by_id(trainers),
        "pokemon": _by_id(cards),
        "preparations": _by_id(_ranked(old.get("preparations", []))),
        "routes": _by_id(_ranked(old.get("routes", []))),
    }


def _applied(old: State, patch: patches.Patch) -> State:
    """Format 2 rewrote its ledger between steps, so a patch may miss the line that it is for."""
    for change in patch:
        try:
            old = patches.applied(old, [change])
        except codec.DAMAGE:
            if change[0][:1] != ["ledger"]:
                raise
    return old


def _step(step: State, start: State) -> tuple[State, State]:
    """The step in format 3, and the state of format 2 that it leads to."""
    end = _applied(start, step["patch"])
    migrated = step | {"patch": patches.between(state(start), state(end))}
    if end.get("ledger") != start.get("ledger"):
        here, there = (format_2_exchanges.of_save(each) for each in (start, end))
        migrated["ledger"] = packing.pack_differences(here.way_back_to(there.entries))
    return migrated, end


def _steps(steps: list[State], current: State) -> list[State]:
    """As far as they could be followed in format 2."""
    migrated = []
    with suppress(*codec.DAMAGE):
        for step in reversed(steps):
            new, current = _step(step, current)
            migrated.append(new)
    return migrated[::-1]


def upgraded(document: State) -> State:
    old, past = document["game"], document.get("history")
    migrated = {"game": state(old)}
    if past is None:
        return document | migrated | {"ledger": packing.pack(format_2_exchanges.of_save(old))}
    device = codec.decode(str, past.get("device", ""))
    ledger = format_2_exchanges.of_save(old, {device: past["revision"] + 1} if device else None)
    steps = {name: _steps(codec.decode(list[State], past[name]), old) for name in ("undo", "redo")}
    # A new id, so that two copies of one old save are two devices.
    history = past | steps | {"device": "", "envelopes": []}
    return document | migrated | {"ledger": packing.pack(ledger), "history": history}
