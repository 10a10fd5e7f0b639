"""Keeping a campaign's secrets between readings, so that each reads only the newest entries."""

from weakref import WeakKeyDictionary

from msgspec import Struct, json

from ledger.application.history import History
from projections.secrecy.finder import find_secrets
from projections.secrecy.secrets import SecretName, Secrets, SecretSetting, Span


class _Saved(Struct):
    position: int = 0
    hash: str = ""
    revealed: list[int] = []
    names: list[SecretName] = []
    settings: list[SecretSetting] = []


_IN_MEMORY: WeakKeyDictionary[History, tuple[_Saved, Secrets]] = WeakKeyDictionary()


def secrets_of(history: History) -> Secrets:
    """The secrets up to the latest entry. The caller must not change them."""
    journal, position = history.journal, history.position
    latest = journal.receipt(position).hash
    saved, secrets = _IN_MEMORY.get(history) or (_Saved(), None)
    if secrets and saved.hash == latest:
        return secrets
    if not 0 < saved.position <= position or journal.receipt(saved.position).hash != saved.hash:
        saved = _Saved()
    after = _sound_until(history, saved)
    copy = json.decode(json.encode(saved), type=_Saved)
    secrets = Secrets(
        (each for each in copy.names if _rewind(each, after)),
        (each for each in copy.settings if _rewind(each, after)),
    )
    find_secrets(history, secrets, after)
    # The entries of a dry run are never stored.
    if position <= journal.stored_head():
        revealed = list(history.state.header.revealed)
        saved = _Saved(position, latest, revealed, secrets.all_names(), secrets.settings)
        _IN_MEMORY[history] = saved, secrets
    return secrets


def _sound_until(history: History, saved: _Saved) -> int:
    """The last position that no correction or reveal has reached into since."""
    if not saved.position:
        return 0
    corrections = (history.entry(each).correction for each in history.corrections(saved.position))
    revealed = set(saved.revealed).symmetric_difference(history.state.header.revealed)
    reached = [each.earliest for each in corrections if each]
    reached += (history.place_of(number)[0] for number in revealed)
    return min([saved.position + 1, *reached]) - 1


def _rewind(span: Span, position: int) -> bool:
    """Make a span what it was at a position. False if it had not begun."""
    if span.last and span.last[0] > position:
        span.last = None
    return span.first[0] <= position
