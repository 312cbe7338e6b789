"""A live table of six phones, then fifty tables on one broker. All on loopback."""

import json
import subprocess
from pathlib import Path
from statistics import median

from calculators.play.fight import roster
from calculators.play.model import Trainer
from calculators.saves.history import History
from tests.bench.responding import slowest, tap
from tests.browser import chromium
from tests.browser.phone import SCREEN, Phone
from tests.browser.test_live import join, open_table, shows
from tests.play.screen import Storage
from tests.play.table import Table, card
from tests.relays import Relay

PLAYERS = ["Ada", "Bob", "Cléo", "Dan", "Éva", "Fred"]
WATCH = """() => {
    const shown = () => document.querySelector(".calc__headline").textContent;
    const before = shown();
    window.changed = new Promise(done => document.addEventListener("drawn", function look() {
        if (shown() === before) return;
        document.removeEventListener("drawn", look);
        document.body.offsetHeight;
        done(Date.now());
    }));
}"""
CLICK = "selector => { const at = Date.now(); document.querySelector(selector).click(); return at }"
# A browser's offline mode leaves open sockets alone.
CUT_SOCKETS = """{
    const Real = WebSocket;
    window.WebSocket = class extends Real {
        constructor(...given) { super(...given); window.socket = this; }
    };
}"""


def six_against_three():
    table = Table()
    table.history = History()
    for name in PLAYERS:
        table.enlist(Trainer(f"t{len(table.commands)}", name), card(f"P{len(table.commands)}", 900))
    table.do(roster.open_fight)
    for each in table.history.game.pokemon:
        table.do(roster.join, each.id, "PJ")
    for rank in range(3):
        table.do(roster.join_as_guest, card(f"W{rank}", 900), "MJ")
    table.do(roster.start, {each.id: 3 for each in table.scene.standing()})
    return Storage.of(table).save


def _seen_by(phones, action):
    """Milliseconds from an action, which gives its own time, to the last of their screens."""
    for each in phones:
        each.page.evaluate(WATCH)
    start = action()
    return max(each.page.evaluate("changed") for each in phones) - start


def _play(gm, phones):
    """A turn. How long it took to show, if a player took it."""
    gm.page.wait_for_timeout(400)
    player = next((each for each in phones if each.page.locator(".dock .move").count()), None)
    if player is None:
        _seen_by(phones, lambda: gm.page.evaluate(CLICK, "[data-press=next]"))
        return None
    player.tap(player.page.locator(".dock .move").first)
    player.tap(player.page.locator(".dock .choice").first)
    return _seen_by(phones, lambda: player.page.evaluate(CLICK, "[data-press=send-act]"))


def _local_attack(gm):
    for press in ("attack:0", "aim:", "roll-attack"):
        tap(gm, f"[data-press^='{press}']:enabled")
    took = tap(gm, "[data-press^=apply]")
    while gm.page.locator("[data-press^=waive]").count():
        tap(gm, "[data-press^=waive]")
    return took


def _wake(gm, phone):
    phone.context.set_offline(True)
    phone.page.evaluate("socket.close()")
    shows(phone, "Pas de liaison")
    gm.tap("Tour suivant")
    gm.page.wait_for_timeout(3000)

    def reconnect():
        start = phone.page.evaluate("Date.now()")
        phone.context.set_offline(False)
        return start

    return _seen_by([phone], reconnect)


def one_table(rig):
    executable = chromium.find(rig.playwright)
    browser = rig.playwright.chromium.launch(executable_path=executable, args=chromium.FLAGS)
    contexts = (browser.new_context(**SCREEN, service_workers="block") for _ in range(7))
    gm, *phones = (Phone(each, rig.line.url) for each in contexts)
    frames = []
    phones[0].page.add_init_script(CUT_SOCKETS)
    phones[0].page.on(
        "websocket", lambda each: each.on("framereceived", lambda f: frames.append(f))
    )
    gm.start_with(six_against_three()).open("table/combat/")
    gm.page.wait_for_timeout(3000)
    local = median(_local_attack(gm) for _ in range(27))
    with Relay.embedded() as relay:
        link = open_table(gm, relay)
        for phone, name in zip(phones, PLAYERS, strict=True):
            join(gm, link, phone, name, seated="Round")
        gm.open("table/combat/")
        gm.page.wait_for_timeout(15_000)
        frames.clear()

        def beside_a_local_one(turns):
            took = median(filter(None, (_play(gm, phones) for _ in range(turns))))
            return f"× {took / local:.1f} ({took:.0f} ms against {local:.0f})"

        yield "A player's attack on six phones, beside a local one", beside_a_local_one(45), "× 4"
        yield "Largest message of those turns", f"{max(map(len, frames)) / 1e3:.1f} kB", "10 kB"
        woken = max(_wake(gm, phones[0]) for _ in range(5))
        yield "From the network's return to a current view, slowest of 5", f"{woken} ms", "1 s"
        # Real phones do not share two cores.
        while len(phones) > 1:
            phones.pop().context.close()
        yield "The same attack with one phone", beside_a_local_one(81), ""
    browser.close()


def many_tables(rig):
    (folder := rig.new_folder()).mkdir()
    with Relay.mosquitto(folder) as relay:
        command = ["node", Path(__file__).with_name("tables.mjs"), relay.url, "3000"]
        done = subprocess.run(command, capture_output=True, check=True, timeout=180)
    found = json.loads(done.stdout)
    delays, lost = found["delays"], found["expected"] - len(found["delays"])
    yield (
        "50 tables of six on one Mosquitto, from a phone to each other",
        f"{median(delays):.0f} ms, {slowest(delays):.0f} at the 95th percentile; "
        f"{lost} of {found['expected']} lost",
        "",
    )
