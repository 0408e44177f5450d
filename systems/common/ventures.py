"""What an undisturbed herd can set about, as an errand for each of its animals."""

import cmath
import math
from collections.abc import Callable, Sequence

import numpy as np

from components.animals import Doing, Herd
from components.values.body import BodyForm
from components.values.chance import hashed
from components.values.habitat import Habitat
from components.values.spaces import Points
from components.world import the
from systems.common.beasts import DRY, EITHER, Beast, middle_of, send, then
from systems.common.predators import KEEPS_OFF, is_prey, lions
from systems.common.spots import Claims, bathing_spot, drinking_spot, places_of, reachable, shores

LONGEST_WALK, STRAYING = 10.0, 1.6  # metres; and heights that each strays from its place in the herd
STRAGGLING = 80  # steps between the first to set off and the last
BESIDE = np.array([0, *np.exp(2j * np.pi * np.arange(5) / 5)])[:, None]
DOWNWIND = 1j
LEAVES, SQUARES_UP = 0.22, 9.0  # of a tree's height, from its trunk; and metres between two that may spar

Venture = Callable[[Herd, list[Beast], int, int], int | None]
"""Given the step and for how long to stay, it returns when they will be there, or None if they cannot."""


def _sets_off(beast: Beast, step: int) -> int:
    return step + int(STRAGGLING * hashed(13, beast.physique.mother, step))


def _go(herd: Herd, beasts: Sequence[Beast], wanted: Points, claims: Claims, step: int) -> int:
    """Each to a free spot near the one that it wants."""
    rooms = np.array([each.physique.room for each in beasts])
    ends, arrives = reachable(beasts, wanted + 1.3 * rooms * BESIDE, herd.roam), step
    for beast, spots in zip(beasts, ends.T.tolist(), strict=True):
        haste = 0.85 + 0.3 * hashed(19, beast.physique.mother, step)
        arrives = max(
            arrives, send(beast, claims.take(beast, spots), herd.roam, _sets_off(beast, step), haste=haste)
        )
    return arrives


def _follow_mothers(herd: Herd, young: list[Beast], beasts: list[Beast], claims: Claims, step: int) -> int:
    if not young:
        return step
    by_entity = {each.entity: each for each in beasts}
    wanted = []
    for beast in young:
        mother = by_entity.get(beast.physique.mother, beast)
        apart = mother.physique.room + beast.physique.room + 0.2
        wanted.append(mother.errand.end + cmath.rect(apart, cmath.phase(beast.place - mother.place)))
    return _go(herd, young, np.array(wanted), claims, step)


def _way(herd: Herd, beasts: list[Beast], now: complex, step: int) -> complex:
    """For a herd that is so far from its start: away from lions if it is prey, and otherwise onward."""
    first, ways = herd.members[0], []
    for seed in 14, 114, 214:
        reach = 0.8 * herd.roam * math.sqrt(hashed(seed, first, step))
        way = cmath.rect(reach, math.tau * hashed(seed + 1, first, step)) - now
        ways.append(way * min(1, LONGEST_WALK / (abs(way) or 1)))
    dangers, middle = [lion.place for lion in lions()] if is_prey(herd) else [], middle_of(beasts)

    def merit(way: complex) -> tuple[float, float]:
        safety = min([1.5 * KEEPS_OFF, *(abs(middle + way - each) for each in dangers)])
        return safety, math.cos(cmath.phase(way) - beasts[0].conduct.heading)

    return max(ways, key=merit)


def wander(herd: Herd, beasts: list[Beast], step: int, spread: float = 1.0) -> int:
    """They keep roughly the formation that they were placed in, drawn in by `spread`."""
    adults = [each for each in beasts if each.physique.mother == each.entity] or beasts
    starts = herd.starts[[herd.members.index(each.entity) for each in adults]]
    now = complex(np.mean(places_of(adults) - starts))
    shift = now + _way(herd, beasts, now, step)
    angles, reaches = (np.array([hashed(seed, each.entity, step) for each in adults]) for seed in (11, 12))
    formation = starts - starts.mean() + STRAYING * herd.height * reaches * np.exp(2j * np.pi * angles)
    claims = Claims(middle_of(beasts))
    claims.give_up(beasts)
    arrives = _go(herd, adults, starts.mean() + shift + spread * formation, claims, step)
    return max(
        arrives, _follow_mothers(herd, [each for each in beasts if each not in adults], beasts, claims, step)
    )


def spread_out(herd: Herd, beasts: list[Beast], step: int) -> int | None:
    """Those that were placed too near another step aside, before the herd does anything else."""
    claims = Claims(middle_of(beasts))
    crowded = [each for each in beasts if not (each.errand.pace or claims.is_free(each, each.place))]
    wanted = np.array([each.place + claims.way_out(each) for each in crowded])
    return _go(herd, crowded, wanted, claims, step) if crowded else None


