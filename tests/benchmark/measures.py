"""The benchmark's tables. To add a row, yield its name and its figure from one of these.

To add a table, write another such function. The first line of its docstring is the table's heading
in docs/performance.md, and the rest goes under the heading. Each gets its own copy of the campaign.
"""

import sys
from collections import Counter

import ledger
from ledger.application.history import CHECKPOINT_EVERY
from ledger.systems import BUILT_IN, DEFAULT
from tests.benchmark import campaigns, typed_round
from tests.benchmark.bench import REPEATS, USUAL_SIZES, Bench, against, hledger
from tests.benchmark.live import live_table, server_memory
from tests.benchmark.timing import Timing, call, once, peak_megabytes, typical
from tests.postgres import fresh_database
from tests.postgres_server import Server

TABLES = {}
CALLS = 200
BALANCE = "\"select sum(points) from ip_movements where character = 'Bork'\""


def table(size="each"):
    """`size` is which campaigns it is measured on: each, the largest, or none."""

    def register(function):
        function.size = size
        TABLES[function.__name__] = function
        return function

    return register


@table()
def commands(bench):
    """At the table

    Each time is followed by how many times the floor it is. `why` has been asked before.
    """
    middle, session = bench.size // 2, bench.data("status")["session"]["number"] // 2 + 1
    yield "The floor", bench.floor
    cases = {
        **_table_commands(bench),
        "`roll --all`": ("roll --all Awareness --vs 15", "Bork"),
        "`wound`": ("wound Target 7 --location torso --dice 1,auto", "takes 1 damage"),
        "`sanity`": ("sanity Hero 1 --dice 2", "loses 1 tenth"),
        "`new --count 6`": ("new Thug --like Target --count 6", "Thug"),
        "`undo`": ("undo", "Takes back"),
        "`log`": ("log", "Takes back"),
        "`sheet --player`": ("sheet Bork --player", "Stats"),
        "`sheet --as-of`": (f"sheet Bork --as-of {middle}", "Stats"),
        "`replay` of a session": (f"replay {session}", "Session"),
        "`recap`": ("recap", "Session"),
        "`wrap-up`": ("wrap-up", "Session"),
        "`why`, of a skill": ("why Bork Melee", "Melee"),
        "`why`, of damage": ("why Bork Damage", "Damage"),
        "`why`, of IP": ("why Bork IP", "IP"),
        "`statement`": ("statement Bork", "Earned"),
        "`odds`": ("odds attack Hero Target --distance 10", "%"),
        "`--help`": ("--help", "Corrections"),
    }
    for name, case in cases.items():
        yield name, bench.against_floor(bench.time(*case))
    yield "Completing an NPC's name", bench.against_floor(bench.complete("sheet Thu", "Thug"))


@table("largest")
def library(bench):
    """With a library of 2,000 definitions

    Each time is followed by how many times the floor it is.
    """
    file = bench.folder / "library.txt"
    codes = (f"Gun {n} * P * 0 * J * C * 2d6+1/9mm * 8 * 2 * ST * 50m * 1" for n in range(2000))
    file.write_text("\n".join(codes))
    cases = _table_commands(bench)
    yield "`library add`", bench.time(f"library add {file}", "2000 weapons", times=1)
    bench.run("""define npc Gunman REF=6 --gear "weapon 'Gun 7'" """)
    bench.run("define item Cell --cost 1")
    bench.run("counter Hero money 100")
    # Past the next checkpoint, the definitions are read from the store.
    bench.run("run -", "note onward\n" * CHECKPOINT_EVERY)
    cases |= {
        "`item --buy`": ("item Hero Cell --buy", "falls by 1"),
        "`new TEMPLATE --count 6`": ("new Gunman --count 6", "Gun 7"),
        "`library WORDS`": ("library gun 1999", "Gun 1999"),
    }
    for name, case in cases.items():
        yield name, bench.against_floor(bench.time(*case))
    yield "Completing a weapon", bench.against_floor(bench.complete("weapon Hero Gun19", "Gun-19"))


@table()
def journal(bench):
    """The whole journal

    Each time is followed by how many times hledger's it is.
    """
    if bench.size <= USUAL_SIZES:
        yield "`hledger bal`", hledger(bench.size)
    for name, (line, expected) in _checks(bench.size).items():
        yield f"`{name}`", bench.against_hledger(bench.time(line, expected, bench.long_repeats))
        yield f"`{name}`, memory", f"{peak_megabytes(bench.command(line)):.0f} MB"
    out, balance = f"--force --output {bench.folder}/out", _balance(bench)
    cases = {
        "`rebuild`": ("rebuild", f"{bench.size} entries"),
        "`backup`": (f"backup {bench.folder}", "verified"),
        "`export` of the journal": (f"export --format jsonl {out}.jsonl", str(bench.size)),
        "`export` to CSV": (f"export --format csv {out}.csv", ".csv"),
        "The first `why` of a character": ("why Mina Damage", "Damage"),
        "`stats`": ("stats", "Bork"),
        "The first `query`": (f"query {BALANCE}", balance),
        "A later `query`": (f"query {BALANCE}", balance),
    }
    if bench.size <= USUAL_SIZES:
        cases["`publish`"] = (f"publish {out}.html", "out.html")
    for name, case in cases.items():
        yield name, bench.against_hledger(bench.time(*case, times=1))


