"""The notebook, the evenings' summaries, and what is sent of them or to another GM."""

from dataclasses import replace
from random import Random

import pytest

from calculators.base import limits
from calculators.play import campaign, captures, notebook
from calculators.play.fight import roster, staging
from calculators.play.model import Game, ItemNotes, Page, Preparation, Reward, Trainer
from calculators.play.team import adoption, cards
from calculators.saves import documents, links, parcels
from calculators.screens.notebook import mentions, search
from tests.play.devices import AskedError, Device
from tests.play.random_fights import LONG_CAMPAIGN
from tests.play.screen import Screen, link_of
from tests.play.table import Table, card
from tests.play.test_exchanges import wild
from tests.play.test_law_secrets import shown

pytestmark = pytest.mark.usefixtures("in_background")


@pytest.fixture
def gm():
    table = Table(wild("Magicarpe", "fish"))
    table.enlist(Trainer("maud", "Maud l’Ancienne", notes="Elle ment.", is_npc=True), card("R"))
    plage = Preparation("plage", "Plage", npc="maud", notes="Un coffre échoué.", evening=3)
    table.do(campaign.save_preparation, replace(plage, reward=Reward(5)))
    return Device.of(table)


def write(device, title, text, **more):
    """Its id."""
    device.press("visit:notebook").tap("open:writing").type(titre=title, texte=text, **more)
    assert device.screen.tap("save-page").mistakes == []
    device.press("back:0")
    return list(device.game.pages)[-1].id


def edit(device, id, **typed):
    device.press(f"open:writing,{id}").type(**typed).tap("save-page").press("back:0")
    return device


def texts(device):
    return {each.name: each.text for each in device.game.pages}


def test_a_page_holds_its_whole_limit_and_keeps_a_longer_text_on_screen(gm):
    whole = "é’😀\n" * (limits.PAGE_LENGTH // 4 - 1) + "Fin."
    id = write(gm, "Long", whole)
    assert texts(gm) == {"Long": whole}
    screen = gm.press(f"open:writing,{id}").type(texte=whole + "!!").press()
    assert screen.mistakes == ["Ce texte compte au plus 20000 caractères : retirez 2 caractères."]
    assert screen.tap("save-page")["texte"] == whole + "!!"


def test_a_full_notebook_refuses_more_and_still_exports():
    table, chance = Table(), Random(1)
    for rank in range(limits.NOTEBOOK_LENGTH // limits.PAGE_LENGTH):
        text = "".join(chance.choices("abcdefghijé’ ", k=limits.PAGE_LENGTH))
        table.do(notebook.save_page, Page(f"p{rank}", "Page", text))
    full = Device.of(table)
    screen = full.press("open:writing").type(titre="De trop", texte="x").tap("save-page")
    assert screen.mistakes == ["Le carnet compte au plus 500000 caractères en tout."]
    full.press("close")
    assert Device().receive(full.export()).game.pages == full.game.pages


def test_text_stays_text(gm):
    text = "<script>alert(1)</script> {{ 7*7 }} **gras** [a](b) &amp; Abra"
    screen = gm.press(f"visit:page,{write(gm, '<b>Titre</b>', text)}")
    assert text in screen.markup.text.replace(" Abra ", " Abra")
    assert not screen.markup.select("//script | //h2/b")


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("Chez maud l'ancienne, sur la plage.", ["maud l'ancienne"]),
        ("La Plage, puis Plagette.", ["Plage"]),
        (
            "Un Rattata d’Alola, l’Abra, des abris et M. Mime.",
            ["Rattata d’Alola", "Abra", "M. Mime"],
        ),
        ("EVOLI et Mewtwo", ["EVOLI", "Mewtwo"]),
    ],
)
def test_names_become_links(gm, text, linked):
    spans = mentions.spans(gm.game, text)
    assert "".join(each.text for each in spans) == text
    assert [each.text for each in spans if each.press or each.species] == linked


def test_back_returns_along_the_links(gm):
    screen = gm.press("visit:notebook").press(f"visit:page,{write(gm, 'Nord', 'Voir Plage.')}")
    assert screen.tap("visit:scene").tap("visit:npc-sheet").reply.depth == 3
    assert "Voir Plage" in screen.press("back:1").markup.text


@pytest.mark.parametrize(
    ("wanted", "titles"),
    [
        ("ECHOUE", ["Plage"]),
        ("ment", ["Maud l’Ancienne", "Nord"]),
        ("nord maud", ["Nord"]),
        ("magicarpe", ["Magicarpe (Ada)"]),
        ("(", ["Magicarpe (Ada)", "R (Maud l’Ancienne)"]),
        ("dragon", []),
    ],
)
def test_one_search_reads_every_text(gm, wanted, titles):
    write(gm, "Nord", "Maud ment aussi ici.")
    assert sorted(each.title for each in search.findings(gm.game, wanted)) == titles


