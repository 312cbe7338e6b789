"""Saves of earlier releases, and tabs that still run those."""

import json

import pytest
from playwright.sync_api import expect

from calculators.saves import documents
from tests.browser.phone import FORMAT_1_KEY, SAVE_KEY
from tests.play.screen import Storage
from tests.play.test_saves import SAVE, SAVES

OLD = SAVES[1]


def holding(visit, key, text):
    phone = visit("glossaire/")
    put(phone, key, text)
    phone.follow("table/combat/")
    phone.settle()
    return phone


def put(phone, key, text):
    phone.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def under_the_old_key(phone):
    return phone.page.evaluate("key => localStorage.getItem(key)", FORMAT_1_KEY)


def test_it_moves_to_the_new_key_where_an_old_tab_cannot_wipe_it(visit):
    phone = holding(visit, FORMAT_1_KEY, OLD)
    assert phone.facts == {"round": 2, "actif": "Spectrum"}
    assert json.loads(under_the_old_key(phone)) == {"format": "pokemon-odyssey", "version": 2}
    migrated = phone.save

    # What the first release does on « repartir de zéro », and then with a new game.
    phone.page.evaluate("key => localStorage.removeItem(key)", FORMAT_1_KEY)
    put(phone, FORMAT_1_KEY, OLD.replace("Steelix", "Onix"))
    phone.follow("table/equipe/")
    phone.settle()
    assert phone.save == migrated
    phone.tap("La voir")
    expect(phone.calculator).to_contain_text("Onix")


def test_it_stays_where_it_was_if_the_new_one_cannot_be_stored(new_phone):
    phone = new_phone()
    phone.go("a-propos/")
    put(phone, FORMAT_1_KEY, OLD)
    phone.page.add_init_script(
        """const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, text) {
            if (key.endsWith(":partie")) throw new DOMException("", "QuotaExceededError");
            setItem.call(this, key, text);
        }"""
    )
    phone.open("table/combat/")
    assert (phone.facts["round"], under_the_old_key(phone)) == (2, OLD)


def test_a_newer_save_is_left_alone_and_offers_the_update(visit):
    text = json.dumps(json.loads(SAVE) | {"version": 99})
    phone = holding(visit, SAVE_KEY, text)
    expect(phone.control("Mettre à jour le site")).to_be_visible()
    assert phone.save == text


@pytest.mark.parametrize(("version", "key"), [(1, FORMAT_1_KEY), (2, SAVE_KEY)])
def test_it_opens_with_its_undo_and_its_key_holds_a_newer_version(visit, version, key):
    old = SAVES[version]
    phone = holding(visit, key, old)
    assert phone.facts == {"round": 2, "actif": "Spectrum"}
    assert json.loads(phone.page.evaluate("key => localStorage[key]", key))["version"] > version
    steps = len(json.loads(old)["history"]["undo"])
    assert len(json.loads(phone.save)["history"]["undo"]) == steps
    phone.tap("Annuler")
    assert Storage(phone.save).game == documents.load(old).history.undone().game
