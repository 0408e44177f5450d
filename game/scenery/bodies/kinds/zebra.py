"""A plains zebra. Its stripes stand upright on the ribs, and sweep back over the rump. A foal's are brown."""

from dataclasses import replace

import shapely

from game.scenery.bodies.anatomy import (
    Anatomy,
    Build,
    Eye,
    Head,
    crest,
    ear,
    jaw,
    skull,
    tail,
    torso,
    young_of,
)
from game.scenery.bodies.legs import BACK, FORWARD, hoofed, marked
from game.scenery.bodies.markings import (
    Aspect,
    Marking,
    above,
    below,
    between,
    beyond,
    marking,
    patch,
    spot,
    stripe,
)
from game.scenery.bodies.parts import Grain, tube

WHITE, BLACK, MUZZLE, HOOF = "#FCFAF5", "#2A282E", "#46424B", "#2B282D"

NECK = (
    stripe(6, (58, 170), (68, 140), (84, 118), ends=(1, 0.6)),
    stripe(6.5, (42, 164), (57, 133), (78, 106), ends=(1, 0.6)),
    stripe(7, (29, 152), (46, 123), (72, 93), ends=(0.55, 0.6)),
    stripe(7.5, (17, 140), (33, 113), (45, 96), (66, 77), ends=(0.2, 0.5)),
)
RIBS = (
    stripe(7.5, (12, 130), (21, 106), (31, 88), (33, 72)),
    stripe(7.5, (0, 124), (8, 98), (11, 62)),
    stripe(8, (-16, 124), (-7, 98), (-3, 62)),
    stripe(8.5, (-39, 127), (-23, 104), (-16, 84), (-15, 64)),
)
RUMP = (
    stripe(8.5, (-70, 124), (-45, 110), (-31, 93), (-25, 72)),
    stripe(8, (-78, 106), (-55, 100), (-42, 88), (-33, 74)),
    stripe(6.5, (-78, 89), (-59, 85), (-41, 72)),
)
FORE_BARS = [stripe(up / 18 + 1, (46, up), (20, up + 2), ends=(1, 0.4)) for up in (21, 33, 45, 56, 66)]
HIND_BARS = [
    stripe(up / 18 + 1, (-72, up + 2), (-57 + up / 4, up - 2), ends=(1, 0.4)) for up in (22, 35, 48, 60, 72)
]
SLANTS = (
    (54, 160, 80, 116),
    (36, 152, 72, 98),
    (20, 138, 58, 76),
    (8, 128, 30, 60),
    (-6, 124, 8, 58),
    (-24, 124, -8, 58),
)
BROAD = shapely.union_all(
    [stripe(9, ends[:2], ends[2:], ends=(1, 0.5)) for ends in (*SLANTS, (-54, 128, -22, 72))]
)
BROAD_BARS = shapely.union_all([stripe(10, (-76, up), (-28, up - 22), ends=(1, 0.5)) for up in (112, 92, 72)])
"""From further off, fewer stripes do."""

