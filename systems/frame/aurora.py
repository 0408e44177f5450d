"""Hang the aurora's curtains in the sky, and in the water that mirrors it.

Reads Camera, Daylight, Moment and SunPath; writes DrawList.
"""

import math
from typing import NamedTuple

import esper
import numpy as np

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Moment
from components.values.color import Color
from components.values.numbers import STEPS_PER_SECOND, jumble
from components.values.spaces import UP, Floats, Points, ScreenTriangles, flat_triangles
from components.values.sun import SunPath
from components.world import the


class Curtain(NamedTuple):
    """Bearings are radians from the pole, and heights are slopes above the horizon."""

    first: Floats
    last: Floats
    first_hem: Floats
    last_hem: Floats
    arch: Floats
    drop: Floats
    """From its top to its hem, in the middle."""
    seed: Floats


# Each reaches down toward the horizon somewhere, so that a long lens has one behind its subject.
CURTAINS = Curtain(
    *np.array(
        (
            (-1.25, 0.75, 0.42, 0.02, 0.02, 0.30, 0.0),
            (-0.45, 1.9, 0.015, 0.30, 0.05, 0.24, 2.1),
            (-2.3, 0.1, 0.05, 0.02, 0.07, 0.15, 4.4),
            (0.5, 3.0, 0.02, 0.06, 0.04, 0.17, 1.2),
            (2.5, 4.9, 0.03, 0.26, 0.06, 0.22, 5.3),
        )
    ).T[..., None]
)
RAYS = 110  # to a curtain
ALONG = np.linspace(0, 1, RAYS + 1)
FULLNESS = np.sin(np.pi * ALONG).clip(0) ** 0.5  # they fade to nothing at their ends
RAY_PHASES = math.tau * jumble(len(CURTAINS.seed) * RAYS, 7)[:, None]

MINT, GREEN, TEAL, VIOLET = (Color.of(each) for each in ("#A8FFC0", "#28F08C", "#18B8A0", "#9040E8"))
# Up a ray: where each band begins and ends, as shares of its length, and the light that it adds there.
BANDS = np.array(((0, 0.07), (0.07, 0.3), (0.3, 0.55), (0.55, 1)))
LIGHTS = np.array(
    (
        (MINT.light(0.72), MINT.light(0.62)),
        (GREEN.light(0.62), GREEN.light(0.46)),
        (TEAL.light(0.46), TEAL.mix(VIOLET, 0.5).light(0.36)),
        (VIOLET.light(0.46), VIOLET.light(0.04)),
    )
)
SIDES, ENDS = np.array(((0, 1, 1), (0, 1, 0))), np.array(((0, 0, 1), (0, 1, 1)))  # of a band's two triangles
WIDEST = 1.35  # radians from straight ahead, beyond which no lens sees


class Rays(NamedTuple):
    """Each has a left and a right edge."""

    bearings: Floats
    hems: Floats
    lengths: Floats
    brightness: Floats


def rays_at(seconds: float) -> Rays:
    """Folds drift along each curtain, and where it doubles back it is twice as bright."""
    first, last, first_hem, last_hem, arch, drop, seed = CURTAINS
    fold, ripple = 23 * ALONG + seed + 0.11 * seconds, 53 * ALONG + 3 * seed - 0.19 * seconds
    bearings = first + (last - first) * ALONG + 0.13 * np.sin(fold) + 0.022 * np.sin(ripple)
    hems = first_hem + (last_hem - first_hem) * ALONG + arch * np.sin(np.pi * ALONG)
    hems *= 1 + 0.2 * np.cos(fold) + 0.05 * np.cos(ripple)
    lengths = drop * (0.35 + 0.65 * FULLNESS) * (0.6 + 2 * hems)
    flicker = 1 + 0.12 * np.sin(RAY_PHASES + 0.5 * seconds)
    swell = FULLNESS * (0.8 + 0.2 * np.sin(9 * ALONG + seed - 0.3 * seconds))

    def edges(values: Floats) -> Floats:
        return np.stack((values[:, :-1], values[:, 1:]), axis=-1).reshape(-1, 2)

    return Rays(edges(bearings), edges(hems), edges(lengths) * flicker, edges(swell) * flicker)


def curtains(rays: Rays, pole: float, strength: float, camera: Camera) -> ScreenTriangles:
    off = (rays.bearings + pole - camera.heading + math.pi) % math.tau - math.pi
    is_seen = (np.abs(off).min(axis=1) < camera.half_angle + 0.03) & (np.abs(off).max(axis=1) < WIDEST)
    off, hems, lengths, brightness = (each[is_seen][:, None, SIDES] for each in (off, *rays[1:]))
    heights = (hems + lengths * BANDS[:, ENDS]) / np.cos(off)
    corners: Points = camera.focal * (np.tan(off) + 1j * heights)
    colors = strength * brightness[..., None] * LIGHTS[:, ENDS]
    return flat_triangles(corners.reshape(-1, 3), colors.reshape(-1, 3, 4))


class PaintAurora(esper.Processor):
    def process(self) -> None:
        if not (strength := the(Daylight).aurora):
            return
        draw, pole = the(DrawList), math.pi * (the(SunPath).latitude < 0)
        triangles = curtains(rays_at(the(Moment).step / STEPS_PER_SECOND), pole, strength, the(Camera))
        draw.sky.append(triangles)
        if draw.hills and draw.hills.mirror:
            mirrored = triangles.copy()
            mirrored[..., UP] *= -1
            draw.hills.mirror = draw.hills.mirror._replace(sky=ScreenTriangles(mirrored))
