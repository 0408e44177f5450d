"""One stop on the tour, and how it earns its stars."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from components.race import Race
from components.ride import Handling
from game.assignments.lessons import Lesson
from game.level.conditions import Conditions
from game.level.schema.assignments import AssignmentSpec
from game.level.shipped import shipped_levels
from game.level.weather_choices import WeatherChoice
from game.medals import Medal
from game.tour.schema import RaceSpec, TrialSpec

MOST_STARS = 3  # of one event
MEDAL_STARS = {None: 1, Medal.BRONZE: 1, Medal.SILVER: 2, Medal.GOLD: 3, Medal.PLATINUM: 3}


def _position_goal(position: int, riders: int) -> str:
    return "Win" if position == 1 else "Finish" if position == riders else f"Finish in the first {position}"


@dataclass(frozen=True)
class TourEvent:
    id: str
    title: str
    words: str
    """From the magazine's editor."""
    level: str
    """The name of a shipped one."""
    place: tuple[float, float]
    """On the map: shares of its width and height, from the top left."""
    stars: int
    """That open it: its region's, or more."""
    task: AssignmentSpec | RaceSpec | TrialSpec
    lesson: Lesson | None = None

    @property
    def path(self) -> Path:
        return shipped_levels()[self.level]

    @property
    def sort(self) -> Literal["assignment", "race", "time trial"]:
        if isinstance(self.task, AssignmentSpec):
            return "assignment"
        return "race" if isinstance(self.task, RaceSpec) else "time trial"

    @property
    def weather(self) -> WeatherChoice | None:
        return WeatherChoice(self.task.weather) if self.task.weather else None

    @property
    def handling(self) -> Handling | None:
        """An assignment sets its own."""
        return None if isinstance(self.task, AssignmentSpec) else Handling.SPORT

    def assignment(self, zoom: float) -> AssignmentSpec | None:
        """For a player whose longest lens is that. One that names a `lens` allows no longer."""
        if not isinstance(task := self.task, AssignmentSpec):
            return None
        lens = min(zoom, task.lens) if "lens" in task.model_fields_set else zoom
        return task.model_copy(update={"title": self.title, "brief": self.words, "lens": lens})

    def conditions(self, zoom: float) -> Conditions:
        if isinstance(task := self.task, RaceSpec):
            race = Race(task.rivals, task.strength, task.laps, task.seed)
            return Conditions(weather=self.weather, race=race)
        return Conditions(weather=self.weather, assignment=self.assignment(zoom))

    @property
    def goals(self) -> tuple[str, ...]:
        """What earns one star, two and three."""
        if isinstance(task := self.task, RaceSpec):
            return tuple(_position_goal(each, task.rivals + 1) for each in task.positions)
        if isinstance(task, TrialSpec):
            return "Finish", "A silver medal", "A gold medal"
        return "Get the picture", "A good one", "Worth a cover"

    def stars_for(self, position: int, medal: Medal | None, is_clean: bool = True) -> int:
        """At the finish of a race or a time trial. It is clean with no rewind, jump or autopilot."""
        if not is_clean or isinstance(task := self.task, AssignmentSpec):
            return 0
        if isinstance(task, RaceSpec):
            return sum(position <= each for each in task.positions)
        return MEDAL_STARS[medal]
