"""Who gets in, from where, and how much they may ask."""

import re
import signal
import subprocess

import pytest

from ledger.server import limits
from tests.server.conftest import set_up
from tests.server.served import Client, Served
from tests.table import COMMAND, environment


def test_no_route_answers_without_a_token_that_works(live):
    paths = live.gm.get("openapi.json")["paths"]
    assert {"/api/party", "/api/sheets/{name}", "/api/feed", "/api/commands"} <= set(paths)
    for token in (None, "0" * 32, live.ann.token[:-1]):
        stranger = live.server.client(token).http
        for path, methods in {**paths, "/api/session": ["post"]}.items():
            (method,) = methods
            response = stranger.request(method, path.replace("{name}", "Bork"))
            assert (response.status_code, response.json()["code"]) == (401, "no_token"), path


def test_a_token_is_stored_nowhere(live, table):
    live.ann.send("note hello", key="1")
    exported = table.run("export --format jsonl --gm")
    for token in (live.ann.token, live.gm.token):
        assert token not in exported
        assert token.encode() not in (table.folder / "campaign.db").read_bytes()


def test_a_browser_trades_its_token_for_a_cookie_that_scripts_cannot_read(live):
    browser = live.server.client()
    joined = {
        name: browser.http.post("/api/session", headers={"Authorization": f"Bearer {seat.token}"})
        for name, seat in (("Ann", live.ann), ("Ben", live.ben))
    }
    for name, response in joined.items():
        assert {"httponly", "samesite=strict"} <= set(
            response.headers["set-cookie"].lower().split("; ")
        )
        assert browser.get("seat", seat=response.json()["id"])["name"] == name


def test_other_hosts_and_other_sites_are_refused(live):
    for headers in ({"Host": "rebound.example"}, {"Origin": "http://other.example"}):
        assert live.gm.http.get("/api/party", headers=headers).status_code == 403
    own = live.gm.http.get("/api/party", headers={"Origin": live.server.url})
    assert own.status_code == 200
    assert "default-src 'none'" in own.headers["content-security-policy"]
    assert own.headers["cache-control"] == "no-store"


def test_a_proxys_name_is_answered_once_it_is_given(table):
    tokens = set_up(table)
    with Served(table.folder, "--public-url", "https://Table.example:443/") as served:
        assert served.ready["url"] == "https://table.example"
        gm = served.client(tokens["gm"])
        proxied = {"Host": "table.example", "Origin": "https://table.example"}
        assert "Secure" in gm.http.post("/api/session", headers=proxied).headers["set-cookie"]
        assert gm.send("invite Cy")["link"].startswith("https://table.example/#join=")


def test_revoking_ends_the_feed_and_no_undo_brings_the_token_back(live, table):
    feed = live.ann.feed()
    table.run("revoke Ann")
    assert feed.next() is None
    assert "cannot be taken back" in table.refusal("undo")
    live.ann.get("party", 401)
    live.ben.get("party")


def test_a_large_body_is_refused(live):
    live.ann.send("note " + "x" * limits.LARGEST_BODY, 413)


@pytest.mark.parametrize("body", [b"", b"\xff", b"[" * 9000, b'{"line": 3}', b'{"lime": "x"}'])
def test_a_wrong_body_is_named(live, body):
    response = live.ann.http.post("/api/commands", content=body)
    assert (response.status_code, response.json()["code"]) == (422, "wrong_usage")


def test_one_seats_flood_is_slowed_and_the_others_play_on(live):
    statuses = (live.ann.post("adjust").status_code for _ in range(5000))
    assert 429 in statuses
    live.ben.send("roll Mina Awareness")


def test_a_seat_has_only_so_many_feeds(live):
    feeds = [live.ann.feed(after=0) for _ in range(limits.MOST_FEEDS)]
    assert all(feed.next() for feed in feeds)
    assert live.ann.feed().status == 429


def test_no_seat_reaches_a_file(live, table):
    (table.folder / "eve.toml").write_text('name = "Eve"\n')
    for line in ("export --output out.csv", "backup copy.db", "run eve.toml", "import eve.toml"):
        live.gm.send(line, 403)
    for line in ("new --from eve.toml", "library add eve.toml"):
        assert "Eve" not in live.gm.send(line, 422)["message"]
    assert sorted(each.name for each in table.folder.iterdir()) == ["campaign.db", "eve.toml"]


def test_a_port_in_use_is_named(live, table):
    assert "is in use" in table.refusal(f"serve --port {live.server.port}")


def test_the_demo_is_served_with_seats_to_try_and_ctrl_c_ends_it(table):
    table.run("demo")
    process = subprocess.Popen(
        [*COMMAND, "serve", "--port", "0"], env=environment(), stdout=subprocess.PIPE, text=True
    )
    try:
        links = (re.match(r"(http://127.0.0.1:\d+)/#join=(\w+)", line) for line in process.stdout)
        gm, player = (Client(*next(filter(None, links)).groups()) for _ in range(2))
        assert gm.get("seat")["gm"]
        assert player.get("seat")["plays"] == ["Bork"]
        feed = player.feed()
        process.send_signal(signal.SIGINT)
        assert feed.next() is None
        assert process.wait(20) == 0
    finally:
        process.kill()
        process.communicate()
