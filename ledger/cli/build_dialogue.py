"""The character builder's questions in a terminal. `ledger.application.building` has the logic."""

from collections.abc import Callable
from typing import NamedTuple

from ledger.application.building import build
from ledger.cli import build_view as view
from ledger.cli.build_input import Reader, choice_named, picks
from ledger.core.building import Choice, Draft, Step
from ledger.core.errors import Refusal
from ledger.core.names import Index
from ledger.core.state import AnyState
from ledger.core.values import is_whole

BACK, STOP, DONE = "back", "stop", "done"
_REMOVES = ("0", "none")


class _Place(NamedTuple):
    """One question: a choice that is asked, or else picking from what a step offers."""

    step: Step
    asked: Choice | None


class Dialogue:
    def __init__(
        self, state: Callable[[], AnyState], draft: Draft, save: Callable[[Draft], None]
    ) -> None:
        self._state, self._save = state, save
        self._reader = Reader()
        self.build = build(state(), draft)
        self._at = self._first_unanswered() if draft.answers else 0
        self._shown_step = ""

    def run(self) -> bool:
        """Whether the user reached the end, and wants the character recorded."""
        view.say_keys()
        while True:
            try:
                place = next(iter(self._places()[self._at :]), None)
                text = self._ask(place) if place else self._review()
                if text.lower() == STOP:
                    return False
                if not (place or self.build.problems) and text.lower() in ("", "y", "yes"):
                    return True
                if not place and text.lower() in ("n", "no"):
                    return False
                self._act(place, text)
            except Refusal as refusal:
                view.say_problems([refusal.message])
            except (EOFError, KeyboardInterrupt):
                return False

    def _places(self) -> list[_Place]:
        """These change as answers do: a species, for one, takes away the question about TEL."""
        return [
            _Place(step, asked)
            for step in self.build.steps
            for asked in (*step.asked, *([None] if step.offered or step.open else []))
        ]

    def _first_unanswered(self) -> int:
        """Where to go on: the first needed answer that is missing, or after the last one given."""
        after = 0
        for number, (step, asked) in enumerate(self._places()):
            if asked and asked.needed and not asked.value:
                return number
            if any(each.value for each in ([asked] if asked else step.offered)):
                after = number + 1 if asked else number
        return after

    def _ask(self, place: _Place) -> str:
        step, asked = place
        if step.title != self._shown_step:
            self._shown_step = step.title
            view.say_step(self.build, step)
        if asked:
            view.say_values(asked)
            return self._reader.read(view.question(asked), asked.values)
        names = {each.label: each.lacks or each.note for each in step.offered}
        return self._reader.read(f"{step.title}> ", names)

    def _review(self) -> str:
        self._shown_step = ""
        self.build = build(self._state(), self.build.draft)
        view.say_review(self.build)
        if self.build.problems:
            return self._reader.read("Put it right with NAME=VALUE, or type back or stop> ", {})
        return self._reader.read(f"Record {self.build.draft.name}? [Y/n, back or NAME=VALUE] ", {})

    def _act(self, place: _Place | None, text: str) -> None:
        if text.lower() == BACK:
            self._at = max(0, min(self._at, len(self._places())) - 1)
            self._shown_step = ""
        elif text.lower() == DONE:
            self._at = len(self._places())
        elif place and text.startswith("?"):
            view.say_choices(place.step, text[1:])
        elif place and place.asked and "=" not in text:
            self._answer(place.asked, text)
        elif text:
            for typed, value in picks(text, place.step if place else None):
                self._pick(place.step if place else None, typed, value)
        elif place:
            self._at += 1

    def _answer(self, asked: Choice, text: str) -> None:
        """Several numbers answer this question and those after it."""
        numbers = text.replace(",", " ").split()
        if (
            asked.low is not None
            and len(numbers) > 1
            and " " in text
            and all(map(is_whole, numbers))
        ):
            step = self._places()[self._at].step
            following = step.asked[step.asked.index(asked) :]
            if len(numbers) > len(following):
                raise Refusal(f"That is {len(numbers)} numbers, for {len(following)} to fill in.")
            self._change({each.key: n for each, n in zip(following, numbers, strict=False)})
            self._at += len(numbers)
            return
        if text:
            self._change({asked.key: self._value(asked, text)})
        elif asked.needed and not asked.value:
            raise Refusal(f"{asked.label} needs an answer.")
        self._at += 1

    def _value(self, asked: Choice, text: str) -> str:
        """`none` takes an answer back, unless it is one of the values."""
        return "" if text.lower() == "none" and not Index("", asked.values).exact(text) else text

    def _pick(self, step: Step | None, typed: str, text: str) -> None:
        choice = choice_named(self.build.steps, step, typed)
        if choice is None:
            choice = Choice(typed, typed)
        key = choice.key
        if choice.subject:
            key = f"{key} ({self._reader.read(f'{choice.label}, in what subject? ', {})})"
        if any(choice in each.asked for each in self.build.steps):
            self._change({key: self._value(choice, text)})
            return
        text = (
            text
            or choice.default
            or self._reader.read(f"{key.removeprefix('--')}: ", choice.values)
        )
        self._change({key: "" if text.lower() in _REMOVES else text})

    def _change(self, answers: dict[str, str]) -> None:
        before = self.build
        # A changed answer goes last, so that it is the one that is refused if two conflict.
        kept = {key: text for key, text in before.draft.answers.items() if key not in answers}
        after = build(self._state(), Draft(before.draft.name, kept | answers))
        if refused := [after.refused[key] for key in answers if key in after.refused]:
            raise Refusal(" ".join(refused))
        self.build = after
        self._save(after.draft)
        view.say_change(before, after)
