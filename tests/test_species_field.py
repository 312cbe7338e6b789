"""A species typed in full counts as tapped, in every form."""

import pytest

from calculators import answer
from calculators.data import pokedex
from calculators.data.pokedex.index import Index
from tests.form import Form
from tests.play.screen import Screen
from tests.play.test_screens import team_of


@pytest.fixture
def lose_pokedex(monkeypatch):
    return lambda: monkeypatch.setattr(pokedex, "index", lambda: Index([]))


def first_pokemon(screen):
    return screen.storage.team()[0]


def new_card():
    return team_of().long_form()


@pytest.mark.parametrize("name", ["capture", "comportement", "creation", "fiche"])
@pytest.mark.parametrize("species", ["Dracolosse", "Steelix", "Mewtwo"])
def test_typed_in_full_or_tapped_gives_the_same_form(name, species):
    typed = Form(name).spell("espece", species.lower()).press()
    tapped = Form(name).type("espece", "dra").press(f"species:{species}")
    assert typed.facts == tapped.facts == answer(name, typed.address)
    assert sorted(typed.address.split("&")) == sorted(tapped.address.split("&"))


def test_capture_takes_the_level_of_dracolosse():
    assert Form("capture").type("espece", "Dracolosse")["niveau"] == ["5"]


def test_a_typed_level_outlives_a_species_and_a_reload_until_it_is_given_up():
    form = Form("capture", Form("capture").type("niveau", "4").address)
    assert form.spell("espece", "Dracolosse")["niveau"] == ["4"]
    assert "Vos valeurs sont gardées" in form.markup.text
    assert form.press("refill")["niveau"] == ["5"]
    assert form.type("espece", "Pikachu")["niveau"] == ["2"]


def test_a_link_keeps_its_own_figures_and_takes_the_species_if_it_has_none():
    assert answer("capture", "espece=Dracolosse&niveau=1")["resistance"] == 11
    assert answer("capture", "espece=Dracolosse")["resistance"] == 15
    assert answer("initiative", "nom=Steelix&camp=PJ&de=3")["scores"] == [3]


def test_creation_rolls_for_the_species_typed():
    form = Form("creation").type("espece", "Carapuce").press("roll")
    assert form.facts["talent"] == "Torrent"
    assert form["femelle"] == ["1"]


def test_half_a_name_keeps_no_talent_of_the_last_species_and_says_so():
    form = Form("creation").type("espece", "Carapu").press("roll")
    assert form.facts["talent"] is None
    assert "pas dans le Pokédex" in form.markup.text
    assert "species:Carapuce" in form.markup.values("data-press")


@pytest.mark.parametrize(
    ("species", "sex"), [("Wimessir Mâle", "mâle"), ("Wimessir Femelle", "femelle")]
)
def test_a_form_named_for_its_sex_has_that_sex(species, sex):
    for die in range(1, 7):
        query = f"espece={species}&femelle=3" + f"&de={die}" * 6
        assert answer("creation", query)["sexe"] == sex
    assert Form("creation").type("espece", species).facts["sexe"] == sex


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("dracofeu", "Dracaufeu"),
        ("nº 25", "Pikachu"),
        ("Numéro 6", "Dracaufeu"),
        ("cara", "Carapuce"),
    ],
)
def test_enter_takes_the_likely_species(text, name):
    assert Form("fiche").type("espece", text).press("species:").facts["espece"] == name


def test_enter_does_not_take_a_species_that_only_holds_the_text():
    assert Form("capture").type("espece", "Max").press("species:")["espece"] == ["Max"]


@pytest.mark.parametrize(
    ("name", "speed"),
    [
        *((f"Steelix{rest}", "-4") for rest in ("", " 2", " de Léa", " (chef)")),
        ("Abracadabra", "0"),
        ("25", "0"),
    ],
)
def test_a_combatant_takes_the_speed_of_a_species_and_keeps_its_name(name, speed):
    form = Form("initiative", "nom=&camp=PJ&vitesse=0").spell("nom", name).press()
    assert (form["nom"], form["vitesse"]) == ([name], [speed])


@pytest.mark.parametrize(("name", "speed"), [("", "3"), ("Max", "3"), ("Pikachu", "-4")])
def test_a_typed_speed_stays_unless_it_was_typed_for_another_species(name, speed):
    form = Form("initiative", f"nom={name}&camp=PJ&vitesse=0").type("vitesse", "3")
    assert form.spell("nom", "Steelix")["vitesse"] == [speed]
    assert ("Votre Vitesse est gardée" in form.markup.text) == (speed == "3")


