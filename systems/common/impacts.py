"""What becomes of a bike that has hit something: it glances off a wall, or its rider is thrown.

Replays depend on the glancing. The throw is only drawn.
"""

import cmath
import math

import numpy as np

from components.level import Road
from components.ride import Bike, Scrape
from components.values.footprint import Footprint
from components.values.numbers import METRES_A_SECOND, clamp

TOUCHING = 0.03  # metres
STEEPEST = math.radians(33)  # to the wall; any more is a crash
HARDEST = 10 * METRES_A_SECOND  # toward the wall; what is left of an earlier touch adds to it
FRICTION = 0.4  # the speed along the wall that a touch takes, for the speed toward it
REBOUND, LEAST_REBOUND = 0.15, math.radians(1.5)  # a share of the angle at which it came in, and so much more
SHAKEN, SHAKEN_PER_BLOW = 10, 4 / METRES_A_SECOND  # steps: after any touch, and more for its speed

FLIGHT, FURTHEST = 7.0, 4.0  # a thrown rider goes as far as in so many steps, up to so many metres
ASIDE = 2.3  # metres
CLEAR_OF_EDGE = 0.6


def normal_at(walls: Footprint, point: complex, course: complex) -> complex | None:
    """Out of the wall that was hit at this point, if one was. A post is no wall."""
    is_long = walls.starts != walls.ends
    starts, spans, radii = walls.starts[is_long], (walls.ends - walls.starts)[is_long], walls.radii[is_long]
    if not len(starts):
        return None
    shares = ((point - starts) / spans).real
    offsets = point - starts - shares.clip(0, 1) * spans
    nearest = int(np.argmin(np.abs(offsets) - radii))
    offset, across = complex(offsets[nearest]), complex(1j * spans[nearest] / abs(spans[nearest]))
    if abs(offset) > radii[nearest] + TOUCHING:
        return None
    if radii[nearest] and abs(offset) > 1e-6:
        return offset / abs(offset)
    return -across if (across / course).real > 0 else across


def glance(bike: Bike, scrape: Scrape, normal: complex, course: float, step: int) -> bool:
    """Turn the bike along the wall, and slow it, unless it has hit too steeply or too hard for that."""
    seen = normal * cmath.rect(1, -bike.heading)
    facing = math.asin(clamp(-seen.real))
    angle = max(facing, math.asin(clamp(-(normal * cmath.rect(1, -course)).real)))  # it may have been nudged
    blow = bike.speed * math.sin(angle)
    until = max(scrape.until, step + SHAKEN) + SHAKEN_PER_BLOW * blow
    if angle > STEEPEST or until - step > SHAKEN + SHAKEN_PER_BLOW * HARDEST:
        return False
    side = -1 if seen.imag > 0 else 1
    bike.yaw -= side * (facing + REBOUND * angle + LEAST_REBOUND)
    bike.speed, bike.handled = bike.speed * math.cos(angle) - FRICTION * blow, True
    if step > scrape.until:
        scrape.began, scrape.blow = step, blow
    scrape.step, scrape.until, scrape.side, scrape.speed = step, until, side, bike.speed
    return True


def _kept_on_road(place: complex, bike: Bike, road: Road) -> complex:
    """Beside it there may be a rail, or a drop."""
    path, across = road.route.locate(place, bike.distance)
    centre, room = road.route.centre(path), max(road.route.half_widths.at(path) - CLEAR_OF_EDGE, 0.0)
    return place if abs(across) <= room else centre + (place - centre) * room / abs(across)


def landing_of(bike: Bike, road: Road, normal: complex | None) -> complex:
    """Where the rider comes down, from the bike: along and clear of a wall, or past the side of all else."""
    course = cmath.rect(1, bike.heading)
    if normal is None:
        onward, aside = course * bike.on_road, course * (-1j if bike.across > 0 else 1j)
    else:
        onward, aside = course - normal * (course / normal).real, normal
        if abs(onward) < 0.4:  # straight back would be on top of the bike
            aside = 0.5 * normal + course * (-1j if bike.across > 0 else 1j)
    landing = onward * min(FLIGHT * bike.speed, FURTHEST) + ASIDE * aside
    return _kept_on_road(bike.place + landing, bike, road) - bike.place if bike.on_route else landing
