"""Several campaigns in one browser's storage, in several tabs, until it is full."""

import json

from playwright.sync_api import expect

from calculators.base import limits
from calculators.play import campaign
from calculators.play.model import Trainer
from calculators.play.team import removal
from calculators.saves import documents
from tests.browser.audit import faults
from tests.browser.phone import SAVE_KEY
from tests.play.devices import Device
from tests.play.random_fights import LONG_CAMPAIGN
from tests.play.screen import Storage
from tests.play.table import Table, card

PREFIX = SAVE_KEY.removesuffix("partie")
CHANGE = "Changer de campagne, ou la renommer"
FILL = """() => {
    for (let size = 1 << 22, rank = 0; size >= 1; rank++) {
        try { localStorage.setItem(`voisin${rank}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def named(name, *team):
    table = Table(*team)
    table.do(campaign.name_campaign, name)
    return table


def holding(visit, address, **saves):
    """By name. The first is the one with no id."""
    phone = visit("glossaire/")
    for rank, (name, save) in enumerate(saves.items()):
        id = name.lower() if rank else ""
        keys = {f"campagne:{id}" if id else "partie": save, f"nom:{id}": name}
        stored = {PREFIX + key: value for key, value in keys.items()}
        phone.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    go(phone, address)
    return phone


def two(visit, address):
    saves = {name: Storage.of(named(name, card(name[0]))).save for name in ("Kanto", "Johto")}
    return holding(visit, address, **saves)


def go(phone, address):
    phone.follow(address)
    phone.settle()


def stored(phone, key):
    return phone.page.evaluate("key => localStorage.getItem(key)", PREFIX + key)


def title(phone):
    return expect(phone.page.locator(".play h2").first)


def test_a_tab_stays_with_its_campaign_and_names_it(visit):
    one = two(visit, "table/equipe/")
    one.tap("Nouveau dresseur")
    one.type("Nom", "Bob")
    other = one.new_tab()
    other.open("table/campagne/")
    for button in (CHANGE, "Ouvrir Johto"):
        other.tap(button)
    title(other).to_have_text("Johto")
    expect(one.page.locator(".play__campaign")).to_have_text("Kanto")
    one.tap("Enregistrer")
    teams = [Device(stored(one, key)).teams for key in ("partie", "campagne:johto")]
    assert teams == [{"Ada": ["K"], "Bob": []}, {"Ada": ["J"]}]
    other.page.reload()
    title(other).to_have_text("Johto")
    other.page.close()


def test_a_draft_waits_in_its_own_campaign(visit):
    phone = two(visit, "table/equipe/")
    phone.tap("Nouveau dresseur")
    phone.type("Nom", "Bob")
    for name, count in [("Johto", 0), ("Kanto", 1)]:
        go(phone, "table/campagne/")
        for button in (CHANGE, f"Ouvrir {name}"):
            phone.tap(button)
        go(phone, "table/equipe/")
        expect(phone.page.locator("input[name=nom][value=Bob]")).to_have_count(count)


def test_each_is_exported_under_its_name_and_even_the_first_is_deleted(visit):
    phone = two(visit, "table/campagne/")
    phone.tap(CHANGE)
    for name in ("Kanto", "Johto"):
        with phone.page.expect_download() as download:
            phone.tap(f"Exporter {name}")
        assert download.value.suggested_filename.startswith(f"odyssey-{name.lower()}-20")
        text = download.value.path().read_text(encoding="utf-8")
        assert Device().receive(text).teams == {"Ada": [name[0]]}
    for button in ("Supprimer Kanto", "Supprimer définitivement"):
        phone.tap(button)
    title(phone).to_have_text("Johto")
    for button in (CHANGE, "Supprimer Johto", "Supprimer définitivement"):
        phone.tap(button)
    title(phone).to_have_text("Ma campagne")
    assert "Ada" not in phone.page.evaluate("JSON.stringify(localStorage)")


def test_a_file_opens_as_another_campaign(visit):
    phone = two(visit, "table/campagne/")
    first = phone.save
    for button in (CHANGE, "Ouvrir un fichier"):
        phone.tap(button)
    phone.page.get_by_label("Depuis un fichier").set_input_files(LONG_CAMPAIGN)
    phone.tap("Ouvrir cette campagne")
    game = Device(LONG_CAMPAIGN.read_text(encoding="utf-8")).game
    title(phone).to_have_text(game.name)
    id = stored(phone, "campagne")
    assert (Device(stored(phone, f"campagne:{id}")).teams, phone.save) == (
        Device(LONG_CAMPAIGN.read_text(encoding="utf-8")).teams,
        first,
    )


def test_the_others_are_reached_from_an_unreadable_one(visit):
    phone = holding(visit, "table/campagne/", Kanto="{", Johto=Storage.of(named("Johto")).save)
    phone.tap("Ouvrir « Johto »")
    title(phone).to_have_text("Johto")
    assert phone.save == "{"


def with_long_past(name):
    team = [card(f"P{rank}", notes="é" * 400) for rank in range(20)]
    table = named(name, *team)
    for _ in range(8):
        table.do(removal.remove_trainer, "ada")
        table.enlist(Trainer("ada", "Ada"), *team)
    return Storage.of(table).save


def test_when_storage_is_full_old_steps_give_way_first(visit):
    phone = holding(
        visit, "table/campagne/", Kanto=with_long_past("Kanto"), Johto=with_long_past("J")
    )
    before = documents.load(stored(phone, "campagne:johto")).history
    phone.page.evaluate(FILL)
    phone.tap("PNJ")
    for _ in range(12):
        for button in ("Nouveau PNJ", "Créer ce PNJ", "Retour"):
            phone.tap(button)
        after = documents.load(stored(phone, "campagne:johto")).history
        if len(after.undo) < len(before.undo):
            break
    assert (after.game, 0 < len(after.undo) < len(before.undo)) == (before.game, True)
    expect(phone.calculator).not_to_contain_text("plein")
    trainers = len(Storage(phone.save).trainers)
    phone.tap("Annuler")
    assert len(Storage(phone.save).trainers) == trainers - 1


def test_then_the_page_says_what_takes_the_room_and_lets_one_free_it(visit):
    text = LONG_CAMPAIGN.read_text(encoding="utf-8")
    phone = holding(visit, "table/equipe/", Kanto=Storage.of(named("Kanto")).save, Johto=text)
    phone.page.evaluate(FILL)
    phone.tap("Recevoir")
    phone.type("Ou collez un texte ou un lien", Device(text).send(Storage(text).trainers[0].id))
    phone.tap("Recevoir")
    expect(phone.page.get_by_role("alert")).to_contain_text("est plein")
    phone.tap("Faire de la place")
    expect(phone.calculator).to_contain_text("Johto 3 % de la place")
    expect(phone.calculator).to_contain_text("D’autres sites")
    assert faults(phone) == []
    phone.tap("Ouvrir Johto")
    expect(phone.calculator).to_contain_text("changements seraient perdus")
    for button in ("Supprimer Johto", "Supprimer définitivement"):
        phone.tap(button)
    expect(phone.calculator).not_to_contain_text("est plein")
    assert len(Storage(phone.save).game.pokemon) == 10


def test_the_stated_number_of_long_campaigns_fits_on_webkits_count():
    device = Device().receive(LONG_CAMPAIGN.read_text(encoding="utf-8"))
    game = json.loads(device.storage.save) | {"history": None}
    assert limits.CAMPAIGNS * len(json.dumps(game, ensure_ascii=False)) < limits.STORAGE_LENGTH
    assert 2 * limits.STORAGE_LENGTH <= 5 * 2**20
