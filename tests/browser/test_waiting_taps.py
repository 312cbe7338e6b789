"""While the engine loads, a double tap is still one tap, and a tap shows that it was taken."""

import pytest
from playwright.sync_api import expect

from calculators.catalog import CALCULATORS
from tests.browser.test_engine import leave_a_fight, without_engine

BADGE = "each => getComputedStyle(each, '::before').content"
QUEUE = "each => each.closest('.calc').buttons"


def touch(phone, button, *pauses):
    """One touch, then one more after each pause. No answer is awaited."""
    point = phone.thumb.aim(button)
    for pause in (None, *pauses):
        phone.thumb.touch(point, pause)


@pytest.mark.parametrize(
    ("pause", "badge", "active"), [(0.2, '""', "Nosferapti"), (0.5, "×2", "Wagomine")]
)
def test_next_turn_just_after_a_reload(phone, host, pause, badge, active):
    leave_a_fight(phone)
    other, release = without_engine(phone, host)
    button = other.control("Tour suivant")
    assert button.evaluate(BADGE) == "none"
    touch(other, button, pause)
    shown = button.evaluate(BADGE)
    release()
    other.settle()
    assert other.facts == {"round": 1, "actif": active}
    assert badge in shown
    expect(other.page.locator("[data-waiting]")).to_have_count(0)


def test_every_button_of_a_first_screen(loading):
    loading.go("a-propos/")
    pages = [f"calculateurs/{name}/" for name in CALCULATORS]
    tried = 0
    for address in (*pages, "table/equipe/", "table/combat/", "table/campagne/"):
        loading.follow(address)
        buttons = loading.page.locator(".calc [data-press]:enabled:visible:not([data-stepper])")
        for button in buttons.all():
            before = button.evaluate(QUEUE)
            touch(loading, button, 0.2)
            assert button.evaluate(QUEUE) == [*before, button.get_attribute("data-press")], address
            assert button.evaluate(BADGE) != "none", address
            tried += 1
    assert tried > len(pages)


def test_steppers_count_every_touch(loading):
    loading.go("calculateurs/des/")
    button = loading.control("+1 dé")
    touch(loading, button, 0.1, 0.1)
    assert button.evaluate(QUEUE) == ["nudge:1,0"] * 3
    assert "×3" in button.evaluate(BADGE)
    loading.follow("calculateurs/capture/")
    touch(loading, loading.control("Augmenter : Baies rares"), 0.1, 0.1)
    expect(loading.control("Baies rares", "textbox")).to_have_value("3")
