"""Walk each animal on its errand: it turns at its own rate, goes the way that it faces, and keeps out of
other animals, people, and ground that it may not tread.

Reads Bike, Clock, Habitat, Photographer, Physique and Road; writes Conduct, Errand and Placed.
"""

import cmath
import math
from collections.abc import Iterator

import esper
import numpy as np

from components.animals import Conduct, Doing
from components.photographer import Photographer
from components.ride import Bike, Clock
from components.values.habitat import Habitat
from components.values.numbers import METRES_A_SECOND_SQUARED, clamp, toward, wrapped
from components.wildlife import Errand, Physique
from components.world import the
from systems.common.awake_animals import DOWN, AwakeAnimal, is_settled, move_to, take_up
from systems.common.steering import (
    FORESIGHT,
    LOOKS_AHEAD,
    Neighbour,
    course_for,
    jostles,
    may_step,
    safe_speed,
    would_tread,
)

ARRIVED = 0.15  # metres from its target
NEARLY = 0.6  # the same, for one that is held up there
FACED = 0.06  # radians
PATIENCE = 45  # steps for which it tries to get by
AMBLING, SPRINTING = 1.6 * METRES_A_SECOND_SQUARED, 9 * METRES_A_SECOND_SQUARED  # to speed up, slow or turn
BRAKING = 2.5  # times those
STARTLED = 2.4  # times its rate of turn, as it sets off at a run
STEERS_EVERY = 4  # steps
BIKE_ROOM, PERSON_ROOM = 1.0, 0.5

Awake = list[tuple[int, tuple[Physique, Errand, Conduct]]]


def turn(animal: AwakeAnimal, heading: float, is_hasty: bool) -> float:
    """Returns how far it has still to turn."""
    conduct, most = animal.conduct, animal.physique.turn * (STARTLED if is_hasty else 1)
    error, limit = wrapped(heading - conduct.heading), min(most, SPRINTING / (conduct.speed or 1e-9))
    conduct.turning = toward(conduct.turning, clamp(error / 6, -limit, limit), most / 5)
    conduct.heading += conduct.turning
    return abs(error)


def advance(
    animal: AwakeAnimal, wanted: float, effort: float, neighbours: list[Neighbour], habitat: Habitat
) -> None:
    _, _, errand, conduct = animal
    speed, facing = conduct.speed, cmath.rect(1, conduct.heading)
    stopping = speed**2 / (2 * effort) + 2 * speed + 0.02
    if not would_tread(animal, errand.place + facing * stopping, habitat):
        is_in_a_corner = wanted > errand.pace / 2 and not would_tread(animal, errand.place, habitat)
        wanted = animal.physique.walk / 2 if is_in_a_corner else 0.0
    if neighbours:
        wanted = min(wanted, safe_speed(facing, neighbours))
    speed = min(wanted, speed + effort) if wanted > speed else max(wanted, speed - BRAKING * effort)
    stride = facing * speed
    if speed and (jostles(stride, neighbours) or not may_step(animal, errand.place + stride, habitat)):
        speed = 0.0
    conduct.speed = speed
    if speed:
        errand.place += stride
        move_to(animal, errand.place)


def _arrive(errand: Errand, step: int) -> None:
    errand.is_underway, errand.until = False, step + errand.stay


def _check_progress(errand: Errand, conduct: Conduct, step: int) -> None:
    """Drop its target if it is there, or never will be."""
    assert errand.target is not None
    left = abs(errand.target - errand.place)
    is_held_up = conduct.speed < errand.pace / 10 and abs(conduct.turning) < 0.01
    errand.stuck = errand.stuck + 1 if is_held_up else 0
    if left < ARRIVED + conduct.speed or (left < NEARLY and errand.stuck > 5):
        errand.target = None
    elif errand.stuck > PATIENCE or step > errand.gives_up:
        errand.target = None
        if errand.then is not Doing.LOOKING:
            errand.then, errand.stay, errand.face = Doing.STANDING, 0, None


