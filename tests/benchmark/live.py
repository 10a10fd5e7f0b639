"""What is timed on a served campaign."""

import re
import selectors
import socket
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import quantiles

from ledger.api import open_campaign
from ledger.server.limits import COMMANDS_A_SECOND
from tests.benchmark.campaigns import PARTY, rest_the_party
from tests.benchmark.timing import Timing, call, typical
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


def live_table(location, folder):
    """Each row's name, and its time."""
    tokens = _invite_everyone(location)
    for when in ("the first time", "later"):
        started = time.perf_counter()
        with Served(folder, CAMPAIGN_DB=str(location)) as served:
            served.client(tokens[1]).get("sheets/Bork")
            timing = Timing(time.perf_counter() - started)
        yield f"From starting `serve` to a player's sheet, {when}", timing

    with ExitStack() as stack:
        campaign = stack.enter_context(open_campaign(location))
        served = stack.enter_context(Served(folder, CAMPAIGN_DB=str(location)))
        gm, *players = map(served.client, tokens)
        for path in READS:
            read = partial(_read, players[1], path)
            yield f"A player's `GET /api/{path}`", typical(partial(call, read), 5)

        listeners = Listeners(stack, served.port, tokens)

        def p95(record):
            times = []
            for count in range(SAMPLES):
                time.sleep(1 / COMMANDS_A_SECOND / len(PARTY))
                times.append(call(lambda count=count: listeners.wait_for(record(count))).seconds)
            return Timing(quantiles(times, n=20)[-1])

        def players_roll(count):
            seat = count % len(PARTY)
            return players[seat].send(f"roll {PARTY[seat]} Stealth --vs 15")["entry"]

        yield f"A player's roll to {FEEDS} feeds, p95", p95(players_roll)
        awarded = p95(lambda _: gm.send("award Bork 1")["entry"])
        yield f"The GM's award to {FEEDS} feeds, p95", awarded
        elsewhere = p95(lambda _: campaign.do("award Bork 1").number)
        yield f"An award in another process to {FEEDS} feeds, p95", elsewhere


def server_memory(location, folder, commands):
    """The number of commands so far and the megabytes in use, early on and at the end."""
    tokens = _invite_everyone(location)
    with Served(folder, CAMPAIGN_DB=str(location)) as served:
        gm, feed = served.client(tokens[0]), served.client(tokens[1]).feed()
        for count in range(1, commands + 1):
            gm.send("roll Bork Stealth --vs 15" if count % 2 else "award Mina 1")
            assert feed.next().kind == "entry"
            if count in (commands // 100, commands // 10, commands):
                yield count, _memory(served)


def _invite_everyone(location):
    """The GM's token, and then each player's."""
    with open_campaign(location) as campaign:
        rest_the_party(campaign)
        seats = ["Host --gm", *(f"{who}-player --plays {who}" for who in PARTY)]
        return [campaign.do(f"invite {seat}").data["token"] for seat in seats]


def _read(client, path):
    """Unlike `Client.get`, it spends no time on decoding the answer."""
    response = client.http.get(f"/api/{path}")
    assert response.status_code == 200, response.text


def _memory(served):
    status = Path(f"/proc/{served.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024
