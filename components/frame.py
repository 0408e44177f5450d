"""What a frame derives. Each bike has a Feel, a Crash and a BikePose, and no step reads any of it."""

import cmath
import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from components.camera_mode import CameraMode
from components.land_draw import ShadowMap
from components.scenery import Kind
from components.tracked import Writes
from components.values.bike_art import BikeModel, Cockpit, Tint
from components.values.body_instances import BodyInstances
from components.values.color import WHITE, Color
from components.values.horizon import Horizon
from components.values.instances import Instances
from components.values.lens import (
    EYE_HEIGHT,
    FIELD_OF_VIEW,
    HEIGHT,
    NEAR_PLANE,
    RESTING_FOCAL,
    WIDTH,
    focal_for,
)
from components.values.livery import OWN_LIVERY, Livery
from components.values.quality import Quality
from components.values.racing_line import Speeds
from components.values.rows import ROW
from components.values.spaces import (
    FLAT_COLUMNS,
    FORWARD,
    RGBA,
    RIGHT,
    UP,
    Floats,
    Floats32,
    MapPoints,
    Points,
    RiderPoints,
    RiderTriangles,
    Rows,
)
from components.world import resource

MAX_DRAWN = 6000
"""The most things that a frame draws. Past it, the smallest are left out."""


@resource
@dataclass(slots=True)
class View:
    """What is asked of the frame: its size, its moment, and the viewer's comfort."""

    width: int = WIDTH
    height: int = HEIGHT
    blend: float = 1.0
    """0 is the step before, and 1 this step."""
    roll: float = 1.0
    lens: float = 1.0
    """How much of the camera's roll, and of its changes of lens, to show."""
    motion: float = 1.0
    """The same, of its shaking, dipping and sense of speed."""
    camera: CameraMode = CameraMode.BARE
    effects: bool = False
    """Show crashes and speed even in the bare view, as the window does."""
    braking_line: bool = False
    best_line: bool = False
    """In sport, the braking line runs along the best line, and not along the middle."""
    chased_pace: Speeds | None = None
    """What the medal being chased needs, if that is more than the bend sign shows."""
    livery: Livery = OWN_LIVERY
    """The player's."""
    names: bool = False
    """Of the rivals who are near."""
    ghost_name: str = ""
    """A friend's, to hang over their ghost."""
    miles: bool = False
    """The bike's own dials show miles an hour."""
    field_of_view: float = FIELD_OF_VIEW
    quality: Quality = Quality.LOW

    @property
    def has_effects(self) -> bool:
        return self.effects or self.camera is not CameraMode.BARE

    @property
    def resting_focal(self) -> float:
        """The shorter side sets the scale, so that the longer one sees more."""
        return focal_for(self.field_of_view) * max(min(self.width, self.height), 1) / HEIGHT


@resource
@dataclass(slots=True)
class Moment:
    """The followed bike, interpolated between the last two steps."""

    step: float = 0.0
    place: complex = 0j
    heading: float = 0.0
    lean: float = 0.0
    distance: float = 0.0
    gaze: float = 0.0
    attention: float = 0.0
    elevation: float = 0.0
    pitch: float = 0.0
    lag: float = 0.0
    """The share of a step by which it is behind the ride."""
    others: dict[int, "Moment"] = field(default_factory=dict)
    """The same for each other bike, by entity."""

    def of(self, bike: int) -> "Moment":
        return self.others.get(bike, self)


@dataclass(slots=True)
class Feel:
    """What a rider feels. All but the speed go from 0 to 1."""

    speed: float = 0.0
    """Metres a second."""
    rush: float = 0.0
    """How fast that seems."""
    brake: float = 0.0
    throttle: float = 0.0
    rough: float = 0.0
    """The shaking from grass or gravel."""
    strain: float = 0.0
    """How near the tyres are to sliding, from their warning on."""
    slide: float = 0.0
    nudge: float = 0.0
    """The jolt of a touch with another bike, as it dies away."""
    shelter: float = 0.0
    """From the air, in a slipstream."""
    dive: float = 0.0
    """How far the forks are pressed down; it is below 0 under power."""
    step: float = -math.inf
    """When these were last felt."""


@dataclass(slots=True)
class Crash:
    """How far the showing of a crash has got."""

    age: float | None = None
    """Steps since the crash that is being shown, if one is."""
    force: float = 0.0
    """How hard it was, from 0 to 1."""
    blackout: float = 0.0
    """How far the picture has faded, before and after a put-back."""
    landing: complex | None = None
    """Where the rider comes down, from the bike on the map, if it throws them."""


