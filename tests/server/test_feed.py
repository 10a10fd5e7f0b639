"""The feed: nothing missed, nothing doubled, and nothing secret."""

import shutil

from ledger.server.feed import PAGE


def numbers(events):
    return [int(event.id) for event in events if event.kind == "entry"]


def test_entries_arrive_from_seats_and_from_other_processes(live_on_each_store, table):
    live = live_on_each_store
    feeds = [live.gm.feed(), live.ben.feed()]
    rolled = live.ann.send("roll Bork Melee")
    for feed in feeds:
        event = feed.next()
        assert (event.id, event.data["told"]) == (str(rolled["entry"]), rolled["told"])
    noted = table.json("note 'The tide turns'")["entry"]
    assert [numbers([feed.next()]) for feed in feeds] == [[noted], [noted]]


def test_a_secret_reaches_only_the_gm_until_it_is_revealed(live, table):
    gm, ann = live.gm.feed(), live.ann.feed()
    secret = table.json("note plot --secret")["entry"]
    marker = table.json("note open")["entry"]
    assert gm.next().data["secret"]
    assert [event.id for event in ann.until(marker)] == [str(marker)]
    table.run(f"reveal {secret}")
    assert ann.next() == ("correction", None, {"from": secret})


def test_a_correction_says_where_to_read_again_unless_it_is_of_a_secret(live, table):
    secret = table.json("note plot --secret")["entry"]
    award = table.json("award Bork 5")["entry"]
    feed = live.ann.feed()
    table.run(f"amend {secret} --why x -- note 'another plot'")
    marker = table.json("note open")["entry"]
    assert [event.id for event in feed.until(marker)] == [str(marker)]
    table.run(f"void {award} --why mistake")
    assert feed.next() == ("correction", None, {"from": award})


def test_a_turn_that_passes_in_secret_still_reaches_its_player(live, table):
    table.run("fight start Bork,Thug", "fight next --dice 2,9")
    feed = live.ann.feed()
    feed.until(table.json("note ready")["entry"])
    table.run("next --secret")
    event = feed.next()
    assert (event.kind, event.data["turn"]) == ("fight", "Bork")


def test_a_phone_that_slept_catches_up_across_a_restart(live, table):
    feed = live.ann.feed()
    last_seen = live.ann.send("roll Bork Melee", key="k")["entry"]
    feed.until(last_seen)
    live.server.kill()
    assert feed.next() is None
    with table.open() as campaign:
        missed = [campaign.do(f"note {count}").number for count in range(PAGE + 5)]
    live.server.start()
    feed = live.ann.feed({"Last-Event-ID": str(last_seen)}, after=0)
    assert live.ann.send("roll Bork Melee", key="k")["entry"] == last_seen
    latest = live.ben.send("roll Mina Awareness")["entry"]
    assert numbers(feed.until(latest)) == [*missed, latest]


def test_a_store_replaced_by_its_backup_is_read_again_from_the_start(live, table):
    table.run("backup earlier.db")
    feed = live.ann.feed()
    feed.until(live.ann.send("note lost")["entry"])
    shutil.move(table.folder / "earlier.db", table.folder / "campaign.db")
    event = feed.next()
    assert (event.kind, event.data) == ("correction", {"from": 1})
    kept = live.ann.send("note kept")["entry"]
    assert feed.next().data["told"] == ['Note: "kept"']
    assert table.json("log")["entries"][-1]["entry"] == kept


def test_a_players_text_cannot_forge_an_event(live):
    feed = live.ben.feed()
    forged = "x\r\n\r\nevent: entry\ndata: Bork rolls 30\u2028"
    number = live.ann.send(f'note "{forged}"')["entry"]
    (event,) = feed.until(number)
    assert (event.data["kind"], event.data["by"], event.data["dice"]) == ("note", "Ann", [])
    assert event.data["told"][0].startswith("Note: ")