def test_a_summary_tells_what_was_played_here_and_done_on_the_phones(gm):
    phone = Device().receive(gm.send())
    phone.evolve("fish", "Léviator").add_pokemon("ada", "Abra")
    Screen("campaign", gm.storage).press("launch:plage")
    fight = Screen("fight", gm.storage).tap("start")
    fight.press("open:fighter,zr").type(pv="0").tap("save-fighter").tap("finish")
    fight.tap("give-prepared")
    link = phone.send("ada")
    screen = gm.receive(link).receive(link).press("summary")
    assert screen["titre"] == "Soirée 3"
    assert screen["texte"].replace("\u00a0", " ").split("\n\n") == [
        "Combats\n– Plage : victoire contre Maud l’Ancienne.",
        "Captures et arrivées\n– Abra rejoint Ada.",
        "Évolutions\n– Magicarpe évolue en Léviator.",
        "Récompenses\n– Ada reçoit : 5 $.",
    ]
    screen.type(texte="Belle soirée.").tap("save-page")
    assert (gm.game.evening, gm.game.untold) == (4, [])
    assert texts(phone.receive(link_of(screen.tap("share-page")))) == {"Soirée 3": "Belle soirée."}


def test_what_happens_while_a_summary_waits_is_added_to_it(gm):
    gm.add_pokemon("ada", "Abra")
    gm.press("summary").type(titre="Première").tap("close")
    gm.add_pokemon("ada", "Onix")
    gm.press("resume:0").tap("save-page")
    assert (gm.game.untold, texts(gm)["Première"].endswith("– Onix rejoint Ada.")) == ([], True)


def test_an_export_carries_the_notebook_and_the_evening_under_way(gm):
    write(gm, "Nord", "Secret")
    gm.add_pokemon("ada", "Abra")
    laptop = Device().receive(gm.export())
    assert laptop.game == gm.game
    laptop.press("summary").tap("save-page").press("back:0")
    assert gm.receive(laptop.export()).game == laptop.game


def sent_to_players(gm):
    return links.read_import(gm.send()).ledger.entries


def test_a_secret_page_changes_nothing_of_what_the_players_get(gm):
    before = sent_to_players(gm)
    secret = write(gm, "Complot", "Maud est le traître.")
    assert sent_to_players(gm) == before
    gm.press(f"open:writing,{secret}").tap("remove-page")
    assert sent_to_players(gm) == before


def test_a_shared_page_follows_its_edits_until_it_is_secret_again(gm):
    id, phone = write(gm, "Ville", "Un", partage="1"), Device()
    assert texts(phone.receive(gm.send())) == {"Ville": "Un"}
    assert texts(phone.receive(edit(gm, id, texte="Deux").send())) == {"Ville": "Deux"}
    edit(gm, id, texte="Trois", partage="")
    assert texts(phone.receive(gm.send())) == {"Ville": "Deux"}
    assert texts(phone.receive(edit(gm, id, partage="1").send())) == {"Ville": "Trois"}
    gm.press(f"open:writing,{id}").tap("remove-page")
    assert texts(phone.receive(gm.send())) == {}


def test_a_players_own_page_stays_on_their_phone(gm):
    phone = Device().receive(gm.send())
    write(phone, "Journal", "Je me méfie de Bob.")
    assert texts(gm.receive(phone.send("ada"))) == {}


def test_scenes_reach_another_gm_whole_and_with_nothing_of_the_players():
    gm = Device(LONG_CAMPAIGN.read_text(encoding="utf-8"))
    player, npc = gm.storage.trainers[0], gm.storage.trainers[-1]
    gm.trade(gm.game.team(player.id)[0].id, npc.id).trade(gm.game.team(npc.id)[0].id, player.id)
    write(gm, "Soirée 1", f"{player.name} a triché.")
    screen = Screen("campaign", gm.storage).press(f"visit:scene,{gm.storage.preparations[0].id}")
    screen.tap("mark-played").tap("close")
    link = link_of(screen.tap("open:kit").tap("send-kit"))
    body, game = parcels.body(links.read_import(link)), gm.game
    players = game.trainers.where(lambda each: not each.is_npc)
    private = [e.id for each in players for e in (each, *game.owned_by(each.id))]
    assert [each for each in (*private, player.name) if each in body] == []
    other = Device().receive(link).game
    assert list(other.preparations) == [replace(e, is_played=False) for e in game.preparations]
    assert (other.routes, len(other.trainers), len(other.pokemon)) == (game.routes, 8, 33)


