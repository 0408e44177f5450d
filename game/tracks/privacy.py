"""Keep a track's longitude out of its level, since apps often name a track or a waypoint by its position."""

import re

DECIMAL_DEGREES = re.compile(r"(?<!\d)(\d{1,3})[.,]\d{3,}")
DEGREES_AND_MINUTES = re.compile(
    r"""(?<![\d.])(\d{1,3})\s*[°º]\s*\d[\d.,]*(?:\s*['′’](?:\s*\d[\d.,]*\s*["″”]?)?)?"""
)


def without_longitude(name: str, longitude: float) -> str:
    """The name, with an ellipsis for any precise angle that is near that longitude."""
    degrees = abs((longitude + 180) % 360 - 180)

    def hidden(found: re.Match[str]) -> str:
        return "…" if min(abs(int(found[1]) - near) for near in (degrees, 360 - degrees)) < 3 else found[0]

    return DECIMAL_DEGREES.sub(hidden, DEGREES_AND_MINUTES.sub(hidden, name))
