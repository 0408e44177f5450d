"""Draw every shipped kind on one sheet, as the game itself draws them."""

import math
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from components.values.lens import EYE_HEIGHT, RESTING_FOCAL
from game.display.start import offscreen
from game.files import replacing
from game.level.loading import load_level
from game.ride import Ride
from game.scenery import catalog

TILE, COLUMNS = 280, 7
DISTANCE = 20.0
STUDIO = """format = 1
colors = {{ road = "#4A8F43" }}
mountains = {{ ranges = [], hills = 0 }}
look = {{ markings = false, tufts = false, haze = false, shadows = false }}
[[segment]]
length = 1
scenery = [{{ kind = "{name}", along = {along}, across = 0, height = {height}, angle = 55 }}]
"""


def draw_kind_sheet(path: Path) -> None:
    sheet = Image.new("RGB", (TILE * COLUMNS, TILE * math.ceil(len(catalog.NAMES) / COLUMNS)), "#8ECAE6")
    pixels_a_metre = RESTING_FOCAL / DISTANCE
    with tempfile.TemporaryDirectory() as folder, offscreen(600, 600) as screen:
        for number, name in enumerate(catalog.NAMES):
            stock, studio = catalog.shipped(name), Path(folder, "studio.toml")
            height = 0.72 * TILE / pixels_a_metre / max(1, 1.7 * stock.kind.poses[0].radius)
            studio.write_text(STUDIO.format(name=name, along=DISTANCE, height=height), encoding="utf-8")
            with Ride(load_level(studio)) as ride:
                picture = screen.picture(ride.frame(*screen.size))
            bottom = round(300 + EYE_HEIGHT * pixels_a_metre + 0.19 * TILE)
            tile = picture.crop((300 - TILE // 2, bottom - TILE, 300 + TILE // 2, bottom))
            label = f"{name}, {stock.height:.3g} m"
            ImageDraw.Draw(tile).text((TILE / 2, TILE - 8), label, "white", ImageFont.load_default(16), "ms")
            sheet.paste(tile, (number % COLUMNS * TILE, number // COLUMNS * TILE))
    with replacing(path) as draft:
        sheet.save(draft, "PNG", optimize=True)
