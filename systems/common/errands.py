"""Set an animal an errand: where to go, over what ground, and what to do there."""

import cmath

from components.animals import Doing
from components.values.habitat import Going, Habitat
from components.values.numbers import STEPS_PER_SECOND
from components.world import the
from systems.common.awake_animals import POSTURE_CHANGE, AwakeAnimal

# The sorts of ground that an errand may cross.
DRY, WET = (Going.OPEN,), (Going.WATER,)
EITHER, ASHORE = (*DRY, *WET), (Going.OPEN, Going.ROAD, Going.BLOCKED)
DAWDLING = 5 * STEPS_PER_SECOND  # for turning, and for going round others
SLACK = 2.0  # metres more that one which is past its roam may stray as it turns for home


def leash_of(animal: AwakeAnimal, roam: float) -> float:
    strayed = abs(animal.place - animal.physique.home)
    return roam if strayed <= roam else strayed + SLACK


def send(
    animal: AwakeAnimal,
    target: complex | None,
    roam: float,
    sets_off: int,
    gait: Doing = Doing.WALKING,
    haste: float = 1.0,
    goings: tuple[Going, ...] | None = None,
) -> int:
    """Returns about when it will be there. With no target it only stops. See `on_arrival`."""
    errand, physique = animal.errand, animal.physique
    is_running = gait in (Doing.RUNNING, Doing.CHASING)
    errand.pace = haste * (physique.run if is_running else physique.walk)
    errand.gait = Doing.SWIMMING if physique.afloat and Doing.SWIMMING in physique.habits.afloat else gait
    errand.is_underway, errand.target, errand.sets_off, errand.stuck = True, target, sets_off, 0
    errand.leash, errand.goings, errand.course = leash_of(animal, roam), goings or goings_of(animal), None
    journey = 0 if target is None else int(abs(target - animal.place) / errand.pace)
    errand.gives_up = sets_off + 2 * journey + DAWDLING
    on_arrival(animal, Doing.STANDING, 0)
    return sets_off + journey + 2 * POSTURE_CHANGE


def on_arrival(animal: AwakeAnimal, doing: Doing, stay: int, facing: complex | None = None) -> None:
    """What it does at the end of its errand, and for how long."""
    errand = animal.errand
    errand.then, errand.stay, errand.partner = doing, stay, None
    errand.face = None if facing is None else cmath.phase(facing - errand.end)


def goings_of(animal: AwakeAnimal) -> tuple[Going, ...]:
    """One that has waded in may wade out."""
    physique = animal.physique
    if physique.afloat:
        return WET
    bathes = Doing.BATHING in physique.habits.ventures
    return EITHER if bathes and not the(Habitat).allows(animal.place, physique.girth, ASHORE) else DRY


def is_wading(animal: AwakeAnimal) -> bool:
    return the(Habitat).allows(animal.place, animal.physique.girth, WET)
