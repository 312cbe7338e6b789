"""Bundle and minify the site's scripts and styles."""

import json
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from calculators.building import node
from calculators.building.cache import digest
from hooks import ROOT
from hooks.engine.asset import Asset

_ASSETS = ROOT / "docs" / "assets"
# The oldest browsers that run the engine: see docs/dev/performance.md.
_TARGETS = "safari16.4,chrome112,firefox114"
# Under their roles.
ASSETS = {
    "script": "js/main.js",
    "style": "css/main.css",
    "worker": "js/workers/engine.js",
    "qr": "js/qr.js",
    "scanner": "js/scanner.js",
    "live": "js/live/main.js",
}
SEARCH = "js/workers/search.js"
SERVICE = "js/workers/service.js"
RETIRED_SERVICE = "js/workers/retired-service.js"


class _Bundle(NamedTuple):
    code: bytes
    inputs: list[str]


def compiled(source: str) -> bytes:
    """The bundle of a file under `docs/assets/`."""
    return _bundled(source, _version()).code


def inputs() -> list[str]:
    """The files that have a part in any bundle."""
    sources, version = (*ASSETS.values(), SEARCH, SERVICE), _version()
    return [path for source in sources for path in _bundled(source, version).inputs]


def _version() -> str:
    files = sorted(
        path for path in _ASSETS.rglob("*") if path.suffix in (".js", ".css") and path.is_file()
    )
    return digest(*(bytes(path) + path.read_bytes() for path in files))


@lru_cache(maxsize=16)
def _bundled(source: str, _version: str) -> _Bundle:
    """Remembered, since editing a page while serving changes no script."""
    with TemporaryDirectory() as scratch:
        code, report = Path(scratch, Path(source).name), Path(scratch, "report.json")
        _esbuild(
            _ASSETS / source,
            "--bundle",
            # The page takes what this one exports.
            f"--format={'esm' if source == ASSETS['live'] else 'iife'}",
            f"--outfile={code}",
            f"--metafile={report}",
        )
        [output] = json.loads(report.read_bytes())["outputs"].values()
        used = [path for path, share in output["inputs"].items() if share["bytesInOutput"]]
        return _Bundle(code.read_bytes(), used)


def minified(script: Path, notice: str) -> bytes:
    return _esbuild(script, f"--banner:js={notice}")


def asset(source: str) -> Asset:
    return Asset.named_after_content(f"assets/{source}", compiled(source))


def _esbuild(*arguments: str | Path) -> bytes:
    options = ("--minify", "--charset=utf8", f"--target={_TARGETS}")
    return node.run(node.MODULES / ".bin" / "esbuild", *arguments, *options)
