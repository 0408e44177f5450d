"""Where the player's own files live: the platform's folders, or all under $SAFARI_RIDE_HOME."""

import os
from pathlib import Path

import platformdirs

APP = "safari-ride"


def _under(usual: Path, name: str) -> Path:
    home = os.environ.get("SAFARI_RIDE_HOME")
    return (Path(home) if home else usual) / name


def settings_file() -> Path:
    return _under(platformdirs.user_config_path(APP, appauthor=False), "settings.toml")


def records_folder() -> Path:
    return _under(platformdirs.user_data_path(APP, appauthor=False), "records")


def replays_folder() -> Path:
    return _under(platformdirs.user_data_path(APP, appauthor=False), "replays")


def levels_folder() -> Path:
    return _under(platformdirs.user_data_path(APP, appauthor=False), "levels")


def packs_folder() -> Path:
    return _under(platformdirs.user_data_path(APP, appauthor=False), "packs")


def daily_folder() -> Path:
    return _under(platformdirs.user_data_path(APP, appauthor=False), "daily")


def unsaved_folder() -> Path:
    return _under(platformdirs.user_data_path(APP, appauthor=False), "unsaved")


def logs_folder() -> Path:
    return _under(platformdirs.user_data_path(APP, appauthor=False), "logs")


def recent_file() -> Path:
    return _under(platformdirs.user_data_path(APP, appauthor=False), "recent.json")


def map_source_file() -> Path:
    return _under(platformdirs.user_data_path(APP, appauthor=False), "map-source.json")


def secret_file() -> Path:
    return _under(platformdirs.user_data_path(APP, appauthor=False), "secret.json")


def field_guide_file() -> Path:
    return _under(platformdirs.user_data_path(APP, appauthor=False), "field-guide.json")


def album_folder() -> Path:
    return _under(platformdirs.user_data_path(APP, appauthor=False), "album")


def tour_file() -> Path:
    return _under(platformdirs.user_data_path(APP, appauthor=False), "tour.json")


def screenshots_folder() -> Path:
    return _under(platformdirs.user_pictures_path(), "Safari Ride")


def cache_folder() -> Path:
    return _under(platformdirs.user_cache_path(APP, appauthor=False), "cache")
