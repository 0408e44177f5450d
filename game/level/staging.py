"""What an assignment changes of a ride: where it starts, its sun, and the herd that is staged."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from components.animals import PLAIN_HABITS, Cue, Doing, Rarity, Roams
from components.assignment import Assigned, Nerves
from components.movers import Chase
from components.ride import Handling
from components.scenery import Kind
from components.values.habitat import Going, Habitat
from components.values.numbers import STEPS_PER_SECOND
from components.values.spaces import Points
from components.values.sun import SunPath
from components.wildlife import Appointment
from game.level.build.habitat import habitat_of
from game.level.build.hours import sun_for
from game.level.level import Level
from game.level.placement import Placement, places_of, roam_of
from game.level.schema.assignments import AssignmentSpec
from game.level.weather_choices import WeatherChoice
from game.support.errors import UserError, plain, suggestion
from systems.common.herds import split_into_herds
from systems.common.lingering import FORAGING
from systems.common.plans import pace_for

PERCHED = 0.5  # metres of lift, from which an animal stays where it was put
LOOSED, THIRSTY = 6.0, 22.0  # metres that a subject roams, if its author had it stand; and if it needs water
TO_WATER = Doing.DRINKING, Doing.BATHING
RAYS = np.exp(2j * np.pi * np.arange(24) / 24)
NEAR_ROAD = 70.0  # metres
STRIDE, GATHERING = 5.0, 3.0 / STEPS_PER_SECOND**2  # metres between samples of the road; and a bike's pick-up
LEEWAY, TIME_THERE, STALK = 1.2, 48.0, 35.0  # times a brisk ride, seconds more, and more again on foot
EARLY = 0.8  # of a brisk ride: nobody is there sooner


class StagingError(UserError):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key
        """Of the assignment: the one that is at fault."""


class Gathering(NamedTuple):
    """Animals of a level that make one herd."""

    numbers: list[int]
    """Among its placements."""
    kind: Kind
    places: Points
    distance: float
    """Of the road beside their middle, into the lap."""
    across: float
    roam: float

    @property
    def place(self) -> complex:
        return complex(self.places.mean())


@dataclass(frozen=True)
class Staging:
    placements: list[Placement]
    habitat: Habitat | None
    sun: SunPath
    herd: Gathering
    assigned: Assigned
    start: float
    metres: float
    """Along the road, from the start to the herd. It is negative if they are behind."""
    brisk_steps: int
    """To ride there at the bend signs' speeds."""
    steps: int
    """That it allows."""


def is_animal(thing: Placement) -> bool:
    return bool(thing.kind.species or roam_of(thing))


def as_assigned(level: Level, spec: AssignmentSpec) -> Level:
    """In its weather, unless another has been chosen."""
    return level.in_weather(level.weather or (WeatherChoice(spec.weather) if spec.weather else None))


def handling_of(level: Level, spec: AssignmentSpec | None) -> Handling:
    return Handling(spec.handling) if spec and spec.handling else level.handling


def rarity_of(kind: Kind, doing: str | None) -> Rarity | None:
    """None unless that is its rare thing."""
    species = kind.species
    return (species.habits or PLAIN_HABITS).rarity if species and doing and doing == species.rare else None


def needs_water(kind: Kind, doing: str | None) -> bool:
    return doing in TO_WATER or bool((rarity := rarity_of(kind, doing)) and rarity.at_water)


def _answers_horn(kind: Kind, doing: str | None) -> bool:
    return bool((rarity := rarity_of(kind, doing)) and rarity.cue is Cue.HORN and not rarity.on_the_move)


def has_water(herd: Gathering, habitat: Habitat | None) -> bool:
    """Where one of them can walk to it."""
    if not (habitat and herd.roam):
        return False
    reach = herd.roam + FORAGING - 1
    for place in herd.places[:6].tolist():
        walks = habitat.walks(np.full(len(RAYS), place), place + reach * RAYS, 0.8, (Going.OPEN,))
        if Going.WATER in walks.stopped_by:
            return True
    return False


def let_loose(placements: list[Placement], subject: str, doing: str | None) -> list[Placement]:
    """The subject is live, even where its author had it stand. The truck would be in every picture."""

    def loosed(thing: Placement) -> Placement:
        if thing.kind.name != subject or not thing.kind.species or thing.behaviours or thing.lift > PERCHED:
            return thing
        return thing._replace(behaviours=(Roams(THIRSTY if needs_water(thing.kind, doing) else LOOSED),))

    return [loosed(each) for each in placements if not any(isinstance(b, Chase) for b in each.behaviours)]


