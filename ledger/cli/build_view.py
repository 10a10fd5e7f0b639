"""What the character builder shows in a terminal."""

from collections.abc import Iterable

from ledger.cli.output import say, say_table
from ledger.cli.sheet_view import say_sheet
from ledger.core.building import Build, Choice, CreationStep, Points
from ledger.core.names import name_key
from ledger.core.text import listing
from ledger.core.values import money_text, sum_money

MOST_LISTED = 200
NAME = "Name"


def say_keys() -> None:
    say("Tab completes, ? lists the choices, and NAME=VALUE changes any answer.", "quiet")
    say("`back` goes back, `done` goes to the end, and `stop` keeps it for later.", "quiet")


def say_step(build: Build, step: CreationStep) -> None:
    say()
    say(f"{build.steps.index(step) + 1} of {len(build.steps)}: {step.title}", "heading")
    if step.help:
        say(step.help)
    if sum(each.low is not None for each in step.asked) > 2:
        say(f"You can type them on one line: {' '.join(e.label for e in step.asked)}.", "quiet")
    if step.offered:
        example = step.offered[0]
        typed = example.label if example.default else f"{example.label} 3"
        say(
            f"Type one or more, such as `{typed}`, with commas between. 0 takes one back, and "
            "Enter goes on.",
            "quiet",
        )
    if picked := [f"{each.label} {each.value}" for each in step.offered if each.value]:
        say(f"So far: {', '.join(picked)}.")
    if build.points:
        say(_points_left(build.points))


def say_values(asked: Choice) -> None:
    width = max(map(len, asked.values), default=0)
    for value, description in asked.values.items():
        say(f"  {value:<{width}}  {description}".rstrip())


def question(asked: Choice) -> str:
    note = f" ({asked.note.removesuffix('.')})" if asked.note else ""
    kept = asked.value or asked.default
    return f"{asked.label}{note} [{kept}]: " if kept else f"{asked.label}{note}: "


def say_choices(step: CreationStep, words: str) -> None:
    """List a step's choices, or those that have all these words in their name or note."""
    wanted = [name_key(word) for word in words.split()]
    found = [
        each
        for each in (*step.asked, *step.offered)
        if all(word in name_key(f"{each.label} {each.note}") for word in wanted)
    ]
    rows = [(e.label, e.value, ". ".join(filter(None, (e.note, e.lacks)))) for e in found]
    say_table(("Choice", "Has", ""), rows[:MOST_LISTED])
    more = f"{len(rows) - MOST_LISTED} more are left out. " if len(rows) > MOST_LISTED else ""
    say(f"{more}`? WORD` lists only those with that word.", "quiet")


def say_change(before: Build, after: Build) -> None:
    """What was answered, what it cost, what is left, and anything that is newly wrong."""
    steps = (*before.steps, *after.steps)
    labels = {each.key: each.label for step in steps for each in (*step.asked, *step.offered)}
    was, now = ({NAME: each.draft.name} | each.draft.answers for each in (before, after))
    changed = [
        f"{labels.get(key, key)} {now[key]}" if key in now else f"no {labels.get(key, key)}"
        for key in was | now
        if was.get(key) != now.get(key)
    ]
    spent = {each.name: each.spent for each in before.points}
    costs = {e.name: sum_money(e.spent, -spent.get(e.name, e.spent)) for e in after.points}
    paid = listing(_amount(cost, name) for name, cost in costs.items() if cost > 0)
    freed = listing(_amount(-cost, name) for name, cost in costs.items() if cost < 0)
    prices = ", and ".join(
        f"{verb} {text}" for verb, text in (("costs", paid), ("gives back", freed)) if text
    )
    say(f"  {': '.join(filter(None, (', '.join(changed), prices)))}.")
    if after.points != before.points:
        say(f"  {_points_left(after.points)}")
    if all(each.value for step in after.steps for each in step.asked if each.needed):
        say_problems(each for each in after.problems if each not in before.problems)


def say_problems(problems: Iterable[str]) -> None:
    for problem in problems:
        say(f"  ! {problem}", "bad")


def say_review(build: Build) -> None:
    say()
    if build.sheet:
        say_sheet(build.sheet)
        say()
    say(f"campaign {build.line}", "quiet")
    if build.points:
        say(_points_left(build.points))
    say_problems(build.problems)


def _amount(amount: int | float, points: str) -> str:
    return f"{money_text(amount)} {points.removesuffix('s') if amount == 1 else points}"


def _points_left(points: list[Points]) -> str:
    left = ", ".join(_amount(each.left, each.name) for each in points if each.left >= 0)
    over = ", ".join(_amount(-each.left, each.name) for each in points if each.left < 0)
    return " ".join(f"{word}: {text}." for word, text in (("Left", left), ("Over", over)) if text)
