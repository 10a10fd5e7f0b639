"""What Tekeonia has beside the rolls, characters and awards of the other files."""

from pytest_bdd import parsers, then

from tests.language.actions import clause, sentence
from tests.language.figures import CONDITIONS, RESULT, SHEET, in_words
from tests.language.templates import pairs

clause("of the species {species}")
clause("with telepathy {telepathy:word}")
clause("unaware of telepathy", unaware=True)
clause("{height:number} cm tall")
clause("with a body weight of {weight}")
clause("each with the armour {name} of {protection:number}", gear='armour "{name}" {protection}')
clause(
    "each with the item {name} for {trait:word} {amount:number}",
    gear='item "{name}" {trait}={amount}',
)
sentence(
    "the GM describes the species {name:word} with {minimums:traits}", "Define", kind="species"
)
clause("as a telepathic skill", kind="telepathic")
clause("part of {branch}")

sentence("{who} gains a level[ with {gains:traits}]", "LevelUp")
sentence("{who} learns {skill}[ at level {level:number}]", "Learn")
sentence("{who} is taught {skill}[ at level {level:number}]", "Learn", taught=True)

sentence("{who} attacks {target:name}", "Attack")
clause("in melee", mode="melee")
clause("with a {mode:word} shot")
clause("against a {defence:word}")
clause("unarmed", unarmed=True)
clause("with ATK {atk:number}")
clause("with ACC {acc:number}")
clause("doing {damage_type:word} damage")

sentence("{who} uses telepathy[ on {target:name}]", "UseTelepathy")
clause("at a cost of {cost:number} CC")
clause("scaled by TEL", scales=True)
clause("with the skill {skill}")
clause("consciously resisted", resist=True)
clause("for damage of {damage:word}")
clause("draining {drain:number} CC")

sentence("{who} loses {amount:word} HP", "Wound")
sentence("{who} regains {amount:word} HP", "Heal")
sentence("{who} is healed in full", "Heal", amount="full")
sentence("{who} loses {amount:word} CC", "Drain")
sentence("the party loses {amount:word} CC", "Drain", everyone=True)
sentence("{who} regains {amount:word} CC", "Rest")
sentence("{who} rests in full", "Rest", amount="full")
sentence("{who} is treated for a coma", "Treat")
clause("risking {stat:word}")
sentence("{who} is fitted with cybernetics", "Treat", cybernetics=True)

sentence("{who} gets the weapon {name}", "GiveWeapon")
sentence("{who} gets the armour {name} of {protection:number}", "GiveArmour")
clause("but {protection:number} against {kind:word}", against="{kind}={protection}")
sentence("{who} gets the item {name:word} for {modifiers:traits}", "GiveItem")
sentence("{who} loses the item {name}", "GiveItem", remove=True)
clause("for a while", temporary=True)
sentence("{who} gets the condition {name:word} for {modifiers:traits}", "GiveCondition")
sentence("{who} loses the condition {name}", "GiveCondition", remove=True)
clause("for good", lasting=True)


@then(parsers.re(r"(?P<who>\w+)'s size gives (?P<modifiers>.+)"))
def size_gives(play, who, modifiers):
    found = play.sheet(who)["derived"]["size"]
    assert {skill: in_words(each) for skill, each in found.items()} == dict(pairs(modifiers))


@then(parsers.parse('the HP that the player knows is only "{rough}" and "{state}"'))
def player_knows_hp(last, rough, state):
    assert last.data["hp"] == {"rough": rough, "state": state}


RESULT.add(
    {
        "points unspent": "budget.unspent",
        "outcome": "outcome",
        "strength": "strength",
        "damage": "damage",
        "fainting roll": lambda data: "failed" if data["fainted"] else "passed",
        "CC that the player knows": "cc.rough",
        "CC that the player senses": "cc.sensed",
    }
)
SHEET.add(
    {
        "level": "level",
        "species": "species",
        "telepathy": "telepathy",
        "experience": "ip.balance",
        "base {stat:word}": "stats.{stat}",
        "marking for {stat:word}": "notation.{stat}",
        "usual armour": "armour.usual",
        "current HP": "hp.current",
        "maximum HP": "hp.max",
        "state": "hp.state",
        "current CC": "cc.current",
        "maximum CC": "cc.max",
        "number of CC effects": "cc.effects.#",
        "nerve damage": "cc.nerve_damage",
    }
)
CONDITIONS.add({"in a faint": "cc.fainted", "an NPC": "npc"})
