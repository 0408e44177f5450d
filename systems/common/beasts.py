"""The animals of the herds that are awake under rules 2, and how to set one an errand."""

import cmath
from collections.abc import Sequence
from typing import NamedTuple

import esper

from components.animals import Conduct, Doing, Herd, Herds
from components.level import Road
from components.scenery import Placed
from components.values.body import BodyForm
from components.values.habitat import Going, Habitat
from components.values.numbers import STEPS_PER_SECOND
from components.values.weather import CLEAR, Weather
from components.wildlife import Agenda, Errand, Physique
from components.world import the

DRY, WET = (Going.OPEN,), (Going.WATER,)
EITHER, ASHORE = (*DRY, *WET), (Going.OPEN, Going.ROAD, Going.BLOCKED)
SETTLING = 15  # steps that one posture takes to become another
RISING = 30  # the same, to lie down or get up
DOWN = Doing.LYING, Doing.SLEEPING
DAWDLING = 5 * STEPS_PER_SECOND  # for turning, and for going round others
SLACK = 2.0  # metres more that one which is past its roam may stray as it turns for home


class Beast(NamedTuple):
    entity: int
    physique: Physique
    errand: Errand
    conduct: Conduct

    @property
    def place(self) -> complex:
        return self.errand.place

    @property
    def is_young(self) -> bool:
        return self.physique.form is BodyForm.YOUNG


def agendas() -> list[tuple[Herd, Agenda]]:
    """In the level's order, which a rewind does not change."""
    every = the(Herds).every
    return [(every[agenda.herd], agenda) for _, agenda in esper.get_component(Agenda)]


def agenda_of(herd: Herd) -> Agenda | None:
    first = herd.members[0]
    return esper.try_component(first, Agenda) if esper.entity_exists(first) else None


def beast_of(entity: int) -> Beast | None:
    """None if its herd is not awake, or a program has deleted it."""
    parts = esper.entity_exists(entity) and esper.try_components(entity, Physique, Errand, Conduct)
    return Beast(entity, *parts) if parts else None


def beasts_of(herd: Herd) -> list[Beast]:
    return [beast for entity in herd.members if (beast := beast_of(entity))]


def middle_of(beasts: Sequence[Beast]) -> complex:
    return sum(each.place for each in beasts) / len(beasts)


def nearest(beasts: Sequence[Beast], place: complex) -> Beast:
    return min(beasts, key=lambda each: abs(each.place - place))


def is_hunter(herd: Herd) -> bool:
    return bool(herd.species.habits and Doing.STALKING in herd.species.habits.ventures)


def distance_of(herd: Herd) -> float:
    """Of its home, into the lap."""
    route = the(Road).route
    return float(route.starts[herd.segment] + route.on_segment(herd.segment, herd.homes.item(0)).real)


def weather_over(herd: Herd) -> Weather:
    road = the(Road)
    if not road.spells:
        return CLEAR
    return road.weather.outside(road.route.path_at(min(max(distance_of(herd), 0), road.route.length)))


def put(beast: Beast, place: complex) -> None:
    placed, beast.conduct.place = esper.component_for_entity(beast.entity, Placed), place
    point = the(Road).route.on_segment(placed.segment, place)
    placed.along, placed.across = point.real, point.imag


def is_settled(conduct: Conduct, step: int) -> bool:
    is_slow = conduct.doing in DOWN or conduct.before in DOWN
    return step - conduct.since >= (RISING if is_slow else SETTLING)


def take_up(conduct: Conduct, doing: Doing, step: int) -> bool:
    """Whether it is now doing that. It ends one change of posture before it begins another, so none snaps."""
    if conduct.doing is not doing and is_settled(conduct, step):
        conduct.begin(doing, step)
    return conduct.doing is doing


def leash_of(beast: Beast, roam: float) -> float:
    strayed = abs(beast.place - beast.physique.home)
    return roam if strayed <= roam else strayed + SLACK


def send(
    beast: Beast,
    target: complex | None,
    roam: float,
    sets_off: int,
    gait: Doing = Doing.WALKING,
    haste: float = 1.0,
    goings: tuple[Going, ...] | None = None,
) -> int:
    """Returns about when it will be there. With no target it only stops. See `then`."""
    errand, physique = beast.errand, beast.physique
    is_running = gait in (Doing.RUNNING, Doing.CHASING)
    errand.pace = haste * (physique.run if is_running else physique.walk)
    errand.gait = Doing.SWIMMING if physique.afloat and Doing.SWIMMING in physique.habits.afloat else gait
    errand.is_underway, errand.target, errand.sets_off, errand.stuck = True, target, sets_off, 0
    errand.leash, errand.goings, errand.course = leash_of(beast, roam), goings or goings_of(beast), None
    journey = 0 if target is None else int(abs(target - beast.place) / errand.pace)
    errand.gives_up = sets_off + 2 * journey + DAWDLING
    then(beast, Doing.STANDING, 0)
    return sets_off + journey + 2 * SETTLING


def then(beast: Beast, doing: Doing, stay: int, facing: complex | None = None) -> None:
    """What it does at the end of its errand, and for how long."""
    errand = beast.errand
    errand.then, errand.stay, errand.partner = doing, stay, None
    errand.face = None if facing is None else cmath.phase(facing - errand.end)


def goings_of(beast: Beast) -> tuple[Going, ...]:
    """One that has waded in may wade out."""
    if beast.physique.afloat:
        return WET
    may_be_wet = Doing.BATHING in beast.physique.habits.ventures
    return (
        EITHER if may_be_wet and not the(Habitat).allows(beast.place, beast.physique.girth, ASHORE) else DRY
    )


def is_wading(beast: Beast) -> bool:
    return the(Habitat).allows(beast.place, beast.physique.girth, WET)
