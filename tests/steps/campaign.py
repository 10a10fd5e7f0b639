"""House rules, sessions, game time and corrections."""

from tests.language.actions import clause, sentence, wrapper
from tests.language.figures import RESULT

sentence("the house rule {name:word} is {value}", "SetRule")
sentence("the session starts", "StartSession")
sentence("the session ends", "EndSession")
sentence("the clock moves on by {time}", "Elapse")
sentence("{who} throws the dice {formula}", "ThrowDice")

sentence("the GM voids entry {entry:number}", "Void")
wrapper("the GM amends entry {entry:number} so that {invocation:rest}", "Amend")
wrapper("the GM inserts after entry {entry:number} that {invocation:rest}", "Insert")
clause("with all that depends on it", cascade=True)

clause("because of {why}")
clause("giving no reason", why="")
clause("in secret", secret=True)

RESULT.add({"game day": "day"})
