"""What the shell keeps in view above its prompt: the fight, and the players' proposals."""

import shutil

from prompt_toolkit.formatted_text import StyleAndTextTuples

from ledger.application.campaign import Campaign
from ledger.core.common.proposals import waiting_proposals
from ledger.core.errors import LedgerError
from ledger.core.fight_view import board_lines
from ledger.core.state import AnyState
from ledger.core.text import plain

FEWEST_ROWS = 4
MOST_PROPOSALS = 3


class Board:
    """The lines above the prompt, as of the last `refresh`."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._lines: list[str] = []
        self._proposals: list[str] = []

    def refresh(self) -> bool:
        """Read the campaign again, and say whether the board has changed."""
        before = self._lines, self._proposals
        try:
            state = self._campaign.history().state
            fight = self._campaign.system.fight(state)
            self._lines = board_lines(fight, state.name) if fight else []
            self._proposals = _proposal_lines(state)
        except LedgerError:
            # The next command will say what is wrong with the store.
            self._lines, self._proposals = [], []
        return (self._lines, self._proposals) != before

    def drawn(self) -> StyleAndTextTuples:
        columns, rows = shutil.get_terminal_size()
        asked = (f"{_cut(plain(line), columns)}\n" for line in self._proposals)
        return [*self._fight(columns, rows), *(("italic", line) for line in asked)]

    def _fight(self, columns: int, rows: int) -> StyleAndTextTuples:
        """Its rows, cut to half the terminal's height, with the present turn in bold."""
        if not self._lines:
            return []
        heading, *fighters = map(plain, self._lines)
        room = max(FEWEST_ROWS, rows // 2)
        if len(fighters) > room:
            fighters[room - 1 :] = [f"       and {len(fighters) - room + 1} more: see `fight`"]
        lines = (f"── {heading} ".ljust(columns - 1, "─"), *fighters)
        return [("bold" if line[0] == ">" else "", f"{_cut(line, columns)}\n") for line in lines]


def _proposal_lines(state: AnyState) -> list[str]:
    waiting = waiting_proposals(state)
    lines = [f"`approve {each.proposal}`? {each.seat} asks for: {each.line}" for each in waiting]
    if len(lines) > MOST_PROPOSALS:
        lines[MOST_PROPOSALS - 1 :] = [f"and {len(lines) - MOST_PROPOSALS + 1} more: `proposals`"]
    return lines


def _cut(line: str, columns: int) -> str:
    return line if len(line) < columns else f"{line[: columns - 2]}…"
