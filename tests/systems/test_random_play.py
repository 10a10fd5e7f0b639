"""Seeded play with careless input: it is refused or it stands, and the books stay straight."""

from random import Random

import pytest

from ledger.api import create_campaign
from ledger.core.errors import Refusal, UsageError

WORDS = {
    "who": ["Ann", "Bo", "Cy", "Ann,Bo"],
    "n": ["0", "1", "2", "5", "12", "30", "-1", "+1", "+3", "-4", "=-15", "2d6", "full", "none"],
    "stat": ["INT", "STR", "CON", "TEL", "SPD", "HP", "CC", "Hide", "Empathy", "Level", "XP"],
    "field": [
        "Kind=slight",
        "Fainted=yes",
        "Nerve=some",
        "Height=81.5",
        "'Max HP=7'",
        "Species=Elf",
    ],
    "thing": ["Ring", "ring", "'Old \"Bess\"'", "Net", "'Net #2'"],
    "mode": ["melee", "slow", "fast"],
    "trait": ["Weight", "Fitness", "Craft", "Riding", "Archery", "Sport:Golf", "Language:Manx"],
    "label": ["Weight:Tall", "Strength:Grip", "Specialties:Law", "Specialties:Sport:Polo"],
    "entry": [str(number) for number in range(5, 60)],
}
CORRECTIONS = ["undo", "void {entry} --cascade", "restore {entry}"]
PLAYS = {
    "tekeonia": (
        [
            "define Elf --kind species TEL=2",
            "new Ann --as-is TEL=7 CON=9",
            "new Bo --as-is --telepathy somewhat",
            "new Cy --as-is --npc HP=60",
        ],
        [
            *(f"{word} {{who}} {{n}}" for word in ("wound", "drain", "heal", "rest", "award")),
            "adjust {who} {stat}={n}",
            "adjust {who} {field}",
            "level-up {who} {stat}={n}",
            "learn {who} {stat} --taught",
            "item {who} {thing} {stat}={n} --weight 1.5",
            "item {who} {thing} --remove",
            "condition {who} {thing} {stat}={n}",
            "armour {who} {thing} {n} --against heat={n}",
            "weapon {who} {thing} --mode {mode} --atk {n} --type Heat",
            "attack {who} {who}",
            "telepathy {who} {who} --cost {n} --scales --damage {n} --drain 20",
            "oppose {who} {stat} {who} {stat}",
            "save {who}",
            "treat {who} --stat {stat}",
            "treat {who} --cybernetics",
        ],
    ),
    "talents": (
        ["new Ann --weight 61.5kg", "new Bo Language:Irish=5", "new Cy --npc"],
        [
            "adjust {who} {trait}={n}",
            "adjust {who} {label}={n}",
            "adjust {who} Weight={n}0kg",
            "adjust {who} Language:Irish={n}",
            "adjust {who} 'Default:Manx={n} from Irish'",
        ],
    ),
}


class Choices(dict):
    def __init__(self, random):
        self.random = random

    def __missing__(self, key):
        return self.random.choice(WORDS[key])


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("system", PLAYS)
def test_the_audit_passes_and_every_sheet_can_be_remade(table, system, seed):
    random, (opening, lines) = Random(seed), PLAYS[system]
    with create_campaign("Test", system=system) as campaign:
        campaign.random = random
        for line in opening:
            campaign.do(line)
        for _ in range(300):
            line = random.choice(CORRECTIONS if random.random() < 0.04 else lines)
            try:
                campaign.do(line.format_map(Choices(random)) + " --why play")
            except (Refusal, UsageError):
                continue
        assert campaign.history().position > 50
    assert table.json("audit")["findings"] == []
    for sheet in table.json("party --all")["characters"]:
        name = sheet["name"]
        table.run(f"sheet {name} --output {name}.toml", f"new Twin{name} --from {name}.toml")
        twin = table.json(f"sheet Twin{name}")
        assert twin | {"name": name} == sheet
    table.run("verify")
