"""A screen goes with its subject, and what was typed stays."""

import pytest

from calculators.screens.shell import state
from tests.form import Form
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card, duel
from tests.play.test_campaign import follow, gm

pytestmark = pytest.mark.usefixtures("in_background")
MET = "paysage=Forêt&climat=Pluie&niveau_max=2&graine=7"


def test_a_new_npc_owes_nothing_to_a_scene_that_was_deleted():
    screen = gm().tap("new-preparation").tap("cast").tap("generate").tap("remove-preparation")
    assert screen.reload().tap("new-preparation").tap("cast").tap("generate").mistakes == []
    assert len(screen.storage.preparations) == 1


def test_a_scene_opens_on_its_set_up_whatever_the_last_fight_left_open():
    campaign = gm().tap("new-preparation").press("prepare-wild:Abra")
    fight = Screen("fight", campaign.storage, 5).tap("new-fight").press("wild:Onix")
    fight.tap("start").tap("finish").tap("lure")
    campaign.press().tap("launch")
    assert (fight.reload().mistakes, "start" in fight.buttons) == ([], True)


def test_buying_again_buys_the_same_and_says_so():
    screen = Screen("team", Storage.of(Table(card("A")))).tap("open:bag")
    screen.type(article="Ball", prix="2").tap("buy").tap("buy")
    assert screen.storage.trainers[0].bag == {"Ball": 2}
    assert "Ball : Ada en a maintenant 2." in screen.markup.text
    assert (screen.tap("undo").panel, screen.storage.trainers[0].bag) == ("bag", {"Ball": 1})


def test_another_item_under_a_listed_name_is_that_item():
    screen = Screen("team", Storage.of(Table(card("A")))).tap("open:bag")
    screen.type(article="nouvel objet").press().type(nom_objet="potion").tap("add-item")
    assert (screen.storage.trainers[0].bag, screen.storage.game.items) == ({"Potion": 1}, {})


def test_a_routes_new_name_outlives_going_back():
    screen = gm().tap("route:").type(nom="Bois Noir").tap("close")
    assert "Non enregistré : Bois Noir" in screen.markup.text
    assert screen.tap("resume").tap("rename-route").storage.routes[0].name == "Bois Noir"
    assert "Non enregistré" not in screen.tap("close").markup.text


@pytest.mark.parametrize(
    ("panel", "field"), [("money", "somme"), ("trade", "avec"), ("care", "de")]
)
def test_any_panel_reopens_as_it_was_left(panel, field):
    screen = Screen("team", gm().storage)
    if panel != "money":
        screen.card()
    screen.tap(f"open:{panel}").type(**{field: "3"}).tap("close")
    assert screen.reload().tap(f"open:{panel}")[field] == "3"


def test_a_draft_waits_for_its_subject_to_come_back():
    screen = Screen("team", gm().storage).card().tap("open:card").type(notes="Timide").press()
    other = Screen("team", screen.storage).card().tap("remove-pokemon")
    assert screen.press().mistakes == ["Ce Pokémon n’est plus là."]
    assert "resume:0" not in screen.buttons
    other.tap("undo")
    assert screen.press().tap("resume")["notes"] == "Timide"


@pytest.fixture
def pending():
    return gm().tap("new-preparation").press("prepare-wild:Abra").tap("launch")


def guests(screen):
    return [each.name for each in screen.storage.game.fight.guests]


def test_another_scene_asks_before_it_replaces_a_set_up(pending):
    pending.tap("new-preparation").press("prepare-wild:Onix").tap("launch")
    assert (pending.go_to, guests(pending)) == (None, ["Abra"])
    assert (pending.tap("launch").go_to, guests(pending)) == ("table/combat/", ["Onix"])


@pytest.mark.parametrize(
    ("choice", "others", "weather"), [("join", 1, ""), ("replace", 0, "Pluie")]
)
def test_so_does_a_wild_pokemon(pending, choice, others, weather):
    fight = follow(Screen("fight", pending.storage, 9), Form("rencontre", MET), "combattre")
    assert guests(fight) == ["Abra"]
    fight.tap(f"fight-wild:{choice}")
    assert (len(guests(fight)), fight.storage.game.fight.weather) == (others + 1, weather)


@pytest.mark.parametrize("verb", ["appater", "combattre", "garder"])
def test_one_that_is_caught_has_no_twin(verb):
    form, screen = Form("rencontre", MET), Screen("team", gm().storage)
    follow(screen, form, "appater").type(baies="30").tap("roll-ball").tap("close")
    save = screen.storage.save
    assert "est déjà capturé" in follow(screen, form, verb).mistakes[0]
    assert (screen.panel, screen.storage.save) == ("", save)


def test_an_action_from_another_page_is_not_pinned_but_can_be_undone():
    screen = Screen("team", gm().storage).press("new-day")
    pinned = "//*[@class='calc__top']//*[@data-press='undo']"
    other = Screen("campaign", screen.storage)
    assert (len(screen.markup.select(pinned)), other.markup.select(pinned)) == (1, [])
    assert "Annulé : « Nouveau jour" in other.tap("undo").markup.text


