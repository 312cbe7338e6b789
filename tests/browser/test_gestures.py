"""What an impatient person does: type in full, retype a die, go Back, reload."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.phone import stored
from tests.play.screen import Screen
from tests.play.test_saves import LINK


def keys(phone, field, text, enter=False):
    phone.touch(phone.control(field, "textbox"))
    phone.page.keyboard.type(text)
    if enter:
        phone.page.keyboard.press("Enter")
    phone.settle()


def test_a_species_typed_in_full_counts(visit):
    phone = visit("calculateurs/creation/")
    keys(phone, "Espèce", "carapuce")
    phone.tap("Tout lancer")
    assert phone.facts["talent"] == ("Cuvette" if phone.facts["cache"] else "Torrent")
    expect(phone.control("Espèce", "textbox")).to_have_value("Carapuce")


def test_steppers_stay_put_after_a_species_was_typed(visit):
    phone = visit("calculateurs/capture/")
    keys(phone, "Espèce", "Dracolosse")
    button = phone.control("Augmenter : Niveau")
    button.scroll_into_view_if_needed()
    place = button.bounding_box()
    phone.tap("Augmenter : Niveau", times=2)
    assert (button.bounding_box(), phone.facts["resistance"]) == (place, 17)


def test_enter_takes_a_species_and_leaves_a_nickname(visit):
    phone = visit("calculateurs/fiche/")
    keys(phone, "Espèce", "dracofeu", enter=True)
    assert phone.facts["espece"] == "Dracaufeu"
    phone = visit("calculateurs/initiative/")
    keys(phone, "Vitesse du combattant 1", "3")
    keys(phone, "Nom du combattant 1", "Max", enter=True)
    assert "nom=Max&camp=PJ&vitesse=3" in phone.query


@pytest.mark.parametrize(
    ("address", "outcome", "control", "role"),
    [
        ("capture/?niveau=3&baies=10&de=3", "capture", "Augmenter : Baies", "button"),
        ("capacite/?effet=Dégâts&de=6", "touche", "Zone", "checkbox"),
        ("amitie/?evenement=perte&amitie=2&de=3", "amitie", "4", "radio"),
        ("comportement/?reponse=0&de=3", "combat", "+2", "radio"),
    ],
)
def test_a_die_belongs_to_its_throw(visit, address, outcome, control, role):
    phone = visit(f"calculateurs/{address}")
    assert phone.facts[outcome] is not None
    phone.tap(control, role)
    assert (phone.facts[outcome], phone.dice) == (None, [])


def test_a_corrected_speed_keeps_its_die_and_a_reroll_can_be_undone(visit):
    phone = visit("calculateurs/initiative/")
    keys(phone, "Dé du combattant 1", "625")
    phone.tap("Augmenter : Vitesse du combattant 1")
    phone.tap("Lancer pour tous")
    assert faults(phone) == []
    phone.tap("Annuler")
    assert phone.dice == [6, 2, 5]


def test_a_typed_digit_replaces_the_die_wherever_the_caret_is(visit):
    phone = visit("calculateurs/nature/?de=6&de=6")
    phone.touch(phone.control("Dé 1", "textbox"))
    for digit in "425":
        phone.page.keyboard.press("End")
        phone.page.keyboard.type(digit)
    phone.settle()
    assert phone.dice == [4, 5]


def test_an_attack_takes_three_digits_and_enter(visit):
    phone = visit("table/combat/")
    phone.tap("Combat d’exemple")
    phone.tap(phone.page.locator(".move", has_text="Hurlement"))
    phone.tap(phone.page.locator(".choice", has_text="Wagomine"))
    keys(phone, "Précision, dé 1", "346", enter=True)
    expect(phone.page.locator(".token", has_text="Wagomine")).to_contain_text("12/24")


def test_an_announced_total_takes_the_place_of_the_dice_and_the_reverse(visit):
    phone = visit("calculateurs/des/?jet=2d6%2B1&de=1&de=2")
    total = phone.calculator.get_by_role("textbox", name="ou total")
    phone.touch(total)
    phone.page.keyboard.type("11")
    phone.settle()
    assert (phone.dice, phone.facts["total"], faults(phone)) == ([], 12, [])
    expect(phone.calculator).to_contain_text("11 (total annoncé) + 1 = 12")
    keys(phone, "Dé 1", "34")
    assert (phone.dice, phone.facts["total"]) == ([3, 4], 8)
    expect(total).to_have_value("")
    expect(phone.calculator).not_to_contain_text("total annoncé")


def test_back_and_again_adds_one_pokemon_and_creation_starts_afresh(visit):
    phone = visit("calculateurs/creation/")
    phone.tap("Tout lancer")
    phone.tap("Composer librement")
    for is_last in (False, True):
        phone.touch(phone.control("Ajouter à l’équipe", "link"))
        expect(phone.control("Enregistrer")).to_be_visible()
        if is_last:
            phone.type("Votre nom", "Ada")
            phone.tap("Enregistrer")
        else:
            phone.page.go_back()
        expect(phone.control("Enregistrer")).to_have_count(0)
        expect(phone.page).to_have_url(f"{phone.url}table/equipe/")
        phone.page.go_back()
        expect(phone.control("Tout lancer")).to_be_visible()
        phone.settle()
        assert (len(phone.dice), len(phone.facts["capacites"])) == ((0, 0) if is_last else (6, 1))
    assert len(json.loads(phone.save)["game"]["pokemon"]) == 1


def test_a_preview_outlives_a_reload(visit):
    phone = visit(f"table/equipe/#{LINK.partition('#')[2]}")
    phone.page.reload()
    expect(phone.calculator).to_contain_text("avec Steelix")
    phone.tap("Recevoir")
    expect(phone.page.locator(".card h3")).to_contain_text("Steelix")


def test_the_stepper_of_extra_dice_stays_under_the_thumb(visit):
    screen = Screen("fight").tap("example").tap("attack:0").tap("aim").tap("roll-attack")
    phone = visit("table/equipe/")
    phone.show("table/combat/", stored(screen))
    phone.tap(phone.page.locator(".dock summary"))
    more = phone.control("Augmenter : Dés en plus")
    place = more.bounding_box()
    for _ in range(3):
        phone.tap(more)
        assert more.bounding_box() == place


@pytest.mark.parametrize(("check", "dice"), [(2, [2, None, 3, 4]), (6, [6, 3, 4, None])])
def test_typing_skips_the_die_of_a_failure_that_did_not_happen(visit, check, dice):
    phone = visit(
        "calculateurs/attaque/?attaquant=Nosferapti&cible=Obalie&type=Poison&effet=Dégâts&effet=Peur&statut=Confusion"
    )
    keys(phone, "Confusion, dé 1", f"{check}34")
    values = phone.calculator.locator(".die input").evaluate_all("all => all.map(d => d.value)")
    assert values[:4] == [str(die or "") for die in dice]
