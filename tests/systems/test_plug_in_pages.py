"""A plug-in gets the live page with no code of its own."""

from projections.site.live.screen import draw_dialog
from tests.site.test_views import everything, seated


def test_the_live_page_draws_a_plug_ins_sheet_and_commands(table, installed_plug_in):
    table.run("init Test --system grit", "new Kit Nerve=4")
    with table.open() as campaign:
        players = everything(seated(campaign, "Ann --plays Kit"))
        assert "Nerve is 4" in players["sheet-2?why=Nerve"]
        roll = draw_dialog(seated(campaign, "Host --gm"), {"do": "roll", "who": "Kit"})
        assert 'data-prefix="--fear="' in roll
