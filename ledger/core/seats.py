"""People at the table: their seats, what they have asked for, and what they are asked to roll."""

from typing import Literal, NamedTuple

from msgspec import Struct


class Seat(Struct):
    """One person's access to a served campaign."""

    name: str
    token_hash: str
    gm: bool
    plays: list[str]
    """The ids of the characters that it acts for."""


class Proposal(Struct):
    """A command that waits for the GM. `words` name its characters by id."""

    seat: str
    words: tuple[str, ...]


class Call(Struct):
    """A roll that the GM has asked one character for."""

    entry: int
    roll: str
    """What the player is told to roll, without its difficulty."""
    words: tuple[str, ...]
    """The whole command."""


class Permit(NamedTuple):
    """One way in which a player's seat may use a command, for its own characters."""

    action: Literal["do", "propose"]
    fields: str = ""
    """The fields that it may give beside `who` and the required ones, separated by spaces."""
    needs: str = ""
    """A field that it must give, such as `reload`."""
    rule: str = ""
    """A house rule that must be on."""
    nested: str = ""
    """A field that holds commands without their WHO, each of which must be permitted too."""
    on_turn: bool = False
    """Whether, in a fight, it waits for the turn of the character who acts."""
