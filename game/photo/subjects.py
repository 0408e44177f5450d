"""The animals that show in a photograph."""

from dataclasses import dataclass

from components.animals import Doing
from components.values.blur import Blur
from components.values.body import BodyForm
from components.viewfinder import SPECK
from game.photo.coverage import Coverage, Sampler
from game.photo.exposure import LENGTH, Exposure, Sitter
from game.photo.light import Light

GLIMPSE = 0.05  # the share of an animal that has to show for it to be in the picture at all
LOST_IN_FOG = 0.93  # haze
LOW = 0.9  # metres above the ground, for the camera
WIDE = 1.25  # a long animal fills a picture before it spans as much of it as a tall one would
BEYOND = 4.0  # times the furthest animal's distance; a focus that is further off is as good as infinite


@dataclass(frozen=True)
class Subject:
    kind: str
    doing: Doing
    doing_word: str
    size: float
    """Its share of the picture's height, or by its width if that is more."""
    place: complex
    """Of its middle, `right + up * 1j`, where the picture's edges are at -1 and 1."""
    framed: float = 1.0
    clear: float = 1.0
    facing: complex = -1j
    """As a Sitter's."""
    shows_an_eye: bool = True
    light: Light = Light.DAY
    haze: float = 0.0
    defocus: float = 0.0
    smear: float = 0.0
    """How far across a point of it is spread, in shares of the picture: by the lens, and by movement."""
    is_from_low: bool = False
    entity: int = 0
    form: BodyForm = BodyForm.FEMALE
    can_zoom_in: bool = True


def _subject(sitter: Sitter, seen: Coverage, blur: Blur, exposure: Exposure) -> Subject:
    width, height = exposure.size
    return Subject(
        sitter.kind,
        sitter.doing,
        sitter.doing_word,
        max(WIDE * seen.width / width, seen.height / height),
        complex(2 * seen.middle.real / width, 2 * seen.middle.imag / height),
        seen.framed,
        seen.clear,
        sitter.facing,
        seen.shows_an_eye,
        sitter.light,
        sitter.haze,
        2 * blur.radius_at(sitter.distance),
        abs(blur.smear),
        exposure.camera.height <= LOW,
        sitter.entity,
        sitter.form,
        exposure.can_zoom_in,
    )


def subjects_in(exposure: Exposure) -> list[Subject]:
    """The largest first. A speck is no animal."""
    if not (sitters := [each for each in exposure.sitters if each.haze < LOST_IN_FOG]):
        return []
    blur = exposure.draw.blur or Blur(0.0)
    reach = max(each.distance + 2 * LENGTH * each.height for each in sitters)
    is_on_middle = blur.aperture and blur.distance is None
    sampler = Sampler(exposure, reach * (BEYOND if is_on_middle else 1))
    if is_on_middle:
        distance = sampler.middle_distance(reach * BEYOND)
        blur = blur._replace(distance=distance, depth=0.1 * distance)
    return [
        _subject(sitter, seen, blur, exposure)
        for sitter in sitters
        if (seen := sampler.coverage(sitter))
        and seen.clear >= GLIMPSE
        and seen.shown_height >= SPECK * exposure.size[1]
    ]
