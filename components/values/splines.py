"""Smooth curves. scipy has them, but importing that would add half a second to every start."""

import numpy as np
from numpy.typing import ArrayLike

from components.values.spaces import Floats


def _end_slope(spans: Floats, slopes: Floats) -> Floats:
    """From the first two pieces, counted from that end."""
    slope = ((2 * spans[0] + spans[1]) * slopes[0] - spans[0] * slopes[1]) / (spans[0] + spans[1])
    limit = 3 * slopes[0]
    limited: Floats = np.clip(slope, np.minimum(limit, 0), np.maximum(limit, 0))
    return limited


def monotone_spline(knots: ArrayLike, rows: ArrayLike, at: Floats) -> Floats:
    """PCHIP: cubics through a row of values at each knot, which never overshoot them."""
    knots, rows = np.asarray(knots, float), np.asarray(rows, float)
    spans = np.diff(knots)[:, None]
    slopes = np.diff(rows, axis=0) / spans
    tangents = np.repeat(slopes[:1], len(knots), axis=0)
    if len(knots) > 2:
        before, after = 2 * spans[1:] + spans[:-1], spans[1:] + 2 * spans[:-1]
        products, sums = slopes[:-1] * slopes[1:], before * slopes[1:] + after * slopes[:-1]
        tangents[1:-1] = (before + after) * np.maximum(products, 0) / np.where(products > 0, sums, 1)
        tangents[0], tangents[-1] = _end_slope(spans, slopes), _end_slope(spans[::-1], slopes[::-1])
    piece = (knots.searchsorted(at, "right") - 1).clip(0, len(spans) - 1)
    share, slope = (at - knots[piece])[:, None] / spans[piece], slopes[piece]
    bulge = (1 - share) * (tangents[piece] - slope) - share * (tangents[piece + 1] - slope)
    values: Floats = rows[piece] + spans[piece] * share * (slope + (1 - share) * bulge)
    return values
