"""The light of the sky and of a tunnel, as a frame derives it."""

from dataclasses import dataclass

from components.values.bike_art import Tint
from components.values.color import WHITE, Color
from components.world import resource


@resource
@dataclass(slots=True)
class Daylight:
    sun_bearing: float = 0.0
    sun_height: float = 0.0
    darkness: float = 0.0
    warmth: float = 0.0
    sky_top: Color = WHITE
    sky_horizon: Color = WHITE
    enclosure: float = 0.0
    """How far the followed rider is into the dark of a tunnel, from 0 to 1."""
    dazzle: float = 0.0
    """How much the day dazzles eyes that have adjusted to that, from 0 to 1."""
    lamplight: Tint = 1.0, 1.0, 1.0
    """How bright a tunnel seems to them."""
    pool: float = 1.0
    """The share of that which falls on the rider, between its lamps."""
    cloud: float = 0.0
    dimming: float = 0.0
    """The share of the light that the cloud takes."""
    is_murky: bool = False
    """The weather calls for lamps."""
    aurora: float = 0.0

    @property
    def light(self) -> float:
        """What everything lit by the sky is multiplied by."""
        return (1 - self.darkness / 2 + self.aurora / 4) * (1 + self.dazzle / 2) * (1 - self.dimming)

    @property
    def on_things(self) -> Tint:
        """The same, with the aurora's green in it."""
        light, aurora = self.light, self.aurora
        return light, light * (1 + 0.36 * aurora), light * (1 + 0.32 * aurora)

    @property
    def is_overcast(self) -> bool:
        """Nothing shows through the cloud. A low sun still would, under its edge."""
        return self.cloud == 1 and not self.warmth

    @property
    def sunshine(self) -> float:
        """The share of the sun's own light, and so of each shadow, that the cloud leaves."""
        return 1 - 0.75 * self.cloud

    def tint(self, night: Tint, sunset: Tint) -> Tint:
        """The light on the rider. In the open, each channel is changed by up to those shares."""
        light, dark, warm = min(self.light, 1.15), self.darkness, self.warmth
        red, green, blue = (
            (1 - self.enclosure) * light * (1 + dark * by_night + warm * at_sunset)
            + self.enclosure * self.pool * lamp
            for by_night, at_sunset, lamp in zip(night, sunset, self.lamplight, strict=True)
        )
        return red, green, blue

    @property
    def haze(self) -> Color:
        return self.sky_horizon.mix(self.sky_top, 0.3).times(1.06)

    @property
    def gloom(self) -> float:
        """The darkness where the rider is."""
        return max(self.darkness, self.enclosure)

    @property
    def lamps_on(self) -> bool:
        return self.gloom >= 0.412 or self.is_murky
