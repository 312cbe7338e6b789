"""On a desktop, Enter confirms and never discards, and no key turns the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import Phone, stored
from tests.play.catalogue import ADDRESSES, SCREENS
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card


@pytest.fixture(scope="session")
def desktop(browser, published):
    published.reset(published.site)
    context = browser.new_context(viewport={"width": 1366, "height": 768}, service_workers="block")
    desktop = Phone(context, published.url)
    desktop.open("calculateurs/nature/")
    yield desktop
    context.close()


@pytest.fixture
def showing(desktop, host):
    def showing(screen):
        desktop.show(ADDRESSES[screen.page], stored(screen))
        return desktop

    desktop.errors.clear()
    yield showing
    assert desktop.errors == []


def press(desktop, key):
    desktop.page.keyboard.press(key)
    desktop.settle()


@pytest.mark.parametrize("target", [".choice", ".token"])
def test_after_a_click_on_a_target_enter_rolls_then_applies(showing, target):
    desktop = showing(Screen("fight").tap("example").tap("attack:1"))
    before = desktop.save
    desktop.page.locator(target, has_text="Wagomine").click()
    desktop.settle()
    assert desktop.dice == []
    press(desktop, "Enter")
    assert (len(desktop.dice) > 0, desktop.save) == (True, before)
    press(desktop, "Enter")
    assert desktop.facts["actif"] == "Spectrum"


def test_enter_after_the_last_knock_out_ends_nothing(showing):
    table = Table.fighting([card("A")], [card("W")], a=6, w=1)
    table.adjust("w", hp=0)
    desktop = showing(Screen("fight", Storage.of(table)))
    before = desktop.save
    for _ in range(3):
        press(desktop, "Enter")
    expect(desktop.control("Un seul camp reste : terminer")).to_be_visible()
    assert desktop.save == before


@pytest.mark.parametrize("key", ["n", "p"])
def test_materials_keys_stay_on_the_page(showing, key):
    desktop = showing(SCREENS["turn"]())
    # Material turns the page by a click on a link of its own, before the key is up.
    desktop.page.evaluate(
        """() => {
            window.links = [];
            onclick = ({ target }) => void (target.href && links.push(target.href));
        }"""
    )
    press(desktop, key)
    assert (desktop.page.evaluate("links"), desktop.page.url) == ([], f"{desktop.url}table/combat/")


def test_enter_in_a_set_up_die_starts_the_fight(showing):
    desktop = showing(SCREENS["set-up"]())
    desktop.page.locator(".die input").first.click()
    desktop.page.keyboard.type("4")
    press(desktop, "Enter")
    assert desktop.facts["round"] == 1
    expect(desktop.calculator.get_by_role("alert")).to_have_count(0)


def test_escape_closes_a_panel_from_one_of_its_fields(showing):
    desktop = showing(SCREENS["trainer"]())
    desktop.control("Nom", "textbox").click()
    press(desktop, "Escape")
    expect(desktop.control("Nom", "textbox")).to_have_count(0)
    expect(desktop.page).to_have_url(f"{desktop.url}table/equipe/")


def test_a_digit_is_the_die_that_the_fight_waits_for(showing):
    desktop = showing(SCREENS["roll"]())
    press(desktop, "3")
    assert desktop.dice == [3]
    press(desktop, "Enter")
    expect(desktop.page.locator(".journal li").first).to_contain_text("dé : 3")


def test_a_stray_digit_leaves_an_announced_total(visit):
    phone = visit("table/combat/")
    phone.tap("Combat d’exemple")
    phone.tap(phone.page.locator(".move", has_text="Hurlement"))
    phone.tap(phone.page.locator(".choice", has_text="Wagomine"))
    total = phone.page.get_by_role("textbox", name="ou total")
    total.fill("5")
    total.blur()
    phone.settle()
    for digit in "34":
        press(phone, digit)
    assert phone.dice == [3]
    expect(total).to_have_value("5")
