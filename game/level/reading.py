"""Read a level and all that it includes, and gather every error in them."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from components.animals import Species, Temper
from components.scenery import Kind
from components.values.call import ANIMALS_EVERY, Call
from components.values.color import WHITE, Color
from components.values.mesh import X
from components.values.route import Route
from game.audio.recordings import MAX_RECORDINGS, MAX_SOUND_MEGABYTES, Recording, recording_of
from game.level import schema
from game.level.document import MAX_MEGABYTES, Document, Source
from game.level.fields import tidy
from game.level.problems import BadFileError, Problem
from game.level.routing import bare_road, closed, route_of
from game.level.screening import Sampled, too_many
from game.level.sets import Entries, nesting_faults, placing_faults
from game.level.shipped import shipped_scenery
from game.level.storage import Disk, Pack, as_path, is_pack
from game.level.validation import refuse_newer, validated
from game.scenery import catalog
from game.scenery.animals.own_poses import own_poses
from game.scenery.pictures import Drawing, read_drawing
from game.scenery.stock import Stock
from game.support.errors import UserError, suggestion

MAX_FILES = 64
MAX_PICTURES = 200
ABSOLUTE_PATH = (
    "this path is absolute, so it breaks on another machine; "
    "put the file beside the level, and give its path from there"
)
OWN_RARE = "showing off"
PICTURE_GIRTH = 0.3  # the share of a picture's half width that is solid, unless its author says


class Named(NamedTuple):
    """A file that one of the level's files names."""

    source: Source
    name: str
    path: Path


class Contents(NamedTuple):
    """What a file and its includes say, and what is wrong with them."""

    is_level: bool
    level: schema.LevelFile | None
    source: Source
    kinds: dict[str, Stock]
    sets: dict[str, Entries]
    problems: list[Problem]
    files: set[Path]
    storage: Disk
    named: list[Named]
    recordings: tuple[Recording, ...]


@dataclass
class ParsedLevel:
    """What a level's files say, with every kind and set name checked."""

    level: schema.LevelFile
    source: Source
    route: Route
    kinds: dict[str, Stock]
    sets: dict[str, Entries]
    warnings: list[Problem]
    files: set[Path]
    storage: Disk
    named: list[Named]
    """In the order in which they were opened. Shipped scenery files are left out."""
    written: int
    """How many of the level's segments are in the file. `loop = "auto"` added the rest."""
    recordings: tuple[Recording, ...] = ()

    def segment_source(self, number: int) -> Source:
        return self.source / "segment" / number if number < self.written else self.source / "loop"

    def sets_in_use(self) -> list[str]:
        segments = self.level.segment
        names = dict.fromkeys(name for segment in segments for name in segment.use)
        names |= {entry.set: None for each in segments for entry in each.scenery if entry.set is not None}
        for name in (found := list(names)):  # which grows, as sets are found within sets
            for entry, _ in self.sets[name]:
                if entry.set is not None and entry.set not in names:
                    names[entry.set] = None
                    found.append(entry.set)
        return found

    def stock(self, name: str) -> Stock:
        return self.kinds.get(name) or catalog.shipped(name)


