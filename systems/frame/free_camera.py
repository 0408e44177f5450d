"""Look from the editor's viewpoint, if there is one. Reads FreeCamera and View; writes Camera."""

import esper

from components.frame import Camera, View
from components.free_camera import FreeCamera
from components.world import the


class FlyCamera(esper.Processor):
    def process(self) -> None:
        if not (viewpoint := the(FreeCamera).viewpoint):
            return
        camera, view = the(Camera), the(View)
        camera.place, camera.elevation, camera.height, camera.heading, slope, camera.roll, zoom = viewpoint
        camera.focal, camera.sees_bike = view.resting_focal * zoom, False
        camera.horizon = -camera.focal * slope
        camera.cover(view)
