"""`wrap-up` and `recap`: the end of an evening."""

import sys
from collections.abc import Callable
from functools import partial

import click

from ledger.cli.app import App, example, pass_app
from ledger.cli.output import say, say_all, say_table
from ledger.core import grammar
from ledger.core.advice import Purchase
from ledger.core.errors import Refusal, UsageError
from ledger.core.text import counted, plain, quoted
from projections.reports.skills_used import skills_used_lines
from projections.reports.wrap_up import CharacterWrapUp, SuggestedAward, WrapUp, WrapUpPlan, wrap_up
from projections.viewer import PUBLIC

MOST_PURCHASES = 8
PAGE = "campaign.html"


@click.command("recap", epilog=example("recap 3"))
@click.argument("session", required=False, type=click.IntRange(1, 1_000_000_000))
@pass_app
def recap_command(app: App, session: int | None) -> None:
    """Tell a session in about 200 words, for the players' chat.

    With no SESSION it is the latest. It holds only what the players may see, as Markdown, in
    messages of at most 2,000 characters. `replay` is the full record.
    """
    from projections.reports.recap import recap

    found = recap(app.campaign.history(), PUBLIC, session)
    app.show(found, lambda: _say_messages(found.messages))


def _say_messages(messages: list[str]) -> None:
    for number, message in enumerate(messages, 1):
        if len(messages) > 1:
            say(f"── Message {number} of {len(messages)} ──", "quiet")
        # Not `say`, whose wrapping would be copied into the chat.
        sys.stdout.write(f"{message}\n")


@click.command("wrap-up", epilog=example("wrap-up"))
@pass_app
def wrap_up_command(app: App) -> None:
    """End the evening: awards, spends, the session's end, the recap and the page.

    It goes through the party, and suggests awards from the skills that each used. Nothing is
    recorded until you confirm. Without a terminal it prints the script that it suggests, which
    you can edit and give to `run`.
    """
    found = wrap_up(app.campaign.history())
    if app.json or not (sys.stdin.isatty() and sys.stdout.isatty()):
        app.show(found, lambda: _say_script(found))
        return
    app.end_progress()
    if _confirmed(app, _go_through_the_party(app, found)):
        _offer_recap_and_page()


def _say_script(found: WrapUp) -> None:
    notes = [f"Session {found.session}.", *found.chart, *_about_secrets(found)]
    for share in found.characters:
        notes += ["", share.character]
        for what, rolls, points, basis in _rows(share):
            suggestion = f"suggested {points} ({basis})" if points else basis
            notes.append(f"  {what}: {'; '.join(filter(None, (rolls, suggestion)))}")
        notes += (f"  Can then afford {each.text}" for each in share.purchases[:MOST_PURCHASES])
    say_all(f"# {note}".rstrip() for note in notes)
    say_all(found.script)


def _about_secrets(found: WrapUp) -> list[str]:
    left_out = counted(found.secret_rolls, "secret roll")
    return [f"Left out, so as to give nothing away: {left_out}."] if found.secret_rolls else []


def _rows(share: CharacterWrapUp) -> list[list[str]]:
    return [row for row in map(_row, share.awards) if any(row[1:])]


def _row(award: SuggestedAward) -> list[str]:
    given = f"has had {award.given}" if award.given else ""
    return [
        award.skill or "The session",
        award.use.outcomes if award.use else "",
        str(award.points) if award.basis else "",
        ", ".join(filter(None, (award.basis, given))),
    ]


def _go_through_the_party(app: App, found: WrapUp) -> WrapUpPlan:
    system = app.campaign.system
    plan, advance = WrapUpPlan(app.campaign.history(), found.session), system.advice().advance
    say(f"Session {found.session}", "heading")
    say_all([*found.chart, *_about_secrets(found)], "quiet")
    for share in found.characters:
        say()
        say(share.character, "heading")
        suggests = any(award.basis for award in share.awards)
        if rows := _rows(share):
            say_table(["For", "Rolls", system.points if suggests else "", ""], rows)
        if share.awards:
            question = _changes(share) if suggests else f"{system.points}, or Enter for none"
            _ask(question, partial(plan.award, share))
        if purchases := plan.purchases(share)[:MOST_PURCHASES]:
            say_all(f"  {number}  {each.text}" for number, each in enumerate(purchases, 1))
            _ask("Numbers to buy, or Enter for none", partial(_buy, plan, purchases))
        elif advance:
            line = advance.format(who=quoted(share.character))
            _ask(f"A command such as `{line}`, or Enter", partial(_buy, plan, []))
    return plan


def _changes(share: CharacterWrapUp) -> str:
    skill = f" {share.awards[0].skill}=8" if share.awards[0].skill else ""
    return f"Enter to accept, changes such as `12{skill}`, or `none`"


def _buy(plan: WrapUpPlan, purchases: list[Purchase], answer: str) -> None:
    """An answer that is not a list of numbers is a command, such as a spend on a new skill."""
    numbers = answer.replace(",", " ").split()
    offered = {str(number): each.words for number, each in enumerate(purchases, 1)}
    if not all(number.isdecimal() for number in numbers):
        plan.add([tuple(grammar.split(answer))])
    elif unknown := [number for number in numbers if number not in offered]:
        raise Refusal(f"Nothing here has the number {unknown[0]}.")
    else:
        plan.add([offered[number] for number in numbers])


def _ask(question: str, take: Callable[[str], None]) -> None:
    """Ask until an answer is taken."""
    while True:
        answer = click.prompt(plain(question), default="", show_default=False)
        try:
            return take(answer)
        except (Refusal, UsageError) as error:
            say(error.message, "bad")


def _confirmed(app: App, plan: WrapUpPlan) -> bool:
    """Record the plan, all or nothing, if the GM says so."""
    from ledger.exchange.script import describe, run_script

    say()
    if not (script := plan.script()):
        say("There is nothing to record.")
        return True
    say_all(f"  {line}" for line in script)
    # With no default, an Enter too many neither records it nor throws it away.
    if not click.confirm("Record this?", default=None):
        say("Nothing is recorded.")
        return False
    run = run_script(app.campaign, "\n".join(script))
    say(describe(run))
    shown_already = skills_used_lines(run.report.data.get("skills_used", {}))
    say_all(line for line in run.report.lines if line not in shown_already)
    return True


def _offer_recap_and_page() -> None:
    from ledger.cli.publish import publish_command

    context = click.get_current_context()
    try:
        if click.confirm("Show the recap?", default=True):
            context.invoke(recap_command)
        if click.confirm(f"Write the players' page to {PAGE}?"):
            context.invoke(publish_command, output=PAGE)
    except click.Abort:
        # The wrap-up is over, so Ctrl-C here is only a "no".
        say()
