"""What an undisturbed herd can set about, as an errand for each of its animals."""

import cmath
import math
from collections.abc import Callable, Sequence

import numpy as np

from components.animals import Doing, Herd
from components.values.chance import hashed
from components.values.habitat import Habitat
from components.values.spaces import Points
from components.world import the
from systems.common.awake_animals import AwakeAnimal, middle_of
from systems.common.errands import DRY, EITHER, on_arrival, send
from systems.common.predators import KEEPS_OFF, hunters, is_prey
from systems.common.spots import Claims, bathing_spot, drinking_spot, places_of, reachable, shores

LONGEST_WALK = 10.0  # metres
STRAYING = 1.6  # heights that each may stray from its place in the herd
STRAGGLING = 80  # steps between the first to set off and the last
BESIDE = np.array([0, *np.exp(2j * np.pi * np.arange(5) / 5)])[:, None]  # a spot, and five round it
DOWNWIND = 1j
LEAVES = 0.22  # of a tree's height: how far from its trunk a browser stands
SPARS_WITHIN = 9.0  # metres

Venture = Callable[[Herd, list[AwakeAnimal], int, int], int | None]
"""Given the step and for how long to stay, it returns when they will be there, or None if they cannot."""


def _sets_off(animal: AwakeAnimal, step: int) -> int:
    return step + int(STRAGGLING * hashed(13, animal.physique.mother, step))


def _go(herd: Herd, animals: Sequence[AwakeAnimal], wanted: Points, claims: Claims, step: int) -> int:
    """Each to a free spot near the one that it wants."""
    rooms = np.array([each.physique.room for each in animals])
    ends, arrives = reachable(animals, wanted + 1.3 * rooms * BESIDE, herd.roam), step
    for animal, spots in zip(animals, ends.T.tolist(), strict=True):
        haste = 0.85 + 0.3 * hashed(19, animal.physique.mother, step)
        spot = claims.take(animal, spots)
        arrives = max(arrives, send(animal, spot, herd.roam, _sets_off(animal, step), haste=haste))
    return arrives


def _follow_mothers(
    herd: Herd, young: list[AwakeAnimal], animals: list[AwakeAnimal], claims: Claims, step: int
) -> int:
    if not young:
        return step
    by_entity = {each.entity: each for each in animals}
    wanted = []
    for animal in young:
        mother = by_entity.get(animal.physique.mother, animal)
        apart = mother.physique.room + animal.physique.room + 0.2
        wanted.append(mother.errand.end + cmath.rect(apart, cmath.phase(animal.place - mother.place)))
    return _go(herd, young, np.array(wanted), claims, step)


def _next_walk(herd: Herd, animals: list[AwakeAnimal], drift: complex, step: int) -> complex:
    """Of three at random, the one that best leaves hunters or goes onward. `drift` is from its start."""
    ways = []
    for seed in 14, 114, 214:
        reach = 0.8 * herd.roam * math.sqrt(hashed(seed, herd.leader, step))
        way = cmath.rect(reach, math.tau * hashed(seed + 1, herd.leader, step)) - drift
        ways.append(way * min(1, LONGEST_WALK / (abs(way) or 1)))
    dangers, middle = [hunter.place for hunter in hunters()] if is_prey(herd) else [], middle_of(animals)

    def merit(way: complex) -> tuple[float, float]:
        safety = min([1.5 * KEEPS_OFF, *(abs(middle + way - each) for each in dangers)])
        return safety, math.cos(cmath.phase(way) - animals[0].conduct.heading)

    return max(ways, key=merit)


def wander(herd: Herd, animals: list[AwakeAnimal], step: int, spread: float = 1.0) -> int:
    """They keep roughly the formation that they were placed in, drawn in by `spread`."""
    adults = [each for each in animals if each.physique.mother == each.entity] or animals
    starts = herd.starts[[herd.members.index(each.entity) for each in adults]]
    drift = complex(np.mean(places_of(adults) - starts))
    shift = drift + _next_walk(herd, animals, drift, step)
    angles, reaches = (np.array([hashed(seed, each.entity, step) for each in adults]) for seed in (11, 12))
    formation = starts - starts.mean() + STRAYING * herd.height * reaches * np.exp(2j * np.pi * angles)
    claims = Claims(middle_of(animals))
    claims.release(animals)
    arrives = _go(herd, adults, starts.mean() + shift + spread * formation, claims, step)
    young = [each for each in animals if each not in adults]
    return max(arrives, _follow_mothers(herd, young, animals, claims, step))


def spread_out(herd: Herd, animals: list[AwakeAnimal], step: int) -> int | None:
    """Those that were placed too near another step aside, before the herd does anything else."""
    claims = Claims(middle_of(animals))
    crowded = [each for each in animals if not (each.errand.pace or claims.is_free(each, each.place))]
    wanted = np.array([each.place + claims.way_out(each) for each in crowded])
    return _go(herd, crowded, wanted, claims, step) if crowded else None


