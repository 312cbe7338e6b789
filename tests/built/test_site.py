"""The built site's files."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from calculators import answer
from calculators.catalog import CALCULATORS
from calculators.rendering import templating
from hooks.engine import bundle, runtime
from tests import guides, hosting
from tests.markup import HOSTILE_NAME, Markup


@pytest.fixture(scope="module")
def pages(published):
    return {
        path.relative_to(published.site).as_posix().removesuffix("index.html"): path.read_text()
        for path in published.site.rglob("*.html")
    }


def test_no_marker_reaches_a_page(pages):
    for address, html in pages.items():
        article = html[html.index("<article") : html.index("</article>")]
        assert not re.search(r"\{\{|\{%|FRAGMENT|\{ [#.]|&lt;(ul|table|span)", article), address


def test_every_link_and_anchor_leads_somewhere_on_the_site(pages, published):
    parsed = {address: Markup(html) for address, html in pages.items()}
    for address, page in parsed.items():
        ids = page.values("id")
        assert len(ids) == len(set(ids)), address
        for link in page.values("href") + page.values("src"):
            outside = "https://" if address == "licences/" else templating.GLOBALS["GAME_SITE"]
            if link.startswith(outside) and link in page.values("href"):
                continue
            target = urljoin(published.url + address, link)
            assert target.startswith(published.url.rstrip("/")), (address, link)
            parts = urlsplit(target)
            path = unquote(parts.path).removeprefix(hosting.SUB_PATH)
            assert (published.site / path).exists(), (address, link)
            if parts.fragment and "=" not in parts.fragment:
                assert parts.fragment in parsed[path].values("id"), (address, link)


@pytest.mark.parametrize("name", CALCULATORS)
def test_a_calculator_is_on_its_page_in_its_rule_and_one_tap_from_home(pages, name):
    calculator = CALCULATORS[name]
    own = Markup(pages[f"calculateurs/{name}/"])
    assert own.facts == answer(name, calculator.first_query)
    assert name in Markup(pages[calculator.rule.partition("#")[0]]).values("data-name")
    assert f"./calculateurs/{name}/" in Markup(pages[""]).values("href")


def test_every_released_address_and_anchor_stays(pages):
    for line in (guides.RELEASED / "anchors.txt").read_text().splitlines():
        address, *anchors = line.split()
        assert {*anchors} <= {*Markup(pages[address.removeprefix("/")]).values("id")}, address


def test_no_title_appears_twice_in_a_menu(pages):
    for menu in re.findall(r'<ul class="md-nav__list".*?(?=<ul|</ul>)', pages[""], flags=re.DOTALL):
        titles = [Markup(link).text for link in re.findall("<a .*?</a>", menu, flags=re.DOTALL)]
        assert len(titles) == len(set(titles))


def test_the_lesson_is_played_to_its_end(pages):
    assert "Wagomine est K.O." in Markup(pages["commencer/"]).text


def test_the_text_is_typeset_in_french(pages):
    for address, html in pages.items():
        article = html[html.index("<article") : html.index("</article>")]
        text = re.sub(r"<code.*?</code>|<[^>]+>", "", article, flags=re.DOTALL)
        assert not re.findall(r".{0,20}(?:'|&#39;|\S [:;!?»]|« |Pokémons).{0,20}", text), address


def test_maintainer_pages_are_not_published(pages):
    assert not [address for address in pages if address.startswith(("dev/", "theme/"))]


def test_an_unknown_marker_fails_the_build(project, tmp_path):
    (project / "docs/index.md").write_text('{{ calculator("absent") }}')
    done = hosting.mkdocs_build(tmp_path / "site", "http://localhost/", project)
    assert done.returncode
    assert "docs/index.md : un marqueur entre accolades est incorrect" in done.stderr


def test_while_editing_a_table_shows_at_once_and_nothing_is_stored(project):
    table = project / "tables/paysages.csv"
    with hosting.editing_server(project) as wait_for:
        table.write_text(table.read_text() + "Canopée;6;\n")
        page = wait_for("regles/environnements/", "Canopée")
        assert '"offline": false' in "".join(Markup(page).values("content"))
        assert "PAGES" not in wait_for("sw.js", "unregister")
        table.write_text("nom,niveau\nForêt,deux\n")
        (project / "docs/a-propos.md").write_text("# Retouché")
        wait_for("a-propos/", "Retouché")
        wait_for("regles/environnements/", "Canopée")
        (project / "docs/a-propos.md").write_text("# Titre\n\nPrix : {{ 1 // 0 }} <b>.")
        page = wait_for("a-propos/", "un marqueur entre accolades est incorrect")
        assert "Prix : {{ 1 // 0 }} <b>." in Markup(page).text
        wait_for("regles/environnements/", "Canopée")


def test_the_licences_are_those_of_what_is_shipped(pages, published):
    text = Markup(pages["licences/"]).text
    for shipped in ("idiomorph", "lean-qr", "workbox-precaching", "Jinja2", "rxjs", "@pkmn/sim"):
        assert shipped in text
    for notice in (
        "Copyright 2007 Pallets",
        "Python Software Foundation",
        "Mozilla Public License",
    ):
        assert notice in text
    for shipped in ("ftfy", "mqtt-packet", "@noble/ciphers"):
        assert shipped in text
    for tool in ("evanw", "rollup", "aedes"):
        assert tool not in text
    with zipfile.ZipFile(published.site / runtime.CHANGES) as changes:
        assert changes.read("hooks/engine/runtime.py") == Path(runtime.__file__).read_bytes()


def test_an_owners_copy_with_its_own_tables_and_a_calculator_from_the_first_guide(
    project, tmp_path
):
    (project / "tables/paysages.csv").write_text(
        f'nom;niveau;description\n"{HOSTILE_NAME.replace(chr(34), 2 * chr(34))}";7;*{{{{ 1 }}}}*\n'
    )
    (project / "tables/natures.csv").write_text("Somme;Nom\n2 à 6;Calme\n7;Hardi\n8–12;Brave\n")
    options = project / "tables/reglages.csv"
    options.write_text(options.read_text().replace(";oui;", ";non;").replace("sur 36", "sur 66"))
    guides.follow_calculator_guide(guides.RELEASED / "calculators.md", project)
    site = hosting.build(tmp_path / "site", "http://localhost/", project)
    creation, environments, rulings, travel = (
        Markup((site / page / "index.html").read_text())
        for page in (
            "regles/creation",
            "regles/environnements",
            "arbitrages",
            "calculateurs/voyage",
        )
    )
    assert f"{HOSTILE_NAME} *{{{{ 1 }}}}* 7" in environments.text
    assert environments.facts == {"niveau": 8, "jours": 3}
    assert "2 à 6 Calme 5/12 7 Hardi 1/6" in creation.text
    assert "111, 112 ou 113 sur trois dés lus dans l’ordre" in creation.text
    assert "Table maison" not in creation.text + environments.text
    assert "ce site emploie la table du jeu" in rulings.text
    assert travel.facts == {"jours": 3}


def test_a_bundle_follows_an_edit_to_a_file_that_it_imports(tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "_ASSETS", tmp_path)
    (tmp_path / "main.css").write_text('@import "part.css";')
    for colour in ("red", "tan"):
        (tmp_path / "part.css").write_text(f"a {{ color: {colour} }}")
        assert bundle.compiled("main.css") == f"a{{color:{colour}}}\n".encode()


def test_the_same_tables_give_the_same_bytes_so_that_phones_keep_their_engine():
    script = (
        "from calculators import building; building.load(); print(building.packed_tables().hex())"
    )
    command = [sys.executable, "-c", script]
    outputs = {
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    }
    assert len(outputs) == 1
