from pkgutil import iter_modules

import pytest
from hypothesis import settings

from tests import steps
from tests.table import Table

pytest_plugins = [f"tests.steps.{each.name}" for each in iter_modules(steps.__path__)]
pytest_plugins.append("tests.postgres")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def table(tmp_path, monkeypatch):
    """The command line, in an empty folder with no campaign yet."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CAMPAIGN_DB", raising=False)
    return Table(tmp_path)


@pytest.fixture(autouse=True, scope="session")
def private_user_folders(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("XDG_CACHE_HOME", "XDG_STATE_HOME"):
            patch.setenv(name, str(tmp_path_factory.mktemp("user")))
        yield
