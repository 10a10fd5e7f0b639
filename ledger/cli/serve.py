"""`serve`."""

import os
import sys
from contextlib import closing, suppress
from functools import partial

import click
from msgspec import json

from ledger.api import open_campaign
from ledger.application import invitations
from ledger.application.campaign import Campaign
from ledger.cli.app import App, example, pass_app
from ledger.cli.completion import complete_line
from ledger.cli.main import COMMANDS, cli
from ledger.cli.output import say, say_all
from ledger.cli.start import DEMO_FILE, DEMO_NAME
from ledger.core.common.seats import Invite
from ledger.core.errors import StoreError
from ledger.core.text import quoted
from ledger.server.terminal import Completion, Completions, Terminal
from ledger.store.location import locate

LAN_NOTICE = (
    "Anyone on this network can reach it. They get nothing without a link, but the traffic is "
    "not encrypted, so use --lan only on a network that you trust."
)


@click.command("serve", epilog=example("serve --lan"))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=invitations.DEFAULT_PORT,
    metavar="N",
    help=f"The port, if not {invitations.DEFAULT_PORT}. 0 takes a free one.",
)
@click.option("--lan", is_flag=True, help="Open it to the local network, for phones in the room.")
@click.option("--public-url", metavar="URL", help="The address of a reverse proxy in front of it.")
@pass_app
def serve_command(app: App, port: int, lan: bool, public_url: str | None) -> None:
    """Open the table in a browser, for the GM and the players, until Ctrl-C.

    Each person needs a link, which `invite` gives. The first `serve` shows the GM's.
    """
    from ledger.server.app import listen, serve
    from ledger.server.guards import Address

    public_url = invitations.table_url(public_url) if public_url else ""
    app.db = app.db or _demo_store()
    campaign = app.campaign
    with closing(listen(port, lan=lan)) as listener, suppress(KeyboardInterrupt):
        host = (lan and invitations.lan_address()) or "127.0.0.1"
        here = f"http://{host}:{listener.getsockname()[1]}"
        address = Address(public_url or here, lan, public_url)

        def announce() -> None:
            if app.json:
                click.echo(json.encode({"url": address.url, "listening": here}))
            else:
                _welcome(app, address.url, here, lan)
            sys.stdout.flush()

        opener = partial(open_campaign, locate(app.db), campaign.history().state.header.name)
        serve(opener, listener, address, Terminal(COMMANDS, _complete), announce)


def _demo_store() -> str | None:
    """The store that `campaign demo` made here, if there is no other to serve."""
    try:
        locate(None)
    except StoreError:
        return DEMO_FILE if os.path.exists(DEMO_FILE) else None
    return None


def _welcome(app: App, url: str, here: str, lan: bool) -> None:
    state = app.campaign.history().state
    name, seats, party = state.header.name, list(state.header.seats.values()), state.party()
    say(f"{name} is served at {url}. Ctrl-C stops it.", "heading")
    if url != here:
        say(f"Point the proxy at {here}.")
    if lan:
        say(LAN_NOTICE)
    elif url == here:
        say("Only this machine can reach it. --lan opens it to phones in the room.")
    # A link that is printed to a service's log would be there for anyone who reads that.
    if not any(seat.gm for seat in seats) and (sys.stdout.isatty() or name == DEMO_NAME):
        say()
        say("The GM's screen. Keep this link to yourself:", "heading")
        say(_invited(app.campaign, Invite("GM", gm=True, url=url)))
        if name == DEMO_NAME and party and not seats:
            say(f"A player's seat to try, for {party[0].name}:", "heading")
            link = _invited(app.campaign, Invite("Player", (party[0].id,), url=url))
            say_all([*(invitations.qr_lines(link) if lan else ()), link])
        say()
    store = f"--db {quoted(app.campaign.journal.database.label)} " if app.db else ""
    say("In another terminal, these give a new link:")
    for seat in ("NAME --plays WHO", "NAME --gm"):
        say(f"  campaign {store}invite {seat} --url {url}")


def _invited(campaign: Campaign, invite: Invite) -> str:
    link = str(campaign.record(invite).data["link"])
    # Whatever ends the server later has nothing to do with this entry.
    campaign.journal.acknowledged = 0
    return link


def _complete(campaign: Campaign, line: str) -> Completions:
    start, _, items = complete_line(cli, App(campaign), line)
    first_word = not line[:start].strip()
    return Completions(
        start,
        [
            Completion(item.value, item.help or "")
            for item in items
            if item.type == "plain" and not (first_word and item.value in COMMANDS)
        ],
    )
