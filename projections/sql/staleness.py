"""Which rows no longer hold, of those that were made at an earlier position."""

from ledger.application.history import ReadOnlyHistory
from projections.revisited import changed_steps, renamed_by


def valid_until(history: ReadOnlyHistory, tracked: int) -> int:
    """The last position whose rows are untouched by the entries after `tracked`."""
    if not tracked:
        return 0
    first = tracked + 1
    for step in changed_steps(history, tracked):
        first = min(first, step.place[0], *renamed_by(history, [step]).values())
    return first - 1


def changed_characters(history: ReadOnlyHistory, tracked: int) -> set[str]:
    """At least every character whose traits differ from those at `tracked`.

    Traits follow from a character's own state and the house rules.
    """
    if not tracked:
        return set()
    then, now = history.state_at(tracked), history.state_at(history.position)
    if (then.rules, then.tables) != (now.rules, now.tables):
        return set(now.characters.keys())
    saved = history.touched(tracked)
    # A state's own keys are what its entries since the last checkpoint may have changed.
    return {*then.characters.own_keys(), *saved, *now.characters.own_keys()}
