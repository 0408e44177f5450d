"""Slow each bike that a scrape has shaken, so that no wall is a quicker way round a bend than the brakes.

Reads Clock; writes Bike and Scrape. Replays depend on this.
"""

import esper

from components.ride import Bike, Clock, Scrape
from components.values.numbers import METRES_A_SECOND, METRES_A_SECOND_SQUARED
from components.world import the

DRAG = 8 * METRES_A_SECOND_SQUARED  # the least that it slows by; the brakes do not add to it
CRAWL = 4 * METRES_A_SECOND


class DragScrapedBikes(esper.Processor):
    def process(self) -> None:
        for _, (bike, scrape) in esper.get_components(Bike, Scrape):
            if the(Clock).step <= scrape.until:
                bike.speed = scrape.speed = min(bike.speed, max(scrape.speed - DRAG, CRAWL))
