"""Bundle and minify the site's scripts and styles."""

from calculators import node
from hooks import ROOT
from hooks.engine.asset import Asset

# The oldest browsers that Pyodide supports.
_TARGETS = "safari16.4,chrome112,firefox112"


def compiled(source: str) -> bytes:
    """The bundle of a file under `docs/assets/`."""
    return node.run(
        node.MODULES / ".bin" / "esbuild",
        ROOT / "docs" / "assets" / source,
        *("--bundle", "--minify", "--format=iife", "--charset=utf8", f"--target={_TARGETS}"),
    )


def asset(source: str) -> Asset:
    return Asset.named_after_content(f"assets/{source}", compiled(source))