@resource
@dataclass(slots=True)
class Camera:
    place: complex = 0j
    heading: float = 0.0
    roll: float = 0.0
    focal: float = RESTING_FOCAL
    half_width: float = WIDTH / 2
    half_height: float = HEIGHT / 2
    """Half the upright box, in pixels, that covers the screen once the picture has rolled and pitched."""
    elevation: float = 0.0
    """Of the ground under it."""
    horizon: float = 0.0
    """Pixels that the horizon is above the middle. Pitching shifts the picture, so upright things stay so."""
    height: float = EYE_HEIGHT
    """Of the eye, above `elevation`."""
    sees_bike: bool = False
    """It has left the followed rider's head."""
    is_afoot: bool = False
    """Or that head has left the bike."""

    def cover(self, view: View) -> None:
        """Fit the upright box to the roll and the horizon."""
        cos, sin = abs(math.cos(self.roll)), abs(math.sin(self.roll))
        self.half_width = (view.width * cos + view.height * sin) / 2 + 1
        self.half_height = (view.width * sin + view.height * cos) / 2 + 1 + abs(self.horizon)

    @property
    def zoom(self) -> float:
        """Pixels for each pixel at the resting lens."""
        return self.focal / RESTING_FOCAL

    @property
    def half_angle(self) -> float:
        return math.atan(self.half_width / self.focal)

    @property
    def eye(self) -> tuple[float, float, float]:
        """North, east and up."""
        return self.place.real, self.place.imag, self.elevation + self.height

    def sees(self, points: MapPoints) -> RiderPoints:
        return RiderPoints((points - self.place) * cmath.rect(1, -self.heading))

    def on_map(self, points: Points) -> MapPoints:
        return MapPoints(self.place + points * cmath.rect(1, self.heading))

    def spans(self, points: Points, radii: NDArray[np.floating] | float) -> NDArray[np.bool_]:
        """Whether circles on the ground reach between the screen's sides."""
        angle = self.half_angle
        return np.abs(points.imag) * math.cos(angle) - points.real * math.sin(angle) < radii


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


def _none(dtype: DTypeLike) -> Callable[[], Any]:
    return partial(np.empty, 0, dtype)


@resource
@dataclass(slots=True)
class Nearby:
    """Things near the view or the camera, as copies of the SceneryIndex's rows for a frame to change."""

    things: Rows = field(default_factory=_none(ROW))
    feet: RiderPoints = field(default_factory=_none(complex))
    distances: Floats = field(default_factory=_none(float))

    def row_of(self, entity: int) -> int | None:
        (rows,) = (self.things["entity"] == entity).nonzero()
        return int(rows[0]) if len(rows) else None


@resource
@dataclass(slots=True)
class Sightings:
    """The things in view that passed the sighting tests, a row each. Later systems adjust their light."""

    things: Rows = field(default_factory=_none(ROW))
    feet: RiderPoints = field(default_factory=_none(complex))
    distances: Floats = field(default_factory=_none(float))
    pixels: Floats = field(default_factory=_none(float))
    """Its height on the screen."""
    light: Floats = field(default_factory=_none(float))
    """(row, 3): what its colours are multiplied by."""
    sunshine: Floats = field(default_factory=_none(float))
    """The share of the sun that reaches it, past hills and a tunnel's roof."""
    beam: Floats = field(default_factory=_none(float))
    """How many times HEADLIGHT is in its `light`."""
    glow: Floats = field(default_factory=_none(float))
    haze: Floats = field(default_factory=_none(float))
    opacity: Floats = field(default_factory=_none(float))

    @property
    def depths(self) -> Floats:
        """Metres ahead, to divide by. A solid animal's foot may be nearer, or behind the eye."""
        return np.maximum(self.feet.real, NEAR_PLANE)


def _patch(corners: RiderPoints, color: ArrayLike, heights: Floats | float) -> RiderTriangles:
    patch = np.empty((*corners.shape, FLAT_COLUMNS), np.float32)
    patch[..., RIGHT], patch[..., UP], patch[..., FORWARD] = corners.imag, heights, corners.real
    patch[..., RGBA] = color
    return RiderTriangles(patch.reshape(-1, 3, FLAT_COLUMNS))


