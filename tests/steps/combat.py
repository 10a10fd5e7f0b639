"""Attacks, facedowns and the order of a fight."""

from pytest_bdd import parsers, then

from tests.language.actions import clause, sentence
from tests.language.figures import RESULT, SHEET
from tests.language.templates import listed

# The weapon decides what kind of attack it is, so these two mean the same.
sentence("{who} attacks {targets:names}[ at {distance:number} m]", "Attack")
sentence("{who} shoots {targets:names}[ at {distance:number} m]", "Attack")
sentence("{who} tries to {move:word} {targets:names}", "Attack")
sentence("{who} struggles to escape from {targets:names}", "Attack", move="escape")
IN_TURN = "the fighter whose turn it is attacks"
sentence(IN_TURN + " {targets:names}[ at {distance:number} m]", "Attack", who="")
sentence(IN_TURN + " as before", "Attack", who="", targets=[])
sentence("the group whose turn it is attacks", "Attack", who="", targets=[], group=True)
# Tekeonia's attack has one `target`.
sentence(IN_TURN + " {target:name}", "Attack", who="")
sentence(IN_TURN + " as before", "Attack", who="", target="")
sentence("the group whose turn it is attacks", "Attack", who="", target="", group=True)
clause("ending the turn", next=True)
clause("with armour-piercing ammunition", ap=True)
clause("using the {weapon}")
clause("aiming for {aim:number} round[s]")
clause("aiming at the {at}")
clause("firing a burst", burst=True)
clause("firing {auto:number} rounds")
clause("sweeping {sweep:number} m")
clause("over an area of {area}")
clause("with {name:name} {metres:number} m from the spot", apart="{name}={metres}")
clause("without hurting", no_damage=True)
clause("against a declared dodge", dodge=True)
clause("with no dodge", no_dodge=True)
clause("against a parry", parry=True)
clause("against a defence with {defend}")
clause("the defender spending {save_luck:number} Luck on a save")

sentence("{who} faces down {other:name}", "Facedown")
sentence("{who} has since beaten {other:name}", "Facedown", beaten=True)
clause("known for a coward", coward=True)

sentence("the GM describes the martial art {name}", "DefineStyle")
clause("with {primary:list} as its primary")
clause("with {strength:list} as a strength")
clause("with {weak:list} as a weakness")

sentence("a fight starts[ with {who}]", "StartFight")
sentence("{who} joins the fight", "JoinFight")
clause("with the whole party", everyone=True)
clause("as a group", group=True)
clause("with surprise for {surprise:names}")
sentence("the two sides are {metres:number} m apart", "SetDistance", who=[], others=[])
sentence("{who} stands {metres:number} m from {others:names}", "SetDistance")
sentence("{who} takes cover of SP {sp:number}[ for the {covers:list}]", "TakeCover")
sentence("{who} leaves cover", "TakeCover", sp=0)
sentence("the GM puts {who} first in the order", "SetTurnOrder")
sentence("the next turn comes", "NextTurn")
sentence("a new round starts", "NextRound")
clause("with a snapshot by {snapshot:names}")
clause("with {points:number} Luck from {name:name}", luck="{name}={points}")
clause("with {amount:number} for {name:name}", mods="{name}={amount}")
sentence("the action is held", "HoldAction")
sentence("{who} takes the held action", "TakeAction")
sentence("{who} stands up", "StandUp")
sentence("{who} is let go", "ReleaseGrip")
sentence("{who} leaves the fight", "LeaveFight")
sentence("the GM looks at the fight", "ShowFight")
sentence("the fight ends", "EndFight")
clause("sparing {spare:names}")


@then(parsers.re(r"it is (?P<who>[\w ]+)'s turn"))
def has_the_turn(last, who):
    assert last.data["turn"] == who


@then(parsers.re(r"the attacks are (?P<attacks>.+ on .+)"))
def attacks_are(last, play, attacks):
    history = play.campaign.history()
    name, stored = history.state.name, history.entry(last.data["entry"]).command
    pairings = (stored.pairing, *stored.others)
    made = [f"{name(each.who)} on {name(each.target)}" for each in pairings]
    assert made == listed(attacks)
    assert len(last.data["results"]) == len(made)


RESULT.add(
    {
        "number of hits": "hits.#",
        "number of rounds on target": "landed",
        "shots left": "shots",
        "{nth:word} hit's damage": "hits.{nth}.damage",
        "{nth:word} hit's damage roll": "hits.{nth}.rolled",
        "{nth:word} hit's location": "hits.{nth}.location",
        "{nth:word} hit's save target": "hits.{nth}.saves.0.target",
        "{nth:word} hit's save": lambda data, nth: (
            "passed" if data["hits"][nth]["saves"][0]["success"] else "failed"
        ),
        "number of defence rolls": "defences.#",
        "defender's total": "defences.0.total",
        "scatter": lambda data: "{metres} m at {degrees} degrees".format(**data["scatter"]),
        "round": "round",
        "number of turns in the round": "order.#",
        "{nth:word} to act": "order.{nth}.name",
        "{nth:word} initiative": "order.{nth}.initiative",
    }
)
SHEET.add({"grip suffered": "grip", "lost facedowns": "faced_down_by"})
