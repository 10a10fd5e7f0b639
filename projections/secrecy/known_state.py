"""The state as the players may know it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import json

from ledger.core.common.settings import BACKUP_FOLDER
from ledger.core.entries.changes import traits_of
from ledger.core.entries.entry import Place
from ledger.core.names import name_key
from ledger.core.state import AnyState, Header, State
from ledger.core.state_parts import LibraryDefinition, Series, Session
from ledger.mechanics.library.definitions import NPC
from ledger.mechanics.timers import TimedWorld
from ledger.mechanics.turns.model import Fight
from projections.secrecy.disguise import agree, define_substitutes, disguised, numbers
from projections.secrecy.secrets import EVERYONE, WORLD, Secrets, SecretSetting
from projections.secrecy.settings import LIBRARY, Path, put_back, settings_of
from projections.secrecy.text import mentions, texts, without

STRANGER = "Someone"
_ON_SHEETS = ("rules", "tables", "world")
"""The kinds of setting that a sheet can depend on."""


class KnownParts:
    """The source of the players' state: each part of the true one, with its secrets taken out."""

    def __init__(
        self,
        true: AnyState,
        place: Place,
        secrets: Secrets,
        is_open: Callable[[str], bool],
        title: Callable[[Session], str],
        *,
        with_templates: bool,
    ) -> None:
        """`is_open` says whether a character was made openly, and `title` gives a session's."""
        self._true, self._place, self._secrets = true, place, secrets
        self._is_open, self._title, self._with_templates = is_open, title, with_templates
        self._players = list(filter(is_open, true.header.players))
        self._settings = {each.path: each for each in secrets.settings if each.holds_after(place)}
        renames = (each for each in secrets.all_names() if each.renames and each.holds_after(place))
        self._renames = {each.owner: name_key(each.substitute) for each in renames}
        self._strangers = {each for who in self._players for each in self._opponents(who)}

    def state(self) -> AnyState:
        """A secret setting stays only where a player's sheet would be untrue without it."""
        values = settings_of(self._true.fork()) if self._settings else {}
        secret = [each for each in self._settings.values() if values.get(each.path) == each.value]
        known = self._with_settings(secret)
        if not any(each.path[0] in _ON_SHEETS for each in secret):
            return known
        undisguised = self._with_settings([])
        true = {who: found for who in self._players if (found := numbers(undisguised, who))}

        def is_true(state: AnyState) -> bool:
            return all(agree(true[who], numbers(state, who)) for who in true)

        if is_true(known):
            return known
        # The parts of one definition, such as the cells of a row, go or stay together.
        definitions: dict[Path, list[SecretSetting]] = defaultdict(list)
        for each in secret:
            definitions[each.path[:3]].append(each)
        hidden: list[SecretSetting] = []
        for parts in definitions.values():
            hidden += parts if is_true(self._with_settings(hidden + parts)) else []
        return self._with_settings(hidden)

    def read(self, key: str) -> bytes:
        true, prefix, name = self._true, key[:2], key[2:]
        part: object
        if prefix == true.characters.prefix:
            part = self._character(name)
        elif prefix == true.ids.prefix:
            part = self._id_of(name)
        elif prefix == true.series.prefix:
            series = true.series.get(name) or Series()
            latest = [who for who in series.latest if self._knows(who) and who not in self._renames]
            part = Series(series.highest, latest) if latest else None
        elif prefix == true.sessions.prefix:
            found = true.sessions.get(name)
            part = found and Session(found.number, self._title(found), found.start, found.end)
        elif name.startswith(f"{NPC}:") and not self._with_templates:
            part = None
        else:
            part = self._definition(name)
        return b"" if part is None else json.encode(part)

    def keys(self, prefix: str) -> Iterable[str]:
        old_names = (self._true.ids.prefix + name for name in self._renames.values())
        keys = {*self._true.keys(prefix), *(key for key in old_names if key.startswith(prefix))}
        return keys - {self._true.characters.prefix + who for who in self._strangers}

    def expect(self, keys: Sequence[str]) -> None:
        self._true.expect(keys)

    def _knows(self, who: str) -> bool:
        met = self._secrets.met.get(who)
        return who in self._players or (bool(met and met <= self._place[0]) and self._is_open(who))

    def _with_settings(self, hidden: list[SecretSetting]) -> AnyState:
        true = self._true.fork()
        for who in self._players:
            define_substitutes(true, self._secrets.substitutes(who, self._place))
        plain = json.decode(json.encode(true.header))
        for each in hidden:
            put_back(plain, each.path, each.known)
        header: Header[Any] = State(true.system, json.encode(plain)).header
        header.rules[BACKUP_FOLDER] = ""
        if isinstance(header.world, TimedWorld):
            header.world.timers = [
                each
                for each in header.world.timers
                if each.condition not in self._secrets.substitutes(each.who, self._place)
            ]
        if subjects := getattr(header.world, "subjects", None):
            # The others, such as the Vampire in Lore (Vampire), are from NPCs' sheets.
            held = set(texts([true[who] for who in self._players]))
            header.world.subjects = [each for each in subjects if each in held]
        fight = getattr(header.world, "fight", None)
        header.world = without(header.world, self._secrets.substitutes(WORLD, self._place))
        header = without(header, self._unknown_in(header)) or header
        if isinstance(fight, Fight) and fight.fighters and not header.world.fight.fighters:
            header.world.fight = None
        known: AnyState = State(true.system, json.encode(header), self)
        known.entry, known.position = true.entry, true.position
        return known

    def _character(self, who: str) -> object:
        character = self._true.characters.get(who)
        if character is None or not (self._knows(who) or who in self._strangers):
            return None
        names = self._secrets.substitutes(who, self._place)
        if character.npc:
            names = self._secrets.substitutes(EVERYONE, self._place) | names
        absent = {k: v for k, v in self._unknown_in(character).items() if k not in self._strangers}
        stranger = {character.name: STRANGER} if who in self._strangers else {}
        return without(character, names | absent | stranger)

    def _definition(self, key: str) -> LibraryDefinition | None:
        """The latest open version, unless it uses something secret, as a template's gear may."""
        value, secret = self._true.library.encoded(key).decode(), self._settings.get((LIBRARY, key))
        if not (value := secret.known if secret and secret.value == value else value):
            return None
        found = json.decode(value, type=LibraryDefinition)
        names = self._secrets.substitutes(EVERYONE, self._place).keys() - {found.name}
        words = "\n".join((*found.words, found.summary))
        return None if any(mentions(words, name) for name in names) else found

    def _id_of(self, key: str) -> str | None:
        who = self._true.ids.get(key)
        if who and self._knows(who) and who not in self._renames:
            return who
        renamed = (who for who, known in self._renames.items() if known == key)
        return next(filter(self._knows, renamed), None)

    def _opponents(self, who: str) -> list[str]:
        """The secret characters who have left a mark on a player's sheet, as a grip does."""
        true = self._true
        return [
            other
            for other in self._unknown_in(true[who])
            if traits_of(disguised(true, who, {other: ""}), who) != traits_of(true, who)
        ]

    def _unknown_in(self, part: object) -> dict[str, str]:
        ids = (text for text in texts(part) if text[0] == "@" and self._true.characters.get(text))
        return {who: "" for who in ids if not self._knows(who)}
