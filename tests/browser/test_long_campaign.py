"""A tenth evening stays small: the height of its pages, and the taps of its chores."""

import pytest
from playwright.sync_api import expect

from calculators.play.fight import roster, staging
from calculators.screens.shell import state
from calculators.screens.shell.screen import SCREENS as KINDS
from tests.browser.audit import colour_faults, faults
from tests.browser.phone import stored
from tests.play.catalogue import ADDRESSES, SCREENS
from tests.play.long_screens import long_screens
from tests.play.random_fights import LONG_CAMPAIGN, long_campaign
from tests.play.screen import Storage
from tests.play.table import Table, card

SAVE = LONG_CAMPAIGN.read_text(encoding="utf-8")
HEIGHT = 640
OPEN_FOLDS = "document.querySelectorAll('.calc details').forEach(each => each.open = true)"


def screens_of(phone):
    return phone.page.evaluate("document.documentElement.scrollHeight") / HEIGHT


@pytest.mark.parametrize("role", ["Un joueur", "Le MJ"])
def test_the_pages_are_short_and_the_role_is_asked_once(new_phone, role):
    phone = new_phone(viewport={"width": 360, "height": HEIGHT}).start_with(SAVE)
    phone.open("table/equipe/")
    assert (screens_of(phone) <= 2, faults(phone)) == (True, [])
    phone.tap(role)
    phone.page.reload()
    phone.settle()
    expect(phone.control(role)).to_have_count(0)
    assert screens_of(phone) <= 2
    for own in (
        phone.page.locator(".place", has_text="Campagne"),
        phone.control("Nouveau dresseur"),
    ):
        expect(own).to_be_visible(visible=role == "Le MJ")
    phone.follow("table/campagne/")
    phone.settle()
    assert (screens_of(phone) <= 2.6, faults(phone)) == (True, [])
    phone.tap("Passer en joueur" if role == "Le MJ" else "Passer en MJ")
    expect(phone.page.locator(".place", has_text="Combat")).to_be_visible(visible=role != "Le MJ")


@pytest.mark.parametrize("is_in_a_fight", [False, True])
def test_money_two_items_and_a_badge_for_all_take_at_most_eight_taps(visit, is_in_a_fight):
    gm = visit("table/campagne/", SAVE)
    if is_in_a_fight:
        gm.tap("Jouer Soirée 5, scène 1")
        gm.tap("Lancer l’initiative")
    before, gm.taps = Storage(gm.save).trainers[:4], 0
    gm.tap("Récompenser")
    gm.type("Argent", "40")
    gm.tap("+ Potion")
    gm.tap("+ Super Ball")
    gm.type("Badge", "Badge Brume")
    assert faults(gm) == []
    gm.tap("Donner")
    assert gm.taps <= 8
    for old, new in zip(before, Storage(gm.save).trainers, strict=False):
        gains = [new.bag[name] - old.bag[name] for name in ("Potion", "Super Ball")]
        assert (new.money - old.money, gains, new.badges[-1]) == (40, [1, 1], "Badge Brume")


def test_a_lead_changes_with_one_choice_in_a_list(visit):
    gm = visit("table/campagne/", SAVE)
    gm.tap(gm.page.locator(".choice", has_text="Soirée 5, scène 2"))
    gm.choose("Changer un Pokémon de tête…", "Posipi (18/18)")
    expect(gm.calculator).to_contain_text("En tête : Posipi,")
    gm.tap("Jouer cette scène")
    expect(gm.control("Lancer l’initiative")).to_be_visible()
    gm.choose("Changer un Pokémon de tête…", "Amagara (10/19)")
    expect(gm.page.locator(".entry").first).to_contain_text("Amagara")


