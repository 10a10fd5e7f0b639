"""A character sheet as Markdown for a chat, and as the TOML that `new --from` reads."""

from ledger.application.campaign import Campaign
from ledger.core.sheet import Item, Section
from ledger.core.system import system_of
from projections.moments import Moment
from projections.reports import sheets
from projections.reports.replay_markdown import escaped
from projections.view import View
from projections.viewer import GM


def sheet_markdown(
    campaign: Campaign, who: str, *, as_of: Moment = None, corrected: bool = False, gm: bool = False
) -> str:
    """A sheet in Markdown. Each part is a line, since most chats draw no tables."""
    history = campaign.history()
    sheet = sheets.sheet_to_hand_on(history, who, as_of=as_of, corrected=corrected, player=not gm)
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
    """A sheet in TOML. It has the whole character, so that `new` can make it again."""
    import tomli_w

    view = View(campaign.history(), GM)
    state = view.state_at(as_of, corrected=corrected)
    character = view.find(who, state)
    marks = {"npc": True} if character.npc else {}
    recipe = system_of(state).recipe(state, character)
    counters = {"counters": character.counters} if character.counters else {}
    return tomli_w.dumps({"name": character.name, **marks, **recipe, **counters})
