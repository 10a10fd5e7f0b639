"""Finding a log among a file's tables: its header, and which column holds what."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ledger.core.errors import Refusal
from ledger.core.names import Index, name_key
from ledger.core.text import listing
from ledger.exchange.ip_log.dates import is_date
from ledger.exchange.ip_log.headings import Headings
from ledger.exchange.ip_log.layout import Layout
from ledger.exchange.table_file.table import HEADER_WITHIN, Table, TableRow, column_letter, text_of

_SESSION = re.compile(r"(?:(?:session|sess|s|week|wk|game|episode|ep)\W*|#\s*)?\d+(?!\d)", re.I)

# How surely a row is a log's header. A workbook's summary sheet may look like a wide log.
_NO_LOG, _UNNAMED, _WIDE, _LONG = range(4)


class LogHeader(NamedTuple):
    """A log's header. A wide log has `characters` or `sessions`, and no column for the amount."""

    table: Table
    row: TableRow
    headings: list[str]
    """One for each column in use. A column without a heading goes by its letter."""
    columns: dict[str, int]
    """The column of each field that has one."""
    characters: list[int]
    """The columns that each hold one character's amounts."""
    sessions: list[int]
    """The columns that each hold one session's amounts."""
    unread: list[int]
    """The other columns, apart from those that the user has left out."""

    @property
    def body(self) -> Iterator[TableRow]:
        return (row for row in self.table.rows if row.number > self.row.number)

    def has_heading(self, column: int) -> bool:
        return bool(str(self.row.cell(column)).strip())


class _Candidate(NamedTuple):
    likeness: int
    header: LogHeader
    columns: dict[str, list[int]]


def find_header(
    tables: Sequence[Table], path: str, layout: Layout, is_character: Callable[[str], bool]
) -> LogHeader:
    """The header of the one log among some tables, or a refusal that says what is missing."""
    if layout.sheet is not None:
        name = Index("sheet", (table.name for table in tables)).find(layout.sheet)
        tables = [table for table in tables if table.name == name]
    headings = Headings(layout.columns, layout.skip)
    found = [
        max(_candidates(table, headings, layout, is_character), key=_rank)
        for table in tables
        if table.rows
    ]
    if not found:
        raise Refusal(f"{path} has no rows. It needs a header such as Character, IP, Reason.")
    best = max(found, key=_rank)
    logs = [each.header.table.name for each in found if each.likeness == best.likeness]
    if best.likeness != _NO_LOG and len(logs) > 1:
        names = listing(f"'{name}'" for name in logs)
        raise Refusal(f"{path} has a log in each of {names}. Import one with --sheet NAME.")
    _check(best, headings, layout, path)
    return best.header


def _rank(candidate: _Candidate) -> tuple[int, int, int]:
    header = candidate.header
    known = len(header.columns) + len(header.characters)
    return candidate.likeness, known, min(2, sum(map(bool, header.row.texts)))


def _candidates(
    table: Table, wanted: Headings, layout: Layout, is_character: Callable[[str], bool]
) -> Iterator[_Candidate]:
    """Each of a table's first rows, read as if it were the header."""
    width = max(len(row.cells) for row in table.rows)
    for at, row in enumerate(table.rows[:HEADER_WITHIN]):
        texts = row.texts + [""] * (width - len(row.cells))
        lettered = [text or column_letter(place) for place, text in enumerate(texts)]
        # A letter counts only where --column gives it, since a wide sheet has a column IP.
        given = {*map(name_key, wanted.given.values())}
        places = wanted.columns(
            [
                new if name_key(new) in given else old
                for old, new in zip(texts, lettered, strict=True)
            ]
        )
        columns = {field: each[0] for field, each in places.items()}
        rest = [
            place
            for place, heading in enumerate(lettered)
            if place not in columns.values() and name_key(heading) not in wanted.skipped
        ]
        header = LogHeader(table, row, lettered, columns, [], [], rest)
        if "amount" not in columns:
            wide = _as_wide(header, table.rows[at + 1 : at + 4], layout, is_character)
            if columns or not _is_a_characters_row(wide, table.rows[:at], is_character):
                header = wide
        if header.characters or header.sessions:
            likeness = _WIDE
        elif "amount" in columns or "spent" in columns:
            likeness = _LONG if "character" in columns or layout.character else _UNNAMED
        else:
            likeness = _NO_LOG
        yield _Candidate(likeness, header, places)


