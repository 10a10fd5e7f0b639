"""`init` and `demo`."""

import os
from contextlib import closing
from random import Random
from typing import Any

import click

from ledger.api import create_campaign, start_campaign
from ledger.cli.app import App, example, pass_app
from ledger.cli.options import recording_options
from ledger.cli.output import say
from ledger.cli.requests import say_outcome
from ledger.core.errors import Refusal, UsageError
from ledger.core.house_rules import SWITCH
from ledger.core.names import name_key
from ledger.core.text import listing, quoted
from ledger.core.values import pair
from ledger.store.location import connect
from ledger.systems import BUILT_IN, DEFAULT, load_system

DEMO_FILE, DEMO_NAME = "demo.db", "Demo"

system_option = click.option(
    "--system", default=DEFAULT, metavar="NAME", help=f"The game: {listing(BUILT_IN, 'or')}."
)


@click.command(
    "init", epilog=example('init "Dark Harbour"'), context_settings={"ignore_unknown_options": True}
)
@click.argument("words", nargs=-1, metavar="NAME")
@system_option
@click.option(
    "--rule", "rules", multiple=True, metavar="NAME=VALUE", help="Start with a house rule."
)
@recording_options
@pass_app
def init_command(
    app: App, /, words: tuple[str, ...], system: str, rules: tuple[str, ...], **options: Any
) -> None:
    """Start a campaign, and a store for it if there is none.

    A house rule that is on or off is also a flag of its own, --RULE or --no-RULE.
    """
    settings = dict(_switch(system, word) for word in words if word.startswith("--"))
    names = [word for word in words if not word.startswith("--")]
    if len(names) != 1:
        raise UsageError('`init` takes one name. Put quotes round it: init "Dark Harbour"')
    options["by"] = options["by"] or app.by
    campaign, outcome = start_campaign(
        names[0], app.db, system, settings | dict(map(pair, rules)), options
    )
    app.use(campaign)
    if not outcome.dry_run:
        example_new = campaign.system.requests["new"].usage.example
        outcome.report.lines += [
            f"It is kept in {campaign.journal.database.label}. Next, make a character:",
            f"  campaign {example_new}",
        ]
    app.show(outcome.data, lambda: say_outcome(outcome))


def _switch(system: str, flag: str) -> tuple[str, str]:
    for rule in load_system(system).rules.values():
        if rule.choices == SWITCH and name_key(flag.removeprefix("--no-")) == name_key(rule.name):
            return rule.name, SWITCH[not flag.startswith("--no-")]
    raise UsageError(f"`init` has no option {flag}. See `campaign init --help`.")


@click.command("demo", epilog=example("demo"))
@system_option
@pass_app
def demo_command(app: App, system: str) -> None:
    """Play a small campaign into a new store, and show what it holds.

    The store is --db or CAMPAIGN_DB, or else a new file in this folder.
    """
    from ledger.cli.main import dispatch
    from ledger.exchange.script import run_script
    from projections.reports.sheets import status
    from projections.viewer import GM

    script = load_system(system).demo()
    path = app.db or os.environ.get("CAMPAIGN_DB") or _free_demo_file()
    with closing(connect(path, create=True)) as database:
        if database.campaigns():
            raise Refusal(
                f"{database.label} is in use, and the demo needs a new store. Give another --db."
            )
    campaign = app.use(create_campaign(DEMO_NAME, path, system=system, by=app.by))
    # The demo has not succeeded until its script is recorded too.
    campaign.journal.acknowledged = 0
    campaign.random, campaign.ask = Random(0), None
    run_script(campaign, script)
    found = status(campaign.history(), GM)
    if app.json:
        app.show(found, lambda: None)
        return
    hero, last = found.party[0], found.session.number if found.session else 1
    for words in (["party"], ["sheet", hero], ["replay", str(last)]):
        say(f"$ campaign {' '.join(map(quoted, words))}", "good")
        dispatch(app, words)
        say()
    say(f"The demo is in {found.store}. Try these:", "heading")
    about = "statement" if "award" in campaign.system.requests else "log --character"
    for line in (
        "serve",
        f"{about} {quoted(hero)}",
        "log",
        "audit",
        "undo",
        "publish --output demo.html",
        "--help",
    ):
        say(f"  campaign --db {quoted(found.store)} {line}")
    say('To start your own: campaign init "My campaign"')


def _free_demo_file() -> str:
    names = (DEMO_FILE, *(DEMO_FILE.replace(".", f"-{number}.") for number in range(2, 1000)))
    return next((name for name in names if not os.path.lexists(name)), DEMO_FILE)
