"""The tracks and routes of a GPX file."""

from collections.abc import Iterable
from xml.parsers import expat
from xml.sax.saxutils import escape

import gpxpy
import numpy as np
from gpxpy.gpx import GPXRoutePoint, GPXTrackPoint

from components.values.spaces import Points
from game.support.errors import UserError, plain
from game.tracks.track import Track, joined, refuse_too_many

LONGEST_BRIDGE = 2000.0  # metres between a track's segments: a tunnel, but not a train ride
DEEPEST = 100
POINTS, LINES = ("trkpt", "rtept"), ("trk", "trkseg", "rte")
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
        self.points = self.lines = 0
        self.has_waypoints = False
        self._open: list[str | None] = [""]  # None for an element that is left out
        self._parser = parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.EntityDeclHandler = self._entity
        parser.Parse(data, True)

    def _entity(self, *_: object) -> None:
        raise UserError("the file declares XML entities, which GPX has no use for; remove its <!DOCTYPE>")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent, tag = self._open[-1], tag.rpartition(":")[2]
        if parent is None or tag not in CHILDREN.get(parent, ()):
            if parent == "":
                raise UserError(f"this is not GPX: it begins with <{plain(tag, 40)}>, not <gpx>")
            if len(self._open) > DEEPEST:
                raise UserError(f"its elements are nested more than {DEEPEST} deep")
            self.has_waypoints |= tag == "wpt"
            self._open.append(None)
            return
        self._open.append(tag)
        self.points += tag in POINTS
        self.lines += tag in LINES
        refuse_too_many(self.points, self.lines)
        self.parts.append(self._point(tag, attributes) if tag in POINTS else f"<{tag}>")
        if tag == "name":
            self._parser.CharacterDataHandler = self._name

    def _point(self, tag: str, attributes: dict[str, str]) -> str:
        try:
            return f'<{tag} lat="{float(attributes["lat"])}" lon="{float(attributes["lon"])}">'
        except (KeyError, ValueError):
            given = " ".join(f'{key}="{plain(value, 30)}"' for key, value in attributes.items())
            raise UserError(
                f"on line {self._parser.CurrentLineNumber}, a point has {plain(given) or 'no place'}; "
                'it needs numbers, as in lat="45.2" lon="13.7"'
            ) from None

    def _name(self, text: str) -> None:
        # gpxpy looks for namespaces everywhere, names included.
        self.parts.append(escape(text, {"x": "&#120;"}))

    def _end(self, _: str) -> None:
        if tag := self._open.pop():
            self.parts.append(f"</{tag}>")
            self._parser.CharacterDataHandler = None


def _places(points: Iterable[GPXTrackPoint | GPXRoutePoint]) -> Points:
    return np.array([complex(point.latitude, point.longitude) for point in points], complex)


def read_gpx(data: bytes) -> list[Track]:
    try:
        outline = _Outline(data)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise UserError(f"this is not XML that can be read: {plain(error)}") from None
    gpx = gpxpy.parse("".join(outline.parts))
    lines = [(track.name, [_places(part.points) for part in track.segments]) for track in gpx.tracks]
    lines += [(route.name, [_places(route.points)]) for route in gpx.routes]
    tracks = [track for name, pieces in lines for track in joined(name or "", pieces, LONGEST_BRIDGE)]
    if not tracks:
        found = "only waypoints, and " * outline.has_waypoints
        raise UserError(f"there is no line in it: it has {found}no track or route with two different points")
    return tracks
