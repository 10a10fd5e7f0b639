"""A seeded campaign of five players, for measuring the page.

python -m tests.site.long_campaign FILE makes one of 200 sessions.
"""

import sys
from contextlib import suppress
from random import Random

from ledger.api import create_campaign
from ledger.core.errors import Refusal

ENTRIES = 150
PARTY = ("Bork", "Mina", "Teo", "Zoë", "Hal")
SKILLS = ("Melee", "Stealth", "Handgun", "Awareness", "Athletics", "Persuasion", "Occult", "Dodge")
WORDS = ("harbour", "under", "lamp", "the", "salt", "a", "door", "tide", "slowly", "crew", "at")


def session(number, random):
    def words(count):
        return " ".join(random.choices(WORDS, k=count))

    foes = [f"Foe{number}{letter}" for letter in "abcde"]
    lines = [f'session start "{words(3).capitalize()}"']
    lines += [f"new {foe} --as-is --npc Melee=3" for foe in foes]
    while len(lines) < ENTRIES - 21:
        who, skill, foe = map(random.choice, (PARTY, SKILLS, foes))
        weights = {
            f"roll {who} {skill} --vs 18": 40,
            f"roll {who} {skill} --vs 20 --luck 1": 10,
            f"oppose {who} {skill} {foe} Melee": 15,
            f"wound {foe} 1d6+2 --location torso": 12,
            f"wound {who} 1 --direct --location torso": 8,
            f"counter {who} money +{random.randrange(90)}": 5,
            f'note "{words(20)}"' + (" --secret" if random.random() < 0.2 else ""): 10,
        }
        lines.append(f'{random.choices([*weights], [*weights.values()])[0]} --why "{words(5)}"')
    lines += [f"sanity {random.choice(PARTY)} 1 --vs 10", "session end"]
    lines += [f'award --all 15 --why "{words(5)}"'] * 2
    for who in PARTY:
        lines += [
            f'award {who} 9 --for {random.choice(SKILLS)} --why "{words(5)}"',
            f"adjust {who} damage=0 stunned=no dead=no penalties=none --why rest",
            f"spend {who} {random.choice(SKILLS)}",
        ]
    return lines


def play(store, sessions):
    random = Random(6)
    with create_campaign("The Long Road", store) as campaign:
        campaign.random = random
        traits = " ".join(f"{skill}=3" for skill in SKILLS)
        lines = [f"new {who} --as-is BODY=10 LUCK=9 {traits} --language English" for who in PARTY]
        lines += (line for number in range(sessions) for line in session(number, random))

        def record(batch):
            for line in lines:
                # The dice decide who is still standing, and what they can afford.
                with suppress(Refusal):
                    batch.add(campaign.parse(line))
                    continue
                batch.add(campaign.parse("dice 2d6"))

        campaign.transact(record)


if __name__ == "__main__":
    play(sys.argv[1], 200)
