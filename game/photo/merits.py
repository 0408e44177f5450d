"""The parts of a photograph's score, each with what is said of it and how it could be better."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.animals import Doing
from components.values.numbers import clamp
from game.photo.light import Light
from game.photo.subjects import Subject

BASE = 26  # points, for any animal
MOMENTS = {
    **dict.fromkeys((Doing.STANDING, Doing.GRAZING), 1),
    **dict.fromkeys((Doing.LOOKING, Doing.WALKING, Doing.LYING, Doing.SLEEPING, Doing.SUBMERGED), 3),
    **dict.fromkeys((Doing.GROOMING, Doing.ROOTING, Doing.SIFTING, Doing.SWIMMING), 8),
    **dict.fromkeys((Doing.DRINKING, Doing.BROWSING, Doing.DABBLING, Doing.RUNNING), 24),
    **dict.fromkeys((Doing.SPARRING, Doing.STALKING, Doing.BATHING, Doing.SHIELDING, Doing.FLYING), 32),
    Doing.CHASING: 38,
    Doing.RARE: 48,
}
A_MOMENT = 24  # points, from which what it is doing is worth a word
LIGHTS = {
    Light.NIGHT: -8,
    Light.DAY: 3,
    Light.GOLDEN: 9,
    Light.RIM: 15,
    Light.SILHOUETTE: 15,
    Light.AURORA: 15,
}
PLACE, FACE, COMPANY, LOW_ANGLE = 8, 12, 4, 5

HERD = 3
FULL_SIZE = 0.5  # of the picture; larger earns no more
ALL_OF_IT = 0.95  # a hoof behind a tuft of grass costs nothing
WELL_PLACED, BADLY_PLACED = 0.14, 0.5  # from the nearest good place, where the edges are at 1
GOOD_PLACES = tuple(complex(x, y) / 3 for x in (-1, 0, 1) for y in (-1, 0, 1))
SHARP, HALF_LOST = 0.003, 0.016  # of the picture, across a blurred point
CLEAR_AIR = 0.25  # haze


class Merit(NamedTuple):
    """Points that are added."""

    points: float
    praise: str
    """Empty if it is not worth a word."""
    room: float = 0.0
    """How many more points the advice could bring."""
    advice: str = ""


class Flaw(NamedTuple):
    """A share that the sum is multiplied by."""

    share: float
    words: str
    advice: str


def _moment(subject: Subject) -> Merit:
    points = MOMENTS[subject.doing]
    if subject.doing is Doing.RARE:
        return Merit(points, f"a rare moment: {subject.doing_word}")
    praise = subject.doing_word if points >= A_MOMENT else ""
    return Merit(points, praise, max(A_MOMENT - points, 0) * 0.6, "wait for some action")


def _light(subject: Subject, is_hour_set: bool) -> Merit:
    light, points = subject.light, LIGHTS[subject.light]
    room = LIGHTS[Light.RIM] - points
    if light is Light.AURORA:
        return Merit(points, str(light))
    if is_hour_set and not light.is_low_sun:
        return Merit(points, "")
    if not light.is_low_sun:
        return Merit(points, "", room * (1 if light is Light.NIGHT else 0.5), "come at sunrise or sunset")
    return Merit(points, str(light), room, "get the sun behind it")


def _face(subject: Subject) -> Merit:
    """A silhouette has no face, and is known by its profile."""
    toward = subject.facing.real
    if subject.light is Light.SILHOUETTE:
        points = FACE * clamp(1.3 - abs(toward))
        return Merit(points, "in profile" if points == FACE else "", FACE - points, "catch it side on")
    if not subject.shows_an_eye or toward < -0.7:
        return Merit(0, "", FACE + 4, "get round to where its eyes show")
    if subject.doing is Doing.SLEEPING:
        return Merit(FACE / 4, "", FACE / 4, "wait for it to wake")
    points = FACE * clamp(0.5 + 0.6 * toward)
    return Merit(points, "facing you" if toward > 0.7 else "", FACE - points, "wait for it to look at you")


def _place(subject: Subject) -> Merit:
    best = min(GOOD_PLACES, key=lambda place: abs(subject.place - place))
    nearness = clamp((BADLY_PLACED - abs(subject.place - best)) / (BADLY_PLACED - WELL_PLACED))
    if best.real * subject.facing.imag > 0.15:
        return Merit(PLACE * nearness / 2, "", PLACE / 2, "leave it room to look into")
    points = PLACE * nearness * (1 if best.real else 0.75)
    praise = "on a third" if best.real and nearness > 0.8 else ""
    return Merit(points, praise, PLACE - points, "put it on a third")


def _company(subject: Subject, company: Sequence[Subject]) -> Merit:
    if any(each.kind != subject.kind for each in company):
        return Merit(COMPANY, "two kinds")
    if not company:
        return Merit(0, "")
    return Merit(COMPANY * 0.75, "a herd") if 1 + len(company) >= HERD else Merit(COMPANY / 2, "a pair")


def merits_of(subject: Subject, company: Sequence[Subject], is_hour_set: bool) -> list[Merit]:
    low = Merit(LOW_ANGLE, "a low angle") if subject.is_from_low else Merit(0, "", LOW_ANGLE, "crouch")
    return [
        _moment(subject),
        _light(subject, is_hour_set),
        _face(subject),
        low,
        _place(subject),
        _company(subject, company),
    ]


def _intact(share: float) -> float:
    return math.pow(clamp(share / ALL_OF_IT), 1.6)


def _sharpness(spread: float) -> float:
    return 1 / (1 + max(spread - SHARP, 0) / HALF_LOST)


def nearer(can_zoom_in: bool) -> str:
    """The advice for an animal that is small in the picture."""
    return "zoom in, or get closer" if can_zoom_in else "get closer"


def flaws_of(subject: Subject) -> Iterator[Flaw]:
    hidden = "mostly" if subject.clear < 0.35 else "half" if subject.clear < 0.65 else "partly"
    size = clamp(subject.size / FULL_SIZE) ** 0.8
    yield Flaw(size, "tiny" if subject.size < 0.12 else "small", nearer(subject.can_zoom_in))
    yield Flaw(_intact(subject.framed), "cut by the edge", "fit all of it in")
    yield Flaw(_intact(subject.clear), f"{hidden} hidden", "find a clear view")
    yield Flaw(_sharpness(subject.defocus), "out of focus", "bring it nearer the middle, to focus")
    yield Flaw(_sharpness(subject.smear), "shaken", "stop, and cut the engine")
    yield Flaw(clamp((1 - subject.haze) / (1 - CLEAR_AIR)), "lost in the mist", "get closer")
