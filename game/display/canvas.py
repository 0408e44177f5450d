"""Paint frames into the window, with smooth edges or without."""

from PIL import Image
from pyglet import gl

from components.frame import DrawList
from game.display.offscreen import read_pixels
from game.display.painter import Painter
from game.display.surface import SMOOTH, Surface


class Canvas:
    def __init__(self) -> None:
        self.painter = Painter(in_background=True)
        self._surface: Surface | None = None

    def paint(self, draw: DrawList, width: int, height: int, smooth: bool) -> None:
        if self._surface and self._surface.size != (width, height):
            self._surface.close()
            self._surface = None
        if smooth:
            self._surface = self._surface or Surface(width, height, SMOOTH)
            self._surface.bind(with_depth=draw.needs_depth)
        self.painter.paint(draw, width, height)
        if smooth and self._surface:
            self._surface.resolve_into(0)

    def picture(self, draw: DrawList, width: int, height: int) -> Image.Image:
        self.paint(draw, width, height, smooth=True)
        return read_pixels(width, height)

    def close(self) -> None:
        self.painter.close()
        if self._surface:
            self._surface.close()
        gl.glFinish()