def gatherings(level: Level, placements: list[Placement], subject: str) -> list[Gathering]:
    """Of that kind. Those that are perched make one only if there are no others."""
    route, found = level.road.route, []
    numbers = [number for number, each in enumerate(placements) if roam_of(each)]
    if not any(placements[number].kind.name == subject for number in numbers):
        numbers = [number for number, each in enumerate(placements) if each.kind.species]
    animals = [placements[number] for number in numbers]
    places = places_of(animals, route)
    for run in split_into_herds([(each.kind, roam_of(each), each.segment) for each in animals], places):
        if (first := animals[run.start]).kind.name == subject:
            near = route.starts[first.segment] + first.along
            path, across = route.locate(complex(places[run].mean()), near)
            distance = route.distance_near(path)
            distance = distance % route.length if route.loop else min(max(distance, 0), route.length)
            found.append(Gathering(numbers[run], first.kind, places[run], distance, across, roam_of(first)))
    return found


def metres_to(level: Level, start: float, distance: float) -> float:
    route = level.road.route
    return (distance - start) % route.length if route.loop else distance - start


def brisk_steps(level: Level, handling: Handling, start: float, metres: float) -> int:
    """From a standstill, at the speeds of the bends' signs."""
    pace, first = pace_for(level.road, handling), level.road.route.path_at(start)
    speed = steps = 0.0
    for path in np.arange(first, first + metres, STRIDE).tolist():
        faster = max(min(math.sqrt(speed**2 + 2 * GATHERING * STRIDE), pace.at(path)), 0.05)
        speed, steps = faster, steps + 2 * STRIDE / (speed + faster)
    return round(steps)


def _choose(level: Level, spec: AssignmentSpec, herds: list[Gathering], habitat: Habitat | None) -> Gathering:
    """The nearest to `at`, or else the first on the way that will do."""
    if (at := spec.at) is not None:
        return min(herds, key=lambda each: abs(complex(each.distance - at, each.across / 2)))

    def order(herd: Gathering) -> tuple[bool, bool, bool, float]:
        metres = metres_to(level, spec.start, herd.distance)
        return metres < 0, abs(herd.across) > NEAR_ROAD, len(herd.numbers) < spec.count, abs(metres)

    herds = sorted(herds, key=order)
    if not needs_water(herds[0].kind, spec.doing):
        return herds[0]
    return next((each for each in herds if has_water(each, habitat)), herds[0])


def _time_there(spec: AssignmentSpec, kind: Kind) -> float:
    is_afoot = Nerves(spec.nerves) is Nerves.SKITTISH or "silhouette" in spec.wants
    rarity = rarity_of(kind, spec.doing)
    return TIME_THERE + STALK * is_afoot + (rarity.wait + 3 * rarity.lasts if rarity else 0)


def _no_such_animal(level: Level, subject: str) -> StagingError:
    names = {each.kind.name for each in level.placements if is_animal(each)}
    others = suggestion(subject, names) or "; it has none at all"
    return StagingError("subject", f'this level has no animal that is a "{plain(subject)}"{others}')


def stage(level: Level, spec: AssignmentSpec) -> Staging:
    """Raises a StagingError if the level has no such animal, or no such start."""
    level, route = as_assigned(level, spec), level.road.route
    if spec.start >= route.length:
        raise StagingError("start", f"it starts {spec.start:,.0f} m along a road of {route.length:,.0f} m")
    placements, habitat = let_loose(level.placements, spec.subject, spec.doing), level.habitat
    if sum(map(roam_of, placements)) != sum(map(roam_of, level.placements)):
        habitat = habitat_of(level.road, level.land, level.ponds, placements)
    if not (herds := gatherings(level, placements, spec.subject)):
        raise _no_such_animal(level, spec.subject)
    herd = _choose(level, spec, herds, habitat)
    metres = metres_to(level, spec.start, herd.distance)
    brisk = brisk_steps(level, handling_of(level, spec), spec.start, metres)
    within = spec.within or 5 * math.ceil(
        (LEEWAY * brisk / STEPS_PER_SECOND + _time_there(spec, herd.kind)) / 5
    )
    steps = max(round(within * STEPS_PER_SECOND), 1)
    act = Doing(spec.doing) if spec.doing in tuple(Doing) else None
    cues = (
        Assigned(Nerves(spec.nerves), not _answers_horn(herd.kind, spec.doing)),
        Appointment(act, int(EARLY * min(brisk, steps)), 2 * steps),
    )
    for number in herd.numbers:
        placements[number] = placements[number]._replace(behaviours=(*placements[number].behaviours, *cues))
    return Staging(
        placements, habitat, sun_for(spec, level.sun, steps), herd, cues[0], spec.start, metres, brisk, steps
    )
