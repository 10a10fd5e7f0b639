"""The game's names for the figures in a result or on a sheet, and how their values are written."""

import re

from pytest_bdd import parsers

from ledger.core.sheet import shown
from tests.language.templates import Template

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


class Figures:
    """Names such as "{nth} hit's damage", each with its place in the data: "hits.{nth}.damage".

    In a place, # is a length. A name may have several places, as games lay out their data
    differently, and the first that exists counts. A place can also be a function of the data.
    """

    def __init__(self):
        self._places = []

    def add(self, places):
        self._places += [(Template(name), place) for name, place in places.items()]

    def knows(self, name):
        return any(template.read(name) is not None for template, _ in self._places)

    def find(self, name, data):
        for template, place in self._places:
            if (blanks := template.read(name)) is None:
                continue
            if "nth" in blanks:
                blanks["nth"] = ORDINALS.index(blanks["nth"])
            try:
                return place(data, **blanks) if callable(place) else _at(data, place, blanks)
            except (KeyError, IndexError):
                continue
        raise AssertionError(f"There is no {name} in {data}")


RESULT = Figures()
"""For "the total is 14"."""
SHEET = Figures()
"""For "Bork's load is 3"."""
CONDITIONS = Figures()
"""For "Bork is not stunned"."""


class FigureParser(parsers.StepParser):
    """Matches only where the figure is a known one, and so leaves other steps their sentences."""

    def __init__(self, pattern, figures):
        super().__init__(pattern)
        self.figures = figures

    def parse_arguments(self, name):
        match = re.fullmatch(self.name, name)
        return match and match.groupdict()

    def is_matching(self, name):
        found = self.parse_arguments(name)
        return bool(found) and self.figures.knows(found["figure"])


def _at(data, place, blanks):
    for key in (each.format(**blanks) for each in place.split(".")):
        data = len(data) if key == "#" else data[int(key) if isinstance(data, list) else key]
    return data


def in_words(value):
    """A value as a feature writes it: yes, no, none, 5.25, "fair and deadly" or "Joe 5"."""
    if isinstance(value, dict):
        value = [f"{name} {in_words(each)}" for name, each in value.items()]
    if not isinstance(value, list):
        return shown(value)
    *others, last = [in_words(each) for each in value] or ["none"]
    return f"{', '.join(others)} and {last}" if others else last
