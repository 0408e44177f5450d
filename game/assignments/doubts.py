"""Why an assignment cannot be done. Each doubt comes with the key that is at fault."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import esper
import numpy as np

from components.animals import PLAIN_HABITS, Cue, Doing, Herd, Herds
from components.assignment import Assigned
from components.photographer import TETHER, WALKING
from components.values.body import BodyForm
from components.values.habitat import LOWEST, Going
from components.values.lens import EYE_HEIGHT, HEIGHT, RESTING_FOCAL
from components.values.numbers import STEPS_PER_SECOND
from components.values.spaces import Floats, Points
from components.values.ways import Way
from components.values.weather import Weather
from components.wildlife import Errand
from components.world import the
from game.assignments.assignment import Assignment
from game.assignments.wording import act_words, distance_words
from game.level.placement import Placement, places_of, roam_of
from game.level.staging import has_water, is_animal, needs_water
from game.photo.light import Light, light_at
from game.photo.merits import BASE, COMPANY, FACE, LIGHTS, LOW_ANGLE, MOMENTS, PLACE
from game.ride import Ride
from systems.step.hunts import SEES
from systems.step.vigil import CLOUDED, HEAT, TWILIGHT, WET

Doubt = tuple[str, str]

FLAT_OUT = 0.8  # of a brisk ride's time
MISPLACED, TOGETHER = 150.0, 60.0  # metres from `at`; and between two kinds that one picture can hold
FURTHEST = 400.0  # metres from which anything is photographed
LEGS, LEVEL_WITH = 0.5, 30.0  # the share of its height that may be hidden; and metres
ALONG_SIGHT = np.linspace(0.05, 0.95, 19)
BEHIND = np.outer((8, 12, 18, 26, 36, 50, 70), np.exp(1j * np.radians((-15, 0, 15)))).ravel()
"""Where one might stand, from an animal, to have it against a sun that is due south."""
GLARES = 7.0, 136.0  # the heights between which the sun lights an animal from behind
OVERCAST = 0.3  # the cloud that puts out a backlight
UNBIDDEN = Doing.WALKING, Doing.RUNNING, Doing.FLYING, Doing.SHIELDING, Doing.STALKING, Doing.CHASING
LACKS = {
    Doing.DRINKING: "they have no water to walk to",
    Doing.BATHING: "they have no water to walk into",
    Doing.BROWSING: "they have no tree in reach that is the right height",
    Doing.SPARRING: "the herd has no two males that stand near each other",
}


class Location:
    """The herd of an assignment, and what is round it."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment, self.spec, self.staging = assignment, assignment.spec, assignment.staging
        self.level, self.herd = assignment.level, assignment.staging.herd
        self.members = [self.staging.placements[number] for number in self.herd.numbers]
        self.habits = (self.herd.kind.species and self.herd.kind.species.habits) or PLAIN_HABITS
        self.weather: Weather = self.level.road.weather.outside(
            self.level.road.route.path_at(self.herd.distance)
        )

    @cached_property
    def reach(self) -> float:
        """Metres from which the lens makes one of them large enough, and the air lets it be seen."""
        tallest = max(each.height for each in self.members)
        return min(
            tallest * RESTING_FOCAL * self.spec.lens / (HEIGHT * self.spec.size), FURTHEST, self.weather.fog
        )

    @cached_property
    def roadside(self) -> tuple[Points, Floats]:
        """Places on the road near them where one can step off, and their elevations."""
        road = self.level.road
        paths = road.route.path_at(self.herd.distance) + np.arange(-FURTHEST, FURTHEST, 8.0)
        paths = paths % road.route.path_length if road.route.loop else paths.clip(0, road.route.path_length)
        paths = paths[road.ways.along(paths) != Way.TUNNEL].tolist()
        return np.array([*map(road.route.centre, paths)], complex), np.array(
            [road.profile.at(p)[0] for p in paths]
        )

    @cached_property
    def gap(self) -> float:
        """Metres from the road to the nearest of them."""
        return float(np.abs(self.roadside[0][:, None] - self.herd.places).min(initial=math.inf))

    @cached_property
    def sun_heights(self) -> list[float]:
        """From the soonest that one could be there."""
        steps = np.linspace(
            min(FLAT_OUT * self.staging.brisk_steps, self.staging.steps), self.staging.steps, 24
        )
        return [self.staging.sun.place(step)[1] for step in steps.tolist()]

    @property
    def lights(self) -> set[Light]:
        sun, cloud = self.staging.sun, self.weather.cloud
        return {light_at(height, sun, cloud) for height in self.sun_heights}

    def others_within(self, metres: float) -> list[Placement]:
        others = [
            each for each in self.staging.placements if is_animal(each) and each.kind is not self.herd.kind
        ]
        gaps = np.abs(places_of(others, self.level.road.route) - self.herd.place)
        return [each for each, gap in zip(others, gaps.tolist(), strict=True) if gap < metres]

    def _is_seen_from(self, eyes: Points, elevations: Floats, within: float) -> bool:
        """Over the land and past the walls, from any of those."""
        terrain, target = self.level.land.terrain, self.herd.place
        top = terrain.surface(np.array([target]), LOWEST).heights + LEGS * self.members[0].height
        levels, lines = (
            elevations[:, None] + EYE_HEIGHT,
            eyes[:, None] + (target - eyes)[:, None] * ALONG_SIGHT,
        )
        land = terrain.surface(lines.ravel(), LOWEST).heights.reshape(lines.shape)
        is_clear = (land < levels + (top - levels) * ALONG_SIGHT).all(axis=1)
        is_clear &= np.abs(target - eyes) < within
        return not self.level.land.solids.hide(eyes[is_clear], levels[is_clear, 0], target, top.item()).all()

    def is_in_sight(self) -> bool:
        """From the road, or at the end of a walk."""
        if not self.level.land.is_hilly or self.gap < TETHER:
            return True
        places, target = self.roadside[0], self.herd.place
        walked = places + (target - places) * TETHER / np.abs(target - places).clip(TETHER)
        elevations = self.level.land.terrain.surface(walked, LOWEST).heights
        return self._is_seen_from(*self.roadside, self.reach) or self._is_seen_from(
            walked, elevations, self.reach
        )

    def is_in_plain_view(self) -> bool:
        """From the saddle, as one draws level."""
        return not self.level.land.is_hilly or self._is_seen_from(*self.roadside, self.gap + LEVEL_WITH)

    def can_face_the_sun(self) -> bool:
        """From some dry place within a walk of the road, over them."""
        bearing = self.staging.sun.place(0.8 * self.staging.steps)[0]
        spots = self.herd.place - BEHIND[np.abs(BEHIND) < self.reach] * np.exp(1j * bearing)
        spots = spots[np.abs(spots[:, None] - self.roadside[0]).min(axis=1, initial=math.inf) < TETHER - 5]
        if not (len(spots) and (habitat := self.staging.habitat)):
            return bool(len(spots))
        return bool(np.isin(habitat.ground(spots, 0.0), (Going.OPEN, Going.ROAD)).any())

    def rehearse(self) -> tuple[Herd | None, int]:
        """Let the herd plan its moment, as in a ride. Returns it, and how many of it set about that."""
        beside = {
            "at": self.herd.distance,
            "start": min(self.herd.distance, self.level.road.route.length - 1),
        }
        spec = self.spec.model_copy(update={**beside, "within": 30.0, "nerves": "steady"})
        with Ride(self.level, False, conditions=replace(self.assignment.conditions, assignment=spec)) as ride:
            ride.seek(2)
            with ride.world():
                herds = (each for each in the(Herds).every if esper.has_component(each.leader, Assigned))
                errands = esper.get_components(Errand, Assigned)
                return next(herds, None), sum(errand.then == spec.doing for _, (errand, _) in errands)


