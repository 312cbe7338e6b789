"""What the browser's worker calls: JSON text in, JSON text out."""

import gc
import json
import pickle
import sys
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from calculators import extension, house
from calculators.catalog import CALCULATORS, difficulty
from calculators.data import pokedex, tables
from calculators.play.studies import Runner
from calculators.rendering import passages, templating, view
from calculators.rendering.regions import Canvas

GAME_BRIDGE = "calculators.game_bridge"


class _Worker:
    save: str | None = None
    """The last one that the page sent, or that was written."""
    has_new_save = False


@lru_cache(maxsize=8)
def _canvas(name: str, place_id: str) -> Canvas:
    """A page may hold several calculators."""
    return Canvas()


def warm_up() -> None:
    """Read every file now: a memory snapshot keeps what was loaded, and none of the files."""
    tables.provide(pickle.loads(Path(__file__).with_name("tables.pickle").read_bytes()))
    house.provide(extension.site_rows)
    templating.load_all("rules")
    Runner.in_background = True
    # All this lives for good: a full collection that walked it would hold up a tap.
    gc.freeze()


def load_screens() -> None:
    """Once the worker has unpacked them. Like `warm_up`, it reads every file."""
    sys.path_importer_cache.clear()
    import_module(GAME_BRIDGE)
    templating.load_all("screens")
    gc.freeze()


def missing_part() -> str | None:
    """The next of the engine's files to install."""
    if GAME_BRIDGE not in sys.modules:
        return "screens"
    return None if extension.is_installed() else "extension"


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
    empty one, after installing the `missing_part`."""
    try:
        return _reply(json.loads(message))
    except pokedex.NotDownloadedError:
        return None
    except ModuleNotFoundError:
        if not missing_part():
            raise
        return ""


def _reply(request: dict[str, Any]) -> str:
    if request.keys() & {"page", "batch", "lighten"}:
        return _game_reply(request)
    ruleset = tables.of_site()
    # Without rules, these pages send no save, and the one that is held may be another campaign's.
    if request.pop("has_rules", False) and _Worker.save:
        from calculators.game_bridge import ruleset_of

        ruleset = ruleset_of(_Worker.save)
    with tables.serving(ruleset):
        return _rules_reply(request)


def _game_reply(request: dict[str, Any]) -> str:
    from calculators.game_bridge import drawn, lightened, relayed

    if "lighten" in request:
        return lightened(request["lighten"])
    if "batch" in request:
        reply, save = relayed(request["batch"], _Worker.save)
    else:
        reply, save = drawn(request, _Worker.save)
    if save:
        _Worker.save, _Worker.has_new_save = save, True
    return reply


def _rules_reply(request: dict[str, Any]) -> str:
    if "passages" in request:
        return json.dumps(passages.rewritten(request["passages"], request["root"]))
    if "names" in request:
        return json.dumps({"names": passages.new_names()})
    return _calculator_reply(request)


def _calculator_reply(request: dict[str, Any]) -> str:
    placement = view.Placement(**request.pop("placement"))
    name, query = request.pop("name"), request.pop("query")
    query = CALCULATORS[name].first_query if query is None else query
    canvas = _canvas(name, placement.id)
    result = view.render(CALCULATORS[name], query, placement, **request, canvas=canvas)
    return json.dumps({"query": result.query, "drawing": result.drawing.as_sent})


def handle_with_pokedex(message: str, data: str) -> str | None:
    """With no data, since the download failed, answer without it and ask again next time."""
    pokedex.provide(lambda: pokedex.unpacked(data or "[]"))
    reply = handle(message)
    if not data:
        pokedex.provide(None)
        # What was drawn without it must not be taken up again.
        if game_bridge := sys.modules.get(GAME_BRIDGE):
            game_bridge.forget_drawing()
    return reply
