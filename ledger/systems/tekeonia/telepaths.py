"""The four kinds of telepath: how each one's TEL may move, and what each may learn."""

from ledger.core.errors import Refusal
from ledger.core.text import quoted
from ledger.systems.tekeonia.character import Skill, Tekeonian
from ledger.systems.tekeonia.skills import NANOKINESIS, RESISTANCE, SIMPLE_TELEPATHY
from ledger.systems.tekeonia.tables import KINDS, NON_TELEPATH, SLIGHT, SOMEWHAT, TEL, TELEPATH

SIMPLE_LEVELS = 2


def kind_of(tel: int) -> str:
    """The kind that a TEL implies, where nobody has said."""
    if not tel:
        raise Refusal("A TEL of 0 needs --telepathy slight or --telepathy somewhat.")
    return TELEPATH if tel > 0 else NON_TELEPATH


def check_tel(kind: str, tel: int, *, first: bool = False) -> None:
    """Refuse a TEL that does not fit a kind of telepath. `first` is for a new character."""
    if kind == TELEPATH and tel <= 0:
        raise Refusal(f"A telepath's TEL is above 0, not {tel}.")
    if kind == NON_TELEPATH and tel >= 0:
        raise Refusal(f"A non-telepath's TEL is below 0, not {tel}.")
    if first and kind in (SLIGHT, SOMEWHAT) and tel:
        raise Refusal(f"A {KINDS[kind]} character starts with TEL 0, not {tel}.")


def check_move(character: Tekeonian, change: int) -> None:
    """Refuse a gain in TEL that the character cannot have.

    TEL only moves away from zero, so one who starts at 0 chooses a side with the first move.
    """
    name, tel = character.name, character.stats[TEL]
    if tel * change < 0:
        raise Refusal(
            f"{name} ({KINDS[character.telepathy]}) has TEL {tel}, which can only "
            f"{'rise' if tel > 0 else 'fall'}. Give TEL={-change:+}."
        )
    if character.unaware and character.telepathy == NON_TELEPATH:
        raise Refusal(
            f"{name} is unaware of telepathy, so TEL stays at {tel}. "
            f"`adjust {quoted(name)} unaware=no` ends that."
        )


def check_gifted(character: Tekeonian) -> None:
    """Refuse a non-telepath."""
    if character.telepathy == NON_TELEPATH:
        raise Refusal(f"{character.name} is a non-telepath, and can never learn or use telepathy.")


def check_willing(character: Tekeonian) -> None:
    """Refuse a non-telepath, and anyone who has turned away from telepathy."""
    check_gifted(character)
    if character.stats[TEL] < 0:
        raise Refusal(
            f"{character.name} has turned away from telepathy (TEL {character.stats[TEL]}), "
            "and can only resist it."
        )


def check_learning(character: Tekeonian, skill: Skill, level: int, *, taught: bool) -> None:
    """Refuse a level of a telepathic skill that this kind of telepath cannot learn."""
    kind = character.telepathy
    if not skill.telepathic or kind == TELEPATH:
        return
    resisting = skill.branch == RESISTANCE
    (check_gifted if resisting else check_willing)(character)
    simple = resisting or (skill.branch in SIMPLE_TELEPATHY and level <= SIMPLE_LEVELS)
    who = f"{character.name} is {KINDS[kind]}"
    if skill.branch == NANOKINESIS:
        raise Refusal(f"{who}, and only a telepath can learn {skill.name}.")
    if kind == SLIGHT and not simple:
        raise Refusal(
            f"{who}, and cannot learn {skill.name} {level}. The limit is level {SIMPLE_LEVELS} "
            "of empathy, neurological control and telepathy."
        )
    if not taught and (kind == SLIGHT or not simple):
        raise Refusal(f"{who}, and learns {skill.name} {level} only if taught. Give --taught.")


def check_resisting(character: Tekeonian) -> None:
    """Refuse --resist for a character who cannot resist consciously."""
    name = character.name
    if character.telepathy == NON_TELEPATH:
        raise Refusal(f"{name} is a non-telepath and cannot resist. Leave out --resist.")
    if not character.awake:
        raise Refusal(f"{name} is not conscious and cannot resist. Leave out --resist.")
    if character.telepathy == SLIGHT and RESISTANCE not in character.skills:
        raise Refusal(
            f"{name} is slightly telepathic, and resists only once taught: "
            f"`learn {quoted(name)} {quoted(RESISTANCE)} --taught`."
        )
