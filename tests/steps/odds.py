"""The figures in an answer about odds."""

from tests.language.figures import RESULT

RESULT.add(
    {
        "chance of {event:word} with {points:number} Luck": "luck.{points}.{event}",
        "number of Luck choices": "luck.#",
        "chance of {amount:number} damage": "damage.chances.{amount}",
        "chance of a margin of {amount:number}": "margin.chances.{amount}",
        "chance of a lost limb": "lost_limb",
        "chance of a {event:word}": "{event}",
        "chance of being {state:word}": "{state}",
        "chance of {share:word} strength": "{share}",
        "chance of {event:word}": "{event}",
        "{nth:word} character": "results.{nth}.character",
        "{nth:word} character's chance of {event:word}": "results.{nth}.{event}",
        "{nth:word} character's chance of losing {tenths:number} tenths": (
            "results.{nth}.lost.chances.{tenths}"
        ),
    }
)
