"""A row of a spreadsheet of gear, as the `define` command that it stands for."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from ledger.core.errors import Refusal
from ledger.core.names import Index, british, name_key
from ledger.core.requests import Field, fields
from ledger.core.state import AnyState
from ledger.core.text import listing
from ledger.core.values import money_text, switch
from ledger.mechanics.library.gear import DefineGear
from ledger.mechanics.library.lines import LibraryLine, heading_key, heading_unit
from ledger.mechanics.measures import BLANKS, printed_price

KIND = "kind"
_KIND_HEADINGS = (KIND, "category", "type")
_MODIFIER = r"\s*(.+?)\s*=?\s*([+\-−]?\d+)\s*(?:[,;]|$)"

GearCommands = dict[str, type[DefineGear]]


def gear_commands(state: AnyState) -> GearCommands:
    """The `define` command for each kind of gear, the one with the fewest options first."""
    found = (each for each in state.system.requests.values() if issubclass(each, DefineGear))
    return {each.kind: each for each in sorted(found, key=lambda each: len(fields(each)))}


def row_words(gear: GearCommands, line: LibraryLine) -> list[str]:
    """The words of the `define` command for a row."""
    if not gear:
        raise Refusal("This game has no gear. Write `define npc` lines.")
    if line.stray:
        raise Refusal(f"{line.stray} is under no heading. Put quotes round a value with a comma.")
    cells = _filled_cells(gear, line)
    define = gear[_kind(gear, cells, line)]
    name, used = define.used_by.name_in("", cells) or (cells.get("name", ""), set())
    if not name:
        raise Refusal("It has no name.")
    arguments, options = [name], list[str]()
    for heading, field in _columns(define).items():
        if heading in cells and heading not in (*used, "name"):
            words = options if field.param.is_option else arguments
            words += _cell_words(field, cells[heading])
    return ["define", define.kind, *options, "--", *arguments]


def ignored_headings(gear: GearCommands, lines: Sequence[LibraryLine]) -> list[str]:
    """The columns that hold something which no kind of gear reads, such as Notes."""
    ignored: dict[str, None] = {}
    for line in filter(lambda each: each.cells, lines):
        cells = _filled_cells(gear, line)
        unread = set(cells).difference(*(_headings_read(each, cells) for each in gear.values()))
        ignored |= dict.fromkeys(typed for typed in line.cells if heading_key(typed) in unread)
    return list(ignored)


def _kind(gear: GearCommands, cells: dict[str, str], line: LibraryLine) -> str:
    """The kind that the row names, or else the simplest that can use all its values."""
    read = {kind: _headings_read(define, cells) for kind, define in gear.items()}
    if KIND in cells:
        kind = Index("kind of gear", gear).find(cells[KIND])
    else:
        kind = max(read, key=lambda each: len(read[each]))
    if cells.keys() <= {"name", KIND} and len(line.cells) > 3:
        raise Refusal(
            f"'{cells.get('name', '')}' has no figures. If it is a title, delete its row. If it "
            "is gear, give it a cost or a weight, even if that is 0."
        )
    if strays := set().union(*read.values()) - read[kind]:
        raise Refusal(
            f"The {kind} has a value under {listing(sorted(strays))}, which it cannot use."
        )
    return kind


@cache
def _columns(define: type[DefineGear]) -> dict[str, Field]:
    """The field for each heading. A column may be named after the option or after the field."""
    return {
        name_key(name): field for field in fields(define) for name in (field.name, field.param.name)
    }


def _filled_cells(gear: GearCommands, line: LibraryLine) -> dict[str, str]:
    """The cells that hold something, by heading. A kind is always under 'kind'."""
    cells: dict[str, str] = {}
    for typed, value in line.cells.items():
        # A star is a footnote's mark, and some programs write every number with a point.
        heading, value = heading_key(typed), re.sub(r"^([+-]?\d+)\.0$", r"\1", value.strip("* "))
        if value.lower() in BLANKS:
            continue
        kind = british(name_key(value)).removesuffix("s") if heading in _KIND_HEADINGS else ""
        if kind in gear:
            heading, value = KIND, kind
        elif heading in gear:
            # The column of names may be headed by what they are, but "Item" heads any list.
            cells |= {} if heading == next(iter(gear)) else {KIND: heading}
            heading = "name"
        cells[heading] = _measurement(value, typed) if heading in ("weight", "range") else value
    return cells


def _measurement(value: str, heading: str) -> str:
    """3 under 'Weight (lb)' is not kilograms, and 2,5 is two and a half."""
    value = re.sub(r"^(\d+),(\d\d?)(?!\d)", r"\1.\2", value)
    return value + heading_unit(heading) if value[-1].isdigit() else value


def _headings_read(define: type[DefineGear], cells: dict[str, str]) -> set[str]:
    notation = define.used_by.name_in("", cells)
    return cells.keys() & {KIND, *_columns(define), *(notation[1] if notation else ())}


def _cell_words(field: Field, text: str) -> Iterator[str]:
    if field.kind is bool:
        if text.lower() == "x" or switch(text, field.name.capitalize()):
            yield field.param.name
        return
    if field.param.is_option:
        yield field.param.name
    if field.name == "cost":
        yield money_text(printed_price(text, "The cost") or 0)
    elif field.name == "modifiers":
        if re.sub(_MODIFIER, "", text):
            raise Refusal(f"Write modifiers like REF -1, Stealth +2, not '{text}'.")
        yield from (f"{trait}={n}" for trait, n in re.findall(_MODIFIER, text))
    else:
        yield re.sub(r";| and | & ", ",", text) if field.param.commas else text
