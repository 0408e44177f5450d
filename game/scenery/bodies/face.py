"""What every head has: eyes that are set into its skull, and a mouth inside its jaw."""

from dataclasses import replace

import numpy as np
import shapely

from components.values.body import NEAR
from components.values.spaces import Floats
from game.scenery.bodies.anatomy import DARK, Head
from game.scenery.bodies.markings import Aspect, Marking
from game.scenery.bodies.parts import CENTRE, OUT, Grain, Part, tube, turned
from game.scenery.bodies.skin import PLACE, joined, skin_of

THROAT, TONGUE, GLINT = "#7A2A34", "#E8848F", "#FFFFFF"


def _eye_axes(head: Head) -> Floats:
    """An eye stays nearly level, however the head is carried."""
    return turned(-0.85 * head.nod, head.eye.swing)


def eye_place(head: Head) -> Floats:
    """Where the eye's line of sight leaves the head."""
    skins = (skin_of(part, np.zeros(len(part.rings)), NEAR) for part in (head.skull, *head.parts))
    skin = joined([each for each in skins if each])
    a, b, c, _ = skin.split(np.ones(len(skin.corners), bool)).corners[..., PLACE].swapaxes(0, 1)
    gaze = _eye_axes(head)[0]
    edges = np.stack((b - a, c - a, np.broadcast_to(-gaze, a.shape)), axis=2)
    are_facing = np.linalg.det(edges) < -1e-9
    u, v, distances = np.linalg.solve(edges[are_facing], (head.eye.at - a[are_facing])[..., None])[..., 0].T
    hits = distances[(u >= 0) & (v >= 0) & (u + v <= 1)]
    place: Floats = head.eye.at + gaze * hits[np.abs(hits).argmin()]
    return place


def eye_parts(head: Head, place: Floats, size: float) -> list[Part]:
    """They are drawn in radii, looking ahead."""
    eye = head.eye

    def disc(color: str, *rings: tuple[float, float], wide: float = 1.0) -> Part:
        return tube(color, *((ahead, 0, 0, radius) for ahead, radius in rings), grain=Grain(8), wide=wide)

    parts = [
        disc(eye.rim, (-0.7, 1.35), (0.22, 1.12), wide=1.15),
        replace(disc(eye.iris, (0.2, 0.98), (0.46, 0.66)), is_eye=True),
        replace(disc(DARK, (0.45, 0.66), (0.62, 0)), is_eye=True),
        replace(
            disc(DARK, (-0.3, 1.3), (0.6, 0)), is_eye=True, grain=Grain(0, (4, 1))
        ),  # all of it, from further off
        tube(GLINT, (0.55, 0.36, 0.1, 0.27), (0.62, 0.36, 0.1, 0), grain=Grain(5)),
    ]
    return [part.moved(place, size * eye.radius * _eye_axes(head)) for part in parts]


def brow_parts(head: Head, place: Floats, size: float) -> list[Part]:
    """In the same way, if it has a brow."""
    eye = head.eye
    if not eye.brow:
        return []
    ahead, up = 0.1 + 0.7 * eye.frown, 1.3 - eye.frown
    inner = (-0.2, up - 0.4 - eye.frown, -1.7, 0), (ahead, up - 0.3 * eye.frown, -0.5, 0.42)
    outer = (ahead - 0.1, up + 0.2 * eye.frown, 0.6, 0.42), (-0.6, 0.7, 1.8, 0)
    return [tube(eye.brow, *inner, *outer, grain=Grain(4)).moved(place, size * eye.radius * _eye_axes(head))]


def with_mouth(head: Head) -> tuple[Part, Part]:
    """The skull and the jaw, coloured where they close on one another."""
    rings = head.jaw.rings
    aheads, widths = rings[:, CENTRE][:, 0], rings[:, OUT][:, 2]
    outline = shapely.Polygon(
        [*zip(aheads, widths, strict=True), *zip(aheads[::-1], -widths[::-1], strict=True)]
    )
    throat, tongue = (outline.buffer(-share * widths.max(), join_style="mitre") for share in (0.25, 0.45))
    coarse = throat.simplify(0.2 * widths.max()) if head.gapes else shapely.Polygon()
    palate, floor = (Marking(THROAT, throat, view, coarse) for view in (Aspect.BELOW, Aspect.ABOVE))
    return head.skull.marked(palate), head.jaw.marked(
        floor, Marking(TONGUE, tongue, Aspect.ABOVE, shapely.Polygon())
    )
