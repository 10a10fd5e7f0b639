import tomllib
from pathlib import Path

import pytest

PLUG_IN = Path(__file__).parent / "plug_in"


@pytest.fixture(scope="module")
def installed_plug_in(tmp_path_factory):
    """The plug-in as an editable install leaves it: its folder and its metadata on the path."""
    project = tomllib.loads((PLUG_IN / "pyproject.toml").read_text())["project"]
    site = tmp_path_factory.mktemp("site-packages")
    metadata = site / f"{project['name']}-{project['version']}.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    (metadata / "entry_points.txt").write_text(
        "".join(
            f"[{group}]\n" + "".join(f"{name} = {target}\n" for name, target in points.items())
            for group, points in project["entry-points"].items()
        )
    )
    with pytest.MonkeyPatch.context() as patch:
        for folder in (site, PLUG_IN):
            patch.syspath_prepend(folder)
        yield [site, PLUG_IN]
