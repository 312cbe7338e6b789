"""What the GM prepares, how hard it is, and what the table is shown."""

import re
from copy import deepcopy
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from calculators import InputError, answer
from calculators.base.errors import RefusedError
from calculators.data import pokedex, tables
from calculators.play import captures, public, studies
from calculators.play.fight import ending, roster, staging
from calculators.play.fight.roster import Guest
from calculators.play.model import Figures, Game, Preparation, Trainer
from calculators.play.model import Form as OtherForm
from calculators.play.scene import Scene
from calculators.play.simulation import Policy, Simulation
from calculators.play.studies import Runner, Study
from calculators.play.team import npc_teams
from calculators.saves.history import History
from calculators.saves.snapshot import Snapshot
from tests.form import Form
from tests.markup import Markup
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card, duel
from tests.play.test_saves import imported

pytestmark = pytest.mark.usefixtures("in_background")


def gm():
    return Screen("campaign", Storage.of(Table(card("A"), card("B"))))


def test_every_species_lives_in_one_to_four_landscapes():
    entries = pokedex.index().entries
    assert [each.name for each in entries if not 1 <= len(each.landscapes) <= 4] == []
    assert {name for each in entries for name in each.landscapes} == set(tables.landscapes())
    for name, places in [
        ("Poissoroy", ["Lac"]),
        ("Méga-Steelix", ["Grotte", "Montagne"]),
        ("Givrali", ["Banquise"]),
    ]:
        assert answer("fiche", f"espece={name}")["paysages"] == places


def test_an_encounter_fits_its_place_and_the_rain_brings_out_water():
    def met(climate):
        query = f"paysage=Marais&climat={climate}&niveau_max=5&graine="
        return [
            pokedex.index().by_name[answer("rencontre", f"{query}{n}")["espece"]]
            for n in range(150)
        ]

    dry, wet = met(""), met("Pluie")
    assert all("Marais" in e.landscapes and e.level <= 5 and e.is_ordinary for e in dry + wet)
    assert sum("Eau" in each.types for each in wet) > 1.4 * sum("Eau" in each.types for each in dry)


def test_an_owners_landscape_has_nobody_until_it_is_given_some(use_table):
    use_table("paysages.csv", "nom,niveau\nLune,9\nforet,1\n")
    with pytest.raises(InputError, match="Aucune espèce ne vit"):
        answer("rencontre", "paysage=Lune")
    assert answer("fiche", "espece=Arcko")["paysages"] == ["foret"]


def follow(screen, form, verb):
    [link] = [each for each in form.markup.values("href") if f"rencontre={verb}" in each]
    return screen.press(fragment=link.partition("#")[2])


def test_the_pokemon_shown_is_the_one_fought_lured_or_kept_and_never_twice():
    form = Form("rencontre", "paysage=Forêt&climat=Pluie&niveau_max=2&graine=7")
    fight, kept, lured = (Screen(page, gm().storage) for page in ("fight", "campaign", "team"))
    for _ in range(2):
        follow(fight, form, "combattre"), follow(kept, form, "garder")
    follow(lured, form, "appater").type(baies="30").tap("roll-ball")
    [fought], [prepared] = fight.storage.game.fight.guests, kept.storage.preparations
    for each in (fought, *prepared.wild, lured.storage.team()[-1]):
        assert [each.name, each.nature, each.talent, each.moves[0].effects] == [
            *(form.facts[name] for name in ("espece", "nature", "talent")),
            form.facts["capacites"][0]["effets"],
        ]
    assert (fight.storage.game.fight.weather, len(fight.storage.game.fight.fighters)) == (
        "Pluie",
        2,
    )


def test_a_behaviour_is_set_in_a_tap_and_remembered():
    screen = Screen("team", gm().storage).tap("lure").type(espece="Pikachu").press()
    screen.press('behaviour:["Pikachu", [1, 2, 0]]').type(baies="30").press()
    assert "Hostile, il ne se laisse pas attirer" in screen.markup.text
    assert "roll-ball" not in screen.buttons
    assert "Territorial" in screen.tap("close").tap("lure").press("lured:Pikachu").markup.text


def test_a_missed_throw_leads_to_a_fight():
    screen = Screen("team", gm().storage).tap("lure").type(espece="Onix").press().tap("roll-ball")
    assert screen.tap("fight-lured").go_to == "table/combat/"
    assert [each.name for each in screen.storage.game.fight.guests] == ["Onix"]


def test_a_route_is_rolled_with_the_tables_dice():
    screen = gm().tap("route:").press("route-add:Onix").press("route-add:Abra").type(de="4").press()
    assert "rencontre Abra" in screen.markup.text
    assert len(screen.tap("route-fill").storage.routes[0].species) == 6
    assert screen.tap("roll-route").tap("meet:rencontre=garder").storage.preparations


