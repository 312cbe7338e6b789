"""The team and fight pages, by taps."""

import base64
import json

import pytest
from playwright.sync_api import expect

from calculators.rules.health import CENTRE_PRICE
from tests.browser.audit import faults
from tests.hosting import ROOT
from tests.markup import HOSTILE_NAME
from tests.play.random_fights import LONG_CAMPAIGN
from tests.play.screen import Screen, Storage
from tests.play.test_saves import SAVE


def downloaded(phone, button):
    with phone.page.expect_download() as download:
        phone.tap(button)
    return download.value.path().read_text(encoding="utf-8")


def test_cards_typed_by_hand_fight_and_go_to_the_centre(visit):
    phone = visit("table/equipe/")
    phone.tap("Nouveau dresseur")
    phone.type("Nom", "Ada")
    phone.tap("Augmenter : Argent", times=6)
    phone.tap("Enregistrer")
    for button, name in [
        ("Choisir un Pokémon", HOSTILE_NAME),
        ("Ajouter un Pokémon", "Bulle"),
    ]:
        phone.tap(button)
        phone.tap("Il n’est pas dans le Pokédex : saisir sa fiche")
        phone.type("Nom", name)
        phone.choose("Premier type", "Eau")
        phone.tap("Diminuer : Vitesse", times=2)
        phone.tap("Ajouter une capacité")
        phone.tap("Enregistrer")
    expect(phone.page.locator(".card").first).to_contain_text("Vitesse−4")
    assert faults(phone) == []

    phone.follow("table/combat/")
    phone.settle()
    phone.tap("Nouveau combat")
    phone.tap("Depuis une équipe")
    phone.touch(phone.page.locator(".choice", has_text=HOSTILE_NAME))
    phone.tap("Saisir une fiche")
    phone.type("Nom", "Braise")
    phone.choose("Premier type", "Feu")
    phone.type("Dégâts", "1d6+40")
    assert faults(phone) == []
    phone.tap("Ajouter au combat")
    phone.type(f"Dé d’initiative de {HOSTILE_NAME}", "1")
    assert faults(phone) == []
    phone.tap("Lancer l’initiative")
    assert phone.facts == {"round": 1, "actif": "Braise"}

    phone.act("Attaque Physique")
    expect(phone.page.locator(".dock")).to_contain_text("K.O. assuré")
    phone.tap("Lancer")
    assert faults(phone) == []
    phone.tap("Appliquer")
    phone.type("Dé", "6")
    phone.tap("Valider")
    assert faults(phone) == []
    phone.act("Bulle")
    phone.type("Dé", "1")
    phone.tap("Valider")
    assert phone.facts == {"round": 1, "actif": "Bulle"}

    phone.act("Capacité 1")
    for number in (1, 2, 3):
        phone.type(f"Dégâts, dé {number}", "6")
    phone.tap("Appliquer")
    phone.tap("Un seul camp reste : terminer")
    assert faults(phone) == []
    phone.tap("Capturé par Ada")
    phone.tap("Suivant")
    phone.tap("Enregistrer")

    phone.follow("table/equipe/")
    phone.settle()
    expect(phone.page.locator(".card h3")).to_contain_text([HOSTILE_NAME, "Bulle", "Braise"])
    phone.tap("Centre")
    phone.tap(f"Soigner pour {2 * CENTRE_PRICE} $")
    assert Storage(phone.save).trainers[0].money == -4
    assert [(each.wounds, each.friendship) for each in Storage(phone.save).team()] == [
        (0, 1),
        (0, 2),
        (0, 1),
    ]


