"""A pasted rule counts as its preview said, and is worded with the names that it will have."""

import pytest

from calculators.play.model import ItemNotes
from calculators.play.team import bag
from tests.play.house import Editor
from tests.play.screen import Screen, Storage
from tests.play.table import Table


@pytest.mark.parametrize("cell", ["aucun", "0", "0 $"])
def test_a_price_that_a_paste_empties_does_not_give_way_to_the_last_one_paid(cell):
    table = Table()
    table.do(bag.buy, "ada", "Potion", 1, 15)
    editor = Editor(Storage.of(table)).paste("objets", f"nom;prix\nPotion;{cell}")
    with editor.serving():
        assert bag.find(editor.storage.game, "Potion").price == 0


def test_a_preview_follows_a_purchase_made_in_another_tab():
    editor = Editor(Storage.of(Table())).preview("objets", "nom;genre\nCorde;soin")
    shop = Screen("team", editor.storage).press("open:bag,ada").type(article="nouvel objet").press()
    shop.type(nom_objet="Corde", prix="5").press("buy")
    assert "Usage : autre → soin" in editor.press().text


def test_a_preview_words_a_rule_that_names_another_row_of_the_paste():
    text = "nom;description;mecanique\nSuie;X;statut\nFumée;X;quand réussite alors pose=Suie"
    shown = Editor().preview("effets", text).markup.select("//dd/b")[-1].text
    assert ("Suie" in shown, "illisible" in shown) == (True, False)


def test_a_description_spells_a_renamed_climate_as_it_was_typed():
    editor = Editor().paste("climats", "nom;niveau\nCendres;1")
    editor.paste("talents", "nom;mecanique\nFumée;quand dégâts si climat=Cendres alors ajoute=1")
    editor.edit_row("climats", "Cendres").type(nom="Pluie de braises").save_row()
    assert "Pluie de braises" in editor.rules["talents", "Fumée"]["description"]


@pytest.mark.parametrize(("cell", "shown"), [("aucun", "8 → rien"), ("12", "8 → 12")])
def test_a_preview_starts_from_the_price_that_was_noted_in_play(cell, shown):
    table = Table()
    table.do(bag.buy, "ada", "Potion", 1, 8)
    editor = Editor(Storage.of(table)).preview("objets", f"nom;prix\nPotion;{cell}\nRappel;aucun")
    assert f"Prix : {shown} 1 ligne ne change rien" in editor.text
    assert "rien → rien" not in editor.press("accept-table").press("visit:rule-table,objets").text


def test_a_table_that_leaves_out_a_row_in_use_names_the_row_that_uses_it():
    editor = Editor().paste("climats", "nom;niveau\nSuie;1")
    editor.paste("talents", "nom;mecanique\nFumiste;quand entrée alors climat=Suie")
    editor.preview("climats", "nom;niveau\nPluie;1", remplace="1")
    assert "« Fumiste » dépend d’une ligne que cette table retire" in editor.text


def test_an_item_that_is_known_from_play_is_not_previewed_as_new():
    table = Table()
    table.do(bag.note_item, "Corde", ItemNotes("soin", 0, 35))
    shown = Editor(Storage.of(table)).preview("objets", "nom;prix\nCorde;50").text
    assert "1 changement Corde ligne 2 Prix : 35 → 50" in shown


def test_the_same_paste_empties_a_price_that_was_noted_again_since():
    table, text = Table(), "nom;prix\nPotion;aucun"
    editor = Editor(Storage.of(table)).paste("objets", text)
    Screen("team", editor.storage).press("open:bag,ada").type(article="Potion", prix="5").tap("buy")
    assert "Prix : 5 → rien" in editor.press().preview("objets", text).text
    with editor.press("accept-table").serving():
        assert bag.find(editor.storage.game, "Potion").price == 0


def test_the_list_gives_a_price_noted_in_play_unless_a_rule_has_its_own():
    table = Table()
    table.do(bag.buy, "ada", "Potion", 1, 8)
    editor = Editor(Storage.of(table)).paste("objets", "nom;montant\nPotion;5")
    assert "Noté en jeu : 8 $" in editor.press("visit:rule-table,objets").text
    editor.paste("objets", "nom;prix\nPotion;9")
    assert "Noté en jeu" not in editor.press("visit:rule-table,objets").text


def test_an_item_that_is_removed_leaves_the_shop_even_if_it_was_bought_or_else_is_said_to_stay():
    editor = Editor(Storage.of(Table())).paste("objets", "nom;genre\nCorde;soin\nSifflet;autre")
    for name in ("Ball", "Corde"):
        shop = Screen("team", editor.storage).press("open:bag,ada")
        shop.type(article=name, prix="1").tap("buy")
    shown = editor.press().preview("objets", "nom\nPotion", remplace="1").text
    assert "Corde Sa règle est retirée, mais il reste connu en jeu." in shown
    assert "Sifflet Ne fera plus partie" in shown
    with editor.press("accept-table").serving():
        assert {*bag.known(editor.storage.game)} == {"Potion", "Corde"}
    assert "Ball ne fait plus partie" in editor.press("visit:rule-table,objets").text
