"""What a page says besides the game is true, and covers nothing."""

import pytest
from playwright.sync_api import expect

from tests.play.test_saves import SAVE

# What a notice lies over, at the top of the page and at its foot.
COVERED = """async (notice) => {
    const found = [];
    for (const top of [0, document.body.scrollHeight]) {
        scrollTo(0, top);
        await new Promise(requestAnimationFrame);
        await Promise.allSettled(notice.getAnimations().map((each) => each.finished));
        const over = notice.getBoundingClientRect();
        for (const each of document.querySelectorAll(".calc :is(.calc__answer, button)")) {
            const box = each.getBoundingClientRect();
            const [left, right] = [Math.max(box.left, over.left), Math.min(box.right, over.right)];
            const [high, low] = [Math.max(box.top, over.top), Math.min(box.bottom, over.bottom)];
            if (right - left < 1 || low - high < 1) continue;
            // What has scrolled under the header is hidden already.
            const hit = document.elementFromPoint((left + right) / 2, low - 1);
            if (!hit?.closest(".md-header")) found.push(each.outerHTML.slice(0, 80));
        }
    }
    return found;
}"""


@pytest.mark.parametrize("address", ["table/ecran/", "table/campagne/"])
def test_a_saved_game_shows_progress_while_the_engine_loads(loading, address):
    loading.start_with(SAVE).go(address)
    expect(loading.calculator).to_have_attribute("data-engine", "loading")
    expect(loading.control("Chargement du calcul", "progressbar")).to_be_in_viewport(ratio=1)
    shown = loading.calculator.inner_text()
    assert [text for text in ("Aucun combat", "Nouvelle scène", "Réponse") if text in shown] == []
    bar = loading.page.locator(".engine__loading").bounding_box()
    for link in loading.page.locator("[data-leave]").all():
        box = link.bounding_box()
        assert box["y"] + box["height"] <= bar["y"]


def test_leaving_the_players_window_closes_it(visit):
    phone = visit("table/combat/", SAVE)
    phone.tap("Montrer aux joueurs")
    with phone.page.expect_popup() as opened:
        phone.tap("Ouvrir une autre fenêtre")
    window = opened.value
    expect(window.locator(".tv__order")).to_be_visible()
    with window.expect_event("close"):
        window.get_by_role("link", name="Quitter").evaluate(
            "each => void setTimeout(() => each.click())"
        )


@pytest.mark.parametrize("size", [(360, 640), (1366, 768)], ids=["phone", "laptop"])
def test_the_offline_toast_and_invitation_cover_no_answer_or_button(new_phone, size):
    width, height = size
    phone = new_phone(viewport={"width": width, "height": height}, is_mobile=width < 400)
    phone.start_with(SAVE).go("glossaire/")
    for address in ("table/combat/", "calculateurs/capture/"):
        phone.follow(address)
        phone.settle()
        phone.page.evaluate(
            """() => {
                document.documentElement.dataset.offline = "pages";
                document.documentElement.dataset.offer = "";
                document.querySelector(".md-dialog__inner").textContent =
                    document.querySelector(".offline__ready").textContent;
                document.querySelector(".md-dialog").classList.add("md-dialog--active");
            }"""
        )
        expect(phone.page.locator(".md-dialog")).to_be_in_viewport()
        for notice in phone.page.locator(".md-dialog, .invitation").all():
            assert notice.evaluate(COVERED) == [], address


def test_chromium_gets_no_warning_meant_for_safari(visit):
    phone = visit("table/equipe/", SAVE)
    for button in ("Sauvegarde", "Retour"):
        phone.tap(button)
        assert "Safari" in phone.calculator.text_content()
        assert "Safari" not in phone.calculator.inner_text()
