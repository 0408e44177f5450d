"""Arguments that several commands take."""

import re
from pathlib import Path
from typing import Annotated

import typer

from components.camera_mode import CameraMode
from components.race import MOST_RIVALS, Strength
from components.ride import Handling
from components.values.quality import Quality
from game.display import LONGEST_SIDE
from game.level.weather_choices import WeatherChoice

LATEST_STEP = 20_000_000
FURTHEST = 10_000_000  # metres

LevelName = Annotated[
    str, typer.Argument(metavar="[LEVEL]", help="A level file, a pack, or the name of a shipped level.")
]
Step = Annotated[
    int, typer.Option("--at", metavar="STEP", min=0, max=LATEST_STEP, help="The step; 30 make a second.")
]
Size = Annotated[str, typer.Option("--size", metavar="WxH", help="The picture's size in pixels.")]
ReplayFile = Annotated[
    Path | None, typer.Option("--replay", metavar="FILE", help="Follow a saved ride, or a challenge.")
]
ModFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--mod", metavar="FILE.py", help="Run this Python file's systems too. Use only one that you trust."
    ),
]
CameraName = Annotated[
    CameraMode, typer.Option("--camera", case_sensitive=False, help="Where the ride is seen from.")
]
HandlingChoice = Annotated[
    Handling | None,
    typer.Option("--handling", case_sensitive=False, help="The replay's, or else the level's, by default."),
]
WeatherName = Annotated[
    WeatherChoice | None,
    typer.Option("--weather", case_sensitive=False, help="The replay's, or else the level's, by default."),
]
Rivals = Annotated[
    int | None,
    typer.Option("--rivals", metavar="N", min=0, max=MOST_RIVALS, help="Race so many, in sport handling."),
]
RivalStrength = Annotated[
    Strength | None, typer.Option("--strength", case_sensitive=False, help="The rivals'; medium by default.")
]
NO_MAP = "none"
Real = Annotated[bool, typer.Option("--real", help="Fetch the landscape that is really round the track.")]
TerrainAddress = Annotated[
    str | None,
    typer.Option(
        "--terrain",
        metavar="SOURCE",
        help="Its heights: a TileJSON address, one with {z}/{x}/{y}, or a .pmtiles file. AWS's by default.",
    ),
]
MapAddress = Annotated[
    str | None,
    typer.Option(
        "--map", metavar="SOURCE", help=f'Its OpenMapTiles map, which is remembered; "{NO_MAP}" forgets it.'
    ),
]
QualityChoice = Annotated[
    Quality | None,
    typer.Option(
        "--quality", case_sensitive=False, help="How much is drawn; by default, high with a graphics card."
    ),
]
DEFAULT_SIZE = "960x600"


def parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*", text, re.IGNORECASE)
    width, height = map(int, found.groups()) if found else (0, 0)
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
        raise typer.BadParameter(
            f"write it like 960x600, with each side from 1 to {LONGEST_SIDE}", param_hint="--size"
        )
    return width, height


def require_suffix(path: Path, *suffixes: str, option: str = "--out") -> None:
    if path.suffix.lower() not in suffixes:
        raise typer.BadParameter(f"the file's name must end in {' or '.join(suffixes)}", param_hint=option)
