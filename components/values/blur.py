"""How a lens blurs one picture. Lengths on the picture are shares of its shorter side."""

from typing import NamedTuple

WIDEST_BLUR = 0.022  # the radius of a point's disc


class Blur(NamedTuple):
    aperture: float
    """The radius of a point's disc, for each dioptre by which it is out of focus."""
    distance: float | None = None
    """Metres to what is in focus. With None, that is whatever is drawn in the middle of the picture."""
    depth: float = 0.0
    """So many metres behind it are sharp too, so that a whole animal is."""
    smear: complex = 0j
    """How far the picture moves while the shutter is open, `right + up * 1j`."""
    ground: float = 0.0
    """A flat level's ground has no depth. It is so many dioptres nearer for each pixel below the horizon."""

    @property
    def sharp(self) -> tuple[float, float]:
        """Dioptres: the furthest that is sharp, and the nearest, with room for an animal's depth bias."""
        distance = self.distance or 1e9
        return 1 / (distance + self.depth), 1 / max(distance - 2 * self.depth - 0.5, distance / 2)

    def radius_at(self, metres: float) -> float:
        far, near = self.sharp
        return min(self.aperture * max(far - 1 / metres, 1 / metres - near, 0), WIDEST_BLUR)
