"""The character builder: how a draft stands, and what can be chosen next.

It holds no rule. An answer is taken if the game's own `new --as-is` accepts it, and the problems
are what `new` itself would refuse. It records nothing, and reads only the state that it is given.
"""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from ledger.application import drafts
from ledger.application.drafts import COUNTER, GEAR, Answers, is_trait
from ledger.core.building import Build, Choice, Creation, CreationStep, Draft, Points, option
from ledger.core.common.characters import New
from ledger.core.errors import Refusal
from ledger.core.names import Index, name_key, new_name
from ledger.core.sheet import Sheet, shown
from ledger.core.state import AnyState
from ledger.core.state_parts import LibraryDefinition
from ledger.core.system import sheet_of, system_of
from ledger.core.text import listing, quoted
from ledger.core.values import money, money_text, sum_money, within
from ledger.mechanics.library.definitions import NPC, definitions
from ledger.mechanics.library.gear import MONEY
from ledger.mechanics.trial_character import TrialCharacter, try_making

MOST_ANSWERS = 150
MOST_REFUSED = 4
"""Past this many, checking stops, so that no draft can keep a server busy."""
_NAMELESS = "The character"
_STARTING_MONEY = f"{COUNTER} {MONEY}"


def build(state: AnyState, draft: Draft) -> Build:
    """The steps with their choices, the points left, the problems, and the `new` to record."""
    within(len(draft.answers), "The number of answers", 0, MOST_ANSWERS)
    name, problems = _name(draft)
    answers = _Answers(state, name, draft.answers)
    new = drafts.parsed(state, name, answers.taken)
    creation = _creation(new, answers.trial)
    if GEAR in drafts.options_of(type(new)):
        _add_gear(creation, state, answers)
    given = answers.taken | answers.not_taken
    _fill_in(creation.steps, given)

    problems += dict.fromkeys(answers.refused.values())
    words = drafts.command_words(type(new), name, answers.taken)
    asked = (choice for step in creation.steps for choice in step.asked)
    sheet = None
    if missing := [choice.label for choice in asked if choice.needed and not choice.value]:
        problems.append(f"It needs a value for {listing(missing)}.")
    else:
        try:
            sheet = _sheet(state, new)
        except Refusal as refusal:
            problems += map(_without_commands, refusal.problems or [refusal.message])
    return Build(
        Draft(draft.name, given),
        creation.steps,
        creation.points,
        problems,
        answers.refused,
        " ".join(map(quoted, words)),
        None if problems else sheet,
    )


def _without_commands(message: str) -> str:
    """A refusal often ends by naming a command to try, which is of no use in the builder."""
    return re.sub(r"(?<=[.?]) `[^`]+`[^`]*$", "", message)


def _name(draft: Draft) -> tuple[str, list[str]]:
    """A name to work with, and what is wrong with the draft's own."""
    if not draft.name.strip():
        return _NAMELESS, ["It needs a name."]
    try:
        return new_name(draft.name, "character"), []
    except Refusal as refusal:
        return _NAMELESS, [refusal.message]


