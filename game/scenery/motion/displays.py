"""Each kind's rare thing. It holds its best moment for long enough to be caught."""

from dataclasses import replace

from components.repertoire import Foot, Gait, Move, Posture
from game.scenery.motion.beasts import FOLDED, STRADDLING, TRUNK_IN_MOUTH
from game.scenery.motion.birds import SITTING, wingbeat
from game.scenery.motion.timelines import DOWN, REST, SHOW, both, loop, pairs, timed


def _show(keys: dict[float, Posture], onset: float = 0.4) -> Move:
    return timed(SHOW, {at: replace(each, intent=1) for at, each in keys.items()}, onset)


def _bounding(count: int, lands: tuple[float, float, float, float], keys: dict[float, Posture]) -> Move:
    """So many bounds to a show. The keys are at shares of one."""
    bound = {share * SHOW / count: replace(each, intent=1) for share, each in keys.items()}
    return replace(timed(SHOW / count, bound, onset=0.3), gait=Gait(lands))


_STIFF = pairs(Foot(-0.12, toe=-45, carried=1), Foot(0.14, toe=-45, carried=1))
_SPRUNG = Posture(_STIFF, rise=1.15, arch=13, neck=-30, head=-32, tail=110, ears=both(-15))
PRONKING = _bounding(
    5,
    (0, 0, 0, 0),
    {
        0: Posture(rise=-0.02, neck=-10, head=-10, tail=100),
        0.12: Posture(rise=-0.17, neck=-14, head=-8, tail=80),
        0.25: Posture(neck=-4, head=-8, tail=80),
        0.36: replace(_SPRUNG, rise=0.6, pitch=5, arch=7, neck=-18, head=-20),
        0.62: _SPRUNG,
        0.88: replace(_SPRUNG, rise=0.6, pitch=-3, arch=6, neck=-18, head=-20),
    },
)

_TUCKED = Foot(0.05, 0.5, loose=1, toe=-30, carried=1)
_TRAILING = Foot(-0.55, 0.22, loose=1, toe=-40, carried=1)
_REACHING = Foot(0.6, 0.3, loose=0.6, toe=-30, carried=1)
_LANDING = Foot(0.4, 0.12, loose=0.6, toe=-30, carried=1)
_GATHERED = Foot(0.15, 0.35, loose=0.5, toe=-40, carried=1)
LEAPING = _bounding(
    4,
    (0.86, 0.9, 0, 0.02),
    {
        0: Posture(rise=-0.1, pitch=-2, arch=8, neck=-10, tail=90),
        0.14: Posture(pairs(replace(_TUCKED, up=0.3)), rise=-0.2, pitch=14, arch=5, neck=-16, tail=60),
        0.27: Posture(pairs(_TUCKED), rise=0.02, pitch=28, neck=-20, head=6, tail=70),
        0.4: Posture(pairs(_TUCKED, _TRAILING), rise=0.6, pitch=18, arch=-3, neck=-16, head=6, tail=90),
        0.56: Posture(pairs(_REACHING, _TRAILING), rise=0.92, pitch=-2, arch=-5, neck=-2, tail=110),
        0.72: Posture(pairs(_LANDING, _GATHERED), rise=0.78, pitch=-20, neck=14, tail=120),
        0.86: Posture(pairs(hind=_GATHERED), rise=0.28, pitch=-18, arch=4, neck=10, tail=115),
    },
)

_STRIKING = Foot(0.5, 0.2, 0.04, loose=1, toe=-25, carried=1)
_CURLED = Foot(-0.14, 0.42, 0.04, loose=1, toe=-40, carried=1)


def rearing(neck: float, head: float, jaw: float, tilt: float) -> Move:
    """It sinks on its haunches, goes up, and boxes the air."""
    up = Posture(
        rise=-0.12, ahead=-0.14, pitch=46, neck=neck, head=head, jaw=jaw, tail=75, flick=20, ears=both(-40)
    )
    left = replace(up, feet=(_STRIKING, _CURLED, DOWN, DOWN), tilt=tilt, turn=tilt)
    right = replace(up, feet=(_CURLED, _STRIKING, DOWN, DOWN), pitch=52, tilt=tilt / 2, swish=25)
    hanging = Foot(0.1, 0.2, loose=1, toe=-20, carried=1)
    return _show(
        {
            0: REST,
            0.45: Posture(rise=-0.13, ahead=-0.08, pitch=5, neck=-18, head=-10, ears=both(-30)),
            0.75: Posture(pairs(hanging), rise=-0.16, ahead=-0.12, pitch=24, neck=-8, head=10, tail=40),
            1.2: left,
            1.65: right,
            2.1: left,
            2.55: right,
            3: replace(left, pitch=43),
            3.4: Posture(pairs(hanging), rise=-0.08, ahead=-0.08, pitch=20, neck=-4, tail=50),
            3.65: Posture(rise=-0.05, pitch=-3, neck=-20, head=-12, tail=45),
            4.1: Posture(neck=4, tilt=-8, tail=10),
        }
    )


