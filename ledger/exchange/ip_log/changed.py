"""Naming the rows that no longer agree with the entries that they stand for."""

from collections.abc import Iterator, Sequence

from ledger.application.history import History
from ledger.core.entries.telling import story
from ledger.core.state import creation_entry
from ledger.core.text import listing, quoted
from ledger.exchange.ip_log.earlier import EarlierImports
from ledger.exchange.ip_log.movement import differences, recorded
from ledger.exchange.ip_log.recorder import Recorder
from ledger.exchange.ip_log.rows import LogRow

MOST_NAMED = 200

_PARTS = {"who": "character", "points": "amount", "trait": "skill", "why": "reason or session"}


def changed_rows(
    history: History, rows: Sequence[LogRow], earlier: EarlierImports, recorder: Recorder
) -> Iterator[str]:
    """For each missing entry, the row that it has become, or that it is gone."""
    unknown = [(at, row) for at, row in enumerate(rows) if row not in earlier.entries]
    candidates = {at: (row, recorder.movement(row)) for at, row in unknown[: 2 * MOST_NAMED]}
    places = {
        entry: at for at, entry in enumerate(sorted([*earlier.entries.values(), *earlier.missing]))
    }
    for number in earlier.missing[:MOST_NAMED]:
        was, told = recorded(history, number), tell_entry(history, number)
        # How many parts differ, less a bonus for standing in the same place or on the same day.
        unlike = {
            at: len(differences(was, now))
            - (1.5 if at == places[number] or was.occasion == now.occasion else 0)
            - (0.1 if at == places[number] else 0)
            for at, (_, now) in candidates.items()
        }
        at = min(unlike, key=unlike.__getitem__, default=None)
        if at is not None and unlike[at] < 2:
            row, now = candidates.pop(at)
            parts = differences(was, now)
            changed = listing(_PARTS.get(part, part) for part in parts)
            known_to_us = now.who != row.character
            name = history.name(now.who) if known_to_us else row.character
            made_later = known_to_us and creation_entry(now.who) > number
            remedy = _void(number) if made_later else _amend(number, name, row, parts, recorder)
            yield f"row {row.number}: Edited ({changed}) since entry {number}: {told} {remedy}"
        else:
            near = rows[min(places[number], len(rows) - 1)].number if rows else 1
            yield f"near row {near}: The row of entry {number} is gone: {told} {_void(number)}"
    if len(earlier.missing) > MOST_NAMED:
        yield f"and {len(earlier.missing) - MOST_NAMED} more"


def tell_entry(history: History, number: int) -> str:
    entry = history.step_at((number,)).entry
    details = ", ".join(filter(None, (entry.date, entry.why and f'"{entry.why}"')))
    return " ".join(story(entry.events, history.name)) + (f" ({details})" if details else "")


def _void(number: int) -> str:
    return f"To follow the file: campaign void {number} --why edited"


def _amend(number: int, name: str, row: LogRow, parts: list[str], recorder: Recorder) -> str:
    words, why = recorder.words(row, name), recorder.reason(row)
    words += ["--why", why] if why and ("why" in parts or words[0] == "adjust") else []
    day = f" --date {row.date}" if row.date and "date" in parts else ""
    command = " ".join(map(quoted, words))
    return f"To follow the file: campaign amend {number} --why edited{day} -- {command}"
