"""The part of the engine that a phone fetches only for a campaign's own rules or a live table.

It holds the tables' parsers, the screens of both, and the libraries that those need.
"""

import json
import sys
from functools import cache
from pathlib import Path
from zipfile import ZipFile

ARCHIVE = "/extension.zip"
SITE_ROWS = "site-rows.json"
_FOLDERS = tuple(
    f"calculators/{name}/"
    for name in ("spreadsheets", "house", "live", "screens/house", "screens/online")
)
_IN_THE_ENGINE = ("calculators/house/__init__.py", "calculators/house/worked_out.py")


def holds(path: str) -> bool:
    """For one of the package's files, from the project's root."""
    return path.startswith(_FOLDERS) and path not in _IN_THE_ENGINE


def is_installed() -> bool:
    return ARCHIVE in sys.path


def install() -> None:
    """Once the worker has written the archive. It also adds to packages that are loaded."""
    with ZipFile(ARCHIVE) as archive:
        folders = {str(parent) for name in archive.namelist() for parent in Path(name).parents}
    for name, module in list(sys.modules.items()):
        if (folder := name.replace(".", "/")) in folders:
            module.__path__.append(f"{ARCHIVE}/{folder}")
    sys.path.append(ARCHIVE)
    # `importlib.invalidate_caches` needs a module that the engine does without.
    sys.path_importer_cache.clear()


@cache
def site_rows() -> dict[str, list[dict[str, str]]]:
    with ZipFile(ARCHIVE) as archive:
        rows: dict[str, list[dict[str, str]]] = json.loads(archive.read(SITE_ROWS))
    return rows
