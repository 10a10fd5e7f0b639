"""The `build` command: starting, saving and recording a character. `build_dialogue` asks."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from ledger.cli.app import App, example, pass_app
from ledger.cli.output import say, say_json
from ledger.cli.requests import perform
from ledger.core import grammar
from ledger.core.errors import Refusal, UsageError
from ledger.core.names import name_key
from ledger.core.text import quoted

if TYPE_CHECKING:
    from ledger.core.building import Draft


@click.command("build", epilog=example("build Mina"))
@click.argument("name", required=False, default="")
@click.option("--from", "source", metavar="FILE", type=click.Path(), help="Go on from this file.")
@pass_app
def build_command(app: App, name: str, source: str | None) -> None:
    """Make a character step by step, with the points left in view.

    Nothing is recorded until the end. If you stop, your answers are kept in a character file, and
    `build NAME` goes on from there. With --json, it asks nothing and shows how the draft stands.
    """
    from ledger.application.building import build
    from ledger.application.drafts import new_command
    from ledger.core.building import Draft
    from ledger.core.common.characters import check_free
    from ledger.core.names import new_name
    from ledger.exchange.draft_file import read_draft, usual_path

    path = source or usual_path(name)
    resuming = bool(source or (name and os.path.exists(path)))
    draft = read_draft(new_command(app.campaign.system), path) if resuming else Draft()
    if name_key(name) != name_key(draft.name):
        draft.name = name or draft.name
    if not draft.name:
        raise UsageError("`build` needs NAME. For example: build Mina")
    state = app.campaign.history().state
    if app.json:
        say_json(build(state, draft))
        return
    check_free(state, new_name(draft.name, "character"), "")
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("`build` asks questions, and so needs a terminal. A script can use `new`.")
    say(f"Going on with {draft.name} from {path}." if resuming else f"Building {draft.name}.")
    _converse(app, draft, _DraftFile(path))


class _DraftFile:
    """Saved after every answer, so that closing the terminal loses nothing."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.trouble = ""
        self._made_here = not os.path.lexists(path)

    def save(self, draft: "Draft") -> None:
        from ledger.exchange.draft_file import unused_path, write_draft

        try:
            write_draft(draft, self.path)
            self.trouble = ""
        except Refusal as refusal:
            self.trouble = refusal.message
            if not self._made_here:
                # Somebody's own file may have comments, which writing it again would lose.
                self.path, self._made_here = unused_path(self.path), True
                self.save(draft)

    def discard(self) -> None:
        if self._made_here:
            with suppress(OSError):
                os.remove(self.path)


def _converse(app: App, draft: "Draft", file: _DraftFile) -> None:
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
