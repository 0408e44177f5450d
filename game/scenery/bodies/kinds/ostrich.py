"""An ostrich. The cock is black, with white plumes; the hen is the brown of dust, and so are the chicks."""

from dataclasses import replace

from game.scenery.bodies.anatomy import Anatomy, Build, Eye, Head, Limb, jaw, skull, young_of
from game.scenery.bodies.markings import Aspect, above, below, beyond, marking, patch, spot
from game.scenery.bodies.parts import Grain, column, plate, profile, tube

BLACK, WING, PLUME, SKIN, SHIN, BILL = "#2E2B33", "#45424C", "#FFFAF0", "#E8B4A4", "#E39A8C", "#F0A05A"

HEAD = Head(
    at=(58, 229),
    nod=3,
    skull=skull(
        SKIN,
        (-8, 4, -8, -3, 3.5),
        (-4, 9.5, -4, -6.5, 7),
        (3, 11, 3, -6.5, 8.2),
        (9, 8, 9, -4, 7),
        (13, 3.5, 13, -2, 5.8, 0.2),
        (20, 1.4, 20, -2, 4.4, 0.2),
        (25, -0.6, 25, -2.4, 1.8),
        square=0.1,
    ).marked(
        marking(BILL, beyond(12)), marking("#B9636F", spot(16, 2, 1.4, 0.4, sides=5), aspect=Aspect.ABOVE)
    ),
    jaw=jaw(BILL, (4, -2, 4, -6, 5.5), (13, -1.6, 13, -4.8, 5.4), (23.5, -2, 23.5, -3.4, 2)),
    eye=Eye((5.5, 4.5, 7), 2.7, swing=52, brow="#5A4640", frown=-0.25),
)
PLUMES = tuple(
    tube(
        PLUME,
        (ahead, up, out, 2),
        (ahead - 13, up - 7, out + 1, 7),
        (ahead - 24, up - 17, out - 2, 0),
        grain=Grain(4),
        wide=0.35,
    )
    for ahead, up, out in ((4, 112, 36), (-9, 112, 35), (-21, 116, 32), (-30, 124, 29), (-35, 133, 25))
)

MALE = Anatomy(
    torso=profile(
        BLACK,
        (-58, 138, -56, 120, 8),
        (-44, 149, -42, 106, 21),
        (-22, 158, -22, 96, 30),
        (2, 159, 2, 93, 32),
        (22, 152, 25, 98, 27),
        (35, 145, 42, 108, 18),
        (44, 138, 49, 121, 9),
        grain=Grain(14, (8, 4), (4, 2)),
    ).shaped(shag=0.025),
    neck=((38, 132), (53, 152), (56, 190)),
    head=HEAD,
    hind_leg=Limb(
        column(
            SKIN,
            (128, -12, 12, 15, 6),
            (104, -17, 17, 18, 11),
            (88, -14, 9, 17, 9),
            (66, -15, -5, 14, 4.2),
            (58, -19, -6, 13.5, 5.4),
            (50, -15, -7, 13, 3.6),
            (14, -5, 2, 12, 3.2),
            (7, -5, 5, 12, 4.6),
            (0, -4, 7, 12, 4.6),
            grain=Grain(8, (4, 4), (3, 2)),
        ).marked(marking(SHIN, below(50)), marking(BLACK, above(104))),
        joints=(116, 58, 8),
        folds=-1,
        toes=(
            tube(
                SHIN,
                (1, 4, 11, 4),
                (13, 3.6, 10.5, 3.6),
                (19, 2.4, 10.5, 2.4),
                (25, 1, 10.5, 0),
                grain=Grain(6, (3, 1)),
            ).marked(marking(WING, beyond(19))),
            tube(SHIN, (1, 3, 14, 3), (9, 2.6, 19, 2.6), (14, 1, 21, 0), grain=Grain(5)),
        ),
    ),
    tail=(
        tube(
            PLUME,
            (-50, 132, 0, 6),
            (-64, 141, 0, 12),
            (-78, 145, 0, 11),
            (-90, 138, 0, 0),
            grain=Grain(8, (6, 3), (4, 1)),
            wide=1.2,
        ).shaped(shag=0.2),
        tube(PLUME, (-52, 130, 5, 3), (-69, 132, 13, 8), (-84, 123, 19, 0), grain=Grain(4)),
        tube(PLUME, (-52, 136, 3, 3), (-63, 151, 8, 7), (-78, 160, 12, 0), grain=Grain(4)),
    ),
    wing=(
        plate(
            WING,
            (29, 140, 20, 128, 24, 2),
            (16, 149, 22, 112, 32, 5),
            (-6, 151, 23, 107, 34, 6),
            (-28, 147, 20, 112, 30, 5),
            (-48, 136, 17, 124, 21, 2),
            grain=Grain(8, (4, 3), (3, 1)),
        ).marked(
            marking(
                PLUME, patch((-60, 140), (-36, 127), (-18, 116), (10, 110), (10, 90), (-60, 90)), bold=True
            )
        ),
        *PLUMES,
    ),
    build=Build(head=1.15),
    parts=(
        tube(
            SKIN,
            (34, 128, 0, 13),
            (46, 141, 0, 9.5),
            (53, 158, 0, 6.4),
            (55, 178, 0, 5.2),
            (55, 198, 0, 4.7),
            (56, 215, 0, 4.7),
            (58, 230, 0, 5.8),
            grain=Grain(10, (4, 4), (4, 1)),
        ),
        tube(PLUME, (40, 133, 0, 14), (47, 144, 0, 11), (52, 154, 0, 7), grain=Grain(12, (4, 1))).shaped(
            shag=0.14
        ),
    ),
)
FEMALE = replace(
    MALE,
    height=0.93,
    dyes={BLACK: "#8A7663", WING: "#75624F", PLUME: "#D9CBB6", SKIN: "#CDB5A2", SHIN: "#B39C88"},
)
YOUNG = young_of(
    replace(FEMALE, wing=MALE.wing[:1], tail=MALE.tail[:1]),
    Build(head=1.9, muzzle=0.85, eyes=1.1, neck=0.6, length=0.85, width=1.05, legs=0.8),
    {BLACK: "#B99A6A", SKIN: "#DDBB88"},
)