FORELOCK = tube(
    BLACK, (-16, 10, 0, 4), (-8, 14, 0, 6.5), (1, 15, 0, 4.6), (9, 13, 0, 0), grain=Grain(6), wide=0.6
)
HEAD = Head(
    at=(68, 136),
    nod=40,
    skull=skull(
        WHITE,
        (-9, 5, -8, -8, 6),
        (-2, 12, -1, -16, 11),
        (8, 13, 8, -19, 13, -0.08),
        (18, 12, 18, -16, 12, -0.12),
        (29, 9, 29, -9, 8.4),
        (38, 8, 38, -7, 8.4),
        (46, 6.5, 46, -7, 8.8),
        (51, 2, 50.5, -6, 6),
    ).marked(
        marking(
            BLACK,
            stripe(4, (-3, -18), (-2, -4), (-3, 8)),
            stripe(4, (7, -21), (5, -9), (5, 2)),
            stripe(3.8, (18, -19), (13, -9), (12, -2)),
            stripe(3.4, (28, -14), (22, -6), (21, 2)),
            stripe(2.6, (34, -10), (29, -3), (27, 5)),
        ),
        marking(
            BLACK,
            stripe(2.4, (0, 0), (18, 0), (38, 0), ends=(1, 0.6)),
            stripe(2.4, (1, 2.6), (12, 5.6), (24, 4.4), (38, 2.8), ends=(0.3, 0.5)),
            stripe(2.2, (0, 6.5), (10, 10), ends=(1, 0)),
            aspect=Aspect.ABOVE,
        ),
        marking(MUZZLE, patch((35, 12), (38, 0), (35, -12), (60, -12), (60, 12)), bold=True),
        marking("#141216", spot(4.6, 2.4, 1.6, 1.5, -25, 6), aspect=Aspect.FRONT),
    ),
    jaw=jaw(
        WHITE,
        (14, -6, 14, -17, 7),
        (28, -5, 28, -13, 6.6),
        (41, -5, 41, -12.5, 6.8),
        (48.5, -5, 47.5, -10, 5),
    ).marked(marking(MUZZLE, beyond(35))),
    parts=(FORELOCK,),
    eye=Eye((15, 4.5, 12), 2.7, swing=62, brow=WHITE),
    ear=ear(WHITE, "#57525C", (0, 10, 7), (20, 12), lean=22, swing=35, nod=-36, tip=0.25).marked(
        marking(BLACK, above(17))
    ),
)
TORSO = torso(
    WHITE,
    (-67, 105, -66, 88, 9),
    (-60, 116, -60, 76, 19),
    (-45, 121, -45, 69, 25),
    (-26, 118, -26, 64, 27, 0.08),
    (-5, 114, -5, 60, 28.5, 0.14),
    (12, 115, 18, 62, 26, 0.16),
    (22, 120, 38, 66, 22, 0.2),
    (29, 125, 54, 79, 18.5, 0.22),
    (37, 132, 61, 96, 14.5, 0.2),
    (46, 140, 66, 109, 11.5, 0.15),
    (56, 146, 71, 119, 10, 0.1),
    (68, 146, 75, 127, 8),
    grain=Grain(12, (6, 5), (4, 4)),
).marked(Marking(BLACK, shapely.union_all([*NECK, *RIBS, *RUMP]), coarse=BROAD))
MANE = crest(WHITE, TORSO, 1, 9, 12, 13, 13, 13, half_width=3.2)
MANE_TIPS = stripe(7, (22, 122), (24, 134), (30, 143), (38, 152), (49, 158), (66, 160), ends=(1, 1))

MALE = Anatomy(
    torso=TORSO,
    neck=((34, 96),),
    head=HEAD,
    foreleg=marked(
        hoofed(
            WHITE,
            HOOF,
            (110, 23, 38, 10, 4.5),
            (94, 18, 48, 15, 8),
            (76, 19, 46, 15, 9),
            (61, 23, 42, 14, 7.6),
            (43, 28, 39, 13, 4.9),
            (36, 27.5, 40, 13, 5.6),
            foot=33,
            bone=4,
            folds=FORWARD,
            cloven=False,
        ),
        Marking(
            BLACK,
            shapely.union_all([NECK[-1], RIBS[0], *FORE_BARS]),
            coarse=shapely.union(between(54, 60), between(38, 43)),
        ),
    ),
    hind_leg=marked(
        hoofed(
            WHITE,
            HOOF,
            (115, -56, -37, 8.5, 5.5),
            (102, -67, -28, 16, 10),
            (85, -68, -25, 16.5, 12),
            (69, -63, -31, 16, 10),
            (55, -61, -43, 15, 6.6),
            (42, -66.5, -52, 14, 5.5),
            foot=-57,
            bone=4,
            folds=BACK,
            cloven=False,
        ),
        Marking(BLACK, shapely.union_all([*RUMP, *HIND_BARS]), coarse=BROAD_BARS),
    ),
    tail=(
        tail(
            WHITE,
            (-63, 110, 3.2),
            (-71, 105, 2.8),
            (-75, 93, 2.2),
            (-76, 80, 2.2),
            (-76.5, 68, 5.4),
            (-76, 58, 4.4),
            (-74, 46, 0),
        ).marked(marking(BLACK, below(80))),
    ),
    parts=(MANE.marked(Marking(BLACK, shapely.union_all([*NECK, MANE_TIPS]), coarse=above(0))),),
)
FEMALE = replace(MALE, height=0.96, build=Build(width=1.04))
YOUNG = young_of(FEMALE, dyes={BLACK: "#6B4A36"})
