"""What is in the file."""

import re

import pytest

from ledger.application.history import apply_step
from ledger.core.system import sheet_of
from ledger.systems.talorian.advancement.prices import steps
from projections.site import chapters, replay
from projections.site.rows import rows_of
from tests.site import long_campaign
from tests.site.browsers import SYSTEMS
from tests.site.pages import Published


@pytest.fixture
def bork(table):
    table.run("init Test", "new Bork --as-is Melee=2")
    return table


def charts(page, title):
    """Each chart's caption and the heights of its lines' points, in the units of its axis."""
    panel = page.source.partition(f"<h2>{title}</h2>")[2].partition("</section>")[0]
    found = {}
    for name, svg in re.findall(r"<h3>(.*?)</h3>\s*(<svg.*?</svg>)", panel):
        guides = re.findall(r'd="M[\d.]+ ([\d.]+) h[^>]*><text[^>]*>(-?\d+)<', svg)
        (y0, low), (y1, high) = (map(float, guides[n]) for n in (0, -1))
        lines = re.findall(r'<g class="series[^>]*><path d="M(.*?)"', svg)
        heights = ([float(y) for y in re.findall(r"[\d.]+", line)[1::2]] for line in lines)
        scale = (high - low) / (y1 - y0)
        found[name] = [[round(low + (y - y0) * scale, 1) for y in line] for line in heights]
    return found


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("gm", [False, True], ids=["players", "gm"])
def test_every_state_in_the_replay_is_the_sheet_as_it_stood(table, system, gm):
    table.run(f"--db campaign.db demo --system {system}")
    states = list(Published(table, *(["--gm"] if gm else [])).states())
    assert len(states) > 10
    with table.open() as campaign:
        history = campaign.history()
        state, stood = history.base(0)[0], {}
        for step in history.steps():
            apply_step(state, step)
            sheets = (sheet_of(state, each, player=not gm) for each in state.characters.values())
            stood[step.number] = {each.name: list(map(list, rows_of(each))) for each in sheets}
        party = {each.name for each in state.players()}
    for entry, sheets in states:
        assert sheets == {name: stood[entry][name] for name in sheets}
    assert party <= set(sheets) if gm else party == set(sheets)


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_empty_campaign_has_a_page(table, system):
    table.run(f"init Test --system {system}")
    assert "Nobody has joined yet" in Published(table).view("party")


@pytest.mark.parametrize("options", [(), ("--gm",)])
def test_the_page_names_no_address_and_not_the_store(table, options):
    table.run("--db campaign.db demo")
    page = Published(table, *options)
    assert not re.search(r"https?:|url\(|@import|\bsrc=| style=", page.source)
    assert {link[:1] for link in re.findall(r'<a href="(.*?)"', page.source)} == {"#"}
    assert "default-src 'none'" in page.source
    assert "unsafe" not in page.source
    assert table.folder.name not in page.everything
    assert "campaign.db" not in page.everything


def test_the_page_has_the_receipt(bork):
    assert str(bork.receipt()) in Published(bork).view("audit")


def test_the_audit_shows_a_wrong_price(bork):
    bork.run("award Bork 15")
    (bork.folder / "log.csv").write_text("character,amount,skill\nBork,-7,Melee\n")
    bork.run("import log.csv --as-is")
    assert "1 finding" in Published(bork).view("audit")
    assert "the right price is 20 IP" in Published(bork).view("audit")


def test_a_finding_about_a_secret_entry_is_for_the_gm(bork, monkeypatch):
    bork.run("award Bork 15")
    with monkeypatch.context() as patch:
        patch.setattr("ledger.systems.talorian.advancement.spending.steps", cheap_steps)
        bork.run("spend Bork Melee --secret")
    assert "the right price is 20 IP" in Published(bork, "--gm").view("audit")
    players = Published(bork)
    assert "No findings" in players.view("audit")
    assert "right price" not in players.everything


def cheap_steps(*arguments):
    return [(rank, 7) for rank, _ in steps(*arguments)]


def test_entries_between_sessions_follow_the_session_before(bork):
    bork.run("session start", "dice 1d6 --dice 4", "session end", "award Bork 5", "session start")
    page = Published(bork)
    assert list(page.stories) == ["0", "1", "2"]
    assert page.told("1")[page.stories["1"][2] :] == ["Bork gains 5 IP."]


def test_a_long_stretch_is_cut_into_parts_that_lose_nothing(bork, monkeypatch):
    monkeypatch.setattr(chapters, "LONGEST_CHAPTER", 3)
    bork.run(*["award Bork 5"] * 4, "note hush --secret")
    page = Published(bork)
    assert list(page.stories) == ["0", "0.2"]
    assert [entry for entry, _ in page.states()] == [1, 2, 3, 4, 5, 6]