def _as_wide(
    header: LogHeader,
    below: Sequence[TableRow],
    layout: Layout,
    is_character: Callable[[str], bool],
) -> LogHeader:
    """The header with its columns of characters or of sessions, if it has either."""
    columns, texts = header.columns, header.row.texts
    headed = [place for place in header.unread if header.has_heading(place)]
    # The column that labels the rows may have any heading, or none.
    filled = (at for at in header.unread if any(str(row.cell(at)).strip() for row in below))
    first = next(filled, -1)
    labels = [str(row.cell(first)).strip() for row in below if first >= 0]
    characters, sessions = [], []
    if "character" in columns or any(map(is_character, labels)):
        start = 0 if "character" in columns else first + 1
        columns = {"character": first} | columns
        sessions = [
            place
            for place in headed
            if place >= start and (_SESSION.match(texts[place]) or is_date(header.row.cell(place)))
        ]
    else:
        characters = [place for place in headed if is_character(texts[place])]
        # A row of a log names a character too, but it also has numbers or a date.
        if any(is_date(cell) or _is_number(cell) for cell in header.row.cells):
            characters = []
        elif characters and 0 <= first < characters[0] and not {"date", "session"} & {*columns}:
            dated = any(is_date(row.cell(first)) for row in below)
            columns = columns | {"date" if dated else "session": first}
        elif not (characters or layout.character) and {"date", "session"} & {*columns}:
            # Nobody has been made yet. Their names will be refused, with the way to make them.
            numbers = [at for at in headed if any(_is_number(row.cell(at)) for row in below)]
            characters = numbers if len(numbers) > 1 else []
    if not (characters or sessions):
        return header
    characters.sort(key=lambda place: name_key(texts[place]))
    read = {*columns.values(), *characters, *sessions}
    unread = [place for place in header.unread if place not in read]
    if "spent" in columns:
        # A sum of spends says neither when nor on what, so it is for the user to leave out.
        unread.append(columns["spent"])
        columns = {field: place for field, place in columns.items() if field != "spent"}
    return header._replace(columns=columns, characters=characters, sessions=sessions, unread=unread)


def _is_a_characters_row(
    wide: LogHeader, above: Sequence[TableRow], is_character: Callable[[str], bool]
) -> bool:
    """Whether what looks like a header of sessions, such as 'Bork, 3, 4', is a row of amounts."""
    if not wide.sessions:
        return False
    places = [wide.columns["character"], *wide.sessions]
    label = text_of(wide.row.cell(places[0]))
    under_headings = any(all(text_of(row.cell(at)) for at in places) for row in above)
    return bool(label) and (is_character(label) or under_headings)


def _is_number(cell: object) -> bool:
    return re.fullmatch(r"\W*\d[\d\W]*", str(cell)) is not None


def _check(found: _Candidate, wanted: Headings, layout: Layout, path: str) -> None:
    header = found.header
    shown = [repr(text[:40]) for text in header.row.texts if text]
    has = f"Its row {header.row.number} has {listing(shown)}."
    for field, places in found.columns.items():
        if len(places) > 1:
            raise Refusal(
                f"{path} has several columns for the {field}: "
                f"{listing(repr(header.headings[place]) for place in places)}. Choose one with "
                f"--column {field}=HEADING, or rename the others."
            )
    for field, heading in wanted.given.items():
        if heading and field not in found.columns:
            raise Refusal(f"{path} has no column '{heading}'. {has} Check --column.")
    if found.likeness == _NO_LOG:
        otherwise = ""
        if header.table.separator and len(shown) < 2:
            otherwise = ", or give --separator"
        elif "character" in header.columns:
            otherwise = " or, if each column is a session, start its heading with its number"
        raise Refusal(
            f"{path} has no column for the amount. {has} Name the right one with "
            f"--column amount=HEADING{otherwise}."
        )
    if found.likeness == _UNNAMED:
        raise Refusal(
            f"{path} has no column for the character. {has} If it is one character's log, give "
            "--character WHO. Otherwise name the column with --column character=HEADING."
        )
    if layout.character and (header.characters or "character" in header.columns):
        raise Refusal(
            f"{path} names its characters itself. {has} Leave out --character, or leave their "
            "column unread with --column character="
        )
