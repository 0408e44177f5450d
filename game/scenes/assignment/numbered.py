"""A level's own assignments, written or made: the choice of level, its list, and one of them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from components.ride import Handling
from game.assignments.assignment import Assignment
from game.assignments.catalog import assignment_of, specs_of
from game.assignments.wording import HOURS, picture_words
from game.level.level import Level
from game.profile.catalog import Summary
from game.scenes.assignment.commission import Commission, Delivery
from game.scenes.assignment.scene import AssignmentScene
from game.scenes.assignment.stars import star_row
from game.scenes.levels.cards import Details
from game.scenes.levels.scene import LevelsScene
from game.scenes.loading.scene import open_level
from game.scenes.ride.file_ride import FileRideScene
from game.scenes.safari.levels import animal_details
from game.shell.app import App
from game.shell.menu import Menu
from game.support.errors import UserError
from game.support.text import one_line, sentence
from game.ui import icons
from game.ui.buttons import Tile
from game.ui.containers import Column, Row
from game.ui.labels import Label, Symbol
from game.ui.lists import ScrollList
from game.ui.theme import AMBER, DIM
from game.ui.widget import Widget


class FileAssignmentScene(AssignmentScene, FileRideScene):
    """A save starts it afresh, since all of its staging may have changed."""

    start_afresh: Callable[[Level], object]
    _saved: Level | None = None

    def change_level(self, level: Level) -> None:
        self._saved = level

    def tick(self, seconds: float) -> bool:
        has_changed = super().tick(seconds)
        if self._saved and self.app.scenes.top is self:
            level, self._saved = self._saved, None
            self.start_afresh(level)
        return has_changed


class AssignmentListScene(Menu):
    """It shows the stars that have been earned since it opened."""

    def __init__(self, app: App, level: Level, handling: Handling | None = None) -> None:
        super().__init__(app)
        self._level, self._specs, self._handling = level, specs_of(level), handling
        self._stars: dict[int, int] = {}

    def scene_for(self, number: int, assignment: Assignment) -> FileAssignmentScene:
        self.gui.focus = number
        go_on = partial(self._start, number + 1) if number + 1 < len(self._specs) else None
        commission = Commission(finished=partial(self._note, number), go_on=go_on)
        scene = FileAssignmentScene(self.app, assignment, commission, self._handling)
        scene.start_afresh = partial(self._follow_save, number)
        return scene

    def _note(self, number: int, delivery: Delivery) -> None:
        self._stars[number] = max(delivery.stars, self._stars.get(number, 0))

    def _start(self, number: int) -> None:
        try:
            self.app.scenes.open_over(self, self.scene_for(number, assignment_of(self._level, number)))
        except UserError as error:
            self.app.notice.tell(str(error).partition("\n")[0].rpartition(": ")[2], is_alarm=True)

    def _follow_save(self, number: int, level: Level) -> None:
        self._level, self._specs = level.in_weather(self._level.weather), specs_of(level)
        self._start(number)

    def _tile(self, number: int) -> Tile:
        spec = self._specs[number]
        picture = sentence(picture_words(spec))
        title = one_line(spec.title).strip() or picture
        terms = f"{picture} · {HOURS[spec.light]}", spec.weather, f"{spec.film} frame{'s' * (spec.film > 1)}"
        words = [Label(title, 20, weight="heavy"), Label(" · ".join(filter(None, terms)), 13, DIM)]
        parts = [Symbol(icons.paw(AMBER), 30, width=38), Column(words, grow=1, height=46)]
        parts += [star_row(self._stars[number], 24)] if number in self._stars else []
        return Tile(
            title, partial(self._start, number), key=number, content=Row(parts, gap=8, padding=(16, 0))
        )

    def view(self) -> Widget:
        tiles = ScrollList([self._tile(number) for number in range(len(self._specs))], 68, gap=10)
        return self.page(self._level.name, Column([tiles]), 640)


class AssignmentLevelsScene(LevelsScene):
    heading, verb = "Assignments", "chooses"

    def choose(self, path: Path) -> None:
        open_level(self.app, path, self._list)

    def _list(self, level: Level) -> None:
        if not specs_of(level):
            raise UserError(f"{level.name} has no animals in reach of its road")
        self.app.scenes.open_over(self, AssignmentListScene(self.app, level))

    def details(self, path: Path, summary: Summary) -> Details:
        return animal_details(summary)
