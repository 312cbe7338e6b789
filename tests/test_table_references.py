"""No mistake in a folder of tables passes in silence, and no honest edit blocks the build."""

import shutil
from pathlib import Path
from random import Random

import pytest

from calculators import answer, building
from calculators.building.folder import DEFAULTS, Folder
from calculators.catalog import CALCULATORS
from calculators.data import effect_names, pokedex, tables
from calculators.screens.fight import example
from calculators.spreadsheets.findings import TableError
from calculators.spreadsheets.layouts import LAYOUTS
from hooks import game_tables
from hooks.pages import addresses
from tests.play.table import Table, card

FIRST_RELEASE = Path(__file__).parent / "released/tables"


class Owner:
    def __init__(self, path):
        self.path = path

    def start_from(self, tables):
        shutil.rmtree(self.path, ignore_errors=True)
        shutil.copytree(tables, self.path)
        return self

    def edit(self, file, old, new):
        text = (self.path / file).read_text("utf-8")
        assert old in text
        (self.path / file).write_text(text.replace(old, new), "utf-8")

    def reorder(self, file, change):
        header, *rows = (self.path / file).read_text("utf-8").splitlines()
        (self.path / file).write_text("\n".join([header, *change(rows)]), "utf-8")

    def read(self):
        """The notices, without making the Pokédex."""
        folder = Folder(self.path, addresses=addresses.listed)
        building.load(folder)
        return "\n".join(map(str, folder.notices()))

    def build(self):
        return "\n".join(map(str, game_tables.load(self.path)))


@pytest.fixture
def owner(tmp_path, use_table):
    return Owner(tmp_path / "tables").start_from(DEFAULTS)


def test_the_default_tables_raise_no_notice(owner):
    assert owner.build() == ""


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "nearest"),
    [
        ("effets.csv", ";mecanique", ";mécaniques", 1, "mecanique"),
        ("effets.csv", "epargne=Acier", "epargne=Aceir", 15, "Acier"),
        ("effets.csv", "requiert=Sommeil", "requiert=Someil", 20, "Sommeil"),
        ("effets.csv", "alors climat=Grêle", "alors climat=Grelle", 27, "Grêle"),
        ("effets.csv", "catégorie=Physique", "catégorie=Fysique", 25, "physique"),
        ("effets.csv", "immobilise", "imobilise", 22, "immobilise"),
        ("talents.csv", "perce=Spectre", "perce=Spectr", None, "Spectre"),
        ("talents.csv", "pose=Brûlure", "pose=Brulur", None, "Brûlure"),
        ("talents.csv", "effet=Peur", "effet=Peurs", None, "Peur"),
        ("climats.csv", "Feu, Plante", "Feu, Plantes", 5, "Plante"),
        ("types.csv", "Roche, Acier", "Roche, Assier", 2, "Acier"),
        ("habitats.csv", "Lac, Plage", "Lac, Plages", 4, "Plage"),
        ("fiches.csv", ";Mue;", ";Muee;", 2, "Mue"),
        ("fiches.csv", "Dégâts, Armure", "Dégâts, Armur", 2, "Armure"),
        ("capacites.csv", "Cauchemar;", "Cauchemard;", 20, "Cauchemar"),
        ("glossaire.csv", "regles/amitie/\n", "regles/amities/\n", 2, "regles/amitie/"),
        ("recherche.csv", "#baies", "#baie", 3, "regles/capture/#baies"),
    ],
)
def test_an_unknown_name_is_refused_with_the_nearest(owner, file, old, new, line, nearest):
    owner.edit(file, old, new)
    with pytest.raises(TableError) as caught:
        owner.read()
    assert str(caught.value).startswith(f"{file}, ligne {line or ''}")
    assert f"est « {nearest} »" in str(caught.value).replace("est-ce", "est")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("habitats.csv", "Carapuce", "Karapuce", "ligne 4 : .* est « Carapuce »"),
        ("capacites.csv", "Nightmare", "Nightmar", "ligne 20 : .* est « Nightmare »"),
    ],
)
def test_a_mistake_that_only_the_pokedex_shows_leaves_the_last_tables(
    owner, file, old, new, message
):
    before = building.in_service()
    owner.edit(file, old, new)
    with pytest.raises(TableError, match=message):
        owner.build()
    assert building.in_service() == before


