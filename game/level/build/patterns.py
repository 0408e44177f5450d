"""Expand a scenery entry into its things: one, a row, a herd or a scatter."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from components.animals import Roams
from components.scenery import Beacon, Flocking, Layer, Watched
from components.values.color import Color
from components.values.route import Segment
from game.level.build.forms import form_of, is_young
from game.level.parse.counts import columns_of, repeats_of, stretch_of
from game.level.parse.document import Source
from game.level.placement import Placement
from game.level.schema.entries import EntrySpec, HerdSpec, ScatterSpec
from game.scenery.stock import Stock

SCATTER_VARY, SCATTER_KEEP_OFF = 0.2, 1.0
BLINK_STAGGER = 37  # steps between one segment's beacons and the next's
FLOCK_STAGGER = 0.618  # the golden ratio, whose multiples spread evenly
BARRIER_PIECE = 3.0
_UNUSED_RNG = random.Random(0)  # never drawn from; seeding one for every plain entry would slow a large level

Place = tuple[float, float, float, bool]
"""Along, across, the share of full height, and whether it is watched."""


class Datum(NamedTuple):
    """What an entry is measured on: a segment of the road, or a copy of a placed set."""

    number: int
    segment: Segment
    half_width: float | None
    """None in a set, which has no road to make room for."""
    copy: str = ""
    """Tells a set's copies apart."""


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
        yield (
            along + on + herd.wobble[0] * math.sin(herd.rhythm[0] * n),
            across + outward * (out + herd.wobble[1] * math.cos(herd.rhythm[1] * n)),
            0.5 if is_young(herd, n) else 1.0,
            n == herd.watch,
        )


def _scatter(
    scatter: ScatterSpec, count: int, stretch: tuple[float, float], near: float, rng: random.Random
) -> Iterator[Place]:
    start, end = stretch
    outward, draw = math.copysign(scatter.spread, near), rng.random
    for number in range(count):  # one in each equal share of the stretch, which leaves no long gaps
        yield start + (end - start) * (number + draw()) / count, near + outward * draw(), 1.0, False


def _places(entry: EntrySpec, site: Datum, side: int, rng: random.Random) -> Iterator[Place]:
    """`side` is -1 for the copy that `both_sides` adds."""
    (start, end), across = stretch_of(entry, site.segment), side * entry.across
    repeats = repeats_of(entry, site.segment)
    if entry.scatter:
        verge = 0.0 if site.half_width is None else site.half_width + (keep_off(entry) or 0)
        return _scatter(
            entry.scatter, repeats, (start, end), math.copysign(max(abs(across), verge), across), rng
        )
    columns, gap = columns_of(entry)
    acrosses = [across, *(across + side * column * gap for column in range(1, columns))] if repeats else []
    spots = ((start + number * (entry.every or 0), own) for number in range(repeats) for own in acrosses)
    if herd := entry.herd:
        return (place for spot in spots for place in _herd(herd, *spot))
    return ((along, own, 1.0, False) for along, own in spots)


def _seed(entry: EntrySpec, segment: Segment) -> str:
    """From the entry and its segment's length alone, so that no other edit rearranges it."""
    seed = entry.scatter.seed if entry.scatter else 0
    return f"{entry.set or entry.kind} {entry.along:.3f} {entry.across:.3f} {seed} {segment.length:.3f}"


def _shuffled(colors: Sequence[Color], seed: str) -> Iterator[Color]:
    """Each once before any comes again. They have their own generator, so that colours move nothing."""
    rng, order = random.Random(f"{seed} colors"), list(colors)
    while True:
        last = order[-1]
        order.sort(key=lambda _: rng.random())  # only `random` is the same in every Python
        if order[0] == last and len(order) > 2:
            order.reverse()
        yield from order


def _is_mirrored(facing: str, across: float, segment: Segment) -> bool:
    return {"right": True, "road": across < 0, "turn": segment.turn > 0}.get(facing, False)


def has_heading(entry: EntrySpec, source: Source) -> bool:
    """Before format 3, an animal's `angle` did nothing."""
    return "angle" in entry.model_fields_set and source.document.data.get("format", 1) >= 3


def set_places(entry: EntrySpec, site: Datum) -> Iterator[tuple[complex, float, bool]]:
    """For each copy of a placed set: its `along + across * 1j`, its turn, and whether it is mirrored."""
    rng, facing = random.Random(_seed(entry, site.segment)), entry.facing or "left"
    for side in (1, -1)[: 1 + entry.both_sides]:
        is_image = side < 0 and entry.facing in (None, "road")  # of the copy across the road
        for along, across, _, _ in _places(entry, site, side, rng):
            mirrored = _is_mirrored(facing, across, site.segment) or (is_image and not entry.facing)
            turn = math.radians(-entry.angle if is_image else entry.angle)
            yield complex(along, across), turn, rng.random() < 0.5 if facing == "either" else mirrored


def expand(
    entry: EntrySpec, source: Source, stock: Stock, site: Datum, via: tuple[Source, ...] = ()
) -> Iterator[Placement]:
    """The things of an entry that has a kind."""
    number, segment, kind = site.number, site.segment, stock.kind
    vary = entry.vary if entry.vary is not None else SCATTER_VARY if entry.scatter else 0.0
    facing = entry.facing or ("either" if entry.scatter else "right" if stock.mirrored else "left")
    rng = random.Random(_seed(entry, segment)) if entry.scatter or vary or facing == "either" else _UNUSED_RNG
    choices = list(map(Color.of, entry.color)) if entry.color else [stock.color]
    colors = _shuffled(choices, _seed(entry, segment) + site.copy) if len(choices) > 1 else repeat(choices[0])
    full_height, turn = entry.height or stock.height, math.radians(entry.angle)
    lies_across = kind.barrier and entry.every_across and not entry.every
    if lies_across and "angle" not in entry.model_fields_set:
        turn = math.pi / 2
    habits: tuple[object, ...] = (Beacon(BLINK_STAGGER * number + entry.blink),) if stock.blinks else ()
    if entry.roam:
        habits += (Roams(entry.roam),)
    if kind.layer is Layer.FLOCK:  # it wheels toward the road, at a time of its own
        habits += (Flocking((FLOCK_STAGGER * (number + entry.along)) % 1, -1 if entry.across > 0 else 1),)
    angled = bool(kind.species and kind.species.habits) and has_heading(entry, source)
    to_watch, lift = entry.watch, entry.lift
    rules = bool(entry.scatter), via, keep_off(entry), entry.keep_clear, facing == "road"

    for side in (1, -1)[: 1 + entry.both_sides]:
        mirrored = _is_mirrored(facing, side * entry.across, segment)
        for member, (along, across, share, watched) in enumerate(_places(entry, site, side, rng)):
            height = full_height * share * (1 + vary * (2 * rng.random() - 1) if vary else 1)
            if facing == "either":
                mirrored = rng.random() < 0.5
            elif entry.every_across:
                mirrored = _is_mirrored(facing, across, segment)
            length = 0.0
            if lies_across:
                length = entry.every_across or 0.0
            elif kind.barrier:  # each piece reaches the next, however the curve stretches them
                in_curve = segment.length < along < segment.span
                length = (entry.every or BARRIER_PIECE) * abs(
                    1 - across * segment.turn / segment.arc if in_curve else 1
                )
            behaviours = (*habits, Watched()) if watched or to_watch else habits
            to_watch = False
            fields = kind, source, number, along, across, height, lift, turn, mirrored, next(colors), length
            form = kind.species and form_of(kind.species, entry.herd, member, full_height / stock.height)
            yield Placement._make((*fields, 0, behaviours, *rules, form, angled))
