"""The everyday acts of animals on four legs."""

from dataclasses import replace

from components.animals import Doing
from components.repertoire import Foot, Move, Posture
from game.scenery.motion.timelines import DOWN, REST, both, held, loop, pairs, timed, twitches

BREATHING = loop(3.5, REST, Posture(breath=0.035, neck=0.8, head=0.6))
EARS = twitches(
    14,
    0.4,
    {
        1.2: Posture(ears=(-40, 0), flare=(-25, 0)),
        4.9: Posture(ears=(0, -40), flare=(0, -25)),
        5.4: Posture(ears=(0, -30), flare=(0, -15)),
        9.1: Posture(ears=both(-35), droop=12),
        12.3: Posture(ears=(-30, 10), flare=(-30, 0)),
    },
)
_LEFT, _RIGHT = Posture(swish=-60, tail=18, flick=25), Posture(swish=60, tail=18, flick=25)
TAIL = timed(
    7,
    {
        0: REST,
        2: REST,
        2.35: _LEFT,
        2.8: _RIGHT,
        3.25: Posture(swish=-30, tail=6),
        3.7: Posture(swish=10),
        4.2: REST,
    },
)
BLINKS = twitches(14, 0.23, dict.fromkeys((2.6, 7.7, 11.1), Posture(lids=1)))
FIDGETS = held(REST, 14).plus(BREATHING, EARS, TAIL, BLINKS)
ALERT = Posture(neck=9, head=5, ears=both(22), flare=both(12))

CHEWING = loop(0.7, REST, Posture(jaw=6, grind=-3), Posture(jaw=3, grind=4))
SWALLOWING = loop(0.8, REST, Posture(jaw=3, head=1.5, ears=both(-10)))


def glancing(posture: Posture, degrees: float, seconds: float = 9, onset: float = 0.7) -> Move:
    """It looks to one side for a while, and then to the other."""
    left, right = replace(posture, turn=-degrees, tilt=-3), replace(posture, turn=0.8 * degrees, tilt=4)
    shares = {0: posture, 0.1: posture, 0.2: left, 0.45: left, 0.58: right, 0.85: right}
    return timed(seconds, {share * seconds: each for share, each in shares.items()}, onset)


def grazing(muzzle: float, reach: float = 0.0) -> Move:
    """It crops to one side and the other, and tugs at a tuft."""
    down = Posture((Foot(0.18), DOWN, DOWN, DOWN), muzzle=muzzle, reach=reach)
    left, right = replace(down, turn=-9), replace(down, turn=8)
    tug = replace(down, reach=reach + 0.05, muzzle=muzzle + 7, turn=3)
    return timed(5.6, {0: down, 1.2: left, 2.2: left, 3.2: right, 4.2: right, 4.45: tug}, 0.9).plus(CHEWING)


def drinking(muzzle: float) -> Move:
    feet = pairs(Foot(0.1, out=0.1))
    return held(Posture(feet, muzzle=muzzle, reach=-0.02), 0.8, onset=1).plus(SWALLOWING)


def grooming(turn: float, neck: float) -> Move:
    at_flank = Posture(turn=turn, bend=7, neck=neck, head=-25, tilt=15, stretch=0.15, ears=both(-20))
    return loop(0.7, at_flank, replace(at_flank, head=-16, jaw=8), onset=1)


_HIND_FOLDED = Foot(out=0.14, hitch=0.3, folded=1, loose=0.8)
FOLDED = Posture(pairs(Foot(folded=-1, loose=1, toe=-30), _HIND_FOLDED), lying=1, tail=45, swish=40, neck=4)
SPRAWLED = replace(
    FOLDED, feet=pairs(Foot(folded=1, out=0.03, toe=10), replace(_HIND_FOLDED, out=0.2, loose=0, toe=10))
)


def dozing(lying: Posture, muzzle: float, turn: float = 35, reach: float = 0.02) -> Move:
    asleep = replace(lying, reach=reach, muzzle=muzzle, turn=turn, ears=both(-20), droop=20, lids=1, intent=1)
    return held(asleep, onset=1.6)


