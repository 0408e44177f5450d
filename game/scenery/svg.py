"""Sanitise an SVG before it is rendered, since the renderer would follow its links to other files."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.support.errors import UserError

MAX_ELEMENTS = 100_000  # with every <use> written out
DEEPEST = 100
EMBEDDED_PICTURE = re.compile(r"data:image/(png|jpe?g|gif|webp)[;,]", re.IGNORECASE)
STYLE_LINK = re.compile(r"""@import\s*(\S*)|url\(\s*+["']?+\s*+(?!#|data:)([^)"']*)""", re.IGNORECASE)
OUTSIDE_ENTITY = re.compile(rb"<!ENTITY[^>\"']*(?:SYSTEM|PUBLIC)")


def _name(qualified: str) -> str:
    return qualified.rpartition("}")[2]


def _links(element: Element) -> list[str]:
    return [value.strip() for key, value in element.attrib.items() if _name(key) == "href"]


def _refuse_link(link: str) -> UserError:
    return UserError(
        f'it links to "{link[:60]}", but an SVG may not read other files or the network; embed a PNG'
    )


def _check_links(element: Element) -> None:
    tag = _name(element.tag)
    for link in _links(element) if tag != "a" else ():
        if not (
            EMBEDDED_PICTURE.match(link) or (link.startswith("#") and tag != "image" and "/" not in link)
        ):
            raise _refuse_link(link)
    for style in (*element.attrib.values(), element.text or "" if tag == "style" else ""):
        if found := STYLE_LINK.search(style):
            raise _refuse_link(found[1] or found[2] or "")


def _check_size(root: Element) -> None:
    named = {f"#{element.get('id')}": element for element in root.iter()}
    sizes: dict[Element, int] = {}

    def size(element: Element, depth: int) -> int:
        if depth > DEEPEST:
            raise UserError(f"its elements nest more than {DEEPEST} deep, or use themselves")
        if element not in sizes:
            used = [named[link] for link in _links(element) if link in named and _name(element.tag) == "use"]
            sizes[element] = 1 + sum(size(part, depth + 1) for part in (*element, *used))
        return sizes[element]

    if size(root, 0) > MAX_ELEMENTS:
        raise UserError(f"it has more than {MAX_ELEMENTS:,} elements, which is the limit")


def vetted(data: bytes) -> tuple[str, bool]:
    """The drawing as the renderer should get it, and whether it has text, which the renderer leaves out."""
    if OUTSIDE_ENTITY.search(data):
        raise UserError("it has an external entity, but an SVG may not read other files or the network")
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise UserError(f"it is not a well-formed SVG: {error}") from None
    if _name(root.tag) != "svg":
        raise UserError(f"it is not an SVG: it starts with <{_name(root.tag)}>")
    _check_size(root)
    has_text = False
    for element in root.iter():
        _check_links(element)
        has_text |= _name(element.tag) in ("text", "flowRoot") and bool("".join(element.itertext()).strip())
    return ElementTree.tostring(root, encoding="unicode"), has_text
