"""Horizon culling: find the chunks of land that are wholly behind nearer land."""

import numpy as np

from components.frame import Camera
from components.values.spaces import Floats, Mask, RiderPoints
from components.values.terrain import SINKS_FROM, Terrain

RAYS = 33
RANGES = np.geomspace(25.0, SINKS_FROM, 14)  # metres along each ray
LOWEST = -1e6  # so that a bridge's deck hides nothing
NOTCH = 0.2  # the slope that is allowed for between two rays, on top of what they find


def horizons(terrain: Terrain, camera: Camera, angles: Floats) -> Floats:
    """(range, ray): the rise for a metre below which all that is further off is hidden, near that ray."""
    onward = np.exp(1j * (angles + camera.heading))
    places = camera.place + np.outer(RANGES, onward)
    heights, slopes, _ = terrain.surface(places.ravel(), LOWEST)
    rises = (heights.reshape(places.shape) - (camera.elevation + camera.height)) / RANGES[:, None]
    # The land may dip between two rays, by its slope across them times half the way from one to the other.
    across = np.abs((slopes.reshape(places.shape) / onward).imag)
    found: Floats = np.maximum.accumulate(rises - (across + NOTCH) * ((angles[1] - angles[0]) / 2))
    return found


def are_hidden(terrain: Terrain, camera: Camera, middles: RiderPoints, radii: Floats, tops: Floats) -> Mask:
    """For circles in view, in which nothing is higher than those elevations."""
    angles = np.linspace(-camera.half_angle, camera.half_angle, RAYS)
    distances, rises = np.abs(middles), tops - (camera.elevation + camera.height)
    gaps = np.maximum(distances - radii, 1e-3)
    rises /= np.where(rises > 0, gaps, distances + radii)
    sides = np.angle(middles)[:, None] + np.arcsin(radii / (gaps + radii))[:, None] * (-1, 1)
    rays = (angles.searchsorted(sides) + np.array((-1, 1))).clip(0, RAYS)
    ranges = RANGES.searchsorted(gaps) - 1
    # Every second stretch between these bounds is one circle's rays, at the last range before it.
    bounds = (RAYS * np.maximum(ranges, 0)[:, None] + rays).ravel()
    lowest = np.minimum.reduceat(np.append(horizons(terrain, camera, angles), LOWEST), bounds)[::2]
    hidden: Mask = (ranges >= 0) & (rises < lowest)
    return hidden
