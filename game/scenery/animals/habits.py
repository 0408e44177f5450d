"""How each shipped animal lives."""

from components.animals import Cue, Doing, Habits, Rarity

STAND, GRAZE, LOOK, LIE, GROOM = Doing.STANDING, Doing.GRAZING, Doing.LOOKING, Doing.LYING, Doing.GROOMING
RUN, DRINK, BROWSE, SPAR, FLY = Doing.RUNNING, Doing.DRINKING, Doing.BROWSING, Doing.SPARRING, Doing.FLYING
SWIM, SIFT, SINK, ROOT = Doing.SWIMMING, Doing.SIFTING, Doing.SUBMERGED, Doing.ROOTING
BATHE, SHIELD = Doing.BATHING, Doing.SHIELDING
GRAZER = GRAZE, GRAZE, GRAZE, GRAZE, STAND, STAND, LOOK, GROOM
HALF_LIGHT, A_MINUTE = Rarity(Cue.TWILIGHT, wait=12, within=60), Rarity(Cue.SILENCE, wait=60)

HABITS = {
    "bull": Habits(GRAZER, ventures=(DRINK, LIE), males=1, room=0.8, rarity=Rarity(Cue.HORN, wait=0)),
    "capybara": Habits(
        (GRAZE, GRAZE, GRAZE, STAND, STAND, LOOK),
        (BATHE,),
        (RUN, DRINK, LIE, BATHE),
        males=6,
        room=0.85,
        sprint=1.1,
        bolts_to_water=True,
        rarity=Rarity(Cue.CROUCH, wait=8, within=30, lasts=7),
    ),
    "cow": Habits(GRAZER, males=0, is_male_alone=False, room=0.8, sprint=0.7, rarity=HALF_LIGHT),
    "deer": Habits(GRAZER, ventures=(RUN, DRINK, LIE, BROWSE, SPAR), room=0.55, browses=5, rarity=HALF_LIGHT),
    "duck": Habits(
        (STAND, GRAZE, GROOM, LOOK),
        (SWIM, SWIM, Doing.DABBLING, GROOM),
        (FLY,),
        males=2,
        room=0.68,
        sprint=0.3,
        rarity=Rarity(Cue.HORN, wait=0, lasts=3, on_the_move=True),
    ),
    "elephant": Habits(
        (GRAZE, GRAZE, STAND, STAND, LOOK),
        (BATHE, BATHE, STAND),
        (DRINK, BATHE, BROWSE, SHIELD),
        males=0,
        room=0.7,
        sprint=0.5,
        browses=2.8,
        rarity=Rarity(Cue.HEAT, wait=10, within=60, lasts=7, at_water=True),
    ),
    "flamingo": Habits(
        (STAND, STAND, GROOM, LOOK),
        (SIFT, SIFT, SIFT, STAND, GROOM),
        (FLY,),
        males=2,
        room=0.36,
        sprint=0.35,
        rarity=Rarity(wait=30),
    ),
    "gazelle": Habits(
        GRAZER,
        ventures=(RUN, DRINK, LIE, SPAR),
        males=3,
        room=0.52,
        sprint=1.15,
        rarity=Rarity(Cue.CHASE, wait=0, within=90, lasts=4, on_the_move=True),
    ),
    "giraffe": Habits(
        (STAND, STAND, STAND, LOOK, GROOM),
        ventures=(RUN, BROWSE),
        males=3,
        room=0.38,
        sprint=0.7,
        browses=2.0,
        rarity=Rarity(within=60, lasts=9, at_water=True),
    ),
    "hippo": Habits(
        (GRAZE, GRAZE, STAND),
        (STAND, STAND, LOOK, SINK, SINK),
        (RUN, DRINK),
        room=1.0,
        sprint=0.6,
        is_nocturnal=True,
        rarity=Rarity(Cue.HORN, wait=0),
    ),
    "ibex": Habits(
        GRAZER, ventures=(RUN, DRINK, LIE, SPAR), males=2, room=0.52, sprint=0.85, rarity=A_MINUTE
    ),
    "jabiru": Habits(
        (STAND, STAND, GRAZE, GROOM, LOOK),
        (GRAZE, GRAZE, GRAZE, STAND, GROOM),
        (FLY,),
        males=2,
        room=0.42,
        sprint=0.35,
        rarity=Rarity(wait=15),
    ),
    "jaguar": Habits(
        (LIE, LIE, STAND, STAND, LOOK, LOOK, GROOM),
        ventures=(DRINK, Doing.STALKING, Doing.CHASING),
        males=0,
        room=1.0,
        sprint=1.1,
        is_nocturnal=True,
        rarity=HALF_LIGHT,
    ),
    "lion": Habits(
        (LIE, LIE, LIE, Doing.SLEEPING, STAND, LOOK, GROOM),
        ventures=(DRINK, Doing.STALKING, Doing.CHASING),
        males=12,
        room=0.8,
        sprint=1.1,
        is_nocturnal=True,
        rarity=HALF_LIGHT,
    ),
    "moose": Habits(
        (GRAZE, GRAZE, STAND, STAND, LOOK, GROOM),
        ventures=(RUN, DRINK, LIE, BROWSE, SHIELD),
        males=2,
        room=0.6,
        sprint=0.8,
        browses=4,
        is_nocturnal=True,
        rarity=Rarity(wait=15, lasts=9),
    ),
    "ostrich": Habits(
        (GRAZE, GRAZE, STAND, STAND, LOOK, GROOM),
        ventures=(RUN, DRINK),
        males=3,
        room=0.38,
        rarity=Rarity(Cue.CROUCH, wait=10, within=30, lasts=8),
    ),
    "pig": Habits(
        (ROOT, ROOT, ROOT, STAND, LOOK), males=6, room=0.85, sprint=0.7, rarity=Rarity(Cue.RAIN, wait=8)
    ),
    "reindeer": Habits(
        (GRAZE, GRAZE, ROOT, ROOT, STAND, LOOK, GROOM),
        ventures=(RUN, LIE, SPAR),
        males=3,
        room=0.48,
        is_nocturnal=True,
        rarity=Rarity(Cue.AFOOT, wait=4, within=30),
    ),
    "rhino": Habits(
        (GRAZE, GRAZE, GRAZE, STAND, LOOK),
        ventures=(DRINK, LIE, SHIELD),
        males=0,
        room=0.85,
        sprint=0.7,
        rarity=Rarity(Cue.AFOOT, wait=2, within=14),
    ),
    "sheep": Habits(GRAZER, males=12, is_male_alone=False, room=0.7, sprint=0.8, rarity=Rarity(wait=30)),
    "wolf": Habits(
        (STAND, STAND, LOOK, LOOK, ROOT, LIE, GROOM),
        ventures=(RUN, DRINK, Doing.STALKING, Doing.CHASING),
        males=3,
        is_male_alone=False,
        room=0.8,
        sprint=1.1,
        is_nocturnal=True,
        rarity=Rarity(Cue.AURORA, wait=8, within=70, lasts=12, spreads=True),
    ),
    "zebra": Habits(GRAZER, males=6, room=0.7, rarity=A_MINUTE),
}
