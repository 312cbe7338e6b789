"""An evening at the table: the players' phones, the GM's, and the table's screen."""

import base64
from dataclasses import replace

from playwright.sync_api import expect

from calculators.rules.health import CENTRE_PRICE
from tests.browser.audit import faults
from tests.play.random_fights import LONG_CAMPAIGN
from tests.play.screen import Storage
from tests.play.table import Table, card

# A camera held over each of these pictures in turn: slightly turned, and out of focus.
CAMERA = """async pictures => {
    const images = await Promise.all(pictures.map(picture => {
        const bytes = Uint8Array.from(atob(picture), char => char.charCodeAt(0));
        return createImageBitmap(new Blob([bytes]));
    }));
    const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 960 });
    const context = canvas.getContext("2d");
    context.fillStyle = "#999";
    context.fillRect(0, 0, 1280, 960);
    context.filter = "blur(0.8px)";
    context.rotate(0.04);
    const shown = () => images[Math.floor(performance.now() / 400) % images.length];
    setInterval(() => context.drawImage(shown(), 240, 40, 820, 820), 100);
    navigator.mediaDevices.getUserMedia = async () => (window.film = canvas.captureStream());
}"""
# Each code of a loop as it comes, with its width in modules, enlarged as a screen shows it.
LOOP = """async element => {
    const seen = new Set();
    const count = element.dataset.text.split(" ").length;
    while (seen.size < count) {
        seen.add(element.shadowRoot.querySelector("canvas"));
        await new Promise(resume => setTimeout(resume, 50));
    }
    return [...seen].map(code => {
        const large = Object.assign(document.createElement("canvas"), { width: 990, height: 990 });
        Object.assign(large.getContext("2d"), { imageSmoothingEnabled: false })
            .drawImage(code, 0, 0, 990, 990);
        return [code.width, large.toDataURL().split(",")[1]];
    });
}"""
TITAN = card("Titan", 900, speed=90, move_type="Acier")
TITAN.figures = replace(TITAN.figures, damage="1d6+90")
PARTY = Storage.of(Table(TITAN)).save


def game_of(phone):
    return Storage(phone.save).game


def go(phone, address):
    phone.follow(address)
    phone.settle()


def first_evening(phone, name, species):
    """Gives the link to send."""
    phone.page.add_init_script("navigator.share = async ({ url }) => (window.shared = url)")
    phone.open("table/equipe/")
    phone.tap("Commencer")
    phone.type("Votre nom", name)
    for button in (species, "Suivant", "Tout lancer", "Suivant", "Enregistrer", "Envoyer le lien"):
        phone.tap(button)
    return phone.page.evaluate("shared").removeprefix(phone.url)


def test_two_players_join_and_each_takes_their_own_results(new_phone):
    ada, bob, gm = new_phone(), new_phone(), new_phone(device_scale_factor=3)
    for player, name, species in [(ada, "Ada", "Salamèche"), (bob, "Bob", "Carapuce")]:
        link = first_evening(player, name, species)
        assert player.taps <= 10
        player.tap("Retour")
        gm.open(link)
        gm.tap("Recevoir")

    go(gm, "table/combat/")
    gm.tap("Nouveau combat")
    gm.tap("Faire entrer le groupe")
    gm.type("Pokémon sauvage", "Abra")
    gm.page.keyboard.press("Enter")
    gm.tap("Lancer l’initiative")
    for name, left in [("Salamèche", "3"), ("Carapuce", "4")]:
        gm.tap(gm.page.locator(".token", has_text=name))
        gm.page.locator("input[name=pv]").fill(left)
        gm.tap("Enregistrer")
    gm.tap("Terminer le combat")
    gm.tap("Envoyer les résultats")

    ada.tap("Argent")
    ada.page.locator("input[name=somme]").fill("50")
    ada.tap("Gagner")
    ada.tap("Recevoir")
    picture = gm.control("Code QR du lien", "img").screenshot()
    ada.page.evaluate(CAMERA, [base64.b64encode(picture).decode()])
    ada.tap("Scanner un code QR")
    expect(ada.calculator).to_contain_text("→ 3")
    assert ada.page.evaluate("film.getTracks().map(track => track.readyState)") == ["ended"]
    assert faults(ada) == []
    ada.tap("Recevoir")

    link = gm.control("Lien à envoyer", "textbox").input_value()
    bob.tap("Recevoir")
    bob.type("Ou collez un texte ou un lien", f"Les résultats : {link}. À jeudi !")
    bob.tap("Recevoir")
    for player, expected in [(ada, ("Ada", 50, 3)), (bob, ("Bob", 0, 4))]:
        [own] = Storage(player.save).trainers
        [starter] = Storage(player.save).team()
        assert (own.name, own.money, starter.figures.hp - starter.wounds) == expected
    assert ada.errors == bob.errors == gm.errors == []


def test_the_long_campaigns_players_are_scanned_from_a_loop_of_codes(new_phone, visit):
    text = LONG_CAMPAIGN.read_text(encoding="utf-8")
    gm = visit("table/campagne/", text)
    gm.tap("Envoyer")
    expect(gm.control("Code QR du lien", "img")).to_be_visible()
    assert faults(gm) == []
    widths, pictures = zip(*gm.page.locator("odyssey-qr").evaluate(LOOP), strict=True)
    gm.follow("glossaire/")
    assert (len(pictures) > 2, max(widths) <= 117 + 2 * 4) == (True, True)

    phone = new_phone()
    phone.open("table/equipe/")
    phone.tap("Recevoir")
    phone.page.evaluate(CAMERA, list(pictures))
    phone.tap("Scanner un code QR")
    expect(phone.page.locator(".scanner__progress")).to_contain_text(f"/ {len(pictures)}")
    expect(phone.calculator).to_contain_text("Équipes à prendre", timeout=120_000)
    phone.tap("Recevoir")
    sent = Storage(text)
    assert all(Storage(phone.save).team(rank) == sent.team(rank) for rank in range(4))
    assert phone.errors == []


