"""Pave the road where it runs on past its ends.

Reads Air, Camera, Daylight, Land, Palette and Road; writes DrawList and Surroundings.
"""

import esper
import numpy as np

from components.air import Air
from components.daylight import Daylight
from components.frame import Camera
from components.level import Land, Palette, Road
from components.values.marks import Form, Marks, corners_at
from components.values.run_on import RunOn
from components.values.weather import DARKENING
from components.world import the
from systems.common.marks import show_marks

FADES = 260.0, 440.0


def _paving(_middle: complex, run_ons: tuple[RunOn, ...], road: Road, palette: Palette) -> Marks:
    parts = []
    for run_on in run_ons:
        corners = corners_at(*run_on.triangles)
        corners["color"][..., :3] = palette.gravel if road.gravel_at(run_on.paths[:1, 0])[0] else palette.road
        parts.append(corners)
    size = max(float(np.abs(each.triangles[0] - each.triangles[0][:, :1]).max()) for each in run_ons)
    return Marks.of(Form.PATCH, FADES, np.concatenate(parts), size)


class PaveRunOns(esper.Processor):
    def process(self) -> None:
        run_ons, place = the(Land).run_ons, the(Camera).place
        if any(each.is_within(FADES[1], place) for each in run_ons):
            light = the(Daylight).light * (1 - DARKENING * the(Air).weather.wetness)
            show_marks(_paving, run_ons, the(Road), the(Palette), light=light)
