"""The ways to ride that need no stars."""

from collections.abc import Callable
from functools import partial

from components.ride import Handling
from game.level.level import Level
from game.level.shipped import DEFAULT_LEVEL, shipped_levels
from game.scenes.assignment.numbered import AssignmentLevelsScene
from game.scenes.field_guide.scene import FieldGuideScene
from game.scenes.levels.scene import LevelsScene
from game.scenes.loading.scene import open_level
from game.scenes.play.levels import PlayLevelsScene
from game.scenes.play.races import RaceLevelsScene
from game.scenes.play.scene import PlayScene, play_level
from game.scenes.ride.session import Session
from game.scenes.safari.levels import SafariLevelsScene
from game.scenes.safari.scene import go_on_safari
from game.scenes.track_import.reading import choose_track
from game.shell.app import App
from game.shell.menu import Choices
from game.ui.buttons import Button

FIRST_SAFARI = "reserve"  # where a newcomer should start


def original_ride(app: App) -> None:
    """As `play` alone starts it."""

    def start(level: Level) -> None:
        app.scenes.open(PlayScene(app, Session(level, mods=app.mods)))

    open_level(app, shipped_levels()[DEFAULT_LEVEL], start)


def _choose_for_animals(app: App, new_scene: Callable[[Level], LevelsScene]) -> None:
    shipped = shipped_levels()
    app.scenes.push(levels := new_scene(app.level))
    if app.level.path == shipped[DEFAULT_LEVEL]:
        levels.show(shipped[FIRST_SAFARI])


def free_ride(app: App) -> None:
    push, levels = app.scenes.push, partial(PlayLevelsScene, app, app.level, play_level)
    assignments, safaris = (
        partial(AssignmentLevelsScene, app),
        partial(SafariLevelsScene, app, go=partial(go_on_safari, app)),
    )
    buttons = [
        Button("Ride", lambda: push(levels()), "Pick a road and go"),
        Button("Time trial", lambda: push(levels(Handling.SPORT)), "Race the clock and a ghost, for a medal"),
        Button(
            "Race", lambda: push(RaceLevelsScene(app, app.level, play_level)), "Against up to seven rivals"
        ),
        Button("Ride your own road", partial(choose_track, app), "From a GPS track, in the real landscape"),
        Button(
            "Assignments",
            partial(_choose_for_animals, app, assignments),
            "A picture against the clock, on any level",
        ),
        Button(
            "Photo safari",
            partial(_choose_for_animals, app, safaris),
            "Ride gently, and photograph the animals",
        ),
        Button("Field guide", lambda: push(FieldGuideScene(app)), "Your best picture of each animal"),
    ]
    push(Choices(app, "Free ride", buttons))
