"""A lion. The male's mane is three ruffs of locks, each darker than the one before. Cubs are spotted."""

import math
from dataclasses import replace

from game.scenery.bodies.anatomy import (
    CUB,
    IVORY,
    Anatomy,
    Build,
    Eye,
    Head,
    ear,
    jaw,
    skull,
    tail,
    torso,
    young_of,
)
from game.scenery.bodies.legs import marked, pawed
from game.scenery.bodies.markings import Aspect, Pair, between, line, marking, patch, spot, stripe, under
from game.scenery.bodies.parts import Grain, Part, lump, profile, spike, tube, turned

GOLD, CREAM, BELLY, TAN, NOSE = "#E2A94F", "#FBEBCB", "#F3D59A", "#B9823A", "#4A2A22"
RUSSET, BROWN, UMBER = "#A85F28", "#82461F", "#5E3119"


def ruff(
    color: str, centre: Pair, radii: Pair, length: float, angles: range, sweep: float
) -> tuple[Part, ...]:
    """Locks round an oval, at those degrees from its top. They sweep back, and droop."""

    def lock(angle: float) -> Part:
        up, out = math.cos(angle), math.sin(angle)
        spreads = (0, 0, 0.26), (0.5, 0.3, 0.38), (0.85, 1, 0)
        path = (
            (
                centre[0] - sweep * back,
                centre[1] + (radii[0] + length * reach) * up - 0.4 * length * back,
                (radii[1] + length * reach) * out,
                length * radius,
            )
            for reach, back, radius in spreads
        )
        return tube(color, *path, grain=Grain(4))

    return tuple(lock(math.radians(angle)) for angle in angles)


HEAD = Head(
    at=(66, 106),
    nod=10,
    gapes=True,
    skull=skull(
        GOLD,
        (-7, 8, -7, -11, 10),
        (0, 16, 0, -17, 16.5),
        (10, 18.5, 10, -20, 19.5, 0.12),
        (19, 17, 19, -18, 18, 0.1),
        (25, 13.5, 25, -14, 14.5, 0.1),
        (29, 9, 29, -12, 10.6, 0.3),
        (35, 6.2, 35, -11.5, 10, 0.35),
        (41, 3.4, 40.5, -10, 7.4, 0.3),
    ).marked(
        marking(CREAM, under((23, -16), (26, -8), (32, -4), (44, -4))),
        marking(CREAM, spot(9.6, 5, 4, 0.7, 15), aspect=Aspect.FRONT),
        marking(
            TAN,
            line(1.2, (0, 10), (0, 13), (0, 17)),
            stripe(1.8, (7, 6.5), (6, 3.5), (7.6, -1)),
            aspect=Aspect.FRONT,
        ),
    ),
    jaw=jaw(
        CREAM,
        (10, -10, 10, -19, 10),
        (24, -10, 24, -19, 9.4),
        (34, -10, 34, -19.5, 7.8),
        (39.5, -10, 38, -16.5, 5.4),
    ).marked(marking(GOLD, patch((0, -24), (16, -24), (24, -8), (0, -8)))),
    eye=Eye((26, 7, 9.6), 2.4, swing=32, iris="#D9901A", brow=GOLD, frown=0.32),
    ear=ear(GOLD, "#8A5A30", (7, 11.5, 13), (13, 14), lean=40, swing=20, tip=0.5).marked(
        marking(NOSE, between(2, 9), aspect=Aspect.BEHIND)
    ),
    parts=(
        lump(CREAM, (35.5, -6.4, 4.8), (7.6, 6, 6.4), Grain(8, (4, 2)), bands=4).marked(
            marking(
                TAN, *(spot(ahead, up, 0.55, sides=4) for ahead, up in ((38, -5), (35, -4.6), (36.6, -7.4)))
            )
        ),
        profile(
            NOSE, (38, 4.2, 40, -2, 4.6, -0.6), (42.2, 2.6, 43.4, -3.6, 4.4, -0.85), grain=Grain(6, (4, 1))
        ).shaped(square=0.45),
        spike(IVORY, (36, -10, 4.2), (36, -17, 4), 1.5),
    ),
    jaw_parts=(spike(IVORY, (37.5, -11, 3), (38, -5.5, 3.2), 1.3),),
)
FORELEG = pawed(
    GOLD,
    (104, 28, 44, 5, 5),
    (90, 19, 53, 14, 9),
    (70, 19, 54, 16, 11),
    (52, 21, 47, 16, 10),
    (40, 24, 46, 15.5, 9.2),
    (23, 29, 45, 14.5, 7.4),
    (12, 30, 45, 14.5, 7.2),
    middle=46,
)
HIND_LEG = pawed(
    GOLD,
    (96, -62, -44, 6.5, 5.5),
    (84, -71, -34, 12, 10),
    (67, -70, -27, 15, 12),
    (52, -66, -32, 16, 10.5),
    (40, -70, -48, 15.5, 7.4),
    (29, -77, -60, 15, 6.2),
    (20, -74, -60.5, 15, 5.9),
    (11, -72, -58, 15, 6.5),
    middle=29,
)
TORSO = torso(
    GOLD,
    (-73, 88, -72, 74, 7),
    (-64, 98, -65, 64, 16),
    (-48, 102, -48, 59, 21),
    (-30, 100, -30, 55, 21),
    (-8, 98, -8, 48, 23.5, 0.05),
    (14, 101, 14, 45, 25, 0.08),
    (31, 107, 38, 47, 22.5, 0.1),
    (41, 109, 56, 60, 20, 0.1),
    (50, 113, 65, 76, 17.5),
    (59, 118, 73, 87, 16),
    (68, 119, 77, 93, 13),
).marked(marking(BELLY, under((-50, 64), (-20, 62), (20, 57), (48, 58), (62, 76), (84, 97))))
TAIL_PATH = (-68, 90, 4.4), (-80, 85, 3.4), (-88, 74, 2.7), (-93, 57, 2.5), (-101, 46, 2.4), (-110, 44, 2.4)
MANE = (
    profile(
        UMBER,
        (14, 103, 30, 66, 10),
        (25, 117, 46, 46, 25),
        (38, 128, 60, 50, 29),
        (52, 134, 69, 62, 29),
        (66, 134, 75, 74, 27),
        (75, 128, 79, 84, 20),
        grain=Grain(12, (8, 3), (4, 1)),
    )
    .shaped(shag=0.08)
    .marked(marking(BROWN, patch((40, 150), (70, 50), (100, 50), (100, 150))))
)

