"""A character sheet as Markdown for a chat, and as the TOML that `new --from` reads."""

from ledger.application.campaign import Campaign
from ledger.core.sheet import Item, Section
from ledger.core.system import system_of
from projections.moments import Moment, state_as_of
from projections.reports import sheets
from projections.reports.replay_markdown import escaped


def sheet_markdown(
    campaign: Campaign, who: str, *, as_of: Moment = None, corrected: bool = False, gm: bool = False
) -> str:
    """A line for each part of the sheet, since most chats draw no tables."""
    sheet = sheets.sheet(campaign, who, as_of=as_of, corrected=corrected, player=not gm)
    title = f"## {escaped(sheet.name)}" + (
        f" ({escaped(sheet.subtitle)})" if sheet.subtitle else ""
    )
    return "\n\n".join([title, *map(_section, sheet.sections)]) + "\n"


def _section(section: Section) -> str:
    title = f"**{escaped(section.title)}**"
    items = [_item(item) for item in section.items]
    items += (f"{escaped(t.label)} {t.filled}/{t.boxes}" for t in section.tracks if t.filled)
    if len(items) > 1 and all(item.note for item in section.items):
        return "\n- ".join([title, *items])
    return f"{title}: {' · '.join(items) or 'none'}"


def _item(item: Item) -> str:
    note = f"({item.note})" if item.note else ""
    return escaped(" ".join(filter(None, (item.label, item.value, note))))


def sheet_toml(
    campaign: Campaign, who: str, *, as_of: Moment = None, corrected: bool = False
) -> str:
    """The whole character, since a part could not be made again or reconciled."""
    import tomli_w

    history = campaign.history()
    state = state_as_of(history, as_of, corrected=corrected)
    character = sheets.find_then(history, state, who)
    marks = {"npc": True} if character.npc else {}
    recipe = system_of(state).recipe(state, character)
    counters = {"counters": character.counters} if character.counters else {}
    return tomli_w.dumps({"name": character.name, **marks, **recipe, **counters})
