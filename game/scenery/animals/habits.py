"""How each shipped animal lives."""

from components.animals import Doing, Habits

STAND, GRAZE, LOOK, LIE, GROOM = Doing.STANDING, Doing.GRAZING, Doing.LOOKING, Doing.LYING, Doing.GROOMING
RUN, DRINK, BROWSE, SPAR, FLY = Doing.RUNNING, Doing.DRINKING, Doing.BROWSING, Doing.SPARRING, Doing.FLYING
SWIM, SIFT, SINK, ROOT = Doing.SWIMMING, Doing.SIFTING, Doing.SUBMERGED, Doing.ROOTING
GRAZER = GRAZE, GRAZE, GRAZE, GRAZE, STAND, STAND, LOOK, GROOM

HABITS = {
    "bull": Habits(GRAZER, ventures=(DRINK, LIE), males=1),
    "cow": Habits(GRAZER, males=0, is_male_alone=False),
    "deer": Habits(GRAZER, ventures=(RUN, DRINK, LIE, BROWSE, SPAR)),
    "duck": Habits((STAND, GRAZE, GROOM, LOOK), (SWIM, SWIM, Doing.DABBLING, GROOM), (FLY,), males=2),
    "elephant": Habits(
        (GRAZE, GRAZE, STAND, STAND, LOOK), ventures=(DRINK, Doing.BATHING, BROWSE, Doing.SHIELDING), males=0
    ),
    "flamingo": Habits((STAND, STAND, GROOM, LOOK), (SIFT, SIFT, SIFT, STAND, GROOM), (FLY,), males=2),
    "gazelle": Habits(GRAZER, ventures=(RUN, DRINK, LIE, SPAR), males=3),
    "giraffe": Habits((STAND, STAND, STAND, LOOK, GROOM), ventures=(RUN, BROWSE), males=3),
    "hippo": Habits((GRAZE, GRAZE, STAND), (STAND, STAND, LOOK, SINK, SINK), ()),
    "ibex": Habits(GRAZER, ventures=(RUN, DRINK, LIE, SPAR), males=2),
    "lion": Habits(
        (LIE, LIE, LIE, Doing.SLEEPING, STAND, LOOK, GROOM),
        ventures=(DRINK, Doing.STALKING, Doing.CHASING),
        males=12,
    ),
    "ostrich": Habits((GRAZE, GRAZE, STAND, STAND, LOOK, GROOM), ventures=(RUN, DRINK), males=3),
    "pig": Habits((ROOT, ROOT, ROOT, STAND, LOOK), males=6),
    "rhino": Habits((GRAZE, GRAZE, GRAZE, STAND, LOOK), ventures=(DRINK, LIE, Doing.SHIELDING), males=0),
    "sheep": Habits(GRAZER, males=12, is_male_alone=False),
    "zebra": Habits(GRAZER, males=6),
}
