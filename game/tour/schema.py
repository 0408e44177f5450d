"""What a tour's file may say."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from components.race import MOST_LAPS, MOST_RIVALS, Strength
from game.assignments.lessons import Lesson
from game.level.schema.assignments import AssignmentSpec
from game.level.schema.fields import Hex, Table, Whole
from game.level.weather_choices import WeatherChoice

FORMAT = 1
LOOSE = Field(strict=False)  # lets a choice be written as text

Id = Annotated[str, Field(min_length=1, max_length=40)]
Name = Annotated[str, Field(min_length=1, max_length=80)]
Words = Annotated[str, Field(min_length=1, max_length=300)]
Stars = Annotated[Whole, Field(ge=0, le=1000)]
OnMap = Annotated[list[Annotated[float, Field(ge=0, le=1)]], Field(min_length=2, max_length=2)]
Position = Annotated[Whole, Field(ge=1, le=MOST_RIVALS + 1)]


class RaceSpec(Table):
    rivals: Annotated[Whole, Field(ge=1, le=MOST_RIVALS)] = MOST_RIVALS
    strength: Annotated[Strength, LOOSE] = Strength.MEDIUM
    laps: Annotated[Whole, Field(ge=1, le=MOST_LAPS)] = 1
    seed: Annotated[Whole, Field(ge=0, lt=2**32)] = 0
    weather: Annotated[WeatherChoice, LOOSE] | None = None
    positions: Annotated[list[Position], Field(min_length=3, max_length=3)]
    """The worst that earn one star, two and three."""

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        one, two, three = self.positions
        if not self.rivals + 1 >= one > two > three:
            raise ValueError(f"positions has to get better from {self.rivals + 1} at worst, as in [3, 2, 1]")
        return self


class TrialSpec(Table):
    weather: Annotated[WeatherChoice, LOOSE] | None = None


class EventSpec(Table):
    id: Id
    """Progress is kept under it, so once it is released it must not change."""
    title: Name
    words: Words
    level: Id
    place: OnMap
    stars: Stars = 0
    lesson: Annotated[Lesson, LOOSE] | None = None
    assignment: AssignmentSpec | None = None
    race: RaceSpec | None = None
    trial: TrialSpec | None = None

    @model_validator(mode="after")
    def _of_one_sort(self) -> Self:
        if [self.assignment, self.race, self.trial].count(None) != 2:
            raise ValueError("an event needs exactly one of assignment, race and trial")
        if self.lesson and not self.assignment:
            raise ValueError("only an assignment can have a lesson")
        return self


class RegionSpec(Table):
    name: Name
    words: Words
    place: OnMap
    color: Hex
    stars: Stars = 0
    event: Annotated[list[EventSpec], Field(min_length=1, max_length=20)]


class LensSpec(Table):
    name: Name
    stars: Stars = 0
    zoom: Annotated[float, Field(ge=1, le=100)]


class PaintSpec(Table):
    name: Name
    stars: Stars = 0
    bodywork: Hex
    leathers: Hex
    helmet: Hex


class TourFile(Table):
    format: Annotated[Whole, Field(ge=1, le=FORMAT)]
    editor: Name
    farewell: Words
    lens: Annotated[list[LensSpec], Field(min_length=1, max_length=20)]
    paint: Annotated[list[PaintSpec], Field(min_length=1, max_length=20)]
    region: Annotated[list[RegionSpec], Field(min_length=1, max_length=20)]
