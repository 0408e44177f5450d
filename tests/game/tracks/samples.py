"""Tracks made from lines of `north + east * 1j` metres, near 45° north."""

import math
from datetime import UTC, datetime, timedelta
from xml.sax.saxutils import escape

import numpy as np
import shapely

METRES_A_DEGREE = 111_132, 78_847
NOON = datetime(2024, 7, 1, 12, tzinfo=UTC)
WIGGLE = np.arange(0, 1500, 5) + 60j * np.sin(np.arange(0, 1500, 5) / 70)
TURN = np.linspace(0, math.tau, 301)
BEAN = (300 + 90 * np.cos(2 * TURN)) * np.exp(1j * TURN)


def degrees(line, east=7):
    return [
        (45 + p.real / METRES_A_DEGREE[0], (east + p.imag / METRES_A_DEGREE[1] + 180) % 360 - 180)
        for p in line
    ]


def points(line, tag="trkpt", **where):
    return "".join(
        f'<{tag} lat="{lat:.7f}" lon="{lon:.7f}"><ele>5</ele></{tag}>' for lat, lon in degrees(line, **where)
    )


def track(*pieces, name="", **where):
    return (
        f"<trk><name>{name}</name>{''.join(f'<trkseg>{points(p, **where)}</trkseg>' for p in pieces)}</trk>"
    )


def gpx(*parts):
    return f'<?xml version="1.0"?>\n<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">{"".join(parts)}</gpx>'


def positions(line):
    return [[lon, lat] for lat, lon in degrees(line)]


def length(line):
    return np.abs(np.diff(line)).sum()


def stray(level, line):
    """The furthest that the road and the line are from each other, once they start together."""
    road = level.road.paving.corners[:, (0, 3)].mean(axis=1)
    road = np.append(road, level.road.paving.corners[-1, 1:3].mean())
    first, second = (shapely.LineString(np.column_stack((p.real, p.imag))) for p in (road, line - line[0]))
    return shapely.hausdorff_distance(first, second, densify=0.2)


def along(line):
    return np.append(0, np.abs(np.diff(line)).cumsum())


def fixes(line, heights=None, seconds=None, start=NOON, shift=(0, 0)):
    """Latitude, longitude, height and time of each point. `shift` moves them by that many degrees."""
    nothing = [None] * len(line)
    times = nothing if seconds is None else [start + timedelta(seconds=float(s)) for s in seconds]
    heights = nothing if heights is None else np.broadcast_to(heights, len(line)).tolist()
    return [
        (lat + shift[0], lon + shift[1], height, time)
        for (lat, lon), height, time in zip(degrees(line), heights, times, strict=True)
    ]


def recorded(*pieces, waypoints=(), name=""):
    """A GPX file of these lists of fixes. A waypoint is a name and a place in metres."""

    def point(lat, lon, height, time):
        parts = (
            "" if height is None else f"<ele>{height:.2f}</ele>",
            f"<time>{time.isoformat()}</time>" if time else "",
        )
        return f'<trkpt lat="{lat:.7f}" lon="{lon:.7f}">{"".join(parts)}</trkpt>'

    marks = (
        '<wpt lat="{}" lon="{}"><name>{}</name></wpt>'.format(*degrees([place])[0], escape(text))
        for text, place in waypoints
    )
    segments = "".join(f"<trkseg>{''.join(point(*fix) for fix in piece)}</trkseg>" for piece in pieces)
    return gpx(*marks, f"<trk><name>{escape(name)}</name>{segments}</trk>")


def road_of(level, spacing=1.0):
    """Distances along the road, its places there, and its heights."""
    route = level.road.route
    distances = np.arange(0, route.length, spacing)
    return (
        distances,
        np.array([route.centre(each) for each in distances]),
        level.road.profile.heights(distances),
    )
