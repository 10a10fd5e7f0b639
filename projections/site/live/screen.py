"""Drawing a seat's whole screen, and its dialogs."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Annotated, NamedTuple
from zlib import crc32

from msgspec import Meta, Struct

from ledger.application.index import Listed
from ledger.core.errors import Forbidden, Refusal
from ledger.core.names import Index
from ledger.mechanics.library.gear import MONEY
from projections.reports.explain import why
from projections.site.chapters import outline
from projections.site.live.chapter import replay_of_chapter, replay_of_entry
from projections.site.live.feed import latest_lines
from projections.site.live.forms import form_for
from projections.site.live.table import SeatView
from projections.site.members import Member, address
from projections.site.statements import Statements
from projections.site.templating import render
from projections.timeline import timeline
from projections.viewer import gm_or_public

STYLES = "base party sheet statement story replay dialog forms live"
FEED_PAGE = 40
MOST_FEED_LINES = 1000
MOST_GOODS = 30


class Wanted(Struct):
    """What a browser asks for."""

    view: str = ""
    """The start of its address, such as sheet-4."""
    find: str = ""
    """Words to look for in the library."""
    lines: Annotated[int, Meta(ge=1, le=MOST_FEED_LINES)] = FEED_PAGE
    """Of the feed."""
    have: str = ""
    """The version of the main view that it has, which need not be drawn again."""


class MainView(NamedTuple):
    """A view that exists, for the seat that asked."""

    kind: str
    member: Member | None = None
    detail: str = ""

    @property
    def view(self) -> str:
        return "-".join(filter(None, (self.kind, self.member.slug if self.member else self.detail)))


def draw_frame() -> str:
    """What is the same for everyone, with or without a seat."""
    return render("live/frame.html", styles=STYLES.split())


def draw_screen(table: SeatView, wanted: Wanted) -> str:
    main = _main_view(table, wanted.view)
    version = _version(table, main)
    kept = bool(version) and version == wanted.have
    feed = latest_lines(table.view, wanted.lines)
    return render(
        "live/screen.html",
        table=table,
        main=main,
        member=main.member,
        version=version,
        kept=kept,
        feed=[each for each in feed if each.line.told],
        more_lines=min(2 * len(feed), MOST_FEED_LINES) if len(feed) == wanted.lines else 0,
        link=partial(address, main.view),
        **({} if kept else _view_context(table, main, wanted)),
    )


def draw_dialog(table: SeatView, settings: Mapping[str, str]) -> str:
    """For an address with `why`, or with `do` and the values that are settled."""
    main = _main_view(table, settings.get("view", ""))
    if "why" in settings and main.member:
        viewer = gm_or_public(table.seat.gm)
        found = why(table.view.history, viewer, main.member.id, settings["why"])
        return render("why.html", found=found, points=table.system.points)
    if settings.get("do") == "more":
        member, link = table.member(settings.get("who", "")), partial(address, main.view)
        return render("live/actions.html", table=table, member=member, link=link)
    if (action := table.actions.get(settings.get("do", ""))) is None:
        raise Forbidden("This seat has no such command.")
    return render("live/form.html", form=form_for(table, action, settings))


def _main_view(table: SeatView, view: str) -> MainView:
    """An address that names nothing leads to where the seat starts: its sheet, or the table."""
    kind, _, detail = view.partition("-")
    if kind in ("sheet", "statement", "ask"):
        with suppress(Refusal):
            member = table.member(f"@{detail}")
            if kind != "ask" or member.id in table.seat.plays:
                return MainView(kind, member)
    if kind in ("table", "party", "build", "replay", "entry"):
        return MainView(kind, detail=detail)
    return MainView("sheet", table.own[0]) if table.own else MainView("table")


def _version(table: SeatView, main: MainView) -> str:
    """Views with the past in them are slow to draw. Those with no version are always drawn."""
    if main.kind in ("statement", "party"):
        members = [main.member] if main.member else table.party
        shown = [(each.name, each.sheet.subtitle, each.sheet.summary) for each in members]
        return str(crc32(repr((shown, table.state.header.last_session)).encode()))
    return "as drawn" if main.kind in ("replay", "entry", "build") else ""


def _view_context(table: SeatView, main: MainView, wanted: Wanted) -> dict[str, object]:
    view, member = table.view, main.member
    if main.kind == "party":
        return {"chapters": outline(view)}
    if main.kind == "statement" and member:
        statements = Statements(view)
        for step in timeline(view, about=member.id, listed=Listed.IP):
            statements.add(step)
        return {"account": statements.accounts[member.id]}
    if main.kind == "ask" and member:
        counters = table.state[member.id].counters
        library = table.answer("library", "--", *wanted.find.split()).get("definitions", [])
        goods = [
            each for each in library if f"{each['kind']}:buy" in table.actions and each["cost"]
        ]
        return {
            "options": table.answer("options", member.id),
            "goods": goods[:MOST_GOODS],
            "more_goods": len(goods[MOST_GOODS:]),
            "find": wanted.find,
            "money": counters.get(Index("counter", counters).exact(MONEY), 0),
        }
    if main.kind in ("replay", "entry"):
        read = replay_of_entry if main.kind == "entry" else replay_of_chapter
        replay = read(view, main.detail)
        return {"chapters": replay.outline, "blocks": list(replay.data_blocks(view))}
    return {}
