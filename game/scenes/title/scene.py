"""The front door, over a ride by the autopilot."""

from contextlib import ExitStack, closing
from functools import partial

from components.camera_mode import CameraMode
from components.draw_list import DrawList
from components.ride import Handling
from components.sound import Voice
from game.level.shipped import DEFAULT_LEVEL, shipped_levels
from game.profile.actions import Action
from game.ride import Ride, Show, Timings
from game.scenes.daily.scene import open_today
from game.scenes.field_guide.scene import FieldGuideScene
from game.scenes.help.scene import HelpScene
from game.scenes.play.levels import PlayLevelsScene
from game.scenes.play.races import RaceLevelsScene
from game.scenes.play.scene import play_level
from game.scenes.ride.camera import set_view
from game.scenes.safari.levels import SafariLevelsScene
from game.scenes.safari.scene import go_on_safari
from game.scenes.settings.scene import settings_button
from game.scenes.title.create import create
from game.scenes.title.demo import Demo
from game.scenes.title.dropped_files import drop_files
from game.scenes.title.look import title_view
from game.scenes.track_import.reading import choose_track
from game.shell.app import App
from game.shell.menu import Menu
from game.shell.scene import OpaqueScene
from game.ui.buttons import Button
from game.ui.events import Drop, Event, KeyDown
from game.ui.widget import Widget

FIRST_SAFARI = "reserve"  # where a newcomer should start


class TitleScene(Menu, OpaqueScene):
    """It is at the bottom of the stack even when a ride opens first, so it takes the dropped files."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._while_shown = ExitStack()

    def show(self) -> None:
        self._demo = self._while_shown.enter_context(closing(Demo(self.app)))
        self.app.has_shown_title = True
        self.app.catalog.refresh()  # so that the levels' cards are drawn before they are wanted

    def hide(self) -> None:
        self._while_shown.close()
        self.gui.focus = None

    close = hide

    def _choose_safari(self) -> None:
        app, shipped = self.app, shipped_levels()
        app.scenes.push(levels := SafariLevelsScene(app, app.level, partial(go_on_safari, app)))
        if app.level.path == shipped[DEFAULT_LEVEL]:
            levels.show(shipped[FIRST_SAFARI])

    def view(self) -> Widget:
        app, push = self.app, self.app.scenes.push
        levels = partial(PlayLevelsScene, app, app.level, play_level)
        buttons = [
            Button("Ride", lambda: push(levels()), "Pick a road and go"),
            Button(
                "Time trial", lambda: push(levels(Handling.SPORT)), "Race the clock and a ghost, for a medal"
            ),
            Button(
                "Race",
                lambda: push(RaceLevelsScene(app, app.level, play_level)),
                "Against up to seven rivals",
            ),
            Button("Today's road", lambda: open_today(app), "A new road each day, the same for everyone"),
            Button(
                "Ride your own road", lambda: choose_track(app), "From a GPS track, in the real landscape"
            ),
            Button("Photo safari", self._choose_safari, "Ride gently, and photograph the animals"),
            Button("Field guide", lambda: push(FieldGuideScene(app)), "Your best picture of each animal"),
            Button("Create", lambda: create(app), "Make a level of your own, and share it"),
            settings_button(app),
            Button("Quit", app.quit),
        ]
        keys = (
            "Stick to choose · A to go"
            if app.inputs.uses_pad
            else "Arrows and Enter, the mouse, or a gamepad"
        )
        return title_view(buttons, "" if app.notice.text else keys)

    def back(self) -> None:
        """Only Esc quits from here. A gamepad's B is too easily pressed once too often."""

    def handle(self, event: Event) -> bool:
        app = self.app
        match event:
            case Drop(paths):
                drop_files(app, paths)
            case KeyDown(key) if (
                key == "escape" or app.action_of(key) is Action.QUIT
            ) and not app.inputs.uses_pad:
                app.quit()
            case KeyDown(key) if app.action_of(key) is Action.HELP:
                app.scenes.push(HelpScene(app))
            case _:
                return super().handle(event)
        return True

    @property
    def ride(self) -> Ride:
        return self._demo.session.ride

    def tick(self, seconds: float) -> bool:
        return self._demo.tick(seconds)

    tick_covered = tick

    def voices(self, seconds: float, is_covered: bool) -> tuple[list[Voice], int]:
        return self._demo.voices(seconds)

    def frame(
        self, width: int, height: int, timings: Timings | None = None, show: Show | None = None
    ) -> DrawList:
        set_view(self.ride, self.app, CameraMode.CHASE)
        return self.ride.frame(width, height, self._demo.session.blend, timings, show)
