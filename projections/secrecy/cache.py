"""Keeping a campaign's secrets between readings, so that each reads only the newest entries."""

from collections import deque
from copy import copy
from weakref import WeakKeyDictionary

from msgspec import Struct, json

from ledger.application.history import ReadOnlyHistory
from ledger.store.journal import Journal
from ledger.store.saved_value import SavedValue
from projections.revisited import changed_steps
from projections.secrecy.finder import find_secrets
from projections.secrecy.secrets import SecretName, Secrets, SecretSetting, Span

SAVE_AFTER = 250
"""The secrets are saved in the store once a reading has had to go through this many entries."""
KEPT = 4
"""Readings in memory. The feed compares the present with the moment just before it."""


class _Reading(Struct):
    """The secrets as they were known after one entry."""

    position: int
    hash: str
    names: list[SecretName]
    settings: list[SecretSetting]
    met: dict[str, int]


_READINGS: WeakKeyDictionary[Journal, deque[_Reading]] = WeakKeyDictionary()


def secrets_of(history: ReadOnlyHistory) -> Secrets:
    """The secrets up to the latest entry. The caller must not change them."""
    journal, position = history.journal, history.position
    earlier = _latest_reading(journal, position)
    if earlier.position == position:
        return Secrets(earlier.names, earlier.settings, earlier.met)
    changed = changed_steps(history, earlier.position) if earlier.position else ()
    after = min((step.place[0] - 1 for step in changed), default=earlier.position)
    secrets = Secrets(
        (each for each in map(copy, earlier.names) if _rewind(each, after)),
        (each for each in map(copy, earlier.settings) if _rewind(each, after)),
        {who: met for who, met in earlier.met.items() if met <= after},
    )
    find_secrets(history, secrets, after)
    latest = journal.receipt(position).hash
    reading = _Reading(position, latest, secrets.all_names(), secrets.settings, secrets.met)
    _READINGS[journal].append(reading)
    if position - after >= SAVE_AFTER:
        _saved(journal).write(position, json.encode(reading))
    return secrets


def forget_secrets(journal: Journal) -> None:
    """Drop the readings in memory. The saved one goes when the snapshots are replaced."""
    _READINGS.pop(journal, None)


def _latest_reading(journal: Journal, position: int) -> _Reading:
    """The latest up to a position that was made from this very journal."""
    if journal not in _READINGS:
        _READINGS[journal] = deque(maxlen=KEPT)
        if saved := _saved(journal).read(position)[1]:
            _READINGS[journal].append(json.decode(saved, type=_Reading))
    for each in sorted(_READINGS[journal], key=lambda each: -each.position):
        if each.position <= position and journal.receipt(each.position).hash == each.hash:
            return each
    return _Reading(0, "", [], [], {})


def _saved(journal: Journal) -> SavedValue:
    return SavedValue(journal, "secrets")


def _rewind(span: Span, position: int) -> bool:
    """Make a span what it was at a position. False if it had not begun."""
    if span.last and span.last[0] > position:
        span.last = None
    return span.first[0] <= position
