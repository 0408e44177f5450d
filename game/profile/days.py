"""Today's road, which is the generated level whose seed is the date, and how each day's went."""

import os
from collections.abc import Container
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from components.ride import Handling
from game.generator.level_text import write_generated
from game.level.level import Level
from game.medals import Medal
from game.profile.folders import daily_folder
from game.profile.records import best_medal, quickest, rank, records_of
from game.support.stored import Steps, Stored, read_stored, write_stored
from game.tour.events import MOST_STARS

WHAT = "day"


class Day(Stored):
    """Each is the best so far."""

    safari_ride: Literal["day"] = "day"
    format: Literal[1] = 1
    road: str
    steps: Steps | None = None
    medal: Medal | None = None
    stars: Annotated[int, Field(ge=0, le=MOST_STARS)] = 0

    @property
    def was_played(self) -> bool:
        return bool(self.steps or self.stars)

    def merged(self, other: "Day") -> "Day":
        return Day(
            road=self.road,
            steps=min(filter(None, (self.steps, other.steps)), default=None),
            medal=max(self.medal, other.medal, key=rank),
            stars=max(self.stars, other.stars),
        )


def today() -> date:
    """In UTC, so that it is the same everywhere."""
    return datetime.now(UTC).date()


def road_of(day: date) -> Path:
    """One that is written already is left as it is."""
    write_generated(int(f"{day:%Y%m%d}"), path := daily_folder() / f"{day}.toml")
    return path


def days_with_roads() -> list[date]:
    """The latest first."""
    days = []
    for path in daily_folder().glob("????-??-??.toml"):
        with suppress(ValueError):
            days.append(date.fromisoformat(path.stem))
    return sorted(days, reverse=True)


def read_day(day: date) -> Day | None:
    """Raises a UserError."""
    path = daily_folder() / f"{day}.json"
    return read_stored(path, Day, WHAT) if os.path.lexists(path) else None


def note_day(day: date, level: Level, stars: int = 0) -> Day:
    """Bring it up to date with the road's records, and with those stars. Raises a UserError."""
    records, kept = records_of(level, Handling.SPORT)[0], read_day(day)
    best = quickest(records, flying=False)
    noted = Day(road=level.name, steps=best.steps if best else None, medal=best_medal(records), stars=stars)
    if (noted := noted.merged(kept or noted)) != kept:
        write_stored(daily_folder() / f"{day}.json", noted)
    return noted


def streak(played: Container[date], until: date) -> int:
    """The days in a row, up to that one. It is not broken while that day is yet to be played."""
    last, count = until if until in played else until - timedelta(1), 0
    while last - timedelta(count) in played:
        count += 1
    return count