def test_an_attack_is_four_taps_and_a_double_tap_applies_it_once(visit):
    phone = visit("table/combat/")
    phone.tap("Combat d’exemple")
    assert faults(phone) == []
    phone.act("Morsure")
    expect(phone.page.locator(".choice:disabled")).to_contain_text("la cible est à l’arrière")
    phone.act("Nosferapti")
    phone.tap("Lancer")
    point = phone.thumb.aim(phone.control("Appliquer"))
    phone.thumb.touch(point)
    phone.thumb.touch(point, after=0.04)
    phone.settle()
    assert phone.facts == {"round": 1, "actif": "Spectrum"}
    assert len(json.loads(phone.save)["history"]["undo"]) == 2


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_closing_the_tab_in_round_three_loses_nothing(new_phone, scheme):
    phone = new_phone(color_scheme=scheme)
    phone.open("table/combat/")
    phone.tap("Combat d’exemple")
    phone.tap("Tour suivant", times=13)
    other = phone.new_tab()
    phone.page.close()
    other.open("table/combat/")
    assert other.facts == {"round": 3, "actif": "Spectrum"}
    other.tap("Annuler", times=2)
    assert other.facts == {"round": 2, "actif": "Steelix"}
    assert faults(other) == []
    other.tap("Autres actions")
    other.tap("Se transformer…")
    assert faults(other) == []
    other.tap("Méga-Steelix")
    expect(other.page.locator(".token[aria-current]")).to_contain_text("40/40")


def test_a_half_typed_card_survives_a_reload_and_two_tabs_follow_each_other(visit):
    phone = visit("table/equipe/")
    phone.tap("Nouveau dresseur")
    phone.type("Nom", "Ada")
    other = phone.new_tab()
    other.open("table/equipe/")
    other.tap("Nouveau dresseur")
    other.type("Nom", "Bob")
    other.tap("Enregistrer")
    phone.page.reload()
    expect(phone.control("Nom", "textbox")).to_have_value("Ada")
    phone.tap("Enregistrer")
    expect(other.control("Dresseurs", "group").get_by_role("button")).to_have_text(["Bob", "Ada"])


def test_an_unreadable_save_is_left_and_offered(visit):
    phone = visit("table/combat/", text := SAVE[:500])
    assert downloaded(phone, "Télécharger la sauvegarde") == phone.save == text
    phone.tap("Télécharger, puis repartir de zéro")
    phone.tap("Combat d’exemple")
    assert text in phone.page.evaluate("Object.values(localStorage)")


@pytest.mark.parametrize(
    "trouble",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })",
    ],
    ids=["full", "refused"],
)
def test_play_goes_on_without_storage(new_phone, trouble):
    phone = new_phone()
    phone.page.add_init_script(trouble)
    phone.open("table/combat/")
    phone.tap("Combat d’exemple")
    phone.tap("Tour suivant")
    expect(phone.page.get_by_role("alert")).to_contain_text("sera perdue à la fermeture")
    assert phone.facts["actif"] == "Spectrum"
    assert json.loads(downloaded(phone, "Exporter"))["game"]["fight"]["round"] == 1


def test_export_delete_and_import_from_a_file_or_text(visit):
    phone = visit("table/equipe/", SAVE)
    exported = downloaded(phone, "Exporter")
    expect(phone.control("Exporter")).to_have_count(0)
    for source in ("file", "text"):
        phone.tap("Sauvegarde")
        phone.tap("Supprimer cette campagne")
        phone.tap("Supprimer définitivement")
        phone.tap("Recevoir")
        if source == "file":
            for content in (exported + " " * 2_000_000, exported):
                file = {"name": "a.json", "mimeType": "text/plain", "buffer": content.encode()}
                phone.page.get_by_label("Depuis un fichier").set_input_files(file)
                expect(phone.calculator).to_contain_text(
                    "Nouveau dresseur" if content == exported else "2 Mo"
                )
        else:
            phone.type("Ou collez un texte ou un lien", exported)
        assert faults(phone) == []
        phone.tap("Recevoir")
        assert json.loads(downloaded(phone, "Exporter"))["game"] == json.loads(exported)["game"]


def test_a_team_travels_by_its_qr_code(new_phone, visit):
    player = new_phone(device_scale_factor=3)
    player.start_with(SAVE)
    player.open("table/equipe/")
    player.tap("Envoyer")
    code = player.control("Code QR du lien", "img")
    picture = base64.b64encode(code.screenshot()).decode()
    assert faults(player) == []
    player.page.add_script_tag(path=ROOT / "node_modules/jsqr/dist/jsQR.js")
    link = player.page.evaluate(
        """async picture => {
            const file = await (await fetch("data:image/png;base64," + picture)).blob();
            const image = await createImageBitmap(file);
            const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
            canvas.drawImage(image, 0, 0);
            const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
            return jsQR(data, width, height).data;
        }""",
        picture,
    )
    phone = visit(link.removeprefix(player.url))
    assert phone.save is None
    phone.tap("Recevoir")
    assert Storage(phone.save).game.trainers == Storage(SAVE).game.trainers


