"""What a thing is made of: Placed, Kind and Sprite, and perhaps a behaviour."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import IntEnum, IntFlag
from functools import cached_property

from components.animals import Species
from components.repertoire import Repertoire
from components.tracked import Tracked
from components.values.body import Body, BodyForm
from components.values.call import Call
from components.values.color import WHITE, Color
from components.values.footprint import footprint_of
from components.values.mesh import Mesh
from components.values.route import Route

GANTRY = 0
"""The entity over the finish. esper never gives this id out, so no other's depends on there being one."""


@dataclass(init=False)
class Placed(Tracked):
    """Where a thing stands. `turn` is radians to the right of the road's own bearing there."""

    segment: int
    along: float
    across: float
    lift: float
    turn: float

    def __init__(
        self, segment: int, along: float, across: float, lift: float = 0.0, turn: float = 0.0
    ) -> None:
        self.__dict__.update(segment=segment, along=along, across=across, lift=lift, turn=turn)

    def move(self, route: Route, place: complex, heading: float, distance: float) -> None:
        """Stand at a place on the map that is near this distance along the route."""
        self.segment, self.along, self.across, bearing = route.on_road(place, distance)
        self.turn = heading - bearing


@dataclass(init=False)
class Sprite(Tracked):
    """How a thing looks just now."""

    height: float
    pose: int
    """Which of its Kind's meshes."""
    mirrored: bool
    color: Color
    length: float
    """Metres for each unit of the mesh's depth; 0 keeps it in proportion."""
    tilt: float
    opacity: float

    def __init__(
        self,
        height: float,
        pose: int = 0,
        mirrored: bool = False,
        color: Color = WHITE,
        length: float = 0.0,
        tilt: float = 0.0,
        opacity: float = 1.0,
    ) -> None:
        self.__dict__.update(
            height=height,
            pose=pose,
            mirrored=mirrored,
            color=color,
            length=length,
            tilt=tilt,
            opacity=opacity,
        )


class Layer(IntEnum):
    """The paint order of things at the same depth."""

    TREE = 0
    BIRD = 1
    TOWER = 2
    ANIMAL = 3
    CAT = 4
    TRUCK = 5
    RAIL = 6
    FLOCK = 7
    """Its kinds have each FlockPose, and fly."""


class Culling(IntEnum):
    """The tests that can leave a thing out of a frame. A kind takes its own, and those before it."""

    NEAR_PLANE = 1
    HORIZON = 2
    SIZE = 3


@dataclass(frozen=True, eq=False)
class Kind:
    """What a thing is. Things share one; to change a thing's, add another to its entity."""

    name: str
    poses: tuple[Mesh, ...]
    layer: Layer = Layer.ANIMAL
    culling: Culling = Culling.SIZE
    girth: float = 0.0
    """The radius that stops a bike, in heights."""
    barrier: bool = False
    """It stops a bike along its whole length."""
    shadow: float = 0.0
    """Half its shadow's width, in heights."""
    shine: float = 1.0
    """How strongly it catches the headlight."""
    sighted: bool = True
    """False for what the level's author did not put there: `sightings` leaves it out."""
    species: Species | None = None
    sway: float = 0.0
    """Radians that the wind tilts it, at the most."""
    lights_up: bool = False
    """Its poses are in pairs: by day, and then with its lights on."""
    lamplight: float = 0.0
    """The radius of the pool of light that it then casts, in heights."""
    is_round: bool = False
    """Its author gave it a girth, which holds whatever its shape."""
    mirrors: bool = True
    """False for a picture with lettering, which is always the way round that it was drawn."""
    call: Call | None = None
    bodies: Callable[[BodyForm], Body] | None = None
    """For an animal that is a solid."""
    repertoire: Repertoire = field(default_factory=Repertoire)
    rare_call: Call | None = None
    """It takes the place of `call`, for an animal that is doing its rare thing."""

    @property
    def has_body(self) -> bool:
        return self.bodies is not None

    @property
    def wades(self) -> float:
        return self.species.wades if self.species else 0.0

    @cached_property
    def wall_reach(self) -> float:
        """How far its mesh's footprint reaches, in heights; 0 if it stands on a circle or a line instead."""
        is_solid = self.girth > 0 or self.layer is Layer.TOWER
        if not is_solid or self.is_round or not self.poses or self.poses[0].stance != "fixed":
            return 0.0
        return footprint_of(self.poses[0]).reach

    @cached_property
    def is_building(self) -> bool:
        """Whatever its author says of how solid it is."""
        return not self.barrier and replace(self, is_round=False).wall_reach > 0


class CatPose(IntEnum):
    REST = 0
    STRIDE = 1
    FROZEN = 2
    COIL = 3
    FLIGHT = 4
    LAND = 5
    COLLAPSE = 6


class BirdPose(IntEnum):
    PERCHED = 0
    SIDE_UP = 1
    SIDE_DOWN = 2
    BACK_UP = 3
    BACK_DOWN = 4
    DIVE = 5


class FlockPose(IntEnum):
    PERCHED = 0
    PECK = 1
    WINGS_UP = 2
    GLIDE = 3
    WINGS_DOWN = 4


class RiderPose(IntEnum):
    BACK = 0
    QUARTER = 1
    SIDE = 2
    FRONT = 3


class TruckLamps(IntFlag):
    """The truck's pose is the sum of those that are lit."""

    HEAD = 1
    BRAKE = 2


@dataclass(frozen=True, slots=True)
class Beacon:
    head_start: int


@dataclass(frozen=True, slots=True)
class Crossing:
    """It crosses the road where it is placed, just ahead of the rider, as the cat does."""

    FRAMES = 38
    WAITS_OFF_ROAD = 3.0
    GAP = 3.0  # metres left between it and the rider when it is over


@dataclass(frozen=True, slots=True)
class Flight:
    """It flies from one perch to another, as the bird does. Each is (along, across, lift)."""

    start: tuple[float, float, float]
    end: tuple[float, float, float]

    FRAMES = 36
    GAP = 15.0


@dataclass(frozen=True, slots=True)
class Flocking:
    """Birds that have equal ones take off, wheel and land together."""

    phase: float = 0.0
    """How far through its round of flying and resting it is at the start, from 0 to 1."""
    side: int = 1
    """1 if it wheels to the right, and -1 if to the left."""


@dataclass(frozen=True, slots=True)
class Watched:
    """The autopilot slows down to look at this thing."""

    NOTICED = 150.0  # metres before it
    FORGOTTEN = 65.0  # metres past it, unless its segment ends first


@dataclass(frozen=True, slots=True)
class Chevron:
    """Marks a board that points the way round a sharp bend."""
