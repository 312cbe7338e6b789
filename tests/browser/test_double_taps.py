"""Two real touches on a button change one thing at most. The guard is global: once a verb."""

import json

import pytest

from calculators.catalog import CALCULATORS
from calculators.rules.health import CENTRE_PRICE
from tests.browser.phone import SCREEN, Phone, stored
from tests.play.catalogue import ADDRESSES, SCREENS
from tests.play.live import RELAY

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
    // Closing a screen goes back in the history, which takes a moment.
    let isRewinding = false;
    history.go = (steps) => ((isRewinding = true), History.prototype.go.call(history, steps));
    addEventListener("popstate", () => (isRewinding = false), true);
    window.settled = async () => {
        do await new Promise((resume) => setTimeout(resume, 5));
        while (isRewinding || document.querySelector(".calc[data-stale]"));
    };
}"""
# The first button in view of a kind not yet tried: its verb, or with none, its markup's shape.
AIM = """async ([selector, tried]) => {
    const kindOf = ({ dataset, tagName, className }) =>
        dataset.press?.split(":")[0] ?? [tagName, className, ...Object.keys(dataset)].join(" ");
    const [button, ...others] = [...document.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility() && !tried.includes(kindOf(each)));
    if (!button) return null;
    const kind = kindOf(button), isLast = others.every((each) => kindOf(each) === kind);
    const name = button.dataset.press ?? button.outerHTML.slice(0, 80);
    for (const block of ["center", "start", "end"]) {
        button.scrollIntoView({ block });
        await new Promise(requestAnimationFrame);
        effects.length = 0;
        const box = button.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 4, box.y + box.height / 2];
        if (button.contains(document.elementFromPoint(x, y))) return { x, y, name, kind, isLast };
    }
    throw new Error(`${name} cannot be scrolled into view`);
}"""
LISTS = {
    "initiative": "nom=A&camp=PJ&de=3&nom=B&camp=PJ&de=3&nom=C&camp=MJ&de=1&embuscade=PJ",
    "creation": "espece=Mascaïman&capacite=A&capacite=B",
    "amitie": "evenement=perte&amitie=3&de=6",
}


@pytest.fixture(scope="session")
def watched(browser, published):
    published.reset(published.site)
    context = browser.new_context(**SCREEN, service_workers="block")
    phone = Phone(context, published.url)
    phone.open("calculateurs/nature/")
    phone.page.evaluate(WATCH)
    yield phone
    context.close()
    # A browser refuses that port without trying it.
    assert [line for line in phone.errors if RELAY not in line] == []


def aim(phone, address, kept, selector, tried=()):
    phone.show(address, kept)
    # A difficulty grows as its estimate comes in, and would move the button from under the aim.
    phone.finish_study()
    return phone.page.evaluate(AIM, [selector, list(tried)])


def touch(phone, point, after=None):
    """Gives all that was set off since the aim was taken."""
    phone.thumb.touch(point, after)
    return phone.page.evaluate("settled().then(() => effects)")


def every_screen():
    for name in CALCULATORS:
        yield name, f"calculateurs/{name}/" + (f"?{LISTS[name]}" if name in LISTS else ""), ()
    screens = {name: make() for name, make in SCREENS.items()}
    for name, screen in sorted(screens.items(), key=lambda pair: pair[1].page):
        yield name, ADDRESSES[screen.page], stored(screen)


def test_each_verb(watched):
    """One test, since what is left to try on a screen depends on those before it."""
    tried, surprises = [], {}
    for name, address, kept in every_screen():
        while point := aim(watched, address, kept, BUTTONS, tried):
            tried.append(point["kind"])
            touch(watched, point)
            if (effects := touch(watched, point, after=0.25)) != [point["name"]]:
                surprises[name, point["name"]] = effects
            if point["isLast"]:
                break
    assert surprises == {}
    assert {"next", "apply", "undo", "close", "launch", "save-card"} < set(tried)


@pytest.mark.parametrize(("pause", "turns"), [(0.2, 1), (0.3, 1), (0.4, 2)])
def test_deliberate_quick_taps_pass_two_turns(watched, pause, turns):
    screen = SCREENS["turn"]()
    point = aim(watched, "table/combat/", stored(screen), "[data-press=next]")
    touch(watched, point)
    touch(watched, point, after=pause)
    assert json.loads(watched.save)["history"]["revision"] == screen.revision + turns


def test_a_stepper_counts_every_touch(watched):
    point = aim(watched, "calculateurs/centre/", (), "[data-step='1']")
    for pause in (None, 0.1, 0.1):
        touch(watched, point, after=pause)
    assert watched.facts == {"cout": 6 * CENTRE_PRICE}
