"""Seeded campaigns of any size, played through the real commands."""

import random
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ledger.api import create_campaign
from ledger.core.errors import Refusal
from tests.table import ROOT

SEED = 1
PARTY = ("Bork", "Mina", "Teo", "Ana", "Rook")
SKILLS = ("Melee", "Handgun", "Stealth", "Awareness", "Athletics", "Dodge", "Occult", "Driving")
PISTOL = '"Colt * P * 0 * J * C * 2d6+1/.45 * 7 * 2 * ST" --range 50'
MENDED = "damage=0 dead=no stunned=no sanity=5 lost-limbs=none penalties=none"
ENTRIES_A_COMMIT = 20_000
ENTRIES_A_SESSION = 200


def cached_store(folder, size):
    """A campaign of real play. It is played again whenever the game's code has changed."""
    packages = ("core", "mechanics", "systems/talorian")
    sources = sorted(path for each in packages for path in (ROOT / "ledger" / each).rglob("*.py"))
    digest = sha256(b"".join(path.read_bytes() for path in (Path(__file__), *sources)))
    store = folder / f"{size}-{digest.hexdigest()[:12]}.db"
    if not store.exists():
        folder.mkdir(parents=True, exist_ok=True)
        for outdated in folder.glob(f"{size}-*.db"):
            outdated.unlink()
        generate(unfinished := folder / f"{size}-unfinished.db", size)
        unfinished.rename(store)
    return store


def awards(size):
    """(character, points) for each award."""
    chance = random.Random(SEED)
    for _ in range(size):
        yield chance.choice(PARTY), chance.randint(5, 20)


def write_accounts(path, size):
    """Write the awards as two-posting transactions for hledger, and give their sum."""
    with open(path, "w") as file:
        for who, points in awards(size):
            file.write(f"2026-01-01 award\n    ip:{who}  {points} IP\n    gm\n\n")
    return sum(points for _, points in awards(size))


def play_lines(chance, history):
    """Endless play. Some lines are refused, as at a real table: the stunned cannot act."""
    for who in PARTY:
        yield f"new {who} --as-is REF=8 BODY=9 LUCK=6 {' '.join(f'{s}=4' for s in SKILLS)}"
        yield f"weapon {who} {PISTOL}"
        yield f"armour {who} Jacket --sp 8 --covers torso,arms"
    yield "new Mook --as-is --npc BODY=5 Handgun=3"
    yield f"weapon Mook {PISTOL}"
    while True:
        yield f'session start "Evening {history.state.header.last_session + 1}"'
        end = history.position + ENTRIES_A_SESSION
        while history.position < end:
            yield from (_fight if chance.random() < 0.015 else _scene)(chance, history)
        yield "session end"
        yield f"award --all {chance.randint(5, 20)} --why 'a good evening'"
        for who in PARTY:
            yield f"award {who} {chance.randint(2, 15)} --for {chance.choice(SKILLS)}"
            yield f"spend {who} {chance.choice(SKILLS)}"
            yield f"adjust {who} {MENDED} --why rest"
        yield "elapse 7d"


def _scene(chance, history):
    who, other = chance.sample(PARTY, 2)
    skill, recent = chance.choice(SKILLS), max(2, history.position - chance.randrange(30))
    lines = {
        f"roll {who} {skill} --vs {chance.randint(10, 25)}": 600,
        f"roll {who} {skill} --vs 20 --luck 1 --why 'a long shot'": 60,
        f"oppose {who} Stealth {other} Awareness": 80,
        f"note 'The trail leads on, for the {history.position}th time.'": 80,
        "dice 2d6+3": 50,
        f"sanity {who} {chance.randint(1, 3)}": 30,
        f"wound {who} 1d6": 30,
        f"counter {who} money {chance.randint(-50, 50):+}": 50,
        f"roll {who} Awareness --vs 20 --secret": 20,
        f"note 'The bishop is behind it, for the {history.position}th time.' --secret": 10,
        f"counter {who} taint +1 --secret": 3,
        f"sanity {who} 1 --secret": 3,
        f"award {who} 5 --secret": 1,
        f"reveal {recent}": 20,
        "undo": 5,
        f"void {recent} --why 'a mistake'": 2,
        f"amend {recent} --why 'the wrong skill' -- roll {who} {skill} --dice auto": 1,
        f"insert {recent} --why forgotten -- award {who} 5": 1,
    }
    yield chance.choices(list(lines), list(lines.values()))[0]


def _fight(chance, history):
    count, made = chance.randint(2, 6), history.position + 1
    yield f"new Thug --like Mook --count {count}"
    thugs = [f"@{made}", *(f"@{made}.{copy}" for copy in range(1, count))]
    yield f"fight start {','.join(thugs)} --all --group"
    for _ in range(3):
        for who in PARTY:
            thug = chance.choice(thugs)
            yield f"attack {who} {thug} --distance {chance.randint(2, 25)}"
            if chance.random() < 0.4:
                yield f"attack {thug} {who} --distance 20"
        yield "fight round"
    yield "fight end"
    yield f"weapon {','.join(PARTY)} Colt --reload"
    yield from (f"weapon {who} Colt --clear" for who in PARTY)


def generate(location, size):
    with create_campaign("Benchmark", location) as campaign:
        chance = campaign.random = random.Random(SEED)
        history = campaign.history()
        lines = play_lines(chance, history)

        def add_some(batch):
            stop = min(size, history.position + ENTRIES_A_COMMIT)
            while history.position < stop:
                with suppress(Refusal):
                    batch.add(campaign.parse(next(lines)))

        while history.position < size:
            campaign.transact(add_some)


def rest_the_party(campaign):
    """Play may have stopped anywhere: in a fight, or with somebody stunned or dead."""
    if campaign.system.fight(campaign.history().state):
        campaign.do("fight end")
    for who in PARTY:
        campaign.do(f"adjust {who} {MENDED} --why rest")