def test_older_chapters_are_packed_without_loss(bork, monkeypatch):
    bork.run("session start", "note first", "session end", "session start", "note second")
    unpacked = Published(bork)
    monkeypatch.setattr(replay, "UNPACKED", 0)
    packed = Published(bork)
    assert "first" not in packed.source.partition('id="rows"')[2]
    assert packed.stories == unpacked.stories


def test_charts_follow_the_sessions(bork):
    bork.run(
        "session start",
        "wound Bork 3 --direct --location torso --dice 1",
        "session end",
        "award Bork 15",
        "adjust Bork damage=0 --why rest",
        "session start",
        "new Mina --as-is --ip 10",
        "award Bork 10 --secret",
        "session end",
        "spend Bork Melee",
        "spend Mina Handgun",
    )
    page = Published(bork)
    assert charts(page, "IP earned and spent") == {
        "Bork": [[0, 15, 25], [0, 0, 20]],
        "Mina": [[10, 10], [0, 10]],
    }
    assert charts(page, "Skill growth") == {"Bork": [[2, 2, 3]], "Mina": [[0, 1]]}
    assert charts(page, "Damage") == {"Bork": [[0, 3, 0]], "Mina": [[0, 0]]}
    assert "IP earned 25 Spent 20 Balance 5" in page.view("statement-2")


def test_growth_is_charted_before_any_session(bork):
    bork.run("award Bork 20", "spend Bork Melee")
    assert charts(Published(bork), "Skill growth") == {"Bork": [[2, 3]]}


def test_a_page_replaces_only_a_page_that_we_wrote(bork):
    bork.run("publish --output page.html", "award Bork 5", "publish --output page.html")
    notes = bork.folder / "notes.html"
    notes.write_text("mine")
    assert "--force" in bork.refusal("publish --output notes.html")
    assert notes.read_text() == "mine"
    written = bork.json("publish --output notes.html --force")
    assert written["bytes"] == notes.stat().st_size
    assert (written["characters"], written["gm"]) == (["Bork"], False)


def test_the_gm_edition_says_that_it_is_not_for_players(bork):
    assert "Leave out --gm" in bork.run("publish --output gm.html --gm")
    assert "do not send it" in Published(bork, "--gm").source
    assert "do not send it" not in Published(bork).source


@pytest.mark.parametrize("options", [(), ("--gm",)])
def test_two_hundred_sessions_would_stay_under_ten_megabytes(table, monkeypatch, options):
    unpacked = replay.UNPACKED
    monkeypatch.setattr(replay, "UNPACKED", 0)
    sizes = []
    for sessions in (1, 4):
        long_campaign.play(f"{sessions}.db", sessions)
        sizes.append(Published(table, "--db", f"{sessions}.db", *options).path.stat().st_size)
    assert sizes[0] + unpacked + 199 * (sizes[1] - sizes[0]) / 3 < 10_000_000


def test_an_npc_leaves_the_replay_when_its_session_is_over(bork):
    bork.run("session start", "new Guard --as-is --npc", "session end", "session start")
    casts = [set(sheets) for _, sheets in Published(bork, "--gm").states()]
    assert casts[-2:] == [{"Bork", "Guard"}, {"Bork"}]


def test_a_campaign_too_long_for_a_page_is_refused(bork, monkeypatch):
    monkeypatch.setattr("projections.site.page.MOST_ENTRIES", 1)
    assert "at most 1 entries, and this campaign has 2" in bork.refusal("publish -o page.html")
    assert not list(bork.folder.glob("*.html"))


def test_tekeonia_players_get_their_hp_only_in_words(table):
    table.run(
        "init Test --system tekeonia",
        "new Ana --as-is HP=417",
        "session start",
        "wound Ana 139",
        "wound Ana 69 --secret",
        "session end",
    )
    players, gm = Published(table), Published(table, "--gm")
    exact = re.compile(r"\b(?:417|139|278|69|209)\b")
    assert set(exact.findall(f"{gm.rows}{gm.stories}")) == {"417", "139", "278", "69", "209"}
    views = " ".join(map(players.view, ("party", "sheet-2", "replay", "audit")))
    assert not exact.search(f"{players.rows}{players.stories}{views}")
    assert "HP half" in players.view("party")
    assert (charts(players, "HP"), list(charts(gm, "HP"))) == ({}, ["Ana"])


def test_an_npcs_next_entry_is_not_blamed_for_a_new_skills_default(table):
    table.run("init Test --system talents", "new Guide --npc Athletic=4")
    table.run("define Sailing --talent Athletic", "retire Guide")
    source = Published(table, "--gm").source
    assert '["Guide: Retired no → yes"]' in source