def test_case_and_accents_never_matter(owner):
    before = building.in_service()
    owner.edit("effets.csv", "epargne=Acier Poison", "ÉPARGNE=acier poison")
    owner.edit("effets.csv", "climat=Grêle", "climat=grele")
    owner.edit("talents.csv", "perce=Spectre", "perce=spectre")
    owner.edit("types.csv", ";Fire", ";FIRE")
    owner.edit("glossaire.csv", "regles/combat/degats/#centre", "/Règles/Combat/Dégâts.md#Centre")
    owner.edit("especes.csv", "Armulys;;;;;;;;", "Armulys;;;;;;;fermete;STATIC")
    assert owner.read() == ""
    now = building.in_service()
    assert [file for file in LAYOUTS if now[file] != before[file]] == ["especes.csv"]
    values = now["especes.csv"]["Armulys"].values
    assert (values["talents"], values["hidden_talent"]) == (["Fermeté"], "Statik")
    table = Table.fighting(
        [card("A", effects=["Empoisonnement"])], [card("W", types=["Acier"])], a=6, w=1
    )
    table.attack("w")
    assert not table["w"].has("Empoisonnement")


@pytest.mark.parametrize(
    ("file", "old", "new", "notice"),
    [
        ("paysages.csv", ";description", ";description;Mes idées", "« Mes idées » n’est pas lue"),
        ("paysages.csv", ";description", ";", "la colonne n° 3 n’a pas de titre"),
        ("paysages.csv", "nom;", "Mon titre\nnom;", "ligne 1 : cette ligne, au-dessus"),
        ("effets.csv", ";inflige", ";", "aucune capacité ne fera de dégâts"),
        ("effets.csv", '"statut, passe"', "passe", "« passe » ne fait rien sans le mot « statut »"),
        ("effets.csv", "malus=1", "malus=1, malus=2", "« malus » figure deux fois"),
        ("formes.csv", "Buyō", "Buy?", "une lettre perdue"),
        ("talents.csv", ";mecanique", ";Notes", "ce qui manque à ce fichier : « mecanique »"),
        ("talents.csv", "pose=Brûlure", "pose=Armure", "« Armure » est employé comme un statut"),
        ("types.csv", ";Fairy", ";Fire", "« Fée » a le nom anglais de « Feu »"),
        ("reglages.csv", "natures_maison;oui", "natures_maison;", "compte pour « non »"),
    ],
)
def test_what_is_not_read_is_named(owner, file, old, new, notice):
    owner.edit(file, old, new)
    assert notice in owner.read()


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (";Brasier;maison;.;quand dégâts alors dés=3", "« Brasier » figure déjà à la ligne 2"),
        (";Ciré;maison;.;epargne=Eau", "« quand menacé"),
    ],
)
def test_a_talents_rule_that_would_never_act_is_refused(owner, row, message):
    owner.reorder("talents.csv", lambda rows: [row, *rows])
    with pytest.raises(TableError, match=message):
        owner.read()


def test_an_old_table_of_species_alone_keeps_its_invented_talents_but_not_a_slip(owner):
    shutil.copy(FIRST_RELEASE / "especes.csv", owner.path)
    owner.edit("especes.csv", "Armulys,,,,,,,,", "Armulys,Eau/Vol,,,,,,Brume éternelle,")
    assert "Il est gardé" in owner.read()
    assert building.in_service()["especes.csv"]["Armulys"].values["types"] == ["Eau", "Vol"]
    owner.edit("especes.csv", "Brume éternelle", "Intimidaton")
    with pytest.raises(TableError, match="« Intimidation »"):
        owner.read()


def test_a_file_that_is_not_read_is_named(owner):
    for name in ("paysages - Feuille 1.csv", "paysages.xlsx", "~$paysages.xlsx", ".DS_Store"):
        (owner.path / name).touch()
    assert owner.read().splitlines() == [
        "paysages - Feuille 1.csv : il n’est pas lu, car aucune table ne porte ce nom.",
        "paysages.xlsx : il n’est pas lu, car paysages.csv passe avant lui.",
    ]
    for name in ("paysages.csv", "paysages.xlsx"):
        (owner.path / name).unlink()
    with pytest.raises(TableError, match=r"Feuille 1\.csv : .* doit s’appeler paysages\.csv"):
        owner.read()


