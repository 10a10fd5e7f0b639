"""Characters as TOML and as Markdown."""

import pytest

from ledger.systems import BUILT_IN

TOML = """\
name = "Zoë Vane"
as-is = true
ip = 1200

[stats]
REF = 8

[skills]
"Dodge & Escape" = 3
"""
SAVINGS = {
    "clean": TOML,
    "notepad": TOML.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": TOML.encode("utf-16"),
    "windows-1252": TOML.encode("cp1252"),
    "word processor": TOML.replace('= "', "=\xa0“").replace('\n"', "\n“").replace('"', "”"),
    "from a chat": f"```toml\n{TOML}```\n",
    "case and quotes": TOML.replace("as-is = true", 'As_Is = "Yes"').replace("REF = 8", 'ref="8 "'),
    "under a heading": "[Character]\n" + TOML.replace("= 3", "= 3.0"),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_each_saving_makes_the_same_character(party, saving):
    party.table.run(f"new --from {party.save(SAVINGS[saving], 'zoe.toml')}")
    sheet = party.table.json("sheet 'Zoë Vane'")
    assert (sheet["name"], sheet["stats"]["REF"], sheet["ip"]["balance"]) == ("Zoë Vane", 8, 1200)
    assert sheet["skills"]["Dodge & Escape"]["level"] == 3


def test_broken_toml_is_named_by_line(party):
    file = party.save(TOML.replace('"Dodge & Escape"', "Dodge & Escape"), "zoe.toml")
    assert "line 9" in party.table.refusal(f"new --from {file}")


@pytest.mark.parametrize("system", BUILT_IN)
def test_a_written_sheet_reconciles_and_makes_its_twin(table, system):
    table.run(f"--db campaign.db demo --system {system}")
    for name in table.json("status")["party"]:
        table.run(["sheet", name, "--output", "sheet.toml"])
        assert table.json(["reconcile", name, "--from", "sheet.toml"])["differences"] == []
        table.run(["new", f"Twin of {name}", "--from", "sheet.toml"])
        twin = table.json(["reconcile", f"Twin of {name}", "--from", "sheet.toml"])
        assert twin["differences"] == []


@pytest.mark.parametrize("system", BUILT_IN)
def test_counters_go_with_a_written_sheet(table, system):
    table.run(f"init Test --system {system}", "new Kit --as-is --counter money=50")
    table.run("counter Kit Name -3", "sheet Kit --output kit.toml")
    table.run("new Twin --from kit.toml --counter Money=60")
    assert table.json("sheet Twin")["counters"] == {"Name": -3, "Money": 60}
    assert table.json("reconcile Kit --from kit.toml")["differences"] == []
    assert table.json("reconcile Twin --from kit.toml", code=1)["differences"] == [
        {"trait": "Money", "ledger": 60, "claimed": 50, "ip": None}
    ]


def test_a_counter_that_the_ledger_lacks_is_a_difference(party):
    file = party.save("[Counters]\nMelee = 7\n", "bork.toml")
    assert party.table.json(f"reconcile Bork --from {file}", code=1)["differences"] == [
        {"trait": "Melee (counter)", "ledger": 0, "claimed": 7, "ip": None}
    ]


def test_markdown_keeps_text_as_text(party):
    party.table.run("rename Bork '*Bork* <@everyone>'")
    text = party.table.run("sheet Bork --format markdown")
    assert text.startswith("## \\*Bork\\* \\<@\u200beveryone\\>")
    assert "Melee 2" in text


def test_an_npc_is_not_written_for_the_chat_unasked(party):
    party.table.run("new Ghoul --as-is --npc REF=9")
    assert "--gm" in party.table.refusal("sheet Ghoul --output ghoul.md")
    assert "do not see Ghoul" in party.table.refusal("sheet Ghoul --player")
    assert not (party.table.folder / "ghoul.md").exists()
    assert "REF 9" in party.table.json("sheet Ghoul --format markdown --gm")["text"]
    assert "npc = true" in party.table.run("sheet Ghoul --format toml")


def test_a_sheet_is_written_as_of_a_moment(party):
    party.table.run("award Bork 20", "spend Bork Melee")
    assert "Melee = 2" in party.table.run("sheet Bork --format toml --as-of 4")
