"""Which rows no longer hold, of those that were made at an earlier position."""

from ledger.application.history import ReadOnlyHistory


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