def test_a_move_is_rolled_in_one_tap_and_can_be_read_from_afar(visit):
    player = visit("table/equipe/", SAVE)
    player.tap(player.page.locator(".choice", has_text="Scrutella"))
    player.tap(player.page.locator(".move").first)
    result = player.page.locator(".big-roll__result")
    expect(result).to_be_in_viewport(ratio=1)
    assert (result.bounding_box()["height"] > 50, faults(player)) == (True, [])


def test_a_long_page_is_typed_in_and_keeps_its_line_breaks(visit):
    gm = visit("table/campagne/", SAVE)
    gm.tap("Carnet")
    gm.tap("Nouvelle page")
    gm.type("Titre", "Le phare")
    text = "\n" + "Arène Vol 2 élève l’Abra.\n\n" * 730
    gm.type("Texte", text)
    gm.page.keyboard.type("Fin", delay=20)
    gm.settle()
    expect(gm.control("Texte", "textbox")).to_have_value(text + "Fin")
    gm.tap("Enregistrer")
    assert next(iter(Storage(gm.save).game.pages)).text == text.lstrip() + "Fin"
    gm.tap("Arène Vol 2")
    expect(gm.control("Nouvelle scène")).to_be_visible()
    gm.page.go_back()
    gm.touch(gm.control("Abra", "link"))
    expect(gm.page.locator("h1")).to_contain_text("Pokédex")


NEWER = (
    "pokemon,move roll,lineup,evolved,linked,scene,planning,scene reward,npcs,npc sheet,kit,page,"
    "notebook,search,summary,aftermath"
)


@pytest.mark.parametrize("name", NEWER.split(","))
def test_a_screen_can_be_used_by_all_in_light_and_dark(visit, name):
    screen, phone = SCREENS[name](), visit("glossaire/")
    phone.show(ADDRESSES[screen.page], stored(screen))
    assert faults(phone) == []
    phone.page.evaluate("document.body.dataset.mdColorScheme = 'slate'")
    try:
        assert colour_faults(phone) == []
    finally:
        phone.page.evaluate("document.body.dataset.mdColorScheme = 'default'")


def test_every_screen_of_it_passes_the_audit_on_a_small_phone(new_phone):
    assert {name.split()[0] for name in long_screens()} == {*KINDS}
    phone, found = new_phone(viewport={"width": 360, "height": HEIGHT}), {}
    phone.open("table/equipe/")
    for name, screen in sorted(long_screens().items(), key=lambda each: each[1].page):
        kept = stored(screen)
        phone.show(ADDRESSES[screen.page], kept)
        phone.finish_study()
        shown = state.read(phone.page.evaluate("key => sessionStorage[key]", kept[0][1]))
        assert shown.top.name == name.split()[0]
        phone.page.evaluate(OPEN_FOLDS)
        found[name] = faults(phone)
    assert {name: each for name, each in found.items() if each} == {}


def test_twelve_pokemon_fit_a_laptop_and_the_players_screen_with_all_revealed(new_phone):
    table = Table()
    table.history = long_campaign()
    table.do(staging.launch, Storage(SAVE).preparations[9].id, [f"w{rank}" for rank in range(7)])
    table.do(roster.join_as_guest, card("Renfort"), "MJ")
    table.do(
        roster.start, {each.id: 1 + 5 * (each.side == "PJ") for each in table.scene.standing()}
    )
    while table[table.fight.active].side != "PJ":
        table.next()
    table.do(staging.reveal, ["notes", "odds", "hp"])
    laptop = new_phone(viewport={"width": 1366, "height": 768}, is_mobile=False, has_touch=False)
    laptop.start_with(Storage.of(table).save).open("table/combat/")
    for part in (".arena", ".dock", ".play__field .buttons", ".play__log h2"):
        expect(laptop.page.locator(part)).to_be_in_viewport(ratio=1)
    laptop.follow("table/ecran/")
    for part in (".tv__field", ".tv__odds", ".tv__notes", ".tv__line"):
        expect(laptop.page.locator(part).first).to_be_in_viewport(ratio=1)
