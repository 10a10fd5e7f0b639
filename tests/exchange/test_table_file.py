"""The readers of text and of tables, apart from what any table means."""

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ledger.core.errors import Refusal
from ledger.exchange.table_file.reading import read_tables
from ledger.exchange.text_file import decode
from tests.exchange.test_log_files import ods, xlsx


@pytest.fixture
def read(tmp_path):
    def tables(content, *headings):
        (tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
        found = read_tables(tmp_path / "file", headings).tables
        return [[(row.number, "/".join(row.texts).rstrip("/")) for row in t.rows] for t in found]

    return tables


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")) | st.just("€5"))
def test_valid_utf_8_is_utf_8(text):
    assert decode(text.encode(), "file") == (text, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_names_the_encoding(encoding):
    assert decode("Zoë −20".encode(encoding), "file") == ("Zoë −20", [])


def test_windows_1252_is_said_to_be_assumed():
    text, (note,) = decode("Zoë €5".encode("cp1252"), "file")
    assert text == "Zoë €5"
    assert "Windows-1252" in note


@pytest.mark.parametrize("data", ["Bork,5".encode("utf-16-le"), "ああ、いい".encode("shift-jis")])
def test_another_encoding_is_not_guessed(data):
    with pytest.raises(Refusal, match="--encoding"):
        decode(data, "file")


def test_the_expected_headings_show_the_separator(read):
    text = "Kept by Sam, March\nName;Notes\n\nGun;big, loud, old\n"
    rows = [(1, "Kept by Sam, March"), (2, "Name/Notes"), (4, "Gun/big, loud, old")]
    assert read(text, "name") == [rows]


def test_markdown_cells_are_what_a_reader_sees(read):
    note = r"""# Gear
Some prose, with | a bar.

| Name | Notes |
|:-----|------:|
| **Gun** | [[Old Tom\|Tom]]'s, or [[Mina|hers]] |
| [[Axe]] | a \| b<br>`c` [d](http://example.org) | stray |

> A | B
> --|--
> 1 | 2
"""
    first = [(4, "Name/Notes"), (6, "Gun/Tom's, or hers"), (7, "Axe/a | b c d/stray")]
    assert read(note) == [first, [(9, "A/B"), (11, "1/2")]]


def test_a_formula_that_failed_is_not_an_empty_cell(read):
    assert read(xlsx(A=[["IP", "#DIV/0!"]])) == [[(1, "IP/#DIV/0!")]]
    error = (
        '<table:table-row><table:table-cell office:value-type="string" office:string-value="" '
        'calcext:value-type="error"><text:p>#REF!</text:p></table:table-cell></table:table-row>'
    )
    assert read(ods([["IP"], ["x"]], between=error))[0][1] == (2, "#REF!")


def test_a_far_cell_in_an_excel_sheet_is_named_before_memory_is_spent(read, tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["Z1000000"] = "Name", "remark"
    book.save(tmp_path / "far.xlsx")
    with pytest.raises(Refusal, match="Z1000000"):
        read_tables(tmp_path / "far.xlsx")


def test_a_far_cell_in_an_opendocument_sheet_is_named(read):
    gap = '<table:table-row table:number-rows-repeated="999998"/>'
    with pytest.raises(Refusal, match="Z1000000"):
        read(ods([["Name"], ["x"] * 26], between=gap))