def pawing(muzzle: float, reach: float) -> Move:
    """Head down, it rakes the ground three times, and tosses its horns."""
    low = Posture(muzzle=muzzle, reach=reach, ahead=-0.04, roll=2, tail=70, flick=50, ears=both(20))
    rake = {
        0: Foot(0.16, 0.42, loose=0.7, toe=-35),
        0.25: Foot(0.42, 0.16, toe=-25),
        0.42: Foot(0.05, 0.03, toe=-25),
        0.62: Foot(-0.42, 0.34, loose=1, toe=-45),
    }
    rakes = {
        start + at: replace(low, feet=(foot, DOWN, DOWN, DOWN), swish=90 * foot.ahead, tilt=15 * foot.ahead)
        for start in (0.8, 1.7, 2.6)
        for at, foot in rake.items()
    }
    toss = Posture(neck=12, head=20, tilt=16, turn=12, jaw=8, tail=80, flick=60)
    return _show({0: REST, 0.5: low, **rakes, 3.6: low, 4: toss})


def calling(call: Posture, between: Posture) -> Move:
    """A long call, a breath, and a short one."""
    fading = replace(call, jaw=0.8 * call.jaw, head=call.head + 4, breath=-0.06, tilt=5)
    return _show({0: REST, 0.5: between, 1.1: call, 2.5: fading, 2.9: between, 3.3: call, 3.8: fading})


MOOING = calling(
    Posture(ahead=0.04, neck=12, head=42, stretch=0.2, jaw=28, ears=both(-35), tail=25),
    Posture(neck=-4, head=12, breath=0.07),
)
ROARING = calling(
    Posture(ahead=0.08, pitch=3, neck=14, head=30, stretch=0.12, jaw=50, ears=both(-45), tail=35, flick=50),
    Posture(ahead=-0.05, neck=-10, head=-6, jaw=12, breath=0.1, tail=10),
)

_HOWL = Posture(
    pitch=7, rise=-0.03, neck=30, muzzle=62, stretch=0.14, jaw=20, ears=both(-50), lids=1, tail=-5
)
HOWLING = _show(
    {
        0: replace(_HOWL, muzzle=42, jaw=4, breath=0.08),
        0.6: _HOWL,
        2.4: replace(_HOWL, muzzle=70, jaw=24),
        4: replace(_HOWL, jaw=14, breath=-0.06),
    },
    onset=1,
)
"""It keeps its nose up between breaths."""

_KNELT = Foot(-0.42, 0.03, toe=-150, folded=-1)
_ON_ITS_KNEES = Posture(pairs(_KNELT), pitch=-19, muzzle=-38, reach=0.02, ears=both(10))
KNEELING = _show(
    {0: _ON_ITS_KNEES, 1.5: replace(_ON_ITS_KNEES, turn=14, jaw=8), 3: replace(_ON_ITS_KNEES, turn=-10)},
    onset=0.9,
)

_GAPE = Posture(pitch=5, neck=22, head=56, jaw=84, ears=both(-40), tail=20)
YAWNING = _show(
    {
        0: REST,
        0.5: Posture(neck=5, head=10, jaw=10, breath=0.06),
        1.5: _GAPE,
        2.3: replace(_GAPE, head=62, jaw=94, lids=0.5, tilt=9),
        3.1: replace(_GAPE, head=60, jaw=90, tilt=-9),
        3.9: Posture(neck=2, head=2, ears=both(20)),
    }
)

_FILLING = Posture(head=-6, trunk=(6, 0, -8, -35), reach=0)
_SPOUT = Posture(pitch=2, neck=14, head=24, jaw=24, trunk=(88, 36, 12, -26), flare=both(45), tail=45)
SPRAYING = _show(
    {
        0: REST,
        0.5: _FILLING,
        0.9: _FILLING,
        1.4: replace(TRUNK_IN_MOUTH, trunk=(42, 5, -25, -60), flare=both(15)),
        2: _SPOUT,
        2.7: replace(_SPOUT, trunk=(92, 40, 18, -20), swing=22, flare=both(52)),
        3.5: replace(_SPOUT, swing=-22),
    }
)