def _of_the_way(location: Location) -> Iterator[Doubt]:
    spec, staging = location.spec, location.staging
    if spec.at is not None and abs(location.herd.distance - spec.at) > MISPLACED:
        yield "at", f"no {spec.subject} is near there; the nearest is {location.herd.distance:,.0f} m along"
    if staging.metres < -TETHER:
        yield "start", f"its {spec.subject} is {distance_words(-staging.metres)} behind the start"
    if location.gap > TETHER + location.reach:
        why = (
            "the fog lets one see"
            if location.reach == location.weather.fog
            else "a walk and the lens can reach"
        )
        yield (
            "subject",
            f"its {spec.subject} is {location.gap:,.0f} m from the road, which is further than {why}",
        )
    elif not location.is_in_sight():
        yield "subject", f"the land or a wall hides its {spec.subject} from the road, and from a walk off it"
    to_ride = max(1 - min(location.reach, MISPLACED) / max(staging.metres, 1), 0)
    least = (
        FLAT_OUT * staging.brisk_steps * to_ride
        + min(max(location.gap - location.reach, 0), TETHER) / WALKING
    )
    if least > staging.steps:
        way, seconds = distance_words(staging.metres), least / STEPS_PER_SECOND
        yield "within", f"its {spec.subject} is {way} on, which takes at least {seconds:,.0f} s"


