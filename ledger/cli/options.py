"""Options and arguments that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from ledger.cli.completion import complete_character
from ledger.core.requests import Invocation, fields

F = TypeVar("F", bound=Callable[..., Any])

HELP_ALL = "--help-all"

who_argument = click.argument("who", shell_complete=complete_character)
gm_option = click.option("--gm", is_flag=True, help="Include NPCs and secret entries.")
force_option = click.option("--force", is_flag=True, help="Overwrite a file that we did not write.")
encoding_option = click.option(
    "--encoding", metavar="NAME", help="The file's encoding, if not UTF-8, UTF-16 or Windows-1252."
)


def as_of_options(command: F) -> F:
    as_of = click.option(
        "--as-of", metavar="MOMENT", help="As of an entry, or s3 for a session's end."
    )
    corrected = click.option(
        "--corrected", is_flag=True, help="With --as-of, apply later corrections."
    )
    return as_of(corrected(command))


def recording_options(command: F) -> F:
    """--why, --secret, --by, --key and --dry-run."""
    for field in reversed(fields(Invocation)):
        if field.name != "dice":
            param = field.param
            command = click.option(
                param.name,
                is_flag=field.kind is bool,
                default=field.default,
                metavar=param.metavar or None,
                help=param.help,
            )(command)
    return command
