"""The page of a campaign's own rules, and what follows from them."""

import io
import json
import re
import shutil
from base64 import b64decode
from dataclasses import replace
from zipfile import ZipFile

import pytest

from calculators import answer, building, house
from calculators.base import typed
from calculators.building.folder import DEFAULTS, Folder
from calculators.catalog import CALCULATORS
from calculators.data import pokedex, tables
from calculators.house import rows, worked_out
from calculators.house.overlay import Overlay
from calculators.play import campaign, house_rules
from calculators.play.fight import transformations
from calculators.play.model import HouseRule, Route
from calculators.play.team import bag
from calculators.rendering import passages
from calculators.rules.items import Item
from calculators.screens.house import rule_menus
from calculators.screens.shell import effects
from tests.form import Form
from tests.play.devices import Device
from tests.play.house import BRAISES, NATURES, TISONNET, Editor
from tests.play.random_fights import LONG_CAMPAIGN
from tests.play.screen import Screen, Storage, link_of
from tests.play.table import Table, card, duel


def with_tisonnet(storage=None):
    return Editor(storage).paste("talents", BRAISES).paste("especes", TISONNET.format("Braises"))


def receive(storage, sender, subject="regles"):
    link = link_of(sender.press("back:0").press(f"open:share,{subject}"))
    receiver = Editor(storage).reload(fragment=link.partition("#")[2])
    preview = receiver.text
    receiver.press("import")
    assert receiver.mistakes == []
    return receiver, preview


def test_a_pasted_table_waits_to_be_accepted_and_can_be_undone():
    editor = Editor().preview("natures", NATURES)
    assert ("Placide" in editor.text, editor.storage.save) == (True, None)
    editor.press("accept-table")
    assert editor.answer("nature", "de=6&de=6")["nature"] == "Féroce"
    editor.press("undo")
    assert editor.answer("nature", "de=6&de=6")["nature"] is None


def test_a_preview_lists_each_change_and_each_mistake_and_applies_nothing():
    editor = Editor().preview("especes", "nom;pv\nObalie;30\nEvoli;x\nPikachou;3\nRonflex;\n")
    assert "Obalie ligne 2 PV : 17 → 30" in editor.text
    assert re.findall("Ligne ([0-9])", editor.text) == ["3", "4"]
    editor.press("accept-table")
    assert "Il reste 2 erreurs" in editor.mistakes[0]
    assert (editor.storage.save, editor["texte"][:6]) == (None, "nom;pv")


def test_a_real_table_may_take_the_place_of_ours_and_only_then_is_the_games():
    editor = Editor().paste("paysages", "nom;niveau\nForêt;1\nLune;4", remplace="1", jeu="1")
    with editor.serving():
        assert list(tables.landscapes()) == ["Forêt", "Lune"]
        assert tables.options().sources["paysages"] == "règle"
    assert editor.answer("fiche", "espece=Bulbizarre")["paysages"] == ["Forêt"]
    for rule in editor.storage.game.rules.where(lambda each: each.table == "paysages"):
        editor.storage.save = _without(editor.storage, rule.id)
    with editor.serving():
        assert tables.options().sources["paysages"] == "maison"


def _without(storage, id):
    table = Table()
    table.history = Storage(storage.save).open_save.read(storage.save).history
    table.do(house_rules.amend_rules, [], [id])
    return Storage.of(table).save


def test_a_sheets_link_opens_its_species_and_only_what_is_changed_is_kept():
    editor = Editor().reload(fragment="corriger=Ob%C3%A2lie")
    editor.type(pv="30").press().press("edit-option:Glace").tick("effets_glace", "Dégâts")
    editor.press("remove-option:Eau").save_row()
    assert editor.rules == {
        ("especes", "Obalie"): {
            "pv": "30",
            "capacites": "Glace spéciale : Dégâts / Eau spéciale : / et le reste",
        }
    }
    own, usual = editor.answer("fiche", "espece=Obalie"), answer("fiche", "espece=Obalie")
    assert own["options"] == [usual["options"][0] | {"effets": ["Dégâts"]}, *usual["options"][2:]]
    editor.edit_row("especes", "Obalie").type(pv="17").press().save_row()
    assert list(editor.rules["especes", "Obalie"]) == ["capacites"]


