"""Writers of the track formats other than GPX. A fix is latitude, longitude, height and time."""

import io
import json
import struct
import zipfile

from fitdecode.utils import compute_crc

FIT_EPOCH = 631_065_600


def fit(fixes, waypoint=None):
    def semicircles(*angles):
        return [round(angle * 2**31 / 180) for angle in angles]

    def definition(local, message, *fields):
        return struct.pack("<BBBHB", 0x40 | local, 0, 0, message, len(fields)) + b"".join(map(bytes, fields))

    body = definition(0, 20, (253, 4, 0x86), (0, 4, 0x85), (1, 4, 0x85), (2, 2, 0x84))
    body += struct.pack("<BIiiH", 0, 1, 2**31 - 1, 2**31 - 1, 0xFFFF)  # before the receiver has a fix
    for lat, lon, height, time in fixes:
        seconds = round(time.timestamp()) - FIT_EPOCH
        body += struct.pack("<BIiiH", 0, seconds, *semicircles(lat, lon), round((height + 500) * 5))
    if waypoint:
        body += definition(1, 32, (2, 4, 0x85), (3, 4, 0x85), (6, 16, 7))
        body += struct.pack("<Bii16s", 1, *semicircles(*waypoint[:2]), b"Summit")
    data = struct.pack("<BBHI4s", 12, 16, 2000, len(body), b".FIT") + body
    return data + struct.pack("<H", compute_crc(data))


def _position(lat, lon):
    degrees = f"<LatitudeDegrees>{lat}</LatitudeDegrees><LongitudeDegrees>{lon}</LongitudeDegrees>"
    return f"<Position>{degrees}</Position>"


def tcx(fixes, waypoint=None):
    """With a waypoint it is a course, and without one an activity."""
    points = "".join(
        f"<Trackpoint><Time>{time.isoformat()}</Time>{_position(lat, lon)}"
        f"<AltitudeMeters>{height}</AltitudeMeters></Trackpoint>"
        for lat, lon, height, time in fixes
    )
    line = f"<Track><Trackpoint><Time>soon</Time></Trackpoint>{points}</Track>"
    body = f"<Activities><Activity><Lap>{line}</Lap></Activity></Activities>"
    if waypoint:
        mark = f"<CoursePoint><Name>Summit</Name>{_position(*waypoint[:2])}</CoursePoint>"
        body = f"<Courses><Course>{line}{mark}</Course></Courses>"
    namespace = "http://www.garmin.com/xmlschemas/TrainingCenterDatabase/v2"
    return f'<TrainingCenterDatabase xmlns="{namespace}">{body}</TrainingCenterDatabase>'.encode()


def kml(*shapes):
    marks = "".join(f"<Placemark>{shape}</Placemark>" for shape in shapes)
    namespaces = 'xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2"'
    return f"<kml {namespaces}><Document><Folder>{marks}</Folder></Document></kml>"


def kml_track(fixes, waypoint):
    whens = "".join(f"<when>{time.isoformat()}</when>" for *_, time in fixes)
    coords = "".join(f"<gx:coord>{lon} {lat} {height}</gx:coord>" for lat, lon, height, _ in fixes)
    point = f"<name>Summit</name><Point><coordinates>{waypoint[1]},{waypoint[0]}</coordinates></Point>"
    return kml(f"<gx:Track>{whens}{coords}</gx:Track>", point).encode()


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def kmz(fixes, waypoint):
    return zipped({"files/overlay.kml": kml(), "doc.kml": kml_track(fixes, waypoint)})


def geojson(fixes, waypoint):
    def feature(kind, coordinates, **properties):
        return {
            "type": "Feature",
            "properties": properties,
            "geometry": {"type": kind, "coordinates": coordinates},
        }

    times = [time.isoformat() for *_, time in fixes]
    line = feature("LineString", [[lon, lat, height] for lat, lon, height, _ in fixes], coordTimes=times)
    point = feature("Point", [waypoint[1], waypoint[0]], name="Summit")
    return json.dumps({"type": "FeatureCollection", "features": [line, point]}).encode()