_PUSH = Posture(
    (Foot(0.05, out=0.06), Foot(-0.1, out=0.06), Foot(-0.2), Foot(-0.05)), reach=0.18, muzzle=-100, intent=1
)
SPARRING = loop(
    2.4,
    replace(_PUSH, ahead=-0.06, tail=30),
    replace(_PUSH, ahead=0.1, rise=-0.05, tilt=16, turn=6, tail=60),
    replace(_PUSH, ahead=0.04, rise=-0.03, tail=40),
    replace(_PUSH, ahead=0.1, rise=-0.06, tilt=-16, turn=-6, tail=60),
)
_UP = Posture(neck=14, muzzle=42, stretch=0.12, ears=both(-25))
BROWSING = timed(
    4.2,
    {
        0: _UP,
        0.8: replace(_UP, muzzle=52, stretch=0.16, jaw=12),
        1.2: replace(_UP, muzzle=50, stretch=0.16),
        1.8: replace(_UP, muzzle=18, neck=16, stretch=0.05, turn=10),
        3.2: replace(_UP, muzzle=22, stretch=0.06, turn=-6),
    },
    1.2,
).plus(CHEWING)


def everyday(
    muzzle: float, lying: Posture = FOLDED, groom: tuple[float, float] = (135, -25)
) -> dict[Doing, Move]:
    """For one that feeds with its nose at that angle."""
    return {
        Doing.STANDING: glancing(REST, 14),
        Doing.LOOKING: glancing(ALERT, 42),
        Doing.GRAZING: grazing(muzzle),
        Doing.DRINKING: drinking(muzzle + 8),
        Doing.LYING: glancing(lying, 25, onset=1.6).plus(CHEWING),
        Doing.SLEEPING: dozing(lying, muzzle / 2),
        Doing.GROOMING: grooming(*groom),
        Doing.BROWSING: BROWSING,
        Doing.SPARRING: SPARRING,
    }


# In snow.

_NOSING = Posture(muzzle=-55, reach=0.1, ears=both(15), tail=25)
TRACKING = loop(2.4, replace(_NOSING, turn=-16, swish=15), replace(_NOSING, turn=16, swish=-15))
_OVER_A_HOLE = Posture(muzzle=-60, reach=0.22)
_SCOOP = Foot(0.35, 0.22, loose=0.4, toe=-30), Foot(0.1, 0.02, toe=-20), Foot(-0.3, 0.2, loose=1, toe=-45)
DIGGING = timed(
    4.5,
    {
        0: _OVER_A_HOLE,
        **{
            0.3 + 0.22 * beat: replace(_OVER_A_HOLE, feet=(_SCOOP[beat % 3], DOWN, DOWN, DOWN))
            for beat in range(9)
        },
        2.6: replace(_OVER_A_HOLE, reach=0),
        4: replace(_OVER_A_HOLE, reach=0, turn=8),
    },
)


# Cats and wolves.

LOUNGING = replace(SPRAWLED, neck=22, head=4, tail=2, swish=35)
_FLOPPED = Foot(0.2, 0.2, -0.1, carried=1, loose=0.8), Foot(0.05, 0.1, carried=1, loose=0.8)
FLAT_OUT = held(
    Posture(
        _FLOPPED * 2,
        lying=1,
        rise=-0.02,
        keel=78,
        lids=1,
        neck=-10,
        turn=10,
        ears=both(-15),
        intent=1,
    ),
    onset=2,
)
CHIN_ON_PAWS = dozing(replace(SPRAWLED, bend=10, tail=0, swish=110), -8, turn=12, reach=0.2)
_CROUCH = Posture(
    rise=-0.27, pitch=-4, neck=-14, muzzle=-6, stretch=0.15, ears=both(20), droop=25, tail=-5, intent=1
)
STALKING = loop(1.6, replace(_CROUCH, flick=20, swish=-12), replace(_CROUCH, flick=-10, swish=12))
_PAW = (Foot(0.3, 0.4, loose=0.3, toe=-70), DOWN, DOWN, DOWN)
WASHING = loop(
    0.9,
    Posture(_PAW, neck=-22, head=-42, lids=0.8, turn=-14, tilt=-12, jaw=14, ears=both(-15)),
    Posture(_PAW, neck=-14, head=-22, lids=0.7, turn=-14, tilt=-12, jaw=5, ears=both(-15)),
    onset=0.9,
)
LAPPING = held(
    Posture(pairs(Foot(0.12, out=0.08)), rise=-0.2, stoop=4, muzzle=-38, reach=0), 0.8, onset=1
).plus(loop(0.27, REST, Posture(jaw=9)))