def _visit_water(herd: Herd, animals: list[AwakeAnimal], doing: Doing, step: int, stay: int) -> int | None:
    claims, arrivals = Claims(middle_of(animals)), []
    find, goings = (bathing_spot, EITHER) if doing is Doing.BATHING else (drinking_spot, DRY)
    for animal, edges in zip(animals, shores(herd, animals), strict=True):
        if found := find(animal, edges, herd.roam, claims):
            arrivals.append(send(animal, found.place, herd.roam, _sets_off(animal, step), goings=goings))
            on_arrival(animal, doing, stay, found.facing)
    return max(arrivals, default=None)


def drink(herd: Herd, animals: list[AwakeAnimal], step: int, stay: int) -> int | None:
    return None if herd.afloat else _visit_water(herd, animals, Doing.DRINKING, step, stay)


def bathe(herd: Herd, animals: list[AwakeAnimal], step: int, stay: int) -> int | None:
    return _visit_water(herd, animals, Doing.BATHING, step, stay)


def _under_trees(herd: Herd, animal: AwakeAnimal) -> dict[complex, complex]:
    """Spots from which it can reach leaves, nearest first, and the trunk that it faces from each."""
    physique = animal.physique
    trees = [
        (trunk, max(LEAVES * height, physique.room + physique.girth))
        for trunk, height in the(Habitat).trees_near(animal.place, min(2 * herd.roam + 5, 40))
        if 0.9 < height / physique.height < physique.habits.browses
    ]
    spots = {
        trunk + cmath.rect(off, cmath.phase(animal.place - trunk) + turn): trunk
        for trunk, off in sorted(trees, key=lambda tree: abs(tree[0] - animal.place))[:3]
        for turn in (0, 0.8, -0.8, 1.5, -1.5)
    }
    ends = reachable([animal], np.array(list(spots))[:, None], herd.roam)[:, 0].tolist() if spots else []
    return {spot: spots[spot] for spot, end in zip(spots, ends, strict=True) if abs(end - spot) < 0.01}


def browse(herd: Herd, animals: list[AwakeAnimal], step: int, stay: int) -> int | None:
    claims, arrivals = Claims(middle_of(animals)), []
    for animal in animals:
        spots = _under_trees(herd, animal)
        if (spot := claims.take(animal, spots)) is not None:
            arrivals.append(send(animal, spot, herd.roam, _sets_off(animal, step)) + stay)
            on_arrival(animal, Doing.BROWSING, 2 * stay, spots[spot])
    return max(arrivals, default=None)


def spar(herd: Herd, animals: list[AwakeAnimal], step: int, stay: int) -> int | None:
    males = [each for each in animals if each.is_male]
    pairs = [(one, other) for one in males for other in males if one is not other]
    for one, other in sorted(pairs, key=lambda pair: abs(pair[0].place - pair[1].place))[:2]:
        apart, bearing = cmath.polar(one.place - other.place)
        spot = other.place + cmath.rect(one.physique.room + other.physique.room + 0.11, bearing)
        is_open = abs(reachable([one], np.array([[spot]]), herd.roam).item() - spot) < 0.01
        if apart < SPARS_WITHIN and is_open and Claims(spot).is_free(one, spot):
            arrives = send(one, spot, herd.roam, step)
            send(other, None, herd.roam, step)
            on_arrival(one, Doing.SPARRING, stay, other.place)
            on_arrival(other, Doing.SPARRING, arrives - step + stay, spot)
            one.errand.partner, other.errand.partner = other.entity, one.entity
            return arrives
    return None


def stay_put(
    herd: Herd, animal: AwakeAnimal, doing: Doing, step: int, stay: int, facing: complex | None = None
) -> None:
    send(animal, None, herd.roam, _sets_off(animal, step))
    on_arrival(animal, doing, stay + 2 * STRAGGLING, facing)


def lie_down(herd: Herd, animals: list[AwakeAnimal], step: int, stay: int) -> int | None:
    """The first keeps watch, unless it is alone."""
    for animal in animals[1:] or animals:
        stay_put(herd, animal, Doing.LYING, step, stay)
    return step


def sleep(herd: Herd, animals: list[AwakeAnimal], step: int, stay: int) -> int:
    for animal in animals:
        is_wakeful = Doing.LYING in animal.physique.habits.doings and hashed(20, animal.entity, step) < 0.5
        stay_put(herd, animal, Doing.LYING if is_wakeful and not herd.afloat else Doing.SLEEPING, step, stay)
    return step


def shelter(herd: Herd, animals: list[AwakeAnimal], step: int, stay: int) -> int:
    """They close up, and stand with their tails to the wind."""
    arrives = wander(herd, animals, step, spread=0.4)
    for animal in animals:
        on_arrival(animal, Doing.STANDING, stay, animal.place + 1e4 * DOWNWIND)
    return arrives


VENTURES: dict[Doing, Venture] = {
    Doing.BROWSING: browse,
    Doing.BATHING: bathe,
    Doing.DRINKING: drink,
    Doing.SPARRING: spar,
    Doing.LYING: lie_down,
}