def test_the_order_of_effects_does_not_choose_the_plain_attack(owner):
    owner.reorder("effets.csv", lambda rows: ['Zap;;;;.;"inflige, recul=1d6"', *sorted(rows)[::-1]])
    owner.read()
    assert effect_names.plain_damage() == ["Dégâts"]


def test_a_renamed_effect_is_followed_and_a_removed_type_is_accounted_for(owner):
    owner.edit("effets.csv", "\nDégâts;", "\nDommages;")
    owner.edit("effets.csv", "\nZone;", "\nRafale;")
    owner.edit("effets.csv", "\nGlobal;", "\nSéisme;")
    owner.edit("formes.csv", "* de Galar;", "* galarien;")
    owner.edit("formes.csv", "Méga-* Y", "Méga-* X")
    owner.reorder("talents.csv", lambda rows: [row for row in rows if not row.startswith("Blaze")])
    owner.reorder("types.csv", lambda rows: [row for row in rows if not row.startswith("Normal")])
    owner.edit("types.csv", ";Normal;", ";;")
    owner.edit("types.csv", '"Normal, ', '"')
    notices = owner.build()
    for expected in (
        "« Dégâts » s’appelle désormais « Dommages »",
        "« Zone » s’appelle désormais « Rafale »",
        "deux formes s’appellent Méga-Dracaufeu X",
        "reste en anglais : Blaze.",
        "capacites.csv (ligne 2) et fiches.csv (12 lignes)",
        "« Normal » n’y figure plus. Ce qui en dépend s’en passe : talents.csv",
        "espèces restent sans type : Rattata",
    ):
        assert expected in notices
    assert answer("fiche", "espece=Pikachu")["options"][0]["effets"][0] == "Dommages"
    assert not answer("fiche", "espece=Linéon galarien")["estimation"]
    assert "Dommages" in CALCULATORS["capacite"].first_query
    assert "Dégâts" not in str(example.commands(Random(0)))


def test_the_tables_of_the_first_release_keep_their_meaning_and_get_the_newer_ones(owner):
    expected = {entry.name: entry for entry in pokedex.index().entries}
    talents, climates = tables.talents(), tables.climates()
    notices = owner.start_from(FIRST_RELEASE).build()
    assert "habitats.csv : ce fichier manque" in notices
    assert (tables.talents(), tables.climates()) == (talents, climates)
    assert len(pokedex.index().entries) == len(expected)
    for entry in pokedex.index().entries:
        assert "Paldea" in entry.name or entry == expected[entry.name]


def test_the_edited_tables_of_the_first_release_still_build(owner):
    owner.start_from(FIRST_RELEASE)
    (owner.path / "paysages.csv").write_text("nom,niveau\nCanopée,7\nforet,1\n", "utf-8")
    (owner.path / "climats.csv").write_text("nom,niveau,type de ciel\nPluie,4,gris\n", "utf-8")
    owner.edit("talents.csv", "Fermeté", "Solidité")
    owner.edit("formes.csv", "Galar,* de Galar,régionale\n", "")
    owner.edit("especes.csv", "Linéon de Galar,,,,,,,,,2,0,-1", "Brumelin,Eau,2,15,1d6,0,,Brume")
    owner.edit("effets.csv", "Peur,", "Effroi,")
    (owner.path / "mes fiches de PNJ.csv").touch()
    notices = owner.build()
    assert "aucune rencontre n’est possible pour « Canopée »" in notices
    assert "« Linéon de Galar » n’est plus dans le Pokédex" in notices
    assert answer("environnement", "paysage=Canopée&climat=Pluie")["niveau"] == 11
    assert answer("fiche", "espece=Brumelin")["talents"] == ["Brume"]
    assert answer("fiche", "espece=Steelix")["talents"] == ["Tête de Roc", "Solidité"]
    assert tables.talent("Solidité").triggers
    assert tables.talent("Attention").triggers[0].conditions[0].among == ("effroi",)
