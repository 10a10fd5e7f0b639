"""The GM's own skills, backgrounds, merits, flaws and powers."""

from collections.abc import Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.names import Index, name_key, new_name
from ledger.core.params import Param, one_of
from ledger.core.requests import Command, Events, Report, Usage, of_type
from ledger.core.text import listing, quoted
from ledger.mechanics.modifiers import modifier_text, modifier_words
from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talorian.character.fields import FIELDS, IP_NAME
from ledger.systems.talorian.model.catalogue import FAMILIES, Trait
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.model.kinds import HIGHEST_FACTOR, KINDS
from ledger.systems.talorian.model.modifiers import Modifiers, typed_modifiers
from ledger.systems.talorian.model.stats import STAT_NAMES
from ledger.systems.talorian.model.trait_names import (
    check_stat,
    exact_trait,
    note_subject,
)
from ledger.systems.talorian.model.trait_table import read_prerequisite
from ledger.systems.talorian.model.traits import existing
from ledger.systems.talorian.rolls.fumbles import FUMBLE_TABLES

_DEFINABLE = [name for name, kind in KINDS.items() if kind.definable]
_OTHER_NAMES = Index("trait", (*FIELDS, "IP", "Name", "Retired"))
"""What a sheet holds beside its traits."""
_FACTORS = ("multiplier", "gift_factor", "cost", "difficulty", "level")


class TraitDefined(Event, frozen=True, tag="talorian.trait-defined"):
    trait: Trait

    def check(self, state: TalorianState) -> None:
        name = self.trait.name
        taken = exact_trait(state, name) or _OTHER_NAMES.exact(name)
        if taken or IP_NAME.fullmatch(name):
            or_amend = ", or `amend` its entry" if taken in state.world.defined else ""
            raise Refusal(f"{taken or name} already exists. Choose another name{or_amend}.")
        check_stat(state, self.trait.stat, name)
        if self.trait.requires:
            existing(state, None, self.trait.requires)

    def apply(self, state: TalorianState) -> None:
        state.world.defined[self.trait.name] = self.trait
        note_subject(state, self.trait.requires)

    def tell(self, name: Names) -> str:
        trait = self.trait
        factor = KINDS[trait.kind].factor.replace("_", " ")
        details = [
            trait.kind.replace("-", " "),
            trait.stat,
            factor and f"{factor} {trait.factor}",
            "invented" if trait.invented else "",
            trait.requires and f"needs {trait.requires} {trait.requires_level}",
            modifier_text(trait.modifiers),
        ]
        return f"{trait.name} is defined: {', '.join(filter(None, details))}."


def _option(factor: str) -> str:
    return f"--{factor.replace('_', '-')}"


def _factor(option: str, help: str) -> Param:
    return Param(option, help, low=1, high=HIGHEST_FACTOR)


class Define(Command, frozen=True, tag="talorian.define"):
    """Add a skill, background, merit, flaw or power of your own.

    The cost tables then price it by its kind. A merit or a flaw can carry modifiers.
    """

    usage = Usage("define", "Campaign", "define Sailing --stat REF --multiplier 2")

    name: Annotated[str, Param("NAME")]
    kind: Annotated[
        str,
        Param(
            "--kind",
            f"{listing(_DEFINABLE, 'or')}.",
            metavar="KIND",
            names=one_of("kind", _DEFINABLE),
        ),
    ] = "skill"
    stat: Annotated[
        str, Param("--stat", "The stat it is rolled with.", metavar="STAT", names=STAT_NAMES)
    ] = ""
    multiplier: Annotated[int | None, _factor("--multiplier", "For a skill or true magic.")] = None
    gift_factor: Annotated[
        int | None, _factor("--gift-factor", "For a psychic gift or a path.")
    ] = None
    cost: Annotated[int | None, _factor("--cost", "A merit's or flaw's freebie points.")] = None
    difficulty: Annotated[int | None, _factor("--difficulty", "For a spell.")] = None
    level: Annotated[int | None, _factor("--level", "For a ritual.")] = None
    invented: Annotated[
        bool, Param("--invented", "A new discipline or Ka gift, which costs more.")
    ] = False
    requires: Annotated[str, Param("--requires", "A prerequisite.", metavar="TRAIT=LEVEL")] = ""
    fumble: Annotated[
        str, Param("--fumble", "Its fumble table.", metavar="TABLE", names=FUMBLE_TABLES)
    ] = ""
    modifiers: Modifiers = ()

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        self._check_options()
        name = new_name(self.name, "trait")
        requires, level = read_prerequisite(state, self.requires) if self.requires else ("", 0)
        if name_key(requires) == name_key(name):
            raise Refusal(f"{name} cannot need itself. Give --requires another trait.")
        # A style of one's own still fumbles as Martial Arts does.
        family = FAMILIES.get(family_and_subject(name)[0])
        yield TraitDefined(
            Trait(
                name,
                self.kind,
                self.stat,
                factor=getattr(self, KINDS[self.kind].factor, None) or 1,
                requires=requires,
                requires_level=level,
                invented=self.invented,
                fumble=self.fumble or (family.fumble if family else ""),
                modifiers=typed_modifiers(state, self.modifiers),
            )
        )

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        trait = of_type(TraitDefined, events)[0].trait
        return Report({"trait": trait.name, "kind": trait.kind})

    def _check_options(self) -> None:
        kind = KINDS[self.kind]
        for factor in _FACTORS:
            if getattr(self, factor) and factor != kind.factor:
                takers = [name for name in _DEFINABLE if KINDS[name].factor == factor]
                raise Refusal(
                    f"{_option(factor)} does not apply to a {self.kind}. It goes with --kind "
                    f"{listing(takers, 'or')}."
                )
        # A multiplier is 1 unless given. The other factors have no such default.
        if kind.factor not in ("", "multiplier") and not getattr(self, kind.factor):
            raise Refusal(f"A {self.kind} is priced by its {_option(kind.factor)}. Give that too.")
        if self.invented and not (kind.freebies and kind.freebies.invented):
            raise Refusal(f"--invented does not apply to a {self.kind}. Leave it out.")
        if self.modifiers and self.kind not in ("merit", "flaw"):
            raise Refusal(
                f"'{self.modifiers[0]}' would be a modifier, which only a merit or a flaw carries. "
                "Put quotes round a name with spaces."
            )
        if self.kind == "skill" and not self.stat:
            raise Refusal("A skill needs --stat, as in --stat REF. For anything else, give --kind.")


def trait_line(trait: Trait) -> str:
    """The command that would define one of the GM's own traits again."""
    factor = KINDS[trait.kind].factor
    options = {
        "--kind": trait.kind,
        "--stat": trait.stat,
        _option(factor): factor and str(trait.factor),
        "--requires": trait.requires and f"{trait.requires}={trait.requires_level}",
        "--fumble": trait.fumble,
    }
    words = [f"{option} {quoted(value)}" for option, value in options.items() if value]
    words += ["--invented"] if trait.invented else []
    return " ".join(
        ["define", *map(quoted, (trait.name, *modifier_words(trait.modifiers))), *words]
    )
