"""Short ways to write a Move."""

from components.repertoire import Foot, Move, Pair, Posture

REST, DOWN = Posture(), Foot()
SHOW = 14 / 3  # seconds that a rare thing takes: one of an idle animal's spells


def both(value: float) -> Pair:
    return value, value


def pairs(fore: Foot = DOWN, hind: Foot = DOWN) -> tuple[Foot, Foot, Foot, Foot]:
    return fore, fore, hind, hind


def timed(seconds: float, keys: dict[float, Posture], onset: float = 0.7) -> Move:
    """A loop through postures at those times. The first is at 0."""
    return Move((*keys.items(), (seconds, keys[0])), onset)


def loop(seconds: float, *postures: Posture, onset: float = 0.7) -> Move:
    """Evenly through them."""
    return timed(seconds, {seconds * at / len(postures): each for at, each in enumerate(postures)}, onset)


def held(posture: Posture, seconds: float = 0.1, onset: float = 0.7) -> Move:
    """For as many seconds as its layers need."""
    return loop(seconds, posture, onset=onset)


def twitches(seconds: float, lasting: float, keys: dict[float, Posture]) -> Move:
    """At rest, but for a moment at each of those times."""
    times = {
        at + share * lasting: each
        for at, peak in keys.items()
        for share, each in ((0, REST), (0.35, peak), (1, REST))
    }
    return timed(seconds, {0: REST, **times})
