"""Blur a painted frame as the photographer's lens does.

The blur is worked out on a small copy, and laid over the frame: the background under the depth test, so that
the subject keeps every sample of its outline, and then the foreground.
"""

from typing import NamedTuple

from pyglet import gl
from pyglet.graphics.vertexarray import VertexArray
from pyglet.image.buffer import Framebuffer

from components.values.blur import WIDEST_BLUR, Blur
from game.display.driver import is_software, limit
from game.display.programs import Program, enabled
from game.display.textures import Unit, bind, new_texture

COLOR = gl.GL_RGBA8, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE
DEPTH = gl.GL_DEPTH_COMPONENT24, gl.GL_DEPTH_COMPONENT, gl.GL_FLOAT  # as a RenderTarget's
BARELY_BLURRED = 0.4  # texels; a leg that is no more blurred than this must not be lost in its background
Size = tuple[int, int]


class Care(NamedTuple):
    side: int
    """The most texels along the small copy's shorter side."""
    share: float
    """And the most for each of the frame's."""
    taps: int
    foreground_taps: int
    smear_pairs: int


# In software, while the picture moves and once it is still; and with a graphics card.
HASTY, CAREFUL, FINEST = Care(150, 0.25, 12, 8, 1), Care(300, 0.5, 32, 16, 4), Care(720, 1, 128, 64, 10)


class Sheet:
    """A picture that one pass draws, and the next reads."""

    def __init__(self, size: Size, filtering: int, has_depth: bool = False) -> None:
        self.size, self.framebuffer = size, Framebuffer()
        self.color = new_texture(Unit.LAYER, size, COLOR, filtering)
        self.framebuffer.attach_texture(self.color)
        if has_depth:
            self.depth = new_texture(Unit.GUIDE, size, DEPTH, gl.GL_NEAREST)
            self.framebuffer.attach_texture(self.depth, attachment=gl.GL_DEPTH_ATTACHMENT)

    def copy(self, framebuffer: int, buffers: int) -> None:
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, framebuffer)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, self.framebuffer.id)
        gl.glBlitFramebuffer(0, 0, *self.size, 0, 0, *self.size, buffers, gl.GL_NEAREST)


class Sheets:
    def __init__(self, size: Size, care: Care) -> None:
        share = min(care.side / min(size), care.share)
        small = max(round(size[0] * share), 1), max(round(size[1] * share), 1)
        self.frame, self.discs = Sheet(size, gl.GL_NEAREST, has_depth=True), Sheet(small, gl.GL_NEAREST)
        self.bokeh, self.foreground = Sheet(small, gl.GL_LINEAR), Sheet(small, gl.GL_LINEAR)


class BlurPainter:
    """It makes nothing until a camera is raised."""

    def __init__(self) -> None:
        self._sheets: dict[Care, Sheets] = {}
        self._programs: dict[tuple[str, ...], Program] = {}
        self._no_vertices, self._is_software = VertexArray(), is_software()

    def draw(self, blur: Blur, frame: Size, size: Size, horizon: float) -> None:
        """Over the RenderTarget that is bound, which is of that size. The frame was built for `frame`."""
        target = limit(gl.GL_DRAW_FRAMEBUFFER_BINDING)
        care = FINEST if not self._is_software else CAREFUL if limit(gl.GL_SAMPLES) else HASTY
        if care not in self._sheets or self._sheets[care].frame.size != size:
            self._sheets[care] = Sheets(size, care)
        sheets, across, up = self._sheets[care], min(size) / size[0], min(size) / size[1]
        gl.glDepthMask(gl.GL_FALSE)
        if blur.aperture:
            lens = {
                "widest": (WIDEST_BLUR * across, WIDEST_BLUR * up),
                "texels": WIDEST_BLUR * min(sheets.discs.size),
                "aperture": blur.aperture / WIDEST_BLUR,
                "sharp": blur.sharp,
                "ground": (blur.ground * (frame[1] / 2 + horizon), -blur.ground * frame[1]),
            }
            sheets.frame.copy(target, gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
            focusing = ["ON_MIDDLE"] * (blur.distance is None)
            self._work_out(sheets, care, lens, focusing)
            slack = BARELY_BLURRED / min(sheets.discs.size) / blur.aperture
            self._lay_over(target, sheets, max(blur.sharp[0] - slack, 0), focusing)
        if blur.smear:
            sheets.frame.copy(target, gl.GL_COLOR_BUFFER_BIT)
            smear: dict[str, object] = {"smear": (blur.smear.real * across, blur.smear.imag * up)}
            self._pass(target, size, sheets.frame, ("smear", f"PAIRS {care.smear_pairs}"), smear)
        gl.glDepthMask(gl.GL_TRUE)

    def _work_out(self, sheets: Sheets, care: Care, lens: dict[str, object], focusing: list[str]) -> None:
        def draw(sheet: Sheet, source: Sheet, *shader: str) -> None:
            self._pass(sheet.framebuffer.id, sheet.size, source, shader, lens)

        gl.glDisable(gl.GL_BLEND)
        bind(sheets.frame.depth, Unit.GUIDE)
        draw(sheets.discs, sheets.frame, "discs", *focusing)
        draw(sheets.bokeh, sheets.discs, "bokeh", f"TAPS {care.taps}")
        bind(sheets.bokeh.color, Unit.GUIDE)
        draw(sheets.foreground, sheets.discs, "foreground", f"TAPS {care.foreground_taps}")
        gl.glEnable(gl.GL_BLEND)

    def _lay_over(self, target: int, sheets: Sheets, beyond: float, focusing: list[str]) -> None:
        """The background goes only where the frame is further than so many dioptres."""
        size = sheets.frame.size
        bind(sheets.frame.depth, Unit.GUIDE)
        with enabled(gl.GL_DEPTH_TEST):
            self._pass(target, size, sheets.bokeh, ("layer", *focusing), {"dioptres": beyond})
        self._pass(target, size, sheets.foreground, ("layer",), {})

    def _pass(
        self, target: int, size: Size, source: Sheet, shader: tuple[str, ...], uniforms: dict[str, object]
    ) -> None:
        """`shader` is a fragment shader's name, and then its switches."""
        if shader not in self._programs:
            self._programs[shader] = Program("screen", *shader)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, target)
        gl.glViewport(0, 0, *size)
        bind(source.color, Unit.LAYER)
        self._programs[shader].use(uniforms)
        self._no_vertices.bind()
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, 3)
