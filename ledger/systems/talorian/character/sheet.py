"""A Talorian character sheet."""

from collections import defaultdict
from typing import Any

from ledger.core.events import Names
from ledger.core.sheet import STATEMENT, Item, Section, Sheet, Track, shown
from ledger.mechanics.arithmetic import total
from ledger.systems.talorian.advancement.prices import factor, next_step
from ledger.systems.talorian.character.gear_sheet import gear_data, gear_sections
from ledger.systems.talorian.character.modifier_sheet import modifier_data, modifier_sections
from ledger.systems.talorian.combat.board import grip_words
from ledger.systems.talorian.gear.handling import load_words
from ledger.systems.talorian.healing.medicine import prognosis
from ledger.systems.talorian.mind import is_jaded
from ledger.systems.talorian.model.ailments import grip_on
from ledger.systems.talorian.model.catalogue import Trait
from ledger.systems.talorian.model.character import TENTHS, Talorian, TalorianState
from ledger.systems.talorian.model.gear import kilograms
from ledger.systems.talorian.model.kinds import KINDS, SKILLS
from ledger.systems.talorian.model.scales import HUMAN
from ledger.systems.talorian.model.stats import STATS
from ledger.systems.talorian.model.terms import body_type_of, carry, effective, lift, modified
from ledger.systems.talorian.model.track import BOXES_A_LEVEL, LEVELS, wound_level
from ledger.systems.talorian.model.traits import rank_of, trait_named
from ledger.systems.talorian.rolls.pools import POOL_NAMES, pools
from ledger.systems.talorian.rolls.single import skill_reach
from ledger.systems.talorian.wounds.saves import body_terms
from ledger.systems.talorian.wounds.wounding import wound_data, wound_words

# Who has heard of a character, from Reputation 1 upwards.
RENOWN = (
    "known to those who were there",
    "known to the witnesses' friends",
    "known to all friends",
    "known to every acquaintance",
    "talked of in the city",
    "talked of across the region",
    "known by name beyond the region",
    "known by sight beyond the region",
    "in the news once or twice",
    "often in the news",
    "always in the news",
    "known to nearly everyone",
)

_EXPLAINED_BY = {
    **dict.fromkeys(("run", "leap", "swim"), "MA"),
    **dict.fromkeys(("carry", "lift"), "BODY"),
    "untagged": "IP",
    "luck": "Luck points",
    "willpower": "Willpower points",
    "vitae": "Vitae",
}


def derived(state: TalorianState, character: Talorian) -> dict[str, Any]:
    """The figures that follow from MA and BODY."""
    movement = modified(state, character, "MA")
    run = 3 * movement
    return {
        "run": run,
        "leap": run / 4,
        "swim": movement,
        "carry": carry(state, character),
        "lift": lift(state, character),
        **body_type_of(state, character)._asdict(),
    }


def sheet(state: TalorianState, character: Talorian, who_is: Names) -> Sheet:
    """A character's sheet. `who_is` names an opponent, who may be a secret from the player."""
    stats = {stat: character.stats[stat] for stat in STATS if stat in character.stats}
    names = sorted({*character.levels, *character.tagged_ip, *character.study_ip}, key=str.casefold)
    traits = [trait_named(state, name) for name in names]
    rows = {trait.name: _row(state, character, trait) for trait in traits}
    tagged = sum(map(character.banked, names))
    data: dict[str, Any] = {
        "tier": character.tier or None,
        "stats": stats,
        "effective": {stat: effective(state, character, stat) for stat in stats},
        "derived": derived(state, character),
        "skills": {name: row for name, row in rows.items() if row["kind"] == "skill"},
        "aspects": {name: row for name, row in rows.items() if row["kind"] != "skill"},
        "adjectives": list(character.adjectives),
        "ip": {
            "untagged": character.untagged_ip,
            "tagged": tagged,
            "balance": character.untagged_ip + tagged,
            "earned": character.ip_earned,
            "spent": character.ip_spent,
        },
        "pools": {
            pool: {"current": character.pool(pool), "max": character.pool_size(pool)}
            for pool in pools(state)
        },
        "sanity": {
            "tenths": character.sanity,
            "lost": character.sanity_lost,
            "insanities": character.insanities_due,
            "named": list(character.insanities),
            "unnamed": character.insanities_due - len(character.insanities),
            "jaded": is_jaded(state, character),
            "insane": not character.sanity,
        },
        "humanity": character.humanity,
        "wounds": wound_data(character),
        "penalties": list(character.penalties),
        "scale": character.scale,
        "machine": character.machine,
        "prone": character.prone,
        "grip": grip.move if (grip := grip_on(state, character)) else None,
        "faced_down_by": list(map(who_is, character.cowed_by)),
        **gear_data(state, character),
        **modifier_data(state, character),
    }
    sections = [
        Section(
            "Stats", [_stat(stat, base, data["effective"][stat]) for stat, base in stats.items()]
        ),
        *_trait_sections(character, traits, rows),
        _movement(character, data["derived"]),
        Section(
            "IP",
            [
                Item(name.title(), str(data["ip"][name]), trait=_EXPLAINED_BY.get(name, STATEMENT))
                for name in ("untagged", "tagged", "earned", "spent")
            ],
        ),
        _mind(character, data),
        *gear_sections(character, data),
        *modifier_sections(state, character),
        _wounds(state, character),
        _penalties(state, character, who_is),
    ]
    summary = [
        Item("IP", str(character.untagged_ip)),
        Item("Tagged", str(tagged), trait=STATEMENT),
        *_pools(data),
        Item("Sanity", str(character.sanity / TENTHS)),
        Item("Damage", str(character.damage)),
        Item("Condition", wound_words(character), trait="Damage"),
    ]
    return Sheet(character.name, character.tier.replace("-", " "), sections, summary, data)


