"""Reading history for what secret steps bring in, and for the open steps that disclose it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from ledger.application.history import ReadOnlyHistory, apply_step
from ledger.core.entries.changes import traits_of
from ledger.core.entries.decider import (
    check_and_apply_all,
    move_to,
)
from ledger.core.entries.entry import Step
from ledger.core.errors import Refusal
from ledger.core.fiat import Fiat
from ledger.core.names import name_key
from ledger.core.state import AnyState
from ledger.core.system import system_of
from ledger.mechanics.modifiers import KINDS_OF_ROLL
from projections.secrecy.disguise import choose_substitutes, disguised
from projections.secrecy.entries import corrections_at, is_hidden, is_secret, version_of
from projections.secrecy.secrets import EVERYONE, WORLD, SecretName, Secrets, SecretSetting
from projections.secrecy.settings import ABSENT, LIBRARY, Path, name_defined, settings_of
from projections.secrecy.text import mentions, modifier_targets, texts


def find_secrets(history: ReadOnlyHistory, secrets: Secrets, after: int) -> None:
    """Bring `secrets`, which is right up to a position, up to the latest entry."""
    revealed = set(history.state.header.revealed)
    revised = history.revisions(after, history.position, history.position)
    state = None
    for step in history.steps(after):
        hidden, withdrawn = is_secret(step, revealed), []
        if step.place in revised:
            corrections = corrections_at(history, step)
            hidden = is_hidden(step, corrections, revealed)
            versions = {each.before for each in corrections} - {step.entry.number}
            withdrawn = [version_of(history, step.place, each) for each in sorted(versions)]
            withdrawn = [each for each in withdrawn if hidden or each.entry.secret]
        if not hidden:
            _note_meetings(secrets, step)
        # Open entries that were decided before a secret one was voided still hold its names.
        withdrawn += [Step(step.place, step.entry)] if hidden and not step.stands else []
        for version in withdrawn:
            if version.entry.changes_state:
                state = state or history.state_before(step.place)
                _StepEffect(secrets, state, version).hide_withdrawn()
        if step.stands and step.entry.changes_state and (hidden or _mentioned(secrets, step)):
            state = state or history.state_before(step.place)
            change = _StepEffect(secrets, state, step)
            if hidden:
                change.hide()
            else:
                change.disclose()
        if state:
            apply_step(state, step)


def _note_meetings(secrets: Secrets, step: Step) -> None:
    """Note where players are first told of each character, by a glimpse that names it."""
    for event in step.entry.events:
        for who in event.involves():
            if who in secrets.met or isinstance(event, Fiat):
                continue
            if f"<{who}>" in event.glimpse("<{}>".format):
                secrets.met[who] = step.place[0]


def _mentioned(secrets: Secrets, step: Step) -> list[SecretName | SecretSetting]:
    """The secrets that an open step has to do with."""
    if not (secrets.by_owner or secrets.settings):
        return []
    entry = step.entry
    involved = entry.involves()
    owners = {*involved, EVERYONE, WORLD}
    if entry.command and any(event.creates for event in entry.events):
        owners.update(entry.command.named())
    names = [each for owner in sorted(owners) for each in secrets.names(owner, step.place)]
    settings = [] if involved else [each for each in secrets.settings if each.last is None]
    text = "\n".join(texts(entry.events)) if names or settings else ""
    return [
        *(each for each in names if mentions(text, each.name)),
        *(each for each in settings if mentions(text, each.path[-1])),
    ]


class _StepEffect:
    """One step, with the state before it and after it."""

    def __init__(self, secrets: Secrets, before: AnyState, step: Step) -> None:
        self.secrets, self.before, self.step, self.place = secrets, before, step, step.place
        self.said = "\n".join(texts(step.entry.events))
        self.typed = "\n".join(texts(step.entry.command))
        self.after = before.fork()

    def hide(self) -> None:
        """Make secrets of the names and settings that a hidden step brings in."""
        apply_step(self.after, self.step)
        self._hide_settings()
        for who in self.step.entry.involves():
            if self.before.characters.get(who):
                self._hide_names(who, self._new_names(who))

    def hide_withdrawn(self) -> None:
        """Hide the names in a secret version that no longer stands."""
        if self._try_on(self.after):
            names = [name for path in self._changed_settings() for name in self._defined(path)]
            self._add(EVERYONE, names)
            for who in filter(self.before.characters.get, self.step.entry.involves()):
                had = set(texts(self.before[who]))
                found = choose_substitutes(self.after, who, self._new_names(who), {}, ())
                self._add(who, (name for name in found if name not in had))
        else:
            # It rested on another entry that is gone, so all that is known is what was typed.
            known = {*texts(self.before.header), *texts(self.before.players())}
            said = dict.fromkeys(texts(self.step.entry.events))
            names = [n for n in said if n not in known and mentions(self.typed, n) and n[0] != "@"]
            self._add(EVERYONE, (name for name in names if not self._is_trait(name)))

    def disclose(self) -> None:
        """End the secrets that an open step tells, and follow those that it copies."""
        apply_step(self.after, self.step)
        mentioned = _mentioned(self.secrets, self.step)
        involved = [who for who in self.step.entry.involves() if self.after.characters.get(who)]
        for secret in mentioned:
            if self._tells(secret, involved):
                secret.last = self.place
        still = {each.name for each in mentioned if isinstance(each, SecretName) and not each.last}
        for who in involved:
            if copied := [name for name in self._new_names(who) if name in still]:
                self._hide_names(who, copied)
            for each in self.secrets.names(who, self.place):
                if each.renames and each.name != self.after.name(who):
                    each.last = self.place

    def _tells(self, secret: SecretName | SecretSetting, involved: list[str]) -> bool:
        """Whether the GM typed the name, in a step that would have made it without the secret."""
        name = secret.name if isinstance(secret, SecretName) else secret.path[-1]
        if isinstance(secret, SecretName) and secret.owner == WORLD:
            # Players are told whatever openly happens to their own characters.
            return mentions(self.typed, name) or not self.after[name].npc
        if not mentions(self.typed, name):
            return False
        if isinstance(secret, SecretSetting):
            return secret.known != ABSENT
        if secret.owner == EVERYONE:
            if any(each.path == ("seats", name_key(name)) for each in self.secrets.settings):
                return True
            players = (who for who in involved if not self.after[who].npc)
            return any(self._gives(who, name) for who in players)
        return secret.owner in involved and not secret.renames and self._gives(secret.owner, name)

    def _gives(self, who: str, name: str) -> bool:
        known = disguised(self.before, who, {name: ""})
        return self._try_on(known) and mentions("\n".join(texts(traits_of(known, who))), name)

    def _try_on(self, state: AnyState) -> bool:
        move_to(state, self.place)
        with suppress(Refusal):
            check_and_apply_all(state, self.step.entry.events)
            return True
        return False

    def _new_names(self, who: str) -> list[str]:
        had = set(texts(self.before.characters.get(who)))
        has, targets = Counter(texts(self.after[who])), Counter(modifier_targets(self.after[who]))
        # A modifier on initiative or on an untrained skill does not make that word a secret.
        had.update(
            name
            for name, uses in targets.items()
            if uses == has[name] and (name in KINDS_OF_ROLL or self._is_trait(name))
        )
        new = (name for name in has if name not in had)
        return [name for name in new if name[0] != "@" and mentions(self.said, name)]

    def _hide_names(self, who: str, new: list[str]) -> None:
        """Choose again how to hide a character's secret names, now that it has changed."""
        secrets = self.secrets.names(who, self.place)
        if not new and not any(mentions(self.said, each.name) for each in secrets):
            return
        name, earlier = self.after.name(who), self.before.characters.get(who)
        renamed = {each.name: each.substitute for each in secrets if each.renames}
        if earlier and earlier.name != name:
            renamed = {name: renamed.get(earlier.name, earlier.name)}
        held = {*new, *(each.name for each in secrets)}
        others = (each for each in self.secrets.all_names() if each.owner != who and not each.last)
        taken = {each.substitute for each in others if each.name in texts(self.after.header)}
        has = list(dict.fromkeys(texts(self.after[who])))
        chosen = choose_substitutes(self.after, who, filter(held.__contains__, has), renamed, taken)
        for each in secrets:
            if chosen.get(each.name) == each.substitute:
                del chosen[each.name]
            elif each.name in has or each.substitute:
                each.last = self.place
        self.secrets.by_owner[who] += (
            SecretName(who, name, substitute, name in renamed, first=self.place)
            for name, substitute in chosen.items()
            if name != substitute
        )

    def _changed_settings(self) -> dict[Path, tuple[str, str]]:
        old, new = settings_of(self.before.fork()), settings_of(self.after)
        for kind, key, *_ in new:
            if kind == LIBRARY:
                old[kind, key] = self.before.library.encoded(key).decode()
        values = ((path, old.get(path, ABSENT), value) for path, value in new.items())
        return {path: (was, value) for path, was, value in values if value != was and value}

    def _hide_settings(self) -> None:
        for path, (was, value) in self._changed_settings().items():
            if path[0] == "world" and path[-1].startswith("@"):
                if was == ABSENT:
                    self._add(WORLD, [path[-1]])
                continue
            known = was
            for each in self.secrets.settings:
                if each.path == path and each.last is None:
                    known, each.last = each.known if each.value == was else was, self.place
            self.secrets.settings.append(SecretSetting(path, value, known, first=self.place))
            if was == ABSENT:
                self._add(EVERYONE, self._defined(path))

    def _defined(self, path: Path) -> Iterator[str]:
        """The name that a new setting brings into the campaign, if it is a definition."""
        name = name_defined(self.before, self.after, path)
        if name and not self._is_on_a_sheet(name) and not self._is_trait(name):
            yield name

    def _is_on_a_sheet(self, name: str) -> bool:
        """Whether a player character has something of this name openly."""
        return any(
            name != each.name
            and name in texts(each)
            and name not in self.secrets.substitutes(each.id, self.place)
            for each in self.before.players()
        )

    def _is_trait(self, name: str) -> bool:
        """Whether the game had a trait of this name already. Any subject in brackets is new."""
        state = self.before
        with suppress(Refusal):
            found = (system_of(state).find_trait(state, each, name) for each in state.players()[:1])
            return name in found and not name.endswith(")")
        return False

    def _add(self, owner: str, names: Iterable[str]) -> None:
        had = self.secrets.substitutes(owner, self.place)
        for name in dict.fromkeys(names):
            if name not in had:
                self.secrets.by_owner[owner].append(SecretName(owner, name, first=self.place))
