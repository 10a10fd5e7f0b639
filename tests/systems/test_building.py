"""The character builder's logic, which the terminal and the browser share."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ledger
from ledger.application.building import build
from ledger.application.drafts import new_command
from ledger.core.building import Build, Draft
from ledger.core.errors import Refusal
from ledger.exchange.draft_file import read_draft, write_draft
from projections.view import View
from projections.viewer import PUBLIC
from tests.table import Table

# REF 8 takes 9 points, so these take all 50 of the average tier.
STATS = {"INT": "6", "REF": "8"} | dict.fromkeys(
    ("WILL", "TECH", "LUCK", "ATTR", "MA", "EMP", "BODY"), "5"
)
MINA = {"--tier": "average", **STATS}
COLT = "--gear weapon Colt --buy"
LIBRARY = (
    'define weapon "Colt * P * 0 * J * C * 2d6+1/.45 * 7 * 2 * ST" --range 50 --cost 60',
    'define item "Sailor\'s rope" --cost 2.50',
)
AYLA = {"INT": "5", "CHA": "3", "ACC": "5", "SPD": "4", "STR": "3", "CON": "5", "TEL": "6"}


def built(table, answers, name="Mina"):
    with table.open() as campaign:
        return build(campaign.history().state, Draft(name, answers))


def left(result):
    return {each.name: each.left for each in result.points}


def choice(result, label):
    (found,) = (
        c for step in result.steps for c in (*step.asked, *step.offered) if c.label == label
    )
    return found


@pytest.fixture
def talorian(table):
    table.run("init Test", *LIBRARY)
    return table


def test_an_empty_draft_says_what_it_needs(talorian):
    result = built(talorian, {}, name="")
    assert result.problems[0] == "It needs a name."
    assert result.problems[1].startswith("It needs a value for Tier, INT, REF")
    assert result.sheet is None


def test_points_are_counted_from_the_first_answer(talorian):
    result = built(talorian, {"--tier": "av", "ref": "8"})
    assert result.draft.answers == {"--tier": "average", "REF": "8"}
    assert left(result) == {"stat points": 50 - 9, "skill points": 45 + 8, "freebies": 15}


def test_freebies_pay_for_what_goes_over_until_they_run_out(talorian):
    over = built(talorian, MINA | {"BODY": "7", "Reputation": "2"})
    assert left(over) == {"stat points": -2, "skill points": 59, "freebies": 15 - 2 * 3 - 2 * 2}
    assert over.problems == []
    too_far = built(talorian, MINA | {"BODY": "9"})
    assert too_far.problems[0].startswith("It is 3 freebie points over.")


def test_a_choice_says_what_it_costs_and_lacks(talorian):
    assert choice(built(talorian, MINA), "Combat Sense").note == "REF, 3 skill points a level"
    assert "needs Basic Tech 4" in choice(built(talorian, MINA), "Basic Tech Design").lacks
    assert choice(built(talorian, MINA | {"Basic Tech": "4"}), "Basic Tech Design").lacks == ""


def test_house_rules_and_the_gms_own_traits_are_followed(talorian):
    talorian.run(
        "rule set tiers heroic=90/80/12",
        "redefine Stealth --multiplier 2",
        "redefine Skating --retire",
        "define Limp --kind flaw --cost 3",
    )
    result = built(talorian, MINA | {"--tier": "heroic", "Stealth": "11", "Limp": "1"})
    assert left(result) == {"stat points": 40, "skill points": 94 - 22, "freebies": 18}
    assert choice(result, "Limp").note == "flaw, gives 3 freebies"
    assert "Skating" not in [each.label for step in result.steps for each in step.offered]


def test_the_later_of_two_spellings_stands_and_an_empty_answer_is_none(talorian):
    result = built(talorian, MINA | {"Handgun": "3", "handg": "4", "Stealth": ""})
    assert result.draft.answers == MINA | {"Handgun": "4"}


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("Hnadgun", "3", "Did you mean Handgun"),
        ("Handgun", "three", "whole number"),
        ("BODY", "0", "from 1"),
        ("Lore", "2", "each subject"),
        ("--language", "a,b", "commas"),
        ("--from", "/dev/null", "no choice '--from'"),
        ("--secret", "yes", "no choice '--secret'"),
        (COLT, "1", "Colt costs 60"),
        (COLT, "1000000", "from 1 to 20"),
        ("--gear undo", "1", "undo"),
    ],
)
def test_an_answer_that_cannot_be_taken_is_named_and_kept(talorian, key, text, cause):
    result = built(talorian, MINA | {key: text})
    assert list(result.refused) == [key]
    assert cause in result.refused[key]
    assert result.refused[key] in result.problems
    assert result.draft.answers[key] == text


def test_gear_is_bought_with_the_starting_money_and_the_line_records_it(talorian):
    rope = choice(built(talorian, MINA), "Sailor's rope").key
    result = built(talorian, MINA | {COLT: "1", rope: "2", "--counter money": "100"})
    assert left(result)["money"] == 35
    assert choice(result, "Colt").lacks == "Only 35 is left."
    with talorian.open() as campaign:
        campaign.do(result.line)
        assert ledger.sheet(campaign, "Mina").sections == result.sheet.sections
    assert talorian.json("sheet Mina")["counters"] == {"money": 35}


def test_a_name_that_is_taken_is_a_problem_and_the_points_still_show(talorian):
    talorian.run("new Mina --as-is")
    result = built(talorian, MINA)
    assert "already a character called Mina" in result.problems[0]
    assert left(result)["stat points"] == 0


def test_a_players_view_offers_nothing_secret(talorian):
    talorian.run(
        "define Marker1 --stat INT --secret",
        "define item Marker2 --cost 1 --secret",
        "define npc Marker3 REF=9",
        "rule set tiers marker4=90/80/12 --secret",
    )
    with talorian.open() as campaign:
        result = build(View(campaign.history(), PUBLIC).state, Draft("Mina", MINA | {"Mark": "1"}))
    text = msgspec.json.encode(result)
    assert b"marker" not in text.lower()
    assert msgspec.json.decode(text, type=Build).steps == result.steps


def test_a_saved_draft_reads_back_and_suits_new(talorian):
    rope = choice(built(talorian, MINA), "Sailor's rope").key
    more = {"Dodge & Escape": "2", "--adjectives": "brave,rash", "--counter money": "12.50"}
    draft = built(talorian, MINA | more | {rope: "2"}).draft
    write_draft(draft, "mina.toml")
    with talorian.open() as campaign:
        assert read_draft(new_command(campaign.system), "mina.toml") == draft
    talorian.run("new --from mina.toml")
    assert talorian.json("sheet Mina")["counters"] == {"money": 7.5}


def test_json_shows_a_draft_and_a_pipe_is_refused(talorian):
    assert talorian.json("build Mina")["steps"][1]["title"] == "Stats"
    assert "needs a terminal" in talorian.refusal("build Mina")


def test_tekeonia_counts_its_budget_and_a_species_brings_its_telepathy(table):
    table.run(
        "init Test --system tekeonia",
        "define Grey INT=6 TEL=4 --kind species --telepathy telepath",
    )
    assert left(built(table, {"INT": "5", "TEL": "6"})) == {"stat points": 20}
    assert built(table, AYLA).problems == []
    assert "non-telepath" in choice(built(table, AYLA | {"TEL": "-1"}), "Empathy").lacks
    grey = built(table, AYLA | {"--species": "Grey", "TEL": ""})
    assert grey.problems == ["Grey needs INT 6, not 5."]


def test_a_templates_name_does_not_make_a_player_character_an_npc(table):
    table.run("init Test --system tekeonia", "define npc Guard STR=9")
    assert "NPC template" in built(table, AYLA, name="Guard").problems[0]


def test_talents_shows_defaults_that_follow_the_talents(table):
    table.run("init Test --system talents")
    answers = {"Combative": "6", "Language: Italian": "5", "Default (Spanish)": "2 from Italian"}
    result = built(table, answers)
    assert choice(result, "Archery").note == "Combative, default 3"
    assert choice(result, "Language (Italian)").value == "5"
    assert (result.points, result.problems) == ([], [])


def test_a_plug_in_with_no_steps_offers_its_traits(table, installed_plug_in):
    table.run("init Test --system grit")
    result = built(table, {"ner": "4", "Scars": "9"}, name="Kit")
    assert result.line == "new Kit Nerve=4"
    assert choice(result, "Nerve").value == "4"
    assert list(result.refused) == ["Scars"]


@pytest.fixture(scope="module", params=["talorian", "tekeonia", "talents"])
def demo_state(request, tmp_path_factory):
    store = tmp_path_factory.mktemp("demo") / "campaign.db"
    Table(store.parent).run(["--db", store, "demo", "--system", request.param])
    with ledger.open_campaign(str(store)) as campaign:
        yield campaign.history().state


KEYS = [*MINA, *AYLA, "IP", "HP", "Weight", "Lore: x", "--as-is", "--like", "--count", "--npc"]
KEYS += ["--gear", "--gear item Rope", "--gear '", "--counter money", "--counter", "--", "a=b", ""]
TEXTS = ["average", "1", "8", "-1", "0", "+1", "10+", "yes", "90kg", "--tier", "=", "\x00"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(["Mina", "", "--npc", "a=b"]),
    st.dictionaries(
        st.sampled_from(KEYS) | st.text(max_size=5), st.sampled_from(TEXTS), max_size=8
    ),
)
def test_any_draft_gets_an_answer(demo_state, name, answers):
    result = build(demo_state, Draft(name, answers))
    assert bool(result.problems) == (result.sheet is None)


def test_too_many_answers_are_refused(talorian):
    with pytest.raises(Refusal, match="150"):
        built(talorian, {f"Expert ({n})": "1" for n in range(151)})


def test_checking_stops_after_many_wrong_answers_and_loses_none(talorian):
    answers = MINA | {f"Unknown {n}": "1" for n in range(20)}
    result = built(talorian, answers)
    assert result.draft.answers == answers
    assert result.problems[-1].startswith("Some answers are not checked")


@pytest.mark.parametrize("game", ["talorian", "tekeonia", "talents"])
def test_a_sheets_file_gives_the_same_character_through_the_builder(table, game):
    table.run(f"--db campaign.db demo --system {game}")
    with table.open() as campaign:
        for character in campaign.history().state.party():
            (table.folder / "sheet.toml").write_text(ledger.sheet_toml(campaign, character.name))
            answers = read_draft(new_command(campaign.system), "sheet.toml").answers
            line = build(campaign.history().state, Draft("Copy", answers)).line
            expected = campaign.do("new Copy --from sheet.toml --dry-run").told
            assert campaign.do(f"{line} --dry-run").told == expected


def test_two_kinds_of_gear_with_one_name_can_be_told_apart(talorian):
    talorian.run("define item Colt --cost 300")
    assert choice(built(talorian, MINA), "Colt (weapon)").key == COLT
