"""Steps for files that the GM keeps beside the campaign."""

from pytest_bdd import given, parsers


@given(parsers.re(r'a file "(?P<name>[^"]+)" that reads:'))
def a_file(table, name, docstring):
    (table.folder / name).write_text(docstring + "\n", encoding="utf-8")


@given(parsers.re(r'the file "(?P<name>[^"]+)" gains the line "(?P<line>.+)"'))
def gains_a_line(table, name, line):
    with (table.folder / name).open("a", encoding="utf-8") as file:
        file.write(line + "\n")


@given(parsers.re(r'in the file "(?P<name>[^"]+)", "(?P<old>.+)" becomes "(?P<new>.+)"'))
def is_edited(table, name, old, new):
    file = table.folder / name
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")
