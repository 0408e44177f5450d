"""What differs from one part of the world to another, and is in no tile. The borders are rough boxes."""

from typing import NamedTuple

from game.land.seasons import METRES_A_DEGREE

Box = tuple[float, float, float, float]
"""South, north, west and east."""

KEEPS_LEFT: tuple[Box, ...] = (
    (51.3, 61, -11, 2),  # Britain and Ireland
    (49.9, 51.3, -7, 1.45),
    (34.5, 35.8, 32, 34.7),  # Cyprus
    (35.7, 36.1, 14.1, 14.7),  # Malta
    (-35, -17, 11, 41),  # southern and eastern Africa
    (-17, -8, 24, 41),
    (-8, 4.5, 30.9, 42),
    (5, 29, 62, 92.5),  # the Indian subcontinent
    (29, 35.5, 70, 80),
    (6, 19.5, 98.5, 102.3),  # Thailand, Malaysia and Indonesia
    (-11, 6, 95, 141),
    (30, 41.5, 129.7, 146),  # Japan
    (41.5, 45.6, 139.3, 146),
    (-48, -10, 112, 180),  # Australia and New Zealand
)
MEDITERRANEAN: tuple[Box, ...] = (
    (27, 42.5, -19, 42),
    (42.5, 44.6, 2, 20),
    (44.6, 45.9, 8, 15),
    (32, 39, -123, -116),  # California
    (-38, -30, -73, -70),  # Chile
    (-35, -32, 17, 21),  # the Cape
)
BRICK: tuple[Box, ...] = (49.9, 59, -11, 2), (50.3, 54, 2, 7.2), (52, 57.8, 7.2, 14.5), (37, 44, -80, -69)
DESERT: tuple[Box, ...] = (
    (16, 31, -13, 59),  # the Sahara and Arabia
    (31, 40, 52, 66),
    (37, 44, 77, 106),  # the Taklamakan and the Gobi
    (-29, -17, 12, 17),  # the Namib
    (-31, -20, 117, 143),
    (-28, -14, -76, -68),  # the Atacama
    (27, 38, -117.3, -109),  # the Mojave and the Sonoran
)
SAVANNA: tuple[Box, ...] = (7, 16, -17, 48), (-30, 7, 29, 48), (-30, -8, 14, 29)
NO_SEA = -9999
BASINS: dict[Box, int] = {
    (36.3, 51, 45, 55.5): -28,  # the Caspian
    (30.3, 33, 35.15, 35.9): NO_SEA,  # the Jordan's rift
    (28.5, 30.6, 24, 31.2): NO_SEA,  # Siwa, Qattara and the Faiyum
    (33.5, 34.8, 5.5, 8.5): NO_SEA,  # the chotts
    (12.8, 14.5, 39.9, 40.95): NO_SEA,  # the Danakil
    (40.5, 42.7, 56.5, 59): NO_SEA,  # Sarygamysh
    (42.3, 43.2, 88, 90.5): NO_SEA,  # Turpan
    (-30, -27, 135.5, 139): NO_SEA,  # Lake Eyre
    (35.5, 37, -117.5, -116.3): NO_SEA,  # Death Valley
    (32.1, 33.9, -116.4, -115.1): NO_SEA,  # the Salton Sink
}
"""The vast ones below sea level, which heights cannot tell from a sea floor; and any sea's elevation."""
MOUNTAINOUS, HIGH = 600.0, 450.0  # metres of relief, and of the road's elevation
TREES = {"tropical": ("oak", "beech", "palm"), "temperate": ("oak", "beech", "pine", "oak")}
CONIFERS, MIXED_BELOW = ("spruce", "spruce", "spruce", "beech", "pine"), 1200.0  # and metres
OLIVE_BELT = 44.5  # degrees of latitude
DRY = 36.0  # degrees of latitude within which houses are built against the sun


class Region(NamedTuple):
    style: str
    side: str
    biome: str
    """"temperate", "mediterranean", "savanna", "tropical" or "desert"."""
    trees: tuple[str, ...]
    """Its woods' kinds, where those that suit the latitude in Europe and Africa would be wrong."""


def region_at(place: complex, elevation: float, relief: float) -> Region:
    def within(boxes: tuple[Box, ...]) -> bool:
        longitude = (place.imag + 180) % 360 - 180
        return any(
            south <= place.real <= north and west <= longitude <= east for south, north, west, east in boxes
        )

    biomes = {
        "desert": within(DESERT) and elevation < 2000,
        "savanna": within(SAVANNA) and elevation < 2200,
        "mediterranean": within(MEDITERRANEAN) and elevation < 1100,
        "tropical": abs(place.real) < 25,
    }
    biome = next((name for name, holds in biomes.items() if holds), "temperate")
    styles = {
        "mediterranean": biome != "temperate" or abs(place.real) < DRY,
        "brick": within(BRICK),
        "alpine": relief > MOUNTAINOUS and (elevation > HIGH or abs(place.real) > 57),
    }
    style = next((name for name, holds in styles.items() if holds), "plain")
    trees = TREES.get(biome, ()) if abs(place.real) + elevation / METRES_A_DEGREE < OLIVE_BELT else ()
    trees = trees or (CONIFERS if style == "alpine" and elevation < MIXED_BELOW else ())
    return Region(style, "left" if within(KEEPS_LEFT) else "right", biome, trees)
