"""The docs are checked against the product."""

import doctest
import re

import pytest

import ledger
from tests.reference import PAGES
from tests.table import ROOT

DOCS = ROOT / "docs"
ALL_PAGES = sorted([*DOCS.glob("*.md"), *ROOT.glob("*.md")])


@pytest.mark.parametrize("name", PAGES)
def test_a_generated_page_is_current(name):
    assert (DOCS / name).read_text("utf-8") == PAGES[name](), "run `python -m tests.reference`"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in DOCS.glob("*.md") if f"docs/{page.name}" not in readme] == []


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.name)
def test_every_link_to_a_heading_finds_it(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text("utf-8"))
    lost = [link for link in links if link[1] not in anchors(page.parent / (link[0] or page.name))]
    assert lost == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", sorted(DOCS.glob("*.md")), ids=lambda page: page.name)
def test_every_source_file_that_a_page_names_exists(page):
    """Apart from those that it tells the reader to write."""
    named = r"(?<!rite )`((?:ledger|projections|tests)/[\w/.]+)`"
    paths = re.findall(named, page.read_text("utf-8"))
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_every_promise_names_a_test_that_exists():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    named = re.findall(r"`(test_\w+)`", (DOCS / "durability.md").read_text("utf-8"))
    assert named
    assert [name for name in named if f"def {name}(" not in source] == []


def test_the_api_page_runs_as_shown(table):
    text = (DOCS / "python-api.md").read_text("utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python-api.md", None, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("name", ledger.__all__)
def test_every_public_name_exists_and_is_documented(name):
    assert getattr(ledger, name)
    assert f"`{name}" in (DOCS / "python-api.md").read_text("utf-8")
