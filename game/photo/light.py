"""The light that an animal is photographed in."""

from enum import StrEnum

from components.daylight import Daylight
from components.values.body_instances import BodyLight
from components.values.spaces import FORWARD, RIGHT
from components.values.sun import BRIGHT_AURORA, SunPath, darkness_at, warmth_at

LOW_SUN, DARK = 0.45, 0.75  # warmth, and darkness
GLARING = 0.65
RIMMED, SILHOUETTED = 0.45, 0.9  # how squarely the camera faces the sun, as bodies.vert shows them


class Light(StrEnum):
    NIGHT = "too dark"
    AURORA = "under the aurora"
    DAY = "plain light"
    GOLDEN = "golden light"
    RIM = "rimmed by the sun"
    SILHOUETTE = "a silhouette"

    @property
    def is_low_sun(self) -> bool:
        return self not in (Light.NIGHT, Light.AURORA, Light.DAY)


def light_of(darkness: float, warmth: float, aurora: float = 0.0) -> Light:
    if aurora >= BRIGHT_AURORA:
        return Light.AURORA
    return Light.NIGHT if darkness > DARK else Light.GOLDEN if warmth > LOW_SUN else Light.DAY


def light_at(sun_height: float, sun: SunPath, cloud: float = 0.0) -> Light:
    return light_of(darkness_at(sun_height), warmth_at(sun_height), sun.aurora_at(sun_height, cloud))


def light_on(foot: complex, sunshine: float, daylight: Daylight, on_bodies: BodyLight | None) -> Light:
    """Only a solid animal is lit from behind."""
    if not on_bodies or on_bodies.glare < GLARING:
        return light_of(daylight.darkness, daylight.warmth, daylight.aurora)
    against = (foot.real * on_bodies.sun[FORWARD] + foot.imag * on_bodies.sun[RIGHT]) / abs(foot)
    if against > SILHOUETTED:
        return Light.SILHOUETTE
    return Light.RIM if against > RIMMED and sunshine > 0.5 else Light.GOLDEN