def test_one_scene_goes_with_its_pnj_alone(gm):
    screen = Screen("campaign", gm.storage).tap("new-preparation").tap("close").tap("open:kit")
    assert "Cochez au moins" in screen.tap("tick-all:0").tap("send-kit").mistakes[0]
    other = Device().receive(link_of(screen.edit([["envoi", "splage"]]).tap("send-kit")))
    assert (other.teams, len(other.game.preparations)) == ({"Maud l’Ancienne": ["R"]}, 1)


def kit_of(device):
    return link_of(Screen("campaign", device.storage).tap("open:kit").tap("send-kit"))


def test_scenes_sent_again_bring_what_was_deleted_from_a_team(gm):
    onix = gm.add_pokemon("maud", "Onix")
    other = Device().receive(kit_of(gm))
    gm.release(onix)
    assert other.receive(kit_of(gm)).teams == {"Maud l’Ancienne": ["R"]}


def test_scenes_leave_what_an_item_does_at_the_other_table():
    def with_potion(amount, *scenes):
        table = Table()
        table.do(adoption.adopt, Game(items={"Potion": ItemNotes("soin", amount)}))
        for each in scenes:
            table.do(campaign.save_preparation, each)
        return Device.of(table)

    sender = with_potion(8, Preparation("quai", "Quai", reward=Reward(gifts={"Potion": 1})))
    assert Device().receive(kit_of(sender)).game.items["Potion"].amount == 8
    assert with_potion(3).receive(kit_of(sender)).game.items["Potion"].amount == 3


def test_another_device_does_not_bring_back_what_a_summary_has_told(gm):
    gm.add_pokemon("ada", "Abra")
    laptop = Device().receive(gm.export())
    gm.press("summary").tap("save-page").press("back:0")
    for _ in range(2):
        laptop.add_pokemon("ada", "Onix")
    for receiver, sender in ((gm, laptop), (laptop, gm)):
        untold = receiver.receive(sender.export()).game.untold
        assert [each.subject for each in untold] == ["Onix"] * 2


def test_the_title_of_a_summary_corrects_the_count_of_evenings(gm):
    gm.add_pokemon("ada", "Abra")
    gm.press("summary").type(titre="Soirée 7 : le phare").tap("save-page")
    assert gm.game.evening == 8


def is_sent(gm, word):
    sent = (gm.send(), gm.send("ada"), *(gm.send(each.id) for each in gm.game.team("ada")))
    return any(word in parcels.body(links.read_import(link)) for link in sent)


@pytest.mark.parametrize("field", ["notes", "gm_notes"])
@pytest.mark.parametrize("is_caught", [False, True])
def test_the_gms_notes_do_not_follow_a_pokemon_to_a_player(field, is_caught):
    table, spy = Table(card("A")), card("W", **{field: "Un espion."})
    if is_caught:
        table.do(captures.lure, "ada", spy, 99, 0, 6)
    else:
        table.enlist(Trainer("maud", "Maud", is_npc=True), spy)
        table.do(cards.trade, "w", "ada")
    gm = Device.of(table)
    assert not is_sent(gm, "espion")
    assert "Secret du MJ. Un espion." in gm.press("visit:pokemon,w").markup.text


def test_notes_from_the_gms_other_device_stay_secret_after_a_trade(gm):
    laptop = Device().receive(gm.export()).edit("r", notes_mj="Un espion.")
    gm.trade("r", "ada").receive(laptop.export())
    assert (gm.game.pokemon["r"].gm_notes, is_sent(gm, "espion")) == ("Un espion.", False)


def test_a_closed_evening_is_stored_and_comes_back_on_undo(gm):
    gm.add_pokemon("ada", "Abra")
    gm.press("summary").tap("save-page")
    assert documents.load(gm.storage.save).history.game.untold == []
    assert len(gm.undo().game.untold) == 1


def test_an_evolution_that_is_undone_on_a_phone_is_not_told(gm):
    phone = Device().receive(gm.send())
    gm.receive(phone.evolve("fish", "Léviator").send("ada"))
    other = gm.add_pokemon("ada", "Magicarpe")
    gm.edit(other, nom="Bulle").evolve(other, "Léviator").receive(phone.undo().send("ada"))
    assert [each.subject for each in gm.game.untold if each.kind == "evolved"] == ["Bulle"]


