"""Checking a sheet: its traits, its other figures, the character's condition and their things."""

from pytest_bdd import parsers, then, when

import ledger
from tests.language.figures import CONDITIONS, SHEET, FigureParser, in_words
from tests.language.templates import pairs

WHO = r"(?P<who>[A-Z]\w*(?: [A-Z0-9]\w*)*)"


@then(parsers.re(rf"{WHO} has (?P<traits>[A-Z].* .+)"))
def has_traits(play, who, traits):
    wanted = pairs(traits)
    assert [(name, in_words(play.trait(who, name))) for name, _ in wanted] == wanted


@then(FigureParser(rf"{WHO}'s (?P<figure>.+?) (?:is|are) (?P<value>.+)", SHEET))
def sheet_figure_is(play, who, figure, value):
    assert in_words(SHEET.find(figure, play.sheet(who))) == value


@then(FigureParser(rf"{WHO} is (?P<negation>not )?(?P<figure>.+)", CONDITIONS))
def is_in_condition(play, who, negation, figure):
    assert CONDITIONS.find(figure, play.sheet(who)) is (not negation)


def words_of(sheet):
    """The text of a sheet as one line."""
    parts = [sheet.name, sheet.subtitle]
    for section in sheet.sections:
        parts.append(section.title)
        for item in section.items:
            parts += [item.label, item.value, item.note]
    return " ".join(" ".join(parts).split())


@then(parsers.re(rf'{WHO}\'s sheet shows "(?P<text>.+)"'))
def sheet_shows(play, who, text):
    assert text in words_of(ledger.sheet(play.campaign, who))


@when(parsers.re(rf"{WHO}'s player looks at the sheet"))
def player_looks(play, who):
    sheet = ledger.sheet(play.campaign, who, player=True)
    play.show([words_of(sheet)], sheet.data)


@then(parsers.parse('the player reads "{text}"'))
def player_reads(last, text):
    assert text in last.text


def thing_on(sheet, name):
    """A weapon, a piece of armour, an item or a skill."""
    parts = [sheet.get(part, {}) for part in ("weapons", "layers", "items", "skills")]
    (thing,) = [part[name] for part in parts if name in part]
    return thing


@then(parsers.re(rf"{WHO}'s (?P<thing>(?!sheet )[A-Z].*?) has (?P<details>.+)"))
def thing_has(play, who, thing, details):
    found, wanted = thing_on(play.sheet(who), thing), pairs(details)
    assert [(name, in_words(found[name.lower().replace(" ", "_")])) for name, _ in wanted] == wanted


@then(
    parsers.re(rf"{WHO}'s (?P<thing>[A-Z].*?) is (?P<negation>not )?(?P<how>dropped|worn|in hand)")
)
def thing_is(play, who, thing, negation, how):
    assert thing_on(play.sheet(who), thing)[how.replace(" ", "_")] is (not negation)
