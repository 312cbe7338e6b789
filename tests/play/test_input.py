"""On the team and fight pages, no old input counts and no typed input is lost."""

from urllib.parse import quote

import pytest

from calculators.saves import documents, links
from calculators.screens.shell.effects import NoteArrival
from tests.play.screen import Screen, Storage, link_of
from tests.play.test_saves import LINK, SAVE
from tests.play.test_screens import team_of, with_moves

FROM_CREATION = "nouveau=1&espece=Carapuce&nature=Brave&talent=Torrent"


def names(screen):
    return [pokemon.name for pokemon in screen.storage.team()]


def test_following_one_link_twice_gives_one_pokemon_and_closes_the_form():
    screen = team_of().press(fragment=FROM_CREATION).type(surnom="Bulle").press()
    screen.press(fragment=FROM_CREATION).through_the_steps()
    assert (names(screen), screen.effect(NoteArrival)) == (["Bulle"], NoteArrival())
    assert not {"save-steps", "resume:0"} & {*screen.buttons}


def test_a_second_link_replaces_a_card_that_was_not_touched():
    screen = team_of().press(fragment=FROM_CREATION).press(fragment="nouveau=1&espece=Onix")
    assert "resume:0" not in screen.through_the_steps().buttons
    assert names(screen) == ["Onix"]


@pytest.mark.parametrize("way_back", [Screen.long_form, lambda screen: screen.tap("resume")])
def test_a_card_left_filled_is_a_draft_that_outlives_other_actions_and_their_undo(way_back):
    screen = team_of().long_form().type(espece="Onix", nom="Roc").tap("close")
    assert "Non enregistré : Roc" in screen.markup.text
    way_back(screen.press("new-day").tap("undo")).tap("save-card")
    assert names(screen) == ["Roc"]
    assert "Non enregistré" not in screen.markup.text


def test_a_draft_can_be_thrown_away_and_an_untouched_panel_leaves_none():
    screen = team_of("A").card().tap("open:card").type(talent="Mue").tap("close").tap("discard:0")
    assert screen.card().tap("open:card")["talent"] == ""
    assert "Non enregistré" not in screen.tap("close").markup.text


def test_a_draft_comes_back_with_what_changed_meanwhile():
    screen = Screen("fight").tap("example")
    target = screen.storage.game.fight.guests[5].id
    screen.press(f"open:fighter,{target}").type(autre_rappel="Caché").tap("close")
    screen.tap("attack:0").press(f"aim:cible,{target}").type(de_damage="6").press("confirm-attack")
    screen.tap("apply").tap("resume")
    assert screen["autre_rappel"] == "Caché"
    assert int(screen["pv"]) <= 24 - 8


def test_a_removed_move_comes_back_and_the_others_keep_their_names():
    screen = with_moves("Un", "Deux").tap("remove:0").tap("take-back")
    assert [value for name, value in screen.fields if name == "capacite"] == ["Un", "Deux"]
    screen = team_of().long_form().press("move:", "move:").tap("remove:0")
    assert screen["capacite"] == "Capacité 2"


def test_undo_and_redo_say_what_they_did():
    screen = Screen("fight").tap("example").tap("next").tap("next").tap("undo")
    assert "Annulé : « Spectrum passe son tour. »" in screen.markup.text
    assert "Rétabli : « Linéon de Galar passe" in screen.tap("undo").tap("redo").markup.text


def set_up():
    screen = Screen("fight").tap("new-fight").press("wild:Onix").press("wild:Abra")
    return screen, *(f"depart_{guest.id}" for guest in screen.storage.game.fight.guests)


def test_undoing_the_initiative_gives_the_set_up_as_rolled_in_any_tab():
    screen, first, second = set_up()
    started = screen.type(**{first: "4", "depart_embuscade": "MJ"}).tap("start").storage.game
    screen.tap("next").tap("undo").tap("undo")
    rolled = str(started.fight.fighters[1].die)
    for tab in (screen, Screen("fight", screen.storage)):
        assert (tab[first], tab[second], tab["depart_embuscade"]) == ("4", rolled, "MJ")
    assert "Annulé : le jet d’initiative" in screen.markup.text
    assert screen.tap("redo").storage.game == started
    assert screen.tap("finish").tap("new-fight")["depart_embuscade"] == ""


def test_another_target_takes_other_dice():
    screen = Screen("fight").tap("example").tap("attack:1").tap("aim:cible").tap("roll-attack")
    assert screen["de_precision"]
    assert screen.press(f"aim:cible,{screen.storage.game.fight.guests[5].id}")["de_precision"] == ""


def test_taps_queued_on_one_screen_count_only_if_they_still_mean_the_same():
    screen = Screen("fight").tap("example")
    assert screen.press("next", "next").markup.facts["actif"] == "Nosferapti"
    assert screen.press("next", "zone", "attack:0").markup.facts["actif"] == "Wagomine"
    assert "Terminez" not in Screen("fight").press("new-fight", "new-fight").markup.text


@pytest.mark.parametrize(
    "text",
    [
        f"{LINK} à ce soir",
        f"{LINK} a ce soir",
        f"Voici : «\u00a0{LINK}\u00a0».",
        f"<{LINK}>, ou [ici]({LINK})",
        f"{LINK}\nbises",
        f"{LINK[:150]}\r\n{LINK[150:]}",
        f"https://example.org/?u={quote(LINK, safe='')}&h=1",
    ],
    ids=range(7),
)
def test_a_link_is_found_in_a_message(text):
    assert links.read_import(text) == links.read_import(LINK)


def test_an_export_is_found_in_a_message():
    assert links.read_import(f"Tiens :\n```\n{SAVE}\n``` merci") == links.read_import(SAVE)


def test_two_links_at_once_are_not_half_imported():
    other = link_of(team_of("A").tap("open:share"))
    with pytest.raises(documents.UnreadableError, match="several-links"):
        links.read_import(f"{LINK} et {other}")


def test_a_preview_outlives_going_back():
    screen = Screen("team", Storage()).press(fragment=LINK.partition("#")[2]).tap("close")
    assert names(screen.tap("resume").tap("import")) == ["Steelix"]
    assert "partage" not in screen.state


def test_an_export_counts_once_the_page_confirms_it_and_only_for_that_game():
    screen = team_of("A").tap("export")
    assert "n’est pas exportée" in screen.press("not-exported").markup.text
    revision = screen.revision
    assert "export" in screen.press("new-day").press(f"exported:{revision}").buttons
    assert "export" not in screen.press(f"exported:{screen.revision}").buttons
