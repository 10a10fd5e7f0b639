"""Writes docs/commands.md and docs/events.md from the code: `python -m tests.reference`."""

import inspect
from collections import defaultdict
from importlib import import_module

import click
from msgspec import inspect as types

from ledger.cli.help import example_of, guides
from ledger.cli.main import AREAS, COMMANDS
from ledger.cli.requests import RequestCommand
from ledger.core import common
from ledger.core.entries.entry import tag
from ledger.core.requests import Invocation, fields
from ledger.core.text import listing
from ledger.systems import BUILT_IN, DEFAULT, load_system
from tests.table import ROOT

GENERATED = "<!-- Written by `python -m tests.reference`. -->"
SHARED = [field.param for field in fields(Invocation)]


def commands():
    shared = defaultdict(list)
    for word, (area, module) in COMMANDS.items():
        command = getattr(
            import_module(f"ledger.cli.{module}"), f"{word.replace('-', '_')}_command"
        )
        shared[area].append((word, command))
    for kind in common.REQUESTS:
        shared[kind.usage.area].append((kind.usage.words, RequestCommand(kind)))
    systems = [load_system(name) for name in BUILT_IN]
    lines = [
        "# Commands",
        GENERATED,
        "This is what `campaign COMMAND --help-all` prints. [Conventions](conventions.md) has "
        "the global options, exit codes and limits. Every command that records an entry also "
        "takes:",
        _options((f"{param.name} {param.metavar}".strip(), param.help) for param in SHARED),
        "The commands [in every game](#in-every-game) come first, and then those of "
        + listing(f"[{each.title}](#{each.name})" for each in systems)
        + ".",
        "## In every game",
    ]
    for area in AREAS:
        for words, command in shared[area]:
            lines += _command(load_system(DEFAULT), words, command)
    for system in systems:
        lines.append(f"## {system.title}")
        for kind in sorted(system.own_requests, key=lambda kind: AREAS.index(kind.usage.area)):
            lines += _command(system, kind.usage.words, RequestCommand(kind))
    return "\n\n".join(filter(None, lines)) + "\n"


def _command(system, words, command):
    context = click.Context(command)
    arguments = [p.make_metavar(context) for p in command.params if isinstance(p, click.Argument)]
    records = "--dry-run" in (flag for param in command.params for flag in param.opts)
    options = [
        (
            f"{param.opts[0]} {'' if param.is_flag else param.make_metavar(context)}".strip(),
            param.help,
        )
        for param in command.params
        if isinstance(param, click.Option)
        and not (records and param.opts[0] in (each.name for each in SHARED))
    ]
    paragraphs = map(_paragraph, inspect.cleandoc(command.help).split("\n\n"))
    return [
        f"### `{' '.join((words, *arguments))}`",
        *paragraphs,
        _options(options),
        _examples(guides(system).get(words), command),
    ]


def _paragraph(text):
    """Click keeps the lines of a paragraph that starts with a backspace."""
    return f"```text{text[1:]}\n```" if text.startswith("\b") else text


def _examples(guide, command):
    if not guide:
        return f"    campaign {example_of(command)}"
    return "\n".join(f"    # {does}\n    campaign {line}" for line, does in guide.examples.items())


def _options(options):
    rows = [f"| `{_cell(flag)}` | {_cell(text)} |" for flag, text in options]
    return "\n".join(["| Option | |", "|---|---|", *rows]) if rows else ""


def _cell(text):
    return text.replace("|", "\\|")


def events():
    groups = {"In every game": common.EVENTS}
    groups |= {system.title: system.own_events for system in map(load_system, BUILT_IN)}
    lines = [
        "# Events",
        GENERATED,
        "Each event is stored under its `type`. A field marked `?` is left out while it has its "
        "default. `who` is a character's id. See also [the stored format](format.md).",
    ]
    for title, kinds in groups.items():
        rows = (f"| `{tag(kind)}` | {_fields(types.type_info(kind))} |" for kind in kinds)
        lines += [f"## {title}", "\n".join(["| Type | Fields |", "|---|---|", *rows])]
    return "\n\n".join(lines) + "\n"


def _fields(struct):
    return ", ".join(
        f"`{field.encode_name}`{'' if field.required else '?'}{_inside(field.type)}"
        for field in struct.fields
    )


def _inside(kind):
    if isinstance(kind, types.StructType):
        return f" [{_fields(kind)}]" if kind.array_like else f" {{{_fields(kind)}}}"
    if isinstance(kind, types.CollectionType):
        return f"{_inside(kind.item_type)}…"
    return "".join(map(_inside, kind.types)) if isinstance(kind, types.UnionType) else ""


PAGES = {"commands.md": commands, "events.md": events}

if __name__ == "__main__":
    for name, write in PAGES.items():
        (ROOT / "docs" / name).write_text(write(), encoding="utf-8")
