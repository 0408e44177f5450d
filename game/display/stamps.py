"""The HUD's letters, corners, icons and photos, each drawn once into one texture, pixel for pixel."""

import io
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import resvg_py
from PIL import Image, ImageDraw, ImageOps
from pyglet import gl
from pyglet.image import ImageData, Texture
from pyglet.image.atlas import Allocator

from game.play.hud.typeface import Weight, font

OVERSAMPLING = 4  # Pillow's shapes have hard edges, so they are drawn large and reduced
Drawn = tuple[Image.Image, int, int]
"""An image, and how far its top left is right of and below its anchor."""


class Stamp(NamedTuple):
    u: int
    v: int
    width: int
    height: int
    right: int
    down: int


def _white(coverage: Image.Image) -> Image.Image:
    image = Image.new("RGBA", coverage.size, "white")
    image.putalpha(coverage)
    return image


def letter(text: str, size: int, weight: Weight) -> Drawn:
    face = font(size, weight)
    left, top, right, bottom = map(int, face.getbbox(text, anchor="ls"))
    coverage = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(coverage).text((-left, -top), text, 255, face, "ls")
    return _white(coverage), left, top


def _rounded(width: int, height: int, radius: int) -> Image.Image:
    large = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING))
    ImageDraw.Draw(large).rounded_rectangle(
        (0, 0, large.width - 1, large.height - 1), radius * OVERSAMPLING, 255
    )
    return large.reduce(OVERSAMPLING)


def corners(radius: int) -> Drawn:
    """The smallest panel with this radius. Its middle row and column stretch to make any other."""
    return _white(_rounded(2 * radius + 1, 2 * radius + 1, radius)), 0, 0


def icon(svg: str, size: int) -> Drawn:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=size, height=size, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA"), -(size // 2), -(size // 2)


def photo(png: bytes, width: int, height: int, radius: int) -> Drawn:
    image = ImageOps.fit(Image.open(io.BytesIO(png)), (width, height), Image.Resampling.LANCZOS)
    image.putalpha(_rounded(width, height + radius, radius).crop((0, 0, width, height)))
    return image, 0, -height


class Stamps:
    def __init__(self, side: int) -> None:
        self.side, self._room = side, Allocator(side, side)
        self.texture = Texture.create(side, side, min_filter=gl.GL_NEAREST, mag_filter=gl.GL_NEAREST)
        self._stamps: dict[Hashable, Stamp] = {}

    def get(self, draw: Callable[..., Drawn], *arguments: Any) -> Stamp:
        """Raises an AllocatorException once the texture is full."""
        if (stamp := self._stamps.get((draw, arguments))) is None:
            image, right, down = draw(*arguments)
            u, v = self._room.alloc(*image.size)
            gl.glBindTexture(gl.GL_TEXTURE_2D, self.texture.id)
            self.texture.blit_into(ImageData(*image.size, "RGBA", image.convert("RGBa").tobytes()), u, v, 0)
            stamp = self._stamps[draw, arguments] = Stamp(u, v, *image.size, right, down)
        return stamp
