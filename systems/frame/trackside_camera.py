"""Watch from fixed cameras beside the road, each of which pans and zooms to follow the bike.

Reads Bike, Crash, Land, Moment, Road and View; writes Camera.
Where they stand depends only on the road and the land, so a seek gives the same picture as riding does.
"""

import cmath
import math
from functools import lru_cache
from typing import NamedTuple

import esper
import numpy as np

from components.camera_mode import CameraMode
from components.frame import Camera, Moment, View
from components.level import Road
from components.ride import Bike
from components.shown_bike import Crash
from components.values.bike_art import NOSE
from components.values.numbers import clamp, ease
from components.values.spaces import Points
from components.values.ways import Way
from components.world import the
from systems.common.bike import is_outside_walls
from systems.common.confines import room_beside
from systems.common.landforms import Landform, landform
from systems.common.riders import of_followed

LONGEST_STRETCH, SHORTEST_STRETCH = 170.0, 40.0  # metres of road that one camera covers
LONGEST_WALLED, SHORTEST_WALLED = 90.0, 3.0  # the same between walls, which hide more of a bend
BEYOND = 4.0  # metres past such a stretch that its camera stands, since it has no room to back away
WALLED_STRAY = 1.1  # metres by which a sight line may cut a bend, and still show a bike on its inside
GREATEST_HUMP = 0.5  # metres by which the road may leave a sight line, over a crest or through a dip
WALLED_HEIGHTS = 0.8, 2.2, 1.4
SAMPLES = 17
STANDS_AT = 12, 9  # which of the samples it may stand beside; it mostly sees the bike coming
OFF_ROAD = 2.6  # metres: outside the rails and the chevrons, and short of most trees
HEIGHTS = 1.0, 2.4, 1.5, 3.6  # cameras take these in turn
OPEN_VERGE = 5.0  # metres beside the road that a line of sight may cross before trees are likely
HIGHEST_MAST = 2.5  # metres that it may be raised to see over the land
NEAREST = 2.5  # metres; it backs away from a bike that leaves the road and comes at it
HOVERS_AT, HOVER_HEIGHT = -7 - 7j, 6.0
AIM_HEIGHT = 0.95
UNZOOMED_AT, ZOOM_POWER, WIDEST, LONGEST, STILL_ZOOM = 6.5, 0.84, 0.75, 10.0, 1.3
THROW_STEPS, THROW_WIDENING = 14, 0.35


class CameraSite(NamedTuple):
    fault: float
    """Metres by which its view is worse than is wanted; 0 for a good one."""
    place: complex
    road: float
    """The elevation of the road beside it."""
    eye: float


def straying(place: complex, line: Points) -> float:
    """How far from the centre line its sight lines cut across the country."""
    middles = (place + line)[:, None] / 2
    starts, runs = line[:-1], np.diff(line)
    shares = np.clip(((middles - starts) * runs.conj()).real / (np.abs(runs) ** 2 + 1e-9), 0, 1)
    return float(np.abs(middles - starts - shares * runs).min(axis=1).max())


@lru_cache(maxsize=4)
def best_site(road: Road, land: Landform, start: float, length: float, number: int) -> CameraSite:
    route, paths = road.route, np.linspace(start, start + length, SAMPLES)
    line, elevations = np.array([route.centre(path) for path in paths]), road.profile.heights(paths)
    sites = []
    for sample in STANDS_AT:
        rightward = cmath.rect(1, cmath.phase(line[sample + 1] - line[sample - 1]) + math.pi / 2)
        half_width = route.half_widths.at(paths[sample])
        for side in (1, -1) if number % 3 else (-1, 1):
            place, level = line[sample] + side * (half_width + OFF_ROAD) * rightward, elevations[sample]
            eye = level + HEIGHTS[number % len(HEIGHTS)]
            fault = max(straying(place, line) - half_width - OPEN_VERGE, 0)
            fault += 100 * road.paving.covers(place)
            lowest = land.lowest_eyes(np.full(SAMPLES, place), line, elevations, level).max()
            fault, eye = fault + max(lowest - eye - HIGHEST_MAST, 0), max(eye, lowest)
            sites.append(CameraSite(float(fault), complex(place), float(level), float(eye)))
    return min(sites, key=lambda site: site.fault)


