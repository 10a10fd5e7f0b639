"""Wounds, saves, First Aid and healing."""

from pytest_bdd import parsers, then

from tests.language.actions import clause, sentence
from tests.language.figures import CONDITIONS, RESULT, SHEET

sentence("{who} is hit for {damage:word}[ in the {location}]", "Wound")
clause("as direct damage", direct=True)
clause("as aggravated damage", aggravated=True)
clause("ignoring armour", ignore_armour=True)
clause("on the {scale} scale")
clause("spending willpower on the {willpower:word} save")

sentence("{who} makes a[ {save:word}] save", "Save")
sentence("{medic:name} gives First Aid to {who}", "Stabilise")
clause("helped by the {facilities:list}")
clause("specialising in {specialisation}")
sentence("{who} is cared for with {care}", "Care")


@then(parsers.re(r"(?P<who>[\w ]+) takes (?P<damage>\d+) damage(?: to the (?P<location>.+))?"))
def takes_damage(play, last, who, damage, location):
    """For a wound, or an attack that lands one hit."""
    (hit,) = last.data.get("hits", [last.data | {"target": play.command.who}])
    assert (hit["target"], hit["damage"]) == (who, int(damage))
    assert location is None or hit["location"] == location


RESULT.add({"location": "location", "number of boxes that {name} heals": "healed.{name}"})
SHEET.add(
    {
        "damage": "wounds.damage",
        "aggravated damage": "wounds.aggravated",
        "wound level": "wounds.level",
        "lost limbs": "wounds.lost_limbs",
    }
)
CONDITIONS.add({"stunned": "wounds.stunned", "dying": "wounds.dying", "dead": "wounds.dead"})
CONDITIONS.add({"a machine": "machine"})