@pytest.mark.parametrize("table", ["especes", "talents", "effets", "objets", "paysages", "climats"])
def test_saving_a_row_as_it_is_changes_nothing(table):
    editor = Editor()
    listed = [e for e in rows.of_site(table) if table != "talents" or e.get("mecanique")]
    for name in [*map(rows.name_in, listed), *(["Type:0", "Évoli"] if table == "especes" else [])]:
        assert editor.edit_row(table, name).save_row().storage.save is None, name


def test_every_rule_of_the_site_reads_back_in_french():
    cells = (each.get("mecanique", "") for t in ("talents", "effets") for each in rows.of_site(t))
    items = {item for cell in cells for item in typed.items(cell)}
    for item in items:
        assert re.fullmatch(
            r"[A-Z][^=_{}]+\.", rule_menus.in_french(house.rows_in_service(), item)
        ), item
    assert len(items) > 40


def test_a_species_is_invented_from_a_copy_with_a_talent_built_from_menus():
    editor = Editor().edit_row("especes").type(nom="Tisonnet", modele="salamèche").press()
    editor.press("copy-species:").type(pv="21").press().press("invent-talent")
    editor.type(nom="Braises").press().build(quand="hit_taken", si_0="category")
    assert "Cochez au moins une case" in editor.press("save-row").mistakes[0]
    editor.build(parmi=["physique"], valeur="3", chance="5")
    sentence = (
        "Quand il vient d’être touché, si la capacité est Physique, "
        "l’autre Pokémon perd 3 PV, sur un jet à 5-sur-6."
    )
    assert sentence in editor.text
    assert re.search(
        "Adversaire subit 3 dégâts, sous l’effet Braises", editor.press("try-rule").text
    )
    assert editor.save_row().panel == "rule-especes"
    facts = editor.save_row().answer("fiche", "espece=tisonnet")
    assert (facts["pv"], facts["types"], facts["talents"]) == (21, ["Feu"], ["Brasier", "Braises"])
    assert facts["options"] == answer("fiche", "espece=Salamèche")["options"]
    assert facts["paysages"] == ["Montagne", "Volcan"]
    assert typed.fold(editor.rules["talents", "Braises"]["description"]) == typed.fold(sentence)


def test_a_looping_rule_is_stopped_with_a_message():
    editor = Editor().edit_row("climats").type(nom="Stase").press()
    editor.build(quand="turn_start", alors="passe").press("try-rule")
    assert "tour" in editor.markup.select("//p[contains(@class, 'caution')]")[0].text


def test_a_talent_acts_in_a_fight_and_its_deletion_stops_nothing():
    table = duel(own={"category": "physique"}, wild={"talent": "Braises", "species": "Tisonnet"})
    rule = BRAISES.replace("blesse=3", "blesse=1d6")
    editor = Editor(Storage.of(table)).paste("talents", rule)
    editor.paste("especes", TISONNET.format("Braises"))
    fight = Screen("fight", editor.storage).press("attack:0").press("roll-attack").press("apply")
    assert [each.reaction.source for each in editor.storage.game.fight.prompts] == ["Braises"]
    editor.reload().edit_row("talents", "Braises").press("withdraw-row")
    assert editor.answer("fiche", "espece=Tisonnet")["talents"] == []
    editor.edit_row("especes", "Tisonnet").press("withdraw-row")
    assert (editor.mistakes, editor.rules) == ([], {})
    fight.reload().tap("attack:0").press("roll-attack").press("apply")
    assert fight.mistakes == []
    assert [(e.name, e.talent) for e in editor.storage.game.fight.guests] == [("W", "Braises")]
    assert editor.storage.game.fight.round == 2


