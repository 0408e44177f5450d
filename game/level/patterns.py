"""Expand a scenery entry into its things: one, a row, a herd or a scatter."""

import math
import random
from collections.abc import Iterator

from components.animals import Roams
from components.scenery import Beacon, Flocking, Layer, Watched
from components.values.color import Color
from components.values.route import Route, Segment
from game.level.document import Source
from game.level.placement import Placement
from game.level.schema import EntrySpec, HerdSpec, ScatterSpec
from game.scenery.stock import Stock

SCATTER_VARY, SCATTER_KEEP_OFF = 0.2, 1.0
BLINK_STAGGER = 37  # steps between one segment's beacons and the next's
FLOCK_STAGGER = 0.618  # the golden ratio, whose multiples spread evenly
BARRIER_PIECE = 3.0
_UNUSED_RNG = random.Random(0)  # never drawn from; seeding one for every plain entry would slow a large level

Place = tuple[float, float, float, bool]
"""Along, across, the share of full height, and whether it is watched."""


def _stretch(entry: EntrySpec, segment: Segment) -> tuple[float, float]:
    origin = segment.span if entry.from_end else 0.0
    return (
        origin + entry.along,
        segment.span - entry.stop_short if entry.until is None else origin + entry.until,
    )


def _repeats(entry: EntrySpec, segment: Segment) -> int:
    start, end = _stretch(entry, segment)
    if not (entry.scatter or entry.every):
        return 1
    if end < start:
        return 0
    if entry.scatter:
        return entry.scatter.count or round((entry.scatter.per_100m or 0) * (end - start) / 100)
    return math.floor(min((end - start) / (entry.every or 1), 1e12) + 1e-9) + 1


def count_things(entry: EntrySpec, segment: Segment) -> int:
    """How many it makes at the most, without making them."""
    return _repeats(entry, segment) * (entry.herd.count if entry.herd else 1) * (1 + entry.both_sides)


def keep_off(entry: EntrySpec) -> float | None:
    return SCATTER_KEEP_OFF if entry.scatter and entry.keep_off is None else entry.keep_off


def _herd(herd: HerdSpec, along: float, across: float) -> Iterator[Place]:
    outward = math.copysign(1, across)
    for n in range(herd.count):
        line, member = divmod(n, herd.per_line)
        on, out = (
            member * step + line * line_step
            for step, line_step in zip(herd.step, herd.line_step, strict=True)
        )
        is_young = herd.young_every and (n - 1) % herd.young_every == 0
        yield (
            along + on + herd.wobble[0] * math.sin(herd.rhythm[0] * n),
            across + outward * (out + herd.wobble[1] * math.cos(herd.rhythm[1] * n)),
            0.5 if is_young else 1.0,
            n == herd.watch,
        )


def _scatter(
    scatter: ScatterSpec, count: int, stretch: tuple[float, float], near: float, rng: random.Random
) -> Iterator[Place]:
    start, end = stretch
    for number in range(count):  # one in each equal share of the stretch, which leaves no long gaps
        along = start + (end - start) * (number + rng.random()) / count
        yield along, near + math.copysign(scatter.spread * rng.random(), near), 1.0, False


def _places(
    entry: EntrySpec, segment: Segment, across: float, verge: float, rng: random.Random
) -> Iterator[Place]:
    start, end = _stretch(entry, segment)
    repeats = _repeats(entry, segment)
    if entry.scatter:
        yield from _scatter(
            entry.scatter, repeats, (start, end), math.copysign(max(abs(across), verge), across), rng
        )
        return
    for number in range(repeats):
        along = start + number * (entry.every or 0)
        yield from _herd(entry.herd, along, across) if entry.herd else [(along, across, 1.0, False)]


def expand(entry: EntrySpec, source: Source, stock: Stock, route: Route, number: int) -> Iterator[Placement]:
    """The entry's things on one segment."""
    segment, kind = route.segments[number], stock.kind
    vary = entry.vary if entry.vary is not None else SCATTER_VARY if entry.scatter else 0.0
    facing = entry.facing or ("either" if entry.scatter else "right" if stock.mirrored else "left")
    rng = _UNUSED_RNG
    if entry.scatter or vary or facing == "either":
        # Seeded by the entry and its segment's length alone, so that no other edit rearranges it.
        seed = entry.scatter.seed if entry.scatter else 0
        rng = random.Random(f"{entry.kind} {entry.along:.3f} {entry.across:.3f} {seed} {segment.length:.3f}")
    color = Color.of(entry.color) if entry.color else stock.color
    full_height, turn = entry.height or stock.height, math.radians(entry.angle)
    habits: tuple[object, ...] = (Beacon(BLINK_STAGGER * number + entry.blink),) if stock.blinks else ()
    if entry.roam:
        habits += (Roams(entry.roam),)
    if kind.layer is Layer.FLOCK:  # it wheels toward the road, at a time of its own
        habits += (Flocking((FLOCK_STAGGER * (number + entry.along)) % 1, -1 if entry.across > 0 else 1),)
    verge, to_watch = route.half_width + (keep_off(entry) or 0), entry.watch

    for side in (entry.across, -entry.across)[: 1 + entry.both_sides]:
        mirrored = {"right": True, "road": side < 0, "turn": segment.turn > 0}.get(facing, False)
        for along, across, share, watched in _places(entry, segment, side, verge, rng):
            height = full_height * share * (1 + vary * (2 * rng.random() - 1) if vary else 1)
            if facing == "either":
                mirrored = rng.random() < 0.5
            length = 0.0
            if kind.barrier:  # each piece reaches the next, however the curve stretches them
                in_curve = segment.length < along < segment.span
                length = (entry.every or BARRIER_PIECE) * abs(
                    1 - across * segment.turn / segment.arc if in_curve else 1
                )
            behaviours = (*habits, Watched()) if watched or to_watch else habits
            to_watch = False
            fields = kind, source, number, along, across, height, entry.lift, turn, mirrored, color, length
            yield Placement(*fields, behaviours=behaviours, scattered=bool(entry.scatter))
