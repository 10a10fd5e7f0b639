"""The tutorial's commands run, and print what it shows."""

import shlex

from tests.terminal import Terminal
from tests.transcripts import read_page, transcript


def answer_in_a_terminal(table, exchange):
    with Terminal(table, shlex.split(exchange.command)) as terminal:
        for question, answer in exchange.answers:
            terminal.answer(question, answer)
        assert terminal.finish() == 0


def test_each_command_prints_what_the_tutorial_shows(table):
    for exchange in transcript(read_page("tutorial.md")):
        if exchange.answers:
            answer_in_a_terminal(table, exchange)
        else:
            exchange.check(table.attempt(exchange.command))