def _table(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


@dataclass
class _Reader:
    storage: Disk
    named: list[Named] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    files: set[Path] = field(default_factory=set)
    documents: dict[str, Document] = field(default_factory=dict)
    """By real path. Each comes after those that it includes, so that its names override theirs."""
    whole: bool = True
    """Every file could be read, so a name that none defines is a mistake."""
    pictures: int = 0
    recordings: list[Recording] = field(default_factory=list)

    def open(self, path: Path, chain: tuple[str, ...] = ()) -> Document:
        self.files.add(self.storage.on_disk(path))
        document = Document(path, self.storage.read)
        if not document.data and not document.syntax_errors:
            raise BadFileError(
                [document.whole("the file is empty; it needs format = 1, and a level needs a [[segment]]")]
            )
        refuse_newer(document, schema.FORMAT)
        names = document.data.get("include")
        for number, name in enumerate(names if isinstance(names, list) else [names]):
            if isinstance(name, str):
                source = Source(document, ("include", number) if isinstance(names, list) else ("include",))
                try:
                    self._include(name, source, (*chain, self.storage.real(path)))
                except BadFileError as error:
                    self.problems += error.problems
                    self.whole = False
        self.documents[self.storage.real(path)] = document
        return document

    def _find(self, name: str, source: Source) -> Path:
        """Any file that a level names is found by this, so that it is watched and packed, and is then read
        through `storage`. Raises a UserError that gives the cause."""
        path = self.storage.locate(name, source.document.path)
        self.files.add(self.storage.on_disk(path))
        self.named.append(Named(source, name, path))
        if PureWindowsPath(as_path(name)).anchor:  # which also finds a leading /
            self.problems.append(source.warning(ABSOLUTE_PATH))
        return path

    def _include(self, name: str, source: Source, chain: tuple[str, ...]) -> None:
        try:
            path = self._find(name, source)
        except UserError as error:
            raise BadFileError([source.error(f'cannot include "{name}": {error}')]) from None
        if not self.storage.is_file(path) or self.storage.real(path) == chain[-1]:
            self.named.pop()
            path = shipped_scenery().get(tidy(name).removesuffix(".toml"), path)
        if not self.storage.is_file(path):
            fault = "it is a folder" if os.path.isdir(path) else f"there is no file {path}"  # noqa: PTH112
            hint = suggestion(name, shipped_scenery()).replace("the choices", "the shipped scenery files")
            raise BadFileError([source.error(f'cannot include "{name}": {fault}{hint}')])
        real = self.storage.real(path)
        if real in chain:
            circle = " includes ".join(Path(link).name for link in (*chain[chain.index(real) :], real))
            raise BadFileError([source.error(f"the includes are circular: {circle}")])
        if real not in self.documents:
            if len(self.documents) + len(chain) >= MAX_FILES:
                raise BadFileError([source.error(f"a level can be made of {MAX_FILES} files at the most")])
            self.open(path, chain)

    def names(self, table: str) -> set[str]:
        names: set[str] = set()
        for document in self.documents.values():
            own: set[str] = set()
            for name in _table(document.data.get(table)):
                if tidy(name) in own:
                    message = f'"{name}" is given twice, since names ignore letter case and outer spaces'
                    self.problems.append(Source(document, (table, name)).error(message))
                own.add(tidy(name))
            names |= own
        return names

    def own_kinds(self, document: Document) -> dict[str, Stock]:
        """Reads the unvalidated table, so that a broken picture is reported whatever else is wrong."""
        kinds = {}
        for name, table in _table(document.data.get("kinds")).items():
            source = Source(document, ("kinds", name))
            try:
                own = schema.OwnKindSpec.model_validate(table, context={"shipped kind": catalog.NAMES})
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
            drawing = read_drawing(self._find(file, source), self.storage.read)
        except UserError as error:
            self.problems.append(source.error(f'cannot use "{file}": {error}', of_value=True))
            return None
        self.problems += (source.warning(each.replace("{file}", f'"{file}"')) for each in drawing.warnings)
        return drawing

    def _call(self, own: schema.OwnKindSpec, is_animal: bool, source: Source) -> Call | None:
        if own.sound is None:
            return None
        every = (ANIMALS_EVERY if is_animal else 0) if own.sound_every is None else own.sound_every
        try:
            if len(self.recordings) == MAX_RECORDINGS:
                raise UserError(f"a level can have {MAX_RECORDINGS} sounds at the most")
            data = self.storage.read(self._find(own.sound, source), MAX_SOUND_MEGABYTES)
            self.recordings.append(recording := recording_of(data, loops=not every))
        except UserError as error:
            self.problems.append(source.error(f'cannot use "{own.sound}": {error}', of_value=True))
            return None
        return Call(recording.name, every, recording.seconds)

    def _poses(self, poses: schema.PosesSpec | None, source: Source) -> dict[str, list[Drawing]]:
        drawings = {}
        for key, files in poses.model_dump(exclude_none=True).items() if poses else ():
            if isinstance(files, str):
                read = [self._drawing(files, source / key)]
            else:
                read = [self._drawing(file, source / key / number) for number, file in enumerate(files)]
            drawings[key] = [drawing for drawing in read if drawing]
        return drawings

    def _own_picture(self, name: str, own: schema.OwnKindSpec, source: Source) -> Stock | None:
        drawing = self._drawing(own.art or "", source / "art")
        more = self._poses(own.poses, source / "poses")
        if drawing is None:
            return None
        poses, is_flipped = own_poses(drawing, more), own.faces == "right" and own.mirror
        for picture in set(poses) if is_flipped else ():
            picture.details[0].views[0][..., X] *= -1
        girth = round(PICTURE_GIRTH * poses[0].radius, 2)  # rounded, so a small edit seldom changes it
        is_animal = own.temper is not None or own.poses is not None
        species = Species(rare=OWN_RARE if "rare" in more else None) if is_animal else None
        kind = Kind(name, poses, girth=girth, shadow=0.7 * poses[0].radius, species=species)
        return Stock(kind, 1.0, "", mirrored=is_flipped)

    def _own_kind(self, name: str, own: schema.OwnKindSpec, source: Source) -> Stock | None:
        stock = catalog.shipped(own.like) if own.like else self._own_picture(name, own, source)
        call = self._call(own, bool(stock and (stock.kind.species or stock.kind.call)), source / "sound")
        if stock is None:
            return None
        if own.color and stock.color == WHITE:
            self.problems.append((source / "color").warning("this kind takes no color, so it has no effect"))
        height = own.height or stock.height
        kind = replace(stock.kind, name=name, mirrors=own.mirror, call=call or stock.kind.call)
        if own.temper and kind.species:
            kind = replace(kind, species=replace(kind.species, temper=Temper(own.temper)))
        elif own.temper:
            self.problems.append(
                (source / "temper").error(f'"{own.like}" is not an animal, so it has no temper')
            )
        if own.solid is not None:
            kind = replace(
                kind, girth=own.solid / height, barrier=kind.barrier and own.solid > 0, is_round=True
            )
        if colors := tuple(map(Color.of, own.color or ())):
            stock = replace(stock, color=colors[0], colors=colors if len(colors) > 1 else ())
        return replace(stock, kind=kind, height=height)


def _storage_of(path: Path) -> tuple[Disk, Path]:
    """What holds the level, and its own file there."""
    if not is_pack(path):
        return Disk(), path
    try:
        pack = Pack(path)
        return pack, pack.level(MAX_MEGABYTES)
    except UserError as error:
        raise BadFileError([Problem(path, 1, 1, str(error))], [path]) from None


def _set_faults(sets: dict[str, Entries], level: schema.LevelFile | None, source: Source) -> list[Problem]:
    placers = [(entry, own) for entries in sets.values() for entry, own in entries if entry.set is not None]
    placers += [
        (entry, source / "segment" / number / "scenery" / place)
        for number, segment in enumerate(level.segment if level else ())
        for place, entry in enumerate(segment.scenery)
        if entry.set is not None
    ]
    return nesting_faults(sets) or list(placing_faults(sets, placers))


def _validate(
    documents: list[Document], model: type[schema.SceneryFile], context: dict[str, Any]
) -> tuple[schema.LevelFile | None, dict[str, Entries], list[Problem]]:
    """The last document is of that model, and the others are what it includes."""
    sets: dict[str, Entries] = {}
    problems: list[Problem] = []
    for document in documents:
        file = validated(
            document, model if document is documents[-1] else schema.SceneryFile, problems, context
        )
        for name, named in file.sets.items() if file else ():
            source = Source(document, ("sets", name, "scenery"))
            sets[tidy(name)] = [(entry, source / number) for number, entry in enumerate(named.scenery)]
    source = Source(documents[-1], ())
    level = file if isinstance(file, schema.LevelFile) else bare_road(source)
    return level, sets, problems + _set_faults(sets, level, source)


def read_contents(path: Path, is_scenery: Callable[[dict[str, Any]], bool] = lambda _: False) -> Contents:
    """A level's, unless `is_scenery` says otherwise of its TOML. Raises a BadFileError if unreadable."""
    storage, path = _storage_of(path)
    reader = _Reader(storage)
    try:
        top = reader.open(path)
        if isinstance(segments := top.data.get("segment"), list):
            top.limit_segments(len(segments))
    except BadFileError as error:
        raise BadFileError(error.problems, reader.files) from None

    context: dict[str, Any] = {"shipped kind": catalog.NAMES}
    names = {"kind": {*reader.names("kinds"), *catalog.NAMES, schema.POND}, "set": reader.names("sets")}
    context |= names if reader.whole else {}
    width = _table(top.data.get("road")).get("width", schema.RoadSpec().width)
    context["width"] = width if isinstance(width, int | float) and width <= 30 else 0

    kinds: dict[str, Stock] = {}
    for document in reader.documents.values():
        kinds |= reader.own_kinds(document)
    context["kinds without text"] = {
        *(name for name in (*catalog.NAMES, schema.POND) if name not in (*kinds, "sign")),
        *(name for name, stock in kinds.items() if not stock.takes_text),
    }
    is_level, documents = not is_scenery(top.data), list(reader.documents.values())
    model = schema.LevelFile if is_level else schema.SceneryFile
    if any(document.is_large for document in documents):
        sampled = [Sampled(document) if document.is_large else document for document in documents]
        level, sets, problems = _validate(sampled, model, context)
        if level and not problems and (fault := too_many(sampled, level, sets)):
            problems.append(fault)
        if problems:
            raise BadFileError(reader.problems + problems, reader.files)
    level, sets, problems = _validate(documents, model, context)
    source, problems = Source(top, ()), reader.problems + problems
    return Contents(
        is_level,
        level,
        source,
        kinds,
        sets,
        problems,
        reader.files,
        storage,
        reader.named,
        tuple(reader.recordings),
    )


def parse_level(path: Path) -> ParsedLevel:
    """Raises a BadFileError with every error found."""
    return as_level(read_contents(path))


def as_level(contents: Contents) -> ParsedLevel:
    _, level, source, kinds, sets, problems, files, storage, named, recordings = contents
    written = len(level.segment) if level else 0
    level = closed(level, source, problems) if level else None
    route = route_of(level, source, problems) if level else None
    if not (level and route) or any(not problem.is_warning for problem in problems):
        raise BadFileError(problems, files)
    return ParsedLevel(
        level, source, route, kinds, sets, problems, files, storage, named, written, recordings
    )
