"""A level, ready to ride. It never changes, so any number of Rides can share it."""

import hashlib
import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from components.level import Chase, Look, Palette, Ponds, Road, Skyline
from components.scenery import Beacon
from components.values.sun import SunPath
from game.level.document import Source
from game.level.placement import Placement
from game.level.problems import Problem
from game.scenery.fixtures.rail import RAIL


@dataclass(frozen=True)
class Level:
    name: str
    source: Source
    road: Road
    railed: list[bool]
    placements: list[Placement]
    ponds: Ponds
    chase: Chase | None
    sun: SunPath
    skyline: Skyline
    palette: Palette
    look: Look
    warnings: list[Problem]
    files: set[Path]
    """Saving any of these changes the level."""
    seconds: tuple[float | None, ...] = ()
    """What a recorded ride took over each segment."""

    @property
    def path(self) -> Path:
        return self.source.document.path

    @cached_property
    def fingerprint(self) -> str:
        """The same for two levels that ride alike, whatever their names, comments, colours and light.

        Replays and records are filed under it, so it must not change between releases. It is made from what
        the author's files place, to the millimetre, and from how much of each thing stops a bike.
        """
        route = self.road.route
        numbers = [route.half_width, route.loop, len(route.segments)]
        for segment, railed in zip(route.segments, self.railed, strict=True):
            numbers += (
                segment.length,
                math.degrees(segment.turn),
                segment.radius,
                bool(railed and segment.turn),
            )
        numbers += (self.chase.lead, self.chase.final_lead) if self.chase else (0, 0)
        placed = [placement for placement in self.placements if placement.kind is not RAIL]
        for placement in placed:
            acts = sum(not isinstance(behaviour, Beacon) for behaviour in placement.behaviours)
            numbers += (
                placement.segment,
                placement.along,
                placement.across,
                placement.lift,
                placement.height,
                placement.turn,
                acts,
            )
            numbers += placement.kind.girth * placement.height, placement.kind.barrier * placement.length
        # The odd offset keeps typed numbers, such as 0.0005, away from the edge between two roundings.
        digest = hashlib.sha256(np.rint(np.array(numbers) * 1000 + 0.123).astype("<i8").tobytes())
        digest.update(" ".join(placement.kind.name for placement in placed).encode())
        return digest.hexdigest()[:16]
