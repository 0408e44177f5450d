"""The tracks and routes of a GPX file."""

from collections import Counter
from collections.abc import Iterable
from xml.parsers import expat
from xml.sax.saxutils import escape, quoteattr

import gpxpy
import numpy as np
from gpxpy.gpx import GPXException, GPXRoutePoint, GPXTrackPoint

from components.values.spaces import Points
from game.errors import UserError, plain
from game.tracks.track import Track, joined, refuse_too_many

LONGEST_BRIDGE = 2000.0  # metres between a track's segments: a tunnel, but not a train ride
DEEPEST = 100
CHILDREN = {
    "": ("gpx",),
    "gpx": ("trk", "rte"),
    "trk": ("name", "trkseg"),
    "trkseg": ("trkpt",),
    "rte": ("name", "rtept"),
}


class _Outline:
    """The file with only its lines and their names left in it.

    Given the whole file, gpxpy would read only UTF-8, expand entities, spend most of its time on heart rates
    and the like, and refuse a good line for one odd elevation.
    """

    def __init__(self, data: bytes) -> None:
        self.parts: list[str] = []
        self.counts: Counter[str] = Counter()
        self._open: list[str | None] = [""]  # None for an element that is left out
        self._parser = parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.EntityDeclHandler = self._entity
        parser.Parse(data, True)

    def _entity(self, *_: object) -> None:
        raise UserError("the file declares XML entities, which GPX has no use for; remove its <!DOCTYPE>")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent, tag = self._open[-1], tag.rpartition(":")[2]
        self.counts[tag] += 1
        if parent is None or tag not in CHILDREN.get(parent, ()):
            if parent == "":
                raise UserError(f"this is not GPX: it begins with <{plain(tag, 40)}>, not <gpx>")
            if len(self._open) > DEEPEST:
                raise UserError(f"its elements are nested more than {DEEPEST} deep")
            self._open.append(None)
            return
        counts = self.counts
        refuse_too_many(
            counts["trkpt"] + counts["rtept"], max(counts["trk"], counts["trkseg"]) + counts["rte"]
        )
        place = "".join(f" {key}={quoteattr(attributes[key])}" for key in ("lat", "lon") if key in attributes)
        self._open.append(tag)
        self.parts.append(f"<{tag}{place}>")
        if tag == "name":
            self._parser.CharacterDataHandler = lambda text: self.parts.append(
                escape(text).replace("=", "&#61;")
            )

    def _end(self, _: str) -> None:
        if tag := self._open.pop():
            self.parts.append(f"</{tag}>")
            self._parser.CharacterDataHandler = None


def _places(points: Iterable[GPXTrackPoint | GPXRoutePoint]) -> Points:
    return np.array([complex(point.latitude, point.longitude) for point in points], complex)


def read_gpx(data: bytes) -> list[Track]:
    try:
        outline = _Outline(data)
        gpx = gpxpy.parse("".join(outline.parts))
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise UserError(f"this is not XML that can be read: {plain(error)}") from None
    except GPXException as error:
        detail = plain(error).replace("<None>... ", "it: ").replace(" in None (got None)", "")
        raise UserError(f'every point needs numbers, as in lat="45.2" lon="13.7": {detail}') from None
    lines = [(track.name, [_places(part.points) for part in track.segments]) for track in gpx.tracks]
    lines += [(route.name, [_places(route.points)]) for route in gpx.routes]
    tracks = [track for name, pieces in lines for track in joined(name or "", pieces, LONGEST_BRIDGE)]
    if not tracks:
        found = "only waypoints, and " * bool(outline.counts["wpt"])
        raise UserError(f"there is no line in it: it has {found}no track or route with two different points")
    return tracks
