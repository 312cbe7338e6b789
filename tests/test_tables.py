"""Tables, as spreadsheets save them and as people get them wrong."""

import pytest

from calculators.rules.environment import Setting
from calculators.tables import PARSERS, natures
from calculators.tables.reader import TableError

CLEAN = 'nom,niveau,description\nForêt,2,"Sombre, dense"\nCœur du volcan,-1,\n'
EXPECTED = {
    "Forêt": Setting("Forêt", 2, "Sombre, dense"),
    "Cœur du volcan": Setting("Cœur du volcan", -1, ""),
}
SEMICOLONS = "nom;niveau;description\r\nForêt;2;Sombre, dense\r\nCœur du volcan;-1;\r\n"


@pytest.fixture
def read(tmp_path):
    def read(content, name="paysages.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return PARSERS[name](tmp_path / name)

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
        "Mes paysages;;\r\n;;\r\n" + SEMICOLONS + ";;\r\n",
        ";Description;;NIVEAU; Nom \n;Sombre, dense;;+2;Forêt\n\n;;;−1,00; Cœur du volcan\n",
    ],
)
def test_every_export_reads_like_the_clean_file(read, content):
    assert read(content) == EXPECTED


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
        ("", "le fichier est vide"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_mistake_is_named(read, content, message):
    with pytest.raises(TableError) as caught:
        read(content)
    assert message in str(caught.value)


def test_a_nature_takes_its_temperament_and_response_from_its_dice():
    for (first, second), nature in natures().cells.items():
        assert (nature.temperament, nature.response) == (first - 3, second - 3)
