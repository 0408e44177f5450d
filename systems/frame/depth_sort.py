"""Put the things in paint order, far to near, and find where the bikes and the solid animals come in it.

Reads BikePose, Renderings and Sightings; writes DrawList.
"""

import esper
import numpy as np

from components.draw_list import BodyRun, DrawList
from components.frame import Renderings, Sightings
from components.shown_bike import BikePose
from components.values.body import DETAILS
from components.values.body_instances import BodyInstances
from components.values.instances import NO_OWNER, Instances
from components.values.spaces import Floats, Ints, Mask
from components.world import the

SEEN_THROUGH = 12.0  # pixels; nothing can be made out through a faint animal that is less tall
MOST_FAINT = 24  # the nearest, which each cost draw calls


def paint_order(instances: Instances, sightings: Sightings) -> tuple[Ints, Floats]:
    """By their feet's depth, then by layer, then by entity. One thing's instances keep their order."""
    if not len(instances):
        return instances.owners, np.empty(0)
    things, rows = sightings.things, instances.owners
    depths = np.where(rows == NO_OWNER, instances.rows["foot"].real, sightings.feet.real[rows])
    return np.lexsort((things["entity"][rows], things["layer"][rows], -depths)), depths


def faint_ones(bodies: BodyInstances, sightings: Sightings) -> Mask:
    pixels = sightings.pixels[bodies.owners]
    is_faint: Mask = (sightings.opacity[bodies.owners] < 1) & (pixels > SEEN_THROUGH)
    (numbers,) = is_faint.nonzero()
    is_faint[numbers[pixels[numbers].argsort()[:-MOST_FAINT]]] = False
    return is_faint


def body_runs(bodies: BodyInstances, sightings: Sightings, depths: Floats) -> tuple[Ints, list[BodyRun]]:
    """Their order, and their runs among things of those depths.

    Depth sorts out the opaque ones, so they all go at once, before whatever any of them may hide. They go
    from the finest to the coarsest, which is an order that seldom changes. But a detail that is dissolving
    follows the solid one, or the ground would show through wherever it stands out from that.
    Faint ones go from far to near.
    """
    is_faint, feet = faint_ones(bodies, sightings), bodies.rows["foot"].real
    details, is_dissolving = bodies.variants % len(DETAILS), bodies.rows["opacity"] < 1
    order = np.lexsort(
        (bodies.variants, details, is_dissolving, bodies.wear_flanks, -feet * is_faint, is_faint)
    )
    runs, opaque = [], len(order) - int(np.count_nonzero(is_faint))
    if opaque:
        runs.append(
            BodyRun(0, opaque, int(np.count_nonzero(depths > (feet + bodies.radii)[~is_faint].max())))
        )
    for number in range(opaque, len(order)):
        behind = int(np.count_nonzero(depths > feet[order[number]]))
        runs.append(BodyRun(number, number + 1, behind, is_faint=True))
    return order, runs


class SortByDepth(esper.Processor):
    def process(self) -> None:
        renderings, sightings, draw = the(Renderings), the(Sightings), the(DrawList)
        order, depths = paint_order(renderings.instances, sightings)
        draw.instances, draw.bodies, draw.body_runs = renderings.instances.take(order), renderings.bodies, []
        if len(renderings.bodies):
            order, draw.body_runs = body_runs(renderings.bodies, sightings, depths)
            draw.bodies = renderings.bodies.take(order)
        for entity, bike in draw.bikes.items():
            own = esper.component_for_entity(entity, BikePose).foot.real
            bike.behind = int(np.count_nonzero(depths > own))
