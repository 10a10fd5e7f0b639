"""However a game is played, no route and no feed gives a seat a secret."""

import itertools
import os
import re
from urllib.parse import quote

import pytest

import ledger
from ledger.core.entries.changes import traits_of
from ledger.systems import BUILT_IN
from tests.secrecy.markers import markers_in
from tests.secrecy.random_play import RandomPlay
from tests.secrecy.test_markers import SEEDS
from tests.server.served import Served
from tests.systems.conftest import installed_plug_in  # noqa: F401
from tests.table import ROOT

GUESSES = ("Zqx", "Zqxaaaaz", "@3")
"""The start of every marker, a near miss for a suggestion to mend, and an id."""


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", [*BUILT_IN, "grit"])
def test_no_answer_to_a_seat_holds_a_secret_marker(table, system, seed, request):
    path = os.pathsep.join(map(str, [ROOT, *request.getfixturevalue("installed_plug_in")]))
    with ledger.create_campaign("Test", "campaign.db", system=system) as campaign:
        play = RandomPlay(campaign, seed)
        play.round()
        state = campaign.history().state
        hero = next(each for each in state.players() if not markers_in(each.name))
        traits = [each for each in traits_of(state, hero.id) if not markers_in(each)]
        # Several seats, since one alone would pass its limit on requests.
        tokens = [campaign.do(f"invite P{n} --plays {hero.id}").data["token"] for n in range(8)]
        gm_token = campaign.do("invite Host --gm").data["token"]
        with Served(table.folder, PYTHONPATH=path) as served:
            seats = itertools.cycle([served.client(token) for token in tokens])
            feed = next(seats).feed(after=0)
            answers = [*read_everything(seats, hero.name, traits[:12])]
            answers += try_everything(seats, hero.name)
            answers += map(str, feed.until(campaign.do("note end").number))
            seen_by_gm = served.client(gm_token).get("log", limit=2000)
    assert [each[:300] for each in answers if markers_in(each) & play.secrets] == []
    assert len(markers_in(str(seen_by_gm)) & play.secrets) > 10


def read_everything(seats, hero, traits):
    """Each route in the OpenAPI description, so that a new one joins by itself."""
    values = {
        "name": [hero, *GUESSES],
        "trait": [*traits, *GUESSES],
        "as_of": ["20", "90", "s1"],
        "session": ["1", "2", "3"],
        "from": ["1"],
        "limit": ["2000"],
    }
    for path, methods in next(seats).get("openapi.json")["paths"].items():
        if "get" not in methods or path == "/api/feed":
            continue
        parameters = methods["get"]["parameters"]
        usual = {each["name"]: values[each["name"]][0] for each in parameters if each["required"]}
        queries = [usual]
        for each in parameters:
            given = ["true"] if each["schema"].get("type") == "boolean" else [hero, *GUESSES]
            queries += ({**usual, each["name"]: one} for one in values.get(each["name"], given))
        for query in queries:
            url = path.replace("{name}", quote(query.get("name", "")))
            yield answer(next(seats).http.get(url, params=query))
    for answers in ({}, dict.fromkeys(GUESSES, "1")):
        yield answer(next(seats).http.post("/api/build", json={"name": "Zqx", "answers": answers}))


def try_everything(seats, hero):
    """Each open command's example, with a guess in place of each word and for each option."""
    for command in next(seats).get("seat")["commands"]:
        fixed = len(command["command"].split())
        words = re.findall(r'"[^"]*"|\S+', command["example"])
        if any(each["name"] == "WHO" for each in command["parameters"]):
            words[fixed : fixed + 1] = [f'"{hero}"']
        words += filter(None, [command["needs"]])
        lines = [words]
        for guess in GUESSES[:2]:
            lines += ([*words[:n], guess, *words[n + 1 :]] for n in range(fixed, len(words)))
            texts = (each["name"] for each in command["parameters"] if each["kind"] == "str")
            lines += ([*words, name, guess] for name in texts if name.startswith("--"))
        yield from (answer(next(seats).post(" ".join(line))) for line in lines)


def answer(response):
    assert response.status_code in (200, 202, 403, 404, 422), (response.url, response.text)
    return f"{response.url} {response.request.content} {response.text}"
