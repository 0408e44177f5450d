"""What each shipped animal does, and how."""

from collections.abc import Mapping
from dataclasses import replace

from components.animals import Doing
from components.repertoire import Gait, Move, Posture, Repertoire
from game.scenery.motion import beasts, birds, displays, gaits
from game.scenery.motion.beasts import SPRAWLED, everyday
from game.scenery.motion.timelines import both, held

HOOFED = gaits.WALK, gaits.TROT, gaits.GALLOP
PAWED = gaits.PROWL, gaits.TROT, gaits.SPRINT
HEAVY = gaits.WALK, gaits.CHARGE


def _beast(
    acts: Mapping[Doing, Move], rare: Move, going: tuple[Gait, ...] = HOOFED, gaze: float = 115
) -> Repertoire:
    return Repertoire({**acts, Doing.RARE: rare}, {}, going, beasts.FIDGETS, beasts.ALERT, gaze)


def _bird(acts: Mapping[Doing, Move], rare: Move, *going: Gait) -> Repertoire:
    return Repertoire({**acts, Doing.RARE: rare}, {}, going, birds.FIDGETS, birds.ALERT, 150)


_CATTLE = everyday(-68, groom=(100, -10))
_LION = everyday(-40, SPRAWLED) | {
    # Only the first rules have it graze, so it merely lowers its head.
    Doing.GRAZING: beasts.glancing(Posture(neck=-14, head=-10), 20),
    Doing.DRINKING: beasts.LAPPING,
    Doing.LYING: beasts.glancing(beasts.LOUNGING, 30, onset=1.6),
    Doing.SLEEPING: beasts.FLAT_OUT,
    Doing.GROOMING: beasts.WASHING,
    Doing.STALKING: beasts.STALKING,
    Doing.CHASING: held(Posture(intent=1, jaw=14)),
}
_WOLF = _LION | {
    Doing.ROOTING: beasts.TRACKING,
    Doing.SLEEPING: beasts.CHIN_ON_PAWS,
    Doing.GROOMING: beasts.grooming(120, -20),
}
_REINDEER = everyday(-66) | {Doing.ROOTING: beasts.DIGGING}
_MOOSE = everyday(-72, groom=(90, -15)) | {Doing.SHIELDING: beasts.BRISTLING}
_ELEPHANT = {
    Doing.STANDING: beasts.glancing(Posture(), 8),
    Doing.LOOKING: beasts.glancing(Posture(head=8, flare=both(22), trunk=(10, 10, 25, 40)), 22),
    Doing.GRAZING: beasts.PLUCKING,
    Doing.DRINKING: beasts.SUCKING,
    Doing.BROWSING: beasts.PULLING,
    Doing.BATHING: beasts.BATHING,
    Doing.SHIELDING: beasts.SHIELDING,
    Doing.LYING: beasts.glancing(beasts.RECLINING, 10, onset=2),
    Doing.SLEEPING: held(
        replace(beasts.RECLINING, neck=-8, head=-4, flare=both(-10), lids=1, intent=1), onset=2
    ),
}
_GIRAFFE = everyday(-70, groom=(120, -30)) | {
    Doing.STANDING: beasts.glancing(Posture(), 20).plus(beasts.CHEWING),
    Doing.GRAZING: beasts.BROWSING,
    Doing.DRINKING: beasts.STOOPING,
    Doing.SLEEPING: held(
        replace(beasts.FOLDED, neck=20, crook=-25, head=-35, turn=40, lids=1, intent=1), onset=2
    ),
}
_HIPPO = everyday(-28, SPRAWLED, (30, 0)) | {  # its jaw hangs far below its lips
    Doing.GRAZING: beasts.grazing(-28, reach=0.07),
    Doing.SLEEPING: beasts.dozing(SPRAWLED, -14, reach=0.25),
}
_RHINO = everyday(-52, groom=(30, 0)) | {Doing.SHIELDING: beasts.BRISTLING}
_RESTING_CHIN = held(Posture(muzzle=0, ears=both(-20), lids=1, intent=1), onset=1.5)
_FLAMINGO = birds.everyday(22, (10, 45)) | {
    Doing.STANDING: birds.ON_ONE_LEG,
    **dict.fromkeys((Doing.GRAZING, Doing.DRINKING, Doing.SIFTING), birds.SIFTING),
    **dict.fromkeys((Doing.LYING, Doing.SLEEPING), birds.ROOSTING),
    Doing.RUNNING: birds.RUNNING_UP,
    Doing.FLYING: birds.SOARING,
}
_DUCK = birds.everyday(24, (5, 0)) | {Doing.RUNNING: birds.SKITTERING, Doing.FLYING: birds.WHIRRING}
_JABIRU = birds.everyday(26, (10, 35)) | {
    Doing.GRAZING: birds.PROBING,
    Doing.RUNNING: birds.RUNNING_UP,
    Doing.FLYING: birds.SOARING,
}
_CAPYBARA = everyday(-42, SPRAWLED, (40, 0)) | {Doing.BATHING: beasts.WALLOWING}

