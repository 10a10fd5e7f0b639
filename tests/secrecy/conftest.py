from tests.systems.conftest import installed_plug_in  # noqa: F401
