"""Light what is in a tunnel by its lamps, and not by the sky.

Reads Camera, Daylight, Land and Road; writes Sightings.
"""

import esper
import numpy as np

from components.daylight import Daylight
from components.frame import Camera, Sightings
from components.level import Land, Road
from components.values.deck import Deck
from components.values.spaces import Floats, Ints, Points
from components.values.ways import WALL_GAP, Way
from components.world import the

REACH = 300.0  # metres; further off, a thing in a tunnel is a few pixels
HEADROOM = 3.0  # what stands higher than this above the road is on the hill
BETWEEN_LAMPS = 0.9


def enclosures(road: Road, deck: Deck, strips: Ints, places: Points, grounds: Floats) -> Floats:
    """How far into the dark of those strips each place is."""
    nearest = strips[np.abs(places[:, None] - deck.middles[strips]).argmin(axis=1)]
    shares = deck.along(nearest, places)
    centres, heights = deck.centre_at(nearest, shares)
    half_widths = np.abs(deck.corners[nearest, 3] - deck.corners[nearest, 0]) / 2
    is_inside = (np.abs(places - centres) < half_widths + WALL_GAP) & (np.abs(grounds - heights) < HEADROOM)
    starts, ends = deck.paths[nearest].T
    return np.where(is_inside, road.ways.enclosure(starts + shares * (ends - starts)), 0.0)


class LightTunnels(esper.Processor):
    def process(self) -> None:
        road = the(Road)
        if not road.ways.tunnels:
            return
        deck, sightings = the(Land).terrain.deck, the(Sightings)
        strips = deck.spatial_index.near(the(Camera).place, REACH)
        strips = strips[road.ways.along(deck.paths[strips] @ (0.5, 0.5)) == Way.TUNNEL]
        if len(strips):
            (rows,) = (sightings.distances < REACH).nonzero()
            places, grounds = sightings.things["place"][rows], sightings.things["ground"][rows]
            shares = enclosures(road, deck, strips, places, grounds)[:, None]
            lamplight = BETWEEN_LAMPS * np.array(the(Daylight).lamplight)
            sightings.light[rows] += shares * (lamplight - sightings.light[rows])
            sightings.sunshine[rows] *= shares[:, 0] == 0
