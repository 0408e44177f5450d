"""The land and its cover in a finished frame, which only says which of their triangles to draw, and how."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.values.bike_art import Tint
from components.values.color import Color
from components.values.cover import CoverLayer, Lod
from components.values.cover_index import Stand
from components.values.height_grid import HeightGrid
from components.values.quality import Quality
from components.values.spaces import Floats32, Ints, ScreenTriangles
from components.values.terrain import Terrain

Vector = tuple[float, float, float]
"""North, east and up."""
NEAR_WITHIN = {Quality.LOW: 110.0, Quality.HIGH: 900.0}
"""Metres to which the land has grain, stripes and shadows."""
MAP_HEIGHT = 200.0  # metres above and below its middle that a shadow map holds
GROUND_MAP_REACH = 144.0  # half its side, in metres
MAP_SEEN = 1.4  # shadows have faded out by this many times its reach from the camera


class Runs(NamedTuple):
    """Parts of a CoverLayer, counted in vertices, or of a Stand, counted in plants."""

    of: CoverLayer | Stand
    firsts: NDArray[np.int32]
    counts: NDArray[np.int32]
    lod: Lod = Lod.FAR
    """A layer is near within NEAR_WITHIN."""

    @property
    def triangles(self) -> int:
        if isinstance(self.of, CoverLayer):
            return int(self.counts.sum()) // 3
        models = self.of.planting.models(self.lod)
        return int(self.counts.sum()) * max(len(model.corners) for model in models)


@dataclass(frozen=True, eq=False)
class ShadowMap:
    """The same one is given for as long as it holds, so that it need not be drawn again."""

    middle: Vector
    reach: float
    """Half its side, in metres."""
    slant: complex
    """Toward the sun, for each metre up."""
    chunks: Ints
    """Of the terrain."""
    cover: list[Runs]


@dataclass(frozen=True, eq=False)
class GroundMap:
    """The land's heights round the camera, seen from above. The same one is given for as long as it holds."""

    middle: Vector
    chunks: Ints


class HillShade(NamedTuple):
    grid: HeightGrid
    ceilings: Floats32
    """(row, column, 2): as `HeightGrid.ceilings` gives them, a little earlier and a little later."""
    later: float
    """The share of the later."""

    @property
    def softness(self) -> float:
        """Metres of height over which its edge is blurred."""
        return 0.35 * self.grid.cell


class Mirror(NamedTuple):
    """The one water that reflects its banks."""

    elevation: float
    clarity: float
    half_width: float
    half_height: float
    """As the Camera has them."""
    chunks: Ints
    """Of the terrain."""
    cover: list[Runs]
    sky: ScreenTriangles | None = None
    """Light in the sky, upside down."""


@dataclass(slots=True)
class LandDraw:
    terrain: Terrain
    chunks: Ints
    """Nearest first."""
    gaps: NDArray[np.float64]
    """Metres to each."""
    quality: Quality
    eye: Vector
    heading: float
    focal: float
    seconds: float
    sun: Vector
    """Toward it, but never so low that level ground and gentle slopes would be all alike."""
    true_sun: Vector
    sunlight: Tint
    """The colour that a face gains by facing the sun squarely, and loses by facing away."""
    gold: Tint
    """What a low sun, the dusk or an aurora multiplies level ground by."""
    skylight: Tint
    """The same, of whatever is in shade."""
    glint: tuple[float, float, float, float]
    """The sun's colour on water, and its strength."""
    light: float
    night: float
    """From 0 at sunset to 1, when the sun's light has given way to the night's."""
    darkness: float
    dazzle: float
    lamplight: Tint
    """The light in a tunnel."""
    haze: float
    """1, or 0 to leave the haze out."""
    sky: tuple[Color, Color]
    """What water reflects: the sky's top, and its horizon."""
    reflection: float
    sway: float
    grain: float
    """The same, for those."""
    headlight: tuple[complex, complex] = 0j, 0j
    """Its place from the eye, and its aim, which is as long as the lamp is strong."""
    sight: float = math.inf
    """Metres beyond which fog hides it all."""
    cover: list[Runs] = field(default_factory=list)
    hill_shade: HillShade | None = None
    shadow_map: ShadowMap | None = None
    ground_map: GroundMap | None = None
    mirror: Mirror | None = None

    def from_eye(self, point: Vector) -> Vector:
        return point[0] - self.eye[0], point[1] - self.eye[1], point[2] - self.eye[2]

    @property
    def triangles(self) -> int:
        return int(self.terrain.chunks.counts[self.chunks].sum()) // 3 + sum(
            runs.triangles for runs in self.cover
        )
