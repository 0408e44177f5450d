"""The everyday acts of birds."""

from dataclasses import replace

from components.animals import Doing
from components.repertoire import Foot, Move, Posture
from game.scenery.motion.beasts import BLINKS, BREATHING, glancing
from game.scenery.motion.timelines import DOWN, REST, both, held, loop, pairs, timed, twitches

_WAG = {at: Posture(swish=way * 45, tail=8) for at, way in ((3, 1), (3.25, -1), (3.5, 1), (3.75, -1))}
FIDGETS = held(REST, 14).plus(
    BREATHING,
    BLINKS,
    twitches(14, 0.22, _WAG),
    twitches(14, 0.7, {6.5: Posture(tilt=14), 10.5: Posture(spread=both(0.06), breath=0.05)}),
)
ALERT = Posture(straight=0.3, stretch=0.04, neck=3, head=3)
SITTING = Posture(pairs(hind=Foot(folded=1, out=0.06)), lying=1, crook=8)


def pecking(stoop: float) -> Move:
    up = Posture(stoop=stoop, muzzle=-55, reach=0.16, crook=22)
    down = replace(up, muzzle=-72, reach=0, jaw=12)
    keys = {
        0: up,
        0.5: up,
        0.7: down,
        0.95: replace(up, turn=9),
        1.5: replace(down, turn=12),
        1.8: replace(up, turn=5),
    }
    return timed(3.2, {**keys, 2.6: replace(up, turn=-10), 2.8: replace(down, turn=-10)}, 1)


def preening(neck: float, crook: float) -> Move:
    in_wing = Posture(turn=155, neck=neck, crook=crook, head=-50, spread=(0, 0.12), tilt=10)
    return loop(0.5, in_wing, replace(in_wing, head=-58, turn=148, jaw=9), onset=1)


def everyday(stoop: float, preen: tuple[float, float]) -> dict[Doing, Move]:
    """For one that tips forward by so much to feed."""
    return {
        Doing.STANDING: glancing(REST, 25, 6),
        Doing.LOOKING: glancing(ALERT, 70, 5),
        Doing.GRAZING: pecking(stoop),
        Doing.DRINKING: sipping(stoop),
        Doing.GROOMING: preening(*preen),
        Doing.LYING: glancing(SITTING, 30, onset=1.6),
        Doing.SLEEPING: held(replace(SITTING, crook=30, stretch=-0.2, head=-25, lids=1, intent=1), onset=1.6),
    }


def sipping(stoop: float) -> Move:
    """It fills its bill, and tips it up to swallow."""
    down = Posture(stoop=stoop, muzzle=-40, reach=-0.01, crook=16)
    up = Posture(stoop=stoop / 3, neck=-12, muzzle=35)
    return timed(5, {0: down, 1.8: replace(down, jaw=8), 3: replace(up, jaw=6), 3.7: up}, 1)


def wingbeat(seconds: float, depth: float = 48) -> Move:
    """The tips trail the wings."""
    return loop(
        seconds,
        Posture(flap=both(depth + 8), tips=-4, rise=-0.015),
        Posture(flap=both(8), tips=24, cup=-6),
        Posture(flap=both(8 - depth), tips=-6, rise=0.015),
        Posture(flap=both(8), tips=-38, cup=10),
    )


def flying(posture: Posture, beat: float) -> Move:
    return held(replace(posture, spread=both(1), straight=1, intent=1, aloft=1), beat).plus(wingbeat(beat))


# Flamingos.

_TRAILING = pairs(hind=Foot(-0.97, 0.86, loose=1, toe=-80, carried=1))
SOARING = flying(Posture(_TRAILING, pitch=-6, neck=-68, head=4), 0.4)
RUNNING_UP = held(Posture(pitch=8, neck=-42, straight=0.8, head=4, spread=both(0.8), intent=1), 0.4).plus(
    wingbeat(0.4, 40)
)
_ONE_LEG = DOWN, DOWN, DOWN, Foot(0.02, 0.8, loose=0.5, toe=-110)
ON_ONE_LEG = glancing(Posture(_ONE_LEG, sway=-0.03, crook=8), 25, onset=1.2)
ROOSTING = held(
    Posture(_ONE_LEG, sway=-0.03, neck=25, crook=62, head=-20, stretch=-0.15, lids=1, intent=1), onset=1.6
)
_SIEVE = Posture(stoop=14, muzzle=-150, reach=-0.03, straight=0.3)
SIFTING = loop(2.8, replace(_SIEVE, turn=-22), replace(_SIEVE, turn=22), onset=1.2).plus(
    loop(0.2, REST, Posture(jaw=5))
)

# Storks.

_PROBE = Posture(stoop=30, muzzle=-68, reach=-0.04, jaw=9)
_GULP = Posture(stoop=10, neck=-14, muzzle=18, jaw=16)
PROBING = timed(
    5.6,
    {
        0: _PROBE,
        1: replace(_PROBE, turn=-16, reach=0.02),
        2: replace(_PROBE, turn=14),
        3: replace(_PROBE, jaw=0),
        3.9: _GULP,
        4.5: replace(_GULP, muzzle=4, jaw=0),
    },
    1.2,
)

# Ducks.

_TUCKED = pairs(hind=Foot(-0.75, 0.72, loose=0.5, toe=-120, carried=1))
WHIRRING = flying(Posture(_TUCKED, pitch=6, neck=-68, head=0, stretch=0.15), 0.2)
_AFLOAT = Posture(pairs(hind=Foot(carried=1)), aloft=1)
BOBBING = loop(1.5, Posture(pitch=-1.5, rise=-0.012, neck=2), Posture(pitch=1.5, rise=0.012, neck=-3))
PADDLING = glancing(_AFLOAT, 30, 6).plus(BOBBING)
DABBLING = held(replace(_AFLOAT, pitch=-78, neck=-12, head=-75, rise=0.5, intent=1), 1.5, onset=0.6).plus(
    BOBBING, loop(0.5, Posture(swish=-25), Posture(swish=25))
)
SKITTERING = held(Posture(pitch=14, neck=-35, spread=both(1), intent=1), 0.2).plus(wingbeat(0.2, 35))
NAPPING = held(replace(_AFLOAT, turn=160, stretch=-0.35, head=-22, lids=1, intent=1), 1.5, onset=1.4).plus(
    BOBBING
)