def with_rival():
    screen = (
        gm()
        .tap("new-preparation")
        .tap("cast")
        .type(type="Feu", niveau="3", mega="1")
        .tap("generate")
    )
    return screen.press("prepare-wild:Abra")


def test_a_generated_rival_has_a_whole_team():
    game = with_rival().storage.game
    rival = list(game.trainers)[1]
    team = game.team(rival.id)
    assert (rival.is_npc, next(iter(game.preparations)).npc, len({p.name for p in team})) == (
        True,
        rival.id,
        3,
    )
    assert all("Feu" in each.figures.types and each.moves for each in team)
    assert ([each.level for each in team[:2]], team[-1].forms[0].kind) == (
        [3, 3],
        "mega",
    )


def test_a_scene_starts_afresh_as_often_as_wanted_and_its_npc_captures_nothing():
    screen = (
        with_rival()
        .tap("open:preparation")
        .type(climat="Pluie", notes="Secret")
        .tap("save-preparation")
    )
    for _ in range(2):
        assert (
            screen.press().press(f"launch:{screen.storage.preparations[0].id}").go_to
            == "table/combat/"
        )
        fight = Screen("fight", screen.storage).tap("start")
        combatants = Scene(fight.storage.game).combatants()
        assert [(each.side, each.pokemon.wounds) for each in combatants] == [
            ("PJ", 0),
            ("MJ", 0),
            ("MJ", 0),
        ]
        assert fight.storage.game.fight.weather == "Pluie"
        for each in combatants[1:]:
            fight.press(f"open:fighter,{each.id}").type(pv="0").tap("save-fighter")
        assert [each.kind for each in fight.storage.game.fight.prompts] == ["replace"]
        assert sum(each.startswith("capture") for each in fight.tap("finish").buttons) == 1
    with pytest.raises(RefusedError, match="npc-captures"):
        captures.capture(Scene(fight.storage.game), combatants[1].id, fight.storage.trainers[-1].id)


def test_a_copy_is_edited_on_its_own_and_an_export_carries_everything():
    screen = with_rival().tap("copy-preparation")
    screen.press(f"open:card,{screen.storage.preparations[1].wild[0].id}").type(nom="Bis").tap(
        "save-card"
    )
    screen.tap("close").tap("route:").press("route-add:Onix", 'behaviour:["Onix", [1, 1, 0]]')
    assert [each.wild[0].name for each in screen.storage.preparations] == ["Abra", "Bis"]
    exported = screen.press("export").download
    assert imported(Screen("team"), exported).storage.game == screen.storage.game


@pytest.mark.parametrize(
    ("answer", "left"), [("keep-npc", ["Rival", "Rival (copie)"]), ("remove-npc", ["Rival"])]
)
def test_a_pnj_whose_last_scene_is_deleted_is_put_to_the_gm(answer, left):
    screen = with_rival().tap("copy-preparation").tap("remove-preparation")
    assert "Rival (copie) reste parmi vos PNJ" in screen.markup.text
    assert "reste parmi" not in screen.tap(answer).markup.text
    assert [each.name for each in screen.storage.trainers if each.is_npc] == left


def test_nothing_is_asked_about_a_pnj_who_has_a_scene():
    screen = with_rival().tap("remove-preparation")
    assert "reste parmi" not in screen.tap("undo").markup.text
    screen.press(f"new-preparation:{screen.storage.trainers[-1].id}").tap("remove-preparation")
    assert "reste parmi" not in screen.markup.text


def set_up(own, wild):
    scene = Scene(Game())
    roster.open_fight(scene, [Guest(e, "PJ") for e in own] + [Guest(e, "MJ") for e in wild])
    return scene.game


@cache
def exact(hp, foe_hp, is_own_turn):
    """Each deals 1d6. The foe hits on 5-sur-6."""
    if foe_hp <= 0 or hp <= 0:
        return Fraction(hp > 0)
    if is_own_turn:
        return sum(exact(hp, foe_hp - die, False) for die in range(1, 7)) / 6
    hit = sum(exact(hp - die, foe_hp, True) for die in range(1, 7)) / 6
    return hit * 5 / 6 + exact(hp, foe_hp, True) / 6


@pytest.mark.parametrize(("hp", "foe_hp", "speed"), [(5, 5, 0), (6, 9, 1), (9, 4, -2)])
def test_a_study_agrees_with_the_exact_odds_of_a_duel(hp, foe_hp, speed):
    game = set_up([card("A", hp, speed=speed)], [card("W", foe_hp, effects=["Dégâts", "Piège"])])
    study = Study(game, 1000, 1)
    list(study.steps)
    first = Fraction(sum(a + speed >= w for a in range(6) for w in range(6)), 36)
    truth = first * exact(hp, foe_hp, True) + (1 - first) * exact(hp, foe_hp, False)
    low, high = study.interval
    assert low <= truth <= high <= low + Fraction(7, 100)
    [risk] = study.risks
    assert (risk.falls, risk.one_hit) == (1 - study.chance, Fraction(5, 6) * max(7 - hp, 0) / 6)


