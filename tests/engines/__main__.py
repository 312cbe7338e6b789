"""Open `visit.html` in Firefox and WebKitGTK, and wait for what it reports."""

import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from calculators import answer, building
from calculators.building.folder import DEFAULTS, Folder
from calculators.catalog import CALCULATORS
from hooks.engine import precache
from tests import hosting
from tests.markup import CASES
from tests.relays import Relay

PACKAGES = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"]
HERE = Path(__file__).parent


def browsers():
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    webkit = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (firefox and webkit and shutil.which("xvfb-run")):
        return None
    return {
        "Firefox": [firefox, "--headless", "--no-remote", "--profile", "."],
        "WebKitGTK": ["xvfb-run", "--auto-servernum", webkit],
    }


def expected_answers():
    queries = {name: calculator.first_query for name, calculator in CALCULATORS.items()}
    queries |= {case["calculator"]: case["query"] for case in CASES if "facts" in case}
    return [[name, query, answer(name, query)] for name, query in queries.items()]


def visit(host, command, home):
    """Yields each line that the page reports, until it is done."""
    reports = queue.Queue()
    state = {"offline": False}

    def interfere(path):
        if not path.startswith("/report/"):
            return state["offline"] and "drop"
        line = path.removeprefix("/report/")
        state["offline"] |= line == "going offline"
        if line == "publishing":
            with (host.folder / precache.WORKER).open("a") as worker:
                worker.write("\n// Another release.")
        reports.put(line)
        return 204

    host.interfere = interfere
    home.mkdir()
    browser = subprocess.Popen(
        [*command, f"{host.url}visit.html"],
        cwd=home,
        env=os.environ | {"HOME": str(home)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        while (line := reports.get(timeout=120)) != "done":
            yield line
    except queue.Empty:
        yield "FAILED: no news for two minutes"
    finally:
        os.killpg(browser.pid, signal.SIGKILL)


def main():
    building.load(Folder(DEFAULTS))
    commands = browsers() or sys.exit(f"On Debian, first run: apt install {' '.join(PACKAGES)}")
    failed = False
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        Relay.embedded() as relay,
    ):
        host = hosting.Host()
        host.folder = hosting.build(Path(scratch, "site"), host.url)
        shutil.copy(HERE / "visit.js", host.folder)
        (host.folder / "visit.html").write_text(
            '<body><script type="module" src="visit.js"></script>'
        )
        (host.folder / "expected.json").write_text(json.dumps(expected_answers()))
        (host.folder / "relay.txt").write_text(relay.url)
        for name, command in commands.items():
            for line in visit(host, command, Path(scratch, name)):
                print(f"{name}: {line}", flush=True)
                failed |= line.startswith("FAILED")
    sys.exit(failed)


main()
