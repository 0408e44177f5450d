"""Tracks made from lines of `north + east * 1j` metres, near 45° north."""

import math

import numpy as np
import shapely

METRES_A_DEGREE = 111_132, 78_847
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
