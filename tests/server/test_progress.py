"""A player asks for a new character, and to spend IP."""

import pytest

from tests.server.served import Served

LEGAL = "INT=6 REF=8 WILL=5 TECH=5 LUCK=5 ATTR=5 MA=5 EMP=5 BODY=5 --tier average"
AYLA = "INT=5 CHA=3 ACC=5 SPD=4 STR=3 CON=5 TEL=6"


def test_a_seat_proposes_a_character_with_gear_and_plays_it_once_approved(live, table):
    table.run("define item Rope --cost 5")
    line = f"new Teo {LEGAL} --counter money=20 --gear 'item Rope --buy'"
    number = live.ann.send(line, 202)["proposal"]
    assert "Teo" not in table.run("party")
    table.run(f"approve {number}")
    assert table.json("sheet Teo")["counters"] == {"money": 15}
    live.ann.send("roll Teo REF")
    live.ben.send("roll Teo REF", 403)


def test_a_seat_cannot_get_round_the_rules_of_creation(live, table):
    table.run("define item Rope --cost 5")
    before = table.receipt()
    for more in (
        *("--as-is", "--npc", "--like Bork", "--count 2", "--gm-leave", "--ip 50"),
        *("IP=50", "'ip: Melee=50'", "--taught Melee", "--studied Melee=0"),
        *("--gear 'item Gold'", "--gear 'item Rope --price 0'", "--gear 'condition Mighty REF=+9'"),
        "--gear 'item Gold --buy --cost 0'",
    ):
        live.ann.send(f"new Teo {LEGAL} {more}", 403)
    live.ann.send("new Teo REF=8", 403)
    assert live.ann.post("new Teo --tier average --from campaign.db").status_code in (403, 422)
    assert "cap of 7" in str(live.ann.send(f"new Teo {LEGAL} Melee=8", 422))
    assert table.receipt() == before


def test_a_spend_waits_for_the_gm_unless_the_house_rule_approves_it(live, table):
    table.run("award Bork 100")
    live.ann.send("spend Bork Handgun", 202)
    table.run("rule set approve_spends on")
    assert live.ann.send("spend Bork Melee")["cost"] == 50
    live.ann.send("spend Bork Handgun --paid 1", 403)
    live.ann.send("spend Mina Awareness", 403)
    live.ann.send("study Bork Stealth --days 3", 202)
    assert live.ann.send("skills")["skills"]["Melee"]["level"] == 6
    live.ann.send("options Thug", 404)


@pytest.mark.parametrize(
    ("system", "traits", "proposed", "forbidden"),
    [
        ("tekeonia", AYLA, ["level-up Ayla CON=+1", "learn Ayla Climb 2"], ["XP=9", "--ip 9"]),
        ("talents", "Archery=6", [], ["--npc", "--as-is"]),
    ],
)
def test_a_seat_in_another_game(table, system, traits, proposed, forbidden):
    table.run(f"init Test --system {system}")
    token = table.json("invite Ann")["token"]
    with Served(table.folder) as served:
        ann = served.client(token)
        for more in forbidden:
            ann.send(f"new Ayla {traits} {more}", 403)
        table.run(f"approve {ann.send(f'new Ayla {traits}', 202)['proposal']}")
        for line in proposed:
            ann.send(line, 202)
        ann.send("adjust Ayla Weight=+1 --why growing", 403)


def test_a_proposal_named_like_a_template_is_not_approved_as_an_npc(table):
    table.run("init Test --system tekeonia", "define npc Guard STR=9", "invite Ann")
    table.run(f"propose Ann -- new Guard {AYLA}")
    assert "would be an NPC" in table.refusal("approve 4")


def test_a_player_finds_gear_in_the_library_but_no_npc_template(live, table):
    table.run("library add starter", "define npc Zealot REF=9")
    for found in (live.ann.get("library"), live.ann.send("library")):
        assert {each["kind"] for each in found["definitions"]} == {"weapon", "armour", "item"}
    assert live.ann.send("library zealot")["definitions"] == []
    assert len(live.gm.get("library", words="zealot")["definitions"]) == 1


@pytest.mark.parametrize(
    "line", ["weapon Bork {} --buy", "new Zed --tier average --gear 'weapon {} --buy'"]
)
def test_asking_to_buy_tells_nothing_of_what_an_npc_carries(live, table, line):
    table.run("counter Bork money 500", "weapon Thug Ripper*MELEE*0*J*E*9d6*-*-*- --cost 30")
    carried, unknown = (live.ann.send(line.format(name), 422) for name in ("Ripper", "Zapper"))
    assert carried["message"] == unknown["message"].replace("Zapper", "Ripper")


def test_a_subject_that_only_an_npc_has_is_not_suggested(live, table):
    table.run("adjust Thug 'Lore (Zorgon)=7' --why x", "adjust Mina 'Lore (Elves)=1' --why x")
    message = live.ann.send("roll Bork Lore", 422)["message"]
    assert "Elves" in message
    assert "Zorgon" not in message


def test_a_proposal_that_names_an_npc_is_told_to_the_player(live, table):
    table.run("oppose Bork Melee Thug Melee --dice 5,5")
    told = live.ann.send("oppose Bork Melee Thug Melee", 202)["told"]
    assert told == ["Ann asks the GM for `oppose Bork Melee Thug Melee`."]
