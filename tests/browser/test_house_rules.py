"""A campaign's own rules, from the GM's phone to a player's."""

import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from calculators.saves import documents
from tests.browser.phone import SAVE_KEY
from tests.browser.test_offline import go_offline, wait_for_snapshot, wait_until_stored
from tests.play.house import NATURES, TISONNET, Editor
from tests.play.screen import Storage
from tests.play.table import Table, card


def open_table(phone, name):
    phone.tap(phone.page.locator(f"[data-subject={name}]"))


def invent_species_and_talent(master):
    open_table(master, "especes")
    master.tap("Inventer une espèce")
    master.type("Nom", "Tisonnet")
    master.choose("Type", "Feu")
    master.type("PV", "60")
    master.choose("Ajouter un type…", "Normal")
    master.tap("Inventer un talent")
    master.type("Nom", "Braises")
    master.choose("Ajouter une règle\u00a0: quand…", "il entre en jeu")
    master.type("Combien", "3")
    master.choose("Sur qui", "chaque adversaire")
    master.tap("Enregistrer", times=2)
    master.tap("Retour")


def test_a_player_rolls_and_fights_offline_by_the_gms_rules(new_phone, host):
    master = new_phone()
    master.open("table/regles/")
    open_table(master, "natures")
    master.tap("Coller une table")
    master.type("Table", NATURES)
    master.tap("Appliquer")
    master.tap("Retour")
    invent_species_and_talent(master)
    master.tap("Envoyer")
    link = master.control("Lien à envoyer", "textbox").input_value()

    player = new_phone(service_workers="allow").start_with(Storage.of(Table(card("A"))).save)
    player.open(link.removeprefix(host.url))
    player.tap("Recevoir")
    wait_until_stored(player)
    wait_for_snapshot(player)
    go_offline(player, host)
    player.open("calculateurs/nature/?de=6&de=6")
    assert player.facts["nature"] == "Féroce"
    player.open("table/combat/")
    player.tap(player.page.locator("[data-press^=new-fight]"))
    for name in ("Tisonnet", "Abra"):
        player.type("Pokémon sauvage", name)
        player.tap(name)
    player.tap("Depuis une équipe")
    player.tap(player.page.locator("[data-press^=join]"))
    player.tap("C’est tout")
    player.tap("Lancer l’initiative")
    [hero] = documents.load(player.save).history.game.pokemon
    assert hero.wounds == 3
    player.tap(player.page.locator("[data-press^=token]", has_text="Tisonnet"))
    player.touch(player.control("Braises", "link"))
    expect(player.page.locator("#peek")).to_contain_text("chaque adversaire perd 3")
    assert master.errors == []


def with_rules():
    editor = Editor().paste("reglages", "nom;valeur\nresistance_capture;6")
    return editor.paste("especes", TISONNET.format("")).paste("natures", NATURES).storage.save


def test_a_rule_page_follows_them_and_gives_the_books_value(phone):
    phone.start_with(with_rules()).go("regles/capture/")
    rule = phone.page.locator("li", has_text="vaut d’abord")
    expect(rule).to_contain_text(re.compile(r"d’abord 6\s+campagne"))
    phone.touch(rule.locator("[data-usual]"))
    expect(phone.page.locator("#peek")).to_contain_text(re.compile(r"du jeu.: 10"))
    phone.page.keyboard.press("Escape")
    phone.settle()
    assert phone.facts["resistance"] == 9
    phone.follow("regles/creation/")
    expect(phone.page.locator(".unless-natures")).to_be_hidden()
    expect(phone.page.locator(".example").first).to_contain_text("Placide")
    phone.page.locator(".md-search__input").evaluate(
        "box => (box.value = 'tisonet', box.dispatchEvent(new Event('input')))"
    )
    expect(phone.page.locator(".names a")).to_contain_text("Tisonnet")


def test_without_any_a_rule_page_loads_no_engine_and_a_calculator_no_editor(phone, host):
    phone.start_with(Storage.of(Table()).save).go("regles/talents/")
    phone.follow("regles/combat/effets/")
    assert not [path for path in host.requests if "runtime" in path]
    phone.open("calculateurs/attaque/")
    assert not [path for path in host.requests if "extension" in path]


def test_if_they_cannot_be_read_no_answer_passes_for_theirs(new_phone, host):
    host.interfere = lambda path: "extension" in path and 504
    phone = new_phone().start_with(with_rules())
    phone.go("regles/capture/")
    expect(phone.page.locator(".house-failure")).to_be_visible()
    host.interfere = lambda path: None
    phone.touch(phone.page.locator("[data-retry-rules]"))
    expect(phone.page.locator("li [data-usual]")).to_be_visible()


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_a_file_is_read_as_it_was_saved_and_the_tables_download(visit, encoding):
    phone = visit("table/regles/#liste=paysages")
    phone.tap("Coller une table")
    data = "nom;niveau\r\nCœur de la forêt;-2\r\n".encode(encoding)
    file = {"name": "table.csv", "mimeType": "text/csv", "buffer": data}
    phone.page.locator("[data-file]").set_input_files(file)
    expect(phone.page.locator(".lines--news")).to_contain_text("Cœur de la forêt")
    phone.tap("Appliquer")
    phone.tap("Retour")
    with phone.page.expect_download() as download:
        phone.tap("Télécharger les tables")
    assert "Cœur de la forêt" in ZipFile(download.value.path()).read("tables/paysages.csv").decode()


@pytest.mark.parametrize("page", ["calculateurs/rencontre/", "regles/environnements/"])
def test_a_calculator_opens_on_an_example_from_the_campaigns_tables(visit, page):
    editor = Editor().paste("climats", "nom;niveau\nCanicule;3\nOrage;4", remplace="1")
    phone = visit(page, editor.storage.save)
    assert phone.page.locator("[aria-invalid]").count() == 0
    assert phone.control("Climat", "combobox").input_value() in ("Canicule", "Orage")


def test_a_form_left_under_rules_that_have_gone_is_not_taken_for_someones_link(phone):
    phone.go("glossaire/")
    phone.page.evaluate("([key, save]) => (localStorage[key] = save)", [SAVE_KEY, with_rules()])
    phone.open("calculateurs/capture/?niveau=3")
    assert "regles=campagne" in phone.query
    phone.page.evaluate("localStorage.clear()")
    phone.open("calculateurs/capture/")
    assert (phone.facts["resistance"], "regles" in phone.query) == (13, False)