@pytest.mark.parametrize("button", ["resume:", "stock:t0", "behaviour:", "open:team", "nothing"])
def test_a_button_that_makes_no_sense_is_refused(button):
    screen = Screen("team", gm().storage).tap("open:bag")
    assert screen.press(button).mistakes == ["Cette action n’est pas possible ici."]


@pytest.mark.parametrize("text", ["vue=card&id=a", "[]", '[["gone", {}], null, [], 0, 0, 0]'])
def test_a_state_from_another_release_starts_afresh(text):
    assert state.read(text) == state.PageState()


def test_dice_outlive_a_target_being_spared_and_taken_back():
    screen = Screen("fight").tap("example").tap("attack:0").tap("aim").tap("roll-attack")
    fields = screen.fields
    screen.type(epargne=screen.open_panel.target).press()
    assert screen["de_damage"] == ""
    assert screen.edit([each for each in screen.fields if each[0] != "epargne"]).fields == fields


def test_deleting_what_is_being_edited_and_undoing_it_brings_the_typing_back():
    screen = Screen("team", gm().storage).tap("open:trainer,").type(notes="Pressée")
    assert screen.tap("remove-trainer").tap("undo").tap("resume")["notes"] == "Pressée"


def test_an_open_panel_takes_in_another_tabs_change_and_does_not_write_over_it():
    screen = gm().tap("route:")
    Screen("campaign", screen.storage).tap("route:").type(nom="Nord").press("rename-route")
    assert screen.press().press("route-add:Abra").storage.routes[0].name == "Nord"


def test_the_draft_of_a_capture_does_not_write_over_a_later_edit():
    screen = Screen("team", gm().storage).tap("lure").type(espece="Rattata", baies="30")
    screen.press().tap("roll-ball").tap("next-step").tap("close")
    caught = screen.storage.team()[-1]
    screen.press(f"open:card,{caught.id}").type(talent="Le sien").tap("save-card")
    assert screen.tap("resume").tap("save-steps").storage.team()[-1].talent == "Le sien"


def test_a_move_that_has_changed_is_another_attack():
    screen = Screen("fight", Storage.of(duel())).tap("attack:0").tap("roll-attack").tap("close")
    screen.tap("token:a").tap("edit-card").type(effets="Dégâts, Peur").tap("save-card")
    assert (screen.tap("attack:0").open_panel.effects, screen["de_damage"]) == (["0", "1"], "")


def test_a_lure_left_on_one_that_is_then_caught_brings_another(pending):
    team = Screen("team", pending.storage, 3).tap("lure").type(espece="Rattata").press()
    team.tap("roll-ball").type(baies="1").tap("fight-lured").tap("fight-wild:replace")
    Screen("fight", team.storage, 4).tap("start").tap("finish").tap("capture")
    team.reload().tap("lure").type(baies="30").press().tap("roll-ball")
    assert [each.name for each in team.storage.team()[2:]] == ["Rattata", "Rattata"]


def test_a_route_forgets_a_roll_whose_pokemon_is_caught():
    screen = gm().tap("route:").press("route-add:Rattata").press("route-add:Rattata")
    screen.tap("roll-route").tap("meet:rencontre=appater").type(baies="30").press()
    assert screen.tap("roll-ball").tap("close").tap("route:")["de"] == ""


def test_a_new_card_outlives_its_trainer_and_waits_for_a_fight():
    screen = Screen("team", gm().storage).long_form().type(nom="Roc").tap("close")
    screen.tap("open:trainer,").tap("remove-trainer").tap("resume").tap("save-card")
    assert [each.name for each in screen.storage.team()] == ["Roc"]
    fight = Screen("fight").tap("example").tap("open:arrival").tap("new-pokemon").type(nom="Roc")
    assert "resume:0" not in fight.tap("close").tap("finish").buttons
    assert fight.tap("new-fight").tap("resume").tap("save-card").mistakes == []


def test_the_target_can_be_changed_after_the_roll_and_the_dice_taken_back():
    screen = Screen("fight").tap("example").tap("attack:1").tap("aim").tap("roll-attack")
    dice, first = screen.fields, screen.open_panel.target
    assert screen.tap("close").tap("attack:1").tap(f"aim:cible,{first}")["de_precision"]
    other = [each for each in screen.tap("close").tap("attack:1").buttons if "aim" in each][-1]
    assert screen.press(other)["de_precision"] == ""
    assert screen.tap("take-back")["de_precision"] == dict(dice)["de_precision"]


def test_undoing_a_missed_ball_leaves_its_berries():
    screen = Screen("team", gm().storage).tap("lure").type(espece="Rattata").press().tap("feed")
    berries = screen["baies"]
    assert screen.type(de="1").tap("roll-ball").tap("undo")["baies"] == berries != ""
