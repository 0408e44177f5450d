"""Find the horizon, so that what hills hide can be left out. Reads Camera, Land and View; writes Lookout."""

import esper

from components.frame import Camera, Lookout, View
from components.level import Land
from components.values.horizon import Horizon
from components.values.quality import Quality
from components.world import the


class FindHorizon(esper.Processor):
    def process(self) -> None:
        land, lookout, camera = the(Land), the(Lookout), the(Camera)
        eye = camera.place, camera.eye[2]
        if not land.is_hilly or the(View).quality is Quality.HIGH:
            lookout.horizon = None  # a graphics card draws it all sooner than Python would choose
        elif not (lookout.horizon and lookout.horizon.serves(*eye)):
            lookout.horizon = Horizon(land.terrain.floor_grid, *eye)
