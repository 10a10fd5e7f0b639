"""What a decoder was told to expect changes nothing but its speed."""

import pytest
from msgspec import ValidationError, json

from ledger.store.decoder import EntryDecoder
from ledger.systems import BUILT_IN


def bodies_and_system(table):
    with table.open() as campaign:
        rows = campaign.journal.rows(0, campaign.journal.head())
        return [row.partition(b',"entry":')[2][:-1] for row in rows], campaign.system


@pytest.mark.parametrize("game", BUILT_IN)
@pytest.mark.parametrize("expected", [0, 5, 1000])
def test_every_entry_reads_back_as_it_was_stored(table, game, expected):
    table.run(f"--db campaign.db demo --system {game}")
    bodies, system = bodies_and_system(table)
    decoder = EntryDecoder(system)
    decoder.expect(bodies[:expected])
    assert [json.encode(decoder.decode(body)) for body in bodies] == bodies


@pytest.mark.parametrize("tag", [b"", b'"type":"unheard-of",'])
def test_a_command_without_a_known_tag_is_refused(table, tag):
    table.run("init Test")
    (body,), system = bodies_and_system(table)
    body = body.replace(b'"type":"ledger.init",', tag)
    decoder = EntryDecoder(system)
    decoder.expect([body])
    with pytest.raises(ValidationError):
        decoder.decode(body)
