"""What the editors of a campaign's rules show and say."""

import pytest

from calculators.play.team import bag
from calculators.rendering.templating import environment
from tests.play.devices import Device
from tests.play.house import TISONNET, Editor
from tests.play.screen import Screen, Storage, link_of
from tests.play.table import Table

RULE = "quand dégâts alors ajoute=5"


def test_a_price_that_is_emptied_is_asked_again():
    table = Table()
    table.do(bag.buy, "ada", "Potion", 1, 15)
    editor = Editor(Storage.of(table))
    assert "Noté en jeu : 15 $" in editor.press("visit:rule-table,objets").markup.text
    assert editor.edit_row("objets", "Potion")["prix"] == "15"
    with editor.type(prix="0").press().save_row().serving():
        assert bag.find(editor.storage.game, "Potion").price == 0


def test_a_player_is_told_what_comes_back_from_what_goes():
    editor, phone = Editor(), Device()
    editor.edit_row("climats", "Pluie").press("remove-row").paste("especes", TISONNET.format(""))
    editor.paste("especes", "nom;pv\nAbo;30")
    phone.receive(link_of(editor.press("back:0").tap("open:share")))
    editor.press("back:0").press("visit:rule-table,climats").tap("restore-row")
    editor.press("back:0").press("visit:rule-table,especes").press("withdraw-table")
    said = phone.preview(link_of(editor.press("back:0").tap("open:share"))).markup.text
    for news in ("Pluie (de retour)", "Tisonnet (en moins)", "Abo (comme sur le site)"):
        assert news in said


def test_the_hidden_talents_roll_says_when_to_roll_again():
    with Editor().paste("reglages", "nom;valeur\ntalent_cache;10").serving():
        said = environment().get_template("passages.html").module.hidden_talent()
    assert "d66 (on relance au-delà de 56), soit une chance sur 10" in " ".join(said.split())


@pytest.mark.parametrize(
    ("cell", "after"),
    [("Abo", "Drackhaus / Abo"), ("Abo / et rien d’autre", "Abo"), ("aucune", "rien")],
)
def test_a_pasted_evolution_is_previewed_as_it_will_count(cell, after):
    shown = Editor().preview("especes", f"nom;evolution\nDraby;{cell}").markup
    [change] = shown.select("//dl[contains(@class, 'lines--news')]//dd")
    assert " ".join(change.xpath("string()").split()) == f"Évolutions : Drackhaus → {after}"


def test_a_model_that_is_named_in_full_is_copied():
    editor = Editor().edit_row("especes").type(nom="Pyrochat", modele="flamiaou").press()
    assert editor.save_row().rules["especes", "Pyrochat"]["talents"] == "Brasier"


def test_a_pasted_rule_that_leaves_the_old_text_says_so():
    assert "pas son texte" in Editor().preview("talents", "nom;mecanique\nBattant;" + RULE).text


def test_a_pasted_table_may_name_its_columns_as_the_editor_does():
    editor = Editor().paste("objets", "Nom;Usage;PV rendus\nÉlixir;soin;12")
    assert editor.rules["objets", "Élixir"] == {"genre": "soin", "montant": "12"}


def test_a_species_editor_says_that_its_mega_is_apart():
    assert "Méga-Absol" in Editor().edit_row("especes", "Absol").text


def test_a_pasted_talent_is_described_by_its_rule_and_its_deletion_gives_back_the_sites():
    editor = Editor().paste("talents", f"nom;mecanique\nBraises;{RULE}")
    assert editor.rules["talents", "Braises"]["description"].endswith(".")
    editor.paste("especes", "nom;pv;talents\nPikachu;30;Braises")
    assert editor.edit_row("talents", "Braises").press("withdraw-row").rules == {
        ("especes", "Pikachu"): {"pv": "30"}
    }


def test_removing_a_bought_item_warns_of_the_bags_and_the_shop_then_refuses_its_name():
    table = Table()
    table.do(bag.buy, "ada", "Rappel", 1, 12)
    editor = Editor(Storage.of(table))
    shop = Screen("team", editor.storage).press("open:bag,ada").type(article="Rappel").press()
    assert "risquent de ne plus servir" in editor.edit_row("objets", "Rappel").text
    editor.press("remove-row")
    [mistake] = shop.press().type(prix="10").press("buy").mistakes
    assert "« Rappel » a été retiré de la campagne" in mistake
    assert editor.storage.game.items["Rappel"].kind == "rappel"