def walk(animal: AwakeAnimal, neighbours: list[Neighbour], habitat: Habitat, step: int) -> None:
    _, physique, errand, conduct = animal
    is_hasty = max(errand.pace, conduct.speed) > 2 * physique.walk
    effort, wanted = SPRINTING if is_hasty else AMBLING, 0.0
    if errand.target is None:
        error = turn(animal, conduct.heading if errand.face is None else errand.face, is_hasty)
    else:
        way = errand.target - errand.place
        if errand.course is None or (step + animal.entity) % STEERS_EVERY == 0:
            errand.course = course_for(animal, way, neighbours, habitat)
        error = turn(animal, errand.course, is_hasty)
        # With room for it, it walks round in an arc rather than spin on the spot.
        least = 0.3 * physique.walk if abs(way) > 4 * physique.room else 0.0
        wanted = max(min(errand.pace, math.sqrt(effort * abs(way))) * clamp(2 * math.cos(error) - 0.8), least)
    advance(animal, min(wanted, errand.pace), effort, neighbours, habitat)
    if errand.target is not None:
        _check_progress(errand, conduct, step)
    elif not conduct.speed and error < FACED and abs(conduct.turning) < FACED / 5:
        _arrive(errand, step)
        conduct.turning = 0.0


def gets_going(errand: Errand, conduct: Conduct, step: int) -> bool:
    """One that is down first gets up. One with nowhere to go or to turn need not stir."""
    is_moving = bool(conduct.speed or conduct.turning)
    if step < errand.sets_off and not is_moving:
        return False
    if errand.target is not None and abs(errand.target - errand.place) < ARRIVED:
        errand.target = None
    if errand.target is None and errand.face is None and not is_moving:
        _arrive(errand, step)
        return False
    is_ready = take_up(conduct, Doing.RARE if step < errand.rare_until else errand.gait, step)
    return is_moving or (is_ready and (conduct.before not in DOWN or is_settled(conduct, step)))


def _people() -> list[tuple[complex, float]]:
    """The place and the room of each bike, and of each person on foot."""
    afoot = [
        (each.place, PERSON_ROOM) for _, each in esper.get_component(Photographer) if each.place is not None
    ]
    return [(bike.place, BIKE_ROOM) for _, bike in esper.get_component(Bike)] + afoot


def neighbours_of(walkers: list[AwakeAnimal], awake: Awake) -> Iterator[list[Neighbour]]:
    """Each one's are read only when it is its turn, since those before it have then moved."""
    people = _people()
    places = np.array([errand.place for _, (_, errand, _) in awake] + [place for place, _ in people])
    rooms = np.array([physique.room for _, (physique, _, _) in awake] + [room for _, room in people])
    sights = [each.physique.room + LOOKS_AHEAD + FORESIGHT * each.conduct.speed for each in walkers]
    gaps = np.abs(places - np.array([each.errand.place for each in walkers])[:, None]) - rooms
    near: list[list[int]] = [[] for _ in walkers]
    for row, column in np.argwhere(gaps < np.array(sights)[:, None]).tolist():
        near[row].append(column)
    for animal, columns in zip(walkers, near, strict=True):
        place, room, neighbours = animal.errand.place, animal.physique.room, []
        for column in columns:
            if column >= len(awake):
                at, its = people[column - len(awake)]
                neighbours.append(Neighbour(at - place, room + its, 0j))
            elif awake[column][0] != animal.entity:
                physique, errand, conduct = awake[column][1]
                velocity = cmath.rect(conduct.speed, conduct.heading)
                neighbours.append(Neighbour(errand.place - place, room + physique.room, velocity))
        yield neighbours


class WalkAnimals(esper.Processor):
    def process(self) -> None:
        step, awake = the(Clock).step, esper.get_components(Physique, Errand, Conduct)
        walkers = [
            AwakeAnimal(entity, physique, errand, conduct)
            for entity, (physique, errand, conduct) in awake
            if errand.is_underway and gets_going(errand, conduct, step)
        ]
        if walkers:
            habitat = the(Habitat)
            for animal, neighbours in zip(walkers, neighbours_of(walkers, awake), strict=True):
                walk(animal, neighbours, habitat, step)
