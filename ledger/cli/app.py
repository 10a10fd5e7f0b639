"""What every command shares: the global options, and the campaign that they name."""

import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from ledger.api import open_campaign
from ledger.application.campaign import Campaign
from ledger.cli.output import say, say_json
from ledger.core.errors import LedgerError
from ledger.core.system import AnySystem
from ledger.systems import DEFAULT, load_system

if TYPE_CHECKING:
    from rich.progress import Progress

PATIENCE = 0.7
"""Seconds before a progress bar appears."""


class App:
    """The options and the open campaign of one command line."""

    def __init__(self, campaign: Campaign | None = None) -> None:
        """Without a `campaign`, it opens the one that the options name."""
        self.db: str | None = None
        self.name: str | None = None
        self.by = ""
        self.json = False
        self.interrupted = False
        """Whether Ctrl-C ended the command, even if that was after its entry was recorded."""
        self._recorded = 0
        self._campaign = campaign
        self._bar: Progress | None = None
        self._started: float | None = None

    @property
    def campaign(self) -> Campaign:
        if self._campaign is None:
            self.use(open_campaign(self.db, self.name))
        assert self._campaign is not None
        return self._campaign

    @property
    def recorded(self) -> int:
        """The number of the entry that the command has recorded, or found by its key. Else 0."""
        return self._recorded or (self._campaign.journal.acknowledged if self._campaign else 0)

    @recorded.setter
    def recorded(self, number: int) -> None:
        self._recorded = number

    def use(self, campaign: Campaign) -> Campaign:
        """Work on this campaign from now on, with the terminal's prompts and progress bar."""
        self._campaign = campaign
        campaign.author = self.by
        if sys.stderr.isatty():
            campaign.journal.progress = self.progress
            campaign.ask = self._ask if sys.stdin.isatty() else None
        return campaign

    def system(self) -> AnySystem:
        """The campaign's system or, for help where no campaign can be opened, the main one."""
        try:
            return self.campaign.system
        except LedgerError:
            return load_system(DEFAULT)

    def show(self, data: Any, render: Callable[[], None]) -> None:
        """Print `data` under --json, and otherwise call `render`."""
        self.end_progress()
        if self.json:
            say_json(data)
        else:
            render()

    def progress(self, done: int, total: int) -> None:
        """Show a progress bar, once the work has gone on for long enough to need one."""
        self._started = self._started or time.monotonic()
        if self._bar is None and time.monotonic() - self._started > PATIENCE:
            from rich.console import Console
            from rich.progress import Progress

            self._bar = Progress(
                console=Console(stderr=True), transient=True, redirect_stdout=False
            )
            self._bar.add_task("Working")
            self._bar.start()
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=done, total=total)

    def end_progress(self) -> None:
        if self._bar:
            self._bar.stop()
        self._bar = self._started = None

    def close(self) -> None:
        self.end_progress()
        if self._campaign:
            self._recorded = self.recorded
            self._campaign.close()
            self._campaign = None

    def _ask(self, die: str, lines: list[str]) -> str:
        self.end_progress()
        for line in lines:
            say(line, "quiet", err=True)
        prompt = f"{die[0].upper()}{die[1:]}, or Enter to roll it"
        return str(click.prompt(prompt, default="", show_default=False, err=True))


pass_app = click.make_pass_decorator(App)


def example(line: str) -> str:
    """A command's epilog."""
    return f"\b\nExample: campaign {line}"
