"""A live table in real browsers, on real brokers."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from calculators.play.model import Trainer
from calculators.saves.history import History
from tests.browser.chromium import PLAIN_HOST
from tests.play.screen import Storage
from tests.play.table import Table, card
from tests.relays import Relay, free_port

SOCKET_FAILURE = "WebSocket"


def strong(name, speed):
    made = card(name, 500, speed=speed, move_type="Acier")
    return replace(made, figures=replace(made.figures, damage="1d6+2"))


def shows(phone, text):
    expect(phone.calculator).to_contain_text(text)
    phone.settle()


def open_table(gm, relay):
    """Gives the invitation, as an address from the root."""
    gm.open("table/campagne/")
    gm.tap("Ouvrir la table")
    gm.type("Relais", relay.url)
    gm.tap("Ouvrir la table")
    return gm.control("Lien d’invitation", "textbox").input_value().removeprefix(gm.url)


def join(gm, link, phone, name, part=None, seated="Vous êtes à la table"):
    phone.open(link)
    phone.type("Votre nom", name)
    phone.tap("Rejoindre")
    if part:
        gm.choose(f"{name} joue", part)
    gm.tap("Accepter")
    shows(phone, seated)
    assert (phone.taps <= 3, "table=" in phone.page.url) == (True, False)


def strike(phone, die):
    phone.tap(phone.page.locator(".dock .move:enabled").first)
    phone.page.locator(".dock .die input").first.fill(die)
    phone.tap("Valider")


def foe(gm):
    return Storage(gm.save).game.fight.guests[0]


def gathered(new_phone, relay, is_plain=False):
    phones = gm, ada, bob, television = [new_phone() for _ in range(4)]
    for each in phones if is_plain else ():
        each.url = each.url.replace("127.0.0.1", PLAIN_HOST)
    ada.start_with(Storage.of(Table(strong("Titan", 90))).save)
    ada.page.add_init_script("navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1)")
    party = Table()
    party.history = History()
    party.enlist(Trainer("bob", "Bob"), strong("Roc", 40))
    link = open_table(gm.start_with(Storage.of(party).save), relay)
    join(gm, link, ada, "Ada")
    join(gm, link, bob, "Bob")
    join(gm, link, television, "Télé", "Spectateur")
    assert gm.page.evaluate("isSecureContext") != is_plain
    return phones


@pytest.mark.parametrize("broker", ["embedded", "mosquitto over plain http"])
def test_a_whole_fight_with_a_relay_that_stops_midway(new_phone, tmp_path, broker):
    is_plain = broker != "embedded"
    with Relay.mosquitto(tmp_path) if is_plain else Relay.embedded() as relay:
        phones = gm, ada, bob, television = gathered(new_phone, relay, is_plain)
        gm.open("table/combat/")
        gm.tap("Nouveau combat")
        gm.tap("Faire entrer le groupe")
        gm.type("Pokémon sauvage", "Ronflex")
        gm.page.keyboard.press("Enter")
        for player in (ada, bob):
            player.tap("Lancer")
            shows(player, "✓ Joué.")
        gm.tap("Lancer l’initiative")

        shows(ada, "À vous : Titan")
        assert (ada.page.evaluate("buzzes") > 0, bob.page.locator(".dock").count()) == (True, 0)
        strike(ada, "1")
        for each in phones:
            shows(each, "Roc")
        shows(bob, "À vous : Roc")
        wounds = foe(gm).wounds
        gm.tap("Annuler")
        shows(ada, "À vous : Titan")
        assert (wounds > 0, foe(gm).wounds) == (True, 0)

        relay.stop()
        shows(ada, "Pas de liaison avec le MJ")
        strike(ada, "1")
        ada.page.reload()
        shows(ada, "Votre action partira dès que possible")
        gm.page.reload()
        relay.start()
        shows(bob, "À vous : Roc")
        assert foe(gm).wounds == wounds

        while foe(gm).wounds < foe(gm).figures.hp:
            fight = Storage(gm.save).game.fight
            if player := {"titan": ada, "roc": bob}.get(fight.active):
                shows(player, "À vous")
                strike(player, "6")
                shows(player, "✓ Joué.")
            else:
                gm.tap("Tour suivant")
        gm.tap("Terminer le combat")
        shows(television, "Combat terminé")
        bob.tap("Capturer Ronflex")
        bob.tap(bob.page.locator(".dock .choice, .dock .primary").first)
        bob.open("table/equipe/")
        shows(bob, "Ronflex")
        assert television.save is None
        assert [line for each in phones for line in each.errors if SOCKET_FAILURE not in line] == []


def test_one_tab_of_the_gm_leads_and_another_takes_over(new_phone):
    with Relay.embedded() as relay:
        gm, ada, sockets, frames = new_phone(), new_phone(), [], []
        ada.start_with(Storage.of(Table(card("Titan"))).save)
        ada.page.on("websocket", lambda socket: socket.on("framesent", lambda f: frames.append(f)))
        link = open_table(gm, relay)
        join(gm, link, ada, "Ada")
        second = gm.new_tab()
        second.page.on("websocket", lambda socket: sockets.append(socket))
        second.open("table/equipe/")
        shows(second, "Titan")

        def earn(amount):
            second.tap("Argent")
            second.page.locator("input[name=somme]").fill(amount)
            second.tap("Gagner")

        ada.open("table/equipe/")
        earn("100")
        shows(ada, "112")
        assert sockets == []
        gm.page.close()
        earn("100")
        shows(ada, "212")
        assert len(sockets) == 1
        assert frames
        assert not any(re.search(rb"Ada|Titan|eJ[\w+/]{20}", frame) for frame in frames)


def test_the_check_says_what_is_wrong_with_a_relay(new_phone, host, tmp_path):
    gm = new_phone()
    gm.open("table/campagne/")
    gm.tap("Ouvrir la table")
    assert not any("/live/" in path for path in host.requests)

    def check(address, finding):
        gm.type("Relais", address)
        gm.tap("Vérifier le relais")
        shows(gm, finding)

    check(f"ws://127.0.0.1:{free_port()}", "Rien ne répond")
    with Relay.mosquitto(tmp_path, "sésame") as relay:
        check(relay.url, "refuse la connexion")
        gm.tap(gm.page.locator("summary", has_text="Identifiant"))
        gm.type("Identifiant", "table")
        gm.type("Mot de passe", "sésame")
        check(relay.url, "Ce relais fonctionne")
    (tmp_path / "mute").mkdir()
    with Relay.mosquitto(tmp_path / "mute", "sésame", "read") as relay:
        check(relay.url, "ne transmet pas les messages")
