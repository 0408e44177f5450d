"""A plains zebra. Its stripes stand upright on the ribs, and sweep back over the rump."""

from dataclasses import replace

import shapely

from game.scenery.bodies.anatomy import (
    Anatomy,
    Build,
    Eye,
    Head,
    Leg,
    ear,
    jaw,
    limb,
    skull,
    tail,
    torso,
    young_of,
)
from game.scenery.bodies.markings import (
    Marking,
    View,
    above,
    below,
    beyond,
    marking,
    patch,
    spot,
    stripe,
)
from game.scenery.bodies.parts import Grain, profile

WHITE, BLACK, MUZZLE, HOOF = "#FCFAF5", "#2A282E", "#3E3A42", "#2B282D"

NECK_STRIPES = (
    stripe(6, (62, 172), (71, 142), (86, 122), ends=(1, 0.6)),
    stripe(6, (47, 166), (61, 135), (80, 111), ends=(1, 0.6)),
    stripe(6.5, (34, 156), (51, 127), (73, 100), ends=(1, 0.6)),
    stripe(7, (23, 147), (41, 118), (68, 88), ends=(1, 0.5)),
    stripe(7, (16, 136), (31, 110), (42, 94), (62, 76), ends=(1, 0.3)),
)
RIB_STRIPES = (
    stripe(7, (11, 130), (18, 102), (18, 66)),
    stripe(7.5, (-2, 124), (4, 98), (6, 62)),
    stripe(8, (-19, 124), (-10, 98), (-6, 62)),
    stripe(8.5, (-42, 127), (-26, 104), (-18, 84), (-17, 64)),
)
RUMP_STRIPES = (
    stripe(8.5, (-72, 124), (-48, 110), (-34, 93), (-27, 72)),
    stripe(8, (-80, 107), (-58, 100), (-45, 88), (-36, 74)),
    stripe(6.5, (-80, 90), (-62, 86), (-44, 72)),
)
STRIPES = Marking(
    BLACK,
    shapely.union_all([*NECK_STRIPES, *RIB_STRIPES, *RUMP_STRIPES]),
    coarse=shapely.union_all([*NECK_STRIPES[::2], *RIB_STRIPES, *RUMP_STRIPES[:2]]),
)
FORE_BARS = [stripe(up / 22 + 1, (46, up), (21, up + 1.5), ends=(1, 0.3)) for up in (18, 28, 38, 48, 58, 68)]
HIND_BARS = [
    stripe(up / 20 + 1, (-76, up + 2), (-61 + up / 4, up - 2), ends=(1, 0.3))
    for up in (18, 28, 39, 50, 61, 72)
]
HOOVES = marking(HOOF, below(6))

HEAD = Head(
    at=(70, 137),
    nod=42,
    skull=skull(
        WHITE,
        (-8, 5, -7, -8, 5),
        (-2, 11, -1, -14, 9.5),
        (8, 12, 8, -17, 11.5, -0.1),
        (18, 11, 18, -14, 10.5, -0.15),
        (29, 8, 29, -8, 7.3),
        (38, 7, 38, -6.5, 7.2),
        (45, 6, 45, -6.5, 7.6),
        (50, 2, 49.5, -5.5, 5.2),
    ).marked(
        marking(
            BLACK,
            stripe(3.4, (-3, -17), (-1, -4), (-2, 8)),
            stripe(3.6, (7, -19), (6, -8), (5, 3)),
            stripe(3.4, (17, -17), (13, -8), (12, -1)),
            stripe(3, (26, -13), (21, -6), (20, 1)),
            stripe(2.4, (32, -10), (28, -3), (26, 4)),
        ),
        marking(
            BLACK,
            stripe(1.8, (0, 0), (18, 0), (36, 0), ends=(1, 0.6)),
            stripe(1.9, (1, 2), (12, 4.4), (24, 3.4), (36, 2.2), ends=(0.3, 0.5)),
            stripe(1.9, (0, 5), (8, 8), (13, 8), ends=(1, 0)),
            view=View.ABOVE,
        ),
        marking(MUZZLE, patch((34, 12), (37, 0), (35, -12), (60, -12), (60, 12)), bold=True),
        marking("#141216", spot(4.2, 2, 1.5, 1.5, -25, 6), view=View.FRONT),
    ),
    jaw=jaw(
        WHITE,
        (14, -6, 14, -15, 6),
        (28, -5, 28, -11.5, 5.6),
        (41, -5, 41, -11.5, 5.8),
        (47.5, -5, 46.5, -9.5, 4.2),
    ).marked(marking(MUZZLE, beyond(35))),
    eye=Eye((14, 5, 10), 2.3, swing=65, brow=WHITE),
    ear=ear(WHITE, BLACK, (0, 9, 6), (19, 10), lean=20, swing=45, nod=-38, tip=0.25).marked(
        marking(BLACK, above(16))
    ),
)

