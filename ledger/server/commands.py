"""A line sent from a seat, on its way to the one write path."""

from typing import Any

from msgspec import Struct, structs

from ledger.application.campaign import Campaign
from ledger.application.invitations import qr_image
from ledger.core import grammar
from ledger.core.common.seats import Invite
from ledger.core.errors import Forbidden
from ledger.core.requests import Question
from ledger.server.callers import Caller
from ledger.server.limits import COMMANDS_A_SECOND, RateLimit
from ledger.server.player_commands import send_as_player
from ledger.server.terminal import Terminal


class CommandLine(Struct, forbid_unknown_fields=True):
    """A command as it would be typed after `campaign`. Lines with one `key` record once."""

    line: str
    key: str = ""


class Commands:
    """Runs the lines that seats send, within each seat's rate limit."""

    def __init__(self, terminal: Terminal, url: str) -> None:
        """`url` is what invitation links start with."""
        self._terminal, self._url = terminal, url
        self._rate = RateLimit(COMMANDS_A_SECOND, "commands")

    def send(self, caller: Caller, sent: CommandLine) -> dict[str, Any]:
        """What `--json` would print, as the caller may see it, with the report's `lines`."""
        self._rate.count(caller.seat)
        words = grammar.split(sent.line)
        words = words[1:] if words[:1] == ["campaign"] else words
        if words and words[0].lower() in self._terminal.own_commands:
            raise Forbidden(f"`{words[0]}` runs only in the GM's terminal.")
        if caller.seat.gm:
            return self._send_as_gm(caller.campaign, caller.seat.name, words, sent.key)
        return send_as_player(caller, words, sent.key)

    def _send_as_gm(
        self, campaign: Campaign, author: str, words: list[str], key: str
    ) -> dict[str, Any]:
        # Parsed without `campaign.inline`, so that no line reads a file of the server's.
        invocation = grammar.parse(campaign.system, words)
        request = invocation.request
        if isinstance(request, Question):
            answer = campaign.answer(request)
            return {**answer.data, "lines": answer.lines}
        if isinstance(request, Invite):
            request = structs.replace(request, url=request.url or self._url)
        outcome = campaign.submit(
            structs.replace(
                invocation, request=request, by=invocation.by or author, key=key or invocation.key
            )
        )
        if link := isinstance(request, Invite) and outcome.data.get("link"):
            return {**outcome.data, "lines": [], "qr": qr_image(link)}
        return {**outcome.data, "lines": outcome.report.lines, "offers": outcome.report.offers}
