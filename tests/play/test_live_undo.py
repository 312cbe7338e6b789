"""The GM of a live table undoes a capture, or their own answer to a dispute."""

import pytest

from calculators.play.model import Trainer
from tests.play.live import LiveTable, hands
from tests.play.screen import Storage
from tests.play.table import Table, card, duel


@pytest.mark.parametrize("deed", ["rename", "trade:bob", "trade:"])
def test_a_pokemon_that_is_caught_again_comes_with_no_question_whatever_was_done_to_it(deed):
    party = duel()
    party.adjust("w", hp=0)
    party.enlist(Trainer("bob", "Bob"), card("B"))
    table = LiveTable(Storage.of(party))
    ada, bob = table.seat("Ada", "ada"), table.seat("Bob", "bob")
    table.gm.page("fight").tap("finish").tap("capture:w,ada")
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
