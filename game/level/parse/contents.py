"""Read a level and all that it includes, and gather every error in them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from components.values.route import Route
from game.audio.recordings import Recording
from game.land.height_picture import HeightPicture
from game.level.parse.document import Document, Source
from game.level.parse.heights import read_heights
from game.level.parse.includes import FileReader, Named, as_table, storage_of
from game.level.parse.outlines import outline_sources, too_many_points, with_outlines
from game.level.parse.own_kinds import OwnKinds
from game.level.parse.problems import BadFileError, Problem
from game.level.parse.route import bare_road, closed, route_of
from game.level.parse.samples import Sampled, too_many
from game.level.parse.sets import Entries, nesting_faults, placing_faults
from game.level.parse.storage import Disk
from game.level.parse.validation import validated
from game.level.schema.entries import POND
from game.level.schema.fields import tidy
from game.level.schema.files import LevelFile, RoadSpec, SceneryFile
from game.scenery import catalog
from game.scenery.stock import Stock

SETTINGS = {"camera", "display", "sound", "keys"}  # the tables of a settings file


class Contents(NamedTuple):
    """What a file and its includes say, and what is wrong with them."""

    is_level: bool
    level: LevelFile | None
    source: Source
    kinds: dict[str, Stock]
    sets: dict[str, Entries]
    problems: list[Problem]
    files: set[Path]
    storage: Disk
    named: list[Named]
    recordings: tuple[Recording, ...]
    picture: HeightPicture | None
    documents: Sequence[Document]


@dataclass
class ParsedLevel:
    """What a level's files say, with every kind and set name checked."""

    level: LevelFile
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
    picture: HeightPicture | None = None
    """Of its land's heights."""
    documents: Sequence[Document] = ()
    """Each comes after those that it includes."""

    def segment_source(self, number: int) -> Source:
        return self.source / "segment" / number if number < self.written else self.source / "loop"

    def outline_sources(self, table: str) -> list[Source]:
        """Of each "area" or "building", whichever file it is in."""
        return outline_sources(self.documents, table)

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


def _set_faults(sets: dict[str, Entries], level: LevelFile | None, source: Source) -> list[Problem]:
    placers = [(entry, own) for entries in sets.values() for entry, own in entries if entry.set is not None]
    placers += [
        (entry, source / "segment" / number / "scenery" / place)
        for number, segment in enumerate(level.segment if level else ())
        for place, entry in enumerate(segment.scenery)
        if entry.set is not None
    ]
    return nesting_faults(sets) or list(placing_faults(sets, placers))


def _checked(
    document: Document, model: type[SceneryFile], context: dict[str, Any], storage: Disk
) -> tuple[SceneryFile | None, list[Problem]]:
    def check() -> tuple[SceneryFile | None, list[Problem]]:
        problems: list[Problem] = []
        return validated(document, model, problems, context), problems

    return storage.remembered((type(document).__name__, document.path), (document, context), check)


def _validate(
    documents: list[Document], model: type[SceneryFile], context: dict[str, Any], storage: Disk
) -> tuple[LevelFile | None, dict[str, Entries], list[Problem]]:
    """The last document is of that model, and the others are what it includes."""
    sets: dict[str, Entries] = {}
    problems: list[Problem] = []
    files: list[SceneryFile] = []
    for document in documents:
        file, faults = _checked(
            document, model if document is documents[-1] else SceneryFile, context, storage
        )
        problems += faults
        files += [file] if file else []
        for name, named in file.sets.items() if file else ():
            source = Source(document, ("sets", name, "scenery"))
            sets[tidy(name)] = [(entry, source / number) for number, entry in enumerate(named.scenery)]
    source = Source(documents[-1], ())
    level = file if isinstance(file, LevelFile) else bare_road(source)
    if level and len(files) == len(documents):
        level = with_outlines(level, files, documents, problems)
    return level, sets, problems + _set_faults(sets, level, source)


def read_contents(
    path: Path, is_scenery: Callable[[dict[str, Any]], bool] = lambda _: False, storage: Disk | None = None
) -> Contents:
    """A level's, unless `is_scenery` says otherwise of its TOML. Raises a BadFileError if unreadable."""
    storage, path = (storage, path) if storage else storage_of(path)
    reader = FileReader(storage)
    try:
        top = reader.open(path)
        if (tables := top.data.keys() - {"format"}) and tables <= SETTINGS:
            message = (
                "this is not a level, but a settings file; give it to `safari-ride play` with --settings"
            )
            raise BadFileError([top.whole(message)])
    except BadFileError as error:
        raise BadFileError(error.problems, reader.files) from None

    context: dict[str, Any] = {"shipped kind": catalog.NAMES}
    names = {"kind": {*reader.names("kinds"), *catalog.NAMES, POND}, "set": reader.names("sets")}
    context |= names if reader.whole else {}
    width = as_table(top.data.get("road")).get("width", RoadSpec().width)
    context["width"] = width if isinstance(width, int | float) and width <= 30 else 0

    own_kinds = OwnKinds(reader)
    kinds: dict[str, Stock] = {}
    for document in reader.documents.values():
        kinds |= own_kinds.of(document)
    context["kinds without text"] = {
        *(name for name in (*catalog.NAMES, POND) if name not in (*kinds, "sign")),
        *(name for name, stock in kinds.items() if not stock.takes_text),
    }
    is_level, documents = not is_scenery(top.data), list(reader.documents.values())
    picture = read_heights(top, reader) if is_level else None
    model = LevelFile if is_level else SceneryFile
    if any(document.is_large for document in documents):
        if problems := too_many_points(documents):
            raise BadFileError(reader.problems + problems, reader.files)
        sampled = [Sampled(document) if document.is_large else document for document in documents]
        level, sets, problems = _validate(sampled, model, context, storage)
        if level and not problems and (fault := too_many(sampled, level, sets)):
            problems.append(fault)
        if problems:
            raise BadFileError(reader.problems + problems, reader.files)
    level, sets, problems = _validate(documents, model, context, storage)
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
        tuple(own_kinds.recordings),
        picture,
        documents,
    )


def parse_level(path: Path, storage: Disk | None = None) -> ParsedLevel:
    """Raises a BadFileError with every error found."""
    return as_level(read_contents(path, storage=storage))


def as_level(contents: Contents) -> ParsedLevel:
    _, level, source, kinds, sets, problems, files, storage, named, *_ = contents
    written = len(level.segment) if level else 0
    level = closed(level, source, problems) if level else None
    route = route_of(level, source, problems) if level else None
    if not (level and route) or any(not problem.is_warning for problem in problems):
        raise BadFileError(problems, files)
    return ParsedLevel(
        level,
        source,
        route,
        kinds,
        sets,
        problems,
        files,
        storage,
        named,
        written,
        contents.recordings,
        contents.picture,
        contents.documents,
    )
