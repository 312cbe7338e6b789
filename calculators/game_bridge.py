"""The worker's requests that read a save. A device with no game does not load this module."""

import json
from functools import lru_cache
from random import SystemRandom
from typing import Any

from calculators import house
from calculators.base.records import Records
from calculators.data.tables import Ruleset
from calculators.play.model import HouseRule
from calculators.rendering import view
from calculators.rendering.regions import Canvas
from calculators.saves import documents
from calculators.screens import pages
from calculators.screens.shell.effects import Store

_MEMORY = pages.Memory()


@lru_cache(maxsize=1)
def _rules_in(save: str) -> Records[HouseRule]:
    return documents.rules_in(save)


def ruleset_of(save: str) -> Ruleset:
    return house.ruleset(_rules_in(save))


def lightened(save: str) -> str:
    return json.dumps({"lighter": documents.lightened(save)})


def relayed(batch: dict[str, Any], save: str | None) -> tuple[str, str | None]:
    """The reply to a live table's messages, and the new save if there is one."""
    from calculators.live import relaying

    try:
        history = _MEMORY.save.read(save).history
    except documents.UnreadableError:
        return json.dumps(relaying.Relayed(batch["state"], [])._asdict()), None
    history, outcome = relaying.step(relaying.Batch(**batch), history, SystemRandom())
    return json.dumps(outcome._asdict()), _MEMORY.save.write(history)


def drawn(request: dict[str, Any], save: str | None) -> tuple[str, str | None]:
    """The reply to a page, and the new save if there is one."""
    placement = view.Placement(**request.pop("placement"))
    reply = pages.render(pages.Request(**request, save=save), placement, memory=_MEMORY)
    effects, new_save = [], None
    for effect in reply.effects:
        fields = effect._asdict()
        if isinstance(effect, Store):
            new_save = fields.pop("save")
        effects.append((type(effect).__name__, fields))
    sent = reply._asdict() | {"drawing": reply.drawing.as_sent, "effects": effects}
    return json.dumps(sent), new_save


def forget_drawing() -> None:
    _MEMORY.canvas = Canvas()
