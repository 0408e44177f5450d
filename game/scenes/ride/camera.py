"""Set a ride's view as the player likes it."""

from components.camera_mode import CameraMode
from components.frame import View
from game.ride import Ride
from game.shell.app import App


def set_view(ride: Ride, app: App, camera: CameraMode, braking_line: bool = False) -> None:
    view, settings = ride.the(View), app.settings
    view.roll, view.lens, view.motion = settings.roll, settings.lens, settings.motion
    view.field_of_view, view.miles, view.effects = settings.field_of_view, settings.mph, True
    view.best_line, view.livery = settings.best_line, app.progress.paint.livery
    view.camera, view.braking_line, view.quality = camera, braking_line, app.quality
