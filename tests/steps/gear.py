"""Talorian's weapons, armour and items."""

from tests.language.actions import clause, sentence
from tests.language.figures import SHEET

sentence("{who} get[s] the weapon {name}", "HandleWeapon")
sentence("the GM changes {who}'s weapon {name}", "HandleWeapon")
sentence("{who} draws the {name}", "HandleWeapon", draw=True)
sentence("{who} reloads the {name}", "HandleWeapon", reload=True)
sentence("{who} fires {fire:number} shots from the {name}", "HandleWeapon")
sentence("{who} works on the jam in the {name}", "HandleWeapon", clear=True)
clause("used with {skill}")
clause("with a range of {range:number} m")
clause("with {initiative:number} to initiative")
clause("drawn by muscle", muscle=True)
clause("unregistered by {unregistered:number} levels")

sentence("{who} wear[s] {name} with SP {sp:number} on the {covers:list}", "HandleArmour")
sentence("{who} wear[s] {name} with SP {sp:number} all over", "HandleArmour", covers="all")
sentence("{who} takes off the {name}", "HandleArmour", take_off=True)
sentence("{who} puts on the {name}", "HandleArmour", put_on=True)
sentence("{who} repairs the {name}", "HandleArmour", repair=True)
clause(
    "each wearing {name} with SP {sp:number} on the {part}",
    gear='armour "{name}" --sp {sp} --covers "{part}"',
)

sentence("{who} gets[ {count:number} of] the item {name}", "HandleItem")
sentence("the GM changes {who}'s item {name}", "HandleItem")
sentence("{who} uses up {count:number} of the item {name}", "HandleItem", remove=True)

for thing, command in (
    ("weapon", "HandleWeapon"),
    ("armour", "HandleArmour"),
    ("item", "HandleItem"),
):
    sentence("{who} gives[ {count:number} of] the " + thing + " {name} to {give:name}", command)
    sentence("{who} drops the " + thing + " {name}", command, drop=True)
    sentence("{who} picks up the " + thing + " {name}", command, pick_up=True)
clause("weighing {weight:number} kg")
clause("giving {modifiers:amounts}")
clause("costing {humanity:word} Humanity")

sentence("{who} suffer[s] from {name}", "GiveCondition")
sentence("{who} is rid of {name}", "GiveCondition", remove=True)
clause("lasting {lasts}")

SHEET.add(
    {
        "load": "load",
        "number of weapons": "weapons.#",
        "SP on the {location}": "armour.{location}",
        "{layer}'s SP on the {location}": "layers.{layer}.sp.{location}",
        "price for the {weapon}": lambda sheet, weapon: "{} to {}".format(
            *sheet["weapons"][weapon]["price"]
        ),
    }
)
