"""What covers the land: within an outline, or beside a segment."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, FailFast, Field, ValidationInfo, field_validator, model_validator

from game.level.schema.buildings import StyleName
from game.level.schema.fields import (
    Corners,
    Elevation,
    Hex,
    Index,
    Meant,
    OneOrMore,
    Outline,
    Table,
    Tidy,
    Whole,
    shorthand,
)

MAX_AREAS = 20_000
CoverName = Literal[
    "wood", "field", "meadow", "water", "town", "rock", "sand", "snow", "grass", "asphalt", "gravel", "stream"
]
CropName = Literal["wheat", "maize", "vines", "lavender", "rape", "plough"]
TreeName = Literal[
    "spruce",
    "pine",
    "larch",
    "beech",
    "oak",
    "birch",
    "poplar",
    "cypress",
    "olive",
    "umbrella pine",
    "acacia",
    "baobab",
    "palm",
    "bush",
    "kapok",
    "fig",
    "ipe",
    "fan palm",
    "banana",
]
PlantName = Literal["lily", "reeds", "fern", "elephant ear", "heliconia"]
KEYS_OF = {
    "crop": "field",
    "rows": "field",
    "trees": "wood",
    "spacing": "wood",
    "level": "water",
    "houses": "town",
    "gardens": "town",
}


class CoverSpec(Table):
    cover: Annotated[CoverName, Tidy]
    """What the land is there."""
    near: Annotated[float, Field(ge=0, le=5000)] = 0
    """Metres that it keeps from the road's edge, but for tunnels and bridges."""
    color: Hex | None = None
    """Of the ground, in place of the cover's own."""
    trees: Annotated[list[Annotated[TreeName, Tidy]], Field(max_length=16), OneOrMore] = []
    """The kinds in a wood; repeat one for more of it. By default, they suit the latitude and elevation."""
    spacing: Annotated[float, Field(ge=4, le=200)] = 7
    """Metres between a wood's trees. From 15 on, grass grows between them."""
    plants: Annotated[list[Annotated[PlantName, Tidy]], Field(max_length=16), OneOrMore] = []
    """What grows low there, near the road: lilies on water, and the others on land."""
    crop: Annotated[list[Annotated[CropName, Tidy]], Field(min_length=1, max_length=16), OneOrMore] = [
        "wheat"
    ]
    """What a field grows. Several make a patchwork of fields."""
    rows: Annotated[float, Field(ge=-360, le=360)] | None = None
    """Degrees clockwise from north that a field's rows run. By default, along its length."""
    hedge: bool | None = None
    """Whether a hedge runs round it. By default, only round a field."""
    level: Elevation | None = None
    """The elevation of water. By default, it is just below its lowest shore."""
    houses: Annotated[StyleName | None, Tidy] = None
    """A style of building, with which a town fills itself."""
    gardens: bool = False
    """Whether a town has lawns and trees, in place of paving."""
    seed: Whole = 0
    """Another number gives other trees or houses."""

    @model_validator(mode="after")
    def _keys_suit_cover(self) -> Self:
        for key, cover in KEYS_OF.items():
            if key in self.model_fields_set and self.cover != cover:
                raise ValueError(f'{key} is a key of cover = "{cover}", and this is "{self.cover}"')
        return self


class AreaSpec(CoverSpec):
    """Land within an outline. A later area covers an earlier one, and none covers the road."""

    width: Annotated[float, Field(ge=0.5, le=200)] | None = None
    """Metres. It makes the points a line, such as a side road or a stream, and not an outline."""
    points: Corners
    """[east, north] for each corner, in metres from the start."""
    holes: Annotated[list[Outline], FailFast()] = []
    """Outlines that it leaves out, such as islands and clearings."""
    replaces: Index | None = None
    """The number, from 0, of an included area whose place it takes."""
    meant: Meant = []

    @field_validator("points")
    @classmethod
    def _are_enough(cls, points: list[list[float]], info: ValidationInfo) -> list[list[float]]:
        if len(points) < (3 if info.data.get("width", "at fault") is None else 2):
            raise ValueError("an outline needs at least 3 points, and a line with a width needs 2")
        return points


class BesideSpec(CoverSpec):
    """A strip of land that follows a segment."""

    side: Annotated[Literal["left", "right", "both"], Tidy] = "both"
    """Which side of the road."""
    far: Annotated[float, Field(gt=0, le=5000)] = 120
    """Metres from the road's edge to where it ends. It stops half way to any other stretch of road."""

    @model_validator(mode="after")
    def _has_width(self) -> Self:
        if self.far <= self.near:
            raise ValueError(f"far is {self.far:g}, and has to be more than near, which is {self.near:g}")
        return self


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


_Beside = Annotated[BesideSpec, shorthand("cover", CoverName | BesideSpec)]
Besides = Annotated[list[_Beside], Field(max_length=100), BeforeValidator(_listed, _Beside | list[_Beside])]
