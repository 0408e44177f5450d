"""Random levels with roaming herds, and a judge of where their animals go."""

import cmath
import math
import random

import numpy as np
import shapely

from components.animals import Doing, RoadBlocks
from components.photographer import Stance
from components.ride import Autopilot, Bike, Timing
from components.values.spaces import pairs
from components.values.terrain import Material
from components.wildlife import Vigil
from systems.common.awake_animals import agendas, animals_of
from systems.common.errands import SLACK
from systems.common.lingering import FORAGING, LINGERS_FOR
from systems.common.predators import HUNTING_RANGE
from systems.common.steering import JOSTLING
from tests.riding.traffic import outlines, touch

KINDS = "zebra", "gazelle", "cow", "elephant", "rhino", "giraffe", "sheep"
WILD_KINDS = *KINDS, "lion", "lion", "flamingo", "duck", "hippo", "ostrich", "ibex", "deer", "pig"


def random_herd_level(seed, kinds=KINDS):
    """The body of a format 2 file: a short road past herds, ponds and barns, flat or hilly."""
    dice = random.Random(seed)
    hilly, handling = seed % 3 > 0, dice.choice(("classic", "sport"))
    text = f'handling = "{handling}"\n'
    text += f"road = {{ width = {dice.choice((3, 4, 8))}, rails = {str(seed % 4 == 0).lower()} }}\n"
    text += f'sun = {{ time = "{dice.choice(("12:00", "12:00", "16:10"))}" }}\n'
    text += f"land = {{ relief = {dice.choice((10, 150))}, seed = {seed} }}\n" * hilly
    text += f"traffic = {{ per_km = 8, seed = {seed} }}\n" * (seed % 4 == 1)
    for _ in range(3):
        length = dice.uniform(120, 260)
        text += f"[[segment]]\nlength = {length}\nturn = {dice.uniform(-120, 120)}\n"
        text += f"radius = {dice.uniform(15, 60)}\n"
        text += f"climb = {dice.uniform(-0.1, 0.1) * length}\n" * hilly + "river = 60\n" * (
            hilly and dice.random() < 0.2
        )
        text += "speed_limit = 40\n" * (dice.random() < 0.5) + "scenery = [\n"
        for _ in range(2):
            along, across = dice.uniform(20, length), dice.choice((-1, 1)) * dice.uniform(3, 22)
            herd = f"herd = {dice.randint(1, 7)}, roam = {dice.choice((8, 40, 80))}"
            text += f'{{ kind = "{dice.choice(kinds)}", along = {along}, across = {across}, {herd} }},\n'
            other = dice.choice(("pond", "barn", "broadleaf"))
            along, across = along + dice.uniform(-15, 25), across + math.copysign(18, across)
            text += f'{{ kind = "{other}", along = {along}, across = {across} }},\n'
        text += "]\n"
    return text


def _is_wet(level, places, margin=0.3):
    if level.land.is_hilly:
        return level.land.terrain.surface(places, -1e4).materials == Material.WATER
    ponds = [shapely.Polygon(pairs(each)).buffer(-margin) for each in level.ponds.outlines]
    return shapely.contains_xy(shapely.union_all(ponds), places.real, places.imag)


def _misplaced(level, herd, awake, roam):
    places = np.array([each.place for each in awake])
    if np.abs(places - herd.homes).max() > roam + 1e-6:
        return "past its roam"
    if level.land.is_hilly and (level.land.terrain.surface(places, -1e4).materials == Material.NONE).any():
        return "off the land"
    if not (herd.afloat or Doing.BATHING in herd.species.habits.ventures) and _is_wet(level, places).any():
        return "in the water"
    for animal in (each for each in awake if each.conduct.doing is Doing.DRINKING):
        ahead = cmath.rect(1, animal.conduct.heading) * np.linspace(0, animal.physique.room + 1, 9)
        if not _is_wet(level, animal.place + ahead, 0).any():
            return "drinking where there is no water"
    for barn in (each for each in level.placements if each.kind.name == "barn"):
        middle = level.road.route.places([(barn.segment, barn.along, barn.across)])
        if np.abs(places - middle).min() < barn.kind.girth * barn.height:
            return "in a barn"
    return None


