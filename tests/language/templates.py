"""Sentences with blanks, such as "{who} shoots {targets:names}[ at {distance:number} m]".

A blank is {name} or {name:kind}, and square brackets hold a part that may be left out.
"""

import re

_QUOTED = r'"[^"]*"'
_NAME = r"(?!the\b)\w+(?: [A-Z0-9]\w*)*"
_AND = r"(?:, | and )"


def unquoted(text):
    return text[1:-1] if re.fullmatch(_QUOTED, text) else text


def split_outside_quotes(text, separator):
    return re.split(rf'{separator}(?=(?:[^"]*"[^"]*")*[^"]*$)', text)


def listed(text):
    """The items of "Bork, Mina and Thug 1"."""
    return [] if text == "nobody" else [unquoted(each) for each in split_outside_quotes(text, _AND)]


def pairs(text):
    """The names and values of 'REF 8, Combat Sense 2 and Lost limbs "left arm"'."""
    pair = rf"(.+?) ({_QUOTED}|[^ ,]+)(?:{_AND}|$)"
    assert re.fullmatch(f"(?:{pair})+", text), f"Each name needs a value in: {text}"
    return [(name, unquoted(value)) for name, value in re.findall(pair, text)]


def _traits(text):
    return [f"{name}={value}" for name, value in pairs(text)]


def _amounts(text):
    """Like traits, but a name or a number may stand alone: "laser sight and cover -4"."""
    return [re.sub(r" (?=[+-]?[\d.]+$)", "=", each) for each in listed(text)]


# For each kind of blank: what it matches, and how that is read.
KINDS = {
    "text": (rf'{_QUOTED}|[^,"]+?', unquoted),
    "word": (r"[^ ,]+", str),
    "number": (r"[+-]?[\d.]+", str),
    "name": (_NAME, str),
    "names": (rf"{_NAME}(?:{_AND}{_NAME})*", listed),
    "list": (r"[^,]+?", listed),
    "traits": (r"[A-Z].*? .+?|\w+ \d+", _traits),
    "amounts": (r"[^,]+?", _amounts),
    "rest": (r".+", str),
}


class Template:
    def __init__(self, text):
        self.text = text
        self.kinds = {}
        self._pattern = re.compile(re.sub(r"\{(\w+):?(\w*)\}|.", self._translate, text))

    def _translate(self, match):
        name, kind = match.groups()
        if name is None:
            return {"[": "(?:", "]": ")?"}.get(match[0]) or re.escape(match[0])
        self.kinds[name] = kind or ("names" if name == "who" else "text")
        return f"(?P<{name}>{KINDS[self.kinds[name]][0]})"

    def read(self, text):
        """What stands in each blank, or None if this is another sentence."""
        match = self._pattern.fullmatch(text)
        return match and {
            name: KINDS[self.kinds[name]][1](found)
            for name, found in match.groupdict().items()
            if found is not None
        }
