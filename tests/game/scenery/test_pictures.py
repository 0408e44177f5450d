import io

import pytest
from PIL import Image
from pytest import approx

from game.support.errors import UserError

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {}>{}</svg>'.format
PAGE_40 = 'viewBox="0 0 40 40"'
RED = '<rect x="10" y="5" width="10" height="20" fill="red"/>'
EDITORS_EXPORT = f"""\ufeff<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_ed "http://example.org/editor">
]>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:ed="&ns_ed;" {PAGE_40}>
<ed:view ed:zoom="2"/><title>é</title>{RED}</svg>"""


def png(image, **options):
    image.save(file := io.BytesIO(), "PNG", **options)
    return file.getvalue()


def shape_and_color(drawing):
    wide, tall = drawing.extent
    return wide / tall, drawing.page(64)[30, 10].tolist()


@pytest.mark.parametrize(
    "svg",
    [
        SVG(PAGE_40, RED),
        SVG('width="210mm" height="297mm" viewBox="0 0 210 297"', RED),
        SVG('width="100%" height="100%" viewBox="0 0 40 40"', RED),
        SVG('width="40" height="40"', '<path d="M15 5v20" stroke="red" stroke-width="10"/>'),
        SVG(
            PAGE_40,
            '<g transform="rotate(90 20 20)"><rect x="5" y="5" width="20" height="10" style="fill:red"/></g>',
        ),
        SVG(
            PAGE_40,
            '<linearGradient id="g"><stop stop-color="red"/></linearGradient>'
            + RED.replace("red", "url(#g)"),
        ),
        SVG(
            PAGE_40,
            f'<defs><g id="r">{RED}</g></defs><a href="https://example.org"><use xlink:href="#r"/></a>',
        ),
        EDITORS_EXPORT,
    ],
)
def test_an_ordinary_svg_is_drawn_with_its_margins_trimmed(read, svg):
    assert shape_and_color(read(svg)) == (approx(0.5, abs=0.03), [255, 0, 0, 255])


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "L", "LA", "I;16"])
def test_any_kind_of_png_is_drawn(read, mode):
    image = (
        Image.new(mode, (8, 16), 0x6666)
        if mode == "I;16"
        else Image.new("RGB", (8, 16), "#666666").convert(mode)
    )
    assert shape_and_color(read(png(image), "a.PNG")) == (0.5, [102, 102, 102, 255])


def test_a_palettes_clear_colour_is_trimmed(read):
    image = Image.new("P", (40, 40))
    image.putpalette([0, 0, 0, 255, 0, 0])
    image.paste(1, (10, 5, 20, 25))
    assert shape_and_color(read(png(image, transparency=0), "a.png")) == (0.5, [255, 0, 0, 255])


@pytest.mark.parametrize(
    "svg",
    [
        SVG(PAGE_40, RED + '<image href="secret.png"/>'),
        SVG(PAGE_40, RED + '<image xlink:href="https://example.org/a.png"/>'),
        SVG(PAGE_40, RED + '<filter id="f"><feImage href=" ../secret.png"/></filter>'),
        SVG(PAGE_40, RED + '<use href="other.svg#r"/>'),
        SVG(
            PAGE_40,
            RED + '<image href="data:image/svg+xml,%3Csvg%3E%3Cimage href=%22a.png%22/%3E%3C/svg%3E"/>',
        ),
        SVG(PAGE_40, RED + "<style>@import 'other.css';</style>"),
        SVG(PAGE_40, RED.replace("red", "url(other.svg#g)")),
        '<!DOCTYPE svg [<!ENTITY e SYSTEM "secret.txt">]>' + SVG(PAGE_40, "<text>&e;</text>"),
    ],
)
def test_an_svg_that_reaches_outside_itself_is_refused(read, svg):
    with pytest.raises(UserError, match="may not read other files or the network"):
        read(svg)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.svg", "", "empty"),
        ("a.svg", "<svg", "not a well-formed SVG"),
        ("a.svg", "<html/>", "not an SVG"),
        ("a.svg", SVG(PAGE_40, ""), "draws nothing"),
        ("a.svg", SVG(PAGE_40, '<g id="g"><use href="#g"/></g>'), "use themselves"),
        (
            "a.svg",
            SVG(
                PAGE_40, "".join(f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 9 + "</g>" for n in range(9))
            ),
            "100,000 elements",
        ),
        ("a.png", png(Image.effect_noise((64, 64), 9))[:200], "damaged"),
        ("a.png", png(Image.new("1", (4097, 1))), "4,096 pixels"),
        ("a.jpg", "x", "not a PNG, a JPEG or a WebP"),
        ("a.heic", "x", ".svg, .png, .jpg or .webp"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_broken_picture_is_refused_with_the_cause(read, name, content, cause):
    with pytest.raises(UserError, match=cause):
        read(content, name)


def test_text_gets_a_warning(tmp_path, level_from):
    (tmp_path / "a.svg").write_text(SVG(PAGE_40, RED + "<text>Stop</text>"))
    (warning,) = level_from('kinds.a = { art = "a.svg", height = 2 }\n[[segment]]\nlength = 9').warnings
    assert (warning.line, warning.message) == (2, 'the text in "a.svg" is not drawn; convert it to paths')