def _row(state: TalorianState, character: Talorian, trait: Trait) -> dict[str, Any]:
    rank = rank_of(character, trait)
    step = next_step(state, character, trait, rank)
    return {
        "level": rank.level,
        "plus": rank.plus,
        "kind": trait.kind,
        "stat": trait.stat or None,
        "multiplier": factor(character, trait)
        if KINDS[trait.kind].factor == "multiplier"
        else None,
        "ip": character.banked(trait.name),
        "study_ip": character.study_ip.get(trait.name, 0),
        "next_price": step and step[1],
    }


def _stat(stat: str, base: int, now: int) -> Item:
    return Item(stat, str(base) if now == base else f"{now}/{base}")


def _movement(character: Talorian, values: dict[str, Any]) -> Section:
    units = {"run": "m", "leap": "m", "swim": "m", "carry": "kg", "lift": "kg"}
    return Section(
        "Body and movement",
        [
            *(
                Item(name.title(), f"{shown(values[name])} {unit}", trait=_EXPLAINED_BY[name])
                for name, unit in units.items()
            ),
            Item("Build", values["description"], trait="BODY"),
            Item("Damage taken", f"{values['damage_taken']:+}", trait="BODY"),
            Item("Damage done", f"{values['damage_done']:+}", trait="BODY"),
            *([Item("Load", kilograms(character.load))] if character.load else []),
            *([Item("Scale", character.scale)] if character.scale != HUMAN else []),
            *([Item("Machine", "yes")] if character.machine else []),
        ],
    )


def _trait_sections(
    character: Talorian, traits: list[Trait], rows: dict[str, Any]
) -> list[Section]:
    items: dict[str, list[Item]] = defaultdict(list, {SKILLS: []})
    stat_width, ip_width, price_width = (
        max((len(str(row[key] or 0)) for row in rows.values()), default=0)
        for key in ("stat", "ip", "next_price")
    )
    for trait in traits:
        row, kind = rows[trait.name], KINDS[trait.kind]
        notes = [trait.stat and trait.stat.ljust(stat_width), skill_reach(character, trait.name)]
        if trait.kind == "reputation":
            notes.append(RENOWN[min(abs(row["level"]), len(RENOWN)) - 1])
        elif row["next_price"]:
            notes.insert(1, f"{row['ip']:>{ip_width}}/{row['next_price']:<{price_width}}")
        value = "" if kind.per == "once" and row["level"] else str(rank_of(character, trait))
        items[kind.heading].append(Item(trait.name, value, "  ".join(filter(None, notes))))
    if character.adjectives:
        items["Reputation"].append(
            Item("Known as", note=", ".join(character.adjectives), trait="Adjectives")
        )
    titles = {SKILLS: "Skills (IP banked / next price)"}
    return [Section(titles.get(heading, heading), rows) for heading, rows in items.items()]


def _pools(data: dict[str, Any]) -> list[Item]:
    pools = data["pools"].items()
    return [
        Item(
            POOL_NAMES[pool].title(), f"{each['current']}/{each['max']}", trait=_EXPLAINED_BY[pool]
        )
        for pool, each in pools
    ]


def _mind(character: Talorian, data: dict[str, Any]) -> Section:
    sanity = data["sanity"]
    state = "insane" if sanity["insane"] else ("jaded" if sanity["jaded"] else "")
    insanities = [*character.insanities, *["to be named"] * sanity["unnamed"]]
    return Section(
        "Pools and mind",
        [
            *_pools(data),
            Item("Sanity", str(character.sanity / TENTHS), state),
            Item("Humanity", str(character.humanity)),
            *(Item("Insanity", insanity, trait="Insanities") for insanity in insanities),
        ],
    )


def _penalties(state: TalorianState, character: Talorian, who_is: Names) -> Section:
    load = load_words(state, character)
    penalties = (
        *character.penalties,
        load and f"carrying {kilograms(character.load)}: {load}",
        "on the ground: -4 to attack and dodge" if character.prone else "",
        grip_words(state, character, who_is),
        str(state.world.cover.get(character.id, "")),
        *(
            f"-3 to attack {who_is(who)}, after a facedown"
            for who in character.cowed_by
            if state[who].alive
        ),
    )
    return Section("Penalties", [Item(penalty) for penalty in penalties if penalty])


def _wounds(state: TalorianState, character: Talorian) -> Section:
    items = [Item("Damage", str(character.damage), wound_words(character))]
    if character.alive and not character.machine:
        items.append(
            Item(
                "Stun save",
                str(
                    total(body_terms(state, character))
                    + wound_level(character.damage).stun_modifier
                ),
                trait="BODY",
            )
        )
    if character.alive and character.damage:
        items.append(Item("Care", character.care, prognosis(character)))
    if character.aggravated:
        items.append(Item("Aggravated", str(character.aggravated)))
    items += (Item("Lost", limb, trait="Lost limbs") for limb in character.lost_limbs)
    tracks = [
        Track(
            level.name.title(),
            min(BOXES_A_LEVEL, max(0, character.damage - BOXES_A_LEVEL * n)),
            BOXES_A_LEVEL,
        )
        for n, level in enumerate(LEVELS)
    ]
    return Section("Wounds", items, tracks)
