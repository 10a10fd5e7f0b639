"""`library add FILE` and `library export`."""

import pytest
from openpyxl import Workbook

from tests.table import environment

HEADINGS = ["Name", "Type", "WA", "Con.", "Avail.", "Damage/Ammo", "#Shots", "ROF", "Rel."]
ROWS = [
    [*HEADINGS, "Range", "Weight (lb)", "Cost", "SP", "Covers", "Modifiers"],
    ["Café Gun", "Pistol", 1, "J", "C", "2D6+1 (9mm)", 8, 2, "ST", "50m", 2, "$1,200", *[""] * 3],
    ["Vest", "Armor", *[""] * 8, 11, 100, 10, "Torso, lArm", "REF -1"],
    ["Boots", *[""] * 10, 12.5, "", "", "Stealth +1, initiative=+2"],
]
DEFINED = [
    "define armour Vest REF=-1 --cost 100 --weight 4.99 --sp 10 --covers 'torso,left arm'",
    "define item Boots Stealth=+1 initiative=+2 --cost 12.5",
    "define weapon 'Café Gun * P * 1 * J * C * 2d6+1/9mm * 8 * 2 * ST' --cost 1200 "
    "--weight 0.907 --skill Handgun --range 50",
]


@pytest.fixture
def add(table):
    table.run("init Test")

    def add(content, encoding="utf-8"):
        (table.folder / "gear.txt").write_text(content, encoding)
        return "library add gear.txt"

    return add


def exported(table, *options):
    return table.json(["library", "export", *options])["commands"]


def delimited(separator):
    return "\n".join(separator.join(f'"{cell}"' for cell in row) for row in ROWS)


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (delimited(","), "utf-8-sig"),
        ("Weapons and armour\n\n" + delimited(";").replace("12.5", "12,50 €"), "cp1252"),
        (delimited("\t"), "utf-16"),
    ],
    ids=["commas", "a title and semicolons", "tabs"],
)
def test_a_spreadsheet_is_read_however_it_was_saved(table, add, content, encoding):
    table.run(add(content, encoding))
    assert exported(table) == DEFINED


def test_a_markdown_table_is_read(table, add):
    rows = [ROWS[0], ["---"] * len(ROWS[0]), *ROWS[1:]]
    table.run(add("# Gear\n\n" + "\n".join(f"|{'|'.join(map(str, row))}|" for row in rows)))
    assert exported(table) == DEFINED


def test_every_sheet_of_a_workbook_is_read(table, add):
    book = Workbook()
    for row in ROWS[1:]:
        sheet = book.create_sheet(row[0])
        sheet.append(ROWS[0])
        sheet.append(row)
    book.save(table.folder / "gear.xlsx")
    table.run("library add gear.xlsx")
    assert exported(table) == DEFINED


@pytest.mark.parametrize(
    "line",
    [
        "Big P 44 * Pistol * -1 * J * C * 4D6+1 (12mm) * 6 * 1 * VR * 50m * 1200",
        "Big P 44  P  –1  J  C  4D6+1 (12mm)  6  1  VR  50m  1,200.00",
        "Big P 44 Pistol -1 J C 4D6+1(12mm) 6 1 Very Reliable 50m 1200eb",
        "Big P 44\tP\t-1\tJ\tC\t4D6+1 (12mm)\t6\t1\tVR\t50\t$1,200",
        "| Big P 44 | P | -1 | J | C | 4d6+1/12mm | 6 | 1 | VR | 0.05km | 1200 |",
    ],
)
def test_a_pasted_weapon_line_is_read(table, add, line):
    table.run(add(f"# Pistols\n{line}\n"))
    assert exported(table) == [
        "define weapon 'Big P 44 * P * -1 * J * C * 4d6+1/12mm * 6 * 1 * VR' --cost 1200 "
        "--skill Handgun --range 50"
    ]


