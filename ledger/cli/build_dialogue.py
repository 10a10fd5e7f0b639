"""The character builder's questions in a terminal. `ledger.application.building` has the logic."""

from collections.abc import Callable
from typing import NamedTuple

from ledger.application.building import build
from ledger.cli import build_view as view
from ledger.cli.build_input import AnswerReader, picks, read_pick
from ledger.core.building import Build, Choice, CreationStep, Draft
from ledger.core.errors import Refusal
from ledger.core.names import Index, name_key
from ledger.core.state import AnyState
from ledger.core.values import is_whole

BACK, STOP, DONE = "back", "stop", "done"


class _Place(NamedTuple):
    """One question: a choice that is asked, or else picking from what a step offers."""

    step: CreationStep
    asked: Choice | None


class Dialogue:
    """Asks the builder's questions in turn, and saves the draft after each answer."""

    def __init__(
        self, state: Callable[[], AnyState], draft: Draft, save: Callable[[Draft], None]
    ) -> None:
        self._state, self._save = state, save
        self._reader = AnswerReader()
        self.build = build(state(), draft)
        self._at = self._first_unanswered() if draft.answers else 0
        self._shown_step = ""
        self._reviewed: Build | None = None

    def run(self) -> bool:
        """Whether the user reached the end, and wants the character recorded."""
        view.say_keys()
        while True:
            try:
                place = next(iter(self._places()[self._at :]), None)
                text = self._ask(place) if place else self._review()
                if text.lower() == STOP:
                    return False
                if not (place or self.build.problems) and text.lower() in ("y", "yes"):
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
        shown, self.build = self._reviewed, build(self._state(), self.build.draft)
        if self._shown_step or self.build != shown:
            view.say_review(self.build)
        self._shown_step, self._reviewed = "", self.build
        if self.build.problems:
            return self._reader.read("Put it right with NAME=VALUE, or type back or stop> ", {})
        return self._reader.read(f"Record {self.build.draft.name}? [y, n, back or NAME=VALUE] ", {})

    def _act(self, place: _Place | None, text: str) -> None:
        before = self.build
        if text.lower() == BACK:
            self._at = max(0, min(self._at, len(self._places())) - 1)
            self._shown_step = ""
        elif text.lower() == DONE:
            self._at = len(self._places())
        elif place and text.startswith("?"):
            view.say_choices(place.step, text[1:])
        elif place and place.asked and "=" not in text:
            self._answer(place.step, place.asked, text)
        elif text:
            for pick in picks(text):
                self._pick(place.step if place else None, pick)
        elif place:
            self._at += 1
        if self.build.draft != before.draft:
            self._save(self.build.draft)
            view.say_change(before, self.build)

    def _answer(self, step: CreationStep, asked: Choice, text: str) -> None:
        """Several numbers answer this question and those after it."""
        texts = [word.removesuffix(",") for word in text.split()]
        if asked.low is None or not all(map(is_whole, texts)):
            texts = [text] if text else []
        following = step.asked[step.asked.index(asked) :]
        if len(texts) > len(following):
            raise Refusal(f"That is {len(texts)} numbers, for {len(following)} to fill in.")
        if not texts and asked.needed and not asked.value:
            raise Refusal(f"{asked.label} needs an answer.")
        self._change({each.key: _meant(each, t) for each, t in zip(following, texts, strict=False)})
        self._at += max(1, len(texts))

    def _pick(self, step: CreationStep | None, pick: str) -> None:
        """A pick that cannot be taken does not stop the others on its line."""
        try:
            choice, text = read_pick(self.build.steps, step, pick)
            if name_key(choice.key) == name_key(view.NAME):
                self.build = build(self._state(), Draft(text, self.build.draft.answers))
                return
            asked = any(choice in each.asked for each in self.build.steps)
            key, label = choice.key, choice.label
            if choice.subject:
                key = label = f"{label} ({self._reader.read(f'{label}, in what subject? ', {})})"
            if text := text or choice.default or self._reader.read(f"{label}: ", choice.values):
                self._change({key: "" if text == "0" and not asked else _meant(choice, text)})
        except Refusal as refusal:
            view.say_problems([refusal.message])

    def _change(self, answers: dict[str, str]) -> None:
        draft = self.build.draft
        # A changed answer goes last, so that it is the one that is refused if two conflict.
        kept = {key: text for key, text in draft.answers.items() if key not in answers}
        after = build(self._state(), Draft(draft.name, kept | answers))
        if refused := [after.refused[key] for key in answers if key in after.refused]:
            raise Refusal(" ".join(refused))
        self.build = after


def _meant(choice: Choice, text: str) -> str:
    """The value that an answer stands for.

    It may give a value's description, or `none` for no value.
    """
    if is_whole(text):
        return text
    described = {words: value for value, words in choice.values.items() if words}
    values = Index("answer", choice.values, described)
    found = values.exact(text) or Index("answer", choice.values).match(text) or values.match(text)
    return found or ("" if text.lower() == "none" else text)
