"""The state of herds that live by rules 2. Speeds are metres a step, and times are steps."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto

from components.animals import Cue, Doing, Habits, Species
from components.values.body import BodyForm
from components.values.habitat import Going
from components.world import carried, resource

LONG_AGO = -(10**9)


@dataclass(frozen=True, slots=True)
class Physique:
    """What never changes of an animal whose herd is awake."""

    species: Species
    habits: Habits
    form: BodyForm
    home: complex
    mother: int
    """Her entity. An adult's is its own."""
    height: float
    room: float
    """The radius of the circle that holds it whichever way it turns, and that no other enters."""
    girth: float
    """Its herd's, so that the young go only where their mothers can."""
    walk: float
    run: float
    """Its speed at each."""
    turn: float
    """Radians a step, at a walk."""
    afloat: bool


@carried
@dataclass(slots=True)
class Errand:
    """Where an animal of a herd that is awake is going, and what it will do there."""

    place: complex
    """On the ground. One that is flying keeps the place that it will land on."""
    then: Doing
    """What it does once it is there."""
    until: int
    """When it will tire of that."""
    is_underway: bool = False
    """It has yet to arrive, stop and turn."""
    target: complex | None = None
    """None once it has only to stop, and to turn to `face`."""
    course: float | None = None
    """The heading that it has picked to get there."""
    face: float | None = None
    """The heading that it turns to there."""
    stay: int = 0
    """For how long it will keep to `then`."""
    gait: Doing = Doing.WALKING
    pace: float = 0.0
    """0 until its first errand."""
    sets_off: int = 0
    gives_up: int = 0
    """When it starts, and when it stops trying to get there."""
    stuck: int = 0
    """For how long it has been held up."""
    goings: tuple[Going, ...] = (Going.OPEN,)
    """The sorts of ground that it may tread on the way."""
    leash: float = 0.0
    """How far it may be from home."""
    partner: int | None = None
    """The one that it spars with."""
    watches: complex | None = None
    """The place that it turns its head to."""
    rare_until: int = 0
    """Until then, its gait is its rare moment."""

    @property
    def end(self) -> complex:
        return self.place if self.target is None else self.target


@dataclass(frozen=True, slots=True)
class Wader:
    """Marks an animal of a herd that is awake, which is in the water or may go in."""


@carried
@dataclass(slots=True)
class SideOn:
    """An animal that is a picture can only face left or, if mirrored, right."""

    mirrored: bool
    strides: float = 0.0
    """How many cycles of its gait's pictures it has made."""


class Fright(IntEnum):
    UNEASE = 1
    """The herd walks off."""
    ALARM = 2
    """It bolts together."""
    TERROR = 3
    """It scatters, and may leave its range."""


class Intent(Enum):
    LIVE = auto()
    FLEE = auto()
    TAKE_OFF = auto()
    FLY = auto()
    CROSS = auto()
    HUNT = auto()


@carried
@dataclass(slots=True)
class Agenda:
    """What a herd is about. Its leader has one while it is awake."""

    herd: int
    """Its position in Herds."""
    until: int
    """When it will next decide what to do."""
    intent: Intent = Intent.LIVE
    threat: complex | None = None
    """The place of what has put it on its guard."""
    fright: Fright = Fright.UNEASE
    wary_until: int = 0
    """Until then it watches that, and nothing so slight moves it again."""
    bolted_at: int = LONG_AGO
    hunted_at: int = LONG_AGO
    """When its own last hunt ended."""
    may_cross: bool = True
    """It has not yet decided whether to cross the road ahead of a bike."""
    crossing: tuple[float, float] | None = None
    """The stretch of the lap that it blocks."""

    @property
    def is_committed(self) -> bool:
        """It will see this through, whatever else happens."""
        return self.intent not in (Intent.LIVE, Intent.FLEE)


@dataclass(frozen=True, slots=True)
class Dozing:
    """In place of the Agenda of a herd that was left behind, but could still be seen through a long lens."""

    herd: int


@dataclass(frozen=True, slots=True)
class Appointment:
    """Stages a moment. Give it to a herd's leader: the herd does that from `start` to `end`, wherever
    the bikes are, unless it has been made to bolt."""

    doing: Doing | None
    """With None, or what it cannot do at will, the herd passes the time where it is."""
    start: int
    end: int

    LEAD = 1500  # steps before its start at which the herd sets off

    def is_due(self, step: int) -> bool:
        return self.start - self.LEAD <= step < self.end


@carried
@dataclass(slots=True)
class Hunt:
    """The hunter has it."""

    herd: int
    quarry: int
    """An entity."""
    since: int
    """When the stalk began, and then the chase."""
    is_chasing: bool = False


@dataclass(frozen=True, slots=True)
class Sortie:
    """A flock's flight: one circle, back to where each bird stood. Each of them has it."""

    heading: float
    side: int
    """1 if it wheels to the right, and -1 if to the left."""
    start: int | None
    """The step of the take-off, or None while they turn to go."""
    ceiling: float
    """Metres."""


@carried
@dataclass(slots=True)
class Showing:
    """The rare moment of an animal that does not roam. It is only drawn."""

    since: int
    until: int


@resource
@carried
@dataclass(slots=True)
class Vigil:
    """The player's wait for a rare moment: what they have been doing that animals care about."""

    held: dict[Cue, int] = field(default_factory=dict)
    """For how long each cue has held without a break. One that does not hold now is left out."""
    lingered: int = 0
    """For how long they have gone no faster than shy animals bear."""
    honked_at: int = LONG_AGO
    last_rare: dict[tuple[str, bool], int] = field(default_factory=dict)
    """When each kind last had its rare moment, by its name and whether it roams."""
