"""Animals: what they can do, how each kind behaves, their herds, and what each is about."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple

from components.values.body import BodyForm
from components.values.spaces import Points
from components.values.spatial_index import SpatialIndex
from components.world import carried, resource


class AnimalPose(IntEnum):
    """The meshes of an animal that is a picture, which all face left. A program can give a solid one too."""

    STAND = 0
    STOOP = 1
    """The head is half way down."""
    GRAZE = 2
    LOOK = 3
    """The head is up, and turned to the viewer."""
    LIE = 4
    RARE = 5
    RARE_2 = 6
    WALK = 7
    WALK_2 = 8
    WALK_3 = 9
    WALK_4 = 10
    RUN = 11
    RUN_2 = 12
    RUN_3 = 13
    RUN_4 = 14


class Doing(StrEnum):
    STANDING = "standing"
    GRAZING = "grazing"
    LOOKING = "looking"
    WALKING = "walking"
    RUNNING = "running"
    DRINKING = "drinking"
    LYING = "lying"
    RARE = "rare"
    """The one thing of its own, which its Species names. It may be moving, or in the air, as it does it."""
    SLEEPING = "sleeping"
    """Lying with its head down. In the water, it only tucks its head in or rests its chin."""
    GROOMING = "grooming"
    """Its head is round at its flank: it licks, nibbles or preens."""
    BROWSING = "browsing"
    """It reaches up into the tree that it faces, with its neck or its trunk."""
    ROOTING = "rooting"
    SPARRING = "sparring"
    """Head down, it pushes its horns against those of another that faces it."""
    STALKING = "stalking"
    """It creeps, low to the ground, or freezes so."""
    CHASING = "chasing"
    SHIELDING = "shielding"
    """Head high and ears spread, it stands between a calf and what it faces."""
    BATHING = "bathing"
    """It stands in the water, and slops it about."""
    SWIMMING = "swimming"
    SUBMERGED = "submerged"
    SIFTING = "sifting"
    """It sweeps its bill through the water, upside down."""
    DABBLING = "dabbling"
    """Afloat, with its head under and its tail up."""
    FLYING = "flying"


@dataclass(frozen=True, slots=True)
class Angled:
    """Marks an animal that faces as its Placed is turned. Any other faces left, or right if mirrored."""


Act = tuple[Doing, int]
"""What an animal did, and the step at which it began."""


class Activity(NamedTuple):
    """What an animal is about at a moment. Angles are radians, and none of the numbers ever jumps."""

    heading: float
    """Clockwise from north."""
    doing: Doing
    """What its body does. With `attention` on top, an onlooker may call that something else: see `seen`."""
    since: int
    """The step at which it began that."""
    before: Doing
    form: BodyForm
    speed: float = 0.0
    """Metres a step, the way that it faces."""
    attention: float = 0.0
    """From 0 to 1: how far it has lifted its head from what it does, to look along `gaze`."""
    gaze: float = 0.0
    """To the right of its heading, and never further than a neck turns."""
    rise: float = 0.0
    """Metres that it has flown up. Its Placed's `lift` includes them."""
    sunk: float = 0.0
    """The share of its height that is under water, beyond what its Species `wades`."""
    acts: tuple[Act, ...] = ()
    """What an idle one has done lately, up to `doing`. One that is awake has them in its Carriage."""

    @property
    def seen(self) -> Doing:
        is_idle = self.doing in (Doing.STANDING, Doing.GRAZING, Doing.GROOMING, Doing.ROOTING, Doing.SIFTING)
        return Doing.LOOKING if is_idle and self.attention > 0.5 else self.doing


class Temper(StrEnum):
    SHY = "shy"
    CALM = "calm"
    BOLD = "bold"


class Cue(Enum):
    """The cause of a rare moment. But for AFOOT, each also needs the player to keep still."""

    STILLNESS = auto()
    TWILIGHT = auto()
    HEAT = auto()
    RAIN = auto()
    SILENCE = auto()
    """The engine is cut."""
    CROUCH = auto()
    AFOOT = auto()
    HORN = auto()
    CHASE = auto()
    """A hunter is after it."""
    AURORA = auto()


@dataclass(frozen=True, slots=True)
class Rarity:
    """When a kind has its rare moment, and how."""

    cue: Cue = Cue.SILENCE
    wait: float = 20.0
    """Seconds for which that has to hold."""
    within: float = 45.0
    """Metres from the player."""
    lasts: float = 5.0
    """Seconds."""
    at_water: bool = False
    on_the_move: bool = False
    """It does it as it flees."""
    spreads: bool = False
    """The others join in, one by one."""


