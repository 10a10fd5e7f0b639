"""What a player's seat can and cannot send."""

from concurrent.futures import ThreadPoolExecutor

from tests.server.conftest import PISTOL, STATS, seated
from tests.server.served import Served
from tests.terminal import Terminal


def test_a_player_rolls_for_her_character_and_the_server_throws_the_die(live, table):
    result = live.ann.send("roll Bork Melee --vs 15 --luck 2")
    assert result["dice"][0].get("typed", False) is False
    entry = table.json("log")["entries"][-1]
    assert (entry["entry"], entry["by"], entry["told"]) == (result["entry"], "Ann", result["told"])


def test_typed_dice_need_the_house_rule_and_are_marked(live, table):
    live.ann.send("roll Bork Melee --dice 7", 403)
    table.run("rule set dice players")
    result = live.ann.send("roll Bork Melee --vs 15 --dice 7")
    assert (result["total"], result["dice"][0]["typed"]) == (8 + 5 + 7, True)
    assert "face from 1 to 10" in live.ann.send("roll Bork Melee --dice 11", 422)["message"]


def test_what_is_the_gms_is_forbidden_and_records_nothing(live, table):
    table.run("oppose Bork Melee Thug Melee --dice 5,5")
    before = table.receipt()
    for line in (
        "roll Mina Awareness",
        "roll Thug Melee",
        "roll Bork,Mina Awareness",
        "roll --all Awareness",
        "roll Bork Melee --dry-run",
        "roll Bork Melee --secret",
        "roll Bork Melee --by GM",
        "odds attack Bork Thug",
        "award Bork 100",
        "adjust Bork REF=10",
        "define Flying --stat REF",
        "undo",
        "void 2",
        "amend 2 -- roll Bork Melee",
        "insert 2 -- roll Bork Melee",
        "invite Ann --gm",
        "approve 1",
        "propose Ben -- award Bork 100",
        "rule set dice ask",
        "seats",
        "attack Thug Bork",
        "spend Mina Awareness",
        f"weapon Bork '{PISTOL}'",
        "weapon Thug Nothing --reload",
        f"new Eve {STATS} --as-is",
        f"new Eve {STATS} --npc",
    ):
        assert live.ann.send(line, 403)["code"] == "forbidden"
    assert table.receipt() == before


def test_a_secret_character_looks_like_one_that_does_not_exist(live):
    def answers(name):
        found = [
            live.ann.send(f"attack Bork {name}", 404),
            live.ann.send(f"roll {name} Melee", 404),
            live.ann.get(f"sheets/{name}", 404),
            live.ann.get("log", 404, character=name),
        ]
        return str(found).replace(name, "NAME")

    assert answers("Bishop") == answers("Bishup")
    assert "Bishop" not in str(live.ann.send("roll Bisho Melee", 404))
    assert live.ann.get("sheets/Thug", 404) == live.ann.get("sheets/Nobody", 404)
    assert live.gm.get("sheets/Bishop")["npc"]


def test_a_double_tap_records_once(live, table):
    before = table.receipt().number
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: live.ann.send("roll Bork Melee", key="k"), range(4)))
    assert table.receipt().number == before + 1
    assert sorted(each["repeated"] for each in results) == [False, True, True, True]
    assert len({each["total"] for each in results}) == 1
    assert "different command" in live.ann.send("roll Bork Handgun", 422, key="k")["message"]
    assert not live.ben.send("roll Mina Awareness", key="k")["repeated"]


def test_a_spend_waits_for_the_gm_and_is_priced_on_approval(live, table):
    assert "IP" in live.ann.send("spend Bork Melee", 422)["message"]
    table.run("award Bork 60")
    number = live.ann.send("spend Bork Melee", 202, key="k")["proposal"]
    assert live.ann.send("spend Bork Melee", 202, key="k")["proposal"] == number
    assert [each["proposal"] for each in live.gm.get("proposals")["proposals"]] == [number]
    assert live.ben.get("proposals")["proposals"] == []
    assert live.ann.get("why/Bork", trait="Melee")["value"] == 5
    assert live.gm.send(f"approve {number}")["asked_by"] == "Ann"
    assert live.ann.get("why/Bork", trait="Melee")["value"] == 6
    assert live.ann.get("statements/Bork")["balance"] == 60 - 5 * 10


