"""Draw every shipped kind on one sheet, as the game itself draws them."""

import math
import tempfile
from pathlib import Path

import esper
from PIL import Image, ImageDraw, ImageFont

from components.animals import AnimalPose
from components.scenery import Kind, Layer, Sprite
from components.values import mesh
from components.values.lens import EYE_HEIGHT, RESTING_FOCAL
from game.display.start import offscreen
from game.level.loading import load_level
from game.ride import Ride
from game.scenery import catalog
from game.support.files import replacing

TILE, COLUMNS = 280, 7
DISTANCE = 20.0
PERCHED_AT = 20.8  # where a flock stands sets when it flies, and here it starts at rest
STUDIO = """format = 3
colors = {{ road = "#4A8F43" }}
mountains = {{ ranges = [], hills = 0 }}
look = {{ markings = false, tufts = false, haze = false, shadows = false, run_on = false }}
[[segment]]
length = 1
scenery = [{entries}]
"""


def _poses(kind: Kind, room: float) -> list[str]:
    """The TOML keys that put it in the middle of the view, about `room` metres in size."""
    shape = kind.poses[0]
    if kind.barrier:  # one short piece alone looks like a ladder
        row = f"height = {0.3 * room}, angle = 90, every = {0.4 * room}, until = {DISTANCE}"
        return [f"across = {piece * 0.4 * room}, {row}" for piece in (-1, 0, 1)]
    rights = shape.details[0].views[0][..., mesh.X]
    if rights.min() == 0 < rights.max():  # it reaches to one side of its foot
        return [f"across = {-0.58 * room}, height = {1.16 * room / rights.max()}"]
    return [
        f"across = 0, height = {room / max(1, 1.7 * shape.radius)}, angle = {-115 if kind.has_body else 55}"
    ]


def _lift_heads(ride: Ride) -> None:
    with ride.world():
        for _, (kind, sprite) in esper.get_components(Kind, Sprite):
            if kind.has_body:
                sprite.pose = AnimalPose.LOOK


def draw_kind_sheet(path: Path) -> None:
    rows = math.ceil(len(catalog.NAMES) / COLUMNS)
    sheet = Image.new("RGB", (TILE * COLUMNS, TILE * rows))
    pixels_a_metre = RESTING_FOCAL / DISTANCE
    bottom = round(300 + EYE_HEIGHT * pixels_a_metre + 0.19 * TILE)
    with tempfile.TemporaryDirectory() as folder, offscreen(600, 600) as screen:

        def photograph(entries: str) -> Image.Image:
            studio = Path(folder, "studio.toml")
            studio.write_text(STUDIO.format(entries=entries), encoding="utf-8")
            with Ride(load_level(studio)) as ride:
                _lift_heads(ride)
                picture = screen.picture(ride.frame(*screen.size))
            return picture.crop((300 - TILE // 2, bottom - TILE, 300 + TILE // 2, bottom))

        def portrait(name: str) -> Image.Image:
            stock = catalog.shipped(name)
            poses = _poses(stock.kind, 0.72 * TILE / pixels_a_metre)
            along = PERCHED_AT if stock.kind.layer is Layer.FLOCK else DISTANCE
            tile = photograph(", ".join(f'{{ kind = "{name}", along = {along}, {p} }}' for p in poses))
            label = f"{name}, {stock.height:.3g} m"
            ImageDraw.Draw(tile).text((TILE / 2, TILE - 8), label, "white", ImageFont.load_default(16), "ms")
            return tile

        for number in range(rows * COLUMNS):  # the land runs on to the end of the last row
            tile = portrait(catalog.NAMES[number]) if number < len(catalog.NAMES) else photograph("")
            sheet.paste(tile, (number % COLUMNS * TILE, number // COLUMNS * TILE))
    with replacing(path) as draft:
        sheet.save(draft, "PNG", optimize=True)
