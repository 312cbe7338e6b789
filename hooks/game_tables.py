"""Read the tables first, so that a mistake stops the build before the last good site is erased."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority, get_plugin_logger

from calculators import pokedex, tables
from calculators.node import BuildToolError
from calculators.tables.row import TableError

_OWN = tables.FOLDER
# While serving, a copy of the tables that were last found good.
_spare: list[TemporaryDirectory[str]] = []


def on_startup(command: str, dirty: bool) -> None:
    if command == "serve":
        _spare.append(TemporaryDirectory(prefix="odyssey-tables-"))


def _load(folder: Path) -> None:
    tables.FOLDER = folder
    tables.reload()
    pokedex.index()


@event_priority(100)
def on_config(config: MkDocsConfig) -> None:
    spare = Path(_spare[0].name) if _spare else None
    try:
        _load(_OWN)
    except BuildToolError as error:
        raise PluginError(str(error)) from None
    except TableError as error:
        if not spare or not any(spare.iterdir()):
            raise PluginError(f"tables/{error}") from None
        # After a failed rebuild, MkDocs answers no request at all.
        get_plugin_logger("tables").error(f"{error} Les tables précédentes restent en service.")
        _load(spare)
    else:
        for name in tables.PARSERS if spare else ():
            shutil.copyfile(_OWN / name, f"{spare}/{name}")
