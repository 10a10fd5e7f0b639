"""Dice that a feature names, checked against the dice that the rules asked for.

A die is named by its purpose ("roll", "fumble", "damage", "stun save"), with its owner in front
where that matters ("Jane's roll"). "damage total" is a whole throw given as its sum.
"""

import re
from typing import NamedTuple

ANY_OTHERS = "any others"


def _attacks(command):
    return type(command).__name__ == "Attack"


# The rules record most d10s and d20s as a plain "roll". These names also say which roll it is,
# from the command and whether the die is the acting character's.
ROLLS = {
    "to hit": lambda command, own: _attacks(command) and own,
    "defence": lambda command, own: _attacks(command) and not own,
    "initiative": lambda command, own: type(command).__name__ in ("NextRound", "NextTurn"),
}


class NamedDie(NamedTuple):
    owner: str
    name: str
    face: str
    is_total: bool

    def is_named_rightly(self, die, owner, command, actor):
        if self.owner not in ("", owner) or self.is_total != bool(die.formula):
            return False
        if self.name in ROLLS and die.purpose == "roll":
            return ROLLS[self.name](command, owner == actor)
        return self.name == die.purpose


class NamedDice:
    """Dice in the order in which the rules must ask for them."""

    def __init__(self, named_faces=(), any_others=False):
        self.any_others = any_others
        self.dice = []
        for label, faces in named_faces:
            owner, name, total = re.fullmatch(r"(?:(.+)'s )?(.+?)( total)?", label).groups("")
            self.dice += [
                NamedDie(owner, name, face, bool(total)) for face in re.findall(r"[^ ,]+", faces)
            ]

    @classmethod
    def from_text(cls, text):
        """Read "to hit 5, damage 6 5, any others". A name without a face stands for no die."""
        parts = [part.strip() for part in text.split(",") if part.strip()]
        named = [re.fullmatch(r"(.+?)((?: \d+)*)", part).groups() for part in parts]
        return cls(named, ANY_OTHERS in parts)

    @classmethod
    def from_table(cls, table):
        """Read a table row by row. Its headings are the names, and an empty cell is no die."""
        names, *rows = table
        return cls([pair for row in rows for pair in zip(names, row, strict=True)])

    @property
    def faces(self):
        """As `Campaign.record` takes them, or None if the ledger is to roll every die."""
        faces = [f"={die.face}" if die.is_total else die.face for die in self.dice]
        return ",".join([*faces, "auto"] if self.any_others else faces) or None

    def check(self, rolled, command, name_of):
        """Fail unless each named die was used for what its name says."""
        actor = getattr(command, "who", "")
        asked = [f"{name_of(die.who)}'s {die.purpose} {die.face}" for die in rolled]
        assert len(rolled) >= len(self.dice), f"The rules asked only for {asked}"
        for named, die in zip(self.dice, rolled, strict=False):
            assert named.is_named_rightly(die, name_of(die.who), command, actor), (
                f"{named} is misnamed. The rules asked for {asked}"
            )