_GULP = replace(STRADDLING, jaw=5, ears=both(-20), tail=12)
STRADDLE = _show({0: STRADDLING, 1.2: _GULP, 2.3: STRADDLING, 3.5: replace(_GULP, swish=40)}, onset=1.9)
"""A giraffe's drink. Getting down to it is most of the show."""

_KICK, _DRAW = Foot(0.3, 0.1, 0.1, carried=1, loose=1), Foot(-0.1, 0.35, 0.1, carried=1, loose=1)
_BELLY_UP = Posture(
    (_KICK, _DRAW, _DRAW, _KICK), lying=1, rise=0.18, keel=165, bend=9, neck=-18, head=-14, jaw=16, droop=60
)
_WRIGGLED = replace(_BELLY_UP, feet=(_DRAW, _KICK, _KICK, _DRAW), keel=135, bend=-9, turn=-15)
_FLOP = replace(FOLDED, tail=0, swish=0)
ROLLING = _show(
    {
        0: _FLOP,
        0.7: _FLOP,
        1.4: _WRIGGLED,
        1.85: _BELLY_UP,
        2.3: _WRIGGLED,
        2.75: _BELLY_UP,
        3.2: _WRIGGLED,
        4.1: _FLOP,
    },
    onset=0.7,
)

_KNEELING = replace(SITTING, lying=0.82, spread=both(0.95), cup=45, tail=60, neck=22, crook=14)
_SWAYED = [
    replace(
        _KNEELING,
        roll=way * 13,
        flap=(20 - way * 38, 20 + way * 38),
        tips=-14,
        turn=-way * 40,
        tilt=-way * 18,
    )
    for way in (-1, 1)
]
DANCING = _show({SHOW * beat / 6: _SWAYED[beat % 2] for beat in range(6)}, onset=1)
"""A cock ostrich drops to his hocks, and fans one wing and then the other."""

_SALUTE = Posture(pitch=24, neck=-20, straight=0.8, head=14, spread=both(1), flap=both(12), cup=42, tail=-10)
SALUTING = _show(
    {
        0: REST,
        0.5: Posture(straight=0.7, head=10, turn=-50),
        0.9: Posture(straight=0.7, head=10, turn=50, spread=both(0.15)),
        1.4: _SALUTE,
        2.6: replace(_SALUTE, flap=both(20), turn=-35),
        3.1: replace(_SALUTE, pitch=-14, neck=-40, head=-10, flap=both(55), cup=0, tail=25),
        3.6: replace(_SALUTE, pitch=-12, neck=-36, head=-10, flap=both(48), cup=0, tail=25),
    }
)

_DANGLING = pairs(hind=Foot(-0.3, 0.2, toe=-60, carried=1))
_HOVER = Posture(_DANGLING, pitch=34, neck=-42, head=6, spread=both(1), cup=-10, tail=-25, aloft=1)
SPRINGING = _show({0: _HOVER, SHOW / 2: replace(_HOVER, rise=3, pitch=20)}, onset=0.3).plus(wingbeat(0.2))
"""A duck goes straight up, whether from the ground, the water or its flight."""

_BOW = Posture(
    pairs(Foot(0.62, out=0.04)), ahead=-0.12, pitch=-19, arch=-8, neck=24, head=6, tail=95, flick=45
)
_YAWN = replace(_BOW, neck=34, head=30, jaw=58, lids=0.8, ears=both(-45))
STRETCHING = _show(
    {
        0: REST,
        0.5: Posture((Foot(0.35, 0.15), DOWN, DOWN, DOWN), pitch=-4, tail=30),
        1.2: _BOW,
        1.9: _YAWN,
        3.1: replace(_YAWN, tilt=10, swish=25),
        3.7: _BOW,
        4.2: Posture((DOWN, Foot(0.3, 0.12), DOWN, DOWN), pitch=-4, tail=40),
    }
)
"""A cat bows over its forelegs, and yawns."""

_GREETING = Posture(pitch=16, neck=-6, straight=0.8, head=58, spread=both(1), flap=both(22), cup=40, jaw=9)
_BOWING = replace(_GREETING, pitch=4, neck=-30, head=-18, flap=both(38))
CLATTERING = _show({0: _BOWING, 0.9: _GREETING, 2.2: _GREETING, 2.9: _BOWING, 3.7: _GREETING}, 0.8).plus(
    loop(0.2, Posture(jaw=-8), Posture(jaw=8))
)
