"""Commands for several characters: how they are typed, shown and stored."""

import pytest


@pytest.fixture
def party(table):
    table.run("init Test", "new Bork --as-is", "new Mina --as-is")
    table.run("new Guard --as-is --npc --count 2")
    return table


def names(result, key="character"):
    return [each[key] for each in result["results"]]


def test_a_roll_for_everybody_is_one_entry_and_one_table(party):
    assert party.run("roll --all INT --vs 12 --dice 5,8").splitlines() == [
        "Name  Roll           Total  Against  Result",
        "Bork  INT 5 + d10 5     10       12  failure",
        "Mina  INT 5 + d10 8     13       12  success",
        "Entry 5, typed dice.",
    ]


def test_what_the_table_does_not_show_is_still_told(party):
    assert "Mina spends 1 Luck." in party.run("roll --all INT --luck 1 --dice 5,8")


@pytest.mark.parametrize(
    ("line", "actors", "defenders"),
    [
        ("oppose --all Stealth G1 Awareness", ["Bork", "Mina"], ["Guard 1"] * 2),
        ("oppose G1 Stealth --all Awareness", ["Guard 1"] * 2, ["Bork", "Mina"]),
        ("oppose Guard Stealth Mina Awareness", ["Guard 1", "Guard 2"], ["Mina"] * 2),
    ],
)
def test_either_side_of_an_opposed_roll_can_be_several(party, line, actors, defenders):
    result = party.json(line)
    assert (names(result), names(result, "against")) == (actors, defenders)


def test_a_sneak_whom_one_guard_sees_has_failed(party):
    party.run("session start", "oppose Bork Stealth Guard Awareness --dice 5,3,9")
    (stealth,) = party.json("session end")["skills_used"]["Bork"]
    assert (stealth["rolls"], stealth["failures"]) == (1, 1)


def test_each_gets_the_whole_amount_of_a_counter(party):
    party.run("counter Mina Money 5")
    assert names(party.json("counter --all money +12.50"), "value") == [12.5, 17.5]


@pytest.mark.parametrize("line", ["award Guard 5", "sanity Guard 1", "counter Guard money 5"])
def test_a_series_works_in_every_command_for_several(party, line):
    told = " ".join(party.json(line)["told"])
    assert "Guard 1" in told
    assert "Guard 2" in told


@pytest.mark.parametrize("game", ["talorian", "tekeonia"])
@pytest.mark.parametrize("line", ["item --all Rope", "condition --all Drunk INT=-1"])
def test_the_whole_party_gets_gear_or_a_condition(table, game, line):
    table.run(f"init Test --system {game}", "new Bork --as-is", "new Mina --as-is")
    assert [told.split()[0] for told in table.json(line)["told"]] == ["Bork", "Mina"]


def test_a_name_that_fits_one_character_is_not_taken_for_a_series(party):
    party.run("rename G1 Sam", "rename G2 Max", "new Guardian --as-is")
    assert names(party.json("roll Guard INT")) == ["Guardian"]


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("roll Bork INT --all", 1, "not both"),
        ("roll Guard,G1 INT", 1, "Guard 1 is named twice"),
        ("roll Bork,Nobody INT", 1, "no character 'Nobody'"),
        ("roll , INT", 1, "Name the characters"),
        ("roll --all", 2, "needs TRAIT"),
        ("oppose Bork INT , INT", 1, "no character"),
        ("oppose --all Stelth Guard INT", 1, "Stelth"),
        ("oppose G1 Stelth --all INT", 1, "Stelth"),
        ("award Bork", 2, "needs WHO and POINTS"),
        ("award Bork Melee=3 --for Handgun", 2, "needs WHO and POINTS"),
        ("award Bork Melee=3 melee=4", 1, "Melee is given twice"),
        ("award Bork Melee=0", 1, "from 1"),
        ("award Melee=3", 1, "Name the characters"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(party, line, code, cause):
    assert cause in party.refusal(line, code)


def test_an_entry_for_several_concerns_each_of_them(party):
    number = party.json("roll --all INT --key once")["entry"]
    assert party.json("roll Bork,Mina INT --key once")["repeated"]
    assert number in [each["entry"] for each in party.json("log --character Mina")["entries"]]
    assert party.json("audit")["findings"] == []


def test_the_odds_are_given_for_each(party):
    party.run("adjust Mina INT=7 --why clever")
    assert names(party.json("odds roll --all INT --vs 12"), "success") == ["2/5", "3/5"]


def test_a_proposal_for_several_is_carried_out_for_all(party):
    party.run("invite Ann --plays Bork,Mina")
    asked = party.json("propose Ann -- counter Bork,Mina money +5")
    assert "counter Bork,Mina money +5" in asked["told"][0]
    assert names(party.json(["approve", asked["entry"]])) == ["Bork", "Mina"]


@pytest.mark.parametrize(
    ("game", "answer", "total"), [("talorian", "--luck 1", 14), ("tekeonia", "--mod 2", 14)]
)
def test_a_called_roll_is_answered_in_each_game(table, game, answer, total):
    table.run(f"init Test --system {game}", "new Bork --as-is INT=5", "call --all INT --vs 14")
    result = table.json(f"answer Bork --dice 7 -- {answer}")
    assert (result["total"], result["success"]) == (total, True)
    assert table.json("audit")["findings"] == []