class _Answers:
    """Sorts a draft's answers into those that can be taken and those that cannot."""

    def __init__(self, state: AnyState, name: str, answers: Answers) -> None:
        self._state, self._name = state, name
        self.taken: dict[str, str] = {}
        self.not_taken: dict[str, str] = {}
        self.refused: dict[str, str] = {}
        self.trial: TrialCharacter | None = None
        """The character so far. None in a game that cannot make one from a name alone."""
        with suppress(Refusal):
            self.trial = drafts.try_as_is(state, drafts.parsed(state, name, {}))
        # Options can bear on traits, and money and traits on gear.
        order = sorted(answers, key=lambda key: (key.startswith(GEAR), is_trait(key)))
        self._sort([(key, text) for key in order if (text := answers[key].strip())])

    def _sort(self, answers: Sequence[tuple[str, str]]) -> None:
        """Each try makes the whole character, so a wrong answer is found by halving."""
        if len(self.refused) >= MOST_REFUSED:
            self._refuse(answers, "Some answers are not checked until the others are put right.")
            return
        try:
            self._take(self.taken | {self._full_name(key): text for key, text in answers})
        except Refusal as refusal:
            if len(answers) > 1:
                self._sort(answers[: len(answers) // 2])
                self._sort(answers[len(answers) // 2 :])
            else:
                why = " ".join(refusal.problems) or refusal.message
                self._refuse(answers, _without_commands(why))

    def _refuse(self, answers: Sequence[tuple[str, str]], why: str) -> None:
        self.not_taken.update(answers)
        self.refused |= {key: why for key, _ in answers}

    def _take(self, answers: Answers) -> None:
        new = drafts.parsed(self._state, self._name, answers)
        self.trial = self.trial and drafts.try_as_is(self._state, new)
        options = drafts.options_of(type(new))
        self.taken = {self._full_name(key): text for key, text in answers.items()}
        for key in options.keys() & answers.keys():
            if options[key].kind is str and not options[key].many:
                self.taken[key] = getattr(new, options[key].name)

    def _full_name(self, key: str) -> str:
        if self.trial and is_trait(key):
            state, character = self.trial
            with suppress(Refusal):
                return system_of(state).find_trait(state, character, key)
        return key


def _creation(new: New, trial: TrialCharacter | None) -> Creation:
    """The game's own steps or, if it has none, the options of its `new` and then its traits."""
    traits = {}
    if trial:
        system = system_of(trial.state)
        if creation := system.creation(trial.state, trial.character, new):
            return creation
        traits = system.player_traits(trial.state, trial.character)
    common = {*drafts.options_of(New), GEAR}
    asked = [option(new, name) for name in drafts.options_of(type(new)) if name not in common]
    offered = [Choice(name, name, note=f"now {shown(value)}") for name, value in traits.items()]
    about = " ".join((type(new).__doc__ or "").split())
    return Creation([CreationStep("The character", about, asked, offered, open=True)])


def _add_gear(creation: Creation, state: AnyState, answers: _Answers) -> None:
    counters = answers.trial.character.counters if answers.trial else {}
    left = counters.get(Index("counter", counters).exact(MONEY), 0)
    if _STARTING_MONEY in answers.taken:
        allowed = money(answers.taken[_STARTING_MONEY], MONEY)
        creation.points.append(Points(MONEY, sum_money(allowed, -left), allowed, left))
    pieces = [each for each in definitions(state) if each.kind != NPC]
    uses = Counter(name_key(each.name) for each in pieces)
    offered = [_purchase(each, left, shared_name=uses[name_key(each.name)] > 1) for each in pieces]
    asked = [Choice(_STARTING_MONEY, "Starting money", note="The GM says how much.", low=0)]
    about = "Buy from the campaign's library."
    if not offered:
        about = "The library has no gear yet. The GM can fill it with `library add starter`."
    creation.steps.append(CreationStep("Gear", about, asked, offered))


def _purchase(piece: LibraryDefinition, money_left: int | float, *, shared_name: bool) -> Choice:
    # The command is quoted again inside `new`, and reads better with the other kind of quotes.
    name = (
        f'"{piece.name}"' if re.fullmatch(r"[\w.-]+( [\w.-]+)+", piece.name) else quoted(piece.name)
    )
    command, price, lacks = f"{piece.kind} {name}", "no price", ""
    if piece.cost is not None:
        command, price = f"{command} --buy", f"costs {money_text(piece.cost)}"
        if piece.cost > money_left:
            lacks = f"Only {money_text(money_left)} is left."
    return Choice(
        f"{GEAR} {command}",
        f"{piece.name} ({piece.kind})" if shared_name else piece.name,
        note=", ".join(filter(None, (piece.kind, price, piece.summary))),
        lacks=lacks,
        low=0,
        high=drafts.MOST_OF_ONE_PIECE,
        default="1",
    )


def _fill_in(steps: list[CreationStep], answers: Answers) -> None:
    """Give each choice its answer. Answers that no step lists get one more, to be seen there."""
    others = dict(answers)
    for choice in (choice for step in steps for choice in (*step.asked, *step.offered)):
        choice.value = others.pop(choice.key, "")
    if others:
        offered = [Choice(key, key.removeprefix("--"), text) for key, text in others.items()]
        steps.append(CreationStep("Anything else", offered=offered, open=True))


def _sheet(state: AnyState, new: New) -> Sheet:
    trial, character = try_making(state, new.resolve(state))
    if character.npc and not (new.npc or new.like):
        raise Refusal(f"{new.name} is the name of an NPC template. Choose another name.")
    return sheet_of(trial, character, player=True)
