"""The GM's own species and skills."""

from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.names import Index, new_name
from ledger.core.params import Param, one_of
from ledger.core.requests import Command, Events, Usage, fields
from ledger.core.text import quoted
from ledger.core.values import pair, whole
from ledger.systems.tekeonia.character import Skill, Species, TekeoniaState
from ledger.systems.tekeonia.fields import NO_SPECIES, STATE, TRAITS
from ledger.systems.tekeonia.house_rules import stat_budget
from ledger.systems.tekeonia.skills import BRANCHES, trait_index
from ledger.systems.tekeonia.tables import (
    HIGHEST,
    KIND_NAMES,
    KINDS,
    STAT_NAMES,
    TEL,
)
from ledger.systems.tekeonia.telepaths import check_tel, kind_of

Telepathy = Annotated[
    str,
    Param("--telepathy", "none, slight, somewhat or telepath.", metavar="KIND", names=KIND_NAMES),
]

_TAKES = {
    "skill": ("stat",),
    "telepathic": ("branch", "cost", "scales"),
    "species": ("minimums", "telepathy"),
}


def _check_free(index: Index, name: str) -> None:
    if taken := index.exact(name):
        raise Refusal(f"{taken} already exists. Choose another name, or `amend` its entry.")


class SkillDefined(Event, frozen=True, tag="tekeonia.skill-defined"):
    skill: Skill

    def check(self, state: TekeoniaState) -> None:
        _check_free(trait_index(state, (*TRAITS, STATE, "Name", "Retired")), self.skill.name)

    def apply(self, state: TekeoniaState) -> None:
        state.world.skills[self.skill.name] = self.skill

    def tell(self, name: Names) -> str:
        skill = self.skill
        details = [
            "telepathic skill" if skill.telepathic else "skill",
            skill.stat and f"rolled with {skill.stat}",
            skill.branch and f"part of {skill.branch}",
            f"costs {skill.cost} CC" if skill.cost else "",
            "scales with TEL" if skill.scales else "",
        ]
        return f"{skill.name} is defined: {', '.join(filter(None, details))}."


class SpeciesDefined(Event, frozen=True, tag="tekeonia.species-defined"):
    species: Species

    def check(self, state: TekeoniaState) -> None:
        _check_free(Index("species", (*state.world.species, NO_SPECIES)), self.species.name)

    def apply(self, state: TekeoniaState) -> None:
        state.world.species[self.species.name] = self.species

    def tell(self, name: Names) -> str:
        species = self.species
        details = [KINDS[species.telepathy], f"first TEL {species.tel}"]
        details += [f"{stat} {least} or more" for stat, least in species.minimums.items()]
        return f"{species.name} is defined: species, {', '.join(details)}."


class Define(Command, frozen=True, tag="tekeonia.define"):
    """Add a skill, a telepathic skill or a species.

    A species takes its stat minimums and its first TEL as STAT=N.
    """

    usage = Usage("define", "Campaign", "define Human --kind species CON=2 TEL=-3")

    name: Annotated[str, Param("NAME")]
    minimums: Annotated[tuple[str, ...], Param("STAT=N")] = ()
    kind: Annotated[
        str,
        Param(
            "--kind",
            "skill (the default), telepathic or species.",
            metavar="KIND",
            names=one_of("kind", _TAKES),
        ),
    ] = "skill"
    stat: Annotated[
        str, Param("--stat", "The stat that adds to a skill.", metavar="STAT", names=STAT_NAMES)
    ] = ""
    branch: Annotated[
        str,
        Param(
            "--branch",
            "The telepathic skill whose limits on learning it shares.",
            metavar="SKILL",
            names=one_of("branch", BRANCHES),
        ),
    ] = ""
    cost: Annotated[int, Param("--cost", "A telepathic skill's CC.", low=0, high=HIGHEST)] = 0
    scales: Annotated[bool, Param("--scales", "It also costs TEL / the target's TEL.")] = False
    telepathy: Telepathy = ""

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        for field in fields(Define):
            for kind, takes in _TAKES.items():
                if kind != self.kind and field.name in takes and getattr(self, field.name):
                    raise Refusal(f"{field.param.name} goes only with --kind {kind}.")
        if self.kind == "species":
            yield SpeciesDefined(self._species(state))
            return
        name, telepathic = new_name(self.name, "skill"), self.kind == "telepathic"
        yield SkillDefined(Skill(name, self.stat, telepathic, self.branch, self.cost, self.scales))

    def _species(self, state: TekeoniaState) -> Species:
        minimums = {}
        for typed, text in map(pair, self.minimums):
            stat = STAT_NAMES.resolve(state, typed)
            if stat in minimums:
                raise Refusal(f"{stat} is given twice.")
            minimums[stat] = whole(
                text, stat, *((-HIGHEST, HIGHEST) if stat == TEL else (1, stat_budget(state)))
            )
        if TEL not in minimums and not self.telepathy:
            raise Refusal("A species needs its first TEL, as in TEL=-3, or --telepathy slight.")
        tel = minimums.pop(TEL, 0)
        kind = self.telepathy or kind_of(tel)
        check_tel(kind, tel, first=True)
        return Species(new_name(self.name, "species"), kind, tel, minimums)


def definitions(state: TekeoniaState) -> list[str]:
    """The `define` lines for the GM's own species and skills."""
    lines = []
    for species in state.world.species.values():
        stats = " ".join(f"{stat}={least}" for stat, least in species.minimums.items())
        options = f"--kind species --telepathy {species.telepathy} TEL={species.tel} {stats}"
        lines.append(f"define {quoted(species.name)} {options.rstrip()}")
    for skill in state.world.skills.values():
        words = [
            f"define {quoted(skill.name)}",
            "--kind telepathic" if skill.telepathic else "",
            f"--stat {skill.stat}" if skill.stat else "",
            f"--branch {quoted(skill.branch)}" if skill.branch else "",
            f"--cost {skill.cost}" if skill.cost else "",
            "--scales" if skill.scales else "",
        ]
        lines.append(" ".join(filter(None, words)))
    return lines
