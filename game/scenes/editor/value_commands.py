"""What the inspector's fields do, to all that is selected."""

import time
from typing import Any

from game.editor.addresses import is_entry
from game.editor.entries import ANGLED_ANIMALS, Entry
from game.editor.selection import Selection
from game.editor.shipped_sets import includes_for
from game.editor.text.changes import Change, Put
from game.editor.typed_values import read, starter, stepped
from game.editor.value_types import Sort
from game.editor.values import Setting, Value, value_of
from game.level.build.entries import stock_of
from game.level.build.sky import sun_path
from game.level.parse.document import Key
from game.level.parse.problems import Problem
from game.level.schema.fields import tidy
from game.scenes.editor import commands
from game.scenes.editor.editor import Editor
from game.scenes.editor.inspection import Refusal, Slide
from game.support.errors import UserError

PATIENCE = 0.25  # seconds; a level that takes longer over a dragged number waits for the drop
LAST_MINUTE, MINUTE_STEP = 24 * 60 - 1, 5


def shown_value(editor: Editor) -> Value:
    """Of the leading selection, with whatever is held."""
    value, held = value_of(editor.sources[-1]), editor.inspection.held
    return value.after(value.changes(held)) if held else value


def implied(editor: Editor, path: Key) -> Any:
    """What a key comes to when it is left out, if that is known."""
    parsed, source = editor.draft.parsed, editor.sources[-1]
    if path == ("height",) and is_entry(source.key) and (kind := Entry(parsed, source).spec.kind):
        return round(stock_of(parsed.kinds, kind).height, 2)
    if path == ("angle",) and is_entry(source.key) and Entry(parsed, source).has_body:
        return None
    if path == ("width",) and editor.segment is not None:
        return parsed.level.road.width
    value = shown_value(editor)
    holder = value.at(*path[:-1])
    return holder.members.get(path[-1]) if holder.type.sort is Sort.LIST else value.at(*path).type.default


def _changes(editor: Editor, settings: list[Setting]) -> list[Change]:
    changes: list[Change] = []
    for value in map(value_of, editor.sources):
        reachable = [each for each in settings if value.reaches(each[0])]
        changes += value.changes([one for each in reachable for one in value.with_displaced(*each)])
    lead = value_of(editor.sources[-1])
    sets = [new for path, new in settings if lead.at(*path).type.sort is Sort.SET and new is not None]
    return [*changes, *includes_for(editor.draft.parsed, sets), *_format_for_angle(editor, settings)]


def _format_for_angle(editor: Editor, settings: list[Setting]) -> list[Change]:
    """An older format takes an animal's `angle` and ignores it, so no fault would raise it."""
    is_turned = dict(settings).get(("angle",)) is not None and any(each.has_body for each in editor.entries)
    is_too_old = editor.draft.data["format"] < ANGLED_ANIMALS
    return [Put(("format",), ANGLED_ANIMALS)] if is_turned and is_too_old else []


def _apply(editor: Editor, label: str, settings: list[Setting]) -> None:
    changes = _changes(editor, settings)
    is_of_the_road = any(each.key[0] in ("segment", "loop") and len(each.key) <= 3 for each in changes)
    editor.apply(label, *commands.closed_again(editor, changes) if is_of_the_road else (changes, ""))


def _attempt(editor: Editor, path: Key, new: Any) -> None:
    inspection = editor.inspection
    name = " ".join(part for part in path if isinstance(part, str))
    label, reasons = f"{'Reset' if new is None else 'Set'} {name}", []
    together = [*(each for each in inspection.held if each[0][: len(path)] != path), (path, new)]
    for settings in together, together[-1:]:
        try:
            _apply(editor, label, settings)
        except UserError as error:
            reasons.append(str(error).partition("\n")[0])
        else:
            inspection.let_go()
            return
        if len(together) == 1:
            break
    inspection.held, inspection.refusal = together, Refusal(path, reasons[0])


def set_value(editor: Editor, path: Key, new: Any) -> None:
    """None goes back to the default."""
    editor.inspection.picking = None
    if commands.may_change_selected(editor):
        with editor.changing():
            _attempt(editor, path, new)


def type_value(editor: Editor, path: Key, text: str) -> None:
    type_ = shown_value(editor).at(*path).type
    try:
        new = read(type_, text)
        if new is None and type_.is_required and not shown_value(editor).may_lose(path):
            raise UserError("It cannot be left out")
    except UserError as error:
        editor.inspection.refusal = Refusal(path, str(error), text)
    else:
        set_value(editor, path, new)


def reset(editor: Editor, path: Key) -> None:
    """What was refused is only forgotten."""
    inspection = editor.inspection
    if (
        inspection.refusal
        and inspection.refusal.path == path
        and dict(inspection.held).get(path, 0) is not None
    ):
        inspection.let_go()
    else:
        set_value(editor, path, None)


def add(editor: Editor, path: Key) -> None:
    """A table, or an item of a list."""
    table, inspection = shown_value(editor), editor.inspection
    holder, type_ = table.at(*path[:-1]), table.at(*path).type
    inspection.opened |= {path[:-1]: True, path: True}
    inspection.pages[path[:-1]] = len(holder.members)
    is_a_corner = type_.sort is Sort.LIST and type_.most == 2 and holder.members
    set_value(editor, path, holder.members[len(holder.members) - 1] if is_a_corner else starter(type_))


def add_named(editor: Editor, path: Key, name: str) -> None:
    if tidy(name) in map(tidy, shown_value(editor).at(*path).members):
        editor.inspection.refusal = Refusal(path, f"There is a “{name.strip()}” already")
    elif name.strip():
        add(editor, (*path, name.strip()))


def mark_meant(editor: Editor, warning: Problem) -> None:
    editor.select(Selection((warning.file, warning.table)))
    set_value(editor, ("meant", len(shown_value(editor).at("meant").members)), warning.topic)


def _follow(editor: Editor, slide: Slide) -> None:
    draft, began = editor.draft, time.perf_counter()
    with editor.changing():
        if slide.text == draft.text:
            draft.undo()
        before = draft.text
        if slide.value != slide.start:
            _attempt(editor, slide.path, slide.value)
        slide.text = None if draft.text == before else draft.text
    slide.followed, slide.is_live = slide.value, time.perf_counter() - began < PATIENCE


def slide(editor: Editor, path: Key, steps: int) -> None:
    inspection, value = editor.inspection, shown_value(editor).at(*path)
    if not inspection.slide:
        if not commands.may_change_selected(editor):
            return
        starts = value.written, implied(editor, path), starter(value.type)
        start = next(each for each in starts if each is not None)
        inspection.slide = Slide(path, start, start)
    inspection.slide.value = stepped(value.type, inspection.slide.start, steps)
    if inspection.slide.is_live:
        _follow(editor, inspection.slide)


def drop(editor: Editor) -> None:
    last, editor.inspection.slide = editor.inspection.slide, None
    if last and last.followed != last.value:
        _follow(editor, last)


def clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def slide_sun(editor: Editor, share: float) -> None:
    """Only the light changes until it is let go, so it is smooth on any level."""
    minutes = min(MINUTE_STEP * round(share * LAST_MINUTE / MINUTE_STEP), LAST_MINUTE)
    editor.inspection.minutes = minutes
    sun = editor.draft.parsed.level.sun.model_copy(update={"time": clock(minutes)})
    editor.world.light(sun_path(sun), editor.step)


def drop_sun(editor: Editor, path: Key) -> None:
    minutes, editor.inspection.minutes = editor.inspection.minutes, None
    if minutes is not None:
        editor.is_noon = False
        set_value(editor, path, clock(minutes))
