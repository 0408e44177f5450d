"""The finished frame, as the painter takes it."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.land_draw import LandDraw
from components.mist import Mist
from components.values.bike_art import BikeModel, PartPose, Tint
from components.values.blur import Blur
from components.values.body_instances import BodyCasters, BodyInstances
from components.values.casters import Caster, Casters
from components.values.color import WHITE, Color
from components.values.instances import Instances
from components.values.livery import Livery
from components.values.marks import Marks
from components.values.spaces import Floats, Ints, Rows, ScreenTriangles
from components.weather_draw import WeatherDraw
from components.world import resource


class Pass(Enum):
    """The parts of a frame that are finished in turn. The driver can fill one while the next is built."""

    SKY = auto()
    """`grass`, `hills`, the first of `sky` and `shadow_fade`, which are all opaque; and the `bikes`."""
    GROUND = auto()
    """The rest of the backdrop."""
    THINGS = auto()
    """The shadows, the things and the bikes."""
    OVERLAY = auto()
    """`cockpit` and `overlay`."""


@dataclass(slots=True)
class BikeDraw:
    """A bike's triangles never change either. The shader poses and lights them as this says."""

    model: BikeModel
    axes: Floats
    origin: Floats
    """Both as in BikePose."""
    focal: float
    depth_scale: float
    shift: tuple[float, float, float]
    """Metres that the rider's head has moved, along the model's axes."""
    spin: float
    """Radians that the spokes have rolled forward."""
    sun: Floats
    """Toward it, along the model's axes."""
    light: Tint
    """What its colours are multiplied by, all but the lamps'."""
    tail_lamp: Tint
    head_lamp: Tint
    livery: Livery
    mist: tuple[float, float, float, float] = 0, 0, 0, 0
    """The fog before it, premultiplied."""
    behind: int = 0
    """How many of the things' instances are painted before it."""
    effects: list[ScreenTriangles] = field(default_factory=list)
    """Its glows and smoke."""
    rider: "BikeDraw | None" = None
    """While they are off it."""


@dataclass(slots=True)
class SkylineDraw:
    """The far mountains, their snow and the low land. Their triangles never change."""

    corners: Rows
    """As skyline.vert takes them."""
    heading: float
    focal: float
    light: float
    snow: Color
    lowland: Color
    """Those two are lit already."""
    haze: tuple[float, float] = 0.0, 0.0
    """Its share at their feet, and on their peaks."""
    into_plain: float = 0.0
    """How far their feet take the colour of the furthest land."""


class MarksDraw(NamedTuple):
    marks: Marks
    runs: NDArray[np.int32]
    """Those of its `runs` that are in view."""
    eye: tuple[float, float, float]
    heading: float
    focal: float
    light: float


class BikeShadow(NamedTuple):
    model: BikeModel
    caster: Caster
    shift: tuple[float, float, float]
    spin: float
    """Both as in BikeDraw."""


class BodyRun(NamedTuple):
    """Some of the solid animals' instances, which are painted at once."""

    first: int
    past: int
    behind: int
    """How many of the things' instances are painted before them."""
    is_faint: bool = False


@lru_cache(maxsize=1)
def on_screen(things: Instances, bodies: BodyInstances) -> tuple[ScreenTriangles, Ints]:
    """The triangles of both, in the order of their feet, and the row of Sightings that each belongs to."""
    if not len(bodies):
        return things.on_screen
    triangles = np.concatenate((things.on_screen[0], bodies.on_screen[0]))
    owners = np.concatenate((things.on_screen[1], bodies.on_screen[1]))
    depths = np.zeros(max(things.owners.max(initial=0), bodies.owners.max()) + 2)
    for each in (things, bodies):
        depths[each.owners] = each.rows["foot"].real
    order = (-depths[owners]).argsort(kind="stable")
    return ScreenTriangles(triangles[order]), owners[order]


@resource
@dataclass(slots=True)
class DrawList:
    """The finished frame. Fill the screen with `grass`, then paint the layers in this order."""

    grass: Color = WHITE
    sky: list[ScreenTriangles] = field(default_factory=list)
    far_haze: list[ScreenTriangles] = field(default_factory=list)
    """On a flat level, the bands of it over the far grass."""
    skyline: SkylineDraw | None = None
    ground: list[ScreenTriangles] = field(default_factory=list)
    """A flat level's ponds and road."""
    marks: list[MarksDraw] = field(default_factory=list)
    """On a flat level, blades of grass go under the `ground`."""
    decals: list[ScreenTriangles] = field(default_factory=list)
    """Light and arrows on the ground."""
    shadows: Casters = field(default_factory=Casters)
    body_shadows: BodyCasters = field(default_factory=BodyCasters)
    bike_shadows: list[BikeShadow] = field(default_factory=list)
    shade: float = 0.0
    """The share of the near ground's light that a shadow takes away."""
    shadow_fade: list[ScreenTriangles] = field(default_factory=list)
    """On a flat level, grass over which that share falls to nothing. ALPHA is the light that is left."""
    instances: Instances = field(default_factory=Instances)
    """The things, but for the solid animals."""
    bodies: BodyInstances = field(default_factory=BodyInstances)
    body_runs: list[BodyRun] = field(default_factory=list)
    roll: float = 0.0
    horizon: float = 0.0
    hills: LandDraw | None = None
    """With hills, they are drawn first, and hide whatever lies behind them."""
    haze: Color = WHITE
    mist: Mist | None = None
    """It has the haze's colour."""
    weather: WeatherDraw | None = None
    bikes: dict[int, BikeDraw] = field(default_factory=dict)
    """By entity, from far to near."""
    blur: Blur | None = None
    """Of all the above, by a raised camera. Such a frame is painted only once it is whole."""
    cockpit: list[PartPose] = field(default_factory=list)
    overlay: list[ScreenTriangles] = field(default_factory=list)
    """Those two are painted last, in pixels from the middle of the screen, with no roll or pitch."""

    @property
    def things(self) -> ScreenTriangles:
        """The triangles of `instances` and `bodies`, from far to near, which painting has no need of."""
        return on_screen(self.instances, self.bodies)[0]

    @property
    def owners(self) -> Ints:
        """The row of Sightings for each triangle of `things`."""
        return on_screen(self.instances, self.bodies)[1]

    @property
    def needs_depth(self) -> bool:
        return self.hills is not None or self.blur is not None or bool(self.bikes or self.body_runs)

    @property
    def backdrop(self) -> list[ScreenTriangles]:
        return [*self.sky, *self.far_haze, *self.ground, *self.decals]

    @property
    def triangles(self) -> int:
        table = self.instances.table
        models = [bike.model for bike in self.bikes.values()] + [shadow.model for shadow in self.bike_shadows]
        effects = (effect for bike in self.bikes.values() for effect in bike.effects)
        flat = *self.backdrop, *effects, *(each.part for each in self.cockpit), *self.overlay
        return (
            (self.hills.triangles if self.hills else 0)
            + (len(self.skyline.corners) // 3 if self.skyline else 0)
            + sum(int(each.runs[1].sum()) // 3 for each in self.marks)
            + table.casters.triangles(self.shadows.variants)
            + table.variants.triangles(self.instances.variants)
            + self.bodies.table.outlines.triangles(self.body_shadows.variants)
            + self.bodies.table.surfaces.triangles(self.bodies.variants)
            + sum(len(model.corners) for model in models)
            + sum(map(len, flat))
        )
