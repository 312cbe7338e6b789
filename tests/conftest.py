import pytest
from hypothesis import settings

from calculators import building
from calculators.building.folder import DEFAULTS, Folder
from calculators.data import pokedex, tables
from calculators.play.studies import Runner
from calculators.rendering import templating
from tests import hosting
from tests.play import random_rules
from tests.play.table import Table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

building.load(Folder(DEFAULTS))
templating.environment().auto_reload = False


@pytest.fixture
def use_table(tmp_path):
    """Put this text in service as one of the tables, for the length of a test."""
    before, entries = building.in_service(), pokedex.index().entries

    def use_table(file, text):
        (tmp_path / file).write_text(text, encoding="utf-8")
        building.load(Folder(tmp_path))

    yield use_table
    building.use(before)
    pokedex.provide(lambda: entries)


@pytest.fixture(scope="session")
def site_for(tmp_path_factory, worker_id):
    """Gives the site at a host's address. Each release is built once for all the processes."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def site_for(url, release, edits=()):
        return hosting.moved(
            hosting.built_once(shared / release, edits), own / f"{release}-site", url
        )

    return site_for


@pytest.fixture(scope="session")
def published(site_for):
    """The built site, on a host."""
    host = hosting.Host()
    host.site = site_for(host.url, "first")
    yield host
    host.shutdown()


@pytest.fixture
def host(published):
    published.reset(published.site)
    return published


@pytest.fixture
def project(tmp_path):
    return hosting.copy_project(tmp_path / "project")


@pytest.fixture
def in_background(monkeypatch):
    """As in the browser, simulated fights are played only when the test calls `Runner.work`."""
    monkeypatch.setattr(Runner, "in_background", True)


@pytest.fixture
def house_rules(request, monkeypatch):
    """A seeded pack of random rules, in service and in each new game."""
    pack = random_rules.pack(getattr(request, "param", 0))
    monkeypatch.setattr(Table, "house_rules", pack.command)
    with tables.serving(pack.ruleset):
        yield
