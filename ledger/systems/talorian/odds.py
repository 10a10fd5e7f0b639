"""The odds of Talorian's rolls, wounds and attacks."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from msgspec import structs

from ledger.core.dice.formula import Formula
from ledger.core.dice.source import Dice
from ledger.core.events import Event
from ledger.core.facts import Rolled
from ledger.core.odds import question
from ledger.core.requests import Command, Usage, of_type
from ledger.mechanics.arithmetic import working
from ledger.systems.talorian.combat.attack import Attack
from ledger.systems.talorian.combat.events import AttackEnded
from ledger.systems.talorian.combat.manoeuvres import MOVES
from ledger.systems.talorian.mind import CheckSanity, SanityLost
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.track import LOCATION_DIE, location_hit
from ledger.systems.talorian.rolls.checks import RollMade, roll_d10
from ledger.systems.talorian.rolls.opposed import Oppose
from ledger.systems.talorian.rolls.single import LuckRolled, Roll
from ledger.systems.talorian.wounds.hits import LimbLost, WoundTaken
from ledger.systems.talorian.wounds.wounding import Wound, wound_line

MOST_LUCK = 15
EXPLODING = "exploding ten"

Reading = dict[str, int]


def _check(roll: RollMade) -> Reading:
    (rolled,) = (fact for fact in roll.facts() if isinstance(fact, Rolled))
    return {"success": bool(roll.success), "fumble": rolled.fumble}


def _harm(victim: Talorian, events: Sequence[Event]) -> Reading:
    alive = victim.alive
    return {
        "stun": alive and victim.stunned,
        "lost_limb": bool(of_type(LimbLost, events)),
        "dying": victim.dying,
        "death": not alive,
        "damage": sum(wound.damage for wound in of_type(WoundTaken, events)),
    }


def _roll(command: Roll, events: Sequence[Event], state: TalorianState) -> Reading:
    for lucky in of_type(LuckRolled, events):
        return {"success": lucky.success}
    (roll,) = of_type(RollMade, events)
    reading = _check(roll) | {"total": roll.total}
    if not command.vs:
        del reading["success"]
    return reading


def _oppose(command: Oppose, events: Sequence[Event], state: TalorianState) -> Reading:
    return _check(of_type(RollMade, events)[0])


def _sanity(command: CheckSanity, events: Sequence[Event], state: TalorianState) -> Reading:
    (roll,), (loss,) = of_type(RollMade, events), of_type(SanityLost, events)
    after = state[loss.who]
    before = structs.replace(after, sanity_lost=after.sanity_lost - loss.tenths)
    insanity = after.insanities_due > before.insanities_due
    return {"success": bool(roll.success), "insanity": insanity, "lost": loss.tenths}


def _wound(command: Wound, events: Sequence[Event], state: TalorianState) -> Reading:
    return _harm(state[command.who], events)


def _attack(command: Attack, events: Sequence[Event], state: TalorianState) -> Reading:
    reading, victim = _to_hit(command, events), state[command.targets[0]]
    if command.no_damage or (command.move and not MOVES[command.move]):
        return reading
    return reading | _harm(victim, [each for each in events if victim.id in each.involves()])


def _to_hit(command: Attack, events: Sequence[Event]) -> Reading:
    """How it goes for the first target, up to the damage."""
    rolls, ends = of_type(RollMade, events), of_type(AttackEnded, events)
    reading = _check(rolls[0]) if rolls else {}
    reading["success"] = landed = not ends or bool(ends[0].hits)
    if command.parry:
        reading["blocked"] = landed and any(end.avoided for end in ends)
    if command.burst or command.auto:
        reading["hits"] = ends[0].hits
    return reading


class Odds(question.Odds, frozen=True):
    """Give the exact chances of a roll, oppose, sanity, wound or attack.

    Type the command as you would play it. It also shows what each point of Luck would buy.
    Nothing is rolled, spent or recorded. The harm done by a burst, full auto or a blast is
    estimated from trials, and is that to the first target.
    """

    usage = Usage("odds", "Play", "odds roll Bork Stealth --vs 15")
    readers = {Roll: _roll, Oppose: _oppose, CheckSanity: _sanity, Wound: _wound, Attack: _attack}
    chances = {
        "success": "Success",
        "blocked": "Blocked",
        "fumble": "Fumble",
        "insanity": "New insanity",
        "stun": "Stunned",
        "lost_limb": "Lost limb",
        "dying": "Dying",
        "death": "Dead",
    }
    amounts = {
        "total": "Total",
        "lost": "Tenths of sanity lost",
        "hits": "Hits",
        "damage": "Damage taken",
    }
    boost = "Luck"

    def check(self, state: TalorianState, command: Any) -> None:
        if isinstance(command, Attack):
            command.check_for_odds()

    def needs_estimate(self, state: TalorianState, command: Any) -> bool:
        if not isinstance(command, Attack):
            return False
        weapon = command.method(state).weapon
        return bool(command.burst or command.auto or command.area or (weapon and weapon.area))

    def read_early(self, command: Any, events: Sequence[Event]) -> Reading:
        # Each further target brings its own dodge, and those multiply.
        return _to_hit(command, events) if len(command.targets) == 1 else {}

    def heading(self, state: TalorianState, command: Any, events: Sequence[Event]) -> list[str]:
        lines = [
            f"{state.name(roll.who)} rolls {working(roll.terms)} + d10"
            + (f" against {roll.difficulty}" if roll.against else "")
            + "."
            for roll in of_type(RollMade, events)
        ]
        for lucky in of_type(LuckRolled, events):
            lines.append(f"{state.name(lucky.who)} needs LUCK {lucky.luck} or less on a d10.")
        if isinstance(command, Wound):
            lines.append(wound_line(state, state[command.who]))
        elif isinstance(command, Attack):
            lines.append(wound_line(state, state[command.targets[0]]))
        return lines

    def boosted(
        self, state: TalorianState, command: Any, events: Sequence[Event]
    ) -> Sequence[Command]:
        rolls = of_type(RollMade, events)
        if not (isinstance(command, Wound) or (rolls and rolls[0].success is not None)):
            return []
        most = min(MOST_LUCK, state[rolls[0].who if rolls else command.who].pool("luck"))
        return [structs.replace(command, luck=points) for points in range(most + 1)]

    def stand_ins(self, state: TalorianState) -> Mapping[str, Mapping[int, int]]:
        # One face does for all those that give the same location.
        by_face = [location_hit(state, face) for face in range(1, LOCATION_DIE + 1)]
        faces = Counter(by_face.index(location) + 1 for location in by_face)
        return {"location": faces, EXPLODING: _explosions(state)}

    def merge_key(self, events: Sequence[Event], formula: Formula) -> Hashable | None:
        # A single hit is as bad however narrowly it landed, and whatever Luck bought it.
        return next(((formula, end.avoided) for end in of_type(AttackEnded, events)), None)


def _explosions(state: TalorianState) -> Mapping[int, int]:
    """All that follows a first 10, as one die.

    Where tens explode again it never shows a 10 itself, so the rules ask for it only once.
    """
    from ledger.core.odds.search import Search, weights

    anyone = Talorian(id="", name="")

    def play(dice: Dice) -> Reading:
        faces = roll_d10(state, dice, anyone, "", ()).faces
        return {"added": sum(faces[1:])}

    return weights(Search({"roll": {10: 1}}, EXPLODING).tally(play)["added"])
