"""The files of the engine: Pyodide, a trimmed standard library, and the rules with their tables."""

import io
import json
import lzma
import os
import zipfile
from functools import lru_cache
from pathlib import Path

import charset_normalizer
import ftfy
import jinja2
import markupsafe

from calculators import building, extension, house
from calculators.building import cache, node
from calculators.data import pokedex
from calculators.rendering import templating
from hooks import ROOT
from hooks.engine import runtime
from hooks.engine.asset import Asset
from hooks.engine.runtime import PYODIDE

HERE = Path(__file__).parent
_STDLIB = PYODIDE / "python_stdlib.zip"
LIBRARIES = (jinja2, markupsafe, charset_normalizer, ftfy)
_PACKAGES = [ROOT / "calculators", *(Path(module.__path__[0]) for module in LIBRARIES)]
# A phone holds as much while it unpacks, and for good: WebAssembly memory never shrinks.
_DICTIONARY_BYTES = 2**21
_NO_EVENT_LOOP = {
    # A memory snapshot expects the references that these imports make.
    "pyodide/__init__.py": "from . import _state\nfrom pyodide_js._api import scheduleCallback",
    # Pyodide's C core asks for this one exception.
    "asyncio/__init__.py": "from .exceptions import InvalidStateError",
}


def is_stock() -> bool:
    """Whether to build with Pyodide as it comes, for when an upgrade breaks our changes to it."""
    return os.environ.get("ODYSSEY_STOCK_PYODIDE", "0") not in ("", "0")


def engine() -> dict[str, Asset]:
    """Each file under its role. Only the last four change with the project's code or tables."""
    if not PYODIDE.is_dir():
        raise node.BuildToolError("Pyodide is missing: `make site` installs it.")
    pyodide, compiled = PYODIDE if is_stock() else runtime.trimmed(), _compiled()
    files = {
        # Some servers know `.js` and not `.mjs`.
        "loader": ("runtime/pyodide.js", (PYODIDE / "pyodide.mjs").read_bytes()),
        "glue": ("runtime/pyodide.asm.js", (pyodide / runtime.GLUE).read_bytes()),
        "wasm": ("runtime/pyodide.wasm.xz", _packed_once(pyodide / runtime.WASM)),
        "stdlib": ("runtime/stdlib.zip.xz", _packed_once(compiled / "stdlib.zip")),
        "rules": ("rules.zip.xz", _packed(_rules(compiled))),
        "screens": ("screens.zip.xz", _packed(_screens(compiled))),
        "pokedex": ("pokedex.json", pokedex.packed().encode()),
        "extension": ("extension.zip.xz", _packed(_extension(compiled))),
    }
    return {
        role: Asset.named_after_content(f"assets/{path}", data)
        for role, (path, data) in files.items()
    }


@lru_cache(maxsize=2)
def _packed(data: bytes) -> bytes:
    settings = {"preset": 6, "pb": 0, "lc": 4, "nice_len": 273, "dict_size": _DICTIONARY_BYTES}
    filters = [{"id": lzma.FILTER_LZMA2, **settings}]
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=filters)


def _packed_once(file: Path) -> bytes:
    def make(output: Path, _scratch: Path) -> None:
        (output / "packed").write_bytes(_packed(file.read_bytes()))

    return (
        cache.made_once(f"{file.name}.xz", [file, Path(__file__)], make) / "packed"
    ).read_bytes()


def _rules(compiled: Path) -> bytes:
    more = {"calculators/tables.pickle": building.packed_tables(), **_template_list("rules")}
    return _with_files(compiled / "rules.zip", more)


def _screens(compiled: Path) -> bytes:
    return _with_files(compiled / "screens.zip", _template_list("screens"))


def _extension(compiled: Path) -> bytes:
    rows = json.dumps(house.site_rows(), ensure_ascii=False, separators=(",", ":"))
    return _with_files(compiled / "extension.zip", {extension.SITE_ROWS: rows.encode()})


def _template_list(part: str) -> dict[str, bytes]:
    return {f"calculators/templates/{part}.txt": "\n".join(templating.names(part)).encode()}


def _with_files(archive: Path, files: dict[str, bytes]) -> bytes:
    whole = io.BytesIO(archive.read_bytes())
    with zipfile.ZipFile(whole, "a") as opened:
        for path, content in files.items():
            # A bare ZipInfo has a fixed date, so the same content gives the same bytes.
            opened.writestr(zipfile.ZipInfo(path), content)
    return whole.getvalue()


def _compiled() -> Path:
    """The folder of the compiled archives."""
    sources = [
        path
        for folder in (*_PACKAGES, HERE)
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".py", ".html", ".mjs")
    ]
    return cache.made_once(
        "stock-engine" if is_stock() else "engine", [PYODIDE / "package.json", *sources], _compile
    )


def _compile(output: Path, scratch: Path) -> None:
    stdlib = _STDLIB if is_stock() else _without_event_loop(scratch / "stdlib.zip")
    node.run("node", HERE / "compile.mjs", PYODIDE, stdlib, output, *_PACKAGES)


def _without_event_loop(copy: Path) -> Path:
    """Pyodide's library, less the asyncio loop that it starts and the rules never use."""
    with (
        zipfile.ZipFile(_STDLIB) as stock,
        zipfile.ZipFile(copy, "w") as ours,
    ):
        for name in stock.namelist():
            ours.writestr(name, _NO_EVENT_LOOP.get(name, stock.read(name)))
    return copy
