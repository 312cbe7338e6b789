from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

from calculators import tables
from tests import hosting

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_scratch = TemporaryDirectory()
tables.FOLDER = hosting.copy_tables(Path(_scratch.name))


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """The built site, on a host."""
    host = hosting.Host()
    host.site = hosting.build(tmp_path_factory.mktemp("site"), host.url)
    yield host
    host.shutdown()


@pytest.fixture
def host(published):
    published.reset(published.site)
    return published


@pytest.fixture
def project(tmp_path):
    return hosting.copy_project(tmp_path / "project")
