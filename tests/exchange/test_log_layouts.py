"""The layouts in which groups keep their logs."""

import re

import pytest

AWARDS = [
    ("Bork", "10", "Session 1"),
    ("Hélène", "8", "Session 1"),
    ("Bork", "12", "Session 2"),
]
LAYOUTS = {
    "another game's headings": "Session,PC,Karma gained\n1,Bork,10\n1,Hélène,8\n2,Bork,12\n",
    "a column for each character": "Session,Bork,Hélène\n1,10,8\n2,12,\nTotal,22,8\n",
    "with any heading for the sessions": "Week;Bork;Hélène;Total\n1;10;8;18\n2;12;-;12\n;22;8;30\n",
    "a column for each session": "Name,Session 1,Session 2,Total\nBork,10,12,22\nHélène,8,,8\n",
    "newest on the left": "Session 2,Session 1,Name\n12,10,Bork\n,8,Hélène\n",
    "with a bare corner": "Our IP\n,1,2\nBork,10,12\nHélène,8,0\nTotal,18,12\n",
    "a running balance": "Session,Name,XP,Balance\n1,Bork,10,10\n1,Hélène,8,8\n2,Bork,12,22\n",
    "the party's total": "Session,Name,XP,Total\n1,Bork,10,10\n1,Hélène,8,18\n2,Bork,12,30\n",
    "row numbers": ",Session,Name,XP\n0,1,Bork,10\n1,1,Hélène,8\n2,2,Bork,12\n",
    "Markdown": (
        "# Notes\n\n| NPC | Mood |\n|---|---|\n| Tom | sour |\n\n## IP\n\n"
        "| Session | Character | XP |\n|:-:|---|--:|\n| 1 | [[Bork]] | 10 |\n"
        "| 1 | [[People/H\\|Hélène]] | *8* |\n| 2 | Bork | 12 |\n| | **Total** | **30** |\n"
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_awards_and_is_the_same_log(party, layout):
    party.imports(LAYOUTS[layout], name="saved")
    assert party.exported("character", "ip", "reason") == AWARDS
    assert party.imports(LAYOUTS["another game's headings"])["recorded"] == 0


def test_a_wide_log_grows_by_a_column_of_dates(party):
    party.imports("Name,2026-03-07\nBork,10\nHélène,8\n")
    assert party.imports("Name,2026-03-07,2026-03-14\nBork,10,5\nHélène,8,\n")["recorded"] == 1
    assert party.exported("date", "ip")[-1] == ("2026-03-14", "5")


@pytest.mark.parametrize(
    "log",
    [
        "Earned,Spent,Skill,Balance\n30,,,30\n,,,30\n,20,Melee,10\n",
        "Session,XP,Spent on\nS10,-20,Melee\nS9,30,\n",
        "Awarded,Spent/Lost,Skill\n30,,\n,20,Melee\n",
        "XP gained,XP cost,Skill\n30,,\n,-20,Melee\n",
        "XP (earned),XP (spent),Skill\n30,20,Melee\n",
        "XP,Spent,Skill,Total XP\n30,0,,30\n0,20,Melee,30\n",
        "Type,Amount,Skill\nEarned,30,\nSpent,20,Melee\n",
        "Type,Amount,Skill\nKarma,30,\nNuyen,5000,\nKarma,-20,Melee\n",
        "Karma,Skill,Remaining\n-20,Melee,10\n30,,30\n",
        "Karma,Skill,Notes\n30,,The docks\n-20,Melee,\n10,,\n",
    ],
)
def test_one_characters_earning_and_spending(party, log):
    assert "--character WHO" in party.refuses(log)
    party.imports(log, "--character bo")
    assert party.exported("character", "ip", "skill") == [
        ("Bork", "30", ""),
        ("Bork", "-20", "Melee"),
    ]


def test_a_list_of_money_alone_gives_no_ip(party):
    assert "no row with IP" in party.refuses("Type,Amount\nNuyen,665.0\n", "--character Bork")


def test_a_log_that_names_its_characters_is_not_given_to_one(party):
    assert "names its characters" in party.refuses("Name,IP\nHélène,5\n", "--character Bork")


def test_the_first_balance_that_disagrees_is_named(party):
    log = "Character,IP,Balance\nBork,10,10\nBork,5,15\nBork,5,21\nBork,5,27\n"
    refusal = party.refuses(log)
    assert "row 4: Its balance is 21, and the amounts make it 20" in refusal
    assert "row 5" not in refusal
    assert party.imports(log, "--column balance=")["recorded"] == 4


def test_a_balance_starts_from_what_the_character_has(party):
    log = "Character,IP,Balance\nBork,10,17\nBork,5,22\n"
    assert "row 2: By its balance Bork had 7 IP" in party.refuses(log)
    party.table.run("award Bork 7")
    party.imports(log)
    assert party.imports(log + "Bork,1,23\n")["recorded"] == 1


@pytest.mark.parametrize(
    "log",
    [
        "IP,Reason\n30,Job\n-10,Swapped for cash\n4,Refund of the fee\n",
        "IP,Skill,Reason,Refund\n30,,Job,False\n-10,Nuyen,,False\n4,Melee,,True\n",
        "Earned,Spent,Notes\n30,,Job\n,10,Swapped for cash\n,-4,Paid back\n",
    ],
)
def test_other_spends_and_refunds_are_adjustments(party, log):
    party.imports(log, "--character Bork")
    assert party.exported("source", "ip") == [("award", "30"), ("spend", "-10"), ("spend", "4")]
    for totals in (party.table.json("statement Bork"), party.table.json("sheet Bork")["ip"]):
        assert (totals["earned"], totals["spent"], totals["balance"]) == (30, 6, 24)
    assert all(reason for (reason,) in party.exported("reason"))
    assert party.table.run("audit").count("adjusts Bork's IP") == 2
    assert party.imports(log, "--character Bork")["recorded"] == 0


@pytest.mark.parametrize("skill", ["Meleee", "More Melee"])
def test_a_misspelt_trait_is_not_taken_for_another_purchase(party, skill):
    assert "row 3" in party.refuses(f"Character,IP,Skill\nBork,30,\nBork,-20,{skill}\n")


def test_an_edited_adjustment_can_be_followed(party):
    party.imports("Character,IP,Reason\nBork,30,Job\nBork,-10,Cash\n")
    edited = "Character,IP,Reason\nBork,30,Job\nBork,-12,Cash\n"
    party.table.run(re.findall("campaign (amend .*)", party.refuses(edited))[0])
    assert party.imports(edited)["recorded"] == 0


def test_tekeonia_takes_a_loss_of_experience(table):
    table.run("init Test --system tekeonia", "new Ayla --as-is")
    (table.folder / "log.csv").write_text("XP,Reason\n100,Job\n-30,Drained\n")
    table.run("import log.csv --character Ayla")
    assert table.json("statement Ayla")["movements"][-1]["balance"] == 70


@pytest.mark.parametrize(
    ("rounding", "points"), [("down", [2, 7]), ("up", [3, 8]), ("nearest", [3, 7])]
)
def test_fractions_are_rounded_only_as_told(party, rounding, points):
    log = "Character;IP;Balance\nBork;2,5;2,5\nBork;7,25;9,75\n"
    assert re.search("row 2: .*--round.*row 3: .*--round", party.refuses(log), re.DOTALL)
    party.imports(log, f"--round {rounding}")
    assert [int(ip) for (ip,) in party.exported("ip")] == points


@pytest.mark.parametrize(
    ("log", "options"),
    [
        ("Character,IP\nOld Tom,5\nTeo,5\nteo,6\n", ""),
        ("Session,Old Tom,Teo\n1,5,5\n", ""),
        ("Session,Bork,Teo\n1,5,5\n", ""),
        ("Character,S1,S2\nTeo,5,5\n", ""),
        ("IP\n5\n", "--character Teo"),
    ],
)
def test_the_commands_that_make_missing_characters_are_given(party, log, options):
    commands = re.findall("campaign (new .*? --as-is)", party.refuses(log, options))
    party.table.run(*commands)
    assert party.imports(log, options)["recorded"]


@pytest.mark.parametrize("heading", ["Finale", "Spent"])
def test_other_numbers_in_a_wide_log_are_not_dropped_unasked(party, heading):
    log = f"Character,Session 1,{heading}\nBork,5,9\n"
    assert f"--skip {heading}" in party.refuses(log)
    assert party.imports(log, f"--skip {heading}")["recorded"] == 1


def test_a_column_without_a_heading_goes_by_its_letter(party):
    party.imports("Character,IP,,\nBork,5,held it,x\n", "--column reason=C --skip D")
    assert party.exported("reason") == [("held it",)]


@pytest.mark.parametrize(
    "log",
    [
        "Name,The docks,The salt house\nBork,3,4\nHélène,1,2\n",
        "Name,The docks,The salt house\nNewcomer,3,4\nHélène,1,2\n",
        "Bork,3,4\nHélène,1,2\n",
    ],
)
def test_a_characters_amounts_are_never_taken_for_the_numbers_of_sessions(party, log):
    assert "no column for the amount" in party.refuses(log)


def test_unknown_headings_in_one_characters_log_are_not_taken_for_characters(party):
    log = "Date,In,Out\n2026-03-07,9,\n2026-03-14,,2\n"
    assert "--column amount=" in party.refuses(log, "--character Bork")
    party.imports(log, "--character Bork --column amount=In --column spent=Out --why kit")
    assert party.exported("ip") == [("9",), ("-2",)]


def test_a_note_is_read_as_obsidian_shows_it(party):
    party.imports(
        "| PC | XP | Action |\n|-|-|-|\n| [[PCs/Bork]] | ==10== | a == b |\n"
        "| [[Hélène#Sheet]] | 8 | [[Job #2]] |\n",
        name="log.md",
    )
    assert party.exported("character", "ip", "reason") == [
        ("Bork", "10", "a == b"),
        ("Hélène", "8", "Job #2"),
    ]


@pytest.mark.parametrize(
    "bought", ["Melee 3", "Melee 2->3", "Melee 2 → 3", "Melee from 2 to 3", "Melee (to 3)"]
)
def test_a_purchase_may_say_its_level(party, bought):
    log = f"Name,XP,Spent on\nBork,30,\nBork,-20,{bought}\n"
    assert "costs 20 IP" in party.refuses(log.replace("-20", "-25"))
    party.imports(log)
    assert party.exported("skill", "ip")[-1] == ("Melee", "-20")
    assert party.imports(log)["recorded"] == 0


def test_the_level_in_a_purchase_is_the_one_bought(party):
    assert "costs 50 IP" in party.refuses("Name,XP,Skill\nBork,60,\nBork,-20,Melee 4\n")
    party.imports("Name,XP,Skill\nBork,60,\nBork,-50,Melee 2->4\n")
    assert party.table.json("why Bork Melee")["entries"][-1]["after"] == 4


def test_the_letters_of_far_columns_are_not_headings(party):
    """The 250th column is called IP, and the 419th PC."""
    party.imports("Name,XP" + "," * 700 + "\nBork,3\n")
    assert party.exported("character", "ip") == [("Bork", "3")]
