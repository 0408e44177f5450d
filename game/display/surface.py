"""A framebuffer of our own, multisampled where the driver can."""

from pyglet import gl

from game.support.errors import UserError

SMOOTH = 4  # samples; Mesa has no more, and more hardly shows


def _limit(name: int) -> int:
    value = gl.GLint()
    gl.glGetIntegerv(name, value)
    return value.value


def renderer() -> str:
    return gl.gl_info.get_renderer()


def is_software() -> bool:
    return any(
        name in renderer().lower() for name in ("llvmpipe", "softpipe", "swrast", "software", "basic render")
    )


class Surface:
    def __init__(self, width: int, height: int, samples: int) -> None:
        if max(width, height) > (largest := _limit(gl.GL_MAX_RENDERBUFFER_SIZE)):
            raise UserError(f"this graphics driver can draw {largest} pixels a side at the most")
        self.size = width, height
        self.samples = min(samples, _limit(gl.GL_MAX_SAMPLES)) if samples > 1 else 0
        self.framebuffer, self._renderbuffers = gl.GLuint(), list[gl.GLuint]()
        gl.glGenFramebuffers(1, self.framebuffer)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.framebuffer)
        self._attach(gl.GL_COLOR_ATTACHMENT0, gl.GL_RGBA8)

    def _attach(self, attachment: int, storage: int) -> None:
        self._renderbuffers.append(renderbuffer := gl.GLuint())
        gl.glGenRenderbuffers(1, renderbuffer)
        gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, renderbuffer)
        gl.glRenderbufferStorageMultisample(gl.GL_RENDERBUFFER, self.samples, storage, *self.size)
        gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, attachment, gl.GL_RENDERBUFFER, renderbuffer)
        if gl.glCheckFramebufferStatus(gl.GL_FRAMEBUFFER) != gl.GL_FRAMEBUFFER_COMPLETE:
            width, height = self.size
            raise UserError(
                f"this graphics driver has no room for a {width}x{height} picture; try a smaller size"
            )

    def bind(self, with_depth: bool = False) -> None:
        """It gets a depth buffer when one is first wanted."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.framebuffer)
        if with_depth and len(self._renderbuffers) < 2:
            self._attach(gl.GL_DEPTH_ATTACHMENT, gl.GL_DEPTH_COMPONENT24)

    def resolve_into(self, framebuffer: "gl.GLuint | int") -> None:
        """Average the samples into a Surface's framebuffer of the same size, and leave that one bound."""
        self.stretch_into(framebuffer, *self.size)

    def stretch_into(self, framebuffer: "gl.GLuint | int", width: int, height: int) -> None:
        """Copy it to fill a framebuffer of that size, and leave that one bound."""
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.framebuffer)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, framebuffer)
        filtering = gl.GL_NEAREST if (width, height) == self.size else gl.GL_LINEAR
        gl.glBlitFramebuffer(0, 0, *self.size, 0, 0, width, height, gl.GL_COLOR_BUFFER_BIT, filtering)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)

    def close(self) -> None:
        gl.glDeleteFramebuffers(1, self.framebuffer)
        for renderbuffer in self._renderbuffers:
            gl.glDeleteRenderbuffers(1, renderbuffer)