def test_renaming_follows_in_other_rules_and_a_rule_that_would_break_is_named():
    editor = with_tisonnet().edit_row("talents", "Braises").type(nom="Tisons").press().save_row()
    assert editor.answer("fiche", "espece=Tisonnet")["talents"] == ["Tisons"]
    editor.paste("effets", "nom;description;mecanique\nSuie;Noir.;statut")
    editor.paste("talents", "nom;mecanique\nTisons;quand entrée alors pose=Suie sur adversaires")
    editor.edit_row("effets", "Suie").press("withdraw-row")
    assert "Modifiez d’abord « Tisons »" in editor.mistakes[0]


def test_a_stored_row_that_has_become_faulty_is_named_and_the_others_count():
    table = Table()
    stale = {"description": "x", "mecanique": "quand entrée alors pose=Disparu"}
    rules = [
        rows.rule("talents", "Vieux", stale),
        rows.rule("talents", "Sain", {"description": "x"}),
        rows.rule("especes", "Obalie", {"pv": "30", "talents": "Disparu"}),
        rows.rule("reglages", "baie", {"valeur": "0"}),
        rows.rule("reglages", "prix_centre", {"valeur": "8"}),
        HouseRule(rows.id_of("natures"), "natures", "", rows=[{"nom": "Seule"}]),
    ]
    table.do(house_rules.amend_rules, rules, [])
    editor = Editor(Storage.of(table))
    assert editor.text.count("erreur") == 4
    assert editor.answer("centre", "pokemon=1") == {"cout": 8}
    assert editor.answer("nature", "de=1&de=2")["nature"] == "Timide"
    assert editor.answer("fiche", "espece=Obalie")["pv"] == 30
    with editor.serving():
        assert (tables.talent("Vieux"), tables.talent("Sain").name) == (None, "Sain")
    editor.edit_row("talents", "Vieux").press("remove-kept:0").save_row()
    assert editor.text.count("erreur") == 3


def test_the_figures_reach_the_team_and_a_price_comes_before_the_one_last_paid():
    table = Table(card("A", wounds=3))
    table.do(bag.buy, "ada", "Potion", 1, 2)
    editor = Editor(Storage.of(table)).press("open:rule-figures")
    editor.type(prix_centre="8", megas_par_jour="2").press().press("save-figures")
    editor.edit_row("objets", "Potion").type(prix="6").press().save_row()
    assert "8\u00a0$" in Screen("team", editor.storage).tap("open:centre").html
    game = editor.storage.game
    game.trainers["ada"].megas_today = 1
    with editor.serving():
        assert bag.find(game, "potion").price == 6
        assert not transformations.is_spent(game.trainers["ada"])


def test_rules_travel_alone_or_with_the_teams_and_so_does_their_withdrawal():
    master, phone = with_tisonnet(Storage.of(Table(card("A")))), Storage()
    player, preview = receive(phone, master)
    assert (player.rules, phone.trainers) == (master.rules, [])
    assert "Tisonnet" in preview
    master.edit_row("especes", "Tisonnet").press("withdraw-row").paste("natures", NATURES)
    link = link_of(Screen("campaign", master.storage).press("open:share,resultats"))
    team = Screen("team", phone).reload(fragment=link.partition("#")[2])
    assert not team.markup.select("//input[@type='radio']")
    team.press("import")
    assert player.rules == master.rules
    assert player.answer("nature", "de=1&de=1")["nature"] == "Placide"


def test_two_masters_rules_add_up():
    first, second = with_tisonnet(), Editor().paste("especes", "nom;pv\nObalie;30")
    both, _ = receive(second.storage, first)
    assert {name for _, name in both.rules} == {"Obalie", "Tisonnet", "Braises"}


def test_a_link_says_when_its_answer_hangs_on_the_rules():
    with Editor().paste("natures", NATURES).serving():
        own, plain = Form("nature", "de=1&de=2"), Form("capture", "niveau=3")
        assert Form("nature", own.address).address == own.address
    assert (own.address, plain.address) == ("de=1&de=2&regles=campagne", "niveau=3")
    elsewhere = Form("nature", own.address).press("roll")
    assert (
        "demandez ces règles" in elsewhere.markup.select("//p[contains(@class, 'house')]")[0].text
    )


