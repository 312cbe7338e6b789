"""The files of the engine: Pyodide, a trimmed standard library, and the rules with their tables."""

import io
import shutil
import tempfile
import zipfile
from pathlib import Path

import jinja2
import markupsafe

from calculators import node, pokedex, tables, templating
from hooks import ROOT
from hooks.engine.asset import Asset, digest

HERE = Path(__file__).parent
PYODIDE = node.MODULES / "pyodide"
_PACKAGES = [ROOT / "calculators", *(Path(module.__path__[0]) for module in (jinja2, markupsafe))]
_NO_EVENT_LOOP = {
    # A memory snapshot expects the references that these imports make.
    "pyodide/__init__.py": "from . import _state\nfrom pyodide_js._api import scheduleCallback",
    # Pyodide's C core asks for this one exception.
    "asyncio/__init__.py": "from .exceptions import InvalidStateError",
}


def engine() -> dict[str, Asset]:
    """Each file under its role. Only the last two change with the project's code or tables."""
    compiled = _compiled()
    runtime = {
        "loader": PYODIDE / "pyodide.mjs",
        "glue": PYODIDE / "pyodide.asm.mjs",
        "wasm": PYODIDE / "pyodide.asm.wasm",
        "stdlib": compiled / "stdlib.zip",
    }
    # Some servers know `.js` and not `.mjs`.
    files = {
        role: Asset.named_after_content(
            f"assets/runtime/{path.name.replace('.mjs', '.js')}", path.read_bytes()
        )
        for role, path in runtime.items()
    }
    files["rules"] = Asset.named_after_content("assets/rules.zip", _rules(compiled))
    files["pokedex"] = Asset.named_after_content("assets/pokedex.json", pokedex.packed().encode())
    return files


def _rules(compiled: Path) -> bytes:
    archive = io.BytesIO((compiled / "rules.zip").read_bytes())
    with zipfile.ZipFile(archive, "a") as rules:
        data = {f"tables/{name}": (tables.FOLDER / name).read_bytes() for name in tables.SHIPPED}
        templates = "\n".join(templating.environment().list_templates())
        for path, content in {
            **data,
            "calculators/templates/names.txt": templates.encode(),
        }.items():
            # A bare ZipInfo has a fixed date, so the same content gives the same bytes.
            rules.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _compiled() -> Path:
    """The folder of the compiled archives, made only when their sources have changed."""
    if not PYODIDE.is_dir():
        raise node.BuildToolError("Pyodide is missing: `make site` installs it.")
    sources = sorted(
        path
        for folder in (*_PACKAGES, HERE)
        for path in folder.rglob("*")
        if path.suffix in (".py", ".html", ".mjs")
    )
    inputs = [PYODIDE / "package.json", *sources]
    folder = (
        node.CACHE / "engine" / digest(*(path.name.encode() + path.read_bytes() for path in inputs))
    )
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=node.CACHE) as scratch:
            output = Path(scratch, "output")
            output.mkdir()
            stdlib = _without_event_loop(Path(scratch, "stdlib.zip"))
            node.run("node", HERE / "compile.mjs", PYODIDE, stdlib, output, *_PACKAGES)
            _publish(output, folder)
    return folder


def _without_event_loop(copy: Path) -> Path:
    """Pyodide's library, less the asyncio loop that it starts and the rules never use."""
    with (
        zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock,
        zipfile.ZipFile(copy, "w") as ours,
    ):
        for name in stock.namelist():
            ours.writestr(name, _NO_EVENT_LOOP.get(name, stock.read(name)))
    return copy


def _publish(output: Path, folder: Path) -> None:
    """Move the result into the cache in one step, and keep the cache small."""
    try:
        output.rename(folder)
    except OSError:
        if not folder.is_dir():  # Otherwise another build got there first.
            raise
    for old in sorted(folder.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-5]:
        shutil.rmtree(old, ignore_errors=True)
