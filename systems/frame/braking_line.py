"""Paint arrows on the road ahead: green where the bike's speed will do, and red where it must have braked.

Reads Bike, Camera, Followed, Player, Road, Sport and View; writes Ground.
"""

import esper
import numpy as np

from components.frame import Camera, Ground, View
from components.level import Road
from components.ride import Bike, Handling
from components.values.color import Color
from components.values.numbers import TOP_SPEED, ramp
from components.values.spaces import Floats, MapPoints
from components.world import the
from systems.common.best_line import ON_THE_LIMIT, best_line, line_pace
from systems.common.bike import path_of
from systems.common.plans import pace_for
from systems.common.riders import followed, handling_of, of_followed

REACH, SPACING = 110.0, 4.0
# Two quadrilaterals that meet at the point: metres along + across * 1j.
HALF = np.array([(2.6, 1.2, 0.0 + 0.42j), (2.6, 0.0 + 0.42j, 1.4 + 0.42j)])
ARROW = np.concatenate((HALF, HALF.conj()))
SPEEDS = 0.8, 0.98, 1.08  # the bike's speed over the safe one there, for each colour
COLORS = np.array([Color.of(text).paint(0.8) for text in ("#38D07A", "#FFC832", "#FF3B2F")])


def on_paving(road: Road, paths: Floats, shares: Floats) -> MapPoints:
    """The places that far along the path, and that share of the way from the left edge to the right."""
    left, right, sections = road.paving.sections
    paths = paths % road.route.path_length if road.route.loop else paths
    lefts = np.interp(paths, sections, left)
    return MapPoints(lefts + shares * (np.interp(paths, sections, right) - lefts))


def colors_for(ratios: Floats) -> Floats:
    return np.stack([np.interp(ratios, SPEEDS, channel) for channel in COLORS.T], axis=-1)


def on_best_line(road: Road, paths: Floats) -> MapPoints:
    """The arrows' corners. Each lies along the line, and not along the road."""
    line, corners = best_line(road), paths[:, None, None] + ARROW.real
    rights = 1j * np.exp(1j * line.bearing.along(corners))
    return MapPoints(line.places_along(corners) + rights * ARROW.imag)


def on_centre_line(road: Road, paths: Floats) -> MapPoints:
    corners = paths[:, None, None] + ARROW.real
    return on_paving(road, corners, 0.5 + ARROW.imag / (2 * road.route.half_widths.along(corners)))


class PaintBrakingLine(esper.Processor):
    def process(self) -> None:
        if not (view := the(View)).braking_line:
            return
        road, bike, camera, handling = the(Road), of_followed(Bike), the(Camera), handling_of(followed())
        route, here = road.route, path_of(bike, road.route)
        is_best = view.best_line and handling is Handling.SPORT
        pace = line_pace(road, *ON_THE_LIMIT) if is_best else view.chased_pace or pace_for(road, handling)
        paths = SPACING * np.arange(here // SPACING, (here + REACH) // SPACING)
        paths = paths if route.loop else paths[(paths >= 0) & (paths < route.path_length - SPACING)]
        safe = np.array([pace.at(path) for path in paths.tolist()])
        colors = colors_for(np.where(safe < TOP_SPEED, bike.speed / safe, 0))
        fades = ramp(paths - here, REACH - SPACING, REACH / 2) * ramp(paths - here, 0, 2 * SPACING)
        colors *= fades[:, None]
        places = (on_best_line if is_best else on_centre_line)(road, paths)
        heights = road.profile.heights(paths[:, None, None] + ARROW.real) - camera.elevation
        the(Ground).lay(camera.sees(places), colors[:, None, None], heights)
