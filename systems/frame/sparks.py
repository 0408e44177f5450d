"""Strike sparks from the side of each bike that scrapes a wall.

Reads BikePose, Camera, Moment, Scrape and View; writes DrawList.
"""

import esper
import numpy as np

from components.draw_list import DrawList
from components.frame import Camera, Moment, View
from components.ride import Scrape
from components.shown_bike import BikePose
from components.values.lens import NEAR_PLANE
from components.values.numbers import clamp, jumble
from components.values.spaces import FORWARD, RIGHT, UP, Floats, ScreenTriangles, flat_triangles
from components.world import the
from systems.common.puffs import IN_FRONT, puffs

COUNT, LIFE, SHOWER = 70, 7.0, 6.0  # a spark lasts so many steps, and they fly for so many after a touch
PHASES = jumble(COUNT, 30)
# Metres that each goes in its life, from the bike: away from the wall, up, and ahead.
THROWS = np.stack(
    (0.9 * jumble(COUNT, 31) - 0.45, 0.3 + 1.7 * jumble(COUNT, 32), -0.8 - 2.2 * jumble(COUNT, 33)), 1
)
FALL, THICKNESS = 1.4, 0.018  # metres: that one drops in its life, and from its streak's middle to its edge
STREAK = 0.2  # the share of its life that trails behind it
CONTACT = 0.38, 0.45, 0.35  # where they start: metres toward the wall, up and ahead
FROM_SADDLE = 0.9, 0.5, 4.6  # the true place is under the rider's feet, where they would see nothing
WHITE_HOT, RED_HOT = np.array((1.0, 0.95, 0.6, 0.7)), np.array((1.0, 0.36, 0.04, 0.6))
FLASH, FLASH_RADIUS = np.array((1.0, 0.7, 0.25, 0.1)), 0.4


def _seen(pose: BikePose, side: int, points: Floats) -> Floats:
    """From metres toward the wall, up and ahead. They do not lean with the bike."""
    across, _, along = pose.axes[2].tolist()
    seen: Floats = (
        points.dot(((side * along, 0, -side * across), (0, 1, 0), tuple(pose.axes[2]))) + pose.origin
    )
    return seen


def _flights(ages: Floats) -> Floats:
    flights: Floats = ages[:, None] * THROWS * (-1, 1, 1) - ages[:, None] ** 2 * (0, FALL, 0)
    return flights


def streaks(pose: BikePose, scrape: Scrape, step: float, focal: float) -> ScreenTriangles:
    ages = (PHASES + step / LIFE) % 1
    births = step - LIFE * ages
    start = CONTACT if pose.is_seen else FROM_SADDLE
    heads, tails = (
        _seen(pose, scrape.side, start + _flights(each)) for each in (ages, (ages - STREAK).clip(0))
    )
    alive = (births > scrape.began - LIFE / 2) & (births < scrape.step + SHOWER)
    alive &= (heads[:, FORWARD] > 2 * NEAR_PLANE) & (tails[:, FORWARD] > 2 * NEAR_PLANE)
    heads, tails, ages = heads[alive], tails[alive], ages[alive, None]
    head, tail = ((each[:, RIGHT] + 1j * each[:, UP]) * focal / each[:, FORWARD] for each in (heads, tails))
    half_widths = (THICKNESS * focal / np.maximum(heads[:, FORWARD], 6)).clip(0.5)
    aside = 1j * np.exp(1j * np.angle(head - tail)) * half_widths
    colors = (WHITE_HOT + ages * (RED_HOT - WHITE_HOT)) * (1 - ages**4)
    triangles = flat_triangles(np.stack((head + aside, head - aside, tail), axis=1), colors[:, None])
    triangles[..., FORWARD] = IN_FRONT * heads[:, FORWARD, None]
    return triangles


class StrikeSparks(esper.Processor):
    def process(self) -> None:
        step, draw, focal = the(Moment).step, the(DrawList), the(Camera).focal
        for entity, (pose, scrape) in esper.get_components(BikePose, Scrape):
            if not scrape.began - 1 <= step < scrape.step + SHOWER + LIFE:
                continue
            if pose.is_seen:
                bike, left = draw.bikes[entity], clamp(1 - (step - scrape.step) / SHOWER)
                contact = _seen(pose, scrape.side, np.array([CONTACT]))
                flash = puffs(contact, np.array([FLASH_RADIUS]), left * FLASH[None], bike)
                bike.effects += flash, streaks(pose, scrape, step, focal)
            elif pose.is_ridden and the(View).has_effects:
                draw.overlay.append(streaks(pose, scrape, step, focal))
