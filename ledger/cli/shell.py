"""`shell`: many commands on one open campaign."""

import sys
from contextlib import suppress

import click

from ledger.application.campaign import Campaign
from ledger.cli.app import App, example, pass_app
from ledger.cli.exit_code import INTERRUPTED, complain, failure_of
from ledger.cli.main import dispatch
from ledger.cli.output import say
from ledger.core.errors import LedgerError, StoreError, UsageError
from ledger.core.grammar import split
from ledger.core.text import counted
from projections.reports.log import log
from projections.viewer import GM

LEAVE = ("exit", "quit")
MOST_NEWS = 10


class LineApp(App):
    """The `App` for one line. It borrows the shell's campaign, unless the line names another."""

    def __init__(self, shell: App) -> None:
        super().__init__()
        self.db, self.name, self.by = shell.db, shell.name, shell.by
        self._shell = shell

    @property
    def campaign(self) -> Campaign:
        if self._campaign is None and (self.db, self.name) == (self._shell.db, self._shell.name):
            self.use(self._shell.campaign)
        return super().campaign

    def close(self) -> None:
        if self._campaign is self._shell.campaign:
            self._shell.campaign.journal.acknowledged = 0
            self._campaign = None
        super().close()


class Shell:
    """Runs lines on one open campaign, and tells what others have recorded between them."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.left = False
        app.campaign.history()
        self._seen = app.campaign.receipt()

    def run(self, text: str) -> int:
        """Run one line, and give its exit code."""
        try:
            words = split(text)
        except LedgerError as error:
            complain(error.message)
            return failure_of(error).code
        words = words[1:] if words[:1] == ["campaign"] else words
        if not words or words[0] in LEAVE:
            self.left = bool(words)
            return 0
        if words[0] == "help":
            words = [*words[1:], "--help"]
        line = LineApp(self.app)
        try:
            code = dispatch(line, (["--json"] if self.app.json else []) + words)
        finally:
            line.close()
        # Ctrl-C stops the lines that follow, even if it came too late for this one.
        return INTERRUPTED if line.interrupted else code

    def read(self) -> int:
        """Run each line of standard input, and give the worst exit code."""
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape")  # type: ignore[union-attr]
        worst = 0
        for number, text in enumerate(sys.stdin, 1):
            self._tell_if_replaced()
            if code := self.run(text):
                complain(f"That was line {number}.")
            self._note_position()
            worst = max(worst, code)
            if self.left or code == INTERRUPTED:
                break
        return worst

    def converse(self, *, remember: bool) -> None:
        """Read and run lines at an interactive prompt, until the user leaves."""
        from ledger.cli.prompt import Prompt

        prompt = Prompt(self.app, lambda: LineApp(self.app), ("help", *LEAVE), remember=remember)
        say("Type commands without `campaign`. Tab completes, `help` lists, Ctrl-D leaves.")
        while not self.left:
            try:
                self._take_turn(prompt.ask())
            except KeyboardInterrupt:
                continue
            except EOFError:
                break
            except LedgerError as error:
                say(error.message, "bad", err=True)

    def _take_turn(self, typed: str) -> None:
        """Run what was typed. In a paste of several lines, a failure skips the rest."""
        if not self._tell_if_replaced():
            self._tell_news()
        lines = typed.split("\n")
        while lines and not self.left:
            if self.run(lines.pop(0)) and (skipped := sum(map(bool, lines))):
                say(f"Skipped the {counted(skipped, 'line')} after that.", err=True)
                break
        self._note_position()

    def _note_position(self) -> None:
        # A store that is away, or has just been replaced, is for the next line to report.
        with suppress(StoreError):
            latest = self.app.campaign.receipt()
            if self.app.campaign.journal.holds(self._seen):
                self._seen = latest

    def _tell_if_replaced(self) -> bool:
        """Say so if the store is now one that lacks entries which this shell has seen."""
        journal = self.app.campaign.journal
        with suppress(StoreError):
            if journal.holds(self._seen):
                return False
            lost, self._seen = self._seen, self.app.campaign.receipt()
            complain(
                f"{journal.database.label} has been replaced by a copy that does not have entry "
                f"{lost.number} as it was here. Going on from that copy, which ends at "
                f"entry {self._seen.number}."
            )
        return True

    def _tell_news(self) -> None:
        """What others have recorded, which is also what an `undo` would take back."""
        if (unseen := self.app.campaign.journal.head() - self._seen.number) <= 0:
            return
        say(f"Meanwhile, {counted(unseen, 'new entry', 'new entries')}:", "quiet")
        for entry in log(self.app.campaign.history(), GM, limit=min(unseen, MOST_NEWS)):
            told = "a secret entry." if entry.secret else " ".join(entry.told) or entry.kind
            say(f"  {entry.entry}, by {entry.by}: {told}", "quiet")


@click.command("shell", epilog=example("shell"))
@click.option("--no-history", is_flag=True, help="Keep no file of the lines typed.")
@pass_app
def shell_command(app: App, no_history: bool) -> None:
    """Take commands at a prompt, with history and completion.

    Each line is recorded by itself, piped lines too. `run` records a script all or nothing.
    """
    if isinstance(app, LineApp):
        raise UsageError("This is the shell already. `exit` leaves it.")
    shell = Shell(app)
    if sys.stdin.isatty():
        shell.converse(remember=not no_history)
    else:
        click.get_current_context().exit(shell.read())
