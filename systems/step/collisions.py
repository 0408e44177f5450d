"""Stop each bike at whatever it hit, or turn it along a wall that it only grazed.

Reads Chassis, Clock, Controls, Footing, Land, LastStep, Racer, Road, SceneryIndex, Sport and Vehicle; writes
Bike, Penalty and Scrape.
The bike is a point, a rail a line, a vehicle a box, and anything else a circle. In sport, a building, a
wall or a hedge is its footprint. The Solids of the road and of the land are the same in both handlings.
"""

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace

import esper
import numpy as np

from components.level import Land, Road
from components.race import Racer
from components.ride import Bike, Clock, Controls, Footing, Incident, LastStep, Penalty, Scrape, Sport
from components.values.footprint import Footprint, footprint_of
from components.values.mesh import Mesh
from components.values.spaces import Floats, Points, Rows
from components.world import the
from systems.common.bike import BUMP_SPEED, follow_legs, hold, settle
from systems.common.impacts import glance, landing_of, normal_at
from systems.common.outlines import (
    HEADROOM,
    WIDEST_THING,
    are_at_bike_height,
    are_level_with,
    plain_outlines,
    wall_outlines,
)
from systems.common.scenery_index import SceneryIndex
from systems.common.solids import solid_hit
from systems.common.traffic import vehicle_hits
from systems.common.walls import THINNEST, wall_hits

SPORT_HOLD = 42  # steps from a crash to its put-back
STOPS_SHORT = 0.05  # a bike stops this many metres short of what it hit
OVERLAP = 0.02  # a barrier's pieces count as this much longer, so that no bike slips between two
MOST_GLANCES = 3  # in one step


def _footprint_hits(things: Rows, centres: Points, course: float, meshes: list[Mesh]) -> Iterator[Floats]:
    fields = things[["mesh", "bearing", "height", "length", "mirrored"]].tolist()
    for centre, (mesh, bearing, *shape) in zip(centres.tolist(), fields, strict=True):
        yield wall_hits(footprint_of(meshes[mesh]).placed(centre, bearing - course, *shape))


def first_hit(
    things: Rows, start: complex, end: complex, own: int = -1, meshes: list[Mesh] | None = None
) -> float | None:
    """How far it is from the start to the first thing in the way, other than the bike's `own` entity.

    Given the MeshTable's `meshes`, things that have a footprint stand on that.
    """
    length, course = cmath.polar(end - start)
    sizes = things["height"] * (np.maximum(things["girth"] + 1, things["wall_reach"])) + things["length"]
    things = things.compress(np.abs(things["place"] - start) < sizes + length + 1)
    if not len(things):  # as at nearly every step
        return None
    things = things.compress(are_at_bike_height(things) & (things["entity"] != own))
    centres = (things["place"] - start) * cmath.rect(1, -course)  # so the bike rides along the real axis

    walls: list[Floats] = []
    if meshes is not None and (is_walled := things["wall_reach"] > 0).any():
        reaches = things["wall_reach"] * np.maximum(things["height"], things["length"]) + 2 * STOPS_SHORT
        close = is_walled & (np.abs(centres.imag) < reaches) & (np.abs(centres.real) < reaches + length)
        if close.any():
            walls += _footprint_hits(things.compress(close), centres[close], course, meshes)
        things, centres = things.compress(~is_walled), centres[~is_walled]

    spare = (things["girth"] * things["height"]) ** 2 - centres.imag**2
    circles = (centres.real - np.sqrt(np.abs(spare)))[spare > 0]

    half_lengths = np.where(things["length"] > 0, things["length"], things["height"]) / 2 + OVERLAP
    halves = half_lengths * things["barrier"] * np.exp(1j * (things["bearing"] - course))
    astride = np.abs(centres.imag) < np.abs(halves.imag)
    centres, halves = centres[astride], halves[astride]
    lines = centres.real - halves.real * centres.imag / halves.imag

    hits = np.concatenate((circles, lines, *walls))
    # Looking past the end keeps a creeping bike from landing on a line, where rounding would let it through.
    hits = hits[(hits >= 0) & (hits <= length + STOPS_SHORT)]
    return float(hits.min()) if len(hits) else None


def thing_hit(last: LastStep, bike: Bike, entity: int) -> float | None:
    index = the(SceneryIndex)
    near, within, meshes = index.obstacles_near(last.place, WIDEST_THING), WIDEST_THING, None
    if esper.has_component(entity, Sport):
        meshes = index.mesh_table.meshes
        if (wider := index.widest_walls + abs(bike.place - last.place) + 1) > within:
            near, within = index.obstacles_near(last.place, wider), wider
    reached = first_hit(near, last.place, bike.place, entity, meshes)
    if reached is None or not the(Land).is_hilly:  # standing things on the land is too slow for every step
        return reached
    near = index.ridden_near(last.place, within)
    return first_hit(
        near.compress(are_level_with(near, last.elevation)), last.place, bike.place, entity, meshes
    )


