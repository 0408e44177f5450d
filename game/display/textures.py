"""Textures that shaders read, each bound to a unit of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglet import gl
from pyglet.graphics.vertexbuffer import BufferObject
from pyglet.image import Texture
from pyglet.image.buffer import Framebuffer, Renderbuffer

from game.display.buffers import upload


class Unit(IntEnum):
    """Named as the samplers are. The atlas has unit 0."""

    CEILINGS = 1
    SHADOW_MAP = 2
    REFLECTION = 3
    PLANTS = 4
    MODELS = 5
    SHAPES = 6
    ROWS = 7
    GROUND_MAP = 8
    LAYER = 14
    GUIDE = 15
    FLANKS = 16


SAMPLERS = {unit.name.lower(): unit.value for unit in Unit}
# By their arrays' type and channels: how they are stored, and how they are handed over.
FORMATS = {
    ("float32", 2): (gl.GL_RG32F, gl.GL_RG, gl.GL_FLOAT),
    ("float32", 4): (gl.GL_RGBA32F, gl.GL_RGBA, gl.GL_FLOAT),
    ("int32", 4): (gl.GL_RGBA32I, gl.GL_RGBA_INTEGER, gl.GL_INT),
}


def bind(texture: Texture, unit: Unit) -> None:
    texture.bind(unit)
    gl.glActiveTexture(gl.GL_TEXTURE0)  # which the rest of the painter takes for granted


def new_texture(
    unit: Unit, size: tuple[int, int], formats: tuple[int, ...], filtering: int, texels: int | None = None
) -> Texture:
    gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
    texture = Texture.create(
        *size, internalformat=None, min_filter=filtering, mag_filter=filtering, blank_data=False
    )
    stored, channels, kind = formats
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, stored, *size, 0, channels, kind, texels)
    for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, axis, gl.GL_CLAMP_TO_EDGE)
    if unit is Unit.SHADOW_MAP:
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_COMPARE_MODE, gl.GL_COMPARE_REF_TO_TEXTURE)
    gl.glActiveTexture(gl.GL_TEXTURE0)
    return texture


def texture_of(array: NDArray[Any], unit: Unit, filtering: int = gl.GL_NEAREST) -> Texture:
    """From (row, column, channel)."""
    array = np.ascontiguousarray(array)
    rows, columns, channels = array.shape
    return new_texture(
        unit, (columns, rows), FORMATS[array.dtype.name, channels], filtering, array.ctypes.data
    )


class FloatTable:
    """Floats that a vertex shader reads four at a time, by their number."""

    def __init__(self, unit: Unit) -> None:
        self._unit, self._buffer, name = unit, BufferObject(16, gl.GL_STREAM_DRAW), gl.GLuint()
        gl.glGenTextures(1, name)
        self._texture = Texture(0, 0, gl.GL_TEXTURE_BUFFER, name.value)  # which pyglet frees

    def fill(self, floats: NDArray[Any]) -> None:
        upload(self._buffer, floats)

    def bind(self) -> None:
        self._texture.bind(self._unit)
        gl.glTexBuffer(gl.GL_TEXTURE_BUFFER, gl.GL_RGBA32F, self._buffer.id)
        gl.glActiveTexture(gl.GL_TEXTURE0)


class TextureTarget:
    """A picture that is drawn, and then read by a shader. The maps have depth alone.

    It is copied into its texture. If that were drawn into, a software renderer would finish the whole frame
    so far whenever a shader came to read it.
    """

    def __init__(self, unit: Unit, size: tuple[int, int]) -> None:
        self.size, self._unit, self._framebuffer = size, unit, Framebuffer()
        depth = gl.GL_DEPTH_COMPONENT16 if unit is Unit.SHADOW_MAP else gl.GL_DEPTH_COMPONENT24
        self._buffers = {gl.GL_DEPTH_ATTACHMENT: Renderbuffer(*size, depth)}
        if unit is Unit.REFLECTION:
            self._buffers[gl.GL_COLOR_ATTACHMENT0] = Renderbuffer(*size, gl.GL_RGBA8)
            formats = gl.GL_RGBA8, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE
        else:
            formats = depth, gl.GL_DEPTH_COMPONENT, gl.GL_FLOAT
            self._framebuffer.bind()
            gl.glDrawBuffer(gl.GL_NONE)
            gl.glReadBuffer(gl.GL_NONE)
        for attachment, buffer in self._buffers.items():
            self._framebuffer.attach_renderbuffer(buffer, attachment=attachment)
        self._texture = new_texture(unit, size, formats, gl.GL_LINEAR, None)

    @contextmanager
    def drawing(self) -> Iterator[None]:
        self._framebuffer.bind()
        gl.glViewport(0, 0, *self.size)
        gl.glClearColor(0, 0, 0, 0)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        yield
        self._texture.bind(self._unit)
        gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, 0, 0, *self.size)
        gl.glActiveTexture(gl.GL_TEXTURE0)

    def bind(self) -> None:
        bind(self._texture, self._unit)