# Elephants.

RECLINING = replace(
    FOLDED,
    feet=pairs(Foot(0.25, 0.08, 0.1, folded=1, loose=1), Foot(-0.22, 0.08, 0.2, folded=-1, loose=1)),
    trunk=(30, 22, 20, 0),
)
"""It lies with its forelegs out in front, and its hind legs kneeling."""
FANNING = loop(2.8, Posture(flare=both(-8)), Posture(flare=both(22)))
SNIFFING = loop(
    7, Posture(swing=-10), Posture(trunk=(2, 3, 6, 16)), Posture(swing=10), Posture(trunk=(-2, -2, -4, -14))
)
TRUNK_IN_MOUTH = Posture(head=6, jaw=16, trunk=(12, -55, -95, -105))


def fetching(far: Posture, grasping: Posture) -> Move:
    """With its trunk, and then to its mouth."""
    return timed(
        6, {0: far, 1.2: grasping, 2: far, 3.3: TRUNK_IN_MOUTH, 4.2: replace(TRUNK_IN_MOUTH, jaw=4)}, 1.1
    )


_TRUNK_DOWN = Posture(head=-6, trunk=(6, 0, -8, -35), reach=0)
_TRUNK_UP = Posture(neck=14, head=26, jaw=8, trunk=(62, 38, 14, -35))
PLUCKING = fetching(_TRUNK_DOWN, replace(_TRUNK_DOWN, trunk=(8, 2, -18, -75), swing=14))
SUCKING = fetching(replace(_TRUNK_DOWN, reach=-0.04), replace(_TRUNK_DOWN, reach=-0.05))
PULLING = fetching(_TRUNK_UP, replace(_TRUNK_UP, trunk=(66, 40, 0, -100)))
SHIELDING = loop(
    2.6,
    *(
        Posture(
            pitch=2,
            neck=14,
            head=18,
            tilt=way * 5,
            turn=way * 7,
            flare=both(48),
            trunk=(4, -6, -22, -40),
            tail=55,
            intent=0.7,
        )
        for way in (-1, 1)
    ),
)
_SLOP = Posture(head=8, jaw=10, trunk=(35, 25, 15, 0), flare=both(25))
BATHING = loop(
    4.4,
    Posture(head=-8, trunk=(12, 0, 0, -20)),
    replace(_SLOP, swing=110, tilt=-9, turn=18),
    Posture(head=-8, trunk=(18, 4, 0, -20)),
    replace(_SLOP, swing=-110, tilt=9, turn=-18),
)

# Giraffes, rhinos, hippos and pigs.

_SQUARED_UP = Posture(pairs(Foot(out=0.08)), neck=14, head=16, ears=both(25), tail=90, flick=70, intent=0.7)
BRISTLING = loop(2.2, replace(_SQUARED_UP, turn=-12), replace(_SQUARED_UP, turn=12, head=24, breath=0.04))
STRADDLING = Posture(pairs(Foot(0.3, out=0.56), Foot(out=0.05)), rise=-0.03, pitch=-13, muzzle=-68, reach=0)
STOOPING = held(STRADDLING, 0.8, onset=1.9).plus(SWALLOWING)
WALLOWING = glancing(Posture(neck=6, muzzle=2, aloft=0.8), 16)
_SNOUT = Posture(muzzle=-48, reach=-0.02, ears=both(20))
ROOTING = loop(
    2.1,
    *(
        replace(_SNOUT, turn=turn, ahead=ahead, muzzle=muzzle)
        for turn in (-10, 2, 12)
        for ahead, muzzle in ((-0.02, -52), (0.05, -36))
    ),
)
