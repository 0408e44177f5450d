"""The field guide: a page of kinds, and for each kind a page of what it does."""

from functools import partial

from components.animals import AnimalPose, Doing, Temper
from components.scenery import Kind
from game.photo.field_guide import Entry, FieldGuide
from game.photo.outlines import outline
from game.photo.shot_list import name_of
from game.play.folders import field_guide_file
from game.play.game import Game
from game.play.hud.marks import DIM, RED, HudCanvas
from game.play.hud.wording import menu_hint
from game.play.safari.gallery import Gallery, Tile
from game.play.safari.viewfinder import sentence
from game.play.screens.widgets import page
from game.scenery.catalog import ANIMALS, shipped

POSES = {
    Doing.STANDING: AnimalPose.STAND,
    Doing.GRAZING: AnimalPose.GRAZE,
    Doing.LOOKING: AnimalPose.LOOK,
    Doing.WALKING: AnimalPose.WALK,
    Doing.RUNNING: AnimalPose.RUN,
    Doing.DRINKING: AnimalPose.GRAZE,
    Doing.LYING: AnimalPose.LIE,
}


def _poses(kind: Kind) -> dict[str, AnimalPose]:
    """For each thing that it can be seen doing."""
    poses, species = {str(doing): pose for doing, pose in POSES.items()}, kind.species
    if species and species.temper is Temper.BOLD:
        del poses[Doing.RUNNING]
    if species and species.swims:
        del poses[Doing.DRINKING]
    return poses | ({species.rare: AnimalPose.RARE} if species and species.rare else {})


def _outline(name: str, pose: int) -> bytes:
    poses = shipped(name).kind.poses
    return outline(poses[pose if pose < len(poses) else 0])


def _seen(label: str, entry: Entry) -> Tile:
    return Tile(
        sentence(label), lambda: entry.jpeg, entry.score, " · ".join(filter(None, (entry.level, entry.file)))
    )


class KindScreen(Gallery):
    columns, rows_shown = 3, 3

    def __init__(self, game: Game, guide: FieldGuide, name: str) -> None:
        poses = _poses(shipped(name).kind) if name in ANIMALS else {}
        tiles = {
            doing: Tile(sentence(doing), partial(_outline, name, pose), about="Not yet photographed")
            for doing, pose in poses.items()
        }
        tiles |= {
            doing: _seen(doing, entry) for (kind, doing), entry in guide.entries.items() if kind == name
        }
        super().__init__(list(tiles.values()), [])
        self._game, self._name = game, name

    def draw(self, canvas: HudCanvas) -> None:
        hint = "B goes back" if self._game.uses_pad else "Esc goes back"
        self.draw_tiles(canvas, page(canvas, self._game, sentence(name_of(self._name)), hint, 620))


class GuideScreen(Gallery):
    columns, rows_shown = 4, 4

    def __init__(self, game: Game) -> None:
        self._game = game
        self._guide = guide = game.outing.guide if game.outing else FieldGuide(field_guide_file())
        names = sorted({*ANIMALS, *(kind for kind, _ in guide.entries)})
        super().__init__([self._tile(name) for name in names], [])

    def _tile(self, name: str) -> Tile:
        game, guide = self._game, self._guide
        tile = Tile(sentence(name_of(name)), partial(_outline, name, 0), about="Not yet photographed")
        if best := guide.best_of(name):
            doings = ", ".join(doing for kind, doing in guide.entries if kind == name)
            tile = _seen(name_of(name), best)._replace(about=f"Photographed {doings}")
        return tile._replace(choose=lambda: game.open_menu(KindScreen(game, guide, name)))

    def draw(self, canvas: HudCanvas) -> None:
        room = page(canvas, self._game, "Field guide", menu_hint(self._game, "opens one"), 680)
        x, y = room.x + room.width, room.y + room.height + 22
        if fault := self._guide.fault:
            canvas.text("Its file cannot be read, and is left as it is", x, y + 10, 13, RED, "right")
            canvas.text(fault.rpartition(".json: ")[2], x, y - 8, 12, DIM, "right", room=room.width - 230)
        else:
            seen = sum(tile.score is not None for tile in self._tiles)
            canvas.text(f"{seen} of {len(self._tiles)} kinds", x, y, 16, DIM, "right", "bold")
        self.draw_tiles(canvas, room)
