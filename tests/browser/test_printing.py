"""What comes out on paper, read back from PDFs."""

from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from calculators.play import campaign
from calculators.play.model import Preparation
from tests.play.random_fights import LONG_CAMPAIGN, long_campaign
from tests.play.screen import Storage
from tests.play.table import Table


def pages_of(phone):
    pdf = PdfReader(BytesIO(phone.page.pdf(prefer_css_page_size=True)))
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


def cards(count):
    """Those of the long campaign, whose first and last words can be told apart."""
    owned = list(long_campaign().game.pokemon)[:count]
    return [
        replace(each, name=f"Début{rank}x", notes=f"{each.notes} Fin{rank}x", owner="")
        for rank, each in enumerate(owned)
    ]


def check_cards(pages, count):
    assert "Début0x" in pages[0]
    assert all("Début" in page for page in pages)
    for rank in range(count):
        holders = [(f"Début{rank}x" in page, f"Fin{rank}x" in page) for page in pages]
        assert [each for each in holders if any(each)] == [(True, True)], rank


@pytest.mark.parametrize("count", [3, 8, 12])
def test_a_team_starts_on_the_first_page_and_no_card_is_cut(visit, count):
    check_cards(pages_of(visit("table/equipe/", Storage.of(Table(*cards(count))).save)), count)


def test_nor_is_a_scenes(visit):
    table = Table()
    table.do(campaign.save_preparation, Preparation("pont", "Le pont", wild=cards(7), notes="Chut"))
    phone = visit("table/campagne/", Storage.of(table).save)
    phone.tap(phone.page.locator(".choice").first)
    pages = pages_of(phone)
    assert "Chut" in pages[0]
    check_cards(pages, 7)


def test_a_route_prints_its_table(visit):
    phone = visit("table/campagne/", LONG_CAMPAIGN.read_text(encoding="utf-8"))
    phone.tap("Route 1")
    [page] = pages_of(phone)
    assert all(each in page for each in ("Route 1", "2 Haydaim", "6 Fulgulairo"))


def test_the_offer_to_go_offline_stays_off_the_paper(new_phone):
    phone = new_phone(service_workers="allow")
    phone.go("ecran/")
    phone.page.locator(".offline").wait_for()
    assert not any("hors ligne" in page for page in pages_of(phone))