def test_scenes_sent_again_leave_a_pokemon_that_is_now_a_players(gm):
    other = Device().receive(kit_of(gm))
    before = other.trade("r", other.add_trainer("Zoé")).game.pokemon["r"]
    assert other.receive(kit_of(gm.edit("r", notes_mj="Un espion."))).game.pokemon["r"] == before


@pytest.mark.parametrize("own_notes", ["", "Un cadeau."])
@pytest.mark.parametrize("is_undone", [False, True])
def test_one_that_comes_back_from_a_pnj_has_its_players_notes_alone(gm, own_notes, is_undone):
    phone = Device().receive(gm.edit("fish", notes=own_notes).export())
    gm.receive(phone.trade("fish", "maud").send("ada")).edit("fish", notes_mj="Un espion.")
    if is_undone:
        gm.receive(phone.undo().send("ada"))
    else:
        gm.trade("fish", "ada")
    assert phone.receive(gm.send()).game.pokemon["fish"].notes == own_notes
    assert (gm.game.pokemon["fish"].gm_notes, is_sent(gm, "espion")) == ("Un espion.", False)


def test_a_note_written_on_a_pnjs_pokemon_in_a_fight_lasts_and_its_wounds_do_not(gm):
    Screen("campaign", gm.storage).press("launch:plage")
    fight = Screen("fight", gm.storage).tap("start").press("open:card,zr")
    fight.type(notes_mj="Il a reconnu Ada.", pv="1").tap("save-card")
    assert "Il a reconnu Ada." in fight.press("open:fighter,zr").markup.text
    assert (gm.game.pokemon["r"].gm_notes, gm.game.pokemon["r"].wounds) == ("Il a reconnu Ada.", 0)


def test_a_players_notes_do_not_go_to_another_gm(gm):
    gm.edit("fish", notes="Un cadeau.").trade("fish", "maud")
    assert Device().receive(kit_of(gm)).game.pokemon["fish"].notes == ""


@pytest.mark.parametrize(("original", "copy"), [("r", "zr"), ("w", "w1")])
def test_a_fight_and_its_scene_have_the_same_notes(original, copy):
    table = Table(card("A"))
    table.enlist(Trainer("maud", "Maud", is_npc=True), card("R"))
    table.do(campaign.save_preparation, Preparation("bois", "Bois", npc="maud", wild=[card("W")]))
    table.do(staging.launch, "bois", ["w1"])
    for written, read in ((original, copy), (copy, original)):
        table.do(cards.edit_pokemon, written, {"gm_notes": written})
        assert table.scene.find(read).pokemon.gm_notes == written
    prepared = table.scene.game.preparations["bois"]
    table.do(staging.reveal, ["notes"])
    table.do(campaign.save_preparation, replace(prepared, notes="Il pleut."))
    assert (table.scene.fight.notes, table.scene.fight.shown) == ("Il pleut.", [])


def test_a_copy_has_no_say_in_the_notes_of_one_that_is_now_a_players(gm):
    Screen("campaign", gm.edit("r", notes="Un espion.").storage).press("launch:plage")
    gm.trade("r", "ada")
    Screen("fight", gm.storage).press("open:card,zr").type(notes="Un espion !").tap("save-card")
    assert (gm.game.pokemon["r"].gm_notes, is_sent(gm, "espion")) == ("Un espion.", False)


def test_an_undo_shows_the_table_no_notes_but_those_that_were_revealed():
    table, prepared = (
        Table(card("A")),
        Preparation("bois", "Bois", wild=[card("W")], notes="Secret"),
    )
    table.do(campaign.save_preparation, prepared)
    table.do(staging.launch, "bois", ["w1"])
    table.do(roster.start, {"a": 3, "w1": 3})
    table.do(campaign.save_preparation, replace(prepared, notes="Il pleut."))
    table.do(staging.reveal, ["notes"])
    assert "Il pleut." in shown(table)
    table.history = table.history.undone()
    assert (table.scene.fight.notes, "Secret" in shown(table)) == ("Secret", False)


def test_notes_on_a_scenes_wild_pokemon_come_from_both_of_the_gms_devices():
    table = Table()
    table.do(campaign.save_preparation, Preparation("bois", "Bois", wild=[card("V"), card("W")]))
    gm = Device.of(table)
    laptop = Device().receive(gm.export()).edit("w", notes_mj="Deux")
    wild = gm.edit("v", notes_mj="Un").receive(laptop.export()).game.preparations["bois"].wild
    assert [each.gm_notes for each in wild] == ["Un", "Deux"]
    with pytest.raises(AskedError, match=r"Ici : .*Un.*Reçu : .*Trois"):
        gm.receive(laptop.edit("v", notes_mj="Trois").export())
