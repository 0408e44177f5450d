"""The game's icon, for its window and its bundle."""

import io
from pathlib import Path

import resvg_py
from PIL import Image

DRAWING = Path(__file__).with_name("icon.svg")


def icon_picture(size: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(DRAWING.read_text("utf-8"), width=size, height=size, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")
