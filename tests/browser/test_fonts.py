"""On a small phone, no font cuts a line, runs it over another, or pushes the main button away."""

import pytest
from playwright.sync_api import expect

from calculators.catalog import CALCULATORS
from tests.browser import fonts
from tests.browser.phone import SCREEN, Phone, stored
from tests.browser.test_double_taps import LISTS
from tests.play.catalogue import ADDRESSES, SCREENS
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card

SMALL = {"width": 360, "height": 640}


def _wide_attack():
    screen = Screen("fight").tap("example")
    for guest in screen.storage.game.fight.guests[3:]:
        screen.press(f"open:fighter,{guest.id}").type(pv="1").tap("save-fighter")
    while screen.markup.facts["actif"] != "Steelix":
        screen.tap("next")
    steelix = next(each for each in screen.storage.game.fight.guests if each.name == "Steelix")
    rank = [move.name for move in steelix.moves].index("Séisme")
    precision = {
        name: "1" for name, _ in screen.tap(f"attack:{rank}").fields if "precision" in name
    }
    return screen.type(**precision).tap("roll-attack")


def _long_names():
    own = [
        card(name, id=name[:4].lower())
        for name in ("Mucuscule", "Pandespiègle", "Amonistar", "Feurisson")
    ]
    table = Table.fighting(own, [card("W")], w=1, **{each.id: 6 for each in own})
    return Screen("fight", Storage.of(table)).tap("next")


TIGHT = {
    "long names": _long_names,
    "wide attack": _wide_attack,
    "knock-outs": lambda: _wide_attack().tap("apply"),
    "npc out of reach": lambda: SCREENS["npc"]().type(niveau="10", taille="6", mega="1").press(),
}


@pytest.fixture(scope="session")
def small_phone(browser, published):
    published.reset(published.site)
    context = browser.new_context(**SCREEN | {"viewport": SMALL}, service_workers="block")
    phone = Phone(context, published.url)
    phone.open("calculateurs/nature/")
    yield phone
    context.close()
    assert phone.errors == []


def show_screen(phone, name):
    screen = (SCREENS | TIGHT)[name]()
    phone.show(ADDRESSES[screen.page], stored(screen))


def in_each_font(phone):
    for font in fonts.FONTS:
        fonts.use(phone, font)
        yield font


@pytest.mark.parametrize("name", SCREENS | TIGHT)
def test_a_screen_of_the_table(small_phone, name):
    show_screen(small_phone, name)
    for font in in_each_font(small_phone):
        assert fonts.text_faults(small_phone) == [], font
        for button in small_phone.page.locator(".dock .primary:visible").all():
            expect(button, font).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("name", CALCULATORS)
def test_a_calculator(small_phone, name):
    small_phone.show(f"calculateurs/{name}/" + (f"?{LISTS[name]}" if name in LISTS else ""))
    for font in in_each_font(small_phone):
        assert fonts.text_faults(small_phone) == [], font


def test_the_knock_outs_are_whole(small_phone):
    show_screen(small_phone, "knock-outs")
    news = small_phone.page.locator(".play__latest b", has_text="K.O.")
    for font in in_each_font(small_phone):
        expect(news, font).to_be_in_viewport(ratio=1)


def test_the_home_page_keeps_its_tools_in_view(small_phone):
    small_phone.page.evaluate("localStorage.clear()")
    small_phone.follow("")
    for font in in_each_font(small_phone):
        assert fonts.text_faults(small_phone) == [], font
        for name in ("Lire les règles", "Nature", "Capture", "Environnement", "Initiative"):
            link = small_phone.page.locator("article a:visible", has_text=name).first
            expect(link, font).to_be_in_viewport(ratio=1)


def test_names_are_whole_on_a_wide_screen_too(new_phone):
    phone = new_phone(viewport={"width": 1280, "height": 720}, is_mobile=False)
    phone.open("calculateurs/nature/")
    wild = [card("Feurisson", id=f"w{rank}") for rank in range(9)]
    table = Table.fighting([card("A")], wild, a=6, **{each.id: 1 for each in wild})
    for each in wild[1:]:
        table.adjust(each.id, hp=0)
    phone.show(ADDRESSES["fight"], stored(Screen("fight", Storage.of(table))))
    expect(phone.page.locator(".arena__zone--aside .token")).to_have_count(8)
    for font in in_each_font(phone):
        assert [each for each in fonts.text_faults(phone) if "broken" in each] == [], font
