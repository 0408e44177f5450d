"""A reindeer in winter: low and stocky, with a white mane and broad hooves. Cows have antlers too."""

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
from game.scenery.bodies.legs import BACK, FORWARD, hoofed, marked
from game.scenery.bodies.markings import between, blotch, marking, patch, stripe, under
from game.scenery.bodies.parts import Grain, lump, profile, tube

TAUPE, WHITE, BROWN, ANTLER, BLACK = "#8E7560", "#F6EEDF", "#56423A", "#C98E56", "#2C2220"

BEAM, TINE = Grain(5, (3, 3), (3, 1)), Grain(4, (3, 1))
ANTLERS = (
    tube(
        ANTLER,
        (4, 8, 4, 2.5),
        (-9, 22, 13, 2.3),
        (-23, 42, 24, 2.1),
        (-22, 64, 28, 2),
        (-8, 80, 24, 1.8),
        (10, 87, 18, 0),
        grain=BEAM,
    ),
    tube(
        ANTLER, (3, 11, 4, 1.6), (15, 17, 3, 1.8), (25, 20, 2.5, 4.6), (29, 22, 2.5, 0), grain=TINE, wide=0.4
    ),
    tube(ANTLER, (-4, 17, 10, 1.9), (9, 29, 16, 1.7), (21, 34, 17, 1.6), (29, 42, 15, 0), grain=TINE),
    tube(ANTLER, (13, 31, 16.5, 1.4), (16, 38, 17, 1.2), (17, 46, 16, 0), grain=Grain(4)),
    tube(ANTLER, (-23, 46, 25, 1.6), (-31, 48, 26, 1.2), (-38, 53, 25, 0), grain=Grain(4)),
    tube(ANTLER, (-21, 66, 28, 1.7), (-27, 76, 30, 1.4), (-27, 87, 28, 0), grain=TINE),
    tube(ANTLER, (-11, 77, 25, 1.6), (-13, 86, 26, 1.3), (-9, 96, 23, 0), grain=TINE),
)
SPIKES = (
    tube(ANTLER, (4, 8, 4, 1.7), (-5, 21, 10, 1.5), (-10, 35, 15, 1.3), (-1, 48, 13, 0), grain=BEAM),
    tube(ANTLER, (1, 13, 6, 1.3), (10, 20, 8, 1.1), (16, 28, 8, 0), grain=TINE),
    tube(ANTLER, (-9, 32, 14, 1.2), (-16, 38, 17, 1), (-19, 46, 17, 0), grain=TINE),
)
HEAD = Head(
    at=(62, 112),
    nod=16,
    skull=skull(
        TAUPE,
        (-7, 5, -6, -7, 6),
        (-2, 10, -1, -11.5, 9.2),
        (7, 11, 7, -12, 10.2, -0.08),
        (15, 9, 15, -9.5, 8.6),
        (24, 6.4, 24, -6.5, 6.4),
        (32, 5, 32, -6, 6.2),
        (36, 2, 35.5, -4.6, 4.4),
    ).marked(
        marking(BROWN, patch((9, 14), (15, 5), (22, -7), (29, -7), (29, 14))),
        marking(WHITE, patch((29, 8), (27, -8), (40, -8), (40, 8)), patch((-9, 8), (3, -14), (-9, -14))),
    ),
    jaw=jaw(WHITE, (8, -4, 8, -12, 5.8), (21, -4, 21, -10, 5.2), (33.5, -4, 32.5, -8.4, 3.8)),
    eye=Eye((11.5, 3, 9), 2.3, swing=55),
    ear=ear(TAUPE, WHITE, (-2, 5, 7.5), (13, 9), lean=66, swing=10, tip=0.3),
    parts=(lump(BLACK, (35, 1.4, 0), (1.8, 1.9, 3.6)),),
    horns=ANTLERS,
)
MANE = profile(
    WHITE,
    (30, 84, 36, 64, 6),
    (38, 92, 49, 56, 11),
    (48, 100, 61, 66, 11),
    (57, 106, 67, 86, 8),
    (62, 108, 68, 98, 4),
    grain=Grain(10, (6, 2)),
).shaped(shag=0.14)
SOCKS = marking(WHITE, between(5.5, 13), bold=True)
RUMP = marking(WHITE, blotch((-68, 100), (-53, 96), (-50, 78), (-55, 58), (-72, 60)))

MALE = Anatomy(
    torso=torso(
        TAUPE,
        (-58, 91, -57, 73, 8),
        (-52, 99, -52, 62, 16),
        (-38, 102, -38, 57, 20.5),
        (-20, 99, -20, 52, 23, 0.08),
        (0, 100, 0, 49, 24, 0.1),
        (17, 106, 22, 50, 22, 0.12),
        (29, 107, 42, 59, 18.5, 0.12),
        (39, 109, 55, 74, 14.5),
        (48, 114, 63, 91, 11.6),
        (57, 120, 69, 104, 8.6),
    ).marked(
        marking(BROWN, under((-38, 68), (-16, 65), (24, 63))),
        marking(
            WHITE,
            stripe(8, (12, 72), (-4, 69), (-24, 70), ends=(0.2, 0)),
            under((-40, 58), (-16, 55), (26, 53)),
        ),
        marking(WHITE, patch((14, 130), (20, 92), (32, 72), (40, 50), (90, 50), (90, 130)), bold=True),
        RUMP,
    ),
    neck=((29, 82), (48, 96)),
    head=HEAD,
    foreleg=marked(
        hoofed(
            TAUPE,
            BLACK,
            (94, 14, 27, 10, 4),
            (80, 9, 35, 14.5, 7),
            (63, 11, 35, 14, 7.5),
            (49, 17, 32, 13, 5.8),
            (35, 21, 29.5, 12, 3.8),
            (29, 20.5, 30.5, 12, 4.3),
            foot=25,
            bone=3.4,
            folds=FORWARD,
        ),
        marking(BROWN, between(13, 58), bold=True),
        SOCKS,
    ),
    hind_leg=marked(
        hoofed(
            TAUPE,
            BLACK,
            (96, -48, -34, 6, 4.5),
            (85, -55, -25, 12.5, 8.5),
            (70, -55, -23, 13.5, 9.5),
            (57, -52, -30, 13, 7),
            (46, -54, -42, 12.5, 4.6),
            (37, -59, -48, 12, 4),
            foot=-51,
            bone=3.4,
            folds=BACK,
        ),
        marking(BROWN, between(13, 54), bold=True),
        SOCKS,
        RUMP,
    ),
    tail=(tail(WHITE, (-54, 94, 2.6), (-61, 95, 4), (-67, 93, 3.4), (-71, 88, 0), wide=1.2),),
    parts=(MANE,),
    build=Build(head=1.16),
)
FEMALE = replace(
    MALE,
    head=replace(HEAD, horns=SPIKES),
    parts=(),
    height=0.76,
    build=Build(head=1.12, width=0.92),
    dyes={TAUPE: "#A8927C"},
)
YOUNG = young_of(FEMALE, FOAL._replace(head=1.4, muzzle=0.78), {TAUPE: "#A87C58"})
