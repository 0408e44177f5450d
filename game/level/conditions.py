"""What a ride is ridden under, besides its level and its handling. A replay stores it."""

from dataclasses import dataclass, field

from components.race import Race
from components.ride import Rules
from game.level.schema.assignments import AssignmentSpec
from game.level.weather_choices import WeatherChoice


@dataclass(frozen=True, slots=True)
class Conditions:
    rules: Rules = field(default_factory=Rules)
    weather: WeatherChoice | None = None
    """With None, the weather is as the level has it."""
    race: Race = field(default_factory=Race)
    assignment: AssignmentSpec | None = None


USUAL = Conditions()
