"""Each calculator, used by taps."""

import pytest
from playwright.sync_api import expect

from calculators import InputError, answer
from calculators.catalog import CALCULATORS
from calculators.rules.health import CENTRE_PRICE
from tests.markup import CASES, HOSTILE_NAME


@pytest.mark.parametrize("name", CALCULATORS)
def test_pyodide_answers_like_cpython(visit, name):
    queries = [case["query"] for case in CASES if case["calculator"] == name]
    for query in [CALCULATORS[name].first_query, *queries]:
        phone = visit(f"calculateurs/{name}/?{query}")
        try:
            assert phone.facts == answer(name, query)
        except InputError as error:
            expect(phone.page.locator(".mistake")).to_have_text(str(error))
        assert not phone.scrolls_sideways()


def test_nature(visit):
    phone = visit("calculateurs/nature/")
    phone.tap("Lancer")
    assert phone.facts == answer("nature", phone.query)
    expect(phone.page.locator("td[aria-current]")).to_have_text(phone.facts["nature"])

    phone.touch(phone.control("Dé 1", "textbox"))
    phone.page.keyboard.type("12")
    phone.settle()
    assert phone.facts == {"nature": "Timide", "temperament": -2, "reponse": -1}
    assert phone.query == "de=1&de=2"


def test_capture_in_its_rule(visit):
    phone = visit("regles/capture/")
    phone.tap("Augmenter : Baies rares", times=4)
    assert phone.facts == {"resistance": 5, "chance": "1/6", "capture": None, "amitie": 2}
    expect(phone.calculator).to_contain_text("10 + 3 − 8 = 5 : il faut un 6")
    expect(phone.calculator).to_contain_text("encore 5 baies ou 3 rares")
    phone.tap("Lancer")
    assert phone.facts["capture"] == (phone.dice == [6])

    phone.choose("Disposition", "+2 Hostile")
    expect(phone.calculator.locator(".caution")).to_contain_text("hostile")
    phone.tap("Master Ball", "radio")
    phone.tap("Le Pokémon a subi un effet de combat", "checkbox")
    assert phone.facts["amitie"] == 1
    phone.tap("Baies", "radio")
    phone.tap("Le MJ le laisse accepter les baies", "checkbox")
    assert phone.facts["resistance"] == 5


def test_the_answer_stays_in_view_and_the_buttons_stay_put(visit):
    phone = visit("regles/capture/")
    button = phone.control("Augmenter : Baies")
    button.evaluate("button => button.scrollIntoView()")
    place = button.bounding_box()
    for _ in range(5):
        phone.tap("Augmenter : Baies")
        assert button.bounding_box() == place
    expect(phone.page.locator("[data-fact=capture]")).to_be_in_viewport()


def test_environment(visit):
    phone = visit("calculateurs/environnement/")
    phone.choose("Paysage", "Volcan (5)")
    phone.tap("Diminuer : Modificateur", times=2)
    assert phone.facts == {"niveau": 4}
    phone.choose("Climat", "Autre niveau…")
    phone.tap("Augmenter : Niveau du Climat")
    assert phone.query == "paysage=Volcan&climat=2&modificateur=-2"
    phone.choose("Climat", "Tempête (3)")
    assert phone.facts == {"niveau": 6}


def test_initiative(visit):
    phone = visit("calculateurs/initiative/")
    phone.tap("Retirer le combattant 2")
    phone.tap("Ajouter côté PJ")
    phone.type("Nom du combattant 3", HOSTILE_NAME)
    # That name holds a Nidoran♀, whose Vitesse it brings.
    expect(phone.control("Vitesse du combattant 3", "textbox")).to_have_value("-3")
    phone.tap("Augmenter : Vitesse du combattant 3")
    phone.type("Dé du combattant 1", "6")
    phone.type("Dé du combattant 3", "6")
    phone.tap("Lancer les dés manquants")
    assert phone.dice[0] == phone.dice[2] == 6

    phone.type("Dé du combattant 2", "4")
    assert phone.facts == {"ordre": ["Mascaïman", "Spectrum", HOSTILE_NAME], "scores": [4, 4, 4]}
    expect(phone.calculator).to_contain_text("les camps alternent")
    phone.tap(f"Faire agir {HOSTILE_NAME} avant Mascaïman")
    phone.tap("Par le MJ", "radio")
    assert phone.facts == {"ordre": ["Spectrum", HOSTILE_NAME, "Mascaïman"], "scores": [5, 4, 4]}
    expect(phone.page.locator(".order__name").nth(1)).to_have_text(HOSTILE_NAME)
    assert phone.facts == answer("initiative", phone.query)


