"""The game's data, read once from the CSV files of the top-level `tables/` folder."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from calculators.tables.parsers import (
    behaviour,
    effect,
    environment,
    glossary,
    matchups,
    nature,
    owner,
    species,
)

FOLDER = Path(__file__).parents[2] / "tables"

_Table = TypeVar("_Table")
PARSERS: dict[str, Callable[[Path], Any]] = {}
_loaded: dict[str, Any] = {}


def _table(file: str, parse: Callable[[Path], _Table]) -> Callable[[], _Table]:
    PARSERS[file] = parse

    def load() -> _Table:
        if file not in _loaded:
            _loaded[file] = parse(FOLDER / file)
        table: _Table = _loaded[file]
        return table

    return load


options = _table("reglages.csv", owner.options)
natures = _table("natures.csv", nature.natures)
landscapes = _table("paysages.csv", environment.settings)
climates = _table("climats.csv", environment.settings)
axes = _table("axes.csv", behaviour.axes)
profiles = _table("comportements.csv", behaviour.profiles)
types = _table("types.csv", matchups.chart)
effects = _table("effets.csv", effect.effects)
# The tables above go to the browser. Those below only serve to build the site.
SHIPPED = tuple(PARSERS)
terms = _table("glossaire.csv", glossary.terms)
talent_names = _table("talents.csv", species.talents)
form_names = _table("formes.csv", species.forms)
corrections = _table("especes.csv", species.corrections)


def reload(files: Iterable[str] = PARSERS) -> None:
    """Read them now. A mistake raises TableError, and leaves the previous ones in use."""
    _loaded.update({file: PARSERS[file](FOLDER / file) for file in files})


def substitute(file: str, path: Path) -> None:
    """Read one table from elsewhere."""
    _loaded[file] = PARSERS[file](path)
