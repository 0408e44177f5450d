"""Place a segment's cat or bird."""

from components.scenery import Crossing, Flight
from components.values.route import Route
from game.level.document import Source
from game.level.schema import Encounter
from game.level.spot import Spot
from game.scenery import catalog

USUAL_ALONG = {"cat": 128.0, "bird": 126.0}
FLIGHT_LENGTH = 30.0
PERCH_OFF_ROAD = 1.5
PERCH_HEIGHTS = 6.3648, 4.896
PERCH_SEARCH = 6.0  # a bird takes the nearest thing within this many metres of its usual perch
LOWEST_PERCH = 2.0


def encounter_along(encounter: Encounter) -> float:
    return USUAL_ALONG[encounter.kind] if encounter.along is None else encounter.along


def encounter_spots(
    encounter: Encounter, source: Source, route: Route, number: int, standing: list[Spot]
) -> list[Spot]:
    """The animal, and a tree for each of a bird's perches where nothing in `standing` will do."""
    along = encounter_along(encounter)
    if encounter.kind == "cat":
        across = route.half_width + Crossing.WAITS_OFF_ROAD
        return [
            Spot(catalog.cat(), source, number, along, across, catalog.CAT_HEIGHT, behaviours=(Crossing(),))
        ]
    spots, perches, fir = [], [], catalog.shipped("conifer")
    beside = route.half_width + PERCH_OFF_ROAD
    for usual, height in zip(
        (complex(along, -beside), complex(along + FLIGHT_LENGTH, beside)), PERCH_HEIGHTS, strict=True
    ):
        gaps = [
            (gap, order)
            for order, spot in enumerate(standing)
            if (gap := abs(complex(spot.along, spot.across) - usual)) < PERCH_SEARCH
            and spot.height >= LOWEST_PERCH
        ]
        if gaps:
            tree = standing[min(gaps)[1]]
        else:
            spots.append(
                tree := Spot(fir.kind, source, number, usual.real, usual.imag, height, color=fir.color)
            )
        perches.append((tree.along, tree.across, tree.lift + tree.height))
    flight = Flight(*perches)
    along, across, lift = flight.start
    return [
        *spots,
        Spot(catalog.bird(), source, number, along, across, catalog.BIRD_HEIGHT, lift, behaviours=(flight,)),
    ]
