"""The first adventure, from « Commencer ici » to its summary, with three real starters."""

from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.play.screen import Storage

_OPEN_SAVE = "Object.entries(localStorage).find(([key]) => /:campagne:\\w+$/.test(key))[1]"
_NEXT_TAP = ("finish", "replace", "roll-prompt", "apply", "roll-attack", "aim", "attack", "next")


def game_of(gm):
    return Storage(gm.page.evaluate(_OPEN_SAVE)).game


def taps(gm, *buttons):
    for button in buttons:
        gm.tap(button)


def go(gm, place):
    gm.tap(gm.page.locator(".place", has_text=place))
    expect(gm.page.locator("h1")).to_contain_text(place)
    gm.settle()


def fight(gm):
    """Whoever wins, the story goes on."""
    taps(gm, "Jouer cette scène", "Lancer l’initiative")
    for _ in range(600):
        offered = gm.page.locator(".dock [data-press]:enabled:visible")
        presses = offered.evaluate_all("all => all.map((each) => each.dataset.press)")
        verb = next((verb for verb in _NEXT_TAP if any(e.startswith(verb) for e in presses)), None)
        if verb is None and "close" not in presses:
            assert faults(gm) == []
            return
        wanted = [at for at, each in enumerate(presses) if each.startswith(verb or "close")]
        # A move may have nothing to do, so each is tried in turn.
        offered.nth(wanted[gm.taps % len(wanted)]).evaluate("each => each.click()")
        gm.taps += 1
        gm.settle()
    raise AssertionError("The fight never ended")


def rest(gm):
    players = game_of(gm).trainers.where(lambda each: not each.is_npc)
    # With no friendship left, a Pokémon has fled.
    team = game_of(gm).team
    hurt = [each for each in players if any(p.wounds and p.friendship for p in team(each.id))]
    for trainer in hurt:
        if trainer is hurt[-1]:
            gm.tap(f"Centre : {trainer.name}")
        else:
            gm.page.get_by_label("Centre Pokémon").select_option(trainer.id)
            gm.settle()
        gm.tap(gm.page.locator("[data-press=visit-centre]"))


def test_it_is_played_to_its_end(visit):
    gm = visit("commencer/")
    gm.touch(gm.control("Le phare des Brisants", "link"))
    expect(gm.page.locator(".play h2").first).to_contain_text("Le phare des Brisants (maison)")
    go(gm, "Équipe")
    for name, species in [("Ada", "Salamèche"), ("Bob", "Carapuce"), ("Cléo", "Bulbizarre")]:
        gm.tap("Nouveau dresseur")
        gm.type("Nom", name)
        taps(gm, "Enregistrer", "Choisir un Pokémon", species)
        taps(gm, "Suivant", "Tout lancer", "Suivant", "Enregistrer")
    go(gm, "Campagne")

    gm.tap(gm.page.locator(".choice", has_text="Le quai de Port-Varech"))
    assert faults(gm) == []
    taps(gm, "Donner la récompense", "Donner", "Scène jouée", "Scène suivante")
    fight(gm)
    rest(gm)
    gm.tap("Scène suivante")

    gm.tap("Appâter")
    gm.type("Baies", "12")
    gm.tap("Lancer la ball")
    expect(gm.calculator).to_contain_text("Capturé")
    taps(gm, "Suivant", "Enregistrer", "Scène suivante")

    for last_button in ("Scène suivante", "Finir la soirée"):
        fight(gm)
        gm.tap("Donner la récompense")
        rest(gm)
        gm.tap(last_button)
    gm.tap("Enregistrer et finir la soirée")
    for text in ("Ada capture Wattouat", "La salle de la lanterne", "Badge du Phare"):
        expect(gm.page.locator(".prose")).to_contain_text(text)
    game = game_of(gm)
    assert all(each.is_played for each in game.preparations)
    assert [each.badges for each in game.trainers if not each.is_npc] == [["Badge du Phare"]] * 3


def test_its_link_works_a_second_time(new_phone):
    gm = new_phone()
    gm.open("table/campagne/")
    for _ in range(3):
        gm.tap("première aventure", "link")
        expect(gm.calculator.locator("h2").first).to_contain_text("Le phare")
        taps(gm, "Changer de campagne, ou la renommer", "Nouvelle campagne")
