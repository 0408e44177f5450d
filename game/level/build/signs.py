"""Give each sign that has `text` its lettered board."""

from dataclasses import replace

from components.scenery import Kind
from game.level.parse.contents import ParsedLevel
from game.level.parse.document import Source
from game.level.parse.own_kinds import MAX_PICTURES
from game.level.parse.problems import BadFileError
from game.level.placement import Placement
from game.scenery.lettering import PER_SHEET, LetterSheet, missing_letters, typeset
from game.scenery.signboard import ink_for, signboard


def _texts(parsed: ParsedLevel) -> dict[Source, str]:
    """Of the entries that are in use."""
    texts: dict[Source, str] = {}
    for name in parsed.sets_in_use():
        texts |= {source: entry.text for entry, source in parsed.sets[name] if entry.text}
    for number, segment in enumerate(parsed.level.segment):
        for place, entry in enumerate(segment.scenery):
            if entry.text:
                texts[parsed.source / "segment" / number / "scenery" / place] = entry.text
    return texts


def _cells(parsed: ParsedLevel, texts: dict[Source, str]) -> dict[str, tuple[LetterSheet, int]]:
    """The sheet that each different text is on, and its cell there."""
    distinct = list(dict.fromkeys(texts.values()))
    pictures = sum(
        len({pose.picture for pose in stock.kind.poses if pose.picture}) for stock in parsed.kinds.values()
    )
    if len(distinct) > (room := max(MAX_PICTURES - pictures, 0) * PER_SHEET):
        source = next(source for source, text in texts.items() if text == distinct[room])
        limit = f"a level can have {MAX_PICTURES} pictures at the most, and {PER_SHEET} texts count as one"
        raise BadFileError([(source / "text").error(f"{limit}; this text passes that")])
    cells: dict[str, tuple[LetterSheet, int]] = {}
    for start in range(0, len(distinct), PER_SHEET):
        own = distinct[start : start + PER_SHEET]
        sheet = LetterSheet(tuple(map(typeset, own)))
        cells |= {text: (sheet, cell) for cell, text in enumerate(own)}
    return cells


def with_lettering(parsed: ParsedLevel, placements: list[Placement]) -> list[Placement]:
    """A lettered sign keeps its kind's name and girth, so it rides as a plain one does."""
    if not (texts := _texts(parsed)):
        return placements
    for source, text in texts.items():
        if missing := missing_letters(text):
            message = "a font of the player's machine draws what it can, and the rest show as boxes"
            parsed.warnings.append(
                (source / "text").warning(f"the signs' font lacks {' '.join(missing)}; {message}")
            )
    cells = _cells(parsed, texts)
    kinds: dict[tuple[Kind, str, str], Kind] = {}

    def lettered(placement: Placement, text: str) -> Placement:
        key = placement.kind, text, ink_for(placement.color)
        if key not in kinds:
            kinds[key] = replace(placement.kind, poses=(signboard(*cells[text], key[2]),))
        return placement._replace(kind=kinds[key], mirrored=False)

    return [
        lettered(placement, texts[placement.source]) if placement.source in texts else placement
        for placement in placements
    ]
