"""Print each figure beside its target. Name some of `GROUPS` to run only those."""

import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench import editing, evenings, live, responding, starting, weight
from tests.bench.rig import Rig
from tests.browser import chromium

GROUPS = {
    "sizes": weight.sizes,
    "returning": starting.returning_visit,
    "screen": starting.last_screen,
    "rules": starting.own_rules,
    "first": starting.first_visit,
    "memory": weight.memory,
    "taps": responding.calculators,
    "fights": responding.fights,
    "studies": responding.studies,
    "suggestions": responding.suggestions,
    "live": live.one_table,
    "tables": live.many_tables,
    "rebuild": editing.rebuild,
}
# Too long to run with the others.
ON_REQUEST = {"evenings": evenings.exchanges}

with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    rig = Rig(playwright, Path(scratch))
    browser = subprocess.check_output([chromium.find(playwright), "--version"], text=True)
    print(f"{os.cpu_count()} cores, {platform.machine()}, {browser}")
    print("| Figure | Measured | Target |\n| --- | --- | --- |")
    for group in sys.argv[1:] or GROUPS:
        for row in (GROUPS | ON_REQUEST)[group](rig):
            print(f"| {' | '.join(row)} |", flush=True)
