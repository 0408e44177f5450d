"""Timber bridges: planks between rails, on piles. They are only drawn: stone ones are ridden."""

from functools import cache

import numpy as np

from components.values.color import Color
from components.values.numbers import jumble
from components.values.spaces import Floats
from components.values.terrain import Material
from components.values.ways import PARAPET, WALL_GAP, Stretch
from game.land.geometry.faces import Faces
from game.land.geometry.sections import Sections, in_runs, quads, swept
from game.land.structures.masonry import Masonry
from game.land.structures.viaducts import CLEARANCE, FIRST_ROW, FOUNDATION

PLANKING, RAILING, TARRED = Color.of("#B08A5C"), Color.of("#E0C89C"), Color.of("#5E4632")
PLANK, BAY = 0.5, 4.0  # metres: a plank's breadth, and from one pair of piles to the next
PILE, BEAM, RAIL = 0.28, 0.4, 0.14  # metres thick
DEEPEST = 55.0  # metres that a pile goes down, which is past the floor of any valley


def _every(metres: float, bridge: Stretch) -> Floats:
    return np.linspace(*bridge, max(round((bridge.end - bridge.start) / metres), 1) + 1)


def _planks(bridges: list[Stretch], sections: Sections) -> Faces:
    """Light and dark in turn, and no two alike."""
    paths, nears = in_runs([_every(PLANK, bridge) for bridge in bridges])
    places, heights = sections.at(paths).across((-1, 1), WALL_GAP + PILE)
    tones = 0.8 + 0.2 * jumble(len(nears), 9) + 0.16 * (np.arange(len(nears)) % 2)
    colors = np.outer(tones, PLANKING)[:, None, None]
    return quads(swept(places, nears), swept(heights, nears), Material.ROAD, colors)


def _beams(bridges: list[Stretch], sections: Sections) -> list[Faces]:
    """Two rails on each side, and the girder under them."""
    paths, nears = in_runs([sections.joints(bridge) for bridge in bridges])
    gaps, parts = WALL_GAP + np.array((0, 0, RAIL, RAIL, 0)), []
    for top, depth, color in (PARAPET, RAIL, RAILING), (PARAPET / 2, RAIL, RAILING), (-0.01, BEAM, TARRED):
        for side in (1, -1):
            places, heights = sections.at(paths).across(np.full(len(gaps), side), gaps)
            heights = heights + top - depth * np.array((1, 0, 0, 1, 1))
            corners = swept(places[:, ::side], nears), swept(heights[:, ::side], nears)
            parts.append(quads(*corners, Material.WALL, color))
    return parts


@cache
def _bent() -> Masonry:
    """A pile that runs up into a post, and the beam that it bears."""
    timbers = Masonry()
    timbers.block(TARRED, (RAIL, RAIL + PILE), (-PILE / 2, PILE / 2), (-DEEPEST, PARAPET + 0.25))
    timbers.block(TARRED, (0, 0.8), (-0.1, 0.1), (-2 * BEAM, -BEAM), from_middle=True)
    return timbers


@cache
def _bulkhead() -> Masonry:
    """It holds back the road's bank."""
    timbers = Masonry()
    timbers.block(
        TARRED, (0, 1.5), (-0.02, FIRST_ROW + 0.2), (-CLEARANCE - FOUNDATION, -0.06), from_middle=True
    )
    return timbers


def built(bridges: list[Stretch], sections: Sections) -> list[Faces]:
    """The first is the paving."""
    starts, ends = np.array(bridges).T
    return [
        _planks(bridges, sections),
        *_beams(bridges, sections),
        _bent().built(sections.at(np.concatenate([_every(BAY, bridge) for bridge in bridges]))),
        *(_bulkhead().built(each) for each in (sections.at(starts), sections.at(ends).reversed())),
    ]