def test_every_problem_is_reported_at_once_and_nothing_is_recorded(table, add):
    lines = [
        "define item Rope",
        "Sling * P * 0 * P * C * 1d6/4 * 6 * 1 * ST",
        "define item Rope --weight 3",
        "award Bork 100",
        "rule set backup_folder elsewhere",
        "define item Ring --secret",
    ]
    message = table.refusal(add("\n".join(lines)))
    assert "5 problems" in message
    for fragment in ("Line 2: The damage 1d6/4", "Line 3: Rope is in line 1", "Line 4", "backups"):
        assert fragment in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "lists nothing"),
        ("Name,Cost\nRope,1,200\nTent,x", "Row 2: '200' in column C is under no heading"),
        ("Name,Cost\nRope,1,200\nTent,x", "Row 3: The cost must be"),
        ("Name,Cost,Price\nRope,1,2", "Cost and Price"),
        ("Name;Cost\nRope;1.200", "two decimals"),
        ("Name,Type,Damage,Range\nPistols,,,\nGun,P,2d6,50", "'Pistols' has no figures"),
        ("Name,Kind,SP\nRope,item,3", "under sp"),
        ("Name,Type,Damage,Ammo\nGun,P,2d6,12", "shots or the calibre"),
        ("Name\n" + "".join(f"Thing {n}\n" for n in range(5001)), "limit of 5000"),
    ],
    ids=lambda text: text[:25],
)
def test_a_doubtful_table_is_refused_with_its_cause(table, add, content, cause):
    assert cause in table.refusal(add(content))


def test_a_column_that_is_not_read_is_pointed_out(table, add):
    assert "not read: Notes" in table.run(add("Item,Cost,Notes\nRope,5,hemp"))


def test_a_file_that_is_added_again_brings_only_what_has_changed(table, add):
    table.run(add("Name,Cost\nRope,5\nTent,70"))
    assert "already has everything" in table.refusal("library add gear.txt")
    assert table.json(add("Name,Cost\nRope,6\nTent,70"))["added"] == ["Rope"]


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        (
            "talorian",
            [
                "library add starter",
                "define Sailing --stat REF",
                "define Salty Sailing=+1 --kind merit --cost 2",
                "redefine Stealth --multiplier 2",
                "rule set luck_bonus 1",
                'define item "Sailor\'s Hat" Sailing=+1',
                "define npc Pirate Sailing=4 Salty=1 --gear 'item SailorsHat'",
            ],
        ),
        ("tekeonia", ["library add starter", "define Sailing", "define item Oar Sailing=+1"]),
        ("talents", ["define npc Guard --weight 85kg Combative=5"]),
    ],
)
def test_an_export_gives_another_campaign_the_same_library_and_rules(table, game, lines):
    table.run(f"init Test --system {game}", *lines, "library export --output library.txt")
    other = ["--db", "other.db"]
    table.run(
        ["init", "Other", "--system", game, *other], ["library", "add", "library.txt", *other]
    )
    assert exported(table, *other) == exported(table)
    assert table.json(["rule", "list", *other]) == table.json("rule list")
    for each in table.json("library")["definitions"]:
        if each["kind"] == "npc":
            assert table.json(["new", each["name"], *other])["template"] == each["name"]
    assert "no findings" in table.run(["audit", *other])


def test_an_export_never_overwrites_somebodys_file(table, add):
    add("mine")
    assert "--force" in table.refusal("library export --output gear.txt")


def test_every_starter_weapon_can_be_bought_and_used(table):
    table.run("init Test", "library add starter")
    with table.open() as campaign:
        campaign.do("new Hero --as-is --counter money=100000")
        campaign.do("new Dummy --as-is --npc")
        weapons = [
            e for e in campaign.answer("library").data["definitions"] if e["kind"] == "weapon"
        ]
        assert len(weapons) >= 30
        for each in weapons:
            campaign.do(f'weapon Hero "{each["name"]}" --buy')
            shot = campaign.do(f'attack Hero Dummy --with "{each["name"]}" --distance 1 --dry-run')
            assert each["name"] in shot.told[0]
        left = campaign.history().state.find("Hero").counters["money"]
    assert left == 100000 - sum(each["cost"] for each in weapons)


def test_a_gang_of_six_takes_at_most_thirty_keys(table):
    line = "new Ganger --count 6"
    table.run("init Test", "library add starter")
    assert len(table.json(line)["characters"]) == 6
    assert table.json("sheet 'Ganger 6'")["weapons"]
    assert len(f"campaign {line}\n") <= 30


