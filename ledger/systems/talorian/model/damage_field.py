"""The Damage/Ammo field of a weapon code, such as 2d6+1/9mm or 2D6+1 (9mm)."""

import re
from contextlib import suppress
from functools import lru_cache

from ledger.core.dice.formula import parse_labelled
from ledger.core.errors import Refusal
from ledger.mechanics.measures import BLANKS

LARGEST_DIVISOR = 10

# The dice end at a slash outside brackets, unless a lone 2 or 3 follows it, as in 1d6/2.
_WITH_A_SLASH = r"((?:[^/(]|\([^()]*\)|/\s*[23](?![\w.]))*)/(?!\s*[23](?![\w.]))(.*)"
_WITH_BRACKETS = r"(.*[\w%!)]|\s*[-–—])\s*\(([^()]*)\)"
_ENDS_IN_A_DIE = r"(?i).*[dw]\s*\d+\s*"
_HAS_DICE = r"(?i)(?<![a-z])[dw]\s*[\d%]"
_EFFECT = r"(?i)(?:-\d+ [a-z]{2}|stun|sleep|blind|deaf|drug|gas|smoke|poison|special|varies).*"
_LONE_NUMBER = r"\s*([1-9]\d{0,3})\s*(?:$|[(/]|[+-]\s*\d+\s*$)"


def read_damage(text: str) -> tuple[str | None, str]:
    """The dice, if the weapon does any damage, and the ammunition."""
    text = re.sub(r"(?<=\d)AP\b", " AP", text.strip())
    dice, ammunition = (part.strip() for part in _parts(text))
    ammunition = "" if ammunition.lower() in BLANKS else ammunition
    if dice.lower() in BLANKS:
        return None, ammunition
    formula, label = parse_labelled(re.sub(r"(?<=\d)AP$", " AP", dice))
    if formula.bounds[1] < 1:
        raise Refusal(f"A weapon's damage must be above 0, or - for none, not {formula}.")
    return str(formula), " ".join(filter(None, (ammunition, label)))


def _parts(text: str) -> tuple[str, str]:
    if text.lower() in BLANKS:
        return "", ""
    # Tables print an effect, such as Sleep or -2 REF, for a weapon that does no damage.
    if re.fullmatch(_EFFECT, text) and not re.search(_HAS_DICE, text):
        return "", text
    if found := re.fullmatch(_WITH_A_SLASH, text):
        _refuse_if_ambiguous(found[1], found[2])
    found = found or re.fullmatch(_WITH_BRACKETS, text)
    return (found[1], found[2]) if found else (text, "")


def _refuse_if_ambiguous(dice: str, rest: str) -> None:
    """A bare number is a calibre only if it is too large for a divisor, as in 4d6/12."""
    if re.search(_HAS_DICE, dice) and re.match(r"(?i)\s*\d+d\d+(?!\w)", rest):
        raise Refusal(
            f"The damage {dice}/{rest} gives two amounts. Choose one, or make it two weapons."
        )
    number = re.match(_LONE_NUMBER, rest)
    if not (number and re.fullmatch(_ENDS_IN_A_DIE, dice)):
        return
    dice, n = dice.strip(), int(number[1])
    if n <= LARGEST_DIVISOR:
        raise Refusal(
            f"The damage {dice}/{n} is ambiguous. Write ({dice}/{n}) to divide the dice by {n}, "
            f"or {dice} ({n}) for ammunition called {n}."
        )


@lru_cache(maxsize=1024)
def write_damage(dice: str | None, ammunition: str) -> str:
    """The usual spelling or, where that would be read differently, one with brackets."""
    shown = dice or "-"
    for text in (f"{shown}/{ammunition}", f"{shown} ({ammunition})") if ammunition else (shown,):
        with suppress(Refusal):
            if read_damage(text) == (dice, ammunition):
                return text
    return f"({shown})/{ammunition}" if ammunition else f"({shown})"