def test_a_call_is_answered_with_one_line_and_keeps_its_difficulty_until_then(live):
    live.gm.send("call --all Awareness --vs 17")
    calls = live.ann.get("calls")["calls"]
    assert [each["character"] for each in calls] == ["Bork", "Mina"]
    assert "17" not in str([each["roll"] for each in calls])
    live.ann.send("answer Mina", 403)
    assert "17" in live.ann.send("answer Bork")["told"][0]
    assert [each["character"] for each in live.gm.get("calls")["calls"]] == ["Mina"]


def test_a_player_attacks_on_her_turn_and_learns_none_of_the_targets_numbers(live, table):
    table.run("fight start Bork,Thug", "fight next --dice 2,9")
    fight = live.ann.get("fight")
    assert (fight["turn"], [each["initiative"] for each in fight["order"]]) == ("Thug", [None, 10])
    assert "not your turn" in live.ann.send("attack Thug --distance 5", 403)["message"]
    live.ann.send("next", 403)
    table.run("next")
    result = live.ann.send("attack Thug --distance 5", key="shot")
    assert "BODY" not in str(result)
    assert {die["who"] for die in result["dice"]} == {"@2"}, "only Bork's dice"
    live.ann.send("next")
    assert live.ann.send("attack Thug --distance 5", key="shot")["entry"] == result["entry"]


def test_the_gms_box_completes_and_a_players_does_not(live):
    found = live.gm.get("completions", line="roll Bi")
    assert (found["start"], [each["word"] for each in found["completions"]]) == (5, ["Bishop"])
    words = [each["word"] for each in live.gm.get("completions", line="r")["completions"]]
    assert "roll" in words
    assert "run" not in words
    live.ann.get("completions", 403, line="roll Bi")


def test_the_gm_reads_what_the_command_line_prints(live, table):
    table.run("award Bork 60", "spend Bork Melee")
    for path, query, line in (
        ("party", {}, "party"),
        ("party", {"all": "true"}, "party --all"),
        ("sheets/Bork", {"as_of": "2"}, "sheet Bork --as-of 2"),
        ("statements/Bork", {}, "statement Bork"),
        ("why/Bork", {"trait": "Melee"}, "why Bork Melee"),
        ("options/Bork", {}, "options Bork"),
        ("skills/Bork", {}, "skills Bork"),
        ("log", {"limit": 3}, "log --limit 3"),
        ("replay", {}, "replay"),
        ("recap", {}, "recap"),
        ("proposals", {}, "proposals"),
    ):
        assert live.gm.get(path, **query) == table.json(line), path
    assert "limit" in live.gm.get("log", 422, limit="many")["message"]
    live.gm.get("nothing", 404)


def test_the_shell_announces_a_proposal_while_the_gm_is_at_its_prompt(live, table):
    with Terminal(table, ["shell"]) as terminal:
        terminal.see("Harbour>")
        number = live.ann.send("counter Bork money +5", 202)["proposal"]
        terminal.see(f"`approve {number}`? Ann asks for: counter Bork money +5")


def test_a_character_is_built_proposed_and_then_played(table):
    table.run("init Test --system talents")
    seats = {"gm": "Host --gm", "cy": "Cy"}
    tokens = {name: table.json(f"invite {seat}")["token"] for name, seat in seats.items()}
    with Served(table.folder) as served:
        live = seated(served, tokens)
        draft = {"name": "Eve", "answers": {}}
        built = live.cy.http.post("/api/build", json=draft).json()
        needed = (each for step in built["steps"] for each in step["asked"] if each["needed"])
        draft["answers"] = {each["key"]: "70" for each in needed}
        built = live.cy.http.post("/api/build", json=draft).json()
        assert built["problems"] == []
        live.gm.send(f"approve {live.cy.send(built['line'], 202)['proposal']}")
        assert live.cy.get("seat")["plays"] == ["Eve"]
        assert live.cy.send("dice 2d6")["told"][0].startswith("Eve rolls")
