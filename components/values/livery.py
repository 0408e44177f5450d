"""The colours that tell one bike and its rider from another."""

from typing import NamedTuple

from components.values.color import Color


class Livery(NamedTuple):
    bodywork: Color
    leathers: Color
    helmet: Color


LIVERIES = tuple(
    Livery(*map(Color.of, colors.split()))
    for colors in (
        "#E0392B #27508F #F7F1E1",
        "#FFD21F #2B2D36 #FFD21F",
        "#4FC3F7 #EEF2F7 #1668C9",
        "#FF7F1F #E8661A #22242C",
        "#FF6FB5 #C2307F #FFFFFF",
        "#3FC552 #1C7A3B #E4F53C",
        "#9B6BFF #6238C2 #5CF2DE",
        "#F4F6FA #12A59B #FF5340",
    )
)
"""The player's, and then each rival's by their number."""
OWN_LIVERY = LIVERIES[0]
