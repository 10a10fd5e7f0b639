"""Names with a subject, such as Lore (Vampire), which can also be typed Lore: Vampire."""

import re

from ledger.core.names import new_name

_WITH_SUBJECT = re.compile(r"([^(:]+)(?:\((.+)\)|:(.+))")


def typed_subject(typed: str) -> tuple[str, str] | None:
    """The family and the subject as they were typed, if there is a subject."""
    parts = _WITH_SUBJECT.fullmatch(typed.strip())
    return parts and (parts[1], parts[2] or parts[3])


def with_subject(family: str, subject: str) -> str:
    tidy = new_name(subject, "subject")
    return f"{family} ({tidy[0].upper()}{tidy[1:]})"


def family_and_subject(name: str) -> tuple[str, str]:
    """The parts of a full name. The subject is empty if it has none."""
    family, _, subject = name.partition(" (")
    return family, subject[:-1]
