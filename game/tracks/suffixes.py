"""Tell a track file by its name. This imports no library, so that `play` can ask before every ride."""

from pathlib import PurePath

SUFFIXES = ".gpx", ".fit", ".tcx", ".kml", ".kmz", ".geojson", ".json"


def is_gzipped(path: PurePath) -> bool:
    return path.suffix.lower() == ".gz"


def unpacked_name(path: PurePath) -> PurePath:
    """The file's name, less any .gz."""
    return PurePath(path.stem if is_gzipped(path) else path.name)


def is_track(path: PurePath) -> bool:
    return unpacked_name(path).suffix.lower() in SUFFIXES
