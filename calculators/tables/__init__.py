"""The game's data, read once from the CSV files of the top-level `tables/` folder."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from calculators.tables.parsers import behaviour, effect, environment, glossary, matchups, nature

FOLDER = Path(__file__).parents[2] / "tables"

_Table = TypeVar("_Table")
PARSERS: dict[str, Callable[[Path], Any]] = {}
_loaded: dict[str, Any] = {}


def _table(file: str, parse: Callable[[Path], _Table]) -> Callable[[], _Table]:
    PARSERS[file] = parse

    def load() -> _Table:
        table: _Table = _loaded.get(file) or _loaded.setdefault(file, parse(FOLDER / file))
        return table

    return load


natures = _table("natures.csv", nature.natures)
landscapes = _table("paysages.csv", environment.settings)
climates = _table("climats.csv", environment.settings)
axes = _table("axes.csv", behaviour.axes)
profiles = _table("comportements.csv", behaviour.profiles)
types = _table("types.csv", matchups.chart)
effects = _table("effets.csv", effect.effects)
terms = _table("glossaire.csv", glossary.terms)


def reload() -> None:
    """Read every table now. A mistake raises TableError, and leaves the previous ones in use."""
    _loaded.update({file: parse(FOLDER / file) for file, parse in PARSERS.items()})
