"""Drawing one step of the character builder."""

from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct, json

from ledger.application.building import build
from ledger.core.building import Choice, CreationStep, Draft
from ledger.core.names import name_key
from projections.site.live.table import SeatView
from projections.site.templating import render

MOST_OFFERED = 60


class BuilderWanted(Struct):
    """What a browser asks for. The step after the game's last is the review."""

    draft: Draft
    step: Annotated[int, Meta(ge=0)] = 0
    find: Annotated[str, Meta(max_length=200)] = ""


def draw_builder(table: SeatView, wanted: BuilderWanted) -> str:
    built = build(table.state, wanted.draft)
    number = min(wanted.step, len(built.steps))
    step = built.steps[number] if number < len(built.steps) else None
    offered = _matching(step, wanted.find.strip()) if step else []
    return render(
        "live/builder.html",
        built=built,
        draft=json.encode(built.draft).decode(),
        number=number,
        step=step,
        offered=offered[:MOST_OFFERED],
        more=len(offered[MOST_OFFERED:]),
        gm=table.seat.gm,
        id_of=lambda choice: f"choice-{crc32(choice.key.encode()):x}",
    )


def _matching(step: CreationStep, find: str) -> list[Choice]:
    """What has not been picked and has these words, or else a trait of that name."""
    words = list(map(name_key, find.split()))
    found = [
        choice
        for choice in step.offered
        if all(word in name_key(f"{choice.label} {choice.note}") for word in words)
    ]
    if find and step.open and not found:
        return [Choice(find, find, note="It is not on the list.", default="1")]
    return [choice for choice in found if not choice.value]