def test_a_link_says_nothing_of_rules_that_play_no_part_in_it():
    with Editor().paste("objets", "nom;genre\nCorde;autre").serving():
        marked = [name for name in CALCULATORS if "regles" in Form(name).address]
    assert marked == ["difficulte"]
    with Editor().paste("reglages", "nom;valeur\nbaie;3").serving():
        assert "regles" in Form("capture", "niveau=3").address


def test_what_differs_is_marked_with_the_books_value():
    editor = Editor().paste("especes", "nom;pv\nObalie;30").paste("reglages", "nom;valeur\nbaie;3")
    with editor.serving():
        [mark] = Form("fiche", "espece=Obalie").markup.values("data-usual")
        changed = passages.rewritten(["figure:berry", "figure:rare_berry", "effects"], "/")
    assert mark.endswith("17")
    assert list(changed["passages"]) == ["figure:berry"]
    assert re.match(r'3 .*du jeu.: 1"', changed["passages"]["figure:berry"], re.DOTALL)


def test_the_downloaded_files_give_an_owner_the_same_rules(tmp_path, use_table):
    editor = with_tisonnet().paste("natures", NATURES, jeu="1")
    editor.paste("paysages", "nom;niveau;description\nLune;4;=1+1\nForêt;-1;aucune", remplace="1")
    editor.paste("climats", "nom;niveau;mecanique\nCendres;2;par_tour=1d6")
    editor.paste("effets", "nom;gratuit\nPeur;oui").paste("objets", "nom;genre;prix\nCorde;autre;3")
    editor.paste("talents", "nom;description\nEngrais;@Plus, toujours plus.")
    editor.paste("especes", "nom;pv;reponse;evolution\nObalie;30;1;Tisonnet : Feu\nÉvoli;;2;aucune")
    editor.paste("habitats", "nom;paysages\nObalie;Lune").paste("reglages", "nom;valeur\nbaie;3")
    data = editor.press("download-tables").effect(effects.DownloadArchive).data
    shutil.copytree(DEFAULTS, tmp_path / "tables")
    ZipFile(io.BytesIO(b64decode(data))).extractall(tmp_path)
    assert '" =1+1"' in (tmp_path / "tables/paysages.csv").read_text()

    def rules():
        read = (tables.options, tables.natures, tables.landscapes, tables.climates, tables.effects)
        return [each() for each in (*read, tables.talents, tables.items)], pokedex.index().entries

    with editor.serving():
        in_campaign = rules()
    building.load(Folder(tmp_path / "tables"))
    assert rules() == in_campaign


def test_a_returning_visit_takes_up_the_species_as_they_were_worked_out(monkeypatch):
    rules = (
        with_tisonnet().paste("especes", "nom;pv;evolution\nObalie;30;Tisonnet").storage.game.rules
    )

    def entries(rules):
        with tables.serving(house.compiled(rules)):
            return json.loads(pokedex.packed())

    worked_out.recall("")
    parsed = entries(rules)
    worked_out.recall(worked_out.take_new())
    with monkeypatch.context() as patched:
        patched.setattr(Overlay, "species", None)
        assert entries(rules) == parsed
    assert entries(rules.where(lambda each: each.name != "Obalie")) != parsed


def test_nothing_of_ours_passes_for_the_games():
    editor = Editor().paste("paysages", "nom;niveau\nLune;4", jeu="1")
    editor.paste("especes", "nom;pv\nPikachu;33", jeu="1")
    editor.paste("especes", "nom;niveau;pv;degats;vitesse\nAbra;1;9;1d6;0", jeu="1")

    def sources():
        with editor.serving():
            species = [pokedex.index().by_name[name].source for name in ("Pikachu", "Abra")]
            return [*tables.landscapes(), tables.options().sources["paysages"], *species]

    assert sources() == ["Lune", "règle", "", "fiches"]
    editor.paste("especes", "nom;pv\nAbra;40").edit_row("paysages").type(nom="Mars").press()
    editor.save_row()
    assert sources() == ["Lune", "Mars", "maison", "", "maison"]
    editor.edit_row("talents", "Peau Céleste").type(jeu="1").press().press("save-row")
    assert "résume les jeux vidéo" in editor.mistakes[0]