@resource
@dataclass(slots=True)
class Ground:
    """What lies on the ground, in paint order. UP is still the height above the ground under the camera."""

    patches: list[RiderTriangles] = field(default_factory=list)
    surfaces: list[RiderTriangles] = field(default_factory=list)
    """The patches that are solid ground out to the horizon, as opposed to arrows and light on it."""
    water: RiderTriangles | None = None
    """The patch that is the ponds' water."""
    draped: list[RiderTriangles] = field(default_factory=list)
    """The patches that touch hills only at their corners, and so need more room in the depth test."""

    def lay(
        self,
        corners: RiderPoints,
        color: NDArray[np.floating] | tuple[float, ...],
        heights: Floats | float = 0.0,
    ) -> RiderTriangles:
        """Add triangles from their corners, three by three, in colours that broadcast over the corners."""
        self.patches.append(_patch(corners, color, heights))
        return self.patches[-1]

    def drape(self, corners: RiderPoints, color: NDArray[np.floating], heights: Floats) -> None:
        self.draped.append(self.lay(corners, color, heights))


@resource
@dataclass(slots=True)
class Surroundings:
    """A cache of what has been built round the camera. It changes no picture."""

    built: dict[Callable[..., Any], tuple[complex, tuple[Hashable, ...], Any]] = field(default_factory=dict)
    """By the function that built it: its middle, what else that was given, and what it made."""


@resource
@dataclass(slots=True)
class Renderings:
    """The sighted things, in no order."""

    instances: Instances = field(default_factory=Instances)
    bodies: BodyInstances = field(default_factory=BodyInstances)


class ThrownPose(NamedTuple):
    """A thrown rider's. The first two are as in BikePose."""

    axes: Floats
    origin: Floats
    number: int
    """Which of the THROWN_POSES."""


@dataclass(slots=True, eq=False)
class BikePose:
    """Where a bike is, from the camera. It is up to date only while `is_seen` or `is_ridden`."""

    axes: Floats = field(default_factory=lambda: np.eye(3))
    """The model's right, up and ahead, each as a row of RIGHT, UP and FORWARD."""
    origin: Floats = field(default_factory=lambda: np.zeros(3))
    """The ground between its wheels, in metres from the eye."""
    lean: float = 0.0
    is_seen: bool = False
    is_parked: bool = False
    """Its rider has walked off."""
    is_ridden: bool = False
    """The camera is in its saddle, from where only its shadow shows."""
    rider: ThrownPose | None = None
    """While they are off it."""

    @property
    def foot(self) -> complex:
        return complex(self.origin[FORWARD], self.origin[RIGHT])

    def seen(self, points: NDArray[np.floating]) -> Floats:
        """Points of the model, in metres from the eye."""
        return points @ self.axes + self.origin


@resource
@dataclass(slots=True)
class Previous:
    """The Placed and Sprite fields that the last step overwrote, which frames interpolate from."""

    writes: Writes = field(default_factory=lambda: defaultdict(dict))


@resource
@dataclass(slots=True)
class EncounterFrames:
    """By entity, the fractional frame of each encounter that is playing, when a frame is between steps."""

    frames: dict[int, float] = field(default_factory=dict)


@resource
@dataclass(slots=True)
class Lookout:
    horizon: Horizon | None = None
    """If what is behind it is left out."""


@resource
@dataclass(slots=True)
class LastShadowMap:
    shadow_map: ShadowMap | None = None


@dataclass(frozen=True, slots=True)
class BikeArt:
    """A bike, from outside and from the saddle. Each is built when it is first shown."""

    model: Callable[[], BikeModel]
    cockpit: Callable[[Livery], Cockpit]
    riderless: Callable[[], BikeModel]
    thrown_rider: Callable[[int], BikeModel]
    coarse: Callable[[], BikeModel]
    name_plate: Callable[[str, int], Floats32]
    """In type of so many pixels."""


class CampPart(NamedTuple):
    """One part of a camp."""

    kind: Kind
    beyond: float
    """Metres past the finish."""
    across: float
    height: float
    lift: float = 0.0


@dataclass(slots=True)
class Campsite:
    """What a camp is made of, and the run of entities that it became. A ride with no scenery has none."""

    parts: Callable[[], tuple[CampPart, ...]]
    entities: tuple[int, ...] = ()


@dataclass(slots=True)
class Signage:
    """The kind that chevron boards are made of. A ride with no scenery has none."""

    chevron: Kind
