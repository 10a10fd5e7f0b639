"""Whatever a file holds, the answer is a result or a refusal."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ledger.exchange.typography import straightened

# Every attempt is a dry run, so one campaign serves all the examples.
shared_campaign = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def junk(*likely):
    return st.one_of(st.sampled_from(likely), st.sampled_from(likely), st.text(max_size=8))


def lines_of(words, marks):
    return st.builds(
        lambda rows, mark: "\n".join(mark.join(row) for row in rows),
        st.lists(st.lists(words, max_size=7), max_size=5),
        st.sampled_from(marks),
    )


CELLS = junk(
    "Bork", "5", "-20", "1,200", "1e9", "Melee", "3/4/26", "May 1 2026", "²", '"', "", "Total"
)
WORDS = junk(
    *("award", "spend", "new", "amend", "undo", "roll", "note", "Bork", "Melee", "2", "-5", "--"),
    *("--why", "--dice", "--from", "--as-is", "REF=8", "“", "”", "—", "'", "#", "$", "campaign"),
)
SETTINGS = junk("name", "ip", "REF", "as-is", "traits", '"x"', "8", "1e999", "[1, [2]]", "{a=1}")


def answers(party, command, content):
    party.save(content, "file")
    result = party.table.attempt(f"{command} file --dry-run")
    assert result.code in (0, 1, 2)
    assert bool(result.err) == bool(result.code)


@shared_campaign
@given(lines_of(CELLS, ",;"))
def test_any_rows(party, rows):
    answers(party, "import", "Character,IP,Skill,Date,Session,Entry,Reason\n" + rows)


@shared_campaign
@given(st.sampled_from([b"", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{", b"\xff\xfe"]), st.binary())
def test_any_bytes(party, start, rest):
    answers(party, "import", start + rest)
    answers(party, "run", start + rest)


@shared_campaign
@given(lines_of(WORDS, " \xa0"))
def test_any_script(party, script):
    answers(party, "run", script)


@shared_campaign
@given(st.lists(st.tuples(SETTINGS, SETTINGS), max_size=3))
def test_any_character_file(party, pairs):
    answers(party, "new Zed --from", "\n".join(map(" = ".join, pairs)))


@given(st.text(st.characters(exclude_characters='"\\', exclude_categories=["C"]), max_size=30))
def test_text_in_straight_quotes_is_left_as_typed(text):
    assert straightened(f'note "{text}" –secret') == f'note "{text}" --secret'