def test_a_description_made_from_the_rules_follows_them():
    editor = Editor().edit_row("talents").type(nom="Pique").press()
    editor.build(quand="entry", valeur="3").save_row()
    editor.edit_row("talents", "Pique").build(valeur="9").save_row()
    assert "perd 9" in editor.rules["talents", "Pique"]["description"]


def test_renaming_follows_on_cards_routes_and_in_the_fight():
    table = duel(wild={"talent": "Braises", "species": "Tisonnet", "effects": ["Suie"]})
    table.do(campaign.save_route, Route("r", "Route 1", ["Tisonnet"]))
    editor = with_tisonnet(Storage.of(table)).paste("effets", "nom;description\nSuie;Noir.")
    for kind, old, new in [
        ("talents", "Braises", "B"),
        ("especes", "Tisonnet", "T"),
        ("effets", "Suie", "S"),
    ]:
        editor.edit_row(kind, old).type(nom=new).press().save_row()
    [wild], [route] = editor.storage.game.fight.guests, editor.storage.routes
    assert (wild.talent, wild.species, wild.moves[0].effects, route.species) == (
        "B",
        "T",
        ["S"],
        ["T"],
    )


def test_a_claim_lapses_with_the_table_that_it_was_made_for():
    first = Editor().paste("natures", NATURES, jeu="1")
    second = Editor().paste("natures", NATURES.replace("Fier", "Vain"))
    link = link_of(second.press("open:share,regles"))
    device = Device(first.storage.save).receive(link, "recu")
    with Editor(device.storage).serving():
        assert ("Vain" in tables.natures().by_name, tables.options().sources["natures"]) == (
            True,
            "maison",
        )


def test_a_paysage_that_is_put_back_has_its_species_again():
    editor = Editor().paste("habitats", "nom;paysages\nAbra;Forêt, Lac")
    editor.edit_row("paysages", "Forêt").press("remove-row")
    assert editor.answer("fiche", "espece=Abra")["paysages"] == ["Lac"]
    editor.press("visit:rule-table,paysages").tap("restore-row")
    assert editor.answer("fiche", "espece=Abra")["paysages"] == ["Forêt", "Lac"]


def test_a_preview_tells_of_what_would_be_left_unusable():
    assert "ne peut pas contenir" in Editor().preview("talents", "nom\nVif/malin").text
    assert (
        "ne vit dans « Mer »"
        in Editor().preview("paysages", "|nom|niveau|\n|---|---|\n|Mer|1|").text
    )
    assert "citent encore « " in Editor().preview("climats", "nom;niveau\nClair;0", jeu="1").text


def test_a_pokemon_prepared_under_other_natures_can_be_caught():
    wild = card("W", nature="Sérieux", species="Abra")
    table = Table.fighting([card("A")], [wild], a=6, w=1)
    table.adjust("w", hp=0)
    storage = Editor(Storage.of(table)).paste("natures", NATURES).storage
    screen = Screen("fight", storage).press("finish").tap("capture")
    assert screen.mistakes == screen.through_the_steps().mistakes == []
    assert storage.game.pokemon["w"].nature == "Sérieux"


def test_an_item_known_from_play_is_listed_and_keeps_its_kind_when_priced():
    editor = Editor(Storage(LONG_CAMPAIGN.read_text(encoding="utf-8")))
    before = bag.find(editor.storage.game, "Super Potion")
    editor.press("visit:rule-table,objets").tap("open:rule-objets,Super Potion")
    with editor.type(prix="77").save_row().serving():
        assert bag.find(editor.storage.game, "Super Potion") == replace(before, price=77)
    assert before.kind == "soin"
    again = editor.edit_row("objets").type(nom="super ball").press("save-row")
    assert "existe déjà" in again.mistakes[0]


