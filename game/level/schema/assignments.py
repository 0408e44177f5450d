"""A picture to be taken, against the sun's clock."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.level.schema.fields import KindName, OneOrMore, Table, Tidy, TimeOfDay, Whole

MAX_ASSIGNMENTS = 100
Along = Annotated[float, Field(ge=0, le=10_000_000)]
Score = Annotated[Whole, Field(ge=1, le=100)]
Want = Literal["young", "two kinds", "facing", "low angle", "golden light", "backlight", "silhouette"]


class AssignmentSpec(Table):
    """A picture to take before the light goes. The level's animals are staged for it."""

    title: Annotated[str, Field(max_length=80)] = ""
    """Its name. One is made up by default."""
    brief: Annotated[str, Field(max_length=300)] = ""
    """A line or two for the player. One is made up by default."""
    subject: KindName
    """The kind of animal."""
    doing: Annotated[str, Field(min_length=1, max_length=60), Tidy] | None = None
    """What it has to be doing, as in "drinking", or its rare thing."""
    within: Annotated[float, Field(gt=0, le=7200)] | None = None
    """Seconds from the start. By default, enough for a brisk ride and a minute there."""
    film: Annotated[Whole, Field(ge=1, le=99)] = 6
    """Photographs."""
    at: Along | None = None
    """Metres along the road: only the herd nearest to there counts. By default any does."""
    start: Along = 0
    """Metres along the road at which the ride begins."""
    light: Annotated[Literal["sunset", "sunrise", "noon", "night"], Tidy] = "sunset"
    """What the sun runs to as the time runs out."""
    time: TimeOfDay | None = None
    """The hour at the start, in place of what `light` gives."""
    until: TimeOfDay | None = None
    """The hour at the end, in the same way."""
    weather: Annotated[Literal["clear", "rain", "showers", "fog", "snow"], Tidy] | None = None
    """In place of the level's own."""
    handling: Annotated[Literal["classic", "sport"], Tidy] | None = None
    """In place of the level's own."""
    lens: Annotated[float, Field(ge=1, le=100)] = 12
    """The longest zoom."""
    nerves: Annotated[Literal["steady", "wary", "skittish"], Tidy] = "wary"
    """How easily they bolt. The skittish hear an idling engine, and see whoever walks upright."""
    wants: Annotated[list[Annotated[Want, Tidy]], Field(max_length=7), OneOrMore] = []
    """What else the picture has to have."""
    count: Annotated[Whole, Field(ge=1, le=12)] = 1
    """How many of the subject have to show."""
    size: Annotated[float, Field(ge=0.03, le=0.9)] = 0.07
    """The least share of the picture that it has to span."""
    two_stars: Score | None = None
    """The score that earns them. By default it follows from the moment and the light."""
    three_stars: Score | None = None
    """The same."""

    @property
    def is_backlit(self) -> bool:
        return "backlight" in self.wants or "silhouette" in self.wants

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.two_stars and self.three_stars and self.two_stars > self.three_stars:
            raise ValueError("two_stars cannot be a higher score than three_stars")
        return self
