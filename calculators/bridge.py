"""What the browser's worker calls: JSON text in, JSON text out."""

import gc
import json
import pickle
from contextlib import suppress
from pathlib import Path
from typing import Any

from calculators.catalog import CALCULATORS, difficulty
from calculators.data import pokedex, tables
from calculators.play.studies import Runner
from calculators.rendering import templating, view
from calculators.saves import documents
from calculators.screens import pages
from calculators.screens.open_save import OpenSave

_held: dict[str, Any] = {"save": None}
_open_save = OpenSave()


def warm_up() -> None:
    """Read every file now: a memory snapshot keeps what was loaded, and none of the files."""
    tables.provide(pickle.loads(Path(__file__).with_name("tables.pickle").read_bytes()))
    templating.load_all()
    Runner.in_background = True
    # All this lives for good: a full collection that walked it would hold up a tap.
    gc.freeze()


def exercise(rank: int) -> None:
    """Draw each calculator in turn for nobody, so that the browser optimises what that takes."""
    calculator = list(CALCULATORS.values())[rank % len(CALCULATORS)]
    if calculator is difficulty.CALCULATOR:
        return
    with suppress(pokedex.NotDownloadedError):
        view.render(calculator, calculator.first_query, view.Placement("exercise"))


def is_busy() -> bool:
    """Whether a study waits for `work`."""
    return Runner.is_busy()


def work() -> None:
    Runner.work()


def hold(save: str | None) -> None:
    """The page sends the save only when it is not the last one held here, or written."""
    _held.update(save=save, is_new=False)


def take_new_save() -> bytes | None:
    """That of the last reply, which stays out of its JSON since it may be long."""
    return _held["save"].encode() if _held.pop("is_new", False) else None


def handle(message: str) -> str | None:
    """None asks for the same request again, through `handle_with_pokedex`."""
    request = json.loads(message)
    if "lighten" in request:
        return json.dumps({"lighter": documents.lightened(request["lighten"])})
    placement = view.Placement(**request.pop("placement"))
    try:
        if "page" in request:
            return _table_reply(pages.Request(**request, save=_held["save"]), placement)
        result = view.render(
            CALCULATORS[request.pop("name")], request.pop("query"), placement, **request
        )
    except pokedex.NotDownloadedError:
        return None
    return json.dumps(vars(result))


def _table_reply(request: pages.Request, placement: view.Placement) -> str:
    reply = pages.render(request, placement, save=_open_save)
    if reply.save:
        _held.update(save=reply.save, is_new=True)
    return json.dumps(vars(reply) | {"save": None})


def handle_with_pokedex(message: str, data: str) -> str | None:
    """With no data, since the download failed, answer without it and ask again next time."""
    pokedex.provide(lambda: pokedex.unpacked(data or "[]"))
    reply = handle(message)
    if not data:
        pokedex.provide(None)
    return reply
