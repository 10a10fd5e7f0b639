import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.server.served import PATIENCE, Served
from tests.site.browsers import Tabs, go_to
from tests.site.pages import Published

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]

expect.set_options(timeout=PATIENCE * 1000)


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No `{names[0]}` is on PATH.")
    return found


# Not for the whole run, since Playwright keeps an event loop going in this thread.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def chromium(playwright):
    return playwright.chromium.launch(executable_path=program("chromium"), args=QUIET)


@pytest.fixture(scope="package")
def firefox(playwright):
    """The Firefox that users have, driven through WebDriver BiDi."""
    path = program("firefox-esr", "firefox")
    return playwright.firefox.launch(channel="moz-firefox", executable_path=path)


@pytest.fixture(params=["chromium", "firefox"])
def browser(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def tabs(browser):
    with Tabs(browser) as opened:
        yield opened


@pytest.fixture
def visit(tabs, table):
    """Publishes the page, and opens it from its file as a player would."""

    def open_page(view="", *options, **context):
        address = Published(table, *options).path.as_uri()
        return tabs.open(f"{address}#{view}", **context)

    return open_page


@pytest.fixture
def server(table):
    """Call it once the campaign exists. It starts `campaign serve` the first time."""
    served = Served(table.folder)

    def running():
        if not served.port:
            served.start()
        return served

    yield running
    if served.port:
        served.__exit__()


@pytest.fixture
def join(tabs, table, server):
    """Invites someone, and opens the link in a browser of that person's own."""

    def open_link(seat, url=None, **context):
        token = table.json(f"invite {seat}")["token"]
        page = tabs.open(f"{url or server().url}/#join={token}", **context)
        expect(page.locator("#main")).to_be_attached()
        return page

    return open_link


@pytest.fixture(params=["published", "live"])
def either_page(request, browser):
    """Opens a view of the published page or of the live one, for what they must both do."""
    if request.param == "published":
        return request.getfixturevalue("visit")

    def open_view(view="", **context):
        page = request.getfixturevalue("join")("Watcher", **context)
        go_to(page, view)
        return page

    return open_view
