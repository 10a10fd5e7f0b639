"""A form for any command, from its fields. assets/commands.js turns the answers into a line."""

from collections.abc import Iterator, Mapping
from typing import Literal

from msgspec import Struct

from ledger.application.permissions import may_type_dice
from ledger.core.common.calls import ROLL, AnswerCall, find_call
from ledger.core.errors import Refusal
from ledger.core.params import CHARACTERS
from ledger.core.requests import Field, Invocation, fields
from projections.site.live import choices
from projections.site.live.actions import Action
from projections.site.live.table import SeatView
from projections.site.members import Member

InputType = Literal["fixed", "text", "number", "stepper", "switch", "choice", "several"]

_USUAL = ("weapon", "distance", "luck", "willpower", "mods", "vs", "next", "days", "plays", "gm")
"""The options that are in view, in order. The others are folded away."""
_SELF_EVIDENT = ("distance", "gm", "next", "plays", "vs", "why")
_LABELS = {
    "at": "Aim at",
    "code|name": "Which",
    "distance": "Distance, in metres",
    "formula": "Dice",
    "gm": "A GM's seat",
    "mods": "Modifier",
    "next": "End the turn",
    "skill=n": "In skills, as Melee=5",
    "sp": "SP",
    "stat=+n": "Gains, as CON=+1",
    "targets": "Target",
    "trait": "Skill or stat",
    "vs": "Difficulty",
    "who": "Character",
    "why": "Reason",
}
_FROM_THE_ADDRESS = ("who", "target", "trait", "number")
"""A link settles only what the form then shows, so that it can slip no value past its reader."""


class Input(Struct, kw_only=True):
    name: str
    label: str
    kind: InputType
    prefix: str = ""
    """What comes before its value in the line, such as `--luck=`. A switch has no value."""
    argument: bool = False
    """Whether it goes after `--`, where no text can be taken for an option."""
    words: bool = False
    """Whether its text is several words of the line."""
    value: str = ""
    help: str = ""
    required: bool = False
    usual: bool = True
    choices: list[str] = []
    """For text, they are only suggestions."""
    chosen: list[str] = []
    low: float | None = None
    high: float | None = None


class Form(Struct):
    action: Action
    title: str
    subtitle: str
    inputs: list[Input]

    @property
    def is_ready(self) -> bool:
        """Whether it can be sent as it is, so that a phone need not bring up its keyboard."""
        typed = (each for each in self.inputs if each.kind in ("text", "number"))
        return not any(each.required or (each.argument and not each.prefix) for each in typed)


def form_for(table: SeatView, action: Action, settings: Mapping[str, str]) -> Form:
    """`settings` are those of the address, which may settle some fields."""
    given = {name: settings[name] for name in _FROM_THE_ADDRESS if name in settings}
    actor = _actor(table, given)
    if actor:
        given["who"] = actor.id
    if "target" in given:
        given["targets"] = given["target"]
    builder = _Inputs(table, action, given, actor)
    title = " ".join(filter(None, (action.title, given.get("trait"), given.get("number"))))
    # The help of a command that everybody knows would only be in the way.
    subtitle = "" if action.words in ("answer", "attack", ROLL) else action.help
    if actor:
        subtitle = f"For {actor.name}. {subtitle}"
    if action.kind is AnswerCall and actor:
        title = f"Make {find_call(table.state, actor.id).roll}"
    return Form(action, title, subtitle, [*sorted(builder.own(), key=_order), *builder.common()])


def _order(each: Input) -> int:
    """Arguments come first, and keep their own order."""
    if not each.prefix:
        return -1
    return _USUAL.index(each.name) if each.name in _USUAL else len(_USUAL)


def _actor(table: SeatView, given: Mapping[str, str]) -> Member | None:
    """Whom the command is for, where that is known."""
    if "who" in given:
        return table.member(given["who"])
    return table.own[0] if len(table.own) == 1 else None


