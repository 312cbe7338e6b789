"""iPhones and iPads, as far as Chromium can stand in for them."""

import json

import pytest
from playwright.sync_api import expect

from calculators import answer
from calculators.catalog import CALCULATORS
from tests.browser.audit import faults
from tests.browser.phone import SAVE_KEY
from tests.browser.test_offline import wait_for_snapshot, was_restored
from tests.play.test_saves import LINK, SAVE

_WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = (
    f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) {_WEBKIT} CriOS/138.0 Mobile/15E148"
)
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {_WEBKIT} Version/18.5 Safari/605.1.15"
# Put before the worker's script: counts every module that the browser itself is given.
SPY = """self.modules = 0;
for (const name of ["compile", "compileStreaming", "instantiate", "instantiateStreaming"]) {
    const native = WebAssembly[name];
    WebAssembly[name] = (source, ...rest) => {
        modules += !(source instanceof WebAssembly.Module);
        return native(source, ...rest);
    };
}
WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (native, bytes) => (modules++, new native(...bytes)),
});
"""
SHARE_SHEET = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
    if (window.cancels) throw new DOMException("", "AbortError");
    shared.push([file.name, await file.text()]);
};"""


def spied_on(phone):
    def prefix(route):
        response = route.fetch()
        route.fulfill(response=response, body=SPY + response.text())

    phone.context.route("**/workers/engine.*", prefix)
    return phone


def modules(phone):
    return [each for each in phone.page.workers if "workers/engine" in each.url][-1].evaluate(
        "modules"
    )


def holding(phone, save):
    phone.go("a-propos/")
    phone.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVE_KEY, save])
    phone.open("table/equipe/")
    return phone


@pytest.mark.parametrize("agent", [IPHONE, IPAD], ids=["iPhone", "iPad"])
def test_the_engine_runs_without_the_helper_modules_and_so_does_its_snapshot(new_phone, agent):
    phone = spied_on(new_phone(user_agent=agent))
    phone.open("table/equipe/")
    assert modules(phone) == 2, "Python, and the unpacker"
    wait_for_snapshot(phone)
    phone.open("table/combat/")
    assert (was_restored(phone), modules(phone)) == (True, 2)
    phone.tap("Combat d’exemple")
    for name, calculator in CALCULATORS.items():
        phone.follow(f"calculateurs/{name}/?{calculator.first_query}")
        phone.settle()
        assert phone.facts == answer(name, calculator.first_query)
    assert phone.errors == []


def test_other_browsers_keep_the_helper_modules(phone):
    spied_on(phone).open("calculateurs/nature/")
    assert modules(phone) >= 4


def test_a_game_is_exported_and_rescued_only_if_the_share_sheet_took_it(new_phone):
    phone = new_phone(user_agent=IPHONE)
    phone.page.add_init_script(SHARE_SHEET + "window.cancels = true")
    holding(phone, SAVE).tap("Exporter")
    expect(phone.page.get_by_role("alert")).to_contain_text("n’est pas exportée")
    phone.page.evaluate("cancels = false")
    phone.tap("Exporter")
    expect(phone.control("Exporter")).to_have_count(0)
    [(name, text)] = phone.page.evaluate("shared")
    assert (name[-5:], json.loads(text)["game"]) == (".json", json.loads(phone.save)["game"])

    phone.page.evaluate("localStorage.clear()")
    holding(phone, SAVE[:500]).tap("Télécharger, puis repartir de zéro")
    expect(phone.page.get_by_text("la sauvegarde reste en place")).to_be_visible()
    assert phone.save == SAVE[:500]
    phone.page.evaluate("cancels = false")
    phone.tap("Télécharger, puis repartir de zéro")
    expect(phone.control("Nouveau dresseur")).to_be_visible()
    assert phone.page.evaluate("shared")[0][1] == SAVE[:500]


def test_a_game_and_a_link_go_from_safari_to_the_app_even_over_plain_http(new_phone):
    clipboard = {"user_agent": IPHONE, "permissions": ["clipboard-read"]}
    safari, app = new_phone(**clipboard), new_phone(**clipboard)
    safari.page.add_init_script("delete Navigator.prototype.clipboard")
    app.page.add_init_script("navigator.standalone = true")
    holding(safari, SAVE).tap("Y emporter ma partie")
    safari.tap("Copier ma partie")
    expect(safari.control("Copié ✓")).to_be_visible()
    assert faults(safari) == []

    app.open("table/equipe/")
    expect(app.calculator).to_contain_text("démarre vide")
    assert faults(app) == []
    app.tap("Coller ma partie")
    expect(app.control("Recevoir", "heading")).to_be_visible()
    app.tap("Recevoir")
    expect(app.page.locator(".card")).to_have_count(2)

    safari.follow("a-propos/")
    safari.follow(f"table/equipe/#{LINK.partition('#')[2]}")
    safari.tap("Copier pour l’application")
    app.tap("Recevoir")
    app.tap("Coller")
    expect(app.calculator).to_contain_text("Vous avez déjà tout cela")


def test_the_wake_lock_is_asked_for_again_on_a_tap_whenever_it_is_missing(phone):
    phone.page.add_init_script(
        """window.locks = [];
        navigator.wakeLock.request = async () => {
            if (!navigator.userActivation.isActive || !window.event) throw new DOMException();
            locks.push({ released: false, release() {} });
            return locks.at(-1);
        }"""
    )
    phone.open("table/combat/")
    for button, count in [("Combat d’exemple", 1), ("Tour suivant", 1)]:
        phone.tap(button)
        assert phone.page.evaluate("locks.length") == count
    phone.page.evaluate("locks[0].released = true")
    phone.tap("Tour suivant")
    assert phone.page.evaluate("locks.length") == 2


def test_panels_open_without_popover(phone):
    phone.page.add_init_script(
        "for (const name of ['popover', 'showPopover', 'hidePopover', 'togglePopover'])"
        "delete HTMLElement.prototype[name]"
    )
    phone.go("regles/combat/attaques/")
    phone.touch(phone.control("1d6+2"))
    panel = phone.page.get_by_role("dialog", name="Jet de 1d6+2")
    expect(panel.locator(".die[data-face]")).to_be_in_viewport()
    expect(phone.page.locator(":popover-open")).to_have_count(0)
    phone.touch(phone.control("Fermer"))
    expect(panel).to_be_hidden()
    phone.touch(phone.page.locator(".term").first)
    expect(phone.page.locator(".panel--term:visible")).to_have_count(1)
    phone.touch(phone.page.locator("h1"))
    expect(phone.page.locator(".panel:visible")).to_have_count(0)
