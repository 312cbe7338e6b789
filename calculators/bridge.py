"""What the browser's worker calls: JSON text in, JSON text out."""

import gc
import json
import pickle
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from random import SystemRandom
from typing import Any

from calculators import extension, house
from calculators.base.records import Records
from calculators.catalog import CALCULATORS, difficulty
from calculators.data import pokedex, tables
from calculators.play.model import HouseRule
from calculators.play.studies import Runner
from calculators.rendering import passages, templating, view
from calculators.rendering.regions import Canvas, Drawing
from calculators.saves import documents
from calculators.screens import pages
from calculators.screens.shell.effects import Store


class _Worker:
    save: str | None = None
    """The last one that the page sent, or that was written."""
    has_new_save = False
    memory = pages.Memory()


@lru_cache(maxsize=8)
def _canvas(name: str, place_id: str) -> Canvas:
    """A page may hold several calculators."""
    return Canvas()


def warm_up() -> None:
    """Read every file now: a memory snapshot keeps what was loaded, and none of the files."""
    tables.provide(pickle.loads(Path(__file__).with_name("tables.pickle").read_bytes()))
    house.provide(extension.site_rows)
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
    _Worker.save, _Worker.has_new_save = save, False


def take_new_save() -> bytes | None:
    """That of the last reply, which stays out of its JSON since it may be long."""
    is_new, _Worker.has_new_save = _Worker.has_new_save, False
    return _Worker.save.encode() if is_new and _Worker.save else None


def handle(message: str) -> str | None:
    """Two answers ask for the same request again: None, through `handle_with_pokedex`, and an
    empty one, after `extension.install`."""
    try:
        return _reply(json.loads(message))
    except pokedex.NotDownloadedError:
        return None
    except ModuleNotFoundError:
        if extension.is_installed():
            raise
        return ""


@lru_cache(maxsize=1)
def _rules_in(save: str) -> Records[HouseRule]:
    return documents.rules_in(save)


def _reply(request: dict[str, Any]) -> str:
    if "lighten" in request:
        return json.dumps({"lighter": documents.lightened(request["lighten"])})
    if "batch" in request:
        return _relayed(request["batch"])
    if "page" in request:
        placement = view.Placement(**request.pop("placement"))
        return _table_reply(pages.Request(**request, save=_Worker.save), placement)
    # Without rules, these pages send no save, and the one that is held may be another campaign's.
    save = _Worker.save if request.pop("has_rules", False) else None
    with tables.serving(house.ruleset(_rules_in(save)) if save else tables.of_site()):
        if "passages" in request:
            return json.dumps(passages.rewritten(request["passages"], request["root"]))
        if "names" in request:
            return json.dumps({"names": passages.new_names()})
        return _calculator_reply(request)


def _relayed(batch: dict[str, Any]) -> str:
    from calculators.live import relaying

    try:
        history = _Worker.memory.save.read(_Worker.save).history
    except documents.UnreadableError:
        return json.dumps(relaying.Relayed(batch["state"], [])._asdict())
    history, relayed = relaying.step(relaying.Batch(**batch), history, SystemRandom())
    if save := _Worker.memory.save.write(history):
        _Worker.save, _Worker.has_new_save = save, True
    return json.dumps(relayed._asdict())


def _calculator_reply(request: dict[str, Any]) -> str:
    placement = view.Placement(**request.pop("placement"))
    name, query = request.pop("name"), request.pop("query")
    query = CALCULATORS[name].first_query if query is None else query
    canvas = _canvas(name, placement.id)
    result = view.render(CALCULATORS[name], query, placement, **request, canvas=canvas)
    return json.dumps({"query": result.query, "drawing": _as_sent(result.drawing)})


def _as_sent(drawing: Drawing) -> dict[str, object]:
    return {"frame": drawing.frame, "regions": list(drawing.regions.items())}


def _table_reply(request: pages.Request, placement: view.Placement) -> str:
    reply, effects = pages.render(request, placement, memory=_Worker.memory), []
    for effect in reply.effects:
        fields = effect._asdict()
        if isinstance(effect, Store):
            _Worker.save, _Worker.has_new_save = fields.pop("save"), True
        effects.append((type(effect).__name__, fields))
    return json.dumps(reply._asdict() | {"drawing": _as_sent(reply.drawing), "effects": effects})


def handle_with_pokedex(message: str, data: str) -> str | None:
    """With no data, since the download failed, answer without it and ask again next time."""
    pokedex.provide(lambda: pokedex.unpacked(data or "[]"))
    reply = handle(message)
    if not data:
        pokedex.provide(None)
        # What was drawn without it must not be taken up again.
        _Worker.memory.canvas = Canvas()
    return reply
