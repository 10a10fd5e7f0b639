"""`replay`."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain

import click

from ledger.cli.app import App, example, pass_app
from ledger.cli.completion import complete_character
from ledger.cli.options import force_option
from ledger.cli.output import say
from ledger.cli.streams import no_progress_bar, show_stream
from ledger.core.errors import Refusal, UsageError
from projections.reports.replay import SESSIONS, ReplayLine, replay
from projections.viewer import gm_or_public

_KEYS = "Space or Enter: next   b: back   c: all the rest   q: quit"
_BACK = ("b", "p", "\x7f", "\x1b[A", "\x1b[D")
_QUIT = ("q", "\x1b")


@click.command("replay", epilog=example("replay 3 --output session-3.md"))
@click.argument("what", nargs=-1, metavar="[SESSIONS] [WHO]", shell_complete=complete_character)
@click.option(
    "--from", "first", metavar="MOMENT", help="From this entry, or s3 for a session's start."
)
@click.option("--to", "last", metavar="MOMENT", help="Up to this entry, or s3 for a session's end.")
@click.option("--all", "everything", is_flag=True, help="The whole campaign.")
@click.option(
    "--character",
    metavar="WHO",
    shell_complete=complete_character,
    help="Only what concerns this character.",
)
@click.option("--state", is_flag=True, help="Show how each step left the characters.")
@click.option("--step", is_flag=True, help="One entry at each key press, with its state.")
@click.option("--markdown", is_flag=True, help="Print it for the players, in Markdown.")
@click.option(
    "--output", "-o", "out", metavar="FILE", help="Write it to a file, as --markdown prints it."
)
@click.option("--player", is_flag=True, help="Show only what players may see.")
@click.option("--gm", is_flag=True, help="In Markdown, also NPCs' numbers and secret entries.")
@force_option
@pass_app
def replay_command(
    app: App,
    what: tuple[str, ...],
    first: str | None,
    last: str | None,
    everything: bool,
    character: str | None,
    state: bool,
    step: bool,
    markdown: bool,
    out: str | None,
    player: bool,
    gm: bool,
    force: bool,
) -> None:
    """Tell a session, or a character's story, in plain sentences.

    SESSIONS is one such as 3, or a range such as 2-4. With nothing named, it is the latest
    session. Voided entries stay in view, marked.
    """
    campaign, as_markdown = app.campaign, markdown or out is not None
    sessions: int | str | None
    sessions, character = _read(what, character)
    if gm and player:
        raise UsageError("Give --gm or --player, but not both.")
    if step and (as_markdown or app.json or not (sys.stdin.isatty() and sys.stdout.isatty())):
        raise Refusal("--step needs a terminal to show its steps in. --state prints them all.")
    if not (sessions or everything or character or first or last):
        sessions = campaign.history().state.header.last_session or None
    gm = gm or not (player or as_markdown)
    lines = replay(
        campaign.history(),
        gm_or_public(gm),
        sessions,
        first=first,
        last=last,
        character=character,
        state=state or step,
    )
    if as_markdown:
        _write_markdown(app, lines, "-" if out is None else out, gm, force)
    elif step:
        with no_progress_bar(app):
            _step_through(lines)
    else:
        show_stream(app, "entries", lines, _say_lines)


def _read(words: tuple[str, ...], character: str | None) -> tuple[str | None, str | None]:
    sessions = [word for word in words if SESSIONS.fullmatch(word)]
    names = [word for word in words if word not in sessions] + (
        [character] if character is not None else []
    )
    if len(sessions) > 1 or len(names) > 1:
        raise UsageError("`replay` takes one session or a range such as 2-4, and one character.")
    return next(iter(sessions), None), next(iter(names), None)


def _write_markdown(
    app: App, lines: Iterator[ReplayLine], path: str, gm: bool, force: bool
) -> None:
    from ledger.exchange.output_file import write_file
    from projections.reports.replay_markdown import recap

    markdown = recap(app.campaign, lines)
    if path == "-" and app.json:
        app.show({"markdown": "".join(markdown), "gm": gm}, lambda: None)
    elif path == "-":
        with no_progress_bar(app):
            write_file(path, markdown)
    else:
        write_file(path, markdown, force=force)
        edition = "with NPCs' numbers and secret entries" if gm else "for the players"
        app.show({"file": path, "gm": gm}, lambda: say(f"Wrote the replay to {path}, {edition}."))


def _say_lines(lines: Iterable[ReplayLine]) -> None:
    date = None
    for line in lines:
        if date != (date := line.date):
            say(date, "heading")
        _say_line(line)
    if date is None:
        say("Nothing happened there.")


def _say_line(line: ReplayLine) -> None:
    number = f"{line.entry:>4}  "
    margin = " " * len(number)
    labels = "".join(f"[{label}] " for label in line.labels)
    for sentence in line.told:
        say(number + labels + sentence, "quiet" if line.voided else "", hang=len(margin) + 2)
        number, labels = margin, "[VOIDED] " if line.voided else ""
    if asides := line.asides:
        say(f"{margin}({'; '.join(asides)})", "quiet")
    for note in line.corrections:
        say(f"{margin}{note}", "quiet")
    for standing in line.state:
        say(f"{margin}→ {standing}", "good")


def _step_through(lines: Iterator[ReplayLine]) -> None:
    say(_KEYS, "quiet")
    past: list[ReplayLine] = []
    ahead: list[ReplayLine] = []
    while line := (ahead.pop() if ahead else next(lines, None)):
        _say_line(line)
        past.append(line)
        try:
            key = click.getchar()
        except EOFError:
            return
        if key in _QUIT:
            return
        if key == "c":
            for rest in chain(reversed(ahead), lines):
                _say_line(rest)
            break
        if key in _BACK:
            say("Back:", "quiet")
            ahead += reversed(past[-2:])
            del past[-2:]
    say("The end.", "quiet")
