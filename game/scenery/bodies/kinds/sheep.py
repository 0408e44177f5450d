"""A black-faced sheep in full fleece. The ram's horns curl round his ears."""

import math
from dataclasses import replace

from game.scenery.bodies.anatomy import (
    FOAL,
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
from game.scenery.bodies.legs import BACK, FORWARD, hoofed
from game.scenery.bodies.markings import Aspect, marking, patch
from game.scenery.bodies.parts import Grain, Part, lump, tube, turned

WOOL, BLACK, PINK, HORNY = "#FCF8EE", "#443D42", "#D99A9E", "#CDB88E"
TUFTS = 14

CURL = (
    (3, 7, 5, 3.8),
    (-4, 12, 11, 3.8),
    (-12, 4, 14, 3.4),
    (-8, -8, 16, 2.8),
    (3, -9, 18, 2),
    (7, -3, 20, 0.7),
)
HEAD = Head(
    at=(46, 82),
    nod=26,
    skull=skull(
        BLACK,
        (-6, 4, -5, -6, 5),
        (-1, 9.5, -1, -10, 8.6),
        (7, 10.5, 7, -11, 9.8),
        (15, 8.6, 15, -9, 8.2),
        (22, 5.6, 22, -6, 6),
        (27, 3, 27, -5.2, 5),
        (29.5, 0.4, 29, -4.2, 3.4),
    ).marked(marking(PINK, patch((0, -2), (3, 1.6), (-3, 1.6)), aspect=Aspect.FRONT)),
    jaw=jaw(BLACK, (8, -4, 8, -10.5, 5.4), (19, -4, 19, -9, 4.8), (27.5, -4, 26.5, -7.2, 3.2)),
    eye=Eye((12, 3, 9), 2.1, swing=50, iris="#7A5424", rim="#E6DCC8"),
    ear=ear(BLACK, PINK, (1, 4, 8), (16, 9), lean=96, swing=-12, tip=0.2),
    parts=(lump(WOOL, (1, 9, 0), (9, 6.5, 9), Grain(10, (4, 2)), bands=4).shaped(shag=0.06),),
)


def tuft(number: int) -> Part:
    """They lie on the right of an egg as seeds do on a sunflower, so that no rows show."""
    ahead = 1 - (2 * number + 1) / TUFTS
    angle, girth = math.pi * (0.04 + 0.8 * (number * 0.618 % 1)), (1 - abs(ahead) ** 3) ** 0.5
    place = (
        -9 + 37 * ahead,
        57 + 15 * girth * math.cos(angle) + 8 * max(ahead, 0) ** 3,
        15.5 * girth * math.sin(angle),
    )
    return lump(WOOL, (0, 0, 0), (16, 16.5, 16.5), Grain(8), bands=5).moved(
        place, turned(53 * number, 97 * number)
    )


FEMALE = Anatomy(
    torso=torso(
        WOOL,
        (-55, 67, -54, 49, 9),
        (-47, 78, -47, 38, 20),
        (-30, 82, -30, 32, 25),
        (-8, 82, -8, 31, 25),
        (14, 83, 17, 32, 24),
        (25, 85, 37, 40, 21),
        (33, 89, 48, 56, 16),
        (42, 92, 52, 71, 11.5),
        grain=Grain(10, (8, 6), (4, 4)),
    ).shaped(shag=0.04),
    neck=((24, 60),),
    head=HEAD,
    foreleg=hoofed(
        BLACK,
        "#1E1A1C",
        (60, 17, 25, 11, 3),
        (52, 15, 28, 11, 5),
        (42, 16, 27, 11, 5),
        (26, 18, 25.5, 11, 3.4),
        (21, 17.5, 26, 11, 3.8),
        foot=21,
        bone=2.8,
        folds=FORWARD,
    ),
    hind_leg=hoofed(
        BLACK,
        "#1E1A1C",
        (62, -39, -30, 11, 3),
        (54, -42, -26, 11, 6),
        (42, -42, -27, 11.5, 6),
        (31, -42, -32, 12, 4),
        (24, -45.5, -36, 12, 3.6),
        foot=-38,
        bone=2.8,
        folds=BACK,
    ),
    tail=(tail(WOOL, (-50, 70, 4), (-58, 66, 6), (-61, 57, 6), (-60, 49, 2)),),
    parts=tuple(map(tuft, range(TUFTS))),
    height=0.97,
    build=Build(head=1.2),
)
MALE = replace(
    FEMALE, head=replace(HEAD, horns=(tube(HORNY, *CURL, grain=Grain(5, (3, 4)), smooth=2),)), height=1.0
)
YOUNG = young_of(FEMALE, FOAL._replace(head=1.45, muzzle=0.8, length=0.72, width=0.72, legs=1.25))
