"""Make an author's own kinds, from their pictures and sounds."""

from dataclasses import dataclass, field, replace

from components.animals import Species, Temper
from components.scenery import Kind
from components.values.call import ANIMALS_EVERY, Call
from components.values.color import WHITE, Color
from components.values.mesh import X
from game.audio.recordings import MAX_RECORDINGS, MAX_SOUND_MEGABYTES, Recording, recording_of
from game.level.parse.document import Document, Source
from game.level.parse.includes import FileReader, as_table
from game.level.schema.fields import tidy
from game.level.schema.kinds import OwnKindSpec, PosesSpec
from game.scenery import catalog
from game.scenery.animals.own_poses import own_poses
from game.scenery.pictures import Drawing, read_drawing, standing
from game.scenery.stock import Stock
from game.support.errors import UserError

MAX_PICTURES = 200
OWN_RARE = "showing off"
PICTURE_GIRTH = 0.3  # the share of a picture's half width that is solid, unless its author says


def _girth(drawing: Drawing) -> float:
    """Stored rides have that of the unmended picture, so it stands unless it is wider than what is drawn."""
    radius = standing(drawing).radius
    girth = PICTURE_GIRTH * standing(drawing.unmended or drawing).radius
    return round(girth if girth < radius else PICTURE_GIRTH * radius, 2)  # so a small edit seldom changes it


@dataclass
class OwnKinds:
    reader: FileReader
    pictures: int = 0
    recordings: list[Recording] = field(default_factory=list)

    def of(self, document: Document) -> dict[str, Stock]:
        """Reads the unvalidated table, so that a broken picture is reported whatever else is wrong."""
        kinds = {}
        for name, table in as_table(document.data.get("kinds")).items():
            source = Source(document, ("kinds", name))
            try:
                own = OwnKindSpec.model_validate(table, context={"shipped kind": catalog.NAMES})
            except ValueError:
                continue  # reported with the rest of its file
            if stock := self._own_kind(tidy(name), own, source):
                kinds[tidy(name)] = stock
        return kinds

    def _drawing(self, file: str, source: Source) -> Drawing | None:
        try:
            self.pictures += 1
            if self.pictures > MAX_PICTURES:
                raise UserError(f"a level can have {MAX_PICTURES} pictures at the most")
            drawing = read_drawing(self.reader.find(file, source), self.reader.storage.read)
        except UserError as error:
            self.reader.problems.append(source.error(f'cannot use "{file}": {error}', of_value=True))
            return None
        self.reader.problems += (
            source.warning(each.replace("{file}", f'"{file}"')) for each in drawing.warnings
        )
        return drawing

    def _call(self, own: OwnKindSpec, is_animal: bool, source: Source) -> Call | None:
        if own.sound is None:
            return None
        every = (ANIMALS_EVERY if is_animal else 0) if own.sound_every is None else own.sound_every
        try:
            if len(self.recordings) == MAX_RECORDINGS:
                raise UserError(f"a level can have {MAX_RECORDINGS} sounds at the most")
            data = self.reader.storage.read(self.reader.find(own.sound, source), MAX_SOUND_MEGABYTES)
            self.recordings.append(recording := recording_of(data, loops=not every))
        except UserError as error:
            self.reader.problems.append(source.error(f'cannot use "{own.sound}": {error}', of_value=True))
            return None
        return Call(recording.name, every, recording.seconds)

    def _poses(self, poses: PosesSpec | None, source: Source) -> dict[str, list[Drawing]]:
        drawings = {}
        for key, files in poses.model_dump(exclude_none=True).items() if poses else ():
            if isinstance(files, str):
                read = [self._drawing(files, source / key)]
            else:
                read = [self._drawing(file, source / key / number) for number, file in enumerate(files)]
            drawings[key] = [drawing for drawing in read if drawing]
        return drawings

    def _own_picture(self, name: str, own: OwnKindSpec, source: Source) -> Stock | None:
        drawing = self._drawing(own.art or "", source / "art")
        more = self._poses(own.poses, source / "poses")
        if drawing is None:
            return None
        poses, is_flipped = own_poses(drawing, more), own.faces == "right" and own.mirror
        for picture in set(poses) if is_flipped else ():
            picture.details[0].views[0][..., X] *= -1
        is_animal = own.temper is not None or own.poses is not None
        species = Species(rare=OWN_RARE if "rare" in more else None) if is_animal else None
        kind = Kind(name, poses, girth=_girth(drawing), shadow=0.7 * poses[0].radius, species=species)
        return Stock(kind, 1.0, "", mirrored=is_flipped)

    def _own_kind(self, name: str, own: OwnKindSpec, source: Source) -> Stock | None:
        stock = catalog.shipped(own.like) if own.like else self._own_picture(name, own, source)
        call = self._call(own, bool(stock and (stock.kind.species or stock.kind.call)), source / "sound")
        if stock is None:
            return None
        if own.color and stock.color == WHITE:
            self.reader.problems.append(
                (source / "color").warning("this kind takes no color, so it has no effect")
            )
        height = own.height or stock.height
        kind = replace(stock.kind, name=name, mirrors=own.mirror, call=call or stock.kind.call)
        kind = replace(kind, rare_call=None) if call else kind
        if own.temper and kind.species:
            kind = replace(kind, species=replace(kind.species, temper=Temper(own.temper)))
        elif own.temper:
            self.reader.problems.append(
                (source / "temper").error(f'"{own.like}" is not an animal, so it has no temper')
            )
        if own.solid is not None:
            kind = replace(
                kind, girth=own.solid / height, barrier=kind.barrier and own.solid > 0, is_round=True
            )
        if colors := tuple(map(Color.of, own.color or ())):
            stock = replace(stock, color=colors[0], colors=colors if len(colors) > 1 else ())
        return replace(stock, kind=kind, height=height)
