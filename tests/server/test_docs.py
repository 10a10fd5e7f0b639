import re
import subprocess
import sys

from tests.table import ROOT, environment


def test_the_bot_in_the_docs_rolls_and_follows_the_game(live, table):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/http-api.md").read_text(), re.S)
    variables = environment(CAMPAIGN_TOKEN=live.ann.token, CAMPAIGN_URL=live.server.url)
    with subprocess.Popen(
        [sys.executable, "-c", code], env=variables, stdout=subprocess.PIPE, text=True
    ) as bot:
        try:
            assert "Awareness" in bot.stdout.readline()
            table.run("note 'The tide turns'")
            assert 'Note: "The tide turns"\n' in bot.stdout
        finally:
            bot.kill()
