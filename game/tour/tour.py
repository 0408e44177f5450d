"""The whole tour, and what each number of stars opens."""

from dataclasses import dataclass

from components.values.color import Color
from components.values.livery import Livery
from game.tour.events import MOST_STARS, TourEvent


@dataclass(frozen=True)
class TourRegion:
    name: str
    words: str
    place: tuple[float, float]
    """Of its middle on the map: shares of its width and height, from the top left."""
    color: Color
    stars: int
    """That open it, as with a lens and a paint."""
    events: tuple[TourEvent, ...]


@dataclass(frozen=True)
class TourLens:
    name: str
    stars: int
    zoom: float


@dataclass(frozen=True)
class TourPaint:
    name: str
    stars: int
    livery: Livery


Reward = TourRegion | TourEvent | TourLens | TourPaint
"""What stars open. An event is one only if it takes more than its region."""


@dataclass(frozen=True)
class Tour:
    editor: str
    """Who signs each event's words."""
    farewell: str
    """Their words once the last event has a star."""
    regions: tuple[TourRegion, ...]
    lenses: tuple[TourLens, ...]
    paints: tuple[TourPaint, ...]

    @property
    def events(self) -> list[TourEvent]:
        return [event for region in self.regions for event in region.events]

    @property
    def most_stars(self) -> int:
        return MOST_STARS * len(self.events)

    @property
    def rewards(self) -> list[Reward]:
        """The nearest first."""
        late = [event for region in self.regions for event in region.events if event.stars > region.stars]
        rewards: list[Reward] = [*self.regions, *late, *self.lenses, *self.paints]
        return sorted((each for each in rewards if each.stars), key=lambda each: each.stars)

    def region_of(self, event: TourEvent) -> TourRegion:
        return next(region for region in self.regions if event in region.events)

    def lens_at(self, stars: int) -> TourLens:
        """The longest that those open."""
        return max((each for each in self.lenses if each.stars <= stars), key=lambda each: each.zoom)
