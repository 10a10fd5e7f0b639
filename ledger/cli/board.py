"""The fight that the shell keeps in view, above its prompt."""

import shutil

from prompt_toolkit.formatted_text import StyleAndTextTuples

from ledger.application.campaign import Campaign
from ledger.core.errors import LedgerError
from ledger.core.fight_view import board_lines
from ledger.core.text import plain

FEWEST_ROWS = 4


class Board:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._lines: list[str] = []

    def refresh(self) -> bool:
        """Read the fight again, and say whether it has changed."""
        before = self._lines
        try:
            state = self._campaign.history().state
            fight = self._campaign.system.fight(state)
            self._lines = board_lines(fight, state.name) if fight else []
        except LedgerError:
            # The next command will say what is wrong with the store.
            self._lines = []
        return self._lines != before

    def drawn(self) -> StyleAndTextTuples:
        """Its rows, cut to half the terminal's height, with the present turn in bold."""
        if not self._lines:
            return []
        columns, rows = shutil.get_terminal_size()
        heading, *fighters = map(plain, self._lines)
        room = max(FEWEST_ROWS, rows // 2)
        if len(fighters) > room:
            fighters[room - 1 :] = [f"       and {len(fighters) - room + 1} more: see `fight`"]
        lines = (f"── {heading} ".ljust(columns - 1, "─"), *fighters)
        return [("bold" if line[0] == ">" else "", f"{_cut(line, columns)}\n") for line in lines]


def _cut(line: str, columns: int) -> str:
    return line if len(line) < columns else f"{line[: columns - 2]}…"
