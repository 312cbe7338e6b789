"""Rolling from the text, the glossary, search and print."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults

SEARCHES = {
    "amitie": "regles/amitie/",
    "l'amitié": "regles/amitie/",
    "L’AMITIÉ": "regles/amitie/",
    "amitie\u0301": "regles/amitie/",
    "degats": "regles/combat/degats/",
    "dégât": "regles/combat/degats/",
    "mega evolution": "regles/variantes/#mega-evolution",
    "méga-évolutions": "regles/variantes/#mega-evolution",
    "ko": "regles/combat/degats/#ko",
    "K.O.": "regles/combat/degats/#ko",
    "etoile voeu": "regles/variantes/#dynamax",
    "vœu": "regles/variantes/#dynamax",
    "electrik": "regles/types/",
    "pv temporaire": "regles/combat/degats/#pv-temporaires",
    "jet de perte d'amitié": "regles/amitie/#jets",
    "comment capturer un pokemon ?": "regles/capture/",
    "baie rare": "regles/capture/#baies",
    "egalite": "regles/combat/initiative/#egalites",
    "talents cachés": "regles/creation/#talent",
    "poursu": "regles/combat/zones/#poursuite",
    "brulure": "regles/combat/effets/#liste",
    "climat : grêle": "regles/environnements/#climats",
    "d66": "regles/notations/#d66",
    "des": "calculateurs/des/",
    "portee": "calculateurs/portee/",
    "calculateur capture": "calculateurs/capture/",
    "ecran mj": "ecran/",
}


def test_dice_in_the_text_roll_in_place(visit):
    phone = visit("regles/combat/attaques/")
    address = phone.page.url
    phone.touch(phone.control("1d6+2"))
    panel = phone.page.get_by_role("dialog", name="Jet de 1d6+2")
    expect(panel.locator(".die[data-face]")).to_have_count(1)
    die = int(panel.locator(".die input").input_value())
    expect(panel.locator("[data-fact=total]")).to_have_text(str(die + 2))
    expect(panel).to_contain_text("Moyenne 5,5")
    assert faults(phone) == []
    phone.touch(phone.control("Fermer"))
    expect(panel).to_be_hidden()
    assert phone.page.url == address


def test_a_term_is_defined_at_its_first_use_by_tap_or_keyboard(visit):
    phone = visit("regles/combat/zones/")
    term = phone.page.get_by_role("button", name="Physique", exact=True)
    expect(term).to_have_count(1)
    term.focus()
    phone.page.keyboard.press("Enter")
    expect(phone.control("Physique", "dialog")).to_contain_text("Zone de front à l’autre")
    assert faults(phone) == []
    phone.page.keyboard.press("Escape")
    phone.touch(phone.page.locator(".term", has_text="K.O."))
    phone.touch(phone.control("K.O.", "dialog").get_by_role("link"))
    expect(phone.page).to_have_url(phone.url + "regles/combat/degats/#ko")


def test_search(phone):
    phone.go("a-propos/")
    phone.touch(phone.page.locator(".md-header__button[for=__search]"))
    found = {text: phone.search(text) for text in SEARCHES}
    assert {
        text: results
        for text, results in found.items()
        if not any(SEARCHES[text] in links for links in results)
    } == {}
    assert phone.search("réinitialiser") == []


def test_the_screen_prints_on_two_sides(visit):
    pdf = visit("ecran/").page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 2


@pytest.mark.parametrize("address", ["regles/capture/", "regles/amitie/", "regles/combat/zones/"])
def test_a_printed_rule_has_tables_in_place_of_controls(phone, address):
    phone.go(address)
    phone.page.emulate_media(media="print")
    expect(phone.page.locator(".calc table")).to_be_visible()
    expect(phone.page.locator(".calc :is(input, button, select):visible")).to_have_count(0)


NAMES = {
    "attraper": "regles/capture/",
    "pokeball": "regles/capture/",
    "poke ball": "regles/capture/",
    "comment attraper un pokémon": "regles/capture/",
    "meteo": "regles/environnements/#climats",
    "pikachu": "calculateurs/fiche/?espece=Pikachu",
    "Brasier": "regles/talents/#brasier",
    "contre physique": "regles/combat/effets/#effet-contre-physique",
    "resistance a la capture": "regles/capture/#baies",
}


def test_search_knows_names_and_everyday_words(phone):
    phone.go("a-propos/")
    phone.touch(phone.page.locator(".md-header__button[for=__search]"))
    for text, address in NAMES.items():
        phone.page.locator(".md-search__input").fill(text)
        first = phone.page.locator(".md-search-result__link").first
        expect(first).to_have_attribute("href", phone.url + address)
    expect(phone.page.get_by_text("Non trouvé").filter(visible=True)).to_have_count(0)


def sheet(name):
    return f"calculateurs/fiche/?espece={quote(name)}"


FORGIVEN = {
    "dracofeu": sheet("Dracaufeu"),
    "captrue": "regles/capture/",
    "25": sheet("Pikachu"),
    "xp": "regles/fiches/#niveau",
    "nº 25": sheet("Pikachu"),
    "expérience": "regles/fiches/#niveau",
    "#025": sheet("Pikachu"),
    "monter de niveau": "regles/fiches/#niveau",
    "n°479": sheet("Motisma"),
    "pikatchou": sheet("Pikachu"),
    "bulbisar": sheet("Bulbizarre"),
    "mega dracofeu x": sheet("Méga-Dracaufeu X"),
    "mega dracofeu y": sheet("Méga-Dracaufeu Y"),
    "comment atraper un pokémon": "regles/capture/",
    "brasire": "regles/talents/#brasier",
}


def test_search_forgives_a_slip_and_knows_numbers(phone):
    phone.go("a-propos/")
    phone.touch(phone.page.locator(".md-header__button[for=__search]"))
    first = phone.page.locator(".md-search-result__link").first
    for text, address in FORGIVEN.items():
        phone.search(text)
        expect(first, text).to_have_attribute("href", phone.url + address)
        expect(phone.page.get_by_text("Non trouvé").filter(visible=True)).to_have_count(0)
    for text in ("mega dracofeu", "méga dracaufeu"):
        assert phone.search(text)[0][:2] == [sheet(f"Méga-Dracaufeu {each}") for each in "XY"]
    for text in ("9999", "zzzzqx"):
        assert phone.search(text) == []


def test_a_slip_finds_the_same_pages_and_a_right_word_is_not_mended(phone):
    phone.go("a-propos/")
    phone.touch(phone.page.locator(".md-header__button[for=__search]"))
    pages = phone.page.locator(".md-search-result__list:not(.names) .md-search-result__link")
    for slip, word in [
        ("poursiute", "poursuite"),
        ("egalitte", "égalité"),
        ("rivierre", "rivière"),
    ]:
        phone.search(word)
        address = pages.first.get_attribute("href")
        phone.search(slip)
        expect(pages.first, slip).to_have_attribute("href", address)
    # Close to some name, but words of the site in their own right.
    for word in ("seuil", "baisse"):
        assert phone.search(word)
        expect(phone.page.locator(".names a"), word).to_have_count(0)
    # A talent has this very name, so the names that are close to it stay out.
    assert phone.search("cran")
    expect(phone.page.locator(".names a h2 span")).to_have_text(["Cran"])


def test_a_badge_and_a_talent_open_in_place(visit):
    phone = visit("regles/combat/attaques/")
    address, panel = phone.page.url, phone.control("Explication", "dialog")
    phone.touch(phone.control("maison", "link"))
    expect(panel).to_contain_text("Ce choix est le nôtre")
    expect(panel).to_contain_text("C’est un jet X-sur-6")
    assert (faults(phone), phone.page.url) == ([], address)
    phone = visit("calculateurs/fiche/?espece=Salamèche")
    phone.touch(phone.control("Brasier", "link"))
    expect(panel.get_by_text("Ce n’est pas une règle")).to_be_visible()
    phone.touch(phone.control("Fermer"))
    expect(panel).to_be_hidden()


def test_a_second_tap_on_a_roll_rolls_again(visit):
    phone = visit("commencer/")
    panel = phone.page.get_by_role("dialog", name="Jet de 2d6+1")
    for _ in range(2):
        phone.touch(phone.control("2d6+1"))
        expect(panel.locator(".calc:not([data-seen]) .die[data-face]")).to_have_count(2)
        panel.locator(".calc").evaluate("each => each.dataset.seen = 1")


def test_the_lesson_goes_step_by_step(phone):
    phone.go("commencer/")
    for _ in range(2):
        phone.touch(phone.control("Suivant"))
    step = phone.page.locator(".steps__step:visible")
    for text in ("Dégâts : 1d6+2 + 1d6 (son type)", "Wagomine subit 6"):
        expect(step).to_contain_text(text)
    expect(step.locator("[aria-current]")).to_contain_text("Mascaïman")


def test_the_home_page_leads_with_the_rules_and_offers_to_resume(new_phone):
    phone = new_phone(viewport={"width": 360, "height": 640})
    phone.go("")
    for name in ("Lire les règles", "Nature", "Capture", "Environnement", "Initiative"):
        link = phone.page.locator("article a:visible", has_text=name).first
        expect(link).to_be_in_viewport(ratio=1)
    expect(phone.control("Reprendre", "link")).to_have_count(0)
    phone.tap(phone.page.locator(".place", has_text="Combat"))
    phone.tap("Combat d’exemple")
    expect(phone.page.locator(".places")).to_be_hidden()
    phone.follow("")
    phone.tap(phone.control("Reprendre", "link"))
    assert phone.facts["round"] == 1
