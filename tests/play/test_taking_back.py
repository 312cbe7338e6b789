"""Releases and edits that are undone, or brought back, after another device has heard of them."""

from tests.play import test_exchanges
from tests.play.test_exchanges import exchange

player, gm = test_exchanges.player, test_exchanges.gm


def test_an_undone_release_comes_back_everywhere(player, gm):
    assert "c" not in gm.receive(player.release("c").send("ada")).game.pokemon
    assert "c" in exchange(player.undo(), gm).pokemon


def test_a_backup_brings_back_a_figure_that_does_not_add_up(player, gm):
    backup = gm.export()
    exchange(player.edit("b", amitie=5), gm)
    assert exchange(player, gm.receive(backup, older="recu")).pokemon["b"].friendship == 3


def test_a_release_in_a_raw_save_is_asked_about_beside_a_disputed_figure(player, gm):
    gm.edit("b", pv_max=50).send()
    gm.release("b").send()
    text = player.edit("b", pv_max=60).preview(gm.storage.save).markup.text
    assert "modification ici, suppression là-bas" in text
