"""A picture of each asset, for the palette."""

import io
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from components.animals import AnimalPose
from components.draw_list import DrawList
from components.free_camera import Viewpoint
from components.values.lens import RESTING_FOCAL
from game.editor.assets import Asset
from game.editor.brush import Brush, Pattern, sketch_of
from game.editor.draft import Draft
from game.editor.version import load_text
from game.level.build import ponds
from game.level.placement import Placement
from game.scenes.editor.views.world import EditorWorld
from game.shell.app import App, OffscreenTarget

LINE_UP = 0, -1, 1
PORTRAIT = 160  # pixels a side
DISTANCE, ROOM = 30.0, 6.0  # metres from the camera, and that the subject is scaled to fill
STUDIO = """format = 2
colors = {{ road = "#7FB85A", grass = "#7FB85A", sky = "#B4DCF4" }}
mountains = {{ ranges = [], hills = 0 }}
look = {{ markings = false, tufts = false, haze = false, shadows = false, sway = false, fade_in = false }}
[[segment]]
length = 1
scenery = [{scenery}]
"""


def _sitting(animal: Placement) -> Placement:
    """Its head is up, and it ends up a little toward the camera."""
    return animal._replace(turn=-3.0, angled=True, pose=AnimalPose.LOOK)


def _posed(things: list[Placement]) -> list[Placement]:
    """Scaled together to fill the room, in the middle of the view."""
    places = np.array([complex(thing.along, thing.across) for thing in things])
    places -= places.mean()
    widths = [
        abs(place) + each.kind.poses[0].radius * each.height
        for place, each in zip(places, things, strict=True)
    ]
    scale = ROOM / max(1.8 * max(widths), *(thing.height for thing in things))
    turn = np.exp(0.9j)
    things = [_sitting(thing) if thing.kind.has_body else thing for thing in things]
    return [
        thing._replace(
            segment=0,
            along=DISTANCE + place.real,
            across=place.imag,
            height=thing.height * scale,
            length=thing.length * scale,
            lift=0.0,
            turn=thing.turn + 0.9,
        )
        for thing, place in zip(things, (places * turn * scale).tolist(), strict=True)
    ]


def _sample(things: list[Placement]) -> list[Placement]:
    """A whole set would be specks, so: one of each of its tallest entries, side by side."""
    tallest = sorted({each.source: each for each in things}.values(), key=lambda each: -each.height)
    gap = 0.45 * tallest[0].height
    shown = (tallest * len(LINE_UP) if len(things) > len(tallest) else tallest)[: len(LINE_UP)]
    return [each._replace(along=0.0, across=gap * at) for each, at in zip(shown, LINE_UP, strict=False)]


class Studio:
    """An empty level, in which one asset at a time stands for its picture."""

    def __init__(self, surface: OffscreenTarget) -> None:
        self._surface = surface
        self._empty, self._pond = (
            EditorWorld(*load_text(Path("studio.toml"), STUDIO.format(scenery=scenery)), None)
            for scenery in ("", f'{{ kind = "pond", along = {DISTANCE}, across = 0, height = {1.2 * ROOM} }}')
        )

    def close(self) -> None:
        self._empty.close()
        self._pond.close()
        self._surface.close()

    def photograph(self, draft: Draft, asset: Asset) -> bytes:
        file = io.BytesIO()
        self._surface.picture(self._frame(draft, asset)).save(file, "PNG", compress_level=1)
        return file.getvalue()

    def _frame(self, draft: Draft, asset: Asset) -> DrawList:
        things = sketch_of(draft, Brush(*asset, Pattern.ONE).entries(draft, [0j]))
        things = _sample(things) if asset.is_set and things else things
        zoom = 600 * DISTANCE / (1.3 * ROOM) / RESTING_FOCAL
        if (
            things and things[0].kind.barrier and not asset.is_set
        ):  # one short piece alone looks like a ladder
            things = [things[0]._replace(along=step * things[0].length) for step in (-0.5, 0.5)]
        if not (standing := [thing for thing in things if thing.kind is not ponds.POND.kind]):
            return self._pond.frame(Viewpoint(0j, 0, 18, 0, -18 / DISTANCE, zoom=zoom), *self._surface.size)
        self._empty.sketch(_posed(standing), opacity=1.0)
        return self._empty.frame(
            Viewpoint(0j, 0, 2.0, 0, (0.44 * ROOM - 2) / DISTANCE, zoom=zoom), *self._surface.size
        )


class Portraits:
    def __init__(self) -> None:
        self.pngs: dict[Asset, bytes] = {}
        self._studio: Studio | None = None
        self._makings: object = None

    def take_one(self, app: App, draft: Draft, wanted: Iterable[Asset]) -> bool:
        """Of the first that has none. Returns whether there was one."""
        if (makings := [draft.data.get(name) for name in ("kinds", "sets")]) != self._makings:
            own = {*draft.parsed.kinds, *draft.parsed.sets}
            self.pngs, self._makings = (
                {each: png for each, png in self.pngs.items() if each.name not in own},
                makings,
            )
        asset = next((asset for asset in wanted if asset not in self.pngs), None)
        if asset is None:
            return False
        self._studio = self._studio or Studio(app.new_surface(PORTRAIT, PORTRAIT))
        self.pngs[asset] = self._studio.photograph(draft, asset)
        return True

    def close(self) -> None:
        if self._studio:
            self._studio.close()
        self._studio = None
