"""The animals of the herds that are awake under rules 2."""

from collections.abc import Sequence
from typing import NamedTuple

import esper

from components.animals import Conduct, Doing, Herd, Herds
from components.level import Road
from components.scenery import Placed
from components.values.body import BodyForm
from components.values.weather import CLEAR, Weather
from components.wildlife import Agenda, Errand, Physique
from components.world import the

POSTURE_CHANGE = 15  # steps that one posture takes to become another
RISING = 30  # the same, to lie down or get up
DOWN = Doing.LYING, Doing.SLEEPING


class AwakeAnimal(NamedTuple):
    """One animal's entity and components."""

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

    @property
    def is_male(self) -> bool:
        return self.physique.form is BodyForm.MALE


def agendas() -> list[tuple[Herd, Agenda]]:
    """In the level's order, which a rewind does not change."""
    every = the(Herds).every
    return [(every[agenda.herd], agenda) for _, agenda in esper.get_component(Agenda)]


def agenda_of(herd: Herd) -> Agenda | None:
    return esper.try_component(herd.leader, Agenda) if esper.entity_exists(herd.leader) else None


def animal_of(entity: int) -> AwakeAnimal | None:
    """None if its herd is not awake, or a program has deleted it."""
    parts = esper.entity_exists(entity) and esper.try_components(entity, Physique, Errand, Conduct)
    return AwakeAnimal(entity, *parts) if parts else None


def animals_of(herd: Herd) -> list[AwakeAnimal]:
    return [animal for entity in herd.members if (animal := animal_of(entity))]


def middle_of(animals: Sequence[AwakeAnimal]) -> complex:
    return sum(each.place for each in animals) / len(animals)


def is_any_underway(animals: Sequence[AwakeAnimal]) -> bool:
    return any(each.errand.is_underway for each in animals)


def is_hunter(herd: Herd) -> bool:
    return bool(herd.species.habits and Doing.STALKING in herd.species.habits.ventures)


def _distance_of(herd: Herd) -> float:
    """Of its home, into the lap."""
    route = the(Road).route
    return float(route.starts[herd.segment] + route.on_segment(herd.segment, herd.home).real)


def weather_over(herd: Herd) -> Weather:
    road = the(Road)
    if not road.spells:
        return CLEAR
    return road.weather.outside(road.route.path_at(min(max(_distance_of(herd), 0), road.route.length)))


def move_to(animal: AwakeAnimal, place: complex) -> None:
    placed, animal.conduct.place = esper.component_for_entity(animal.entity, Placed), place
    point = the(Road).route.on_segment(placed.segment, place)
    placed.along, placed.across = point.real, point.imag


def is_settled(conduct: Conduct, step: int) -> bool:
    """Its last change of posture is over."""
    is_slow = conduct.doing in DOWN or conduct.before in DOWN
    return step - conduct.since >= (RISING if is_slow else POSTURE_CHANGE)


def take_up(conduct: Conduct, doing: Doing, step: int) -> bool:
    """Whether it is now doing that. It ends one change of posture before it begins another, so none snaps."""
    if conduct.doing is not doing and is_settled(conduct, step):
        conduct.begin(doing, step)
    return conduct.doing is doing
