"""A Tekeonia character sheet, as the GM sees it and as its player does."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs, to_builtins

from ledger.core.sheet import Item, Section, Sheet, shown
from ledger.mechanics.arithmetic import Term, total
from ledger.mechanics.modifiers import KINDS_OF_ROLL
from ledger.mechanics.timers import time_left
from ledger.systems.tekeonia import gear, tables
from ledger.systems.tekeonia.character import ARMOUR, GEAR, Gear, Tekeonian, TekeoniaState
from ledger.systems.tekeonia.fields import STATE
from ledger.systems.tekeonia.house_rules import carry, size_terms, sized_skills
from ledger.systems.tekeonia.rolls import skill_terms
from ledger.systems.tekeonia.skills import skill_named
from ledger.systems.tekeonia.tables import CC, HP, KINDS, STATS
from ledger.systems.tekeonia.vitals import cc_effects_data, rough, sensed, symptoms, vitals_data

_GEAR_TITLES = dict(zip(GEAR, ("Items", "Conditions", "Armour", "Weapons"), strict=True))


def notation(current: int, base: int, lasting: Sequence[Term], temporary: Sequence[Term]) -> str:
    """12/20 | +1 (ring), +3 (belt) | (24) | +3 (electricity) -2 (heat)"""
    parts = [f"{current}/{base}"]
    if lasting:
        parts += [", ".join(map(_marked, lasting)), f"({base + total(lasting)})"]
    return " | ".join([*parts, *([" ".join(map(_marked, temporary))] if temporary else [])])


def _marked(term: Term) -> str:
    return f"{term.value:+} ({term.label})"


def _notated(character: Tekeonian, trait: str) -> str:
    lasting = character.modifiers(trait, temporary=False)
    temporary = character.modifiers(trait, temporary=True)
    if trait in (HP, CC):
        return notation(character.pools[trait], character.maxima[trait], lasting, temporary)
    temporary += character.strain(trait)
    return notation(character.effective(trait), character.stats[trait], lasting, temporary)


def sheet(state: TekeoniaState, character: Tekeonian) -> Sheet:
    pools = {pool: _notated(character, pool) for pool in (HP, CC)}
    short = {pool: f"{character.pools[pool]}/{character.limit(pool)}" for pool in pools}
    whole = _sheet(state, character, character, pools, short, {})
    whole.data.update(vitals_data(character))
    whole.data["notation"] |= pools
    return whole


def player_sheet(state: TekeoniaState, character: Tekeonian) -> Sheet:
    """The penalties for low CC would give its amount away, so they are named without figures."""
    clear_headed = structs.replace(character, pools=character.pools | {CC: 1})
    unknown = {stat: f"? ({term.label})" for stat in STATS for term in character.strain(stat)}
    words, finer = {pool: rough(character, pool) for pool in (HP, CC)}, sensed(character)
    pools = words | {CC: ", ".join(filter(None, (words[CC], finer)))}
    found = _sheet(state, character, clear_headed, pools, words, unknown)
    found.data["hp"] = {"rough": words[HP], "state": character.health}
    found.data["cc"] = {"rough": words[CC], "sensed": finer or None} | cc_effects_data(character)
    return found


def _sheet(
    state: TekeoniaState,
    character: Tekeonian,
    seen: Tekeonian,
    pools: dict[str, str],
    short: dict[str, str],
    unknown: dict[str, str],
) -> Sheet:
    """`seen` is the character whose figures are shown."""
    stats = {
        stat: " | ".join(filter(None, (_notated(seen, stat), unknown.get(stat)))) for stat in STATS
    }
    skills = _skills(state, seen)
    data: dict[str, Any] = {
        "species": seen.species or None,
        "telepathy": seen.telepathy,
        "unaware": seen.unaware,
        "level": seen.level,
        "ip": {"balance": seen.experience, "untagged": seen.experience},
        "stats": {stat: seen.stats[stat] for stat in STATS},
        "effective": {stat: seen.effective(stat) for stat in STATS},
        "notation": dict(stats),
        "injuries": dict(seen.injuries),
        "height": seen.height or None,
        "weight": seen.weight or None,
        "derived": {
            "carry": carry(state, seen),
            "load": seen.load,
            "size": _size_bonuses(state, seen),
        },
        "skills": {
            name: {"level": seen.skills[name], "bonus": total(terms)}
            for name, terms in skills.items()
            if name in seen.skills
        },
        "armour": {
            "usual": gear.armour_against(seen),
            "against": {kind: gear.armour_against(seen, kind) for kind in gear.damage_types(seen)},
        },
        "gear": to_builtins(seen.gear),
    }
    ills = symptoms(character)
    if character.health != tables.CONSCIOUS or not ills:
        ills = list(dict.fromkeys((character.health, *ills)))
    sections = [
        Section("Health", [Item(pool, text) for pool, text in pools.items()]),
        Section("State", [Item(each, trait=STATE) for each in ills]),
        Section("Stats", [*(Item(stat, text) for stat, text in stats.items()), *_armour(seen)]),
        Section("Body and experience", _body(state, seen)),
        *_skill_sections(state, seen, skills),
        *(
            Section(
                title,
                [Item(g.name, note=_gear_note(state, seen, g)) for g in gear.carried(seen, kind)],
            )
            for kind, title in _GEAR_TITLES.items()
        ),
    ]
    summary = [
        Item("Level", str(seen.level)),
        Item("Experience", str(seen.experience)),
        *(Item(pool, text) for pool, text in short.items()),
        Item("Condition", ills[0], trait=STATE),
    ]
    about = (
        f"level {seen.level}",
        seen.species,
        KINDS[seen.telepathy],
        "unaware" if seen.unaware else "",
    )
    return Sheet(seen.name, ", ".join(filter(None, about)), sections, summary, data)


def _size_bonuses(state: TekeoniaState, character: Tekeonian) -> dict[str, int]:
    return {skill: total(size_terms(state, character, skill)) for skill in sized_skills(state)}


def _skills(state: TekeoniaState, character: Tekeonian) -> dict[str, list[Term]]:
    """What each skill adds to a roll, for those that are known or that something modifies."""
    modified = {trait for each in character.gear.values() for trait in each.modifiers}
    sized = (skill for skill, bonus in _size_bonuses(state, character).items() if bonus)
    names = {*character.skills, *sized}
    return {
        name: skill_terms(state, character, name, skill_named(state, name).stat)
        for name in sorted(
            names | (modified - {*gear.MODIFIABLE, *KINDS_OF_ROLL}), key=str.casefold
        )
    }


def _skill_sections(
    state: TekeoniaState, character: Tekeonian, skills: dict[str, list[Term]]
) -> list[Section]:
    ordinary, telepathic = Section("Skills"), Section("Telepathic skills")
    for name, terms in skills.items():
        level = str(character.skills.get(name, 0))
        if skill_named(state, name).telepathic:
            telepathic.items.append(Item(name, level))
        else:
            extras = ", ".join(f"{term.label} {term.value:+}" for term in terms[1:])
            note = extras and f"{extras}: rolls d20{total(terms):+}"
            ordinary.items.append(Item(name, level, note, trait=name))
    return [ordinary, telepathic]


def _armour(character: Tekeonian) -> list[Item]:
    worn = [Term(each.name, each.protection) for each in gear.carried(character, ARMOUR)]
    usual = total(worn)
    specific = [
        Term(kind, difference)
        for kind in gear.damage_types(character)
        if (difference := gear.armour_against(character, kind) - usual)
    ]
    return [Item("Armour", notation(usual, 0, worn, specific))] if worn else []


def _body(state: TekeoniaState, character: Tekeonian) -> list[Item]:
    load = f"{shown(character.load)}/{carry(state, character)} kg"
    return [
        *([Item("Height", f"{shown(character.height)} cm")] if character.height else []),
        *([Item("Weight", f"{shown(character.weight)} kg")] if character.weight else []),
        Item("Carrying", load, "overloaded" if character.load > carry(state, character) else ""),
        Item("Experience", str(character.experience)),
        *(Item(f"Lost {stat}", str(n), "repairable") for stat, n in character.injuries.items()),
    ]


def _gear_note(state: TekeoniaState, character: Tekeonian, held: Gear) -> str:
    return ", ".join(filter(None, (held.summary, time_left(state, character.id, held.name))))
