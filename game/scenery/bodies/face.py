"""What every head has: eyes that are set into its skull, and a mouth inside its jaw."""

from dataclasses import replace

import numpy as np
import shapely

from components.values.body import NEAR
from components.values.spaces import Floats
from game.scenery.bodies.anatomy import DARK, Eye, Head
from game.scenery.bodies.markings import View, marking
from game.scenery.bodies.parts import CENTRE, OUT, Grain, Part, tube, turned
from game.scenery.bodies.skin import PLACE, skin_of

THROAT, TONGUE, GLINT = "#7A2A34", "#E8848F", "#FFFFFF"


def eye_place(head: Head) -> Floats:
    """Where the eye's line of sight leaves the skull."""
    skin = skin_of(head.skull, np.zeros(len(head.skull.rings)), NEAR)
    assert skin is not None
    a, b, c, _ = skin.split(np.ones(len(skin.corners), bool)).corners[..., PLACE].swapaxes(0, 1)
    gaze = turned(head.eye.nod, head.eye.swing)[0]
    edges = np.stack((b - a, c - a, np.broadcast_to(-gaze, a.shape)), axis=2)
    are_facing = np.linalg.det(edges) < -1e-9
    u, v, distances = np.linalg.solve(edges[are_facing], (head.eye.at - a[are_facing])[..., None])[..., 0].T
    hits = distances[(u >= 0) & (v >= 0) & (u + v <= 1)]
    place: Floats = head.eye.at + gaze * hits[np.abs(hits).argmin()]
    return place


def eye_parts(eye: Eye, place: Floats, size: float) -> list[Part]:
    """They are drawn in radii, looking ahead."""

    def disc(color: str, *rings: tuple[float, float], wide: float = 1.0) -> Part:
        return tube(color, *((ahead, 0, 0, radius) for ahead, radius in rings), grain=Grain(8), wide=wide)

    parts = [
        disc(eye.rim, (-0.7, 1.35), (0.22, 1.12), wide=1.15),
        replace(disc(eye.iris, (0.2, 0.98), (0.46, 0.66)), is_eye=True, grain=Grain(8, (4, 1))),
        replace(disc(DARK, (0.45, 0.66), (0.62, 0)), is_eye=True),
        tube(GLINT, (0.52, 0.36, -0.2, 0.27), (0.64, 0.38, -0.2, 0), grain=Grain(5)),
    ]
    if eye.brow:
        arch = (-0.2, 0.8 - eye.frown, -1.7, 0.15), (0.15, 1.22, 0, 0.48), (-0.5, 0.8 + eye.frown, 1.8, 0.15)
        parts.append(tube(eye.brow, *arch, grain=Grain(4)))
    return [part.moved(place, size * eye.radius * turned(eye.nod, eye.swing)) for part in parts]


def with_mouth(head: Head) -> tuple[Part, Part]:
    """The skull and the jaw, coloured where they close on one another."""
    rings = head.jaw.rings
    aheads, widths = rings[:, CENTRE][:, 0], rings[:, OUT][:, 2]
    outline = shapely.Polygon(
        [*zip(aheads, widths, strict=True), *zip(aheads[::-1], -widths[::-1], strict=True)]
    )
    throat, tongue = (outline.buffer(-share * widths.max(), join_style="mitre") for share in (0.25, 0.45))
    palate = marking(THROAT, throat, view=View.BELOW)
    floor = marking(THROAT, throat, view=View.ABOVE), marking(TONGUE, tongue, view=View.ABOVE)
    return head.skull.marked(palate), head.jaw.marked(*floor)