def test_creation_adds_to_the_team_and_cards_print(visit):
    phone = visit("calculateurs/creation/")
    phone.tap("Tout lancer")
    facts = phone.facts
    phone.touch(phone.control("Ajouter à l’équipe", "link"))
    phone.type("Votre nom", "Ada")
    for button in ("Suivant", "Suivant", "Enregistrer"):
        phone.tap(button)
    phone.page.emulate_media(media="print")
    for fact in ("nature", "talent", "sexe"):
        expect(phone.page.locator(".card:visible")).to_contain_text(facts[fact])
    expect(phone.page.locator(".play button:visible")).to_have_count(0)
    phone.page.emulate_media(media="screen")


def test_the_screen_stays_on_during_a_fight_only(phone):
    phone.page.add_init_script(
        "window.locks = 0;"
        "navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })"
    )
    phone.open("table/combat/")
    assert phone.page.evaluate("locks") == 1
    phone.follow("a-propos/")
    assert phone.page.evaluate("locks") == 0


def test_back_closes_a_panel_and_keeps_what_was_typed(visit):
    phone = visit("table/equipe/")
    name = phone.control("Nom", "textbox")
    phone.tap("Nouveau dresseur")
    phone.page.keyboard.press("Escape")
    expect(name).to_have_count(0)

    phone.tap("Nouveau dresseur")
    phone.type("Nom", "Ada")
    phone.page.keyboard.press("Escape")
    expect(name).to_have_count(0)
    assert faults(phone) == []
    phone.page.reload()
    phone.tap("Reprendre")
    expect(name).to_have_value("Ada")


def test_a_wide_attack_keeps_its_button_and_its_knock_outs_in_view_on_a_small_phone(new_phone):
    screen = Screen("fight").tap("example")
    for guest in screen.storage.game.fight.guests[3:]:
        screen.press(f"open:fighter,{guest.id}").type(pv="1").tap("save-fighter")
    while screen.markup.facts["actif"] != "Steelix":
        screen.tap("next")
    phone = new_phone(viewport={"width": 360, "height": 640})
    phone.start_with(screen.storage.save)
    phone.open("table/combat/")
    phone.act("Séisme")
    phone.type("Précision, dé 1", "1")
    phone.tap("Lancer")
    expect(phone.control("Appliquer")).to_be_in_viewport(ratio=1)
    phone.tap("Appliquer")
    news = phone.page.locator(".play__latest b", has_text="K.O.")
    expect(news).to_be_in_viewport(ratio=1)


def test_on_a_wide_screen_the_keyboard_plays_a_turn_beside_the_field(new_phone):
    phone = new_phone(viewport={"width": 820, "height": 900}, is_mobile=False, has_touch=False)
    phone.open("table/combat/")
    phone.control("Combat d’exemple").click()
    # Whatever the dice, Hurlement neither fells Wagomine nor sets off its talent.
    for key in ("2", "3", "Enter", "Enter", "t", "t", "z"):
        phone.settle()
        phone.page.keyboard.press(key)
    phone.settle()
    assert phone.facts["actif"] == "Nosferapti"
    order, field, dock = (
        phone.page.locator(s).bounding_box() for s in (".strip", ".arena", ".dock")
    )
    assert order["x"] + order["width"] <= field["x"] <= dock["x"] - field["width"]
    assert faults(phone) == []


def test_closing_a_panel_returns_to_its_card_and_then_to_its_line(visit):
    phone = visit("table/equipe/", LONG_CAMPAIGN.read_text(encoding="utf-8"))
    last = phone.page.locator(".roll-call .choice").last
    phone.tap(last)
    phone.tap(phone.page.get_by_role("button", name="Corriger"))
    phone.tap("Retour")
    expect(phone.page.locator(".card")).to_contain_text("Tauros")
    phone.tap("Retour")
    expect(last).to_be_in_viewport(ratio=0.9)
