"""The `build` command. `build_dialogue` asks its questions."""

import os
import sys

import click

from ledger.application.building import build
from ledger.application.drafts import new_command
from ledger.cli.app import App, example, pass_app
from ledger.cli.output import say, say_json
from ledger.cli.requests import perform
from ledger.core import grammar
from ledger.core.building import Draft
from ledger.core.common.characters import check_free
from ledger.core.errors import Refusal, UsageError
from ledger.core.names import name_key, new_name
from ledger.core.text import quoted
from ledger.exchange.draft_file import DraftFile, read_draft


@click.command("build", epilog=example("build Mina"))
@click.argument("name", required=False, default="")
@click.option("--from", "source", metavar="FILE", type=click.Path(), help="Go on from this file.")
@pass_app
def build_command(app: App, name: str, source: str | None) -> None:
    """Make a character step by step, with the points left in view.

    Nothing is recorded until the end. If you stop, your answers are kept in a character file, and
    `build NAME` goes on from there. With --json, it asks nothing and shows how the draft stands.
    """
    path = os.path.expanduser(source) if source else f"{name_key(name)}.toml"
    resuming = bool(source or (name and os.path.exists(path)))
    draft = read_draft(new_command(app.campaign.system), path) if resuming else Draft()
    if name_key(name) != name_key(draft.name):
        draft.name = name or draft.name
    if not draft.name:
        cause = f", since {path} gives no name" if resuming else ""
        raise UsageError(f"`build` needs NAME{cause}. For example: build Mina")
    state = app.campaign.history().state
    if app.json:
        say_json(build(state, draft))
        return
    check_free(state, new_name(draft.name, "character"), "")
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("`build` asks questions, and so needs a terminal. A script can use `new`.")
    say(f"Going on with {draft.name} from {path}." if resuming else f"Building {draft.name}.")
    _ask_and_record(app, draft, DraftFile(path))


def _ask_and_record(app: App, draft: Draft, file: DraftFile) -> None:
    from ledger.cli.build_dialogue import Dialogue

    dialogue = Dialogue(lambda: app.campaign.history().state, draft, file.save)
    if dialogue.run():
        perform(app, grammar.split(dialogue.build.line))
        file.discard()
    elif file.trouble:
        say(f"Nothing is recorded, and the answers are not saved. {file.trouble}", "bad")
        say(f"So far: campaign {dialogue.build.line}")
    elif os.path.exists(file.path):
        say(f"Nothing is recorded yet. To go on: campaign build --from {quoted(file.path)}")
    else:
        say("Nothing is recorded.")
