"""Odds the slow and obvious way: every face of every die, through a dry run's own report."""

from collections import defaultdict
from fractions import Fraction

from ledger.core.dice.source import Dice
from ledger.core.entries.decider import decide


class OutOfFaces(Exception):
    pass


class Faces(Dice):
    def __init__(self, faces):
        self.left = iter(faces)

    def roll(self, sides, purpose, who=None, *, unasked=True):
        if (face := next(self.left, None)) is None:
            raise OutOfFaces(sides)
        return face


def brute_force(campaign, line, read):
    """The chance of each value of each thing that `read` finds in the report and the state."""
    state = campaign.history().state
    command = campaign.parse(line).request.resolve(state)
    found = defaultdict(lambda: defaultdict(Fraction))
    falls = [((), 1)]
    while falls:
        faces, ways = falls.pop()
        fork, events = state.fork(), []
        try:
            decide(fork, command, Faces(faces), events)
        except OutOfFaces as stop:
            (sides,) = stop.args
            falls += [((*faces, face), ways * sides) for face in range(1, sides + 1)]
        else:
            for name, value in read(command.report(events, fork).data, fork).items():
                found[name][value] += Fraction(1, ways)
    return found


def assert_agrees(odds, found):
    """Hold the JSON of `odds` to what brute force found."""
    assert found
    for name, chances in found.items():
        if isinstance(odds[name], dict):
            assert odds[name]["chances"] == {str(v): str(p) for v, p in chances.items()}, name
        else:
            assert odds[name] == str(chances[True]), name
