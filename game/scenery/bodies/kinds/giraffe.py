"""A giraffe. Its patches are laid on its skin unrolled, so they keep their shape from every side."""

from dataclasses import replace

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
from game.scenery.bodies.markings import Aspect, Marking, above, below, beyond, marking, patch, paving, spot
from game.scenery.bodies.parts import Grain, tube

CREAM, PATCH, MANE, MUZZLE, HOOF = "#F6D68A", "#B4682B", "#7E4A22", "#D9A066", "#5A3A22"

PATCHES = Marking(
    PATCH, paving((2, -80), (336, 80), 32, 6), Aspect.UNROLLED, paving((2, -60), (336, 70), 52, 11)
)
HAUNCH = marking(PATCH, paving((10, -30), (122, 50), 28, 6.5), aspect=Aspect.UNROLLED)
OSSICONE = tube(
    CREAM, (6, 10, 6, 4), (1, 28, 7.5, 2.8), (0, 31, 8, 4.6), (-1, 36, 8, 3), grain=Grain(6, (3, 1))
).marked(marking(HOOF, above(28)))

HEAD = Head(
    at=(128, 412),
    nod=18,
    skull=skull(
        CREAM,
        (-11, 6, -10, -9, 7),
        (-3, 15, -2, -16, 13.5),
        (10, 17, 10, -18, 16.5, -0.12),
        (24, 16, 24, -15, 14.5, -0.1),
        (38, 8, 38, -10, 9.5),
        (52, 5, 52, -9, 9, 0.1),
        (61, 3, 61, -9.5, 9, 0.15),
        (67, -3, 66, -9, 5.5),
    ).marked(
        marking(
            PATCH,
            spot(3, -8, 4, sides=5),
            spot(13, -10, 3.4, sides=5),
            patch((8, 20), (22, 12), (46, 4), (46, 20)),
        ),
        marking(MUZZLE, patch((48, 12), (51, -14), (80, -14), (80, 12))),
        marking(HOOF, spot(58, 4.2, 3.2, 0.4, 15, 6), aspect=Aspect.ABOVE),
    ),
    jaw=jaw(
        CREAM,
        (16, -8, 16, -17, 9),
        (38, -7.5, 38, -14.5, 7.4),
        (56, -7.5, 56, -15, 7),
        (63, -8, 62, -12.5, 4.6),
    ).marked(marking(MUZZLE, beyond(51))),
    eye=Eye((19, 5, 15), 3.7, swing=58, brow=PATCH),
    ear=ear(CREAM, "#C99A6A", (-1, 8, 12), (26, 14), lean=68, swing=10),
    parts=(OSSICONE,),
)

TORSO = torso(
    CREAM,
    (-88, 232, -86, 206, 11),
    (-77, 250, -77, 188, 26),
    (-52, 261, -50, 180, 34),
    (-18, 272, -12, 173, 38, 0.1),
    (14, 290, 32, 176, 36, 0.15),
    (32, 303, 68, 204, 30, 0.2),
    (47, 316, 84, 256, 22, 0.15),
    (64, 337, 97, 306, 16.5, 0.1),
    (83, 365, 109, 344, 13.5),
    (101, 393, 123, 376, 12),
    (119, 420, 139, 404, 11),
    grain=Grain(12, (6, 4), (4, 4)),
).marked(PATCHES)

MALE = Anatomy(
    torso=TORSO,
    neck=((46, 256), (80, 322)),
    head=HEAD,
    foreleg=marked(
        hoofed(
            CREAM,
            HOOF,
            (268, 28, 54, 17.5, 6.5),
            (238, 18, 68, 23, 12),
            (202, 21, 64, 23, 13.5),
            (168, 29, 56, 21, 10.5),
            (116, 36, 51, 19, 6.6),
            (100, 34, 54, 19, 8.6),
            foot=43,
            bone=5.8,
            folds=FORWARD,
        ),
        HAUNCH,
    ),
    hind_leg=marked(
        hoofed(
            CREAM,
            HOOF,
            (250, -71, -47, 10.5, 7.5),
            (228, -85, -36, 21, 14),
            (196, -84, -34, 22, 15.5),
            (164, -79, -47, 21, 11.5),
            (122, -84, -67, 20, 7),
            (104, -92, -71, 20, 8),
            foot=-75,
            bone=5.8,
            folds=BACK,
        ),
        HAUNCH,
    ),
    tail=(
        tail(
            CREAM,
            (-82, 238, 4.5),
            (-94, 226, 3.2),
            (-99, 196, 2.4),
            (-100, 162, 2.4),
            (-100, 142, 7.5),
            (-98, 112, 0),
        ).marked(marking("#3A2618", below(162))),
    ),
    parts=(crest(MANE, TORSO, 1, 7, 9, 9, 9, 9, 7, half_width=2.6),),
    build=Build(head=1.1),
)
FEMALE = replace(MALE, height=0.92, dyes={PATCH: "#C67F38"})
YOUNG = young_of(
    FEMALE, Build(head=1.45, muzzle=0.8, eyes=1.25, neck=0.76, length=0.8, width=0.95, legs=1.05)
)
