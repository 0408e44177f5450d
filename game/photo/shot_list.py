"""The pictures to try for on one ride, chosen from what its level holds and what those animals can do."""

import random
from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

import numpy as np

from components.animals import ORDINARY, Doing, Habits, Temper
from components.values.habitat import Going
from game.level.placement import roam_of
from game.photo.light import Light, light_at
from game.photo.merits import A_MOMENT, HERD, MOMENTS
from game.photo.scores import Appraisal
from game.photo.wildlife import Wildlife

LENGTH = 6
PASS_MARK, CLOSE_UP = 25, 55  # scores
IN_REACH = 90.0  # metres from the road
TOGETHER = 25.0  # metres between animals that one picture can hold
LIGHT_LASTS = 150  # steps either side of the time of passing, which is only an estimate
POSELESS = {Doing.WALKING, Doing.RUNNING, Doing.DRINKING}  # what shows of an animal that has only one picture
WORDS = {Doing.LOOKING: "looking at you", Doing.LYING: "lying down", Doing.SLEEPING: "asleep"}
RING = np.exp(2j * np.pi * np.arange(12) / 12)


class Shot(NamedTuple):
    words: str
    kind: str | None = None
    doing: Doing | None = None
    needs: Callable[[Appraisal], bool] | None = None

    def is_met_by(self, appraisal: Appraisal) -> bool:
        subject = appraisal.subject
        return (
            subject is not None
            and appraisal.score >= PASS_MARK
            and self.kind in (None, subject.kind)
            and self.doing in (None, subject.doing, subject.doing_word)
            and (self.needs is None or self.needs(appraisal))
        )


def name_of(kind: str) -> str:
    return kind.replace("_", " ").replace("-", " ")


def one_of(kind: str) -> str:
    return f"{'an' if kind[0].lower() in 'aeiou' else 'a'} {name_of(kind)}"


def _light(wildlife: Wildlife, number: int) -> Light | None:
    """In which that animal is passed, unless it is just changing."""
    step = wildlife.passing_steps[number]
    heights = [wildlife.level.sun.place(max(step + off, 0))[1] for off in (-LIGHT_LASTS, LIGHT_LASTS)]
    first, last = (light_at(height, wildlife.level.sun) for height in heights)
    return first if first is last else None


def _is_in_low_sun(appraisal: Appraisal) -> bool:
    return bool(appraisal.subject and appraisal.subject.light.is_low_sun)


def _is_under_aurora(appraisal: Appraisal) -> bool:
    return bool(appraisal.subject and appraisal.subject.light is Light.AURORA)


def _has_water(wildlife: Wildlife, number: int, share: float) -> bool:
    """At that share of its range from its home."""
    habitat, reach = wildlife.level.habitat, roam_of(wildlife.animals[number])
    around = wildlife.places[number] + share * reach * RING
    return habitat is not None and Going.WATER in habitat.ground(around, 0.0)


def _doings(wildlife: Wildlife, number: int) -> set[Doing]:
    """What it can be counted on to do, where it is. Nobody is asked for a rare moment."""
    animal = wildlife.animals[number]
    species, roams = animal.kind.species or ORDINARY, roam_of(animal)
    habits, found = species.habits or Habits(), {Doing.LOOKING}
    if roams and _light(wildlife, number) in (Light.NIGHT, Light.AURORA) and not habits.is_nocturnal:
        found = {Doing.SLEEPING if species.habits else Doing.LYING}
    elif roams and species.swims and _has_water(wildlife, number, 0.0):
        found |= {*habits.afloat, *{Doing.FLYING} & {*habits.ventures}}
    elif roams:
        feasible = {Doing.LYING, *[Doing.RUNNING] * (species.temper is Temper.SHY)}
        feasible |= {Doing.DRINKING, Doing.BATHING} if _has_water(wildlife, number, 0.8) else set()
        found |= {Doing.WALKING, *habits.pastimes, *feasible & {*habits.ventures}}
    elif not species.swims:
        found |= {*habits.pastimes}
    return (found if len(animal.kind.poses) > 1 else found & POSELESS) - {Doing.STANDING}


def shot_groups(wildlife: Wildlife) -> list[list[Shot]]:
    """Every shot that can be had, by its sort."""
    kinds: dict[str, list[int]] = {}
    for number, animal in enumerate(wildlife.animals):
        if abs(animal.across) < IN_REACH:
            kinds.setdefault(animal.kind.name, []).append(number)
    # So many of a kind are enough to tell what it does, however long the level.
    tried = {kind: numbers[:: len(numbers) // 30 + 1] for kind, numbers in kinds.items()}

    def neighbours(kind: str, other: str) -> int:
        gaps = np.abs(wildlife.places[tried[kind]][:, None] - wildlife.places[kinds[other]])
        return int((gaps < TOGETHER).sum(axis=1).max())

    portraits, calm, lively, lit, groups = (list[Shot]() for _ in range(5))
    for kind, numbers in tried.items():
        one = one_of(kind)
        portraits.append(
            Shot(f"{one}, scoring {CLOSE_UP} or more", kind, needs=lambda got: got.score >= CLOSE_UP)
        )
        for doing in sorted({doing for number in numbers for doing in _doings(wildlife, number)}):
            sort = lively if MOMENTS[doing] >= A_MOMENT else calm
            sort.append(Shot(f"{one} {WORDS.get(doing, doing)}", kind, doing))
        for number in [each for each in numbers if _light(wildlife, each) is Light.GOLDEN][:1]:
            sun, step = wildlife.level.sun, wildlife.passing_steps[number]
            hour = "sunrise" if sun.place(step + 1)[1] > sun.place(step)[1] else "sunset"
            if sun.turn_per_step:
                lit.append(Shot(f"{one} at {hour}", kind, needs=_is_in_low_sun))
        if not wildlife.level.road.spells and any(_light(wildlife, each) is Light.AURORA for each in numbers):
            lit.append(Shot(f"{one} under the aurora", kind, needs=_is_under_aurora))
        if neighbours(kind, kind) >= HERD:
            groups.append(Shot(f"{one} with two of its kind", kind, needs=lambda got: got.has_herd))
    is_mixed = any(neighbours(*pair) for pair in combinations(kinds, 2))
    mixed = [Shot("two kinds in one picture", needs=lambda got: got.has_two_kinds)] if is_mixed else []
    return [calm, lively, mixed, lit, portraits, groups]


def shot_list(wildlife: Wildlife, seed: int) -> list[Shot]:
    """Of as many sorts, and then of as many kinds, as the level allows."""
    chance, groups, chosen = random.Random(seed), shot_groups(wildlife), list[Shot]()
    for group in groups:
        chance.shuffle(group)
    while len(chosen) < LENGTH and any(groups):
        for group in filter(None, groups):
            group.sort(key=lambda shot: sum(each.kind == shot.kind for each in chosen))
            chosen.append(group.pop(0))
    return chosen[:LENGTH]
