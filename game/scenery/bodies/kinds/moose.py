"""A moose: humped and dark, on long pale legs, with a drooping nose and a bell. The bull has flat antlers."""

from dataclasses import replace

from game.scenery.bodies.anatomy import (
    FOAL,
    Anatomy,
    Build,
    Eye,
    Head,
    ear,
    hornless,
    jaw,
    skull,
    tail,
    torso,
    young_of,
)
from game.scenery.bodies.legs import BACK, FORWARD, hoofed, marked
from game.scenery.bodies.markings import between, blotch, marking, patch, spot, under
from game.scenery.bodies.parts import Grain, profile, spike, tube, turned

BROWN, UMBER, SADDLE, GREY, ANTLER, BLACK = "#65462F", "#43302A", "#86603C", "#CDBFA8", "#EBCF9C", "#241C1A"

# The palm is drawn upright, as a hand with its fingers spread, and then leant out.
FINGERS = (
    ((-30, 22), (-42, 34)),
    ((-21, 36), (-29, 54)),
    ((-8, 42), (-10, 62)),
    ((5, 41), (9, 59)),
    ((16, 33), (26, 48)),
)
PALM = (
    profile(
        ANTLER,
        (-33, 25, -31, 18, 1.2),
        (-22, 39, -18, 9, 2),
        (-8, 45, -5, 0, 2.8),
        (6, 44, 5, 0, 2.8),
        (19, 34, 15, 12, 1.4),
        grain=Grain(6, (4, 2), (4, 1)),
    ).shaped(square=0.5),
    *(
        tube(ANTLER, (*root, 0, 4.6), (*tip, 0, 0), grain=Grain(4, (3, 1)), wide=0.45)
        for root, tip in FINGERS
    ),
    tube(ANTLER, (4, 5, 0, 3), (22, 12, 0, 3.4), (38, 27, 0, 0), grain=Grain(4, (3, 1)), wide=0.6),
    spike(ANTLER, (20, 11, 0), (42, 12, 0), 2.6),
)
ANTLERS = (
    tube(ANTLER, (6, 11, 6, 3.4), (5, 15, 15, 3), (4, 20, 25, 3.4), grain=Grain(5, (3, 1))),
    *(part.moved((4, 17, 21), turned(nod=-10, swing=-38, lean=42)) for part in PALM),
)
HEAD = Head(
    at=(92, 178),
    nod=24,
    skull=skull(
        BROWN,
        (-10, 7, -9, -11, 8),
        (-3, 14, -2, -17, 12.5),
        (10, 15, 10, -18, 13.6, -0.08),
        (22, 12, 22, -14, 11),
        (36, 11, 36, -10, 8.8),
        (50, 11, 49, -12, 10.2),
        (60, 5, 57, -16, 9.6),
        (65, -5, 61, -16, 6),
    ).marked(
        marking(SADDLE, patch((30, 20), (40, 0), (44, -20), (70, -20), (70, 20))),
        marking(BLACK, spot(56.5, -3, 4.4, 0.5, -35)),
    ),
    jaw=jaw(UMBER, (10, -6, 10, -18, 8), (30, -6, 30, -16, 6.6), (52, -9, 50, -18.5, 5.4)),
    eye=Eye((16, 5, 12), 2.9, swing=58),
    ear=ear(BROWN, GREY, (-4, 9, 9), (26, 14), lean=52, swing=14, nod=-22),
    jaw_parts=(
        tube(UMBER, (13, -14, 0, 7), (13, -26, 0, 6.4), (15, -44, 0, 0), grain=Grain(6, (4, 1)), wide=0.6),
    ),
    horns=ANTLERS,
)

MALE = Anatomy(
    torso=torso(
        BROWN,
        (-86, 153, -85, 128, 10),
        (-78, 165, -78, 113, 21),
        (-58, 171, -58, 106, 27),
        (-32, 171, -32, 100, 30, 0.08),
        (-4, 179, -4, 94, 32, 0.14),
        (20, 195, 26, 94, 31, 0.24),
        (40, 195, 56, 105, 26, 0.22),
        (56, 187, 76, 128, 20),
        (72, 186, 90, 148, 15.5),
        (86, 190, 100, 164, 11.6),
    ).marked(
        marking(SADDLE, blotch((-50, 190), (-30, 160), (20, 156), (52, 170), (66, 210), (0, 220))),
        marking(UMBER, under((-70, 120), (-20, 120), (36, 122), (70, 146), (104, 168)), bold=True),
    ),
    neck=((42, 150), (70, 162)),
    head=HEAD,
    foreleg=marked(
        hoofed(
            BROWN,
            BLACK,
            (164, 20, 40, 12, 6),
            (140, 12, 52, 19, 10.5),
            (112, 15, 51, 19, 11),
            (88, 24, 46, 17, 8),
            (64, 30, 42, 15.5, 5.2),
            (55, 29, 43, 15.5, 5.9),
            foot=36,
            bone=4.3,
            folds=FORWARD,
        ),
        marking(UMBER, between(74, 120)),
        marking(GREY, between(7.5, 74), bold=True),
    ),
    hind_leg=marked(
        hoofed(
            BROWN,
            BLACK,
            (162, -72, -52, 8, 6),
            (146, -82, -38, 16.5, 11.5),
            (124, -82, -35, 18, 13),
            (102, -77, -46, 17.5, 9.5),
            (82, -80, -63, 16, 6.2),
            (68, -87, -72, 15.5, 5.4),
            foot=-77,
            bone=4.3,
            folds=BACK,
        ),
        marking(UMBER, between(86, 120)),
        marking(GREY, between(7.5, 86), bold=True),
    ),
    tail=(tail(UMBER, (-81, 158, 3), (-89, 155, 4.4), (-93, 148, 3.6), (-94, 140, 0)),),
    build=Build(head=1.12),
)
FEMALE = replace(hornless(MALE, height=0.82), build=Build(head=1.08, width=0.92), dyes={BROWN: "#73533A"})
YOUNG = young_of(
    replace(FEMALE, head=replace(FEMALE.head, jaw_parts=())),
    FOAL._replace(head=1.35, muzzle=0.8, neck=1.1, legs=1.0),
    {BROWN: "#A2683C", UMBER: "#85542F", SADDLE: "#B47A48"},
)
