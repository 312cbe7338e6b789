"""From navigation to a computed answer, beside stock Pyodide.

Each visit is a new tab, as when a phone has dropped the old one. No driver is attached,
since it pauses workers and copies every response: the page reports its own time.
"""

import json
import os
import queue
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from statistics import median

from hooks.engine import precache
from tests import hosting
from tests.bench import campaigns
from tests.bench.rig import LINK, Line
from tests.browser import chromium
from tests.browser.phone import SAVE_KEY

REPORT = 'fetch("/answered/" + performance.now()).then(() => setTimeout(close, 3000))'
ANSWER = "[data-fact=resistance][data-value='5']"
STOCK = f"""<!doctype html><script type="module">
import {{ loadPyodide }} from "./pyodide.mjs";
(await loadPyodide()).runPython("1+1");
{REPORT};
</script>"""
# Waits for the server's word, then opens a tab in a process of its own.
OPENER = """<script type="module">
for (;;) await fetch("/next"), open(location.hash.slice(1), "_blank", "noopener");
</script>"""


class Contender:
    def __init__(self, rig, line, address):
        self.rig = rig
        self.address = address
        self.line = line
        (self.line.folder / "opener.html").write_text(OPENER)
        (self.line.folder / "404.html").touch()

    @contextmanager
    def browser(self):
        """A new profile. Yields a function that makes one visit, and gives its milliseconds."""
        turns, times = queue.Queue(), queue.Queue()

        def interfere(path):
            if path.startswith("/answered/"):
                times.put(float(path.removeprefix("/answered/")))
                return 204
            return path == "/next" and turns.get()

        def visit():
            turns.put(204)
            milliseconds = times.get(timeout=60)
            time.sleep(4)
            return milliseconds

        self.line.interfere = interfere
        flags = ["--headless", "--disable-popup-blocking", "--window-size=360,740"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # Chromium does not start as root otherwise.
        command = [chromium.find(self.rig.playwright), *chromium.FLAGS, *flags]
        command += [f"--user-data-dir={self.rig.new_folder()}"]
        command += [f"{self.line.url}opener.html#{self.line.url}{self.address}"]
        process = subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True)
        try:
            time.sleep(3)
            yield visit
        finally:
            os.killpg(process.pid, signal.SIGKILL)
            turns.put("drop")


def _watch(selector, save):
    """A script that reports once the element has been painted."""
    storing = f"localStorage[{json.dumps(SAVE_KEY)}] ??= {json.dumps(save)};" if save else ""
    return f"""<head><script>
    {storing}
    new MutationObserver((_, observer) => {{
        if (!document.querySelector({json.dumps(selector)})) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => {REPORT}));
    }}).observe(document, {{ subtree: true, attributes: true, childList: true }});
    </script>"""


def _contenders(rig, address=LINK, selector=ANSWER, save=""):
    site, runtime = Line(), Line()
    site.folder = hosting.build(rig.new_folder(), site.url)
    runtime.folder = shutil.copytree(hosting.ROOT / "node_modules/pyodide", rig.new_folder())
    ours = Contender(rig, site, address)
    page = ours.line.folder / address.partition("?")[0] / "index.html"
    page.write_text(page.read_text().replace("<head>", _watch(selector, save)))
    precache.write_worker(ours.line.folder, is_offline=True)
    stock = Contender(rig, runtime, "")
    (stock.line.folder / "index.html").write_text(STOCK)
    return ours, stock


def _compared(name, pairs, target):
    ours, stock = map(median, zip(*pairs, strict=True))
    return name, f"{ours / stock:.2f} × stock ({ours:.0f} ms against {stock:.0f})", target


def _returning(ours, stock):
    with ours.browser() as visit_ours, stock.browser() as visit_stock:
        return [(visit_ours(), visit_stock()) for _ in range(8)][1:]


def returning_visit(rig):
    yield _compared("Returning visit to a computed answer", _returning(*_contenders(rig)), "0.15")


def own_rules(rig):
    """Beside the same campaign without them: a page that needs no species, then one that does."""
    sheet = "calculateurs/fiche/?espece=Obalie", "[data-fact=espece][data-value='\"Obalie\"']"
    for name, (address, selector) in {"capture": (LINK, ANSWER), "Pokédex": sheet}.items():
        saves = (campaigns.with_corrected_species(count) for count in (1000, 0))
        ruled, plain = (_contenders(rig, address, selector, save)[0] for save in saves)
        slow, usual = map(median, zip(*_returning(ruled, plain), strict=True))
        measured = f"× {slow / usual:.2f} ({slow:.0f} ms against {usual:.0f})"
        yield f"Returning with 1,000 corrected species, {name}", measured, "× 1.3"


def last_screen(rig):
    contenders = _contenders(rig, "table/combat/", ".arena", campaigns.in_a_fight(30))
    yield _compared("Returning to a fight, its screen in view", _returning(*contenders), "0.08")


def first_visit(rig):
    def visit_once(contender):
        contender.line.bits_per_second = 10_000_000
        with contender.browser() as visit:
            return visit()

    contenders = _contenders(rig)
    pairs = [[visit_once(contender) for contender in contenders] for _ in range(5)]
    yield _compared("First visit at 10 Mbit/s", pairs, "0.48")
