"""The house rules and tables that a Talorian GM can change."""

from ledger.core.house_rules import SWITCH, HouseRule
from ledger.mechanics.contests import NAMED_MODIFIERS
from ledger.systems.talorian.character.budget import TIERS
from ledger.systems.talorian.combat.declaration import COMBAT_MODIFIERS
from ledger.systems.talorian.combat.ranges import RANGE_BANDS
from ledger.systems.talorian.model.healing import ERAS
from ledger.systems.talorian.model.kinds import FREEBIE_RATES, IP_RATES
from ledger.systems.talorian.model.track import HIT_LOCATIONS
from ledger.systems.talorian.model.trait_table import TRAIT_TABLE
from ledger.systems.talorian.rolls.modifiers import DIFFICULTIES, SITUATIONS

RULES = (
    HouseRule("supernatural", "off", "Characters have MAG and Vitae.", SWITCH),
    HouseRule("tech", "on", "Characters have TECH.", SWITCH),
    HouseRule("literacy", "on", "New characters can write their native language.", SWITCH),
    HouseRule("freebies", 15, "Freebie points for a new character."),
    HouseRule(
        "power_level",
        "low",
        "A super power point costs all, half or a quarter of the points held.",
        ("low", "mid", "high"),
    ),
    HouseRule("crowding_penalty", 1, "IP that a lesson loses for each five pupils too many."),
    HouseRule(
        "exploding_tens", "repeat", "How often a 10 is rolled again.", ("repeat", "once", "never")
    ),
    HouseRule(
        "willpower_refill",
        "session",
        "Whether willpower refills when a session ends, or only by `adjust`.",
        ("session", "manual"),
    ),
    HouseRule("sanity_difficulty", 15, "The difficulty of a sanity check."),
    HouseRule("jaded_after", 3, "Full points of sanity lost that make a character jaded.", low=1),
    HouseRule("minimum_damage", 0, "The least damage from a hit that gets through armour."),
    HouseRule(
        "head_doubling",
        "before-body",
        "Whether a head hit doubles before or after the Body modifier.",
        ("before-body", "after-body"),
    ),
    HouseRule(
        "wound_penalty",
        "flat",
        "Wounds lower REF by 2, 4 and 6, or by 2 and then to a half and a third.",
        ("flat", "fractions"),
    ),
    HouseRule(
        "staged_penetration", "off", "A hit that gets through costs each layer there 1 SP.", SWITCH
    ),
    HouseRule("medical_era", "intrusive", "The age of medicine, for stabilising.", tuple(ERAS)),
    HouseRule(
        "approve_spends",
        "off",
        "A player's `spend` at a served table is recorded at once, without waiting for the GM.",
        SWITCH,
        added_later=True,
    ),
    HouseRule("luck_bonus", 2, "What a point of Luck adds to a roll.", added_later=True),
    HouseRule("willpower_bonus", 5, "What a point of willpower adds to a roll.", added_later=True),
    HouseRule(
        "willpower_resisting", 10, "What a point of willpower adds to resist.", added_later=True
    ),
    HouseRule(
        "fumbles",
        "tables",
        "A first die of 1 rolls on a fumble table, is a fumble with no further harm, or is none.",
        ("tables", "plain", "off"),
        added_later=True,
    ),
    HouseRule(
        "natural_one",
        "fails",
        "A first die of 1 fails whatever the total, or just counts as 1 and never fumbles.",
        ("fails", "counts"),
        added_later=True,
    ),
    HouseRule(
        "limb_damage", 9, "The damage from one hit that destroys a limb.", low=1, added_later=True
    ),
    HouseRule(
        "head_damage", 9, "The damage from one hit to the head that kills.", low=1, added_later=True
    ),
)

TABLES = (
    TRAIT_TABLE,
    IP_RATES,
    FREEBIE_RATES,
    TIERS,
    DIFFICULTIES,
    SITUATIONS,
    NAMED_MODIFIERS,
    COMBAT_MODIFIERS,
    RANGE_BANDS,
    HIT_LOCATIONS,
)
