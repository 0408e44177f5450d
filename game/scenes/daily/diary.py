"""Today's road, its assignment, and how the days have gone."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from game.assignments.assignment import Assignment, assignment_on
from game.assignments.catalog import specs_of
from game.level.level import Level
from game.level.loading import load_level, load_whole
from game.level.staging import StagingError
from game.magazine.day_card import DayReport
from game.profile.days import Day, days_with_roads, note_day, read_day, road_of, streak
from game.support.errors import UserError
from game.ui.route_map import route_map

MOST_CAUGHT_UP = 10  # days in one visit; each has its level loaded


@dataclass
class Diary:
    day: date
    level: Level
    days: dict[date, Day]
    """Today's is always there."""
    fault: str = ""

    @cached_property
    def assignment(self) -> Assignment | None:
        """A different sort from one day to the next. Making one takes a ride, so no Job may ask for it."""
        specs = specs_of(self.level)
        try:
            return assignment_on(self.level, specs[self.day.toordinal() % len(specs)]) if specs else None
        except StagingError:  # the player has edited the day's file
            return None

    def note(self, stars: int = 0) -> None:
        try:
            self.days[self.day] = note_day(self.day, self.level, max(stars, self.days[self.day].stars))
            self.fault = ""
        except UserError as error:
            self.days[self.day] = self.days[self.day].merged(Day(road=self.level.name, stars=stars))
            self.fault = f"The day was not saved: {str(error).rpartition('.json: ')[2]}"

    @property
    def played(self) -> list[date]:
        """The latest first."""
        return sorted((day for day, kept in self.days.items() if kept.was_played), reverse=True)

    @property
    def report(self) -> DayReport:
        kept, title = self.days[self.day], self.assignment.title if self.assignment else ""
        outline, days = route_map(self.level.road.route).svg, streak(set(self.played), self.day)
        return DayReport(self.day, kept.road, outline, kept.steps, kept.medal, title, kept.stars, days)


def open_diary(day: date) -> Diary:
    """Raises a UserError if the road cannot be had. A day that was never noted is made from its records."""
    level = load_whole(road_of(day))
    diary, caught_up = Diary(day, level, {day: Day(road=level.name)}), 0
    for earlier in (each for each in days_with_roads() if each < day):
        try:
            if not (kept := read_day(earlier)) and (caught_up := caught_up + 1) <= MOST_CAUGHT_UP:
                kept = note_day(earlier, load_level(road_of(earlier)))
        except UserError:
            continue  # its files are left as they are
        if kept:
            diary.days[earlier] = kept
    diary.note()
    return diary
