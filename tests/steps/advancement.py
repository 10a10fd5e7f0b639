"""Gaining and spending IP."""

from tests.language.actions import clause, sentence
from tests.language.figures import RESULT, SHEET

sentence("the GM awards {points:number} IP to {who}[ for {tag}]", "Award")
sentence("the GM awards {points:number} IP to the party", "Award", everyone=True)
sentence("the GM awards {who} experience of {skills:traits}", "Award")
clause("with {points:number} untagged IP")
sentence("{who} studies {skill}[ for {days:number} days]", "Study")
clause("at {rate:number} IP a day")
sentence("{teacher:name} teaches {skill} to {pupils:names}", "Teach")
clause("with {others:number} other pupils")
sentence("{who} buys {trait}[ up to {to:word}]", "Spend")
sentence("{who} asks what IP can buy", "Options")

RESULT.add(
    {
        "cost": "cost",
        "gains": "gained",
        "affordable traits": lambda data: [each["trait"] for each in data["affordable"]],
        "{nth:word} affordable trait's price": "affordable.{nth}.price",
        "{nth:word} closest trait": "closest.{nth}.trait",
        "{nth:word} closest trait's shortfall": "closest.{nth}.short",
    }
)
SHEET.add({"untagged IP": "ip.untagged", "IP earned": "ip.earned", "IP spent": "ip.spent"})