class _Inputs:
    def __init__(
        self, table: SeatView, action: Action, given: Mapping[str, str], actor: Member | None
    ) -> None:
        self._table, self._action, self._given, self._actor = table, action, given, actor

    def own(self) -> Iterator[Input]:
        answering = self._action.kind is AnswerCall
        for field in self._action.fields:
            if not (self._is_pointless(field) or (answering and field.name == "options")):
                yield self._input(field)
        for field in self._added_to_call() if answering else ():
            added = self._input(field)
            added.argument = True
            yield added

    def common(self) -> Iterator[Input]:
        """Of the options that every command takes, those that this seat has."""
        action, gm = self._action, self._table.seat.gm
        common = {field.name: field for field in fields(Invocation)}
        reason = self._input(common["why"])
        reason.required = getattr(action.kind, "needs_reason", False)
        reason.usual = reason.required or action.proposed or action.words == "award"
        yield reason
        if gm or (may_type_dice(self._table.state) and not action.proposed):
            dice = self._input(common["dice"])
            dice.label, dice.usual = "Your own dice", not gm
            dice.help = "What they show, such as 7,10. Leave it empty to have them rolled."
            yield dice
        if gm:
            yield self._input(common["secret"])

    def _is_pointless(self, field: Field) -> bool:
        if field.name == "weapon" and self._actor:
            return not choices.gear(self._action, field, self._actor)
        return field.name == "everyone"

    def _added_to_call(self) -> list[Field]:
        """What a player may add to the GM's call. The difficulty is the GM's to give."""
        if self._actor is None:
            raise Refusal("Name the character who answers.")
        command = find_call(self._table.state, self._actor.id).words[0]
        roll, called = self._table.actions.get(ROLL), self._table.system.requests[command]
        allowed = {field.name for field in roll.fields} - {"vs"} if roll else set()
        return [each for each in fields(called) if each.param.is_option and each.name in allowed]

    def _input(self, field: Field) -> Input:
        param, needed = field.param, field.name == self._action.permit.needs
        flag = param.name if field.kind is bool else f"{param.name}="
        found = Input(
            name=field.name,
            label=self._label(field),
            kind="text",
            prefix=flag if param.is_option else "",
            argument=not param.is_option,
            words=field.many and "=" in param.name,
            value=self._given.get(field.name, ""),
            help="" if field.name in _SELF_EVIDENT else param.help,
            required=field.required or needed,
            usual=not param.is_option or needed or field.name in _USUAL,
        )
        if (self._action.words, field.name) == ("counter", "amount"):
            found.help = "+50 and -12 change it, and 100 sets it."
        if field.kind is bool:
            found.kind = "fixed" if needed else "switch"
        elif found.value and field.name not in ("target", "targets"):
            found.kind = "fixed"
        elif param.names and param.names.complete is CHARACTERS.complete:
            self._offer_characters(field, found)
        elif gear := choices.gear(self._action, field, self._actor):
            found.kind, found.choices, found.help = "choice", gear, ""
        elif field.name == "mods" and not self._table.seat.gm:
            found.kind, found.help = "stepper", ""
        elif field.kind in (int, float) and not param.read:
            found.kind = "stepper" if field.name == "luck" else "number"
            found.low, found.high = param.low, param.high
        else:
            found.choices = choices.suggestions(self._table, self._action, field)
        return found

    def _label(self, field: Field) -> str:
        """With what the sheet says of it, as in 'Luck (3/5)'."""
        if self._action.words == "call" and field.name == "words":
            return _LABELS["trait"]
        name = field.name if field.param.is_option else field.param.name.lower()
        label = (
            _LABELS.get(field.name)
            or _LABELS.get(name)
            or name.replace("_", " ").replace("|", " or ").capitalize()
        )
        summary = self._actor.sheet.summary if self._actor and field.param.is_option else []
        return next((f"{label} ({item.value})" for item in summary if item.label == label), label)

    def _offer_characters(self, field: Field, found: Input) -> None:
        table, action = self._table, self._action
        found.choices = choices.characters(table, action, field, self._actor)
        if field.many and table.seat.gm and action.words != "attack":
            found.kind = "several"
            if field.name == "who":
                found.label, found.chosen = "Characters", choices.ticked_characters(table, action)
            return
        found.kind = "choice"
        if found.argument:
            found.required = True
            found.value = found.value or choices.last_target(table, self._actor)