def _rare_lack(location: Location) -> str | None:
    cue, heights = (
        location.habits.rarity.cue,
        [math.atan(each / RESTING_FOCAL) for each in location.sun_heights],
    )
    if needs_water(location.herd.kind, location.spec.doing) and not has_water(
        location.herd, location.staging.habitat
    ):
        return LACKS[Doing.DRINKING]
    if cue is Cue.HEAT and (max(heights) < HEAT or location.weather.cloud >= CLOUDED):
        return 'that takes a high sun and a clear sky; try light = "noon"'
    if cue is Cue.TWILIGHT and min(map(abs, heights)) > TWILIGHT:
        return 'that takes twilight; try light = "sunset"'
    if cue is Cue.AURORA and Light.AURORA not in location.lights:
        return 'that takes a clear night with an aurora; try light = "night", and aurora = 1 in [sun]'
    if cue is Cue.RAIN and location.weather.rain <= WET:
        return 'that takes rain; try weather = "rain"'
    return "that takes a hunt, and no lion hunts the herd of an assignment" if cue is Cue.CHASE else None


def _lack(location: Location, doing: Doing) -> str | None:
    """What they would need, to do that."""
    if doing is Doing.RARE:
        return _rare_lack(location)
    if not location.herd.roam:
        return None if doing in location.habits.pastimes else "they are perched, and cannot move"
    if doing is Doing.SHIELDING and not any(each.form is BodyForm.YOUNG for each in location.members):
        return "the herd has no young"
    if doing in (Doing.STALKING, Doing.CHASING) and not any(map(roam_of, location.others_within(SEES))):
        return "no prey roams near them"
    herd, willing = location.rehearse()
    if herd and herd.afloat and doing in (Doing.RUNNING, Doing.DRINKING, Doing.GRAZING):
        return "they are in the water"
    if doing in UNBIDDEN or willing >= 1:
        return None
    return LACKS.get(doing, "they do that only in the water")


def _of_the_herd(location: Location) -> Iterator[Doubt]:
    spec, doing = location.spec, location.assignment.doing
    if spec.doing and doing and (lack := _lack(location, doing)):
        yield "doing", f"no {spec.subject} there will be {act_words(spec.doing)}: {lack}"
    if spec.count > len(location.members):
        yield "count", f"that herd has only {len(location.members)}"
    if "young" in spec.wants and not any(each.form is BodyForm.YOUNG for each in location.members):
        yield "wants", "that herd has no young"
    if "two kinds" in spec.wants and not location.others_within(TOGETHER):
        yield "wants", f"no other kind is within {TOGETHER:.0f} m of that herd"


def _of_the_light(location: Location) -> Iterator[Doubt]:
    spec, lights, doing = location.spec, location.lights, location.assignment.doing
    is_behind = any(GLARES[0] < height < GLARES[1] for height in location.sun_heights)
    if lights == {Light.NIGHT} and spec.light != "night":
        yield "time", 'it is dark by the time that one can be there; if that is meant, write light = "night"'
    elif (spec.is_backlit and not is_behind) or ("golden light" in spec.wants and Light.GOLDEN not in lights):
        yield "wants", 'that takes a low sun; try light = "sunset"'
    elif spec.is_backlit and location.weather.cloud > OVERCAST:
        yield "wants", "the weather hides the sun there"
    elif "silhouette" in spec.wants and not location.can_face_the_sun():
        yield "wants", "there is nowhere in reach of the road to stand with that herd against the sun"
    light = max(LIGHTS[Light.RIM if each is Light.GOLDEN else each] for each in lights)
    most = BASE + MOMENTS[doing or Doing.RARE] + light + FACE + PLACE + LOW_ANGLE + COMPANY
    if spec.three_stars and spec.three_stars > most:
        yield "three_stars", f"no picture of that scores more than {most}"


def doubts_of(assignment: Assignment) -> Iterator[Doubt]:
    location = Location(assignment)
    for doubts in _of_the_way, _of_the_light, _of_the_herd:
        yield from doubts(location)
