"""The front door, over the best view, or else the level that was ridden last."""

from contextlib import ExitStack
from functools import partial

from components.draw_list import DrawList
from components.sound import Voice
from components.viewfinder import Aim
from game.level.schema.assignments import AssignmentSpec
from game.level.shipped import shipped_levels
from game.profile.actions import Action
from game.ride import Ride, Show, Timings
from game.scenes.album.scene import AlbumScene
from game.scenes.daily.scene import open_today
from game.scenes.help.scene import HelpScene
from game.scenes.settings.scene import settings_button
from game.scenes.title.create import create
from game.scenes.title.demo import Demo
from game.scenes.title.dropped_files import drop_files
from game.scenes.title.free_ride import free_ride, original_ride
from game.scenes.title.look import title_view
from game.scenes.tour.cards import saving_fault
from game.scenes.tour.scene import continue_tour, open_map
from game.scenes.tour.vista import Vista
from game.shell.app import App
from game.shell.menu import Menu
from game.shell.scene import OpaqueScene
from game.ui.buttons import Button
from game.ui.events import Drop, Event, KeyDown
from game.ui.widget import Widget

TITLE_LEVEL = "reserve"
BEST_VIEW = AssignmentSpec(
    subject="giraffe",
    at=2448,
    start=2422,
    nerves="steady",
    time="06:14",
    until="06:30",
    within=7200,
    weather="clear",
)
BEST_AIM = Aim(yaw=-0.2, pitch=0.08, zoom=1.3)  # the herd is to the right of the words


class TitleScene(Menu, OpaqueScene):
    """It is at the bottom of the stack even when a ride opens first, so it takes the dropped files."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._while_shown = ExitStack()

    def show(self) -> None:
        app = self.app
        has_view = app.level.path == shipped_levels()[TITLE_LEVEL]
        self._demo: Vista | Demo = Vista(app, app.level, BEST_VIEW, BEST_AIM) if has_view else Demo(app)
        self._while_shown.callback(self._demo.close)
        app.progress.refresh()
        app.has_shown_title = True
        app.catalog.refresh()  # so that the levels' cards are drawn before they are wanted

    def hide(self) -> None:
        self._while_shown.close()
        self.gui.focus = None

    close = hide

    def _lead(self) -> Button:
        progress = self.app.progress
        if not progress.has_begun:
            return Button(
                "Start the tour", partial(continue_tour, self.app), "A motorcycle, a camera, and giraffes"
            )
        about = f"{progress.next_event.title} · {progress.stars} of {progress.tour.most_stars} stars"
        return Button("Continue", partial(continue_tour, self.app), about)

    def view(self) -> Widget:
        app, push = self.app, self.app.scenes.push
        ways = [
            Button("Tour map", partial(open_map, app), "Every event, your stars, and the garage"),
            Button("Today's road", partial(open_today, app), "A new road each day, the same for everyone"),
            Button("Free ride", partial(free_ride, app), "Any road, or your own: ride, race or photograph"),
            Button("The original ride", partial(original_ride, app), "Steve Howell's Safari Ride"),
        ]
        lesser = [
            Button("Album", lambda: push(AlbumScene(app)), "Your magazine covers"),
            Button("Create", partial(create, app), "Make a level of your own, and share it"),
            settings_button(app),
            Button("Quit", app.quit),
        ]
        keys = (
            "Stick to choose · A to go"
            if app.inputs.uses_pad
            else "Arrows and Enter, the mouse, or a gamepad"
        )
        return title_view(
            self._lead(), ways, lesser, "" if app.notice.text else keys, saving_fault(app.progress)
        )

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
        return self._demo.frame(width, height, timings)