def _visit_water(herd: Herd, beasts: list[Beast], doing: Doing, step: int, stay: int) -> int | None:
    claims, arrivals = Claims(middle_of(beasts)), []
    find, goings = (bathing_spot, EITHER) if doing is Doing.BATHING else (drinking_spot, DRY)
    for beast, edges in zip(beasts, shores(herd, beasts), strict=True):
        if found := find(beast, edges, herd.roam, claims):
            arrivals.append(send(beast, found[0], herd.roam, _sets_off(beast, step), goings=goings))
            then(beast, doing, stay, found[1])
    return max(arrivals, default=None)


def drink(herd: Herd, beasts: list[Beast], step: int, stay: int) -> int | None:
    return None if herd.afloat else _visit_water(herd, beasts, Doing.DRINKING, step, stay)


def bathe(herd: Herd, beasts: list[Beast], step: int, stay: int) -> int | None:
    return _visit_water(herd, beasts, Doing.BATHING, step, stay)


def _under_trees(herd: Herd, beast: Beast) -> dict[complex, complex]:
    """Spots from which it can reach leaves, nearest first, and the trunk that it faces from each."""
    physique = beast.physique
    trees = [
        (trunk, max(LEAVES * height, physique.room + physique.girth))
        for trunk, height in the(Habitat).trees_near(beast.place, min(2 * herd.roam + 5, 40))
        if 0.9 < height / physique.height < physique.habits.browses
    ]
    spots = {
        trunk + cmath.rect(off, cmath.phase(beast.place - trunk) + turn): trunk
        for trunk, off in sorted(trees, key=lambda tree: abs(tree[0] - beast.place))[:3]
        for turn in (0, 0.8, -0.8, 1.5, -1.5)
    }
    ends = reachable([beast], np.array(list(spots))[:, None], herd.roam)[:, 0].tolist() if spots else []
    return {spot: spots[spot] for spot, end in zip(spots, ends, strict=True) if abs(end - spot) < 0.01}


def browse(herd: Herd, beasts: list[Beast], step: int, stay: int) -> int | None:
    claims, arrivals = Claims(middle_of(beasts)), []
    for beast in beasts:
        spots = _under_trees(herd, beast)
        if (spot := claims.take(beast, spots)) is not None:
            arrivals.append(send(beast, spot, herd.roam, _sets_off(beast, step)) + stay)
            then(beast, Doing.BROWSING, 2 * stay, spots[spot])
    return max(arrivals, default=None)


def spar(herd: Herd, beasts: list[Beast], step: int, stay: int) -> int | None:
    males = [each for each in beasts if each.physique.form is BodyForm.MALE]
    pairs = [(one, other) for one in males for other in males if one is not other]
    for one, other in sorted(pairs, key=lambda pair: abs(pair[0].place - pair[1].place))[:2]:
        apart, bearing = cmath.polar(one.place - other.place)
        spot = other.place + cmath.rect(one.physique.room + other.physique.room + 0.11, bearing)
        is_open = abs(reachable([one], np.array([[spot]]), herd.roam).item() - spot) < 0.01
        if apart < SQUARES_UP and is_open and Claims(spot).is_free(one, spot):
            arrives = send(one, spot, herd.roam, step)
            send(other, None, herd.roam, step)
            then(one, Doing.SPARRING, stay, other.place)
            then(other, Doing.SPARRING, arrives - step + stay, spot)
            one.errand.partner, other.errand.partner = other.entity, one.entity
            return arrives
    return None


def stay_put(
    herd: Herd, beast: Beast, doing: Doing, step: int, stay: int, facing: complex | None = None
) -> None:
    send(beast, None, herd.roam, _sets_off(beast, step))
    then(beast, doing, stay + 2 * STRAGGLING, facing)


def lie_down(herd: Herd, beasts: list[Beast], step: int, stay: int) -> int | None:
    """The first keeps watch, unless it is alone."""
    for beast in beasts[1:] or beasts:
        stay_put(herd, beast, Doing.LYING, step, stay)
    return step


def sleep(herd: Herd, beasts: list[Beast], step: int, stay: int) -> int:
    for beast in beasts:
        is_wakeful = Doing.LYING in beast.physique.habits.doings and hashed(20, beast.entity, step) < 0.5
        stay_put(herd, beast, Doing.LYING if is_wakeful and not herd.afloat else Doing.SLEEPING, step, stay)
    return step


def shelter(herd: Herd, beasts: list[Beast], step: int, stay: int) -> int:
    """They close up, and stand with their tails to the wind."""
    arrives = wander(herd, beasts, step, spread=0.4)
    for beast in beasts:
        then(beast, Doing.STANDING, stay, beast.place + 1e4 * DOWNWIND)
    return arrives


VENTURES: dict[Doing, Venture] = {
    Doing.BROWSING: browse,
    Doing.BATHING: bathe,
    Doing.DRINKING: drink,
    Doing.SPARRING: spar,
    Doing.LYING: lie_down,
}