REPERTOIRES = {
    "bull": _beast(_CATTLE, displays.pawing(-75, 0.45), gaze=75),
    "capybara": _beast(_CAPYBARA, displays.ROLLING, gaze=60),
    "cow": _beast(_CATTLE, displays.MOOING, gaze=90),
    "deer": _beast(everyday(-70), displays.LEAPING),
    "duck": replace(
        _bird(_DUCK, displays.SPRINGING, gaits.WADDLE),
        afloat={
            **dict.fromkeys((Doing.STANDING, Doing.WALKING, Doing.SWIMMING), birds.PADDLING),
            **dict.fromkeys((Doing.GRAZING, Doing.DRINKING, Doing.DABBLING), birds.DABBLING),
            **dict.fromkeys((Doing.LYING, Doing.SLEEPING), birds.NAPPING),
        },
        floats=True,
    ),
    "elephant": replace(
        _beast(_ELEPHANT, displays.SPRAYING, (gaits.AMBLE, gaits.RUSH), 40),
        fidgets=held(Posture(), 14).plus(
            beasts.BREATHING, beasts.TAIL, beasts.BLINKS, beasts.FANNING, beasts.SNIFFING
        ),
        alert=Posture(neck=5, head=8, flare=both(30), trunk=(4, 4, 8, 15)),
    ),
    "flamingo": _bird(_FLAMINGO, displays.SALUTING, gaits.STRUT, gaits.DASH),
    "gazelle": _beast(everyday(-70), displays.PRONKING),
    "giraffe": _beast(_GIRAFFE, displays.STRADDLE, (gaits.PACE, gaits.ROCK)),
    "hippo": replace(
        _beast(_HIPPO, displays.YAWNING, HEAVY, 42),
        afloat={
            **dict.fromkeys((Doing.STANDING, Doing.GRAZING, Doing.DRINKING, Doing.WALKING), beasts.WALLOWING),
            **dict.fromkeys((Doing.LYING, Doing.SLEEPING, Doing.SUBMERGED), _RESTING_CHIN),
        },
    ),
    "ibex": _beast(everyday(-70), displays.rearing(neck=-22, head=-12, jaw=0, tilt=20)),
    "jabiru": _bird(_JABIRU, displays.CLATTERING, gaits.STRUT, gaits.DASH),
    "jaguar": _beast(_LION, displays.STRETCHING, PAWED, 85),
    "lion": _beast(_LION, displays.ROARING, PAWED, 85),
    "moose": _beast(_MOOSE, displays.KNEELING, gaze=85),
    "ostrich": _bird(birds.everyday(16, (5, 50)), displays.DANCING, gaits.STRUT, gaits.DASH),
    "pig": _beast(
        everyday(-45, SPRAWLED, (40, 0)) | {Doing.ROOTING: beasts.ROOTING}, displays.ROLLING, gaze=50
    ),
    "reindeer": _beast(_REINDEER, displays.rearing(neck=-20, head=4, jaw=0, tilt=6)),
    "rhino": _beast(_RHINO, displays.pawing(-42, 0.42), HEAVY, 45),
    "sheep": _beast(everyday(-65, groom=(110, -15)), displays.LEAPING, gaze=95),
    "wolf": _beast(_WOLF, displays.HOWLING, PAWED),
    "zebra": _beast(everyday(-74), displays.rearing(neck=-8, head=42, jaw=20, tilt=10)),
}
