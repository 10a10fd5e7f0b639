"""Naming the rows that no longer agree with the entries that they stand for."""

from collections.abc import Callable, Iterator, Sequence

from ledger.core.entries import Step
from ledger.core.telling import sentences
from ledger.core.text import listing, quoted
from ledger.exchange.ip_log.memory import Meaning, Recollection, differences, ip_moved, recorded
from ledger.exchange.ip_log.rows import Row
from ledger.store.history import History
from projections.statement import day_of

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
        entry = history.entry(history.revision((number,)).version)
        details = ", ".join(filter(None, (was.date, entry.why and f'"{entry.why}"')))
        told = " ".join(sentences(entry, history.name)) + f" ({details})" * bool(details)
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
            remedy = _amend(number, row, parts)
            yield f"row {row.number}: Edited ({changed}) since entry {number}: {told} {remedy}"
        else:
            near = rows[min(places[number], len(rows) - 1)].number if rows else 1
            yield f"near row {near}: The row of entry {number} is gone: {told} {_void(number)}"
    if len(known.lost) > MOST_NAMED:
        yield f"and {len(known.lost) - MOST_NAMED} more"


def _void(number: int) -> str:
    return f"To follow the file: campaign void {number} --why edited"


def _amend(number: int, row: Row, parts: list[str]) -> str:
    if row.points > 0:
        words = ["award", row.character, str(row.points), *["--for", row.skill] * bool(row.skill)]
    else:
        words = ["spend", row.character, row.skill, "--paid", str(-row.points)]
    words += ["--why", row.why] * bool(row.why and "why" in parts)
    day = f" --date {row.date}" * bool(row.date and "date" in parts)
    command = " ".join(map(quoted, words))
    return f"To follow the file: campaign amend {number} --why edited{day} -- {command}"


def exported_rows(
    history: History, rows: Sequence[Row], meaning: Callable[[Row], Meaning]
) -> tuple[dict[int, int], list[tuple[int, str]]]:
    """If the rows are this campaign's own export: the entry of each, and those edited since."""
    numbered = [row for row in rows if row.entry.isdecimal() and len(row.entry) < 13]
    entries = {
        row.number: int(row.entry)
        for row in numbered
        if _stands_for(history, int(row.entry), meaning(row))
    }
    if 2 * len(entries) < len(numbered):
        return {}, []
    return entries, [
        (row.number, f"It was exported from entry {row.entry}, and no longer agrees with it.")
        for row in numbered
        if row.number not in entries
    ]


def _stands_for(history: History, number: int, row: Meaning) -> bool:
    if not 0 < number <= history.position:
        return False
    entry = history.entry(number)
    place = entry.correction.revisions[0].place if entry.correction else (number,)
    step = Step(place, history.entry(history.revision(place).version))
    moved = (fact for fact in ip_moved(step.entry.events) if fact.who == row.who)
    points = sum(fact.points for fact in moved if (fact.bought or fact.tag) == row.trait)
    return points == row.points and day_of(history, step) == row.date
