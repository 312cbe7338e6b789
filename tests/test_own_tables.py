"""`answer` under a campaign's own tables."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from calculators import InputError, answer
from calculators.building.folder import DEFAULTS
from calculators.house import rows
from tests.play.house import BRAISES, NATURES, TISONNET


def setting(name, value):
    return {"reglages": f"nom,valeur\n{name},{value}"}


def mistakes(**tables):
    with pytest.raises(InputError) as caught:
        answer("des", "jet=1d6", tables)
    assert caught.value.field == "tables"
    return str(caught.value).replace("\u00a0", " ").splitlines()


@pytest.mark.parametrize(
    ("tables", "name", "query", "fact", "usual", "own"),
    [
        (setting("resistance_capture", 6), "capture", "niveau=3", "resistance", 13, 9),
        (setting("baie", 3), "capture", "niveau=3&baies=2", "resistance", 11, 7),
        (setting("baie_rare", 5), "capture", "niveau=3&baies_rares=2", "resistance", 9, 3),
        (setting("prix_centre", 0), "centre", "pokemon=3", "cout", 15, 0),
        (setting("amitie_depart", 4), "amitie", "evenement=depart", "amitie", 2, 4),
        (setting("amitie_depart", 4), "creation", "", "amitie", 2, 4),
        (
            setting("bonus_surprise", 3),
            "initiative",
            "nom=A&camp=MJ&vitesse=0&de=4&embuscade=MJ",
            "scores",
            [5],
            [7],
        ),
        ({"natures": NATURES}, "nature", "de=1&de=2", "nature", "Timide", "Placide"),
        (
            {"natures": "\t1\t2\t3\n1\tA\tB\tA\n2\tC\trelancer\tD"},
            "nature",
            "de=1&de=2",
            "nature",
            "Timide",
            "B",
        ),
        (
            {"paysages": "Paysage;Niveau\nforet;5"},
            "environnement",
            "paysage=Forêt&climat=0",
            "niveau",
            2,
            5,
        ),
        (
            {"climats": "nom,niveau\nPluie,4"},
            "environnement",
            "paysage=0&climat=Pluie",
            "niveau",
            1,
            4,
        ),
        (
            {"effets": "nom,gratuit\nPeur,oui"},
            "capacite",
            "effet=Dégâts&effet=Peur",
            "precision",
            5,
            6,
        ),
        ({"especes": "nom,pv\nSpheal,30"}, "fiche", "espece=Obalie", "pv", 17, 30),
        (
            {"especes": "nom,talent_cache\n363,aucun"},
            "fiche",
            "espece=Obalie",
            "talent_cache",
            "Benêt",
            None,
        ),
        (
            {"especes": "nom,evolution\nObalie,aucune"},
            "fiche",
            "espece=Obalie",
            "evolutions",
            ["Phogleur"],
            [],
        ),
        (
            {"habitats": "nom,paysages\nSalamèche,Ville"},
            "fiche",
            "espece=Dracaufeu",
            "paysages",
            ["Montagne", "Volcan"],
            ["Ville"],
        ),
        (
            {"talents": "nom,mecanique\nEngrais,quand dégâts alors ajoute=7"},
            "attaque",
            "attaquant=Obalie&cible=Obalie&type=Normal&talent=Engrais",
            "des",
            "1d6+1",
            "1d6+8",
        ),
    ],
)
def test_a_table_changes_the_answer_of_that_call_alone(tables, name, query, fact, usual, own):
    assert answer(name, query, tables)[fact] == own
    assert answer(name, query)[fact] == usual


def test_an_empty_cell_keeps_the_sites_value():
    tables = {"especes": "nom;pv;vitesse;reponse\nObalie;30;;1"}
    assert answer("fiche", "espece=Obalie", tables) == answer("fiche", "espece=Obalie") | {
        "pv": 30, "blesse": 15, "critique": 6,
    }  # fmt: skip
    facts = answer("comportement", "espece=Obalie", tables)
    assert (facts["temperament"], facts["reponse"]) == (2, 1)


def test_an_invented_species_has_its_invented_talent_and_is_met_in_its_invented_paysage():
    tables = {
        "especes": TISONNET.format("braises"),
        "habitats": "nom,paysages\ntisonnet,Lune",
        "paysages": "nom,niveau\nLune,9",
        "talents": BRAISES,
    }
    met = answer("rencontre", "paysage=Lune&graine=1", tables)
    assert (met["espece"], met["talent"]) == ("Tisonnet", "Braises")


@pytest.mark.parametrize("table", rows.TABLES)
def test_the_sites_own_table_changes_nothing(table):
    text = (DEFAULTS / f"{table}.csv").read_text(encoding="utf-8")
    for name, query in [
        ("fiche", "espece=Obalie"),
        ("rencontre", "paysage=Forêt&climat=Pluie&graine=3"),
    ]:
        assert answer(name, query, {table: text}) == answer(name, query)


def test_every_mistake_is_named_by_table_and_line():
    found = mistakes(
        especes="nom;pv;degats;talents\nObalie;x;y;Braise\nPikachou;3;;\nspheal;1;;\nEvoli;#REF!;;",
        objets="nom;genre\nCorde;\n",
    )
    assert [line.partition(" : ")[0] for line in found] == [
        *["especes, ligne 2"] * 3, "especes, ligne 3", "especes, ligne 4", "especes, ligne 5",
        "objets, ligne 2",
    ]  # fmt: skip
    assert "Le plus proche est « Pikachu »" in found[3]


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ({"glossaire": "nom\nA"}, "La table « glossaire » est inconnue"),
        ({"natures": None}, "il faut le texte"),
        ({"natures": ""}, "natures : le fichier est vide"),
        ({"natures": "somme,nom\n2-11,A"}, "natures, ligne 2 : aucune ligne ne donne la somme 12"),
        ({"paysages": "nom\nLune"}, "paysages, ligne 2 : la colonne « niveau » est vide"),
        (
            setting("baie", 0),
            "reglages, ligne 2 : la colonne « valeur » attend un nombre entier de 1",
        ),
        (setting("bais", 2), "Le plus proche est « baie »"),
        ({"talents": "nom,mecanique\nA,__import__('os')"}, "talents, ligne 2 : la mécanique"),
        ({"objets": "nom\n" + "x" * 2_000_000}, "objets : le fichier dépasse 2 Mo"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named(tables, message):
    [found] = mistakes(**tables)
    assert message in found


def test_threads_do_not_see_each_others_tables():
    def cost(price):
        return answer("centre", "pokemon=1", setting("prix_centre", price))["cout"]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(cost, range(100))) == list(range(100))
