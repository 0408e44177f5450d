"""Have another process build a level's animals, in the order that they will be met."""

import os
from multiprocessing.pool import Pool

from game.level.level import Level
from game.scenery.bodies.catalog import Bodies
from game.support.worker import start_worker


class Carver:
    def __init__(self) -> None:
        self._level: Level | None = None
        self._pools: list[Pool] = []

    def follow(self, level: Level) -> None:
        if level is self._level:
            return
        self._level = level
        animals = (each for each in level.placements if each.form is not None)
        met = sorted(animals, key=lambda each: (each.segment, each.along))
        wanted = [
            (bodies, form)
            for bodies, form in dict.fromkeys((each.kind.bodies, each.form) for each in met)
            if isinstance(bodies, Bodies) and form is not None and not bodies.is_ordered(form)
        ]
        if wanted:
            self._pools.append(pool := start_worker())
            if hasattr(os, "nice"):  # the frames come first
                pool.apply_async(os.nice, (10,))
            for bodies, form in wanted:
                bodies.order(form, pool)
            pool.close()

    def close(self) -> None:
        for pool in self._pools:
            pool.terminate()
