"""A log as people really save it gives the same result as a clean one."""

import io
import zipfile
from datetime import date, datetime

import openpyxl
import pytest

from ledger.core.errors import Refusal
from ledger.exchange.ip_log.amounts import read_amount, whole_points
from ledger.exchange.ip_log.dates import read_dates

CLEAN = """\
Date,Session,Character,IP,Skill,Reason
2026-03-04,1,Hélène,1200,,Café
2026-03-14,2,Bork,25,Melee,"Held it, twice"
2026-03-14,2,Bork,-20,Melee,
"""
MEANT = [
    ("2026-03-04", "Hélène", "1200", "", "Café (Session 1)"),
    ("2026-03-14", "Bork", "25", "Melee", "Held it, twice (Session 2)"),
    ("2026-03-14", "Bork", "-20", "Melee", "Session 2"),
]
CELLS = [
    ["Date", "Session", "Character", "IP", "Skill", "Reason"],
    [date(2026, 3, 4), 1, "Hélène", 1200.0, None, "Café"],
    [datetime(2026, 3, 14, 21, 30), 2, "Bork", 25, "Melee", "Held it, twice"],
    [46095, "2", "Bork", "-20", "Melee"],
]


def separated(mark):
    return CLEAN.replace('"', "").replace(",", mark).replace(f"it{mark}", "it,")


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(rows, between=""):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    table = between.join(
        f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", kind)
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            '<office:document-content><office:body><office:spreadsheet><table:table table:name="A">'
            f"{table}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


SAVINGS = {
    "clean": CLEAN,
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-16 with tabs": separated("\t").encode("utf-16"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "titles full of commas": "Kept by Sam, March, 2026\n" * 6 + separated(";"),
    "old mac lines": CLEAN.replace("\n", "\r"),
    "semicolons": "sep=;\n" + separated(";").replace("1200", "1.200").replace("25", "25,0"),
    "title and gaps": "IP, by character\n\n" + CLEAN.replace("\n", "\n,,,,,\n"),
    "case and spaces": CLEAN.replace("Character,IP", " CHARACTER , xp ").replace(
        "Bork", "bork\xa0"
    ),
    "decomposed accents": CLEAN.replace("Hélène", "He\u0301le\u0300ne"),
    "typed numbers": CLEAN.replace("1200", '"1,200"').replace("-20", "−20").replace(",1,", ",1.0,"),
    "day first": CLEAN.replace("2026-03-04", "04/03/2026").replace("2026-03-14", "14/03/2026"),
    "month first": CLEAN.replace("2026-03-04", "3/4/26").replace("2026-03-14", "3/14/26"),
    "bare comma in the reason": CLEAN.replace('"', ""),
    "placeholders": CLEAN.replace("1200,,", "1200,-,"),
    "totals": CLEAN + ",,Bork Total,5,,\nTotal,,,1205,,\n,,,1205,,\nKept by Sam\n",
    "repeated header": CLEAN.replace("Café\n", "Café\n" + CLEAN.splitlines()[0] + "\n"),
    "xlsx": xlsx(Notes=[["Remember the rum"]], Log=[["Our IP"], [], *CELLS]),
    "ods": ods(line.split(";") for line in separated(";").splitlines()),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_each_saving_reads_the_same_and_is_the_same_log(party, saving):
    party.imports(SAVINGS[saving], name="saved")
    assert party.exported("date", "character", "ip", "skill", "reason") == MEANT
    assert party.imports(CLEAN)["recorded"] == 0


@pytest.mark.parametrize(
    ("cell", "points"),
    [
        *((text, 1200) for text in ("1,200", "1.200", "1 200", "1\u202f200", "1'200", "1,200.00")),
        *((text, 1200) for text in ("1.200,00", "1.2E+03", "+1200 XP", "１２００")),
        *((text, -20) for text in ("-20", "–20", "- 20", "(20)", "20-", "-20.0")),
        (12.000000000000002, 12),
        ("-", 0),
    ],
)
def test_amounts(cell, points):
    assert read_amount(cell) == points


@pytest.mark.parametrize(
    "cell", ["12.5", "1,20", 1.234, "1 2", "--5", "nan", "1e99", True, "#REF!"]
)
def test_what_is_not_a_whole_amount_is_refused(cell):
    with pytest.raises(Refusal):
        whole_points(read_amount(cell), None)


def test_three_decimals_throughout_need_the_decimal_mark(party):
    log = "Character,IP\nBork,12.000\nBork,5.000\n"
    assert "--decimal" in party.refuses(log)
    party.imports(log, "--decimal .")
    assert party.exported("ip") == [("12",), ("5",)]


@pytest.mark.parametrize(
    "text",
    [
        *("14.3.2026", "14-Mar-26", "March 14, 2026", "Sat 14/03/2026", "14th March 2026"),
        *("2026/3/14", "20260314", "2026-03-14T23:30:00-05:00", "3/14/2026 9:30 PM", "46095"),
    ],
)
def test_dates(text):
    assert read_dates({text: 2}, None) == {text: "2026-03-14"}


@pytest.mark.parametrize(
    "text", ["14 March", "March 2026", "14/3", "2026-02-30", "12", "Frostmoon"]
)
def test_no_part_of_a_date_is_made_up(text):
    assert read_dates({text: 2}, None) == {text: None}


@pytest.mark.parametrize("texts", [["03/04/2026"], ["26-03-14"], ["13/03/2026", "03/14/2026"]])
def test_dates_that_the_column_does_not_settle_name_the_flag(texts):
    with pytest.raises(Refusal, match="--date-order"):
        read_dates(dict.fromkeys(texts, 2), None)


@pytest.mark.parametrize(
    ("log", "named"),
    [
        ("Hero,Loot\nBork,5\n", "'Hero' and 'Loot'. Name the right one with --column"),
        ("Character,IP,XP\nBork,5,6\n", "several columns for the amount"),
        ("Character,IP\nBork,1,200\n", "row 2: '1,200' may be one number"),
        ("Character,IP,Reason\nBork,1,200\n", "row 2: '1,200' may be one number"),
        ("Date,Character,XP,\n2026-01-17,Bork,1,200\n", "row 2: '200' is under no heading"),
        (xlsx(A=[["Character", "IP"], ["Bork", 1, None, 7]]), "'7' is under no heading"),
        ("Character|IP\n-|-\nBork|1|200\n", "row 3: '200' is under no heading"),
        ("Character,IP,Reason\nBork,1,200,loot\n", "row 2: '1,200' may be one number"),
        ('Character,IP,Reason\nBork,5,"oops\nBork,6,more\n', "row 2: A quote"),
        ("Character,IP\nBork,5\n,7\n", "row 3: It names no character"),
        ("Character,IP\n@2,5\n", "row 2: There is no character"),
        ('Title\n\nCharacter,IP,Reason\nBork,5,"two\nlines"\n\nBor,5,\n', "row 6:"),
        (xlsx(A=[[], [], [None, "Character", "IP"], [None, "Bork", 2.5]]), "row 4: The amount"),
        (xlsx(A=CELLS)[:900], "cannot be read as a workbook"),
        (xlsx(Spring=CELLS, Autumn=CELLS), "'Spring' and 'Autumn'. Import one with --sheet"),
        ("Character,IP\n", "no row with IP"),
        ("", "no rows"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "workbook",
)
def test_what_cannot_be_trusted_is_named(party, log, named):
    assert named in party.refuses(log)


def test_options_settle_what_the_file_does_not(party):
    log = "Hero:Gained:Date\nHélène:5:Frostmoon\n".encode("mac-roman")
    columns = "--column character=Hero --column Gained=amount --column date="
    party.imports(log, f"{columns} --separator : --encoding mac-roman")
    party.imports(xlsx(Spring=CELLS[:2], Autumn=CELLS), "--sheet spring", name="book.xlsx")
    assert party.exported("character", "ip") == [("Hélène", "5"), ("Hélène", "1200")]


def test_a_merged_cell_belongs_to_each_of_its_rows(party):
    rows = [["Date", "Character", "IP"], [date(2026, 3, 14), "Bork", 5], [None, "Hélène", 6]]
    book = openpyxl.load_workbook(io.BytesIO(xlsx(Log=rows)))
    book.active.merge_cells("A2:A3")
    book.save("log.xlsx")
    party.table.run("import log.xlsx")
    assert party.exported("date") == [("2026-03-14",)] * 2


def test_a_log_can_be_piped_in(party):
    assert party.table.process("import -", input=CLEAN).code == 0
    assert len(party.exported("ip")) == 3
