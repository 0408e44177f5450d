"""The lines, tracks, polygons and named points of a KML file."""

import logging
import warnings
from contextlib import suppress
from datetime import datetime
from typing import Any, cast
from xml.etree.ElementTree import Element

import numpy as np

from components.values.spaces import Rows
from game.support.errors import UserError, plain
from game.tracks.chains import with_chains
from game.tracks.formats.elements import Dialect, Elements
from game.tracks.track import Advance, Recording, Waypoint, fix, fixes_of, joined, refuse_too_many

with warnings.catch_warnings(action="ignore"):  # it warns that it cannot indent XML without lxml
    from fastkml.exceptions import KMLParseError
    from fastkml.geometry import Coordinates
    from fastkml.times import KmlDateTime

# It logs a bad line whole, which would otherwise reach the terminal before our own message.
logging.getLogger("fastkml").addHandler(logging.NullHandler())

KML = Dialect(
    "KML",
    "kml",
    given={"Placemark"},
    kept={
        *("Document", "Folder", "name", "MultiGeometry", "MultiTrack", "altitudeMode", "coordinates"),
        *("Point", "LineString", "Polygon", "outerBoundaryIs", "LinearRing", "Track", "when", "coord"),
    },
    points={"coord"},
    lines={"LineString", "LinearRing", "Track"},
)


def _positions(text: str, line: int) -> list[tuple[float, ...]]:
    """Longitude, latitude and perhaps height."""
    refuse_too_many(text.count(",") // 2, 1)
    element = Element("coordinates")
    element.text = text
    with suppress(KMLParseError, ValueError):
        parsed = Coordinates.class_from_element(ns="", element=cast(Any, element), strict=True)
        positions: list[tuple[float, ...]] = list(parsed.coords)
        if all(len(position) in (2, 3) for position in positions):
            return positions
    raise UserError(
        f'the placemark that ends on line {line} has the coordinates "{plain(text.strip(), 40)}"; '
        'each has to be longitude,latitude or longitude,latitude,height, as in "13.7,45.2,210"'
    )


def _time(text: str) -> datetime | None:
    with suppress(ValueError):
        if (when := KmlDateTime.parse(text.strip())) and isinstance(when.dt, datetime):
            return when.dt
    return None


def _fixes(shape: Element, line: int) -> Rows:
    """A recorded track has a <coord> and a <when> for each fix. Other shapes have one list of coordinates."""
    coords = [",".join((coord.text or "").split()) for coord in shape.findall("coord")]
    positions = _positions(shape.findtext("coordinates") or " ".join(coords), line)
    whens = [when.text or "" for when, coord in zip(shape.findall("when"), coords, strict=False) if coord]
    times = map(_time, whens) if len(whens) == len(positions) else [None] * len(positions)
    fixes = fixes_of(
        fix(latitude, longitude, height[0] if height else None, time)
        for (longitude, latitude, *height), time in zip(positions, times, strict=True)
    )
    if shape.findtext("altitudeMode", "").strip().startswith("relative"):  # above the ground, not the sea
        fixes["height"] = np.nan
    return fixes


def read_kml(data: bytes, advance: Advance) -> Recording:
    elements = Elements(data, KML, advance)
    tracks, waypoints, points = [], [], 0
    for placemark, line in elements:
        name = placemark.findtext("name", "")
        pieces = [_fixes(shape, line) for shape in placemark.iter() if shape.tag in KML.lines]
        points += sum(map(len, pieces))
        refuse_too_many(points, 1)
        tracks += joined(name, pieces)
        for point in () if pieces else placemark.iter("Point"):
            with suppress(UserError):
                waypoints += [Waypoint(name, complex(place)) for place in _fixes(point, line)["place"][:1]]
    if not tracks:
        found = "only points, and " if waypoints else ""
        raise UserError(f"there is no line in it: it has {found}no path or track with two different points")
    return Recording(with_chains(tracks), waypoints, elements.notes)
