"""Plain and opposed rolls, what can be declared on them, and their odds."""

from tests.language.actions import clause, sentence, wrapper
from tests.language.figures import RESULT, SHEET

sentence("{who} roll[s] {trait}[ against {vs}]", "Roll")
sentence("the whole party rolls {trait}[ against {vs}]", "Roll", who="", everyone=True)
sentence("{who} pits {trait} against {defender:name}'s {their_trait}", "Oppose")
sentence("{who} pit[s] {trait} against the {their_trait} of {defender:names}", "Oppose")
sentence(
    "the whole party pits {trait} against the {their_trait} of {defender:names}",
    "Oppose",
    who="",
    everyone=True,
)
clause("against difficulty {vs}")
clause("on {stat:word}")
clause("modified by {mods:amounts}")
clause("in the situation {situations:amounts}")
clause("spending {luck:number} Luck")
clause("spending willpower", willpower=True)
clause("to resist", resist=True)
clause("ignoring wounds", ignore_wounds=True)
clause("to sense danger", danger=True)
clause("for a ritual of level {ritual_level:number}")
clause("fumbling on the {fumble:word} table")
clause("invoking reputation", reputation=True)
clause("invoking infamy", infamy=True)
clause("among the {society}")

clause("the defender on {their_stat:word}")
clause("the defender modified by {their_mods:amounts}")
clause("the defender spending {their_luck:number} Luck")
clause("the defender spending willpower", their_willpower=True)
clause("the defender resisting", their_resist=True)
clause("the defender invoking reputation", their_reputation=True)

wrapper("the GM asks for the odds when {invocation:rest}", "Odds")


def _each(key):
    return lambda data: [result[key] for result in data["results"]]


RESULT.add(
    {
        "total": "total",
        "difficulty": "difficulty",
        "margin": "margin",
        "number of successes": "successes",
        "fumble table": "fumble.table",
        "winner": "winner",
        "rollers": _each("character"),
        "totals": _each("total"),
        "margins": _each("margin"),
        "verdicts": _each("success"),
        "winners": _each("winner"),
        "defender's total": "defender.total",
        "defender's fumble table": "defender.fumble.table",
    }
)
SHEET.add(
    {
        "Luck left": "pools.luck.current",
        "willpower left": "pools.willpower.current",
        "full Luck": "pools.luck.max",
        "full willpower": "pools.willpower.max",
        "lasting penalties": "penalties",
        "adjectives": "adjectives",
    }
)
