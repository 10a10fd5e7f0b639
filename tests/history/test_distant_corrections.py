"""Far from a correction, only the entries that it can reach are tried. That must miss none."""

from random import Random

import ledger
from ledger.application import history, trial
from ledger.core.errors import Refusal
from tests.benchmark.campaigns import PARTY, generate

ENTRIES = 700


def outcome(campaign, line):
    try:
        return campaign.do(line).data
    except Refusal as refusal:
        return str(refusal)


def test_trying_every_later_entry_gives_the_same_outcome(tmp_path, monkeypatch):
    monkeypatch.setattr(history, "CHECKPOINT_EVERY", 50)
    generate(tmp_path / "campaign.db", ENTRIES)
    chance, options = Random(1), "--why test --dry-run"
    with ledger.open_campaign(tmp_path / "campaign.db") as campaign:
        paid = [each.entry for each in ledger.statement(campaign, "Bork").movements]
        lines = [f"void {number} {options} --cascade" for number in paid]
        for _ in range(5):
            who, early = chance.choice(PARTY), chance.randrange(20, ENTRIES // 2)
            lines += [
                f"void {early} {options} --cascade",
                f"insert {early} {options} -- award {who} 40",
                f"insert {early} {options} -- award {who} 40 --for Melee",
                f"insert {early} {options} -- adjust {who} Melee=+1 --why test",
                f"insert {early} {options} -- wound {who} 9 --location torso --dice 1,auto",
            ]
        outcomes = []
        for near in (2, ENTRIES):
            monkeypatch.setattr(trial, "NEAR", near)
            campaign.random = Random(1)
            outcomes.append([outcome(campaign, line) for line in lines])
    quick, thorough = outcomes
    assert quick == thorough
    accepted = [each for each in thorough if isinstance(each, dict)]
    assert any(each["would_differ"] for each in accepted)
    assert any(len(each["voided"]) > 1 for each in accepted)
