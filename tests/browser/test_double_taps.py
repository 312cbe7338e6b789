"""Two real touches on every button of every screen change one thing at most."""

import json
import time

import pytest

from calculators.catalog import CALCULATORS
from calculators.rules.health import CENTRE_PRICE
from calculators.screens import gestures
from tests.browser.phone import SAVE_KEY, SCREEN, Phone
from tests.play.catalogue import ADDRESSES, SCREENS

BUTTONS = ".calc :is(button:enabled:not([data-step], [data-stepper]), summary)"
# Notes each thing that a touch sets off: a control's click, or a field taking the focus.
WATCH = """() => {
    window.effects = [];
    const note = (selector) => ({ target, isTrusted }) => {
        const control = isTrusted && target.closest?.(selector);
        if (control) effects.push(control.dataset.press ?? control.outerHTML.slice(0, 80));
    };
    document.addEventListener("click", note("a, button, summary, label"), true);
    document.addEventListener("focusin", note("input, select, textarea:not([readonly])"), true);
    window.settled = async () => {
        do await new Promise((resume) => setTimeout(resume, 5));
        while (document.querySelector(".calc[data-stale]"));
    };
}"""
# A fresh element reads the storage and the address again, as on a new visit.
AIM = """async ([stored, search, selector, rank]) => {
    const old = document.querySelector(".calc");
    if (rank === 0) window.blank = old.cloneNode(true);
    sessionStorage.clear(), localStorage.clear();
    for (const [storage, key, text] of stored) window[storage].setItem(key, text);
    history.replaceState(history.state, "", search || location.pathname);
    old.replaceWith(blank.cloneNode(true));
    await settled();
    const shown = [...document.querySelectorAll(selector)].filter((b) => b.checkVisibility());
    const button = shown[rank];
    if (!button) return null;
    const name = button.dataset.press ?? button.outerHTML.slice(0, 80);
    for (const block of ["center", "start", "end"]) {
        button.scrollIntoView({ block });
        await new Promise(requestAnimationFrame);
        effects.length = 0;
        const box = button.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 4, box.y + box.height / 2];
        if (button.contains(document.elementFromPoint(x, y))) return { x, y, name };
    }
    throw new Error(`${name} cannot be scrolled into view`);
}"""
LISTS = {
    "initiative": "nom=A&camp=PJ&de=3&nom=B&camp=PJ&de=3&nom=C&camp=MJ&de=1&embuscade=PJ",
    "creation": "espece=Mascaïman&capacite=A&capacite=B",
    "amitie": "evenement=perte&amitie=3&de=6",
}


class Thumb:
    """Its touches carry their own times, so that a busy machine cannot stretch a double tap."""

    def __init__(self, phone):
        self.phone, self.page = phone, phone.page
        self._input = phone.context.new_cdp_session(phone.page)
        self._clock = 0

    def touch(self, point, after):
        self._clock = self._clock + after if after < 1 else max(self._clock, time.time()) + after
        for kind, points in [
            ("touchStart", [{"x": point["x"], "y": point["y"]}]),
            ("touchEnd", []),
        ]:
            event = {"type": kind, "touchPoints": points, "timestamp": self._clock}
            self._input.send("Input.dispatchTouchEvent", event)
        return self.page.evaluate("settled().then(() => effects)")

    def double_tap_all(self, address, stored=(), search=""):
        """What each button set off, where that is not just its own action."""
        self.phone.follow("a-propos/")
        self.phone.follow(address)
        surprises, rank = {}, 0
        while point := self.page.evaluate(AIM, [list(stored), search, BUTTONS, rank]):
            self.touch(point, after=2)
            if (effects := self.touch(point, after=0.25)) != [point["name"]]:
                surprises[point["name"]] = effects
            rank += 1
        assert rank
        return surprises


@pytest.fixture(scope="session")
def thumb(browser, published):
    published.reset(published.site)
    context = browser.new_context(**SCREEN, service_workers="block")
    phone = Phone(context, published.url)
    phone.open("calculateurs/nature/")
    phone.page.evaluate(WATCH)
    yield Thumb(phone)
    context.close()
    assert phone.errors == []


def stored(screen):
    prefix = SAVE_KEY.removesuffix("partie")
    found = [("localStorage", SAVE_KEY, screen.storage.save)] if screen.storage.save else []
    form = f"{prefix}form:{screen.page}"
    return [
        *found,
        ("sessionStorage", form, screen.reply.query),
        ("sessionStorage", f"{form}:import", screen.reply.payload),
    ]


def test_the_list_of_screens_has_every_panel():
    assert {make().panel for make in SCREENS.values()} == {"", *gestures.PANELS}


@pytest.mark.parametrize("name", CALCULATORS)
def test_a_calculator(thumb, name):
    search = f"?{LISTS[name]}" if name in LISTS else ""
    assert thumb.double_tap_all(f"calculateurs/{name}/", search=search) == {}


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_of_the_table(thumb, name):
    screen = SCREENS[name]()
    assert thumb.double_tap_all(ADDRESSES[screen.page], stored(screen)) == {}


def aim(thumb, address, selector, kept=()):
    thumb.phone.follow("a-propos/")
    thumb.phone.follow(address)
    return thumb.page.evaluate(AIM, [list(kept), "", selector, 0])


@pytest.mark.parametrize(("pause", "turns"), [(0.2, 1), (0.3, 1), (0.4, 2)])
def test_deliberate_quick_taps_pass_two_turns(thumb, pause, turns):
    screen = SCREENS["turn"]()
    point = aim(thumb, "table/combat/", "[data-press=next]", stored(screen))
    thumb.touch(point, after=2)
    thumb.touch(point, after=pause)
    assert json.loads(thumb.phone.save)["history"]["revision"] == screen.revision + turns


def test_a_stepper_counts_every_touch(thumb):
    point = aim(thumb, "calculateurs/centre/", "[data-step='1']")
    for pause in (2, 0.1, 0.1):
        thumb.touch(point, after=pause)
    assert thumb.phone.facts == {"cout": 6 * CENTRE_PRICE}