def test_a_wrong_type_points_to_no_table_that_cannot_be_edited():
    text = Editor().preview("climats", "nom;niveau;types\nCanicule;3;Feux").text
    assert ("Feux" in text, "ajoutez-le" in text) == (True, False)


def test_a_player_is_told_when_a_rule_goes_that_their_pokemon_bears():
    gm = Device.of(Table(card("A", talent="Braises"), card("B")))
    Editor(gm.storage).paste("talents", BRAISES)
    player = Device().receive(gm.send())
    Editor(gm.storage).edit_row("talents", "Braises").type(nom="Tisons").save_row()
    assert "« Braises » n’aura plus de règle, et reste à A." in (
        player.preview(gm.send("regles")).markup.text.replace("\u00a0", " ").replace("\u202f", " ")
    )
    player.press("import")
    assert "plus de règle" not in player.preview(link := gm.send()).markup.text
    assert player.receive(link).game.pokemon["a"].talent == "Tisons"


def test_a_roll_that_is_awaited_outlasts_the_renaming_of_its_talent():
    storage = Storage.of(duel(own={"category": "physique"}, wild={"talent": "Braises"}))
    Editor(storage).paste("talents", BRAISES.replace("=3", "=1d6"))
    Screen("fight", storage).tap("attack:0").tap("roll-attack").tap("apply")
    Editor(storage).edit_row("talents", "Braises").type(nom="Tisons").save_row()
    assert [each.reaction.source for each in storage.game.fight.prompts] == ["Tisons"]


def test_an_item_whose_rule_is_withdrawn_from_afar_goes_on_working():
    editor, player = Editor(), Device.of(Table(card("A")))
    editor.paste("objets", "nom;genre;montant\nÉlixir;soin;12")
    player.receive(link_of(editor.press("open:share,regles"))).stock("ada", "Élixir", 1)
    editor.edit_row("objets", "Élixir").press("withdraw-row")
    player.receive(link_of(editor.press("open:share,regles")))
    assert bag.find(player.game, "Élixir") == Item("Élixir", "soin", 12)


def test_a_rule_follows_the_effect_and_the_climate_that_it_names():
    editor = Editor().paste("effets", "nom;description;mecanique\nSuie;Noir;statut")
    editor.paste("climats", "nom;niveau\nPluie de feu;2")
    rule = "quand entrée si climat={} alors pose={} sur adversaires"
    editor.paste(
        "talents", "nom;description;mecanique\nFumée;X;" + rule.format("Pluie de feu", "Suie")
    )
    editor.edit_row("effets", "Suie").type(nom="Cendre").save_row()
    editor.edit_row("climats", "Pluie de feu").type(nom="Fournaise").save_row()
    assert editor.rules["talents", "Fumée"]["mecanique"] == rule.format("Fournaise", "Cendre")


def test_an_item_known_from_play_is_priced_by_a_paste_and_works_once_its_row_is_gone():
    editor = Editor(Storage(LONG_CAMPAIGN.read_text(encoding="utf-8")))
    editor.paste("objets", "nom;prix;genre;montant\nSuper Potion;9;;\nÉlixir;4;soin;12")
    assert editor.rules["objets", "Super Potion"]["genre"] == "soin"
    holder = editor.storage.trainers[0].id
    Screen("team", editor.storage).press(f"open:bag,{holder}").press("stock:1,Élixir")
    with editor.press().edit_row("objets", "Élixir").press("withdraw-row").serving():
        assert bag.find(editor.storage.game, "Élixir") == Item("Élixir", "soin", 12, 4)


