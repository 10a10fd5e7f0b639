"""The stats, the kinds of telepathy, and what low HP and CC do. No house rule changes these."""

from ledger.core.params import one_of

TEL, HP, CC = "TEL", "HP", "CC"
BOUGHT = ("INT", "CHA", "ACC", "SPD", "STR", "CON")
"""The stats that the budget pays for."""
STATS = (*BOUGHT, TEL)
HIGHEST = 1000
"""For a stat, a skill, a level or a modifier."""
LARGEST_POOL = 1_000_000

STAT_ALIASES = {
    "Intelligence": "INT",
    "Charisma": "CHA",
    "Accuracy": "ACC",
    "Speed": "SPD",
    "Strength": "STR",
    "Constitution": "CON",
    "ATK": "STR",
    "DEF": "CON",
}
STAT_NAMES = one_of("stat", STATS, STAT_ALIASES)

NON_TELEPATH, SLIGHT, SOMEWHAT, TELEPATH = "none", "slight", "somewhat", "telepath"
KINDS = {
    NON_TELEPATH: "non-telepath",
    SLIGHT: "slightly telepathic",
    SOMEWHAT: "somewhat telepathic",
    TELEPATH: "telepath",
}
KIND_NAMES = one_of("kind of telepathy", KINDS, {words: kind for kind, words in KINDS.items()})

CONSCIOUS, UNCONSCIOUS, COMA, LOST, DEAD = "conscious", "unconscious", "coma", "lost", "dead"
LOWEST_HP = {CONSCIOUS: 1, UNCONSCIOUS: -9, COMA: -20, LOST: -30}


def hp_state(hp: int) -> str:
    return next((state for state, lowest in LOWEST_HP.items() if hp >= lowest), DEAD)


MIGRAINE, HEADACHE, LIMP, SENSELESS, BLACKOUT = 0, -12, -20, -30, -50
CC_EFFECTS = {
    MIGRAINE: "migraine and dizziness",
    HEADACHE: "bad headache",
    LIMP: "no body control",
    SENSELESS: "no senses but telepathy",
    BLACKOUT: "unconscious",
}
NERVE_DAMAGE = ("none", "minor", "some", "moderate", "serious")
_NERVE_THRESHOLDS = (-60, -70, -80, -90)
DRASTIC_LOSS = 15
"""The least CC whose loss a character notices."""


def cc_effects(cc: int) -> list[str]:
    return [effect for threshold, effect in CC_EFFECTS.items() if cc <= threshold]


def nerve_damage(cc: int) -> int:
    """An index into NERVE_DAMAGE."""
    return sum(cc <= threshold for threshold in _NERVE_THRESHOLDS)
