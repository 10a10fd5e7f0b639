"""The same awards in eventsourcing's stock Aggregate. As a program, it replays and sums them."""

import sys
from collections import Counter
from uuid import NAMESPACE_URL, uuid5

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event


class Party(Aggregate):
    def __init__(self):
        self.ip = Counter()

    @staticmethod
    def create_id():
        return uuid5(NAMESPACE_URL, "party")

    @event("Awarded")
    def award(self, who, points):
        self.ip[who] += points


def application(path):
    return Application({"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)})


def write(path, awards):
    party = Party()
    for who, points in awards:
        party.award(who, points)
    store = application(path)
    store.save(party)
    store.close()


def replay():
    store = application(sys.argv[1])
    print(sum(store.repository.get(Party.create_id()).ip.values()))
    store.close()
