"""What is timed on a served campaign. Each row is a name, a figure and its unit."""

import re
import selectors
import socket
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from ledger.api import open_campaign
from ledger.server.limits import COMMANDS_A_SECOND
from tests.benchmark.campaigns import PARTY, rest_the_party
from tests.server.served import Served

FEEDS, SAMPLES = 50, 100
READS = ("sheets/Bork", "party", "log", "fight", "why/Bork?trait=Damage", "statements/Bork")


class Listeners:
    """Open feeds on bare sockets, so that reading 50 of them costs the machine next to nothing."""

    def __init__(self, stack, port, tokens):
        self._selector = stack.enter_context(selectors.DefaultSelector())
        for count in range(FEEDS):
            feed = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
            feed.sendall(
                b"GET /api/feed HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n\r\n"
                % tokens[count % len(tokens)].encode()
            )
            assert feed.recv(65536).startswith(b"HTTP/1.1 200")
            self._selector.register(feed, selectors.EVENT_READ)

    def wait_for(self, number):
        """Return once every feed has had this entry."""
        waiting, wanted = FEEDS, b"id: %d\r\n" % number
        while waiting:
            ready = self._selector.select(20)
            assert ready, f"Entry {number} did not reach {waiting} feeds."
            waiting -= sum(wanted in key.fileobj.recv(1 << 20) for key, _ in ready)


def live_table(location, folder, commands):
    """`commands` is how many to send while watching the server's memory."""
    with ExitStack() as stack:
        campaign = stack.enter_context(open_campaign(location))
        seats = ["Host --gm", *(f"{who}-player --plays {who}" for who in PARTY)]
        tokens = [campaign.do(f"invite {seat}").data["token"] for seat in seats]
        rest_the_party(campaign)

        started = time.perf_counter()
        served = stack.enter_context(Served(folder, CAMPAIGN_DB=str(location)))
        gm, *players = map(served.client, tokens)
        players[0].get("sheets/Bork")
        yield "From starting `serve` to a player's sheet", _ms(started), "ms"

        for path in READS:
            times = [_timed(players[1].http.get, f"/api/{path}") for _ in range(5)]
            yield f"A player's `GET /api/{path}`", median(times), "ms"

        with ExitStack() as feeds:
            listeners = Listeners(feeds, served.port, tokens)

            def p95(record):
                times = []
                for count in range(SAMPLES):
                    time.sleep(1 / COMMANDS_A_SECOND / len(PARTY))
                    times.append(_timed(lambda count=count: listeners.wait_for(record(count))))
                return quantiles(times, n=20)[-1]

            def players_roll(count):
                seat = count % len(PARTY)
                return players[seat].send(f"roll {PARTY[seat]} Stealth --vs 15")["entry"]

            yield f"A player's roll to {FEEDS} feeds, p95", p95(players_roll), "ms"
            awarded = p95(lambda _: gm.send("award Bork 1")["entry"])
            yield f"The GM's award to {FEEDS} feeds, p95", awarded, "ms"
            elsewhere = p95(lambda _: campaign.do("award Bork 1").number)
            yield f"An award in another process to {FEEDS} feeds, p95", elsewhere, "ms"

        feed = players[0].feed()
        for count in range(1, commands + 1):
            gm.send("roll Bork Stealth --vs 15" if count % 2 else "award Mina 1")
            assert feed.next().kind == "entry"
            if count in (commands // 10, commands):
                yield f"The server's memory after {count:,} commands", _memory(served), "MB"


def _ms(started):
    return (time.perf_counter() - started) * 1000


def _timed(function, *arguments):
    started = time.perf_counter()
    result = function(*arguments)
    assert result is None or result.status_code == 200, result.text
    return _ms(started)


def _memory(served):
    status = Path(f"/proc/{served.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024