@lru_cache(maxsize=8)
def walled_site(road: Road, land: Landform, start: float, length: float, number: int) -> CameraSite:
    """In a tunnel or on a bridge, it stands at the foot of the wall that is on the outside of the bend."""
    route, end = road.route, start + length + BEYOND
    paths = np.linspace(start, end, SAMPLES)
    line, elevations = np.array([route.centre(path) for path in paths]), road.profile.heights(paths)
    onward = cmath.rect(1, cmath.phase(route.centre(end + 1) - route.centre(end - 1)))
    bend = ((line[0] - line[-1]) / onward).imag
    side = -math.copysign(1, bend) if abs(bend) > 1 else (-1, 1)[number % 2]
    hump = np.abs(elevations - np.linspace(elevations[0], elevations[-1], SAMPLES)).max()
    fault = max(straying(line[-1], line) - WALLED_STRAY, 0) + max(hump - GREATEST_HUMP, 0)
    place, level = line[-1] + side * room_beside(road, end) * onward * 1j, float(elevations[-1])
    return CameraSite(
        float(fault), complex(place), level, level + WALLED_HEIGHTS[number % len(WALLED_HEIGHTS)]
    )


def site_for(road: Road, land: Landform, path: float) -> CameraSite:
    """A stretch that no one camera can see all of is halved. None reaches through a portal."""
    whole = road.route.path_length
    path = path % whole if road.route.loop else clamp(path, 0, whole - 1e-6)
    first, last = road.ways.stretch_at(path) if road.segment_ways else (0.0, whole)
    path = path - whole if path >= last else path  # a lap can begin in the middle of a corner
    choose, longest, shortest = (
        (best_site, LONGEST_STRETCH, SHORTEST_STRETCH)
        if road.ways.at(path) is Way.OPEN
        else (walled_site, LONGEST_WALLED, SHORTEST_WALLED)
    )
    length = (last - first) / math.ceil((last - first) / longest)
    while True:
        number = int((path - first) // length)
        site = choose(road, land, first + number * length, length, number)
        if not site.fault or length / 2 < shortest:
            return site
        length /= 2


def hovering_by(bike: complex, elevation: float) -> CameraSite:
    """No camera between the walls can see a bike that is outside them."""
    return CameraSite(0.0, bike + HOVERS_AT, elevation, elevation + HOVER_HEIGHT)


class WatchFromTrackside(esper.Processor):
    def process(self) -> None:
        view = the(View)
        if view.camera is not CameraMode.TRACKSIDE:
            return
        camera, moment, road, land = the(Camera), the(Moment), the(Road), landform()
        path, bike = road.route.path_at(moment.distance), moment.place - cmath.rect(NOSE, moment.heading)
        site, is_walled = site_for(road, land, path), road.ways.at(path) is not Way.OPEN
        if is_walled and is_outside_walls(of_followed(Bike), road.route):
            site, is_walled = hovering_by(bike, moment.elevation), False
        crash, thrown = of_followed(Crash), 0.0
        if crash.age is not None and crash.landing is not None:  # it takes in the rider too
            thrown = ease(clamp(crash.age / THROW_STEPS))
            bike += thrown * crash.landing / 2
        gap, camera.heading = cmath.polar(bike - site.place)
        gap, eye = max(gap, NEAREST), site.eye
        camera.place = bike - cmath.rect(gap, camera.heading)
        if not is_walled:  # the bike may have left the road
            eye = max(eye, land.lowest_eye(camera.place, bike, moment.elevation, site.road))
        camera.elevation, camera.height = site.road, eye - site.road
        zoom = clamp((gap / UNZOOMED_AT) ** ZOOM_POWER, WIDEST, LONGEST) * (1 - THROW_WIDENING * thrown)
        camera.focal = view.resting_focal * (STILL_ZOOM + view.lens * (zoom - STILL_ZOOM))
        camera.horizon = camera.focal * (eye - moment.elevation - AIM_HEIGHT) / gap
        camera.roll, camera.sees_bike = 0.0, True
        camera.cover(view)