def test_marks_totals_and_decimal_points_of_a_real_table_change_nothing(table, add):
    table.run(add("Name,SP,Covers,Weight （lb）\nVest*,10.0,torso,11\nTotal,,,11"))
    assert exported(table) == ["define armour Vest --weight 4.99 --sp 10 --covers torso"]


def test_an_export_is_utf_8_in_any_pipe(table):
    table.run("init Test", "define item 刀")
    result = table.process("library export", env=environment(PYTHONIOENCODING="cp1252"))
    assert "define item 刀" in result.out


def test_an_export_leaves_out_what_is_secret_unless_it_is_the_gms(table):
    table.run(
        "init Test",
        "define item Rope",
        "define item Idol --secret",
        "define Ghostsight --stat INT --secret",
        "rule set luck_bonus 3 --secret",
    )
    result = table.attempt("library export")
    assert result.out.splitlines()[1:] == ["define item Rope"]
    assert "--gm" in result.err
    whole = table.run("library export --gm")
    assert all(secret in whole for secret in ("Idol", "Ghostsight", "luck_bonus"))


@pytest.mark.parametrize(
    "words",
    [
        "Ghostsight=5",
        "ghostsight=5",
        "Ghosts=5",
        "--gear 'item Lens ghosts=+1'",
        "--gear 'item idol'",
    ],
)
def test_an_export_leaves_out_a_template_that_uses_a_secret_in_any_spelling(table, words):
    table.run(
        "init Test",
        "define Ghostsight --stat INT --secret",
        "define item Idol --secret",
        f"define npc Seer {words}",
        "define npc Guard Handg=3",
    )
    assert table.run("library export").splitlines()[1:] == ["define npc Guard Handg=3"]
    assert "Seer" in table.run("library export --gm")


def test_an_export_says_so_when_it_leaves_out_a_template_whose_skill_is_voided(table):
    table.run(
        "init Test", "define Sailing --stat REF", "define npc Tar Sailing=3", "void 2 --why x"
    )
    result = table.attempt("library export")
    assert "Tar" not in result.out
    assert "--gm" in result.err
    assert "Tar" in table.run("library export --gm")


@pytest.mark.parametrize(
    ("printed", "code", "skill"),
    [
        ("Bolt: P 0 J C 2D6+1AP (9mm) 8 2 ST", "Bolt * P * 0 * J * C * 2d6+1/9mm AP", "Handgun"),
        ("Zap P 0 J C Stun 8 1 ST", "Zap * P * 0 * J * C * -/Stun", "Handgun"),
        ("Pear HVY 0 J C 5D6 1 1 VR Throw 25", "Pear * HVY * 0 * J * C * 5d6", "Athletics"),
        (
            "Name,Type,Damage,Range\nFog,HVY,-3 REF,Thrown",
            "Fog * HVY * 0 * - * - * -/-3 REF",
            "Athletics",
        ),
    ],
)
def test_a_weapon_may_be_thrown_or_have_an_effect_in_place_of_damage(
    table, add, printed, code, skill
):
    table.run(add(printed))
    (line,) = exported(table)
    assert line.startswith(f"define weapon '{code} * ")
    assert f"--skill {skill}" in line


def test_a_second_damage_is_not_taken_for_ammunition(table, add):
    assert "two amounts" in table.refusal(add("Fist MEL 0 N C 2D6/1D6 NA NA VR"))


@pytest.mark.parametrize(
    "open_line",
    [
        "define npc Priest --gear 'item Idol'",
        "define npc Priest --gear 'item idol'",
        "define npc Seer Ghostsight=3",
        "define Augury --stat INT --requires ghost=1",
        "redefine Stealth --requires Ghostsight=1",
        "define item Lens Ghostsight=+1",
    ],
)
def test_an_export_leaves_out_an_open_definition_that_uses_a_secret_one(table, open_line):
    secrets = "define item Idol --secret", "define Ghostsight --stat INT --secret"
    table.run("init Test", "define item Rope", *secrets, open_line)
    assert exported(table) == ["define item Rope"]
    assert len(exported(table, "--gm")) == 4
