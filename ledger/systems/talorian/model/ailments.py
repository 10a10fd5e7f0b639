"""Changing a character's condition, and finding everyone whom time would change.

Ailing characters form a linked list, through their `ailing_before` and `ailing_after`. A plain list
in the world could grow to thousands of wounded NPCs, and every command loads the world.
"""

from ledger.systems.talorian.model.character import Talorian, TalorianState, set_membership
from ledger.systems.talorian.model.fight import Grip
from ledger.systems.talorian.model.track import wound_level


def ailing(state: TalorianState) -> list[Talorian]:
    """The living who are hurt, stunned, floored or gripped, in the order in which they fell so."""
    found, who = [], state.world.last_ailing
    while who:
        found.append(state[who])
        who = found[-1].ailing_before
    return found[::-1]


def update_tracking(state: TalorianState, character: Talorian) -> None:
    """Update the lists of ailing and drained characters, after a change to this one."""
    if not character.id:
        return  # A draft, which is no part of the world.
    world, alive = state.world, character.alive
    set_membership(world.drained, character.id, alive and bool(character.drawn))
    ails = alive and bool(
        character.damage or character.stunned or character.prone or character.grip
    )
    chained = bool(character.ailing_after) or world.last_ailing == character.id
    if ails and not chained:
        _link(state, world.last_ailing, character.id)
        character.ailing_before, world.last_ailing = world.last_ailing, character.id
    elif chained and not ails:
        before, after = character.ailing_before, character.ailing_after
        character.ailing_before = character.ailing_after = ""
        _link(state, before, after)
        if after:
            state[after].ailing_before = before
        else:
            world.last_ailing = before


def _link(state: TalorianState, before: str, after: str) -> None:
    if before:
        state[before].ailing_after = after


def set_damage(state: TalorianState, character: Talorian, damage: int) -> None:
    """Set the damage. More of it, or a wound that is no longer mortal, ends being stabilised."""
    if damage > character.damage or wound_level(damage).mortal is None:
        character.stabilised = False
    character.damage, character.aggravated = damage, min(damage, character.aggravated)
    if not damage:
        character.mending = 0
    update_tracking(state, character)


def set_stunned(state: TalorianState, character: Talorian, stunned: bool) -> None:
    character.stunned, character.stunned_at = stunned, state.world.clock if stunned else 0
    if stunned:
        character.knockouts += 1
    update_tracking(state, character)


def set_care(state: TalorianState, character: Talorian, care: str) -> None:
    if care != character.care:
        character.given_care, character.cared_since = care, state.world.clock


def grip_on(state: TalorianState, character: Talorian) -> Grip | None:
    """The grip that somebody has on a character. It ends when its owner is stunned or killed."""
    grip = character.grip
    holds = grip and state[grip.by].able and state[grip.by].knockouts == grip.knockouts
    return grip if holds else None


def grip_by(state: TalorianState, owner: Talorian, character: Talorian) -> str:
    """The manoeuvre by which `owner` has a grip on a character. Empty if there is none."""
    grip = grip_on(state, character)
    return grip.move if grip and grip.by == owner.id else ""
