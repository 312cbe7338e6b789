"""Bundle and minify the site's scripts and styles."""

from pathlib import Path

from calculators import node
from hooks import ROOT
from hooks.engine.asset import Asset

# The oldest browsers that Pyodide supports.
_TARGETS = "safari16.4,chrome112,firefox112"


def compiled(source: str) -> bytes:
    """The bundle of a file under `docs/assets/`."""
    return _esbuild(ROOT / "docs" / "assets" / source, "--bundle", "--format=iife")


def minified(script: Path, notice: str) -> bytes:
    return _esbuild(script, f"--banner:js={notice}")


def asset(source: str) -> Asset:
    return Asset.named_after_content(f"assets/{source}", compiled(source))


def _esbuild(*arguments: str | Path) -> bytes:
    options = ("--minify", "--charset=utf8", f"--target={_TARGETS}")
    return node.run(node.MODULES / ".bin" / "esbuild", *arguments, *options)
