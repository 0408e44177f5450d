"""Dot the near grass with tufts, to show speed.

Reads Camera, Daylight, Land, Look, Palette and Road; writes DrawList and Surroundings.
They repeat on a square tile, fixed to the map. On flat land they are painted first, so the road and the ponds
cover them.
"""

import math

import esper
import numpy as np
import shapely

from components.daylight import Daylight
from components.level import Land, Look, Palette, Road
from components.values.color import Color
from components.values.marks import BYTE, Form, Marks, corners_at
from components.values.numbers import jumble
from components.values.run_on import RunOn
from components.values.spaces import Ints, Points, pairs
from components.values.terrain import Material
from components.world import the
from systems.common.landforms import Landform, landform
from systems.common.marks import show_marks
from systems.common.surroundings import ROAMING

FADES, COUNT, TILE = (10.0, 20.0), 180, 40.0
SUNNY = Color.of("#D8DC78")
GRASSY = Material.GRASS, Material.MEADOW, Material.WOOD

PLACES = TILE * (jumble(COUNT, 10) + 1j * jumble(COUNT, 11))
IS_SUNNY = np.arange(COUNT) % 3 // 2
# Three blades: right + up * 1j, in metres.
BLADES = np.array([(-0.07, -0.01, -0.13 + 0.13j), (-0.03, 0.04, 0.01 + 0.2j), (0.02, 0.08, 0.14 + 0.12j)])
TUFTS, TUFT_SPAN = pairs((0.6 + 0.7 * jumble(COUNT, 12))[:, None] * BLADES.ravel()), 0.2


def roots_near(middle: complex, reach: float) -> tuple[Points, Ints]:
    """Their places, and which of the tile's tufts each is."""
    north, east = (
        np.arange(math.floor((each - reach) / TILE), math.ceil((each + reach) / TILE))
        for each in (middle.real, middle.imag)
    )
    places = (TILE * (north[:, None] + 1j * east).reshape(-1, 1) + PLACES).ravel()
    (near,) = (np.abs(places - middle) < reach).nonzero()
    return places[near], near % COUNT


def tufts_round(
    middle: complex, land: Landform, run_ons: tuple[RunOn, ...], elevation: float, grass: Color
) -> Marks:
    places, picks = roots_near(middle, ROAMING + FADES[1])
    heights, slopes, paints = land.topmost(places, elevation, grass)
    tufts = corners_at(places, heights)
    normals = np.column_stack((-slopes.real, -slopes.imag, np.ones(len(slopes))))
    tufts["normal"][:, :3] = normals * (BYTE / np.hypot(np.abs(slopes), 1))[:, None]
    # Most are darker than their ground, and the rest have caught the sun.
    tufts["color"][:, :3] = 0.7 * paints[:, :3] + 0.3 * IS_SUNNY[picks, None] * SUNNY + 0.5

    is_grassy = np.isin(paints[:, 3], GRASSY)
    for run_on in run_ons:
        is_grassy &= ~shapely.contains_xy(run_on.outline, places.real, places.imag)
    (kept,) = is_grassy.nonzero()
    corners = tufts.take(kept)[:, None].repeat(BLADES.size, axis=1)
    corners["spread"][..., :2] = TUFTS.take(picks[kept], axis=0)
    return Marks.of(Form.BLADE, FADES, corners, TUFT_SPAN)


class GrowTufts(esper.Processor):
    def process(self) -> None:
        if the(Look).tufts:
            ground = landform(), the(Land).run_ons, the(Road).elevation, the(Palette).grass
            show_marks(tufts_round, *ground, light=the(Daylight).light)