def test_a_description_made_from_a_rule_follows_a_paste_and_a_renaming():
    editor = Editor().paste("effets", "nom;description;mecanique\nSuie;Noir;statut")
    editor.edit_row("talents").type(nom="Pique").build(quand="entry", valeur="3")
    editor.build(1, quand="entry", alors="pose").build(1, valeur="Suie").save_row()
    editor.edit_row("effets", "Suie").type(nom="Cendre").save_row()
    rule = editor.rules["talents", "Pique"]["mecanique"].replace("3", "9")
    editor.paste("talents", f"nom;mecanique\nPique;{rule}")
    text = editor.rules["talents", "Pique"]["description"]
    assert [each in text for each in ("9", "Cendre", "3", "Suie")] == [True, True, False, False]


def test_a_renaming_leaves_a_longer_name_alone():
    rule = "quand entrée si climat=Cendres chaudes alors blesse=3 sur adversaires"
    editor = Editor().paste("climats", "nom;niveau\nCendres;1\nCendres chaudes;2")
    editor.paste("talents", f"nom;description;mecanique\nFumée;X;{rule}")
    editor.edit_row("climats", "Cendres").type(nom="Suie").save_row()
    assert editor.rules["talents", "Fumée"]["mecanique"] == rule


def test_an_invented_evolution_leaves_no_row_of_its_own_making():
    editor = Editor().paste("especes", TISONNET.format(""))
    editor.paste("especes", "nom;evolution\nObalie;Tisonnet")
    editor.edit_row("especes", "Tisonnet").type(nom="Tison").save_row()
    assert set(editor.rules) == {("especes", "Obalie"), ("especes", "Tison")}
    assert editor.edit_row("especes", "Tison").press("withdraw-row").rules == {}


def test_taking_a_rule_away_writes_no_error_in_its_description():
    editor = Editor().edit_row("talents").type(nom="Pique").build(quand="entry", valeur="3")
    text = editor.save_row().rules["talents", "Pique"]["description"]
    assert "mais pas son texte" in editor.preview("talents", "nom;mecanique\nPique;aucun").text
    editor.press("accept-table")
    assert editor.rules["talents", "Pique"]["description"] == text


RESTLESS = "quand toujours jet 3-sur-6 alors cesse"


def test_a_roll_at_every_instant_is_not_asked_for_and_the_preview_says_so():
    editor = Editor(Storage.of(duel(wild={"talent": "Agité"})))
    editor.preview("talents", f"nom;description;mecanique\nAgité;x;{RESTLESS}")
    preview = editor.text
    fight = Screen("fight", editor.press("accept-table").storage).tap("next")
    assert (fight.storage.game.fight.prompts, fight.storage.game.fight.active) == ([], "w")
    assert "le jet est ignoré" in preview


def test_a_status_that_would_be_rolled_for_until_it_ends_just_ends():
    editor = Editor(Storage.of(duel(own={"effects": ["Éclair"]})))
    editor.paste(
        "effets", f"nom;cible;description;mecanique\nÉclair;adversaire;x;statut, {RESTLESS}"
    )
    fight = Screen("fight", editor.storage).press("attack:0").press("roll-attack").press("apply")
    after = fight.storage.game.fight
    assert (after.prompts, after.guests[0].statuses, after.active) == ([], [], "w")


def test_the_menus_offer_no_roll_at_every_instant():
    editor = Editor().edit_row("talents").build(quand="turn_end", chance="3").build(quand="always")
    assert "regle_0_chance" not in editor.controls
    saved = editor.type(nom="Agité").save_row().rules["talents", "Agité"]
    assert saved["mecanique"] == "quand toujours alors cesse"


def test_an_effect_in_use_is_kept_for_the_row_that_needs_it_and_no_other_reason():
    editor = Editor().paste("effets", "nom;description;mecanique\nBoue;Il glisse;statut")
    editor.paste("talents", "nom;mecanique\nMarais;quand entrée alors pose=Boue sur adversaires")
    screen = editor.edit_row("effets", "Boue").tap("withdraw-row")
    assert screen.mistakes == ["Modifiez d’abord « Marais », qui en dépend."]
