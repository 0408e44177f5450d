"""An African elephant. Its skull runs on into its trunk. A cow's tusks are slight, and a calf has none."""

from dataclasses import replace

from game.scenery.bodies.anatomy import IVORY, Anatomy, Build, Eye, Head, jaw, skull, tail, torso, young_of
from game.scenery.bodies.legs import marked, pillar
from game.scenery.bodies.markings import Aspect, below, blotch, line, marking, spot, stripe, under
from game.scenery.bodies.parts import Grain, column, tube, turned

GREY, SHADE, CREASE, PINK = "#9AA1AE", "#838A99", "#767D8D", "#B4A8B4"

EAR_LEAF = (
    column(
        GREY,
        (-84, -3, 0, 26, 4),
        (-60, -5, 1, 28, 24),
        (-25, -7, 1, 38, 42),
        (15, -7, 1, 47, 53),
        (42, -6, 1, 46, 48),
        (56, -4, 0, 44, 24),
        grain=Grain(8, (4, 3), (3, 1)),
    )
    .shaped(cup=0.14)
    .marked(
        marking(
            PINK, blotch((6, 34), (52, 46), (88, 22), (62, -28), (26, -68), (6, -20)), aspect=Aspect.FRONT
        )
    )
)
TUSK = (52, -36, 24, 7.5), (72, -66, 31, 7), (100, -80, 35, 5.4), (130, -68, 31, 0.6)

HEAD = Head(
    at=(96, 214),
    nod=0,
    skull=skull(
        GREY,
        (-22, 34, -16, -36, 30),
        (4, 58, 0, -52, 46),
        (34, 64, 22, -58, 50),
        (60, 50, 38, -53, 46),
        (77, 18, 46, -47, 37),
        (86, -22, 52, -53, 26),
        (90, -58, 58, -70, 19.5),
        (91, -92, 63, -96, 16),
        (90, -122, 67, -123, 13.5),
        (91, -145, 71, -150, 11.5),
        (97, -159, 83, -172, 10),
        (107, -163, 105, -179, 9),
        (117, -157, 123, -169, 9),
        square=0.12,
        grain=Grain(12, (6, 7), (4, 2)),
    ).marked(
        marking(CREASE, *(stripe(2.2, (96, up), (74, up - 3)) for up in range(-128, -10, 18))),
        marking("#4C5160", spot(4, -163, 2.4, 1.3, sides=6), aspect=Aspect.FRONT),
    ),
    jaw=jaw(GREY, (4, -34, 4, -56, 26), (30, -46, 27, -72, 20), (54, -60, 50, -77, 8)),
    eye=Eye((52, 4, 42), 5.4, swing=55, brow=GREY, frown=0.1),
    ear=EAR_LEAF.moved((18, 3, 38), 1.1 * turned(swing=44)),
    parts=(tube(GREY, (42, -16, 22, 15), (60, -48, 27, 10.5), grain=Grain(6)),),
    horns=(tube(IVORY, *TUSK, grain=Grain(6, (3, 2)), smooth=2),),
    trunk=((66, -38), (77, -94), (81, -147), (98, -170), (120, -163)),
)
KNEES = marking(CREASE, *(line(2.4, (20, up + 2), (52, up - 2), (84, up + 2)) for up in (58, 70)))

MALE = Anatomy(
    torso=torso(
        GREY,
        (-150, 200, -148, 150, 18),
        (-134, 236, -134, 118, 46),
        (-100, 258, -100, 100, 64),
        (-55, 254, -55, 88, 73, 0.1),
        (-10, 250, -10, 88, 74, 0.12),
        (35, 266, 35, 100, 66, 0.12),
        (62, 266, 76, 120, 55, 0.08),
        (82, 260, 100, 156, 44),
        (102, 252, 112, 176, 34),
        grain=Grain(14, (8, 5), (4, 3)),
    ).marked(marking(SHADE, under((-140, 128), (-50, 112), (30, 118), (110, 150)))),
    neck=((58, 200),),
    head=HEAD,
    foreleg=marked(
        pillar(
            GREY,
            (232, 28, 66, 30, 14),
            (195, 10, 84, 40, 25),
            (145, 14, 84, 41, 29),
            (105, 23, 77, 39, 25),
            (68, 30, 76, 37, 22),
            (26, 30, 72, 37, 20.5),
            middle=76,
            nails=IVORY,
        ),
        KNEES,
    ),
    hind_leg=pillar(
        GREY,
        (232, -126, -84, 26, 16),
        (195, -146, -62, 37, 29),
        (145, -146, -60, 39, 32),
        (105, -134, -70, 39, 27),
        (68, -130, -82, 37, 22),
        (26, -134, -92, 37, 20),
        middle=84,
        nails=IVORY,
    ),
    tail=(
        tail(
            SHADE,
            (-142, 212, 8),
            (-158, 196, 5.5),
            (-164, 160, 4),
            (-165, 118, 3),
            (-165, 100, 7.5),
            (-163, 76, 0),
        ).marked(marking("#4C5160", below(118))),
    ),
)
SLIGHT_TUSK = tube(
    IVORY, (52, -36, 24, 5.5), (69, -64, 30, 5), (94, -78, 32, 0.5), grain=Grain(6, (3, 2)), smooth=2
)
FEMALE = replace(MALE, head=replace(HEAD, horns=(SLIGHT_TUSK,)), height=0.93, build=Build(head=0.96))
YOUNG = young_of(
    MALE, Build(head=1.17, muzzle=0.88, eyes=1.5, length=0.76, width=0.9, legs=1.1), {GREY: "#A7ACB8"}
)
