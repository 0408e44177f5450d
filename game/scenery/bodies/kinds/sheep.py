"""A black-faced sheep in full fleece. The ram's horns curl round his ears."""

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
from game.scenery.bodies.markings import View, marking, patch
from game.scenery.bodies.parts import Grain, lump, tube

WOOL, BLACK, PINK, HORNY = "#FCF8EE", "#443D42", "#D99A9E", "#CDB88E"

CURL = (3, 7, 5, 3.8), (-4, 12, 11, 3.8), (-12, 4, 14, 3.4), (-8, -8, 16, 2.8), (3, -9, 18, 2), (8, -2, 21, 0)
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
    ).marked(marking(PINK, patch((0, -2), (3, 1.6), (-3, 1.6)), view=View.FRONT)),
    jaw=jaw(BLACK, (8, -4, 8, -10.5, 5.4), (19, -4, 19, -9, 4.8), (27.5, -4, 26.5, -7.2, 3.2)),
    eye=Eye((12, 3, 9), 2.1, swing=50, iris="#B98A3A", rim="#E6DCC8"),
    ear=ear(BLACK, PINK, (1, 4, 8), (16, 9), lean=96, swing=-12, tip=0.2),
    parts=(lump(WOOL, (1, 9, 0), (9, 6.5, 9), Grain(10, (4, 2)), bands=4).shaped(shag=0.12),),
)
TUFT = Grain(6)
FLEECE = tuple(
    lump(WOOL, (ahead + shift, up, out), (12, 11, 10), TUFT)
    for up, out, shift, aheads in (
        (76, 0, 0, range(-36, 25, 15)),
        (71, 13, 7, range(-44, 25, 16)),
        (57, 20, 0, range(-42, 25, 16)),
        (43, 15, 7, range(-44, 25, 16)),
    )
    for ahead in aheads
)

FEMALE = Anatomy(
    torso=torso(
        WOOL,
        (-55, 68, -54, 48, 10),
        (-47, 79, -47, 37, 21),
        (-30, 83, -30, 32, 26),
        (-8, 82, -8, 30, 27),
        (14, 83, 17, 32, 25),
        (25, 85, 37, 40, 21),
        (33, 89, 48, 56, 16),
        (42, 92, 52, 71, 11.5),
    ).shaped(shag=0.05),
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
    parts=FLEECE,
    height=0.97,
    build=Build(head=1.12),
)
MALE = replace(
    FEMALE, head=replace(HEAD, horns=(tube(HORNY, *CURL, grain=Grain(5, (3, 4)), smooth=2),)), height=1.0
)
YOUNG = young_of(FEMALE, FOAL._replace(head=1.4, muzzle=0.8, length=0.72, width=0.72, legs=1.45))