def win(gm):
    """Titan strikes, and its foes pass."""
    for _ in range(80):
        is_idle = gm.facts["actif"] != "Titan"
        steps = ["finish", "replace", "roll-prompt", "apply", "roll-attack", "aim"]
        for verb in (*steps, "next" if is_idle else "attack"):
            button = gm.page.locator(f".dock [data-press^={verb}]:enabled:visible").first
            if button.count() and (verb != "finish" or "camp" in button.inner_text()):
                gm.tap(button)
                break
        if game_of(gm).fight.over:
            return
    raise AssertionError("The fight never ended")


def test_a_whole_evening(visit):
    gm = visit("table/campagne/", PARTY)
    gm.tap("Nouvelle scène")
    gm.tap("Ajouter un PNJ")
    gm.choose("Type", "Feu")
    gm.tap("Créer ce PNJ")
    assert (len(Storage(gm.save).team(1)), gm.taps <= 8) == (3, True)
    gm.finish_study()
    expect(gm.page.locator(".study")).to_contain_text("sur 200 combats simulés.")
    gm.tap("Retour")
    gm.tap("Nouvelle scène")
    gm.choose("Ajouter un PNJ…", "Nouveau PNJ")
    gm.type("Nom", "Pierre")
    gm.choose("Type", "Roche")
    gm.touch(gm.page.locator(".segments label", has_text="1"))
    gm.tap("Le dernier peut méga-évoluer", "checkbox")
    gm.tap("Créer ce PNJ")
    gm.tap("Retour")

    go(gm, "calculateurs/environnement/?paysage=Route&climat=Pluie")
    gm.tap("Qui rencontre-t-on ici ?", "link")
    expect(gm.page.locator("h1")).to_contain_text("Rencontre")
    gm.follow("a-propos/")
    go(gm, "calculateurs/rencontre/?paysage=Route&climat=Pluie&niveau_max=1&graine=3")
    wild = gm.facts["espece"]
    gm.tap("Appâter", "link")
    gm.type("Baies", "30")
    for button in ("Lancer la ball", "Suivant", "Enregistrer"):
        gm.tap(button)
    caught = Storage(gm.save).team(0)[1]
    assert (caught.name, bool(caught.nature and caught.moves)) == (wild, True)

    for scene in Storage(gm.save).preparations:
        go(gm, "table/campagne/")
        before = gm.taps
        gm.tap(f"Jouer {scene.name}")
        gm.tap("Lancer l’initiative")
        assert (gm.facts["round"], gm.taps - before) == (1, 2)
        foe = Storage(gm.save).team(2)[0]
        if scene.npc == Storage(gm.save).trainers[2].id:
            gm.tap(gm.page.locator(".token", has_text=foe.name))
            gm.tap(foe.forms[0].name)
            expect(gm.calculator).to_contain_text(foe.forms[0].name)
        win(gm)
        assert faults(gm) == []
    go(gm, "table/equipe/")
    gm.tap(gm.page.locator(".roll-call .choice").first)
    gm.tap("Corriger la fiche de Titan")
    gm.page.locator("input[name=pv]").fill("1")
    for button in ("Enregistrer", "Retour", "Centre", f"Soigner pour {CENTRE_PRICE} $"):
        gm.tap(button)
    assert Storage(gm.save).team(0)[0].wounds == 0


def test_each_campaign_has_its_own_game_and_its_own_undo(visit):
    phone = visit("table/campagne/", PARTY)
    change = "Changer de campagne, ou la renommer"
    for button in ("Nouvelle scène", "Retour", change, "Nouvelle campagne"):
        phone.tap(button)
    expect(phone.calculator).not_to_contain_text("Titan")
    expect(phone.control("Annuler")).to_have_count(0)
    phone.tap(change)
    phone.type("Nom de cette campagne", "Johto")
    phone.tap("Enregistrer")
    phone.page.reload()
    expect(phone.page.locator(".play h2").first).to_have_text("Johto")
    phone.tap(change)
    phone.tap("Ouvrir Ma campagne")
    expect(phone.calculator).to_contain_text("Scène 1")
    phone.tap("Annuler")
    assert (Storage(phone.save).preparations, len(Storage(phone.save).trainers)) == ([], 1)


def test_the_tables_screen_follows_the_fight_and_keeps_its_secrets(visit):
    phone = visit("table/combat/")
    for button in ("Combat d’exemple", "Montrer aux joueurs"):
        phone.tap(button)
    with phone.page.expect_popup() as opened:
        phone.tap("Ouvrir une autre fenêtre")
    screen = opened.value.locator(".tv")
    expect(screen).to_contain_text("À Linéon de Galar de jouer")
    expect(screen).not_to_contain_text("24/24")
    phone.tap("PV exacts des adversaires", "checkbox")
    expect(screen).to_contain_text("24/24")
    phone.tap("Retour")
    phone.tap("Tour suivant")
    expect(screen).to_contain_text("À Spectrum de jouer")