MALE = Anatomy(
    torso=torso(
        WHITE,
        (-69, 106, -68, 88, 8),
        (-63, 116, -63, 76, 18),
        (-48, 121, -48, 70, 24),
        (-28, 118, -28, 66, 25.5, 0.08),
        (-8, 114, -8, 62, 27, 0.14),
        (10, 115, 14, 63, 25, 0.16),
        (23, 120, 36, 66, 21, 0.2),
        (31, 125, 54, 79, 17.5, 0.22),
        (39, 132, 62, 97, 13.5, 0.2),
        (48, 140, 68, 111, 10.5, 0.15),
        (58, 146, 73, 121, 9, 0.1),
        (70, 147, 77, 128, 7.5),
    ).marked(STRIPES, marking(BLACK, stripe(4, (-72, 0), (-20, 0), (26, 0), ends=(0.6, 1)), view=View.ABOVE)),
    neck=((36, 98),),
    head=HEAD,
    foreleg=Leg(
        limb(
            WHITE,
            (112, 26, 36, 10, 3),
            (96, 19, 48, 14.5, 7.5),
            (78, 20, 46, 14.5, 8.5),
            (64, 24, 42, 13.5, 7),
            (44, 29, 39, 12, 4.4),
            (37, 28.5, 40, 12, 5.2),
            (30, 29.5, 38, 12, 3.8),
            (15, 29.5, 37, 12, 3.4),
            (11, 28.5, 38.5, 12, 4.5),
            (6, 31, 40, 12, 4.4),
            (0, 30, 43, 12, 5.6),
        ).marked(STRIPES, marking(BLACK, *FORE_BARS), HOOVES),
        joints=(84, 37, 11),
        folds=1,
    ),
    hind_leg=Leg(
        limb(
            WHITE,
            (116, -56, -42, 11, 4),
            (103, -69, -30, 15, 10),
            (86, -70, -27, 15.5, 11.5),
            (70, -65, -34, 15, 9.5),
            (56, -63, -46, 14, 6),
            (44, -69, -55, 13, 5),
            (35, -66.5, -57, 13, 3.9),
            (15, -64.5, -57, 13, 3.4),
            (11, -65, -55, 13, 4.5),
            (6, -62.5, -53.5, 13, 4.4),
            (0, -63, -50.5, 13, 5.4),
        ).marked(STRIPES, marking(BLACK, *HIND_BARS), HOOVES),
        joints=(95, 43, 11),
        folds=-1,
    ),
    tail=(
        tail(
            WHITE,
            (-65, 111, 3.2),
            (-73, 106, 2.8),
            (-77, 94, 2.2),
            (-78, 80, 2.2),
            (-78.5, 68, 5),
            (-78, 58, 4),
            (-76, 46, 0),
        ).marked(marking(BLACK, below(80))),
    ),
    parts=(
        profile(
            WHITE,
            (18, 120, 20, 116, 1),
            (25, 132, 31, 122, 2.6),
            (33, 142, 40, 130, 3),
            (43, 151, 49, 137, 3),
            (56, 158, 59, 143, 3),
            (70, 159, 69, 144, 3),
            (82, 152, 77, 142, 2),
            grain=Grain(6, (4, 3)),
        )
        .shaped(square=0.5)
        .marked(
            marking(
                BLACK,
                *NECK_STRIPES,
                beyond(72),
                stripe(5, (17, 123), (24, 133), (32, 143), (42, 152), (56, 159), (72, 160), ends=(1, 1)),
            )
        ),
    ),
)
FEMALE = replace(MALE, height=0.96, build=Build(head=0.97, width=1.04))
YOUNG = young_of(FEMALE, dyes={BLACK: "#6B4A36"})
