"""What sets each shipped animal apart: its size, its temper, and how it grazes and shows off."""

from dataclasses import dataclass, replace

from components.animals import Species, Temper
from game.scenery.animals.habits import HABITS
from game.scenery.animals.joints import PLANTED, STANDING, Foot, Posture

SHY, CALM, BOLD = Temper.SHY, Temper.CALM, Temper.BOLD


@dataclass(frozen=True)
class Animal:
    height: float
    girth: float
    """As a share of its height. Redrawing an animal must not change a ride."""
    species: Species
    graze: Posture
    """Its neck is then stretched until its mouth is at the ground."""
    rare: tuple[Posture, Posture]
    look: Posture = STANDING
    sprawls: bool = False
    """It lies with its forelegs out in front, and not folded under."""


def _showing(first: Posture, second: Posture) -> tuple[Posture, Posture]:
    """With the extras that the drawing has for its rare thing."""
    return (
        replace(first, extras=frozenset({"rare", "rare-1"})),
        replace(second, extras=frozenset({"rare", "rare-2"})),
    )


def _grazing(neck: float, head: float, pitch: float = -5) -> Posture:
    feet = Foot(-0.16, 0, 0), Foot(0.08, 0, 0), PLANTED, PLANTED
    return Posture(feet, pitch=pitch, neck=neck, head=head, extras=frozenset({"graze"}))


def _calling(neck: float, head: float) -> tuple[Posture, Posture]:
    return _showing(Posture(neck=neck / 2, head=head / 2, tail=-10), Posture(neck=neck, head=head, tail=-25))


def _pawing(neck: float) -> tuple[Posture, Posture]:
    lowered = Posture(pitch=-2, neck=neck, head=neck, tail=-70)
    return _showing(
        replace(lowered, feet=(Foot(-0.3, 0.25, -40), PLANTED, PLANTED, PLANTED)),
        replace(lowered, feet=(Foot(0.42, 0.14, -70), PLANTED, PLANTED, PLANTED), tail=-95),
    )


_BRACED = Foot(-0.22, 0, 0), Foot(-0.2, 0, 0)
_REARING = _showing(
    Posture((Foot(0.05, 0.45), Foot(-0.3, 0.35), *_BRACED), -8, 30, neck=-10, head=-18, tail=-40),
    Posture((Foot(-0.35, 0.4), Foot(0, 0.48), *_BRACED), -10, 42, neck=-14, head=-26, tail=-60),
)
_LEAPING = _showing(
    Posture(
        (Foot(-0.05, 0.5), Foot(-0.15, 0.5), Foot(0.4, 0.1), Foot(0.45, 0.1)), 25, 16, head=-10, tail=-20
    ),
    Posture((Foot(-0.7, 0.4), Foot(-0.7, 0.5), Foot(0.6, 0.4), Foot(0.7, 0.35)), 70, -3, neck=-10, tail=-30),
)
_STIFF = Foot(0.12), Foot(0.08), Foot(-0.2), Foot(-0.14)
_PRONKING = _showing(
    Posture(_STIFF, 45, 4, neck=-15, head=-15, tail=-60),
    Posture(_STIFF, 105, -4, neck=-28, head=-22, tail=-90),
)
_SPLAYED = Foot(-0.52, 0, 0), Foot(-0.3, 0, 0), PLANTED, PLANTED
_DRINKING = _showing(
    Posture(_SPLAYED, 0, -15, neck=-100, stretch=0.13, head=-38),
    Posture(_SPLAYED, 0, -15, neck=-96, stretch=0.13, head=-26, tail=-20),
)
_KICKING = Foot(-0.3, 0.15), Foot(0.1, 0.05), Foot(0.2, 0.1), Foot(-0.3, 0.1)
_ROLLING = _showing(
    Posture(_KICKING, 52, 2, on_its_back=True), Posture(_KICKING[::-1], 50, -2, tail=20, on_its_back=True)
)
_ON_ONE_LEG = PLANTED, PLANTED, PLANTED, Foot(-0.05, 0.45)
_FLAPPING = _showing(Posture(neck=6), Posture(_ON_ONE_LEG, neck=-6, head=8))
_TAKING_OFF = _showing(
    Posture(rise=30, pitch=14, neck=-30, head=-12), Posture(rise=110, pitch=8, neck=-40, head=-6)
)

ANIMALS = {
    "bull": Animal(1.61, 0.42, Species(BOLD, "pawing"), _grazing(-58, -12), _pawing(-22)),
    "cow": Animal(1.4, 0.41, Species(CALM, "mooing"), _grazing(-78, -14), _calling(10, 28)),
    "deer": Animal(1.9, 0.27, Species(SHY, "leaping"), _grazing(-108, -42, -9), _LEAPING),
    "duck": Animal(
        0.9, 0.41, Species(SHY, "taking off", swims=True, paddles=True), _grazing(-56, -40, -14), _TAKING_OFF
    ),
    "elephant": Animal(
        2.8, 0.42, Species(BOLD, "spraying"), _grazing(-8, -6, -2), _calling(4, 8), sprawls=True
    ),
    "flamingo": Animal(
        1.4,
        0.15,
        Species(SHY, "spreading its wings", swims=True, wades=0.12),
        _grazing(-125, -75, -18),
        _FLAPPING,
    ),
    "gazelle": Animal(1.5, 0.25, Species(SHY, "pronking"), _grazing(-110, -42, -9), _PRONKING),
    "giraffe": Animal(4.5, 0.21, Species(SHY, "drinking"), _grazing(-97, -42, -10), _DRINKING),
    "hippo": Animal(
        1.7,
        0.48,
        Species(CALM, "yawning", swims=True, wades=0.42),
        _grazing(-24, -24, -3),
        _calling(8, 12),
        sprawls=True,
    ),
    "ibex": Animal(1.6, 0.27, Species(SHY, "rearing"), _grazing(-98, -36, -8), _REARING),
    "lion": Animal(1.5, 0.4, Species(BOLD, "roaring"), _grazing(-52, -24, -7), _calling(8, 20), sprawls=True),
    "ostrich": Animal(2.4, 0.18, Species(SHY, "dancing"), _grazing(-122, -50, -18), _FLAPPING),
    "pig": Animal(
        1.1, 0.42, Species(CALM, "rolling"), _grazing(-30, -34, -7), _ROLLING, Posture(stretch=-0.55), True
    ),
    "rhino": Animal(2.2, 0.41, Species(BOLD, "pawing"), _grazing(-30, -20, -3), _pawing(-12), sprawls=True),
    "sheep": Animal(1.0, 0.39, Species(SHY, "leaping"), _grazing(-85, -18, -7), _LEAPING),
    "zebra": Animal(1.6, 0.37, Species(SHY, "rearing"), _grazing(-79, -22, -6), _REARING),
}
ANIMALS = {
    name: replace(each, species=replace(each.species, habits=HABITS[name])) for name, each in ANIMALS.items()
}
