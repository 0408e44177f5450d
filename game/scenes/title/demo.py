"""The ride behind the title: the last level that was ridden, on autopilot."""

from components.camera_mode import CameraMode
from components.draw_list import DrawList
from components.sound import Voice
from game.level.hot_reload import HotReload
from game.ride import Timings
from game.scenes.ride.camera import set_view
from game.scenes.ride.playback import Playback
from game.scenes.ride.session import Session
from game.scenes.ride.sound import RideVoices
from game.shell.app import App
from game.shell.inputs import Inputs

GAIN = 0.55


class Demo:
    def __init__(self, app: App) -> None:
        self._app, self._reload, self.session = app, HotReload(app.level), Session(app.level, mods=app.mods)
        self.session.practise()
        no_keys = Inputs({})  # those that work the menus must not move the ride
        self._playback = Playback(self.session, no_keys)
        self._voices = RideVoices(self._playback, no_keys)

    def close(self) -> None:
        self._reload.cancel()
        self.session.close()

    def tick(self, seconds: float) -> bool:
        if self._reload.poll(seconds, self._app.patience) and not self._reload.errors:
            self._app.level = self._reload.level
            self.session.change_level(self._reload.level)
        return not self._reload.job and self._playback.tick(seconds)

    def voices(self, seconds: float) -> tuple[list[Voice], int]:
        voices, take = self._voices.hear(seconds)
        return [voice._replace(gain=GAIN * voice.gain) for voice in voices], take

    def frame(self, width: int, height: int, timings: Timings | None = None) -> DrawList:
        set_view(ride := self.session.ride, self._app, CameraMode.CHASE)
        return ride.frame(width, height, self.session.blend, timings)
