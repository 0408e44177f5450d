"""Raise smoke from a sliding tyre, and dust from rough ground and from a crash.

Reads Bike, BikePose, Crash, Daylight, Feel, Land, Moment, Palette and Road; writes DrawList.
"""

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import BikeDraw, DrawList
from components.frame import Moment
from components.level import Palette, Road
from components.ride import Bike
from components.shown_bike import BikePose, Crash, Feel
from components.values.bike_art import AXLE, NOSE
from components.values.color import Color
from components.values.numbers import jumble
from components.values.spaces import Floats
from components.world import the
from systems.common.bike import path_of
from systems.common.ground_colors import DUST, dust_of, ground_under
from systems.common.puffs import puffs

SMOKE = Color.of("#E8EAEE")
IN_TUNNEL = 0.45  # the light that a tunnel leaves it
COUNT = 12
TRAIL_STEPS, TRAIL_LENGTH = 9.0, 1.3  # a puff's life, and the metres that it drifts back
CLOUD_STEPS = 24.0
PHASES, SIDEWAYS, RISES = np.arange(COUNT) / COUNT, 2 * jumble(COUNT, 20) - 1, 0.4 + jumble(COUNT, 21)
RIM = 0.45


def cloud(pose: BikePose, ahead: Floats, right: Floats, up: Floats) -> Floats:
    """Places about the bike that do not lean with it."""
    across, _, along = pose.axes[2].tolist()
    upright = (along, 0, -across), (0, 1, 0), (across, 0, along)
    places: Floats = np.array((right, up, ahead)).T.dot(upright) + pose.origin
    return places


def dust_color(entity: int) -> Color:
    ground, material = ground_under(
        esper.component_for_entity(entity, Bike), the(Moment).of(entity).elevation
    )
    return DUST if ground == the(Palette).road else dust_of(ground, material)


def light_on(entity: int) -> float:
    road = the(Road)
    path = path_of(esper.component_for_entity(entity, Bike), road.route)
    return the(Daylight).light * (1 - (1 - IN_TUNNEL) * float(road.ways.enclosure(np.array(path))))


def raise_smoke(entity: int, bike: BikeDraw, pose: BikePose, feel: Feel, crash: Crash) -> None:
    if crash.age is not None and crash.age < CLOUD_STEPS:
        grown = (crash.age / CLOUD_STEPS) ** 0.5
        centres = cloud(pose, NOSE - 1.2 * grown * PHASES, 1.3 * grown * SIDEWAYS, 0.2 + 0.6 * grown * RISES)
        radii, covers = (0.1 + 0.3 * grown) * RISES, np.full(COUNT, 0.7 * crash.force * (1 - grown**2))
        color = dust_color(entity)
    elif feel.slide or feel.rough:
        ages = (PHASES + the(Moment).step / TRAIL_STEPS) % 1
        right = ages * (0.55 * SIDEWAYS - 0.9 * pose.lean)
        centres = cloud(pose, -AXLE - 0.15 - TRAIL_LENGTH * ages, right, 0.08 + 0.5 * ages * RISES)
        radii, covers = 0.09 + 0.3 * ages, max(0.75 * feel.slide, 0.55 * feel.rough) * (1 - ages)
        color = dust_color(entity) if feel.rough else SMOKE
    else:
        return
    colors = covers[:, None] * color.times(light_on(entity)).paint()
    bike.effects.append(puffs(centres, radii, colors, bike, RIM))


class RaiseSmoke(esper.Processor):
    def process(self) -> None:
        for entity, (pose, feel, crash) in esper.get_components(BikePose, Feel, Crash):
            if pose.is_seen:
                raise_smoke(entity, the(DrawList).bikes[entity], pose, feel, crash)
