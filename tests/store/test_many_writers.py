"""Real processes writing at once, or killed while they write, on both back ends."""

import json
import os
import random
import subprocess
import sys
import time

from ledger.core.common.notes import ThrowDice
from ledger.core.requests import Invocation
from tests.store.writer import BATCH
from tests.table import COMMAND, environment

WRITERS = 32
KILLS = int(os.environ.get("CAMPAIGN_TEST_KILLS", 12))


def at_once(lines):
    processes = [
        subprocess.Popen(
            [*COMMAND, "--json", *line.split()],
            env=environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        for line in lines
    ]
    return [(*process.communicate(timeout=300), process.returncode) for process in processes]


def test_writers_at_once_lose_nothing_double_nothing_and_never_fail(table, store):
    # The writers cross a checkpoint.
    (table.folder / "notes.txt").write_text("note filler\n" * 235)
    table.run("init Test", "new Bork --as-is", "run notes.txt")
    results = at_once(f"award Bork {2**n % 1000 + n}" for n in range(WRITERS))
    assert [(err, code) for _, err, code in results] == [("", 0)] * WRITERS
    assert sorted(json.loads(out)["entry"] for out, _, _ in results) == list(
        range(238, 238 + WRITERS)
    )
    assert table.json("sheet Bork")["ip"]["earned"] == sum(2**n % 1000 + n for n in range(WRITERS))
    assert table.json("verify")["ok"]


def test_spenders_at_once_never_overdraw(table, store):
    # From level 1 the steps cost 10, 20, 30, 40, 50 and 60, so 200 IP buy five of them.
    table.run("init Test", "new Bork --as-is Melee=1 --ip 200")
    results = at_once(["spend Bork Melee"] * WRITERS)
    assert sorted(json.loads(out)["cost"] for out, _, code in results if not code) == [
        10,
        20,
        30,
        40,
        50,
    ]
    assert all("costs 60 IP, and Bork has 50" in err for _, err, code in results if code)
    sheet = table.json("sheet Bork")
    assert (sheet["skills"]["Melee"]["level"], sheet["ip"]["untagged"]) == (6, 50)


def test_one_key_sent_by_many_at_once_is_recorded_once(table, store):
    table.run("init Test")
    results = [json.loads(out) for out, _, _ in at_once(["dice 10d100 --key once"] * 8)]
    assert {(result["entry"], result["total"]) for result in results} == {(2, results[0]["total"])}


def test_a_retry_keeps_the_dice_that_it_had_rolled(table, store):
    table.run("init Test")
    attempts = []

    def throw_while_another_writes(batch):
        attempts.append(batch.add(Invocation(ThrowDice(("20d100",)))))
        if len(attempts) == 1:
            table.run("note first")

    with table.open() as campaign:
        campaign.transact(throw_while_another_writes)
        recorded = campaign.history().entry(3)
    assert [entry.number for entry in attempts] == [2, 3]
    assert recorded.dice == attempts[0].dice


def test_a_retry_does_not_ask_for_a_die_again(table, store):
    table.run("init Test --rule dice=ask")
    asked = []

    def answer_slowly(die, complaint):
        asked.append(die)
        table.run("note meanwhile")
        return "4"

    with table.open() as campaign:
        campaign.ask = answer_slowly
        outcome = campaign.do("dice 1d6")
    assert (outcome.number, outcome.data["total"], len(asked)) == (3, 4, 1)


def test_a_killed_writer_keeps_every_acknowledged_entry_and_leaves_no_part(table, store):
    table.run("init Test", "new Bork --as-is", "new Mina --as-is", "new Teo --as-is")
    moments, acknowledged = random.Random(7), 0
    for _ in range(KILLS):
        with subprocess.Popen(
            [sys.executable, "-m", "tests.store.writer"],
            env=environment(),
            stdout=subprocess.PIPE,
            text=True,
        ) as writer:
            assert writer.stdout.readline() == "ready\n"
            receipts = [writer.stdout.readline() for _ in range(moments.randrange(3))]
            time.sleep(moments.uniform(0, 0.05))
            writer.kill()
            receipts += [line for line in writer.stdout if line.endswith("\n")]
        acknowledged += len(receipts)
        # The last receipt vouches for all before it.
        assert table.json(["verify", *(["--receipt", receipts[-1]] if receipts else [])])["ok"]
        bork, mina, teo = (each["ip"]["earned"] for each in table.json("party")["characters"])
        assert (bork, teo % BATCH) == (mina, 0)
    assert acknowledged
