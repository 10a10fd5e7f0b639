"""Naming the rows that no longer agree with the entries that they stand for."""

from collections.abc import Callable, Iterator, Sequence

from ledger.application.history import History
from ledger.core.entries.telling import sentences
from ledger.core.state import maker
from ledger.core.text import listing, quoted
from ledger.exchange.ip_log.memory import Meaning, differences, recorded
from ledger.exchange.ip_log.recall import Recollection
from ledger.exchange.ip_log.rows import Row

MOST_NAMED = 200

_PARTS = {"who": "character", "points": "amount", "trait": "skill", "why": "reason or session"}


def changed_rows(
    history: History, rows: Sequence[Row], known: Recollection, meaning: Callable[[Row], Meaning]
) -> Iterator[str]:
    """For each lost entry, the row that it has become, or that it is gone."""
    unknown = [(at, row) for at, row in enumerate(rows) if row.number not in known.entries]
    candidates = {at: (row, meaning(row)) for at, row in unknown[: 2 * MOST_NAMED]}
    places = {entry: at for at, entry in enumerate(sorted([*known.entries.values(), *known.lost]))}
    for number in known.lost[:MOST_NAMED]:
        was = recorded(history, number)
        entry = history.step_at((number,)).entry
        details = ", ".join(filter(None, (was.date, entry.why and f'"{entry.why}"')))
        told = " ".join(sentences(entry, history.name)) + (f" ({details})" if details else "")
        unlike = {
            at: len(differences(was, now))
            - 1.5 * (at == places[number] or was.occasion == now.occasion)
            - 0.1 * (at == places[number])
            for at, (_, now) in candidates.items()
        }
        at = min(unlike, key=unlike.__getitem__, default=None)
        if at is not None and unlike[at] < 2:
            row, now = candidates.pop(at)
            parts = differences(was, now)
            changed = listing(_PARTS.get(part, part) for part in parts)
            known_to_us = now.who != row.character
            name = history.name(now.who) if known_to_us else row.character
            made_later = known_to_us and maker(now.who) > number
            remedy = _void(number) if made_later else _amend(number, name, row, parts)
            yield f"row {row.number}: Edited ({changed}) since entry {number}: {told} {remedy}"
        else:
            near = rows[min(places[number], len(rows) - 1)].number if rows else 1
            yield f"near row {near}: The row of entry {number} is gone: {told} {_void(number)}"
    if len(known.lost) > MOST_NAMED:
        yield f"and {len(known.lost) - MOST_NAMED} more"


def _void(number: int) -> str:
    return f"To follow the file: campaign void {number} --why edited"


def _amend(number: int, name: str, row: Row, parts: list[str]) -> str:
    if row.points > 0:
        words = ["award", name, str(row.points), *(["--for", row.skill] if row.skill else [])]
    else:
        words = ["spend", name, row.skill, "--paid", str(-row.points)]
    words += ["--why", row.why] if row.why and "why" in parts else []
    day = f" --date {row.date}" if row.date and "date" in parts else ""
    command = " ".join(map(quoted, words))
    return f"To follow the file: campaign amend {number} --why edited{day} -- {command}"
