"""The way into an assignment."""

from pathlib import Path

from game.assignments.assignment import assignment_on
from game.assignments.catalog import assignment_of
from game.level.level import Level
from game.level.schema.assignments import AssignmentSpec
from game.scenes.assignment.commission import Commission
from game.scenes.assignment.scene import AssignmentScene
from game.scenes.loading.scene import open_level
from game.shell.app import App


def open_assignment(app: App, path: Path, which: AssignmentSpec | int, commission: Commission) -> None:
    """Over the present scene, which Back returns to. A number is of one of the level's own."""
    opener = app.scenes.top

    def start(level: Level) -> None:
        assignment = assignment_of(level, which) if isinstance(which, int) else assignment_on(level, which)
        app.scenes.open_over(opener, AssignmentScene(app, assignment, commission))

    open_level(app, path, start)
