"""Modern CSS values as the renderer reads them: variables filled in, and colours in sRGB."""

from functools import lru_cache

import tinycss2
from coloraide import Color
from tinycss2.ast import Node

COLOR_FUNCTIONS = {"rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color"}
PRINTERS_FUNCTIONS = {"icc-color", "device-cmyk"}  # an SVG gives the colour for a screen just before these
LONGEST_VALUE = 10_000  # characters; variables that each use the last twice would otherwise fill the memory


def _arguments(function: Node) -> list[list[Node]]:
    groups: list[list[Node]] = [[]]
    for token in function.arguments:
        if token == ",":
            groups.append([])
        else:
            groups[-1].append(token)
    return groups


def with_variables(value: str, variables: dict[str, str], within: tuple[str, ...] = ()) -> str:
    """Raises a ValueError if one has no value and no fallback."""

    def filled(token: Node) -> str:
        if token.type != "function":
            return str(token.serialize())
        inside = tinycss2.serialize(token.arguments)
        if token.lower_name != "var":
            return f"{token.name}({with_variables(inside, variables, within)})"
        name, comma, fallback = (part.strip() for part in inside.partition(","))
        if name in variables and name not in within:
            return with_variables(variables[name], variables, (*within, name)) + " "
        if not comma:
            raise ValueError(name)
        return with_variables(fallback, variables, within)

    if "var(" not in value.lower():
        return value
    result = "".join(map(filled, tinycss2.parse_component_value_list(value)))
    if len(result) > LONGEST_VALUE:
        raise ValueError(value)
    return result


def _mixed(function: Node) -> Color:
    *how, first, second = _arguments(function)
    space = [token.lower_value for group in how for token in group if token.type == "ident"][1:2] or ["oklab"]
    colors, shares = [], []
    for group in first, second:
        colors.append(Color(in_srgb(tinycss2.serialize(each for each in group if each.type != "percentage"))))
        shares.append(next((each.value for each in group if each.type == "percentage"), None))
    one, other = shares
    one = (50 if other is None else 100 - other) if one is None else one
    other = 100 - one if other is None else other
    return colors[0].mix(colors[1], other / max(one + other, 1e-9), space=space[0])


def _hex(color: Color) -> str:
    return color.convert("srgb").to_string(hex=True, fit="clip")  # browsers clip, too


def _token_in_srgb(token: Node) -> str:
    if token.type == "ident" and token.lower_value == "rebeccapurple":  # the one name that the renderer lacks
        return _hex(Color("rebeccapurple"))
    if token.type != "function":
        return str(token.serialize())
    if token.lower_name in COLOR_FUNCTIONS:
        return _hex(Color(token.serialize()))
    if token.lower_name == "color-mix":
        return _hex(_mixed(token))
    if token.lower_name == "light-dark":
        return in_srgb(tinycss2.serialize(_arguments(token)[0]))
    if token.lower_name in PRINTERS_FUNCTIONS:
        return ""
    return f"{token.name}({in_srgb(tinycss2.serialize(token.arguments))})"


@lru_cache(maxsize=4096)
def in_srgb(value: str) -> str:
    """Raises a ValueError for a colour that cannot be worked out."""
    tokens = tinycss2.parse_component_value_list(value, skip_comments=True)
    if result := "".join(map(_token_in_srgb, tokens)).strip():
        return result
    raise ValueError(value)
