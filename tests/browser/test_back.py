"""The browser's Back closes what is open, one screen at a time, and only then leaves the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import SAVE_KEY, SCREEN, Phone
from tests.play.catalogue import SCREENS

CAMPAIGN = "table/campagne/"
BEFORE = "glossaire/"


@pytest.fixture(scope="session")
def plain_phone(browser, published):
    """As Safari, it has no `CloseWatcher`."""
    published.reset(published.site)
    context = browser.new_context(**SCREEN, service_workers="block")
    context.add_init_script("delete window.CloseWatcher")
    phone = Phone(context, published.url)
    phone.open("calculateurs/nature/")
    yield phone
    context.close()


@pytest.fixture
def gm(plain_phone, host):
    """In a panel of a scene, with a new name typed."""
    phone = plain_phone
    phone.errors.clear()
    phone.follow("a-propos/")
    phone.follow(BEFORE)
    phone.page.evaluate(
        "([key, save]) => (sessionStorage.clear(), localStorage.clear(), localStorage[key] = save)",
        [SAVE_KEY, SCREENS["scene"]().storage.save],
    )
    phone.follow(CAMPAIGN)
    phone.settle()
    phone.tap(phone.page.locator("[data-press^='visit:scene']"))
    phone.tap("Lieu et notes")
    phone.type("Nom", "Le gué")
    yield phone
    assert phone.errors == []


def is_at(phone, address, button=None):
    expect(phone.page).to_have_url(phone.url + address)
    if button:
        expect(phone.control(button)).to_be_visible()
        phone.settle()


def back(phone):
    phone.page.evaluate("history.back()")


def leaves_by_back(phone):
    back(phone)
    is_at(phone, BEFORE)
    expect(phone.page.locator("h1")).to_contain_text("Glossaire")


def closes_one_at_a_time(phone):
    is_at(phone, f"{CAMPAIGN}#vue-2", "Enregistrer")
    expect(phone.control("Nom", "textbox")).to_have_value("Le gué")
    back(phone)
    is_at(phone, f"{CAMPAIGN}#vue-1", "Jouer cette scène")
    back(phone)
    is_at(phone, CAMPAIGN, "Nouvelle scène")
    leaves_by_back(phone)


def test_back_closes_a_panel_then_a_scene_then_leaves(gm):
    closes_one_at_a_time(gm)


def test_back_keeps_the_draft(gm):
    back(gm)
    gm.tap("Reprendre")
    closes_one_at_a_time(gm)


def test_after_a_reload(gm):
    gm.page.reload()
    closes_one_at_a_time(gm)


def test_after_another_page_and_back(gm):
    gm.follow("a-propos/")
    back(gm)
    closes_one_at_a_time(gm)


def test_after_another_page_and_a_link(gm):
    gm.follow(BEFORE)
    gm.follow(CAMPAIGN)
    closes_one_at_a_time(gm)


def test_forward_opens_nothing_and_breaks_nothing(gm):
    back(gm)
    is_at(gm, f"{CAMPAIGN}#vue-1", "Jouer cette scène")
    gm.page.evaluate(
        "new Promise(done => (navigation.onnavigatesuccess = done, history.forward()))"
    )
    is_at(gm, f"{CAMPAIGN}#vue-1", "Jouer cette scène")
    back(gm)
    is_at(gm, CAMPAIGN, "Nouvelle scène")


@pytest.mark.parametrize("by", ["Retour", "Escape"])
def test_closing_leaves_no_dead_entry(gm, by):
    for address, button in [(f"{CAMPAIGN}#vue-1", "Dupliquer"), (CAMPAIGN, "Nouvelle scène")]:
        if by == "Escape":
            gm.page.keyboard.press(by)
        else:
            gm.tap(by)
        is_at(gm, address, button)
    leaves_by_back(gm)


def test_playing_a_scene_leaves_no_dead_entry(gm):
    gm.tap("Enregistrer")
    gm.tap("Jouer cette scène")
    is_at(gm, "table/combat/", "Lancer l’initiative")
    back(gm)
    is_at(gm, CAMPAIGN, "Nouvelle scène")
    leaves_by_back(gm)


def test_a_draft_survives_another_campaign(gm):
    change = "Changer de campagne, ou la renommer"
    for button in ("Retour", "Retour", change, "Nouvelle campagne"):
        gm.tap(button)
    expect(gm.calculator).not_to_contain_text(re.compile("Scène 1|Non enregistré"))
    for button in (change, "Ouvrir Ma campagne", "Reprendre"):
        gm.tap(button)
    expect(gm.control("Nom", "textbox")).to_have_value("Le gué")
