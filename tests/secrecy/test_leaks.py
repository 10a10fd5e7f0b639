"""Each known way for a secret to get out, tried on everything that the command line hands on."""

import pytest

from tests.secrecy.markers import marker, markers_in

SECRET, REASON = marker(1), marker(2)
GUN = f"'{SECRET} * P * 0 * J * C * 3d6 * 8 * 2 * UR' --range 50"

WAYS = {
    "a note restored in secret": [f"note {SECRET}", "undo --secret", "restore 3 --secret --why x"],
    "an amendment undone in secret": [
        "note plain",
        f"amend 3 --why {REASON} -- note {SECRET}",
        "undo --secret",
    ],
    "a void undone in secret": ["note plain", f"void 3 --why {REASON}", "undo --secret"],
    "a draft of a revealed note": [
        f"note 'him and {SECRET}' --secret",
        "amend 3 --why shorter -- note him",
        "reveal 3",
    ],
    "a counter": [f"counter Vex {SECRET} +3 --secret"],
    "an item": [f"item Vex {SECRET} --secret"],
    "a flaw": [
        f"define {SECRET} --kind flaw --cost 3 --secret",
        f"adjust Vex {SECRET}=1 --why x --secret",
    ],
    "a skill with a tagged award": [
        f"define {SECRET} --stat REF --secret",
        f"adjust Vex {SECRET}=1 --why x --secret",
        f"award Vex 5 --for {SECRET} --secret",
    ],
    "an NPC's weapon in a fumble": [
        "new Guard --as-is --npc",
        f"weapon Guard {GUN} --secret",
        "attack Guard Vex --distance 5 --dice 1,5,auto",
    ],
    "a call for a roll": [f"call Vex 'Lore ({SECRET})' --secret"],
    "a seat whose proposal is declined": [
        f"invite {SECRET} --plays Vex --secret",
        f"propose {SECRET} --secret -- award Vex 5",
        "decline 4 --why no",
    ],
    "a definition in the library": [f"define item {SECRET} --cost 5 --secret"],
}
FILES = {
    "page.html": "publish --output",
    "recap.md": "replay --all --state --output",
    "sheet.md": "sheet Vex --output",
    "statement.csv": "export --output",
    "workbook.xlsx": "export --output",
    "ip.journal": "export --output",
}
TABLES = ("entries", "traits", "ip_movements", "rolls", "dice", "characters", "sessions")


@pytest.mark.parametrize("way", WAYS)
def test_a_secret_is_in_nothing_that_is_handed_on(table, way):
    table.run("init Test", "new Vex --as-is", *WAYS[way])
    assert markers_in(table.run("log --all"))
    for name, command in FILES.items():
        table.run(f"{command} {name}")
        assert markers_in((table.folder / name).read_bytes()) == set(), name
    for name in TABLES:
        assert markers_in(table.run(f"query --players 'select * from {name}'")) == set(), name
    sheet = table.process("--json sheet Vex --player")
    assert (sheet.data["name"], markers_in(sheet.out)) == ("Vex", set())


def test_a_secret_modifier_is_an_unexplained_term_of_a_true_total(table):
    table.run("init Test", "new Vex --as-is REF=8 Melee=2")
    table.run("item Vex Curse REF=-2 --secret", "roll Vex Melee --dice 5")
    told = " ".join(table.run("replay --all --player").split())
    assert "GM 2" in told
    assert "= 13" in told
    assert "Curse" not in told


def test_a_seat_invited_in_secret_is_named_once_it_acts_openly(table):
    table.run("init Test", "new Vex --as-is", "invite Ann --plays Vex --secret")
    table.run("propose Ann -- award Vex 5", "decline 4 --why no")
    assert "declines Ann's proposal" in table.run("replay --all --player")


def test_a_reveal_puts_the_name_on_the_sheet(table):
    table.run("init Test", "new Vex --as-is", "counter Vex taint +3 --secret", "reveal 3")
    assert table.json("sheet Vex --player")["counters"] == {"taint": 3}


def test_a_secret_skill_is_on_no_sheet_of_a_game_that_lists_them_all(table):
    table.run("init Test --system talents", "new Vex --as-is", f"counter Vex {SECRET} 1 --secret")
    table.run(f"define {SECRET} --talent Athletic --secret")
    assert markers_in(table.run("sheet Vex")) == {SECRET}
    assert markers_in(table.run("sheet Vex --player") + table.run("replay --player")) == set()


@pytest.mark.parametrize(
    "change", [f"Mechanics ({SECRET})=7", f"Specialties (Mechanics)=locks,{SECRET}"]
)
def test_a_secret_specialty_is_hidden_among_the_open_ones(table, change):
    table.run(
        "init Test --system talents",
        "new Vex Mechanics=5 'Specialties (Mechanics)=locks'",
        f"adjust Vex '{change}' --why x --secret",
        "adjust Vex 'Mechanics (locks)=6' --why practice",
    )
    assert SECRET in table.run("sheet Vex")
    assert "locks 6" in table.run("sheet Vex --format markdown")
    for name, line in FILES.items():
        table.run(f"{line} {name}")
        assert markers_in((table.folder / name).read_bytes()) == set(), name