def test_a_long_name_does_not_widen_the_page(visit):
    phone = visit(f"calculateurs/initiative/?nom={'W' * 80}&camp=PJ&de=1")
    assert not phone.scrolls_sideways()


def test_a_mistake_is_explained_beside_its_field_and_stays_typed(visit):
    phone = visit("calculateurs/capture/")
    phone.type("Niveau", "trois")
    field = phone.control("Niveau", "textbox")
    expect(field).to_have_value("trois")
    expect(field).to_be_focused()
    expect(field).to_have_accessible_description(
        "« trois » ne convient pas : il faut un nombre entier de 1 à 100."
    )
    assert phone.facts == {}
    phone.tap("Réinitialiser")
    assert phone.facts["resistance"] == 13


def test_a_tracking_field_is_not_taken_for_a_query(visit):
    assert visit("calculateurs/capture/?fbclid=abc").facts["resistance"] == 13


def test_dice(visit):
    phone = visit("calculateurs/des/")
    phone.tap("+1 dé")
    phone.tap("−1", times=2)
    phone.tap("Lancer")
    assert len(phone.dice) == 3
    assert phone.facts == {"total": sum(phone.dice) - 2, "moyenne": "17/2"}
    phone.type("Jet", "4 sur 6")
    assert phone.facts == {"reussite": None, "chance": "2/3"}


def test_friendship(visit):
    phone = visit("regles/amitie/")
    phone.type("Dé", "3")
    phone.tap("Repartir de ce résultat")
    phone.type("Dé", "2")
    assert phone.facts == {"amitie": 0, "fuite": True, "chance": "5/6"}
    phone.tap("Échange", "radio")
    phone.tap("4", "radio")
    assert phone.facts["amitie"] == 2


def test_move(visit):
    phone = visit("calculateurs/capacite/?effet=Dégâts&effet=Peur")
    phone.tap("Zone", "checkbox")
    phone.tap("Global gratuit", "checkbox")
    phone.type("Autre effet", HOSTILE_NAME)
    phone.tap("Ajouter")
    phone.tap("Lancer la précision")
    assert phone.facts == {"precision": 3, "chance": "1/2", "touche": phone.dice[0] <= 3}
    phone.tap(HOSTILE_NAME, "checkbox")
    assert phone.facts["precision"] == 4


def test_damage(visit):
    phone = visit("calculateurs/degats/?pv=17&pv_temporaires=3&degats=7")
    phone.tap("Repartir de ce résultat")
    phone.type("Ou un jet", "1d6+2")
    phone.tap("Augmenter : Dés en plus")
    assert phone.facts["chance_ko"] == "1/12"
    phone.tap("Lancer")
    assert phone.facts["pv"] == max(0, 11 - sum(phone.dice))
    phone.tap("Un soin de capacité", "radio")
    assert phone.dice == []


def test_reach(visit):
    phone = visit("regles/combat/zones/")
    phone.tap("Cible : Dynamax", "radio")
    assert phone.facts == {"possible": True}
    phone.tap("Attaquant : Zone arrière", "radio")
    assert phone.facts == {"possible": False}
    phone.tap("Spéciale", "radio")
    assert phone.facts == {"possible": True}


def test_behaviour(visit):
    phone = visit("calculateurs/comportement/?temperament=2")
    phone.touch(phone.control("Disposition", "radiogroup").get_by_role("radio", name="+1"))
    phone.choose("Nature", "Lâche")
    phone.tap("Fuite ou combat ?")
    facts = phone.facts
    assert (facts["comportement"], facts["temperament"]) == ("Territorial", 1)
    assert facts["combat"] == (phone.dice[0] <= 3)


def test_form_and_centre(visit):
    phone = visit("calculateurs/forme/?pv_max=34&degats_subis=33")
    phone.tap("Augmenter : Dégâts subis")
    assert phone.facts == {"pv": 0, "ko": True}
    phone = visit("calculateurs/centre/")
    phone.tap("Augmenter : Pokémon confiés")
    assert phone.facts == {"cout": 4 * CENTRE_PRICE}


def test_creation(visit):
    phone = visit("calculateurs/creation/")
    phone.tap("Tout lancer")
    first = phone.facts
    assert None not in first.values()
    phone.choose("Talent", "Colérique")
    phone.tap("Relancer : Sexe")
    phone.tap("Composer librement")
    phone.choose("Ajouter un effet à la capacité 1", "Peur")
    phone.choose("Origine", "Capturé après un combat")
    facts = phone.facts
    assert (facts["nature"], facts["cache"], facts["amitie"]) == (first["nature"], True, 1)
    assert facts["capacites"][0]["precision"] == 5
    assert facts == answer("creation", phone.query)