def hits_of(entity: int, bike: Bike, last: LastStep, is_exposed: bool) -> Iterator[float | None]:
    """How far it is to the first of each sort of obstacle. Things count only for a bike that is exposed."""
    road = the(Road)
    if is_exposed:
        yield thing_hit(last, bike, entity)
    if not bike.on_route:
        for solids in road.walls, the(Land).solids:
            yield solid_hit(solids, last, bike.place, STOPS_SHORT, are_keyed=True)
    if road.traffic:
        yield from vehicle_hits(
            last.place, bike.place, esper.component_for_entity(entity, Footing).elevation, road
        )


def walls_near(place: complex, entity: int) -> Footprint:
    """Of every sort that the bike can hit, on the map."""
    index = the(SceneryIndex)
    things = index.obstacles_near(place, max(WIDEST_THING, index.widest_walls + 1))
    reaches = (things["wall_reach"] + 1) * np.maximum(things["height"], things["length"]) + 1
    things = things.compress((np.abs(things["place"] - place) < reaches) & (things["lift"] < HEADROOM))
    is_walled = (things["wall_reach"] > 0) & esper.has_component(entity, Sport)
    parts = [plain_outlines(things.compress(things["barrier"].astype(bool) & ~is_walled))]
    for walls in wall_outlines(things.compress(is_walled)):
        parts.append(walls._replace(radii=np.maximum(walls.radii, THINNEST)))
    for solids in the(Road).walls, the(Land).solids:
        rows = solids.near(place, 1.0)
        parts.append(Footprint(solids.starts[rows], solids.ends[rows], solids.radii[rows]))
    return Footprint(*map(np.concatenate, zip(*parts, strict=True)))


def stop_short(bike: Bike, road: Road, start: complex, reached: float) -> None:
    leg = road.route.legs[bike.leg]
    stop = start + cmath.rect(max(reached - STOPS_SHORT, 0), cmath.phase(bike.place - start))
    point = (stop - leg.origin) * cmath.rect(1, -leg.bearing)
    bike.x, bike.y, bike.handled = point.real, point.imag, True
    settle(bike, road)


def slide_on(bike: Bike, road: Road, metres: float) -> None:
    bike.x += metres * math.cos(bike.yaw)
    bike.y += metres * math.sin(bike.yaw)
    follow_legs(bike, road.route)
    settle(bike, road)


def crash(entity: int, bike: Bike, penalty: Penalty, normal: complex | None) -> None:
    penalty.incident, penalty.incident_step = Incident.CRASH, the(Clock).step
    penalty.landing = landing_of(bike, the(Road), normal) if bike.speed > BUMP_SPEED else None
    if esper.has_component(entity, Sport):
        penalty.held_until = penalty.incident_step + SPORT_HOLD
    else:
        hold(penalty, penalty.incident_step, bike.speed)
    bike.speed = 0.0


def meet_obstacles(entity: int, bike: Bike, penalty: Penalty, last: LastStep, hits_on_road: bool) -> None:
    road, scrape = the(Road), esper.try_component(entity, Scrape)
    for glances_left in reversed(range(MOST_GLANCES)):
        # The autopilot has to finish any level, even one with a cow on the centre line.
        is_exposed = hits_on_road or not bike.on_road or penalty.left_route_at is not None
        if not (hits := [hit for hit in hits_of(entity, bike, last, is_exposed) if hit is not None]):
            return
        length, course = cmath.polar(bike.place - last.place)
        point = last.place + cmath.rect(min(hits), course)
        normal = normal_at(walls_near(point, entity), point, cmath.rect(1, course))
        stop_short(bike, road, last.place, min(hits))
        if not (scrape and normal and glance(bike, scrape, normal, course, the(Clock).step)):
            crash(entity, bike, penalty, normal)
            return
        last = replace(last, place=bike.place)
        slide_on(bike, road, max(length - min(hits), STOPS_SHORT) if glances_left else 0.0)


class StopAtObstacles(esper.Processor):
    def process(self) -> None:
        bikes = esper.get_components(Bike, Controls, Penalty, LastStep)
        for entity, (bike, controls, penalty, last) in bikes:
            if bike.speed:
                racer = esper.try_component(entity, Racer)
                hits_on_road = controls.manual or bool(racer and racer.is_exposed)
                meet_obstacles(entity, bike, penalty, last, hits_on_road)
