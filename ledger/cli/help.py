"""Help that fits a screen: three examples, the common options, and the rest by name in groups.

`--help-all` explains every option. The examples and groups are in help.toml, of which there is
one here and one beside each game's `System`.
"""

import inspect
import textwrap
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path

import click
from msgspec import Struct, convert

from ledger.cli.options import HELP_ALL
from ledger.core.requests import Invocation, fields
from ledger.core.system import AnySystem

_ANY_ENTRY = [field.param.name for field in fields(Invocation)]


class Guide(Struct, forbid_unknown_fields=True):
    """One command's part of help.toml."""

    examples: dict[str, str]
    """What each command line does."""
    common: list[str]
    groups: dict[str, list[str]] = {}


def guides(system: AnySystem) -> dict[str, Guide]:
    """The guide for each command's name. That for `campaign` itself lists commands as `common`."""
    found: dict[str, Guide] = {}
    for source in (__file__, inspect.getfile(type(system))):
        if (path := Path(source).with_name("help.toml")).exists():
            found |= convert(tomllib.loads(path.read_text("utf-8")), dict[str, Guide])
    return found


def example_of(command: click.Command) -> str:
    return (command.epilog or "").partition("campaign ")[2]


def command_help(context: click.Context, guide: Guide | None, *, everything: bool) -> str:
    """A command's help page. Without a guide, all its own options count as common."""
    command, page = context.command, context.make_formatter()
    options = {
        max(param.opts, key=len): record
        for param in command.params
        if isinstance(param, click.Option) and (record := param.get_help_record(context))
    }
    guide = guide or Guide(
        dict.fromkeys(filter(None, [example_of(command)]), ""),
        [name for name in options if name not in _ANY_ENTRY],
    )
    summary, _, details = inspect.cleandoc(command.help or "").partition("\n\n")
    command.format_usage(context, page)
    _write_text(page, summary)
    _write_examples(page, guide.examples)
    _write_text(page, details)
    _write_rows(page, "Common options" if guide.groups else "Options", options, guide.common)
    groups = _grouped(guide, options)
    if everything:
        for heading, names in groups.items():
            _write_rows(page, heading, options, names)
    elif groups:
        _write_names(page, "More options", groups, " ")
    if isinstance(command, click.Group):
        command.format_commands(context, page)
    if groups and not everything:
        _write_text(page, f"`{context.command_path} {HELP_ALL}` explains every option.")
    return page.getvalue().rstrip()


def _grouped(guide: Guide, options: Iterable[str]) -> dict[str, list[str]]:
    """The options that are not common. One that the guide does not know is still shown."""
    placed = {*guide.common, *(name for names in guide.groups.values() for name in names)}
    rest = [name for name in options if name not in placed]
    groups = guide.groups | {
        "Other": [name for name in rest if name not in _ANY_ENTRY],
        "The entry": [name for name in rest if name in _ANY_ENTRY],
    }
    return {heading: names for heading, names in groups.items() if names}


def main_help(
    context: click.Context,
    guide: Guide,
    areas: Mapping[str, Mapping[str, str]],
    *,
    everything: bool,
) -> str:
    """The page for `campaign --help`. `areas` has each area's commands, with their examples."""
    command, page = context.command, context.make_formatter()
    rows = {words: (words, line) for area in areas.values() for words, line in area.items()}
    command.format_usage(context, page)
    _write_text(page, command.help or "")
    _write_examples(page, guide.examples)
    last = "`campaign COMMAND --help` says more about each."
    if everything:
        for area, commands in areas.items():
            _write_rows(page, area, rows, commands)
        click.Command.format_options(command, context, page)
    else:
        _write_rows(page, "On most evenings", rows, [w for w in guide.common if w in rows])
        first_words = {
            area: list(dict.fromkeys(words.split()[0] for words in commands))
            for area, commands in areas.items()
        }
        _write_names(page, "All commands", first_words, ", ")
        last += f" `campaign {HELP_ALL}` has an example of each, and options such as --db."
    _write_text(page, last)
    return page.getvalue().rstrip()


def _write_text(page: click.HelpFormatter, text: str) -> None:
    if text:
        page.write_paragraph()
        with page.indentation():
            page.write_text(text)


def _write_examples(page: click.HelpFormatter, examples: Mapping[str, str]) -> None:
    if not examples:
        return
    with page.section("Examples" if len(examples) > 1 else "Example"):
        for line, meaning in examples.items():
            # Not wrapped, so that it can be copied.
            page.write(f"  campaign {line}\n")
            if meaning:
                with page.indentation(), page.indentation():
                    page.write_text(meaning)


def _write_rows(
    page: click.HelpFormatter,
    heading: str,
    rows: Mapping[str, tuple[str, str]],
    names: Iterable[str],
) -> None:
    if chosen := [rows[name] for name in names]:
        with page.section(heading):
            page.write_dl(chosen)


def _write_names(
    page: click.HelpFormatter, heading: str, groups: Mapping[str, list[str]], separator: str
) -> None:
    """Click would break a name at its hyphen, so this wraps the lines itself."""
    margin = max(map(len, groups)) + 5
    with page.section(heading):
        for group, names in groups.items():
            lines = textwrap.wrap(
                separator.join(names),
                page.width,
                initial_indent=f"  {group}:".ljust(margin),
                subsequent_indent=" " * margin,
                break_on_hyphens=False,
            )
            page.write("".join(f"{line}\n" for line in lines))
