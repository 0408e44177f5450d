"""The activities, courses and course points of a TCX file."""

from xml.etree.ElementTree import Element

from tcxreader.tcx_track_point import TCXTrackPoint
from tcxreader.tcxreader import GARMIN_XML_SCHEMA, TCXReader

from components.values.spaces import Rows
from game.support.errors import UserError
from game.tracks.chains import with_chains
from game.tracks.formats.elements import Dialect, Elements
from game.tracks.track import Advance, Fix, Recording, Waypoint, fix, fixes_of, joined

TCX = Dialect(
    "TCX",
    "TrainingCenterDatabase",
    given={"Activity", "Course", "Track", "Trackpoint", "CoursePoint"},
    kept={
        *("Activities", "Courses", "MultiSportSession", "FirstSport", "NextSport", "Lap", "Name"),
        *("Time", "Position", "LatitudeDegrees", "LongitudeDegrees", "AltitudeMeters"),
    },
    points={"Trackpoint"},
    lines={"Activity", "Course", "Track"},
)


def _fix(element: Element) -> Fix | None:
    """None for a point with no position, such as one recorded indoors."""
    for part in element.iter():
        part.tag, part.text = GARMIN_XML_SCHEMA + part.tag, (part.text or "").strip()
    point, reader = TCXTrackPoint(tpx_ext={}), TCXReader()
    try:
        reader.trackpoint_parser(point, element)
    except ValueError:  # the time cannot be read, and the line is good without it
        reader.trackpoint_parser(point, [part for part in element if not part.tag.endswith("}Time")])
    if point.latitude is None or point.longitude is None:
        return None
    return fix(point.latitude, point.longitude, point.elevation, point.time)


def read_tcx(data: bytes, advance: Advance) -> Recording:
    elements = Elements(data, TCX, advance)
    pieces: list[Rows] = []
    fixes: list[Fix] = []
    tracks, waypoints = [], []
    for element, _ in elements:
        name = element.findtext("Name", "")
        match element.tag:
            case "Trackpoint" if found := _fix(element):
                fixes.append(found)
            case "CoursePoint" if found := _fix(element):
                waypoints.append(Waypoint(name, found[0]))
            case "Track":
                pieces.append(fixes_of(fixes))
                fixes = []
            case "Activity" | "Course":
                tracks += joined(name, pieces)
                pieces = []
    if not tracks:
        raise UserError("there is no line in it: no activity or course has two different positions")
    return Recording(with_chains(tracks), waypoints, elements.notes)