@table()
def corrections(bench):
    """Correcting the distant past

    Ten awards are inserted in the first session. The first row is given against hledger, and the
    others against the same command before the inserts.
    """

    def check_all(entries):
        checks = _checks(entries)
        return {
            "`verify` afterwards": bench.time(*checks["verify"], bench.long_repeats),
            "`audit` afterwards": bench.time(*checks["audit"], times=1),
            "The first `query --players` afterwards": bench.time(
                f"query --players {BALANCE}", _balance(bench), times=1
            ),
        }

    before, balance = check_all(bench.size), int(_balance(bench))
    insert = bench.time("insert 30 --why forgotten -- award Bork 5", "gains 5 IP", times=10)
    assert int(_balance(bench)) == balance + 50
    yield "`insert`", bench.against_hledger(insert)
    for name, timing in check_all(bench.size + 10).items():
        yield name, against(timing, before[name])


@table("largest")
def shell(bench):
    """With the campaign open

    The time of one command in `campaign shell`, or of one call in Python.
    """
    empty = typical(lambda: bench.run("shell"), 3)
    awards = bench.run("shell", "award Bork 5\n" * CALLS)
    assert awards.out.count("gains 5 IP") == CALLS
    yield "`award` in the shell", Timing((awards.seconds - empty.seconds) / CALLS)
    with ledger.open_campaign(bench.location) as campaign:
        earned = ledger.sheet(campaign, "Bork").data["ip"]["earned"]
        yield "`award` in Python", typical(lambda: call(lambda: campaign.do("award Bork 5")), CALLS)
        sheets = typical(lambda: call(lambda: ledger.sheet(campaign, "Bork")), CALLS)
        yield "`sheet` in Python", sheets
        assert ledger.sheet(campaign, "Bork").data["ip"]["earned"] == earned + 5 * CALLS


@table("none")
def fight(bench):
    """A round of a fight

    The round in [At the table](at-the-table.md#a-fight): four player characters and six thugs.
    """
    bench.run("init Benchmark")
    bench.run("run -", "\n".join(typed_round.SETUP))
    assert "Round 2 begins" in bench.run("shell", "\n".join(typed_round.ROUND)).out
    yield "Commands", len(typed_round.ROUND)
    yield "Keys", typed_round.keys(typed_round.ROUND)


@table("largest")
def server(bench):
    """The live table

    The first time that players see anything of a campaign, all its secrets are found and saved.
    """
    yield from live_table(bench.location, bench.folder)


@table("largest")
def endurance(bench):
    """The server's memory

    It is sent as many commands as the campaign has entries, with a player's feed open.
    """
    for count, megabytes in server_memory(bench.location, bench.folder, bench.size):
        yield f"After {count:,} commands", f"{megabytes:.0f} MB"


@table("largest")
def postgres(bench):
    """On PostgreSQL

    The server is on the same machine, and does not wait for the disk. Each time is followed by how
    many times the first row's it is.
    """
    path = bench.folder / "journal.jsonl"
    bench.run(f"export --format jsonl --output {path}")
    with Server() as running, fresh_database(running.url) as url:
        bench = Bench(url, bench.folder, bench.size)
        bench.run(f"import {path}")
        start = [sys.executable, "-c", "import click, msgspec, eventsourcing.postgres"]
        floor = typical(lambda: once(start), 2 * REPEATS)
        yield "The floor, with the driver", floor
        for name, case in _table_commands(bench).items():
            yield name, against(bench.time(*case), floor)


@table("largest")
def loading(bench):
    """Bringing in many awards

    As many awards as the column says, into a new campaign, against hledger's time to read them.
    """
    awards, totals = list(campaigns.awards(bench.size)), Counter()
    for who, points in awards:
        totals[who] += points
    files = {
        "run": ("script.txt", (f"award {who} {points}" for who, points in awards)),
        "import": ("log.csv", ("Character,IP", *(f"{who},{points}" for who, points in awards))),
    }
    for word, (name, lines) in files.items():
        (bench.folder / name).write_text("\n".join(lines))
        new = Bench(bench.folder / f"{word}.db", bench.folder, bench.size)
        new.run("init Benchmark")
        new.run("run -", "\n".join(f"new {who} --as-is" for who in totals))
        timing = new.run(f"{word} {bench.folder / name}")
        assert new.data("sheet Bork")["ip"]["earned"] == totals["Bork"]
        yield f"`{word}` of a {name.partition('.')[0]}", bench.against_hledger(timing)


@table("none")
def games(bench):
    """The other games

    Each on its demo, against the floor.
    """
    for system in (each for each in BUILT_IN if each != DEFAULT):
        demo = Bench(bench.folder / f"{system}.db", bench.folder, 0)
        demo.run(f"demo --system {system}")
        hero = demo.data("status")["party"][0]
        yield f"{system.title()}: `note`", bench.against_floor(demo.time("note onward", "onward"))
        yield f"{system.title()}: `sheet`", bench.against_floor(demo.time(f'sheet "{hero}"', hero))


def _table_commands(bench):
    """Make two characters, and give the commonest commands with what each must print."""
    with ledger.open_campaign(bench.location) as campaign:
        campaigns.rest_the_party(campaign)
    script = [
        "new Hero --as-is REF=9 Handgun=6 --ip 1000000",
        f"weapon Hero {campaigns.PISTOL.replace('* 7 *', '* 99 *')}",
        "new Target --as-is --npc BODY=20",
    ]
    bench.run("run -", "\n".join(script))
    return {
        "`award`": ("award Hero 5", "gains 5 IP"),
        "`spend`": ("spend Hero Melee", "raises Melee"),
        "`roll`": ("roll Hero Handgun --vs 15 --dice 7", "= 22 against 15"),
        "`attack`": ("attack Hero Target --distance 10 --dice 7,=7,2,auto", "torso"),
        "`sheet`": ("sheet Bork", "Stats"),
    }


def _checks(entries):
    return {
        "verify": ("verify", f"{entries} entries is whole"),
        "audit": ("audit", f"{entries} entries checked: no findings"),
    }


def _balance(bench):
    return str(bench.data("sheet Bork")["ip"]["balance"])
