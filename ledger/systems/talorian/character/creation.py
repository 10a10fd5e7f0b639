"""Making a character, on a budget or as it is."""

from collections.abc import Sequence
from typing import Annotated

from ledger.core.common.characters import check_free
from ledger.core.dice.source import Dice
from ledger.core.errors import Problems, Refusal
from ledger.core.events import Event
from ledger.core.names import new_name
from ledger.core.params import Param, Vocabulary
from ledger.core.requests import Events, Report, Usage, of_type
from ledger.core.seats import Permit
from ledger.core.sheet import Value
from ledger.core.text import listing
from ledger.core.values import pair, whole
from ledger.mechanics.conditions import SetCondition
from ledger.mechanics.library.templates import NewFromLibrary, define_template
from ledger.mechanics.starting_gear import StartingGear, gear_command
from ledger.mechanics.trait_editing import check_limits
from ledger.systems.talorian.advancement.earning import ip_name, taggable
from ledger.systems.talorian.character.budget import TIERS, work_out_budget
from ledger.systems.talorian.character.created import CharacterCreated
from ledger.systems.talorian.character.fiat import SETTABLE
from ledger.systems.talorian.character.fields import (
    ADJECTIVES,
    CLAN,
    EDITOR,
    FIELDS,
    GROUPS,
    MACHINE,
    check_field,
    field_named,
    ip_tag,
)
from ledger.systems.talorian.character.recipe import recipe
from ledger.systems.talorian.gear.items import implant_costs
from ledger.systems.talorian.model.catalogue import SANITY, SPOKEN, WRITTEN
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.gear import Item
from ledger.systems.talorian.model.scales import HUMAN, is_vehicle_or_larger
from ledger.systems.talorian.model.stats import STATS, stats_in_play
from ledger.systems.talorian.model.trait_names import find_trait, note_subject

AS_IS_STAT = 5
NATIVE = {SPOKEN: 8, WRITTEN: 5}

_ON_A_BUDGET = (SANITY, ADJECTIVES, CLAN, GROUPS)
_TIER_NAMES = Vocabulary(lambda state, typed: TIERS.index(state, "tier").find(typed), TIERS.rows)


def _listed(option: str, help: str, metavar: str) -> Param:
    return Param(option, help, metavar=metavar, commas=True)


