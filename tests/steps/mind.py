"""Sanity, Humanity and Vitae."""

from tests.language.actions import sentence
from tests.language.figures import CONDITIONS, RESULT, SHEET

sentence("{who} face[s] a horror worth {horror:number} tenth[s]", "CheckSanity")
sentence("{who} face[s] the horror {horror}", "CheckSanity")
sentence("the GM names {who}'s insanity {insanity}", "NameInsanity")
sentence("{who} loses {loss:word} Humanity", "LoseHumanity")
sentence("{who} spends {points:number} Vitae", "UseVitae")
sentence("{who} regains {points:number} Vitae", "UseVitae", regain=True)

RESULT.add(
    {
        "tenths lost": "lost",
        "{nth:word} character's tenths lost": "results.{nth}.lost",
        "EMP left": "EMP",
    }
)
SHEET.add(
    {
        "tenths of sanity": "sanity.tenths",
        "number of insanities": "sanity.insanities",
        "named insanities": "sanity.named",
        "Humanity": "humanity",
        "full Vitae": "pools.vitae.max",
    }
)
CONDITIONS.add({"jaded": "sanity.jaded"})
