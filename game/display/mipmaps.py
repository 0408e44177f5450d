"""A picture at every size that the atlas holds. It needs no OpenGL, so another process can draw it."""

from PIL import Image

from components.values.mesh import Picture

Mipmaps = list[bytes]
"""Premultiplied RGBA, each half the side of the last."""


def mipmaps(picture: Picture, side: int, rough: bool = False) -> Mipmaps:
    images = [Image.frombuffer("RGBa", (side, side), picture.page(side, rough).tobytes())]
    while images[-1].width > 1:
        images.append(images[-1].reduce(2))
    return [image.tobytes() for image in images]
