"""What Tekeonia adds to a fight: fainting at the start of a round, and the words on the board."""

from ledger.core.dice.source import Dice
from ledger.core.requests import Events
from ledger.mechanics.turns.model import current_fight
from ledger.systems.tekeonia import tables
from ledger.systems.tekeonia.character import CONDITION, Tekeonian, TekeoniaState
from ledger.systems.tekeonia.fainting import Save
from ledger.systems.tekeonia.gear import carried
from ledger.systems.tekeonia.tables import CC, HP, TEL
from ledger.systems.tekeonia.vitals import rough, symptoms


def fainting_rolls(state: TekeoniaState, dice: Dice) -> Events:
    """Each round, the dizzy roll to stay up, and those who fainted roll to come round."""
    for who in current_fight(state).fighters:
        character = state[who]
        conscious = character.pools[HP] > 0 and character.pools[CC] > tables.BLACKOUT
        if conscious and character.dizzy and (character.stats[TEL] or character.fainted):
            yield from Save(who).decide(state, dice)


def fighter_facts(character: Tekeonian, *, player: bool = False) -> list[str]:
    """HP, CC, symptoms and conditions. A player gets HP and CC only roughly."""
    if not character.alive:
        return [tables.DEAD]
    return [
        *(
            f"{pool} {rough(character, pool)}"
            if player
            else f"{character.pools[pool]}/{character.limit(pool)} {pool}"
            for pool in (HP, CC)
        ),
        *([] if character.health == tables.CONSCIOUS else [character.health]),
        *symptoms(character)[:1],
        *(condition.name for condition in carried(character, CONDITION)),
    ]


def open_fighter_facts(character: Tekeonian) -> list[str]:
    """Nobody knows even their own HP exactly, so this says only who is down."""
    if not character.alive:
        return [tables.DEAD]
    return [] if character.mobile else ["down"]
