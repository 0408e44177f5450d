"""From a tour's file to a Tour."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from components.values.color import Color
from components.values.livery import Livery
from game.level.parse.document import Document, Source
from game.level.parse.problems import BadFileError, Problem
from game.level.parse.validation import refuse_newer, validated
from game.level.shipped import FOLDER, shipped_levels
from game.support.errors import plain, suggestion
from game.tour.events import MOST_STARS, TourEvent
from game.tour.schema import FORMAT, EventSpec, RegionSpec, TourFile
from game.tour.tour import Tour, TourLens, TourPaint, TourRegion

SHIPPED_TOUR = FOLDER / "tour" / "tour.toml"
FAIR_STARS = 2  # of each event: enough to open every other, even with one left out


def _events_in(file: TourFile, top: Source) -> Iterator[tuple[EventSpec, Source, int]]:
    """With the stars that open each."""
    for number, region in enumerate(file.region):
        for index, event in enumerate(region.event):
            yield event, top / "region" / number / "event" / index, max(region.stars, event.stars)


def _naming_problems(file: TourFile, top: Source) -> Iterator[Problem]:
    ids, levels = set(), shipped_levels()
    for event, source, _ in _events_in(file, top):
        if event.id in ids:
            yield (source / "id").error(f'another event has the id "{plain(event.id)}"')
        ids.add(event.id)
        if event.level not in levels:
            hint = suggestion(event.level, levels)
            yield (source / "level").error(f'there is no shipped level "{plain(event.level)}"{hint}')


def _dead_ends(file: TourFile, top: Source) -> Iterator[Problem]:
    events = list(_events_in(file, top))
    for event, source, stars in events:
        most = FAIR_STARS * max(sum(other < stars for *_, other in events) - 1, 0)
        if stars > most:
            holder = source if event.stars == stars else Source(source.document, source.key[:2])
            yield (holder / "stars").error(f"a player could get stuck here; ask for {most} stars at most")
    prices = {"lens": [each.stars for each in file.lens], "paint": [each.stars for each in file.paint]}
    for key, costs in prices.items():
        if costs[0]:
            yield (top / key / 0 / "stars").error(f"the first {key} is free, so it takes no stars")
        for number, cost in enumerate(costs):
            if cost > (most := MOST_STARS * len(events)):
                yield (top / key / number / "stars").error(f"the tour has only {most} stars")


def _event(spec: EventSpec, region: RegionSpec) -> TourEvent:
    task = spec.assignment or spec.race or spec.trial
    assert task
    place, stars = (spec.place[0], spec.place[1]), max(spec.stars, region.stars)
    return TourEvent(spec.id, spec.title, spec.words, spec.level, place, stars, task, spec.lesson)


def _region(spec: RegionSpec) -> TourRegion:
    place, events = (spec.place[0], spec.place[1]), tuple(_event(each, spec) for each in spec.event)
    return TourRegion(spec.name, spec.words, place, Color.of(spec.color), spec.stars, events)


def load_tour(path: Path) -> Tour:
    """Raises a BadFileError. It loads no level, so it cannot tell whether an assignment can be done."""
    document, problems = Document(path), list[Problem]()
    refuse_newer(document, FORMAT)
    if file := validated(document, TourFile, problems):
        problems += *_naming_problems(file, top := Source(document, ())), *_dead_ends(file, top)
    if problems or not file:
        raise BadFileError(problems)
    paints = (
        TourPaint(each.name, each.stars, Livery(*map(Color.of, (each.bodywork, each.leathers, each.helmet))))
        for each in file.paint
    )
    lenses = (TourLens(each.name, each.stars, each.zoom) for each in file.lens)
    return Tour(file.editor, file.farewell, tuple(map(_region, file.region)), tuple(lenses), tuple(paints))


@cache
def shipped_tour() -> Tour:
    return load_tour(SHIPPED_TOUR)
