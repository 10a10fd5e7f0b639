"""A process that records awards until it is killed, printing each entry that is acknowledged."""

from itertools import count

from ledger.api import open_campaign
from ledger.exchange.script import run_script

BATCH = 60

if __name__ == "__main__":
    for turn in count():
        with open_campaign() as campaign:
            if turn == 0:
                print("ready", flush=True)
            if turn % 3:
                number = campaign.do("award Bork,Mina 1").number
            else:
                number = run_script(campaign, "award Teo 1\n" * BATCH).entry
            print(campaign.journal.receipt(number), flush=True)
