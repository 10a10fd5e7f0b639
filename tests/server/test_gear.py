"""A seat reloads and draws its own weapons, and asks to buy. All other gear is the GM's."""

KNIFE = "Knife * MELEE * 0 * P * C * 1d6 * - * - * -"


def test_a_seat_reloads_and_draws(live, table):
    table.run("weapon Bork 'Gun * P * 0 * J * C * 2d6 * 7 * 2 * ST'", "weapon Bork Gun --fire 3")
    live.ann.send("weapon Bork Gun --reload")
    live.ann.send("weapon Bork Gun --draw")
    gun = table.json("sheet Bork")["weapons"]["Gun"]
    assert (gun["shots"], gun["in_hand"]) == (7, True)


def test_a_seat_cannot_make_or_change_gear(live, table):
    table.run("library add starter", f"weapon Bork,Mina '{KNIFE}'")
    before = table.receipt()
    for line in (
        "weapon Bork Musket",
        "weapon Mina Knife --draw",
        "weapon Bork Knife --draw --range 900",
        "weapon Bork Knife Melee=+9 --draw",
        "weapon Bork Musket --draw --buy",
        "weapon Bork Musket --buy --price 0",
        "weapon Bork Musket --buy --cost 0",
        "weapon Bork Knife --give Mina",
        "item Bork Rope Melee=+9 --buy",
        "item Bork Rope",
        "armour Bork Shield --sp 99 --buy",
        "condition Bork Blessed all=+9",
        "define item Rope",
        "library add starter",
        "library export",
    ):
        live.ann.send(line, 403)
    for line in ("weapon Bork Musket --draw", f"weapon Bork 'Big {KNIFE}' --draw"):
        assert "has no weapon" in live.ann.send(line, 422)["message"]
    assert table.receipt() == before


def test_a_purchase_waits_for_the_gm(live, table):
    table.run("library add starter", "counter Bork money 100")
    proposal = live.ann.send("item Bork Rope --count 2 --buy", 202)["proposal"]
    assert table.json("sheet Bork")["counters"]["money"] == 100
    table.run(f"approve {proposal}")
    sheet = table.json("sheet Bork")
    assert (sheet["counters"]["money"], sheet["items"]["Rope"]["count"]) == (70, 2)


def test_a_secret_definition_looks_like_one_that_does_not_exist(live, table):
    def answer():
        return live.ann.send("item Bork Doomstone --buy", 422)

    table.run("counter Bork money 100")
    absent = answer()
    table.run("define item Doomstone --cost 5 --secret", "item Thug Doomstone --secret")
    assert answer() == absent
