"""A picture at every size that the atlas holds. It needs no OpenGL, so another process can draw it."""

import numpy as np
from PIL import Image

from components.values.mesh import Picture

Mipmaps = list[bytes]
"""Premultiplied RGBA, each half the side of the last."""


def mipmaps(picture: Picture, side: int, gutter: int = 0, rough: bool = False) -> Mipmaps:
    texels = np.pad(picture.page(side - 2 * gutter, rough), ((gutter, gutter), (gutter, gutter), (0, 0)))
    images = [Image.frombuffer("RGBa", (side, side), texels.tobytes())]
    while images[-1].width > 1:
        images.append(images[-1].reduce(2))
    return [image.tobytes() for image in images]
