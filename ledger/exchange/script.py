"""A script of commands, one a line, recorded all or nothing."""

from collections.abc import Iterator

from msgspec import Struct, structs

from ledger.application.batch import Batch, flattened
from ledger.application.campaign import Campaign
from ledger.core import grammar
from ledger.core.errors import Refusal, UsageError
from ledger.core.requests import Invocation, Report
from ledger.core.text import counted
from ledger.exchange.text_file import split_lines
from ledger.exchange.typography import straightened

MOST_LINES = 1_000_000


class ScriptRun(Struct):
    entry: int | None
    """The last entry's number. None in a dry run."""
    first: int | None
    commands: int
    recorded: int
    """Fewer than `commands` where keys had been recorded before."""
    dry_run: bool
    report: Report


def run_script(
    campaign: Campaign,
    script: str,
    *,
    why: str = "",
    secret: bool = False,
    by: str = "",
    key: str = "",
    dry_run: bool = False,
) -> ScriptRun:
    """Record a script, all or nothing. `why`, `secret` and `by` are each line's defaults."""
    lines = split_lines(script)
    if len(lines) > MOST_LINES + 1:
        raise Refusal(f"A script has at most {MOST_LINES} lines, not {len(lines)}. Split it.")

    def shared(invocation: Invocation, index: int) -> Invocation:
        return structs.replace(
            invocation,
            why=invocation.why or why,
            secret=invocation.secret or secret,
            by=invocation.by or by,
            key=invocation.key or (key and f"{key}#{index}"),
        )

    def record(batch: Batch) -> tuple[list[int], int]:
        earlier = batch.history.keys(f"{key}#") if key else {}
        numbers: list[int] = []
        for line, invocation in _invocations(campaign, lines):
            if why or secret or by or key:
                invocation = shared(invocation, len(numbers))
            try:
                numbers.append(batch.add(invocation).number)
            except (Refusal, UsageError) as error:
                raise _at(line, error) from None
            if campaign.journal.progress and len(numbers) % 2000 == 0:
                campaign.journal.progress(line, len(lines))
        if earlier and (batch.entries or not set(earlier.values()) <= set(numbers)):
            raise Refusal(f"The key '{key}' belongs to another script. Give this one its own.")
        if not numbers:
            raise Refusal("The script has no commands. Write one a line.")
        return numbers, len(batch.entries)

    (numbers, recorded), report = campaign.transact(record, dry_run=dry_run)
    first, last = (None, None) if dry_run else (numbers[0], numbers[-1])
    return ScriptRun(last, first, len(numbers), recorded, dry_run, report)


def describe(run: ScriptRun) -> str:
    """A sentence on what a script did."""
    commands = counted(run.commands, "command")
    if run.dry_run:
        return f"Dry run: {commands} would go through. Nothing is recorded."
    if run.recorded == run.commands:
        return f"Recorded {commands}, up to entry {run.entry}."
    return f"Recorded {run.recorded} of {commands}. The others had been recorded before."


def _invocations(campaign: Campaign, lines: list[str]) -> Iterator[tuple[int, Invocation]]:
    for number, line in enumerate(lines, 1):
        try:
            words = _words(line)
            if not words:
                continue
            invocation = flattened(campaign.parse(words))
            if invocation.dry_run:
                raise Refusal("--dry-run goes on `run` itself, for the whole script.")
        except (Refusal, UsageError) as error:
            raise _at(number, error) from None
        yield number, invocation


def _words(line: str) -> list[str]:
    """A line may also be pasted from a terminal, with its prompt and the program's name."""
    words = grammar.split(straightened(line))
    for lead_in in ("$", "campaign"):
        if len(words) > 1 and words[0] == lead_in:
            del words[0]
    if words and words[0] in ("amend", "insert") and "--" not in words:
        dash = next((at for at, word in enumerate(words) if word in ("–", "—")), None)
        if dash:
            words[dash] = "--"
    return words


def _at(line: int, error: Refusal | UsageError) -> Refusal:
    return Refusal(f"Nothing is recorded, because of line {line}: {error.message}", error.problems)
