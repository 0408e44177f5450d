"""Commands that go between a level and the map."""


def draw_map() -> None:
    """Draw the route from above."""


def import_track() -> None:
    """Turn a GPX or GeoJSON track into a level."""
