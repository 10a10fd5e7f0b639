"""Who is looking at a campaign."""

from typing import NamedTuple


class Viewer(NamedTuple):
    """The GM, a player's seat or the public. A seat sees what the public sees."""

    gm: bool = False
    name: str = ""
    plays: tuple[str, ...] = ()
    """The ids of a seat's characters."""
    sees_templates: bool = False
    """Whether a viewer who is not the GM gets the library's NPC templates."""


GM = Viewer(gm=True)
PUBLIC = Viewer()
ANOTHER_CAMPAIGN = Viewer(sees_templates=True)
"""Whoever is handed a `library export`."""

GM_ENTRY = "GM entry"
"""What players get in place of the cause of a secret change."""


def gm_or_public(gm: bool) -> Viewer:
    """The viewer that a `--gm` option stands for."""
    return GM if gm else PUBLIC
