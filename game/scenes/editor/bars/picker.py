"""What takes the place of the inspector's rows while a choice, a name or a colour is picked."""

import colorsys
from collections.abc import Iterator
from functools import partial

from components.values.color import Color
from game.assignments.assignment import acts_of
from game.editor.shipped_sets import homes
from game.editor.typed_values import words_for
from game.editor.value_types import Sort, ValueType
from game.editor.values import Value
from game.level.parse.contents import ParsedLevel
from game.level.parse.document import Key
from game.level.schema.entries import POND
from game.level.schema.fields import tidy
from game.scenery import catalog
from game.scenes.editor.assignment_commands import animal_kinds
from game.scenes.editor.bars.rows import BACK, ROW, TEXT, ink_of, name_of
from game.scenes.editor.bars.toolbar import tool
from game.scenes.editor.editor import Editor
from game.scenes.editor.value_commands import set_value, shown_value
from game.ui.containers import Row, grid_rows
from game.ui.fields import TextField
from game.ui.icons import chevron
from game.ui.labels import Label
from game.ui.lists import ScrollList
from game.ui.value_fields import Swatch
from game.ui.widget import Widget

HUES = 0, 22, 42, 60, 90, 130, 175, 210, 260, 325
SHADES = (0.2, 0.97), (0.45, 0.92), (0.75, 0.88), (0.5, 0.68), (0.72, 0.62), (0.4, 0.45), (0.7, 0.36)
"""Saturation and value."""
SEARCHED_FROM = 16  # choices


def _colors() -> Iterator[str]:
    rows = [[(hue / 360, *shade) for hue in HUES] for shade in SHADES]
    greys = [(0.0, 0.0, 1 - step / len(HUES)) for step in range(len(HUES))]
    for each in (each for row in (*rows, greys) for each in row):
        yield Color(*(round(255 * channel) for channel in colorsys.hsv_to_rgb(*each))).hex


def choices_for(parsed: ParsedLevel, type_: ValueType) -> list[str | bool]:
    """The level's own names come first."""
    match type_.sort:
        case Sort.KIND:
            return list(dict.fromkeys((*parsed.kinds, *sorted((*catalog.NAMES, POND)))))
        case Sort.SHIPPED_KIND:
            return [*sorted(catalog.NAMES)]
        case Sort.SET:
            return list(dict.fromkeys((*parsed.sets, *sorted(homes()))))
        case Sort.COLOR:
            return [*_colors()]
    return list(type_.choices)


def _choices(editor: Editor, table: Value, path: Key) -> list[str | bool]:
    type_ = table.at(*path).type
    if type_.sort is Sort.ANIMAL:
        return [*animal_kinds(editor)]
    if type_.sort is Sort.ACT:
        kind = animal_kinds(editor).get(tidy(table.at(*path[:-1], "subject").written))
        return [*sorted(acts_of(kind))] if kind else []
    return choices_for(editor.draft.parsed, type_)


def picker(editor: Editor, path: Key) -> list[Widget]:
    state, table = editor.inspection, shown_value(editor)
    value, name = table.at(*path), name_of(path)
    choices = _choices(editor, table, path)
    has_search = len(choices) > SEARCHED_FROM and value.type.sort is not Sort.COLOR
    named = table.at(*(path[:-1] if isinstance(path[-1], int) else path)).type

    def cell(choice: str | bool) -> Widget:
        pick, words = partial(set_value, editor, path, choice), words_for(choice)
        if value.type.sort is Sort.COLOR:
            return Swatch(words, pick, words, ink=ink_of(choice), leads_to=name)
        is_on = tidy(value.type.default if value.written is None else value.written) == choice
        return tool(
            words,
            pick,
            named.about,
            ("choice", words),
            text_size=TEXT,
            width=None,
            is_on=is_on,
            leads_to=name,
        )

    found = [each for each in choices if state.search.strip().casefold() in words_for(each).casefold()]
    rows = grid_rows(list(map(cell, found)), len(HUES) if value.type.sort is Sort.COLOR else 2, 3)
    back = tool("", state.back, BACK, icon=partial(chevron, -90), width=28, height=ROW, leads_to=name)
    change = partial(setattr, state, "search")
    search = TextField("Find", text=state.search, change=change, longest=40, text_size=TEXT, grow=2)
    head = Row(
        [back, Label(named.title, TEXT, weight="bold", grow=1), *[search] * has_search], gap=6, height=ROW
    )
    return [head, ScrollList(rows, ROW, gap=3, bar_gap=2, key=("picker", name, state.search))]
