"""Tables, as spreadsheets save them and as people get them wrong."""

import codecs
import csv
import re
import shutil
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path
from zipfile import ZipFile

import pytest

from calculators import answer
from calculators.building.folder import DEFAULTS, Folder
from calculators.data import tables
from calculators.data.tables import natures
from calculators.rules.dice import Draw
from calculators.rules.environment import Setting
from calculators.spreadsheets.findings import TableError
from hooks import game_tables
from tests.play.house import Editor

WORKBOOKS = Path(__file__).with_name("workbooks")
CLEAN = 'nom,niveau,description\nForêt,2,"Sombre, dense"\nCœur du volcan,-1,\n'
EXPECTED = {
    "Forêt": Setting("Forêt", 2, "Sombre, dense"),
    "Cœur du volcan": Setting("Cœur du volcan", -1, ""),
}
SEMICOLONS = "nom;niveau;description\r\nForêt;2;Sombre, dense\r\nCœur du volcan;-1;\r\n"


def campaign_editors(content):
    """With that table chosen as a file and, if it is a text, pasted in the box."""
    yield Editor().choose_file(
        "paysages", content.encode() if isinstance(content, str) else content
    )
    if isinstance(content, str):
        yield Editor().preview("paysages", content)


@pytest.fixture
def read(tmp_path):
    def read(content, name="paysages.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return Folder(tmp_path)[name]

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        SEMICOLONS.encode("cp1252"),
        SEMICOLONS.replace(";", "\t").encode("utf-16"),
        "sep=;\r\n" + SEMICOLONS,
        f"```csv\n{CLEAN}```",
        "Mes paysages;;\r\n;;\r\n" + SEMICOLONS + ";;\r\n",
        ";Description;;NIVEAU; Nom \n;Sombre, dense;;+2;Forêt\n\n;;;−1,00; Cœur du volcan\n",
    ],
)
def test_every_export_reads_like_the_clean_file(read, content):
    assert read(content) == EXPECTED
    for editor in campaign_editors(content):
        editor.type(remplace="1").press("accept-table")
        with editor.serving():
            assert tables.landscapes()["Cœur du volcan"] == EXPECTED["Cœur du volcan"]
            assert {name: each.level for name, each in tables.landscapes().items()} == {
                "Forêt": 2,
                "Cœur du volcan": -1,
            }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace(",2,", ",deux,"), "paysages.csv, ligne 2 : la colonne « niveau » attend"),
        (CLEAN + "FORET,3,\n", "ligne 4 : « FORET » figure déjà à la ligne 2"),
        (CLEAN.replace("niveau", "rang"), "ligne 1 : il manque la colonne « niveau »"),
        (CLEAN.replace('"', ""), "ligne 2 : plus de cases que de colonnes"),
        (CLEAN + ",3,\n", "ligne 4 : la colonne « nom » est vide"),
        ("nom,niveau\n" + "".join(f"n{n},1\n" for n in range(5001)), "ligne 5002 : une table"),
        (CLEAN + " " * 2_000_000, "dépasse 2 Mo"),
        (b"PK\x03\x04\x00\x00", "ce n’est pas du texte"),
        (CLEAN.replace('dense"', "dense"), "ligne 2 : un guillemet n’est jamais refermé"),
        (CLEAN + "Total,1,\n", "ligne 4 : retirez cette ligne de total"),
        ("", "le fichier est vide"),
        (CLEAN.encode().decode("cp1252"), "ligne 2 : les accents de « ForÃªt » sont abîmés"),
        (CLEAN.replace("ê", "\ufffd"), "ligne 2 : les accents de"),
        ("nom;niveau;description\rDésert;3;Sec.".encode("mac_roman"), "ligne 2 : les accents"),
        (CLEAN.replace("description", "Descriptions"), "inconnue : est-ce « description » ?"),
        (CLEAN.replace("niveau", "nivau"), "ligne 1 : la colonne « nivau » est inconnue"),
        ("Volcan,4\nnom,niveau\nForêt,2\n", "ligne 1 : cette ligne est au-dessus de l’en-tête"),
        (CLEAN + "Lac,1,#NOM?\n", "ligne 4 : « #NOM? » est une formule en erreur"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_mistake_is_named(read, content, message):
    with pytest.raises(TableError) as caught:
        read(content)
    assert message in str(caught.value)
    # A campaign's table needs no column but the name, and a workbook is named as such.
    expected = {"il manque": "ligne 3", "pas du texte": "classeur", "fichier est vide": "est vide"}
    words = next((each for start, each in expected.items() if start in message), message)
    # An empty box is no table yet, and a page sends no text of that length.
    editors = list(campaign_editors(content))[: 2 if 0 < len(content) < 10**6 else 1]
    for editor in editors:
        assert words.removeprefix("paysages.csv, ").lower() in editor.text.lower()
        assert editor.press("accept-table").storage.save is None


@pytest.mark.parametrize("name", ["paysages.xlsx", "paysages.ods"])
def test_a_workbook_saved_by_a_french_libreoffice_reads_like_the_clean_file(tmp_path, name):
    shutil.copy(WORKBOOKS / name, tmp_path)
    folder = Folder(tmp_path)
    assert folder["paysages.csv"] == EXPECTED
    assert [row.line for row in folder.sheet("paysages.csv").rows] == [3, 4]
    assert list(map(str, folder.notices())) == [f"{name} : la feuille « Brouillon » n’est pas lue."]
    (tmp_path / name).write_bytes((WORKBOOKS / name).read_bytes()[:900])
    with pytest.raises(TableError, match="ce classeur est illisible"):
        Folder(tmp_path)["paysages.csv"]


@pytest.mark.parametrize("file", sorted(DEFAULTS.iterdir()), ids=lambda file: file.stem)
def test_a_shipped_table_is_one_that_a_french_spreadsheet_opens_and_saves_unharmed(file):
    assert file.read_bytes().startswith(codecs.BOM_UTF8)
    header, *rows = csv.reader(file.read_text("utf-8-sig").splitlines(), delimiter=";")
    assert len(header) > 1
    assert {len(row) for row in rows} == {len(header)}
    formula_date_or_percentage = re.compile(r"[=+@].*|-\D.*|\d+[-/]\d+|\d+ ?%")
    assert not [cell for row in rows for cell in row if formula_date_or_percentage.fullmatch(cell)]


def test_a_nature_takes_its_temperament_and_response_from_its_dice():
    for (first, second), nature in natures().cells.items():
        assert (nature.temperament, nature.response) == (first - 3, second - 3)


SUMS = "somme,nom\n2-6,Calme\n7,Hardi\n8 à 12,Brave\n"
PAIRS = "dé 1,dé 2,nom\n1,1-3,Calme\n2,6,Hardi\n"


def test_the_roller_follows_the_kind_of_nature_table(read, monkeypatch):
    for content, expected in [
        (SUMS, ["Calme", "Brave", "Hardi"]),
        (PAIRS, ["Calme", "Hardi", None]),
    ]:
        monkeypatch.setattr(tables, "natures", lambda content=content: read(content, "natures.csv"))
        rolls = ("de=1&de=2", "de=2&de=6", "de=3&de=4")
        assert [answer("nature", roll)["nature"] for roll in rolls] == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("natures.csv", SUMS.replace("8 à", "9 à"), "ligne 4 : aucune ligne ne donne la somme 8"),
        ("natures.csv", SUMS.replace("2-6", "2-7"), "ligne 3 : la somme 7 donne déjà « Calme »"),
        ("natures.csv", SUMS.replace("2-6", "02-juin"), "ligne 2 : la colonne « somme » attend"),
        ("natures.csv", SUMS.replace("12", "13"), "ligne 4 : la colonne « somme » attend"),
        ("natures.csv", PAIRS + "1,3,Brave\n", "ligne 4 : ces dés donnent déjà « Calme »"),
        ("natures.csv", "de1,nom\n1,Calme\n", "ligne 1 : il manque la colonne « de2 »"),
        ("reglages.csv", "nom,valeur\ntalent_cache,66\n", "il manque le réglage"),
        ("effets.csv", "nom,gratuit,description,mecanique\nA,,B,recul=d66\n", "« recul=1d6 »"),
        ("types.csv", "nom,super_efficace,peu_efficace,sans_effet\nEau,Feu,,\n", "ligne 2"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_mistake_in_another_table_is_named(read, name, content, message):
    with pytest.raises(TableError) as caught:
        read(content, name)
    assert message in str(caught.value)


def test_one_in_sixty_six_is_exact(monkeypatch):
    options = replace(tables.options(), hidden_talent=Draw(66))
    monkeypatch.setattr(tables, "options", lambda: options)
    query = "talents=A&talent_cache=B&de=1&de=1&de={}&de={}&de={}"
    rolls = product(range(1, 7), repeat=3)
    talents = Counter(answer("creation", query.format(*roll))["talent"] for roll in rolls)
    assert (talents["B"], talents["A"]) == (3, 3 * 65)


def with_failed_formula(name, folder):
    """Its first level, as a spreadsheet writes a division by zero."""
    edits = {
        "xl/worksheets/": ('t="n"><f aca="false">1.1</f><v>2<', 't="e"><f>1/0</f><v>#DIV/0!<'),
        "content.xml": (
            r'office:value-type="float" office:value="2"[^>]*><text:p>2<',
            'office:value-type="string" office:string-value=""'
            ' calcext:value-type="error"><text:p>#DIV/0!<',
        ),
    }
    with ZipFile(WORKBOOKS / name) as sound, ZipFile(folder / name, "w") as faulty:
        for member in sound.namelist():
            data = sound.read(member)
            for start, (pattern, new) in edits.items():
                if member.startswith(start):
                    data = re.sub(pattern, new, data.decode()).encode()
            faulty.writestr(sound.getinfo(member), data)


@pytest.mark.parametrize("name", ["paysages.xlsx", "paysages.ods"])
def test_a_workbooks_failed_formula_is_a_mistake(tmp_path, name):
    with_failed_formula(name, tmp_path)
    with pytest.raises(TableError) as caught:
        Folder(tmp_path)["paysages.csv"]
    assert str(caught.value) == f"{name}, ligne 3 : « #DIV/0! » est une formule en erreur."


def test_a_check_gives_all_of_a_tables_mistakes_at_once(tmp_path):
    path = tmp_path / "especes.csv"
    path.write_text(
        "nom;pv;talents\nPikachou;3;\nObalie;x;Braise\n;1;\nSpheal;2;", encoding="utf-8"
    )
    errors = game_tables.check({"especes.csv": path}, with_pokedex=True).errors
    assert [re.search("ligne ([0-9])", each)[1] for each in errors] == ["2", "3", "3", "4", "5"]
