"""Making characters, defining traits and changing sheets by fiat."""

from pytest_bdd import parsers, when

import ledger
from tests.language.actions import clause, sentence
from tests.language.figures import RESULT, SHEET

STATS = ("INT", "REF", "WILL", "TECH", "LUCK", "ATTR", "MA", "EMP", "BODY")

# A character who is taken as is has no budget.
sentence("{name:name} has {traits:traits}", "NewCharacter", as_is=True)
sentence("{name:name} is a character", "NewCharacter", as_is=True)
sentence("{name:name} is an NPC[ with {traits:traits}]", "NewCharacter", as_is=True, npc=True)
sentence("{name:name} is built[ like {like:name}][ with {traits:traits}]", "NewCharacter")
sentence("{name:name} is a copy of {like:name}", "NewCharacter")
clause("at the {tier} tier")
clause("with every stat at 5", traits=[f"{stat}=5" for stat in STATS])
clause("with every stat and MAG at 5", traits=[f"{stat}=5" for stat in (*STATS, "MAG")])
clause("taken as is", as_is=True)
clause("in {count:number} copies")
clause("starting with {ip:number} IP")
clause("speaking {language}")
clause("a member of {member:list}")
clause("with {clan:list} from the clan")
clause("known as {adjectives:list}")
clause("with {points:number} of the IP for {skill} from study", studied="{skill}={points}")
clause("by the GM's leave", gm_leave=True)
clause("with the gear {gear}")

sentence("the GM adjusts {who}: {changes:traits}", "Adjust")
clause("as a spend", spent=True)
sentence("{who} retires", "Retire")

sentence("the GM defines {name}[ as a {kind}]", "Define")
clause("with multiplier {multiplier:number}")
clause("with gift factor {gift_factor:number}")
clause("with cost {cost:number}")
clause("of difficulty {difficulty:number}")
clause("of level {level:number}")
clause("newly invented", invented=True)
clause("needing {requires:amounts}")


@when(parsers.re(r"(?P<name>\w+) is made from (?P<who>\w+)'s character file"))
def made_from_a_file(play, tmp_path, name, who):
    file = tmp_path / "character.toml"
    file.write_text(ledger.sheet_toml(play.campaign, who), encoding="utf-8")
    play.campaign.submit(play.campaign.parse(["new", name, "--from", str(file)]))


RESULT.add(
    {
        "{kind:word} points allowed": "budget.{kind}_points.allowed",
        "{kind:word} points spent": "budget.{kind}_points.spent",
        "freebies allowed": "budget.freebies.allowed",
        "freebies spent": "budget.freebies.spent",
    }
)
SHEET.add(
    {
        "effective {stat:word}": "effective.{stat}",
        "number of skills": "skills.#",
        "Run": "derived.run",
        "Leap": "derived.leap",
        "Swim": "derived.swim",
        "Carry": "derived.carry",
        "Lift": "derived.lift",
        "build": "derived.description",
        "modifier to damage taken": "derived.damage_taken",
        "modifier to damage done": "derived.damage_done",
    }
)
