"""What is timed on one campaign. Each result is checked, so that a quick wrong answer fails."""

import shlex
import time
from statistics import median

from ledger import sheet
from ledger.api import open_campaign
from tests.benchmark.campaigns import PISTOL
from tests.benchmark.timing import COMMAND, FLOOR, Timing, once, typical

REPEATS = 9
CALLS = 200


class Bench:
    def __init__(self, location, folder, size):
        self.location, self.folder = location, folder
        self.repeats = 3 if size <= 100_000 else 1

    def run(self, line, stdin=""):
        return once([*COMMAND, "--db", self.location, *shlex.split(line)], stdin)

    def data(self, line):
        return self.run(f"--json {line}").data

    def time(self, line, expected, times=REPEATS):
        def run():
            timing = self.run(line)
            assert expected in timing.out, f"{line}: no {expected!r} in {timing.out[:500]}"
            return timing

        return typical(run, times)

    def whole_journal(self, balance):
        """`balance` is Bork's, which every report must come to."""
        entries, output = self.data("status")["entries"], self.folder / "output"
        cases = {
            "verify": ("verify", f"{entries} entries is whole"),
            "rebuild": ("rebuild", f"{entries} entries"),
            "audit": ("--json audit", '"findings": []'),
            "export (jsonl)": (
                f"export --format jsonl --output {output}.jsonl --force",
                str(entries),
            ),
        }
        for name, (line, expected) in cases.items():
            yield name, self.time(line, expected, self.repeats)
        assert self.data("sheet Bork")["ip"]["balance"] == balance

    def reports(self, balance):
        output, query = (
            self.folder / "output",
            "select sum(points) from ip_movements where character = 'Bork'",
        )
        cases = {
            "statement": ("statement Bork", "Bork"),
            "why": ("why Bork Melee", "Melee"),
            "stats": ("stats", "Bork"),
            "log --kind (the earliest)": ("log --kind init", "Benchmark begins"),
            "export (csv)": (f"export --format csv --output {output}.csv --force", ".csv"),
            "export (hledger)": (
                f"export --format hledger --output {output}.journal --force",
                ".journal",
            ),
            "backup": (f"backup {self.folder}", "verified"),
            "query (first)": (f'query "{query}"', str(balance)),
        }
        for name, (line, expected) in cases.items():
            yield name, self.time(line, expected, 1)
        yield "query (caught up)", self.time(f'query "{query}"', str(balance), 3)
        early = (
            self.data("log --kind award --session 1 --limit 1")["entries"]
            if self.sessions()
            else []
        )
        number = early[0]["entry"] if early else 10
        yield (
            "void (an early entry)",
            self.time(f"void {number} --why x --cascade --dry-run", "Voids", 1),
        )

    def publish(self):
        return self.time(f"publish --output {self.folder / 'page.html'} --force", "page.html", 1)

    def sessions(self):
        return (self.data("status")["session"] or {"number": 0})["number"]

    def table_commands(self):
        middle, sessions = self.data("status")["entries"] // 2, self.sessions()
        script = [
            "new Hero --as-is REF=9 Handgun=6 --ip 1000000",
            f"weapon Hero {PISTOL.replace('* 7 *', '* 99 *')}",
            "new Target --as-is --npc BODY=20",
        ]
        self.run("run -", "\n".join(script))
        yield "(the floor)", typical(lambda: once(FLOOR), 2 * REPEATS)
        cases = {
            "award": ("award Hero 5", "gains 5 IP"),
            "spend": ("spend Hero Melee", "raises Melee"),
            "roll": ("roll Hero Handgun --vs 15 --dice 7", "= 22 against 15"),
            "wound": ("wound Target 7 --location torso --dice 1", "takes 1 damage"),
            "sanity": ("sanity Hero 1 --dice 2", "loses 1 tenth"),
            "attack": ("attack Hero Target --distance 10 --dice 7,=7,2,auto", "torso"),
            "undo": ("undo", "Takes back"),
            "sheet": ("sheet Bork", "Stats"),
            "log": ("log", "Takes back"),
            "sheet --as-of": (f"sheet Bork --as-of {middle - 1}", "Stats"),
            "replay": (f"replay {sessions // 2 + 1}", "Session") if sessions else None,
            "new --count": ("new Thug --like Target --count 6", "Thug"),
            "odds": ("odds attack Hero Target --distance 10", "%"),
            "--help": ("--help", "Corrections"),
        }
        for name, case in cases.items():
            if case:
                yield name, self.time(*case)
        yield "completion", typical(self._complete, REPEATS)

    def _complete(self):
        timing = once(
            [COMMAND[0], "-c", "from ledger.__main__ import main; main()"],
            _CAMPAIGN_COMPLETE="bash_complete",
            COMP_WORDS="campaign roll Bo",
            COMP_CWORD="2",
            CAMPAIGN_DB=str(self.location),
        )
        assert "Bork" in timing.out
        return timing

    def open_calls(self):
        """The time of one call, once the shell or a program has the campaign open."""
        empty = typical(lambda: self.run("shell"), 3)
        full = self.run("shell", "award Hero 5\n" * CALLS)
        assert full.out.count("gains 5 IP") == CALLS
        yield "award in the shell", Timing((full.seconds - empty.seconds) / CALLS, 0, "")
        with open_campaign(self.location) as campaign:
            before = sheet(campaign, "Hero").data["ip"]["earned"]
            yield "award in Python", _call(lambda: campaign.do("award Hero 5"))
            yield "sheet in Python", _call(lambda: sheet(campaign, "Bork"))
            assert sheet(campaign, "Hero").data["ip"]["earned"] == before + 5 * CALLS


def _call(function):
    seconds = []
    for _ in range(CALLS):
        started = time.perf_counter()
        function()
        seconds.append(time.perf_counter() - started)
    return Timing(median(seconds), 0, "")