def test_evolving_into_a_species_typed_in_full():
    screen = new_card().press("species:Magicarpe").tap("save-card").card().tap("evolve")
    pokemon = first_pokemon(screen.type(espece="Léviator").through_the_steps())
    assert (pokemon.name, pokemon.figures.hp, pokemon.figures.types) == (
        "Léviator",
        27,
        ["Eau", "Vol"],
    )
    assert pokemon.talent == "Intimidation"


def test_evolving_into_nothing_new_is_refused():
    screen = new_card().press("species:Magicarpe").type(amitie="5").tap("save-card")
    screen.card().tap("evolve").type(espece="Magicarpe").tap("next-step")
    assert "Choisissez l’espèce en laquelle il évolue" in screen.markup.text
    assert first_pokemon(screen).friendship == 5


def test_a_second_species_replaces_the_talent_of_the_first():
    assert new_card().press("species:Salamèche").press("species:Carapuce")["talent"] == "Torrent"


@pytest.mark.parametrize("is_species_first", [True, False])
def test_a_card_takes_the_species_figures_around_those_typed(is_species_first):
    screen, steps = new_card(), [{"espece": "dracaufeu"}, {"pv_max": "25"}]
    for step in steps if is_species_first else reversed(steps):
        screen.type(**step).press()
    pokemon = first_pokemon(screen.tap("save-card"))
    assert (pokemon.name, pokemon.level, pokemon.figures.hp) == ("Dracaufeu", 4, 25)
    assert (pokemon.figures.types, len(pokemon.forms)) == (["Feu", "Vol"], 2)


def test_a_typed_level_and_pv_are_saved():
    pokemon = first_pokemon(new_card().type(espece="Pikachu", niveau="4", pv="10").tap("save-card"))
    assert (pokemon.level, pokemon.figures.hp, pokemon.wounds) == (4, 13, 3)


def test_retyping_the_species_of_a_saved_card_changes_nothing_and_another_keeps_corrections():
    screen = new_card().type(espece="Pikachu", pv_max="30", nom="Zip").tap("save-card")
    before = first_pokemon(screen)
    screen.card().tap("open:card").type(espece="Pikach").press().type(espece="Pikachu")
    assert first_pokemon(screen.tap("save-card")) == before
    after = first_pokemon(screen.card().tap("open:card").type(espece="Onix").tap("save-card"))
    assert (after.name, after.figures.hp, after.figures.types) == ("Zip", 30, ["Roche", "Sol"])


def test_an_unknown_species_gets_a_suggestion_and_is_saved_only_on_insisting():
    screen = new_card().type(espece="Salamech").tap("save-card")
    assert "Pensiez-vous à Salamèche" in screen.markup.text
    assert "Garder ce nom et ces valeurs" in screen.markup.text
    assert screen.storage.team() == []
    assert first_pokemon(screen.tap("save-card")).species == "Salamech"


def test_without_the_pokedex_a_card_warns_and_the_name_counts_once_it_comes(
    lose_pokedex, monkeypatch
):
    screen = new_card()
    lose_pokedex()
    assert (
        "n’a pas pu être téléchargé" in screen.type(espece="Pikachu").tap("save-card").markup.text
    )
    assert screen.storage.team() == []
    monkeypatch.undo()
    assert first_pokemon(screen.tap("save-card")).figures.hp == 13


def test_a_wild_one_typed_in_full_joins_the_fight_that_starts():
    screen = Screen("fight").tap("new-fight").press("wild:Onix").type(sauvage="rattat")
    assert "Pensiez-vous à Rattata" in screen.tap("zone").tap("start").markup.text
    fight = screen.type(sauvage="rattata").tap("start").storage.game.fight
    assert (fight.round, [guest.name for guest in fight.guests]) == (1, ["Onix", "Rattata"])


def test_a_new_attacker_brings_its_own_type():
    form = Form("attaque").spell("attaquant", "Pikachu").spell("cible", "Léviator")
    assert (form.facts["des"], "Attaque Électrik" in form.markup.text) == ("4d6+1", True)
    assert "Insensible au type Sol." in form.type("type", "Sol").markup.text
    assert "Attaque Eau" in form.spell("attaquant", "Carapuce").markup.text


def test_moves_go_with_their_species():
    form = Form("creation").press("propose")
    assert form.facts["capacites"]
    assert form.spell("espece", "Magicarpe").facts["capacites"] == []


def test_moves_made_before_any_species_stay_and_are_pointed_out():
    form = Form("creation").type("espece", "").press("move:Feu").spell("espece", "Magicarpe")
    assert "ne sont pas celles de Magicarpe" in form.markup.text
    assert "ne sont pas celles" not in form.press("propose:again").markup.text
