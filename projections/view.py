"""A campaign as one viewer may know it."""

from functools import cached_property
from typing import TYPE_CHECKING

from ledger.application.history import ReadOnlyHistory
from ledger.core.entries.changes import Traits, traits_of
from ledger.core.entries.entry import Step
from ledger.core.errors import Refusal
from ledger.core.sheet import Modifier, Sheet
from ledger.core.state import AnyState, Character, creation_entry
from ledger.core.system import sheet_of, system_of
from projections.moments import Moment, find_moment, state_as_of
from projections.viewer import Viewer

if TYPE_CHECKING:
    from projections.secrecy.filter import PlayersFilter


class View:
    """A campaign as one viewer may know it now. Make another after the next entry."""

    def __init__(self, history: ReadOnlyHistory, viewer: Viewer) -> None:
        self.history = history
        self.gm = viewer.gm
        self.filter: PlayersFilter | None = None
        if not viewer.gm:
            from projections.secrecy import filter

            self.filter = filter.PlayersFilter(history, with_templates=viewer.sees_templates)

    @cached_property
    def state(self) -> AnyState:
        """The present state, with nothing in it that exists only through secret entries.

        The NPCs that players have met are there, so that commands can name them. They keep their
        true numbers, which only `sees_character` says that the viewer may be shown.
        """
        true = self.history.state
        return self.filter.state(true, (self.history.position,)) if self.filter else true

    def state_at(self, moment: Moment, *, corrected: bool = False) -> AnyState:
        """The state at a moment. Players get it corrected, as what was undone may be secret."""
        if moment is None:
            return self.state
        true = state_as_of(self.history, moment, corrected=corrected or not self.gm)
        return self.filter.state(true, find_moment(self.history, moment)) if self.filter else true

    def name(self, who: str) -> str:
        """What the viewer calls a character now."""
        return self.filter.name(who) if self.filter else self.history.name(who)

    def may_read(self, text: str) -> bool:
        """Whether a text names no trait or gear that exists only through secret entries."""
        return not (self.filter and self.filter.names_a_secret(text))

    def sees_character(self, who: str) -> bool:
        """Whether the viewer may have its sheet."""
        return self.filter is None or who in self.filter.players

    def sees_whole(self, step: Step) -> bool:
        """Whether the viewer may see a step exactly as it was recorded."""
        return self.filter is None or self.filter.sees_whole(step)

    def sees_all_of(self, number: int) -> bool:
        """Whether a recorded entry, or a finding or note about it, can be shown in full."""
        return self.filter is None or self.filter.sees_all_of(number)

    def find(self, name: str, then: AnyState | None = None) -> Character:
        """A character whose sheet the viewer sees. A secret one is refused as unknown.

        In an earlier state, it is found by its present name or by the one that it had then.
        """
        if then is None:
            return self._find_in(self.state, name)
        try:
            now = self._find_in(self.state, name)
        except Refusal:
            return self._find_in(then, name)
        character: Character | None = then.characters.get(now.id)
        if character is None:
            raise Refusal(
                f"{now.name} did not exist then, and was made by entry {creation_entry(now.id)}."
            )
        return character

    def sheet(self, state: AnyState, who: str) -> Sheet:
        """A character's sheet, drawn from a state that this view or its timeline gave."""
        return sheet_of(state, state[who], player=not self.gm)

    def traits(self, state: AnyState, who: str) -> Traits:
        """A character's traits. In some games, players know a few of them only roughly."""
        return traits_of(state, who, player=not self.gm)

    def modifiers(self, state: AnyState, who: str, trait: str) -> list[Modifier]:
        """What gear and conditions add to a trait."""
        return system_of(state).modifiers(state, state[who], trait, player=not self.gm)

    def _find_in(self, state: AnyState, name: str) -> Character:
        character: Character = state.find(name)
        if not self.sees_character(character.id):
            raise Refusal(f"{character.name} is an NPC, whose sheet only the GM sees.")
        return character
