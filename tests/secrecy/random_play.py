"""Playing any game at random, with a marker in every text and name that is secret.

Each command is made from its own example and fields, so a new one is played with no change here.
"""

import re
from contextlib import suppress
from itertools import count
from random import Random

from msgspec import json, structs

from ledger import LedgerError, run_script
from ledger.core import grammar
from ledger.core.common.calls import AnswerCall
from ledger.core.common.corrections import Revealed
from ledger.core.common.proposals import Approve
from ledger.core.entries.changes import traits_of
from ledger.core.params import CHARACTERS
from ledger.core.requests import Command, Invocation, fields, of_type
from tests.secrecy.markers import marker, markers_in

ATTEMPTS = 12
"""Most commands that are made up at random are refused."""


def play_at_random(campaign, seed, rounds=2):
    """Play on in a campaign that has just been started. Gives the markers that are still secret.

    In each round, every command of the game is tried once openly and once in secret.
    """
    play = RandomPlay(campaign, seed)
    for _ in range(rounds):
        play.round()
    return play.secrets


class RandomPlay:
    def __init__(self, campaign, seed):
        self.campaign, self.random = campaign, Random(seed)
        self.secrets = set()
        self.played = set()
        """The command classes that were recorded."""
        self.commands = [c for c in campaign.system.requests.values() if issubclass(c, Command)]
        self._numbers = count()
        self._names = []
        """Markers that commands have taken, which later secret commands may name again."""
        self._revealed = set()
        campaign.random, campaign.ask = Random(seed), lambda *_: "auto"
        run_script(campaign, campaign.system.demo())
        # The examples of the commands that all games share name him.
        self._try(f"rename {self._state.party()[0].id} Bork")
        self._try("invite Ann --plays Bork")

    @property
    def _state(self):
        return self.campaign.history().state

    def round(self):
        for _ in self.turns():
            pass

    def turns(self):
        """Play a round, and pause after each command and the corrections that follow it."""
        turns = [(kind, secret) for kind in self.commands for secret in (False, True)]
        self.random.shuffle(turns)
        for kind, secret in turns:
            self._play(kind, secret)
            if self.random.random() < 0.25:
                self.random.choice([self._correct, self._correct, self._take_back, self._reveal])()
            if self.random.random() < 0.5:
                self._bring_in()
            yield

    def _bring_in(self):
        """Names are what leaks, and fights are where they are used, so these come up more often."""
        often = ("new", "attack", "fight", "next", "define", "call", "answer", "propose")
        kinds = [
            kind
            for kind in self.commands
            if kind.usage.words.split()[0] in often or "name" in kind.__struct_fields__
        ]
        self._play(self.random.choice(kinds), secret=self.random.random() < 0.6)

    def _play(self, kind, secret, wrap=lambda invocation: invocation, marked=False):
        for attempt in range(ATTEMPTS):
            request = self._made_up(kind, secret or marked, daring=1 - attempt / ATTEMPTS)
            why = self._marker() if secret or marked else "as it fell"
            if entry := self._try(wrap(Invocation(request, why=why, secret=secret))):
                self.played.add(kind)
                return entry
        return None

    def _correct(self):
        random, number = self.random, self._some_entry()
        secret = random.random() < 0.5
        word = random.choice(["undo", "void", "restore", "amend", "insert"])
        if word in ("amend", "insert"):
            self._replace(word, number, secret)
        else:
            later = random.choice(["--as-played", "--redecide --dice auto"])
            target = "" if word == "undo" else f"{number} --cascade {later}"
            self._try(f"{word} {target} --why {self._marker() + ' --secret' if secret else 'oops'}")

    def _replace(self, word, number, secret, marked=False):
        history = self.campaign.history()
        old = history.entry(number).command
        kind = type(old) if word == "amend" else self.random.choice(self.commands)
        if kind not in self.commands:
            return None

        def wrap(invocation):
            why = self._marker() if secret or marked else "oops"
            correction = self.campaign.system.requests[word](entry=number, invocation=invocation)
            return Invocation(correction, why=why, secret=secret)

        return self._play(kind, secret, wrap, marked)

    def _take_back(self):
        """Record something openly, and then see that it should have been secret."""
        random, before = self.random, set(self.secrets)
        names, self._names = self._names, []
        way = random.choice(["command", "amend", "insert", "void"])
        if way == "command":
            entry = self._play(random.choice(self.commands), secret=False, marked=True)
        elif way == "void":
            entry = self._try(f"void {self._some_entry()} --why {self._marker()}")
        else:
            entry = self._replace(way, self._some_entry(), secret=False, marked=True)
        self._names = names
        typed = markers_in(json.encode(entry)) - before - set(names) if entry else set()
        self.secrets -= typed
        if entry and self._try("undo --secret"):
            self.secrets |= typed
            if way == "command" and random.random() < 0.5:
                self._try(f"restore {entry.number} --secret --why {self._marker()}")

    def _reveal(self):
        history = self.campaign.history()
        secret = [
            step.number
            for step in history.steps(max(0, history.position - 15))
            if step.entry.secret
        ]
        self._try(f"reveal {self.random.choice(secret or [1])}")

    def _some_entry(self):
        last = self.campaign.history().position
        return self.random.randint(max(2, last - self.random.choice([3, 10, 60])), last)

    def _try(self, invocation):
        with suppress(LedgerError):
            parsed = self.campaign.parse(invocation) if isinstance(invocation, str) else invocation
            entry = self.campaign.submit(parsed).entry
            self._keep_count(entry)
            return entry
        return None

    def _keep_count(self, entry):
        """A marker is secret from its first entry until that is revealed or restored openly."""
        history = self.campaign.history()
        new = markers_in(json.encode(entry)).difference(self._names)
        if entry.secret:
            self.secrets |= new - self._told(entry)
            self._names += sorted(new & markers_in(json.encode(entry.command)))
        elif isinstance(entry.command, AnswerCall | Approve):
            # They carry out in the open what was asked for in secret.
            self.secrets -= markers_in(json.encode(entry.command))
        self._revealed.update(each.entry for each in of_type(Revealed, entry.events))
        told = [history.step_at(history.place_of(number)).entry for number in self._revealed]
        for revision in entry.correction.revisions if entry.correction else ():
            if not (entry.secret or history.version(revision).secret):
                told.append(history.version(revision))
        for each in told:
            self.secrets -= markers_in(json.encode([each.command, each.why, each.correction]))

    def _told(self, entry):
        """Markers in an entry that it did not bring in, such as the name of a revealed weapon."""
        return markers_in(json.encode(entry.events)) - markers_in(json.encode(entry.command))

    def _marker(self):
        return marker(next(self._numbers))

    def _made_up(self, kind, secret, daring):
        """The command's example with other values. The less `daring`, the fewer are changed."""
        random = self.random
        example = grammar.parse(self.campaign.system, grammar.split(kind.usage.example)).request
        changed = {}
        for field in fields(kind):
            old = getattr(example, field.name)
            given = old != field.default
            chance = 0.7 if given or not field.param.is_option else 1.5 / len(fields(kind))
            if (given and field.param.names is CHARACTERS) or random.random() < chance * daring:
                values = old if field.many and old else [None if field.many else old]
                new = [self._value(field, each, secret) for each in values[:2]]
                if field.param.name == "-- COMMAND":
                    changed[field.name] = self._words(secret)
                elif None not in new:
                    changed[field.name] = (*new, *values[2:]) if field.many else new[0]
        return structs.replace(example, **changed)

    def _words(self, secret):
        """A command to put inside another."""
        request = self._made_up(self.random.choice(self.commands), secret, daring=0.2)
        with suppress(LedgerError):
            return grammar.with_ids(request, self._state)
        return ()

    def _value(self, field, old, secret):
        random, state = self.random, self._state
        if field.param.names is CHARACTERS or (field.name == "who" and field.kind is str):
            everyone = [each.id for each in state.npcs()[-4:]] + state.header.players[-5:]
            return random.choice(random.choice([everyone, [*state.header.calls] or everyone]))
        if field.kind is bool:
            return not old
        if field.kind is int:
            return random.choice([old, random.randint(1, 3), *list(state.header.proposals)[-1:]])
        if field.kind is not str:
            return old
        if field.param.names and random.random() < 0.6:
            known = sorted(field.param.names.complete(state))
            known = [each for each in known if secret or not markers_in(each)]
            return random.choice(known) if known else old
        if field.param.name == "TRAIT" and random.random() < 0.5:
            traits = traits_of(state, random.choice(state.header.players))
            return random.choice([each for each in traits if secret or not markers_in(each)])
        if not secret:
            return old or None
        name = random.choice([self._marker(), *self._names[-6:][:: random.choice([1, 6])]])
        name = random.choice([name, name, self._marker(), f"Lore ({name})"])
        return re.sub(r"^[A-Za-z][A-Za-z ]*\b(?<! )|^$", name, old or "", count=1)
