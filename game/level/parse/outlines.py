"""A level's areas and buildings, from all its files. It may replace the included ones, or leave them out."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.level.parse.document import MOST_TABLES, Document, Source
from game.level.parse.includes import as_table
from game.level.parse.problems import Problem
from game.level.schema.files import LevelFile, SceneryFile

OUTLINES = "area", "building"
MAX_POINTS = 500_000  # of each


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def written_in(documents: Sequence[Document], table: str) -> list[Source]:
    return [
        Source(each, (table, number))
        for each in documents
        for number in range(len(_as_list(each.data.get(table))))
    ]


def outline_sources(documents: Sequence[Document], table: str) -> list[Source]:
    """From the bottom up. The last document is the level's own, whose tables cover the others."""
    own = documents[-1]
    layers = dict(enumerate(written_in(documents[:-1], table)))
    for number in own.data.get("leave_out", {}).get(table, ()):
        layers.pop(number, None)
    for number, each in enumerate(own.data.get(table, ())):
        layers[each.get("replaces", -1 - number)] = Source(own, (table, number))
    return list(layers.values())


def _faults(documents: Sequence[Document], table: str) -> Iterator[Problem]:
    own, count, taken = documents[-1], len(written_in(documents[:-1], table)), set()
    numbers = [
        (Source(own, ("leave_out", table, place)), number)
        for place, number in enumerate(own.data.get("leave_out", {}).get(table, ()))
    ]
    numbers += [
        (Source(document, (table, place, "replaces")), each["replaces"])
        for document in documents
        for place, each in enumerate(document.data.get(table, ()))
        if "replaces" in each
    ]
    for source, number in numbers:
        if source.document is not own:
            yield source.error(f"only the level's own file can replace an included {table}")
        elif number >= count:
            has = f"{count:,}, numbered from 0" if count else "none"
            yield source.error(f"there is no included {table} {number:g}; the included files have {has}")
        elif number in taken:
            yield source.error(f"the included {table} {number:g} is already replaced or left out")
        taken.add(number)


def _past_the_points(sources: list[Source], table: str) -> Iterator[Problem]:
    total = 0
    for source in sources:
        written = as_table(source.document.data[table][source.key[1]])
        total += sum(len(_as_list(each)) for each in (written.get("points"), *_as_list(written.get("holes"))))
        if total > MAX_POINTS:
            message = f"a level's {table}s can have {MAX_POINTS:,} points in all; this one passes that"
            yield (source / "points").error(message)
            return


def too_many_points(documents: Sequence[Document]) -> list[Problem]:
    """In any one file. They need not have been validated, which takes seconds for so many."""
    return [
        problem
        for document in documents
        for table in OUTLINES
        for problem in _past_the_points(written_in([document], table), table)
    ]


def with_outlines(
    level: LevelFile, files: list[SceneryFile], documents: list[Document], problems: list[Problem]
) -> LevelFile:
    """`files` are the documents' models."""
    models, outlines = dict(zip(documents, files, strict=True)), {}
    for table in OUTLINES:
        sources = outline_sources(documents, table)
        outlines[table] = [getattr(models[document], table)[key[1]] for document, key in sources]
        problems += *_faults(documents, table), *_past_the_points(sources, table)
        if len(sources) > (most := MOST_TABLES[table]):
            message = f"a level can have {most:,} {table}s in all its files; this one passes that"
            problems.append(sources[most].error(message))
    return level.model_copy(update=outlines)
