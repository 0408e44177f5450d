"""Paint frames into the window: with smooth edges or without, and at full size or scaled up."""

from collections.abc import Callable

from pyglet import gl

from components.draw_list import DrawList, Pass
from game.display.painter import Painter
from game.display.render_target import SMOOTH, RenderTarget
from game.display.resolution import scaled
from game.ride import Show

WINDOW = 0  # its framebuffer


class Presenter:
    def __init__(self) -> None:
        self.painter = Painter(in_background=True)
        self._targets: dict[int, RenderTarget] = {}
        """By their samples."""

    def paint_as_built(
        self, build: Callable[[Show], DrawList], width: int, height: int, smooth: bool, scale: float = 1.0
    ) -> DrawList:
        """`build` may show each part of its frame as it is ready, or leave them until it returns."""
        unshown = list(Pass)

        def show(draw: DrawList, part: Pass) -> None:
            unshown.remove(part)
            self._paint_part(draw, part, width, height, smooth, scale)

        draw = build(show)
        while unshown:
            show(draw, unshown[0])
        return draw

    def paint(self, draw: DrawList, width: int, height: int, smooth: bool, scale: float = 1.0) -> None:
        self.paint_as_built(lambda _: draw, width, height, smooth, scale)

    def _paint_part(
        self, draw: DrawList, part: Pass, width: int, height: int, smooth: bool, scale: float
    ) -> None:
        size, is_last = scaled(width, height, scale), part is Pass.OVERLAY
        if is_last and scale < 1:  # the dials are painted at full size, so that they stay sharp
            self._to_window(size, width, height, smooth)
            self.painter.paint(draw, width, height, part)
            return
        if smooth or scale < 1 or draw.blur:
            self._target(size, SMOOTH if smooth else 0).bind(with_depth=draw.needs_depth)
        else:
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, WINDOW)
        self.painter.paint(draw, width, height, part, scale)
        if is_last and (smooth or draw.blur):
            self._to_window(size, width, height, smooth)

    def _to_window(self, size: tuple[int, int], width: int, height: int, smooth: bool) -> None:
        """Some drivers resolve samples only into a buffer of the same format, which a window may not be."""
        plain = self._target(size, 0)
        if smooth:
            self._target(size, SMOOTH).copy_into(plain.framebuffer.id, *size)
        plain.copy_into(WINDOW, width, height)

    def _target(self, size: tuple[int, int], samples: int) -> RenderTarget:
        if samples in self._targets and self._targets[samples].size != size:
            self._targets.pop(samples).close()
        if samples not in self._targets:
            self._targets[samples] = RenderTarget(*size, samples)
        return self._targets[samples]

    def close(self) -> None:
        self.painter.close()
        for target in self._targets.values():
            target.close()
        gl.glFinish()