def _run_over(ride, places):
    points = shapely.points([(place.real, place.imag) for place in places] or [(1e9, 1e9)])
    return (
        any(shapely.dwithin(shape, points, 0.3).any() for shape in outlines(ride)[0])
        and "a vehicle hit an animal"
    )


class Judge:
    """Ask it for a `fault` after each step."""

    def __init__(self, ride):
        self.ride, self.has_lingered, self._before = ride, False, {}

    def _unnatural(self, awake):
        before, self._before = self._before, {e.entity: (e.conduct.place, e.conduct.heading) for e in awake}
        awake = [each for each in awake if each.entity in before]
        for animal in awake:
            (place, heading), conduct = before[animal.entity], animal.conduct
            way = (conduct.place - place) * cmath.rect(1, -conduct.heading)
            if abs(way) > 0.5 or abs(conduct.heading - heading) > 0.3:
                return "an animal snapped"
            if way.real < -1e-9 or abs(way.imag) > 0.02 * abs(way) + 1e-3:
                return "an animal did not go the way that it faced"
        grounded = [each for each in awake if not each.conduct.rise]
        now = np.array([each.place for each in grounded])
        then = np.array([before[each.entity][0] for each in grounded])
        rooms = np.array([each.physique.room for each in grounded])
        gaps, gaps_before = np.abs(now - now[:, None]), np.abs(then - then[:, None])
        is_inside = gaps < np.minimum(JOSTLING * (rooms + rooms[:, None]), gaps_before) - 0.01
        return is_inside.any() and "an animal walked into another"

    def fault(self):
        ride = self.ride
        self.has_lingered |= ride.the(Vigil).lingered >= LINGERS_FOR
        with ride.world():
            herds = [(herd, animals_of(herd)) for herd, _ in agendas()]
        self.awake = [animal for _, awake in herds for animal in awake]
        fault = self._unnatural(self.awake)
        for herd, awake in herds if ride.now % 60 == 0 else ():
            roam = max(herd.roam + FORAGING, HUNTING_RANGE) + SLACK if self.has_lingered else herd.roam
            if where := _misplaced(ride.level, herd, awake, roam):
                fault = f"an animal is {where}"
        if ride.level.road.traffic and ride.now % 5 == 0:
            fault = fault or _run_over(ride, [each.place for each in self.awake]) or touch(ride)
        return fault and f"{fault} at step {ride.now}"


def herd_fault(ride):
    """Ride to the finish on autopilot. Gives what went wrong, if anything, and whether a herd crossed."""
    bike, judge, crossed = ride.the(Bike), Judge(ride), False
    while not ride.the(Timing).laps:
        before = bike.place
        ride.step()
        crossed |= bool(ride.the(RoadBlocks).stretches)
        if fault := judge.fault():
            return fault, crossed
        swept = before, (before + bike.place) / 2, bike.place
        if any(abs(each.place - at) < each.physique.girth + 0.4 for each in judge.awake for at in swept):
            return f"the autopilot touched an animal at step {ride.now}", crossed
        if ride.now > 12_000:
            return "it never finished", crossed
    return None, crossed


def vigil_fault(ride, seed, seconds=60):
    """Stop among the herds, and wait there, with a blast of the horn half way. Gives what went wrong."""
    judge, stop = Judge(ride), random.Random(seed).uniform(0.15, 0.85) * ride.level.road.route.length
    while ride.the(Bike).distance < stop and ride.now < 6000:
        ride.step()
    for step in range(30 * seconds):
        ride.step(Autopilot(horn=step // 10 == 3 * seconds // 2, stance=Stance(cuts_engine=True)))
        if fault := judge.fault():
            return fault
    return None
