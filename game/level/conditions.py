"""What a ride is ridden under, besides its level and its handling. A replay stores it."""

from dataclasses import dataclass, field

from components.ride import Rules


@dataclass(frozen=True, slots=True)
class Conditions:
    rules: Rules = field(default_factory=Rules)


USUAL = Conditions()