COLLAR = profile(
    RUSSET, (-10, 28, -10, -38, 30), (5, 30, 5, -38, 33), (16, 17, 16, -20, 18), grain=Grain(0, (12, 2))
).shaped(shag=0.14)
"""From further off, it stands in for the locks round the face."""

FEMALE = Anatomy(
    torso=TORSO,
    neck=((40, 82),),
    head=HEAD,
    foreleg=FORELEG,
    hind_leg=HIND_LEG,
    tail=(
        tail(GOLD, *TAIL_PATH, (-117, 47, 5.6), (-127, 55, 0)).marked(
            marking(UMBER, patch((-108, 30), (-112, 70), (-140, 70), (-140, 30)))
        ),
    ),
    height=0.84,
    build=Build(length=0.97, width=0.9),
)
MALE = replace(
    FEMALE,
    head=replace(
        HEAD,
        ear=HEAD.ear and HEAD.ear.moved((7, 3, 3), turned()),
        horns=(
            COLLAR,
            *ruff(RUSSET, (14, -1), (16, 15), 17, range(0, 181, 20), sweep=13),
            *ruff(BROWN, (6, -3), (22, 20), 21, range(10, 171, 20), sweep=20),
        ),
    ),
    parts=(MANE, *ruff(UMBER, (55, 92), (31, 21), 22, range(0, 181, 20), sweep=28)),
    height=1.0,
    build=Build(head=1.2, length=0.94),
)
SPOTS = marking(
    TAN,
    *(spot(ahead, up + ahead % 7, 2.8, tall=0.8, sides=5) for ahead in range(-57, 41, 15) for up in (62, 78)),
)
YOUNG = young_of(
    replace(
        FEMALE,
        head=replace(HEAD, eye=replace(HEAD.eye, iris="#8A5A24", brow=None)),
        torso=TORSO.marked(SPOTS),
        hind_leg=marked(HIND_LEG, SPOTS),
        foreleg=marked(FORELEG, SPOTS),
    ),
    CUB._replace(head=1.45, length=0.72),
    {GOLD: "#E8BB6E", UMBER: TAN},
)
