from ledger.core.house_rules import SWITCH, HouseRule
from ledger.systems.talorian.model.healing import ERAS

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
)
