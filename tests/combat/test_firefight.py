"""Seeded firefights, in which every entry must be told, decided again and undone."""

from contextlib import suppress
from random import Random

import pytest
from msgspec import json

from ledger import replay
from ledger.api import create_campaign
from ledger.core.errors import Refusal
from ledger.systems.talorian.combat.manoeuvres import MOVES
from projections.audit import audit

OPENING = """
rule set staged_penetration on
define martial-art Judo --primary throw --weak kick
new Bork --as-is REF=8 BODY=12 Submachinegun=6 "Martial Arts (Judo)=6" "First Aid=9"
weapon Bork "Minami * SMG * 1 * J * E * 2d6+3/10mm * 40 * 20 * UR" --range 200 --weight 3
weapon Bork "Grenade * HVY * 0 * Po * P * 3d6 * 9 * 1 * UR" --range 40 --area grenade
weapon Bork "Sword * MELEE * 0 * L * P * 2d6 * - * - * VR" --initiative 1
armour Bork Suit --sp 8 --covers all
new Mina --like Bork
new Thug --like Bork --npc --count 2
fight start Thug --all --group
"""
NAMES = ["Bork", "Mina", "Thug1", "Thug2"]
DEEDS = [
    "attack {a} {b} --with Minami --distance 30",
    "attack {a} {b} --with Minami --distance 30 --burst --dodge",
    "attack {a} {b} --with Minami --distance 90 --auto 5 --at torso --save-luck 1",
    "attack {a} {b},{c} --with Minami --distance 9 --auto 4 --sweep 2",
    "attack {a} {b},{c} --with Grenade --distance 9 --apart {c}=3@90",
    "attack {a} {b} --with Sword --parry",
    "attack {a} {b} --with Sword --dodge",
    "attack {a} {b} --with Minami --distance 5 --dice 1,auto",
    *(f"attack {{a}} {{b}} --move {move}" for move in MOVES),
    *(f"weapon {{a}} Minami --{action}" for action in ("reload", "clear", "draw", "drop")),
    *(f"armour {{a}} Suit --{action}" for action in ("repair", "take-off", "put-on")),
    "item {a} Gold --weight 99",
    "item {a} Gold --give {b}",
    "facedown {a} {b}",
    "stabilise {a} --medic {b}",
    "save {a}",
    "care {a} life-support",
    "elapse 9d --dice auto",
    *(f"fight {step}" for step in ("next", "next", "next", "hold", "end", "start Thug --all")),
    *(f"fight {step} {{a}}" for step in ("act", "stand", "release", "leave", "join")),
    "fight round --snapshot {a}",
]


def everything(campaign):
    state = campaign.history().state
    return json.encode((state.header, list(state.characters.values())))


@pytest.mark.parametrize("seed", range(4))
def test_every_entry_of_a_firefight_can_be_undone_and_decided_again(tmp_path, seed):
    random = Random(seed)
    with create_campaign("Test", str(tmp_path / "c.db")) as campaign:
        campaign.random = random
        for line in OPENING.strip().splitlines():
            campaign.do(line)
        befores = []
        for _ in range(120):
            a, b, c = random.sample(NAMES, 3)
            before = everything(campaign)
            with suppress(Refusal):
                outcome = campaign.do(random.choice(DEEDS).format(a=a, b=b, c=c))
                assert outcome.told
                befores.append(before)
        assert len(befores) > 20
        assert audit(campaign).findings == []
        for before in reversed(befores):
            campaign.do("undo")
            assert everything(campaign) == before


def test_players_hear_a_fight_without_any_number_from_an_npcs_sheet(table):
    table.run(
        "init Test",
        'new Bork --as-is REF=5 BODY=60 Melee=1 "First Aid=1"',
        "weapon Bork 'Club * MELEE * 0 * L * C * 1d6 * - * - * VR'",
        "new Ogre --as-is --npc REF=771 WILL=772 Dodge=773 Melee=4 Damage=17",
        "weapon Ogre 'Doom * MELEE * 74 * N * R * 1d4+2 * - * - * VR' --initiative 75",
        "armour Ogre Hide --sp 776 --covers all",
        "stabilise Ogre --medic Bork --mod 20 --dice 3",
        "fight start Bork,Ogre",
        "fight next --dice 2,2",
        "attack Bork Ogre --dice 2,2",
        "attack Bork Ogre --vs 5 --dice 2,6,6,3",
        "attack Ogre Bork --dice 2,2,1,1,3",
        "facedown Bork Ogre --dice 2,2",
        "fight end",
        "elapse 1d",
    )
    with table.open() as campaign:
        heard = " ".join(told for line in replay(campaign, gm=False) for told in line.told)
    for story in ("Ogre dodges.", "Ogre is hit in the torso.", "Ogre hits Bork.", "Bork takes 0"):
        assert story in heard
    for secret in ("77", "74", "75", "17", "Doom", "Hide", "1d4"):
        assert secret not in heard
