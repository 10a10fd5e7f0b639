"""The shell's line editor. Importing prompt_toolkit is slow, so only a terminal loads this."""

import asyncio
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path

from prompt_toolkit import PromptSession, completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.output import create_output

from ledger.application.campaign import Campaign
from ledger.cli.app import App
from ledger.cli.board import Board
from ledger.cli.completion import complete_line
from ledger.cli.main import cli
from ledger.cli.output import say
from ledger.core.text import plain

BOARD_REFRESH = 1
"""Seconds between looks for what others have done to the fight."""


class LineCompleter(completion.Completer):
    """Completes a line at our prompt just as the user's own shell would."""

    def __init__(self, new_app: Callable[[], App], own_words: Sequence[str]) -> None:
        self._new_app = new_app
        self._own_words = own_words

    def get_completions(
        self, document: Document, complete_event: completion.CompleteEvent
    ) -> Iterable[completion.Completion]:
        text = document.current_line_before_cursor
        with closing(self._new_app()) as app:
            start, typed, items = complete_line(cli, app, text)
        first_word = not text[:start].strip()
        own = [word for word in self._own_words if first_word and word.startswith(typed)]
        for item in items:
            if item.type == "plain":
                yield completion.Completion(item.value, start - len(text), display_meta=item.help)
            else:
                files = completion.PathCompleter(only_directories=item.type == "dir")
                yield from files.get_completions(Document(typed), complete_event)
        yield from (completion.Completion(word, -len(typed)) for word in own)


class PrivateHistory(FileHistory):
    """A history file that only its owner can read, since typed lines hold secrets."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._path = path
        self._make_private()

    def store_string(self, string: str) -> None:
        # A full disk must not stop the game. The file may have been deleted to clear it.
        with suppress(OSError, UnicodeError):
            self._make_private()
            super().store_string(string)

    def _make_private(self) -> None:
        self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
        self._path.touch(0o600)
        self._path.chmod(0o600)


def _history(campaign: Campaign) -> History:
    """The campaign's history file. It is not beside the store, whose folder players may share."""
    journal = campaign.journal
    store = journal.database.label
    place = f"{os.path.realpath(store) if os.path.exists(store) else store}\n{journal.campaign}"
    home = os.environ.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state")
    path = Path(home, "campaign-ledger", f"history-{sha256(os.fsencode(place)).hexdigest()[:16]}")
    try:
        return PrivateHistory(path)
    except OSError as error:
        say(f"History will last only until you leave: {error}", err=True)
        return InMemoryHistory()


class Prompt:
    """Reads a line, with the board of any fight above it."""

    def __init__(
        self, app: App, new_app: Callable[[], App], own_words: Sequence[str], *, remember: bool
    ) -> None:
        self._name = plain(app.campaign.history().state.header.name)
        self._board = Board(app.campaign)
        self._session: PromptSession[str] = PromptSession(
            self._message,
            history=_history(app.campaign) if remember else InMemoryHistory(),
            completer=LineCompleter(new_app, own_words),
            complete_while_typing=False,
            # Answers may be going to a file, and the prompt must not go with them.
            output=create_output(sys.stdout if sys.stdout.isatty() else sys.stderr),
        )

    def ask(self) -> str:
        self._board.refresh()
        return self._session.prompt(pre_run=self._start_following)

    def _message(self) -> StyleAndTextTuples:
        """The board goes once the line is entered, so that it does not fill the scrollback."""
        board = [] if self._session.app.is_done else self._board.drawn()
        return [*board, ("", f"{self._name}> ")]

    def _start_following(self) -> None:
        self._session.app.create_background_task(self._follow_the_fight())

    async def _follow_the_fight(self) -> None:
        while True:
            await asyncio.sleep(BOARD_REFRESH)
            if self._board.refresh():
                self._session.app.invalidate()
