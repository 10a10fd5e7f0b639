"""Opening pages in real browsers, and finding things on them."""

import re

import pytest

from tests.server.served import PATIENCE

SYSTEMS = ("talorian", "tekeonia", "talents")
PHONE = {"width": 360, "height": 740}
ZOOMED = {"width": 640, "height": 360}
"""A laptop's screen at 200%."""
DESKTOP = {"width": 1366, "height": 768}
MARKUP = "</script><img><script>null.x</script><!--\"'&amp;{{7*7}}"

chromium_only = pytest.mark.parametrize("browser", ["chromium"], indirect=True)
"""For printing, colour schemes and other things that Firefox does not let a test control."""


class Tabs:
    """Pages that share no cookie. None may have a script fail, or ask anything of another host."""

    def __init__(self, browser):
        self._browser, self._pages, self._trouble = browser, [], []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for page in self._pages:
            page.context.close()
        assert self._trouble == []

    def open(self, address, viewport=DESKTOP, **context):
        page = self._browser.new_context(viewport=viewport, **context).new_page()
        page.set_default_timeout(PATIENCE * 1000)
        own = (address.partition("#")[0], "data:", "blob:")
        page.on("request", lambda sent: sent.url.startswith(own) or self._trouble.append(sent.url))
        page.on("pageerror", lambda error: self._trouble.append(error.stack))
        page.on("console", self._note)
        self._pages.append(page)
        page.goto(address)
        return page

    def _note(self, message):
        if re.search("Content.Security.Policy", message.text):
            self._trouble.append(message.text)


def go_to(page, view):
    """In Firefox, `page.goto` now and then never returns when only the # changes."""
    page.evaluate("view => { location.hash = view }", view)


def tap(within, name, role="link"):
    """Taps the one thing on show with this name. A name that ends in … opens a dialog."""
    within.get_by_role(role, name=name, exact=True).click()


def press(within, name):
    tap(within, name, "button")


def dialog(page):
    return page.locator("dialog")


def current(page):
    """The replay's entry."""
    return page.locator("#story [aria-current]")


def on_sheet(sheet, label):
    """The value beside a label, in the sections of a sheet."""
    rows = sheet.locator(".sections li")
    return rows.filter(has=sheet.page.get_by_text(label, exact=True)).locator("b")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def is_uncovered(locator):
    """Whether the middle of an element is on the screen, with nothing in front of it."""
    return locator.evaluate(
        """element => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )
