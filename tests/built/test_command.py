"""The `odyssey` command, in this checkout and installed elsewhere."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from odyssey.project import Project
from tests import hosting
from tests.hosting import ROOT

ODYSSEY = Path(sys.executable).with_name("odyssey")
QUICK = ["--no-deps", "--no-build-isolation"]
GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]


def run(*command, folder, succeeds=True):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


def test_the_shipped_tables_are_sound():
    assert "especes.csv" in json.loads(run(ODYSSEY, "check", "--json", folder=ROOT).stdout)


def test_check_prints_rows_as_read_and_names_each_mistake(tmp_path):
    (tmp_path / "Paysages.CSV").write_bytes("Niveau;Nom\r\n+2,00;Forêt\r\n".encode("cp1252"))
    done = run(ODYSSEY, "check", "--json", "Paysages.CSV", folder=tmp_path)
    rows = [{"nom": "Forêt", "niveau": 2, "description": ""}]
    assert json.loads(done.stdout) == {"paysages.csv": rows}

    (tmp_path / "climats.csv").write_text("nom,niveau\nPluie,un\n")
    files = ("climats.csv", "natures.csv", "notes.csv")
    errors = run(ODYSSEY, "check", *files, folder=tmp_path, succeeds=False).stderr
    for message in (
        "climats.csv, ligne 2",
        "natures.csv : le fichier est introuvable",
        "s’appeler",
    ):
        assert message in errors


def test_an_older_copy_is_checked_by_its_own_code(project):
    (project / "odyssey").mkdir()
    (project / "odyssey/checking.py").write_text(
        "def check(*_):\n    print('ancien')\n    return 0"
    )
    assert run(ODYSSEY, "check", folder=project).stdout == "ancien\n"


def test_a_build_that_is_stopped_leaves_nothing_running_and_no_folder(project):
    before = set(project.iterdir())
    deaf_to_interrupts = ["sh", "-c", 'trap "" INT; exec "$0" build', ODYSSEY]
    with subprocess.Popen(deaf_to_interrupts, cwd=project, stderr=subprocess.PIPE) as build:
        assert any(b"Building documentation" in line for line in build.stderr)
        build.terminate()
        # The pipe closes only once MkDocs has gone too.
        assert b"Aborted" in build.stderr.read()
    assert (build.returncode, set(project.iterdir())) == (143, before)


def test_nothing_of_the_owners_is_overwritten(tmp_path):
    (tmp_path / "site").mkdir()
    for name in ("README.md", "site/index.html"):
        (tmp_path / name).write_text("à moi")
    assert "rien n’a été copié" in run(ODYSSEY, "init", ".", folder=tmp_path, succeeds=False).stderr
    assert "déplacez-le" in run(ODYSSEY, "build", folder=tmp_path, succeeds=False).stderr
    assert [path.read_text() for path in tmp_path.rglob("*.*")] == ["à moi"] * 2


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """This checkout as it stands, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    unversioned = shutil.ignore_patterns(".git", ".venv", "*cache*", "node_modules", "site")
    for path in ROOT.iterdir():
        if not unversioned(ROOT, [path.name]):
            (shutil.copytree if path.is_dir() else shutil.copy)(path, folder / path.name)
    for command in (["init"], ["add", "."], ["commit", "-m", "Snapshot"]):
        run(*GIT, *command, folder=folder)
    return folder


def files_of(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def install(package, home):
    venv.create(home, symlinks=True)
    # The dependencies are borrowed from the tests' environment, without its link to the checkout.
    [packages] = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = [home / "bin/python", "-m", "pip", "install", "--ignore-installed"]
    run(*pip, *QUICK, package, folder=home)
    for name in ("tables", "hooks"):
        assert not (packages / name).exists()
    return home / "bin/odyssey"


@pytest.mark.usefixtures("published")
def test_an_installation_from_a_wheel_or_git_works_from_any_folder(
    repository, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache (1)"))
    homes, work = tmp_path / "environments", tmp_path / "un dossier à moi"
    work.mkdir()
    run(sys.executable, "-m", "pip", "wheel", *QUICK, repository, folder=tmp_path)
    from_wheel = install(next(tmp_path.glob("*.whl")), homes / "wheel")
    from_git = install(f"git+{repository.as_uri()}", homes / "git")
    installed = files_of(homes)

    # Compressing Pyodide again would show nothing new.
    for step in (ROOT / ".cache").glob("*.xz"):
        shutil.copytree(step, Project(repository).tools / ".cache" / step.name)
    run(from_wheel, "build", folder=work)
    assert (work / "site/calculateurs/fiche/index.html").exists()
    serve_with_a_relay(from_wheel, work)
    serve_with_a_relay(from_git, work)
    edit_a_copy(from_git, work)
    assert files_of(homes) == installed


def serve_with_a_relay(odyssey, work):
    with hosting.serving([odyssey, "serve", "--port", "{port}"], work) as wait_for:
        [port] = re.findall(r"ws://127.0.0.1:(\d+)", wait_for("regles/capture/", "data-fact"))
        with closing(HTTPConnection("127.0.0.1", int(port))) as relay:
            relay.request("GET", "/")
            assert "un relais" in relay.getresponse().read().decode()


def edit_a_copy(odyssey, work):
    run(odyssey, "init", "site (1)", folder=work)
    copy = work / "site (1)"
    assert "needs:" not in (copy / ".github/workflows/pages.yml").read_text()
    shutil.rmtree(copy / "tables")
    shutil.copytree(ROOT / "tests/released/tables", copy / "tables")
    for level, succeeds in [("7", True), ("sept", False)]:
        (copy / "tables/paysages.csv").write_text(f"nom,niveau,description\nCanopée,{level},\n")
        done = run(odyssey, "build", folder=copy, succeeds=succeeds)
        assert "Canopée" in (copy / "site/regles/environnements/index.html").read_text()
    assert "tables/paysages.csv, ligne 2" in done.stderr
