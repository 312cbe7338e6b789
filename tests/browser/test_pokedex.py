"""The Pokédex, and the figures that it fills in."""

import pytest
from playwright.sync_api import expect

from calculators import answer
from tests.browser.audit import faults


def test_look_up_filter_and_draw(visit):
    phone = visit("calculateurs/fiche/")
    phone.type("Espèce", "steel")
    expect(phone.page.locator(".mistake")).to_have_count(0)
    assert faults(phone) == []
    phone.tap("Steelix")
    phone.tap("Méga-Steelix")
    assert phone.facts == answer("fiche", "espece=Méga-Steelix")
    phone.tap("Parcourir")
    phone.choose("Filtrer par type", "Fée")
    phone.tap("Page suivante")
    assert faults(phone) == []
    listed = phone.page.locator(".dex__rows b").first
    name = listed.inner_text()
    phone.tap(listed)
    assert phone.facts["espece"] == name
    phone.page.go_back()
    expect(listed).to_be_visible()
    expect(listed).to_have_text(name)
    phone.tap("Tirer un Pokémon sauvage au hasard")
    assert "Fée" in phone.facts["types"]
    drawn = phone.facts
    phone.touch(phone.control("Ajouter à l’équipe", "link"))
    expect(phone.page.locator(".play .card")).to_contain_text(f"{drawn['pv']} PV")


def test_another_page_is_read_from_its_top(visit):
    phone = visit("calculateurs/fiche/")
    phone.tap("Parcourir")
    first = phone.page.locator(".dex__rows button").first
    phone.tap("Page suivante")
    expect(first).to_be_in_viewport(ratio=1)
    phone.page.locator(".dex__pages").scroll_into_view_if_needed()
    phone.page.get_by_label("Aller à une page").select_option("5")
    expect(first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("calculator", "field", "filled"),
    [
        ("capture", "Espèce", "niveau=4"),
        ("comportement", "Espèce", "disposition=1"),
        ("creation", "Espèce", "talent_cache=Sans+Limite"),
        ("initiative", "Nom du combattant 1", "nom=Steelix&camp=PJ&vitesse=-4"),
    ],
)
def test_a_few_letters_fill_in_the_figures(visit, calculator, field, filled):
    phone = visit(f"calculateurs/{calculator}/")
    phone.type(field, "stee")
    phone.tap("Steelix")
    assert filled in phone.query


def test_a_wild_pokemon_joins_by_its_name_and_the_data_comes_only_then(new_phone, host):
    phone = new_phone()
    phone.open("table/combat/")
    phone.tap("Combat d’exemple")
    phone.tap("Renfort")
    assert not [path for path in host.requests if "pokedex" in path]
    host.interfere = lambda path: "pokedex" in path and "drop"
    phone.type("Pokémon sauvage", "dra")
    expect(phone.page.locator(".suggestions")).to_have_count(0)
    host.interfere = lambda path: None
    phone.type("Pokémon sauvage", "draca")
    phone.tap("Dracaufeu")
    phone.tap("Lancer")
    phone.touch(phone.page.locator(".token", has_text="Dracaufeu 24/24"))
    phone.tap("Méga-Dracaufeu X")
    expect(phone.page.locator(".token", has_text="Dracaufeu")).to_contain_text("27/27")
