"""Write a map as SVG or PNG."""

import io
import tempfile
from pathlib import Path
from typing import cast

import resvg_py
from PIL import ImageFont

from game.level.level import Level
from game.support.files import replacing, require_output, write_text
from game.tools.maps.drawing import map_svg


def rasterised(svg: str) -> bytes:
    """The text is in the font that comes with Pillow. The system's only supply letters which that lacks."""
    font = cast(io.BytesIO, cast(ImageFont.FreeTypeFont, ImageFont.load_default(12)).path)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "font.ttf")
        file.write_bytes(font.getvalue())
        return bytes(resvg_py.svg_to_bytes(svg, font_files=[str(file)]))


def save_map(level: Level, path: Path) -> None:
    require_output(path, level.files)
    if path.suffix.lower() == ".svg":
        write_text(path, map_svg(level))
        return
    with replacing(path) as draft:
        draft.write_bytes(rasterised(map_svg(level)))