@dataclass(frozen=True, slots=True)
class Habits:
    """How a kind lives. Replays of rules 2 depend on all of it."""

    pastimes: tuple[Doing, ...] = (Doing.GRAZING, Doing.GRAZING, Doing.GRAZING, Doing.STANDING, Doing.LOOKING)
    """What it does where it stands on land, each as often as it is listed."""
    afloat: tuple[Doing, ...] = ()
    """The same, in the water."""
    ventures: tuple[Doing, ...] = (Doing.RUNNING, Doing.DRINKING, Doing.LYING)
    """What it sets out to do if it roams, and has what that takes in reach: water, a tree, prey, a calf."""
    males: int = 4
    """One in this many of a herd's adults is male, or none if it is 0."""
    is_male_alone: bool = True
    room: float = 0.0
    """From its foot to its nose or its rump, in heights. With none, that follows from its girth."""
    sprint: float = 1.0
    """How fast it runs, for its size."""
    browses: float = 0.0
    """The tallest tree that it can feed from, in its own heights."""
    is_nocturnal: bool = False
    bolts_to_water: bool = False
    """It bolts into any that is near, and not away over the land."""
    rarity: Rarity = Rarity()

    @property
    def doings(self) -> tuple[Doing, ...]:
        """All that it can be seen doing, but for its rare moment."""
        always = Doing.STANDING, Doing.LOOKING, Doing.WALKING, Doing.SLEEPING
        found = {*always, *self.pastimes, *self.afloat, *self.ventures}
        return tuple(each for each in Doing if each in found)


PLAIN_HABITS = Habits()
"""An author's own animal's."""


@dataclass(frozen=True, slots=True)
class Species:
    """What makes a Kind an animal."""

    temper: Temper = Temper.CALM
    rare: str | None = None
    """Its rare thing, as in "spraying"."""
    swims: bool = False
    walk_stride: float = 0.8
    run_stride: float = 2.2
    """How far it goes in one cycle of its four poses, in heights."""
    wades: float = 0.0
    """The share of its height that is under water, when it stands in some."""
    habits: Habits | None = None
    """None for an author's own animal."""


ORDINARY = Species()
"""For a picture that is told to roam, and has no Species."""


@dataclass(frozen=True, slots=True)
class Roams:
    """It wanders, and stays within this many metres of where it was placed."""

    radius: float


@dataclass(frozen=True, eq=False)
class Herd:
    """Animals that move together. The arrays and tuples have an item for each."""

    members: tuple[int, ...]
    species: Species
    roam: float
    height: float
    girth: float
    """Of the tallest, in metres."""
    segment: int
    homes: Points
    starts: Points
    """Their homes, but for those that were placed where they cannot stand."""
    mothers: tuple[int, ...]
    """As a position in `members`. An adult's is its own."""
    afloat: bool
    """They live in the water, and never leave it."""

    @property
    def leader(self) -> int:
        """Its first member, which holds the components that belong to the whole herd."""
        return self.members[0]

    @property
    def home(self) -> complex:
        """Its leader's."""
        return complex(self.homes.item(0))

    @property
    def habits(self) -> Habits:
        return self.species.habits or PLAIN_HABITS


@resource
@dataclass(slots=True)
class Herds:
    every: list[Herd] = field(default_factory=list)
    spatial_index: SpatialIndex | None = None


@carried
@dataclass(slots=True)
class Conduct:
    """What an animal of a herd that is awake is about. Most of the fields are those of its Activity."""

    heading: float
    doing: Doing
    since: int
    before: Doing
    place: complex = 0j
    """On the map, as its Placed has it."""
    afloat: bool = False
    speed: float = 0.0
    turning: float = 0.0
    """To the right, in the last step."""
    attention: float = 0.0
    gaze: float = 0.0
    rise: float = 0.0
    sunk: float = 0.0

    def begin(self, doing: Doing, step: int) -> None:
        if doing is not self.doing:
            self.before, self.doing, self.since = self.doing, doing, step


@resource
@carried
@dataclass(slots=True)
class RoadBlocks:
    """Where herds are crossing the road, or about to."""

    stretches: list[tuple[float, float]] = field(default_factory=list)
    """The distance into the lap at which each begins and ends."""