class NewCharacter(NewFromLibrary, frozen=True, tag="talorian.new"):
    """Make a character: on a tier's budget, --as-is, or from the library's template called NAME.

    Give final values, and freebies pay for whatever goes over the budget. A merit, flaw or spell
    is NAME=1. An as-is character can also take anything that `adjust` sets.
    """

    usage = Usage("new", "Characters", "new Bork --as-is REF=8 BODY=7 Melee=4")
    permits = (
        Permit(
            "propose",
            "traits language member clan adjectives counters",
            needs="tier",
            nested="gear",
        ),
    )
    budget_options = ("tier", "gm_leave")
    signed_values_are_changes = True

    traits: Annotated[tuple[str, ...], Param("TRAIT=VALUE", names=SETTABLE, longest=2000)] = ()
    tier: Annotated[
        str, Param("--tier", f"{listing(TIERS.book, 'or')}.", metavar="TIER", names=_TIER_NAMES)
    ] = ""
    ip: Annotated[int, Param("--ip", "A late joiner's opening IP.", low=0)] = 0
    language: Annotated[
        str, Param("--language", "The native language, which is free.", metavar="NAME")
    ] = ""
    member: Annotated[
        tuple[str, ...], _listed("--member", "Groups whose Lore is ×2.", "GROUPS")
    ] = ()
    clan: Annotated[
        tuple[str, ...], _listed("--clan", "Powers at the clan's price.", "POWERS")
    ] = ()
    adjectives: Annotated[
        tuple[str, ...], _listed("--adjectives", "Up to five, for the reputation.", "WORDS")
    ] = ()
    taught: Annotated[
        tuple[str, ...],
        _listed(
            "--taught", "Skills in which a teacher of level 4 or more has taught it.", "SKILLS"
        ),
    ] = ()
    studied: Annotated[
        tuple[str, ...],
        _listed("--studied", "How much of a skill's opening IP came from study.", "SKILL=IP"),
    ] = ()
    gm_leave: Annotated[bool, Param("--gm-leave", "Allow backgrounds above 5.")] = False
    gear: StartingGear = ()

    def check_for_seat(self, state: TalorianState) -> None:
        EDITOR.check_no_points(state, Talorian(id="", name=self.name), self.traits)

    def make(self, state: TalorianState, dice: Dice) -> Events:
        if self.tier and self.as_is:
            raise Refusal("--tier builds on a budget and --as-is has none. Give one of them.")
        if not (self.tier or self.as_is or self.like):
            raise Refusal(
                f"Give --tier to build on a budget ({listing(TIERS.rows(state), 'or')}), or "
                "--as-is for a veteran or an NPC. `library npc` lists the NPCs that need neither."
            )
        problems = Problems()
        # A trial character goes on a copy of the state, since even a trial registers its subjects.
        draft, trial = Talorian(id="", name=self.name, tier=self.tier), state.fork()
        native: dict[str, int] = {}
        with problems.noting():
            native = self.native_language(trial)
        stated, ip = self._stated(trial, problems)
        studied, taught = self._schooling(trial, ip, problems)
        with problems.noting():
            for who, name in self.newcomers(state):
                check_free(state, name, who)
        missing = [stat for stat in stats_in_play(state.rules) if stat not in stated]
        stated = dict.fromkeys(missing, AS_IS_STAT) | native | stated
        if not self.tier and is_vehicle_or_larger(str(stated.get("Scale", HUMAN))):
            stated.setdefault(MACHINE, True)
        traits = _put(trial, draft, stated, problems)
        budget = None
        if self.tier:
            problems += [f"It needs a value for {listing(missing)}."] if missing else []
            problems += (
                f"{name} is not bought with a budget. `adjust` sets it afterwards."
                for name in traits
                if name in FIELDS and name not in _ON_A_BUDGET
            )
            budget, more = work_out_budget(trial, draft, native, self.gm_leave)
            problems += more
        problems.refuse_any(f"{self.name} cannot be made")
        gear = state[self.like].gear.values() if self.like else ()
        for who, name in self.newcomers(state):
            yield CharacterCreated(
                who,
                name,
                self.makes_npcs(state),
                traits=traits,
                tier=self.tier,
                budget=budget,
                ip=ip,
                studied=studied,
                taught=taught,
                filled_in=tuple(missing),
                gear=tuple(piece.as_new() for piece in gear),
            )
            for piece in gear:
                if isinstance(piece, Item):
                    yield from implant_costs(dice, state[who], piece)
            for line in self.gear:
                yield from gear_command(state, who, line, SetCondition).decide(state, dice)

    def _stated(
        self, state: TalorianState, problems: Problems
    ) -> tuple[dict[str, Value], dict[str, int]]:
        lists = {GROUPS: self.member, CLAN: self.clan, ADJECTIVES: self.adjectives}
        stated: dict[str, Value] = {}
        ip = {"": self.ip}
        copied = recipe(state, state[self.like], condition=False) if self.like else {}
        listed = (f"{name}={','.join(each)}" for name, each in lists.items() if each)
        draft, like = Talorian(id="", name=self.name), state[self.like] if self.like else None
        for name, value in EDITOR.read(state, draft, (*self.traits, *listed), problems, like):
            with problems.noting():
                if (tag := ip_tag(state, name)) is None:
                    check_field(state, name)
                    note_subject(state, name)
                    stated[name] = value
                    continue
                if tag:
                    taggable(state, None, tag)
                    note_subject(state, tag)
                ip[tag] = ip.get(tag, 0) + int(value)
        return copied | stated, {tag: points for tag, points in ip.items() if points}

    def _schooling(
        self, state: TalorianState, ip: dict[str, int], problems: Problems
    ) -> tuple[dict[str, int], tuple[str, ...]]:
        studied, taught = {}, []
        for text in self.studied:
            with problems.noting():
                typed, value = pair(text)
                skill = find_trait(state, typed)
                what = f"The part of {ip_name(skill)} that came from study"
                studied[skill] = whole(value, what, 0, ip.get(skill, 0))
        for typed in self.taught:
            with problems.noting():
                taught.append(taggable(state, None, find_trait(state, typed)).name)
        return studied, tuple(taught)

    def native_language(self, state: TalorianState) -> dict[str, int]:
        if not (self.tier or self.language):
            return {}
        language = new_name(self.language or "Native", "language")
        literate = state.rules["literacy"] == "on"
        native = {
            find_trait(state, f"{skill} ({language})"): level
            for skill, level in NATIVE.items()
            if literate or skill == SPOKEN
        }
        for name in native:
            note_subject(state, name)
        return native

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        report, first = super().report(events, state), of_type(CharacterCreated, events)[0]
        report.data |= {"budget": first.budget, "filled_in": first.filled_in}
        if first.budget:
            report.lines += first.budget.lines()
        if first.filled_in:
            report.lines.append(f"Left out, and so {AS_IS_STAT}: {listing(first.filled_in)}.")
        return report


DefineNpc = define_template(NewCharacter, 'define npc Ganger REF=6 Handgun=3 --gear "weapon Colt"')


def _put(
    state: TalorianState, draft: Talorian, stated: dict[str, Value], problems: Problems
) -> dict[str, Value]:
    """Put values on a draft sheet, stats first, since the limits of the rest follow from them."""
    order = [
        *STATS,
        *(name for name in stated if name not in STATS and name not in FIELDS),
        *FIELDS,
    ]
    put = {}
    for name in filter(stated.__contains__, order):
        field = field_named(state, name)
        try:
            check_limits(field, draft, name, stated[name])
        except Refusal as refusal:
            problems.append(refusal.message)
            if name in STATS:
                draft.stats[name] = AS_IS_STAT
        else:
            field.put(state, draft, stated[name])
            put[name] = stated[name]
    return put
