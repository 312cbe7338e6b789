"""The GM of a live table undoes a capture, or their own answer to a dispute."""

import pytest

from calculators.play.model import Trainer
from tests.play.live import LiveTable, hands
from tests.play.screen import Storage
from tests.play.table import Table, card, duel


def caught_by_ada():
    party = duel()
    party.adjust("w", hp=0)
    party.enlist(Trainer("bob", "Bob"), card("B"))
    table = LiveTable(Storage.of(party))
    table.seat("Ada", "ada")
    table.seat("Bob", "bob")
    table.gm.page("fight").tap("finish").tap("capture:w,ada")
    return table


@pytest.mark.parametrize("deed", ["rename", "trade:bob", "trade:"])
def test_a_pokemon_that_is_caught_again_comes_with_no_question_whatever_was_done_to_it(deed):
    table = caught_by_ada()
    ada, bob = table.phones
    own = hands(table.settle().phones[0])
    if deed == "rename":
        own.edit("w", nom="Bibi")
    else:
        own.press("open:trade,w").type(avec="Pêcheur", pnj="1").press(deed)
    for _ in range(2):
        hands(table.settle().gm).undo()
    assert ["w" in each.game.pokemon for each in table.settle().phones] == [False, False]
    table.gm.page("fight").tap("capture:w,ada")
    assert "Trancher" not in table.settle().gm.page("team").markup.text
    assert hands(table.gm).teams == {"Ada": ["A", "W"], "Bob": ["B"]}
    assert (hands(ada).teams["Ada"], hands(bob).teams["Bob"]) == (["A", "W"], ["B"])


def test_a_settled_dispute_that_the_gm_undoes_stays_aside_until_they_act():
    table = LiveTable(Storage.of(Table(card("A"))))
    ada = table.seat("Ada")
    hands(table.gm).edit("a", notes="Vif")
    hands(ada).edit("a", notes="Calme").earn("ada", 5)
    gm = hands(table.settle().gm)
    gm.screen.tap("settle-dispute").type(**dict.fromkeys(gm.questions, "recu")).press("import")
    hands(table.settle().gm).undo()
    assert "d’Ada reviendra" in table.settle().gm.page("team").markup.text
    assert (gm.game.pokemon["a"].notes, gm.game.trainers["ada"].money) == ("Vif", 12)
    hands(table.gm).earn("ada", 1)
    assert [each.game.trainers["ada"].money for each in (table.settle().gm, ada)] == [18, 18]


def caught_and_named_by_ada():
    table = caught_by_ada()
    hands(table.settle().phones[0]).edit("w", nom="Bibi")
    return table.settle(), table.phones[0]


@pytest.mark.parametrize(("sequel", "bobs"), [("new-fight", ["B"]), ("capture:w,bob", ["B", "W"])])
def test_a_phone_that_was_away_forgets_an_undone_capture_all_the_same(sequel, bobs):
    table, ada = caught_and_named_by_ada()
    for _ in range(2):
        hands(table.settle(without=[ada]).gm).undo()
    table.settle(without=[ada]).gm.page("fight").tap(sequel)
    table.settle(without=[ada]).settle()
    assert hands(table.gm).teams == {"Ada": ["A"], "Bob": bobs}
    assert (hands(ada).teams["Ada"], ada.table.disputes) == (["A"], [])


def test_a_capture_that_is_redone_keeps_what_its_phone_did_while_away():
    table, ada = caught_and_named_by_ada()
    hands(ada).edit("w", notes="Aime les baies")
    for verb in ("undo", "undo", "redo", "redo"):
        getattr(hands(table.settle(without=[ada]).gm), verb)()
    assert table.settle().gm.game.pokemon["w"].notes == "Aime les baies"


def test_an_undo_names_the_right_one_of_two_namesakes():
    party = Table(card("A"))
    party.enlist(Trainer("bob", "Bob"), card("B"))
    table = LiveTable(Storage.of(party))
    table.seat("Tom", "ada")
    hands(table.seat("tom", "bob")).earn("bob", 5)
    hands(table.settle().gm).undo()
    shown = table.settle().gm.page("team").markup.text
    assert ("« tom nº 2 a modifié" in shown, "de tom nº 2 reviendra" in shown) == (True, True)


def test_a_capture_that_is_undone_while_the_table_is_closed_is_forgotten_when_it_opens():
    table, ada = caught_and_named_by_ada()
    table.panel.press("close-table")
    table.settle()
    hands(table.gm).undo().undo()
    table.gm.page("fight").tap("capture:w,bob")
    hands(ada).edit("w", nom="Piou")
    table.panel.press("host-table")
    assert hands(table.settle().gm).teams == {"Ada": ["A"], "Bob": ["B", "W"]}
    assert hands(ada).teams == {"Ada": ["A"]}


def test_a_phone_stops_announcing_a_pokemon_that_its_player_has_parted_with():
    table = caught_by_ada().settle()
    ada = table.phones[0]
    assert "W vous rejoint" in ada.page("team").markup.text
    assert "vous rejoint" not in ada.page("team").press("open:trade,w").tap("trade:bob").markup.text