@pytest.mark.parametrize("seed", range(12))
def test_a_simulated_fight_replays_through_the_ordinary_commands(seed):
    chance = Random(seed)
    table = Table(*npc_teams.team(npc_teams.Wish("", 3, 3), Random(seed + 50)))
    screen = (
        Screen("campaign", Storage.of(table), seed)
        .tap("new-preparation")
        .tap("cast")
        .tap("generate")
    )
    start = screen.press("prepare-wild:Wagomine").tap("launch").storage.game
    record, scene = [], Scene(deepcopy(start))
    list(Simulation(scene, Policy(Scene(start)), chance, record).steps())
    replayed = History(Snapshot.of(start)).after(*record).game
    replayed.fight.log = scene.fight.log
    assert (replayed, len(record) > 4) == (scene.game, True)


def test_a_study_reports_early_and_starts_again_when_the_scene_changes():
    def work():
        while Runner.is_busy():
            Runner.work()
        return screen.press().markup.text

    screen = gm().tap("new-preparation").press("prepare-wild:Abra")
    assert "sur 10 combats simulés…" in work()
    assert "Simulation…" in screen.press("prepare-wild:Onix").markup.text
    while "data-running" in screen.html:
        text = work()
    assert "sur 200 combats simulés." in text


def test_the_difficulty_calculator_is_a_function_of_its_query(monkeypatch):
    monkeypatch.setattr(Runner, "in_background", False)
    query = "pj=Dracolosse&mj=Magicarpe&mj=Chenipan&combats=20"
    first = answer("difficulte", query)
    assert answer("difficulte", "pj=Magicarpe&mj=Mewtwo&combats=20")["victoires"] == 0
    assert (
        first
        == answer("difficulte", query)
        == {"combats": 20, "victoires": 20, "rounds": first["rounds"]}
    )


def test_the_players_view_lacks_what_is_hidden():
    screen = with_rival().tap("open:preparation").type(notes="Secret").tap("save-preparation")
    fight = Screen("fight", screen.tap("launch").storage).tap("start")
    abra = fight.storage.game.fight.guests[0].id
    fight.press(f"open:card,{abra}").type(pv_max="7777", notes="Secret").tap("save-card")
    fight.press(f"open:fighter,{abra}").type(pv="7701", autre_rappel="Secret").tap("save-fighter")
    hidden = ["Secret", "7701", fight.storage.team(1)[1].name]

    def leaks():
        seen = repr(public.view(Scene(fight.storage.game)))
        return [each for each in hidden if each in seen]

    assert leaks() == []
    for secret in ("notes", "hp", "reserves", "odds"):
        fight.press(f"reveal:{secret}")
    assert leaks() == hidden


def test_the_tables_screen_shows_the_dice_and_no_foes_hp():
    table = duel({}, {"hp": 83})
    table.attack("w", damage=[4])
    html = Screen("display", Storage.of(table)).html
    assert "W subit 4 dégâts (dé : 4)." in Markup(html).text
    assert (re.findall("79|83", html), Markup(html).values("data-face")) == ([], ["4"])
    table.do(staging.reveal, ["hp"])
    table.do(ending.finish)
    assert "79/83" in Screen("display", Storage.of(table)).markup.text


def test_an_initiative_die_is_not_carried_to_a_fight_that_another_page_opens():
    gm = Screen("campaign", Storage.of(Table(card("A")))).tap("new-preparation")
    gm.press("prepare-wild:Abra").tap("launch")
    fight = Screen("fight", gm.storage).type(depart_a="1").tap("start")
    assert fight.tap("undo")["depart_a"] == "1"
    fight.tap("start").tap("finish")
    gm.press().tap("visit:scene").tap("launch")
    assert ("start" in fight.press().buttons, fight["depart_a"]) == (True, "")


def test_a_threat_names_the_form_that_makes_it_one():
    mega = OtherForm("Méga-W", "mega", Figures(["Normal"], 30, "4d6", 0))
    table = Table(card("A", 8))
    table.enlist(Trainer("rival", "Rival", is_npc=True), card("W", forms=[mega]))
    study = studies.of_preparation(table.history.game, Preparation("pont", "Le pont", npc="rival"))
    list(study.steps)
    assert [(risk.threat, risk.threat_form) for risk in study.risks] == [("W", "Méga-W")]


def test_a_freak_roll_is_no_threat():
    foe = card("W")
    foe.figures = Figures(["Normal"], 20, "3d6", 0)
    study = Study(set_up([card("A", 18)], [foe]), 2, 1)
    list(study.steps)
    assert [risk.threat for risk in study.risks] == [""]
