"""Ways of going. A stride's sway starts as the left hind foot comes down."""

from dataclasses import replace

from components.repertoire import Gait, Move, Posture
from game.scenery.motion.timelines import both, loop


def _two_beats(low: Posture, high: Posture, *, roll: float = 0, sway: float = 0, swish: float = 0) -> Move:
    """Down and up for each side's step, with its weight over that side."""
    left, right = (replace(high, roll=way * roll, sway=way * sway, swish=-way * swish) for way in (-1, 1))
    return loop(1, low, left, low, right)


WALK = Gait(
    (0.24, 0.74, 0, 0.5),
    0.12,
    _two_beats(
        Posture(rise=-0.03, neck=-12, head=-5),
        Posture(rise=-0.015, neck=-6, head=-1),
        roll=1.5,
        sway=0.012,
        swish=10,
    ),
)
PROWL = Gait(
    (0.2, 0.7, 0, 0.5),
    0.13,
    _two_beats(
        Posture(rise=-0.035, neck=-14, head=-4),
        Posture(rise=-0.02, neck=-12, head=-3),
        roll=3,
        sway=0.015,
        swish=14,
    ),
)
PACE = Gait(
    (0.11, 0.61, 0, 0.5),
    0.09,
    _two_beats(
        Posture(rise=-0.03, neck=-8, head=-2),
        Posture(rise=-0.015, neck=-14, head=-4),
        roll=2,
        sway=0.025,
        swish=12,
    ),
)
"""A giraffe swings both legs of one side almost together."""
AMBLE = Gait(
    (0.17, 0.67, 0, 0.5),
    0.1,
    _two_beats(Posture(rise=-0.025, head=-2), Posture(rise=-0.01, head=1), roll=2, sway=0.025, swish=14).plus(
        loop(1, Posture(swing=-16, trunk=(3, 3, 3, 3), flare=both(6)), Posture(swing=16, trunk=(3, 3, 3, 3)))
    ),
)
RUSH = replace(
    AMBLE,
    lift=0.17,
    froude=0.6,
    sway=AMBLE.sway.plus(
        loop(1, Posture(rise=-0.02, head=9, flare=both(28), tail=60, trunk=(-6, -8, -20, -35)))
    ),
)
"""An elephant never leaves the ground."""
TROT = Gait(
    (0.5, 0, 0, 0.5),
    0.22,
    loop(
        1,
        *[
            Posture(rise=-0.03, neck=-5, tail=22),
            Posture(rise=-0.06, neck=-8, tail=14),
            Posture(neck=-3, tail=30),
        ]
        * 2,
    ),
    froude=0.5,
)
GALLOP = Gait(
    (0.36, 0.48, 0, 0.12),
    0.36,
    loop(
        1,
        Posture(rise=-0.09, pitch=6, arch=5, neck=-16, head=4, tail=50, ears=both(-25)),
        Posture(rise=-0.06, pitch=3, arch=-3, neck=-20, head=6, tail=55, flick=25, ears=both(-25)),
        Posture(rise=-0.02, pitch=-4, arch=-1, neck=-22, head=2, tail=80, flick=10, ears=both(-30)),
        Posture(rise=0.02, pitch=-1, arch=6, neck=-12, head=2, tail=75, flick=-20, ears=both(-25)),
    ),
    froude=2.0,
)
SPRINT = Gait(
    (0.52, 0.43, 0, 0.08),
    0.4,
    loop(
        1,
        Posture(rise=-0.13, pitch=7, arch=12, neck=-6, tail=30, ears=both(-35)),
        Posture(rise=0.0, pitch=3, arch=-7, neck=-16, head=3, tail=35, flick=-30, ears=both(-35)),
        Posture(rise=-0.02, pitch=-6, arch=-2, neck=-8, tail=55, flick=-30, ears=both(-35)),
        Posture(rise=-0.04, pitch=-1, arch=14, neck=6, tail=50, ears=both(-35)),
    ),
    froude=1.8,
)
"""A cat's gallop, in which the back does half the work."""
ROCK = replace(
    GALLOP,
    lift=0.24,
    froude=0.6,
    sway=loop(
        1,
        Posture(rise=-0.06, pitch=3, neck=-8, tail=70, flick=90),
        Posture(rise=-0.05, pitch=1, neck=-22, head=2, tail=75, flick=100),
        Posture(rise=-0.02, pitch=-4, neck=-18, tail=85, flick=90),
        Posture(rise=-0.01, pitch=-1, neck=-4, head=-3, tail=80, flick=80),
    ),
)
"""A giraffe's gallop, with its neck going to and fro and its tail curled over its back."""
CHARGE = replace(TROT, lift=0.26, sway=TROT.sway.plus(loop(1, Posture(tail=70, flick=60, head=4))))

# On two legs.

STRUT = Gait(
    lift=0.2,
    sway=_two_beats(
        Posture(rise=-0.04, pitch=-3, neck=-12, crook=-4),
        Posture(rise=-0.015, pitch=-2, neck=-2, crook=6),
        roll=2,
        sway=0.015,
    ),
)
WADDLE = Gait(
    lift=0.25,
    sway=_two_beats(
        Posture(rise=-0.05, pitch=8, neck=-14), Posture(pitch=9, neck=-4), roll=-8, sway=0.09, swish=25
    ),
)
DASH = Gait(
    lift=0.42,
    sway=_two_beats(
        Posture(rise=-0.11, pitch=-7, crook=10, spread=both(0.3), flap=both(-6), tail=15),
        Posture(rise=-0.04, pitch=-6, crook=7, spread=both(0.3), flap=both(8), tail=22),
        roll=3,
    ),
    froude=0.6,
)
