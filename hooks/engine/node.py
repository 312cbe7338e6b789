"""Run the build's Node.js tools."""

import subprocess
from pathlib import Path

from hooks import ROOT

MODULES = ROOT / "node_modules"
CACHE = ROOT / ".cache"


class BuildToolError(Exception):
    """A tool is missing or has failed."""


def run(*command: str | Path) -> bytes:
    try:
        done = subprocess.run(command, capture_output=True, check=False, cwd=ROOT)
    except FileNotFoundError:
        raise BuildToolError(f"{command[0]} is missing: `make site` installs it.") from None
    if done.returncode:
        raise BuildToolError(done.stderr.decode(errors="replace")[-4000:])
    return done.stdout
