"""The card of what is selected: every key of it, and its buttons."""

from collections.abc import Iterator
from functools import partial

from game.editor.addresses import handle_of, is_entry
from game.editor.entries import Entry
from game.editor.plots import is_plot
from game.editor.values import value_of
from game.level.parse.document import Source
from game.level.schema.fields import tidy
from game.scenes.editor import group_commands
from game.scenes.editor.assignment_commands import try_out
from game.scenes.editor.bars import icons
from game.scenes.editor.bars.picker import picker
from game.scenes.editor.bars.rows import ROW, Rows
from game.scenes.editor.bars.toolbar import tool
from game.scenes.editor.editor import Editor
from game.scenes.editor.metrics import GAP, INSPECTOR
from game.support.text import one_line
from game.ui.canvas import Canvas
from game.ui.containers import END, START, Anchor, Column, Row
from game.ui.geometry import Box
from game.ui.labels import Label, Paragraph, Rule
from game.ui.lists import ScrollList
from game.ui.theme import AMBER, CARD, DIM
from game.ui.value_fields import ValueField
from game.ui.widget import State, Widget

action = partial(tool, text_size=12, width=None, height=24, grow=1)


class _About(Paragraph):
    """It gives way to a control's tip."""

    def draw(self, canvas: Canvas, box: Box, state: State) -> None:
        words, ink = (state.tip, DIM) if state.tip else (self.text, self.ink)
        Paragraph(words, self.text_size, ink, max_lines=3).draw(canvas, box, state)


def warning_for(editor: Editor, thing: int) -> str:
    """What a drag would move besides this thing, to be said before it does."""
    world, entry = editor.world, editor.entry_of(thing)
    source = handle_of(world.things[thing])
    if not entry:
        key = "rail" if source.key[-1] == "turn" else source.key[-1]
        return f"It comes from its segment's {key}, so it goes where the road does"
    count = len(editor.group_of(thing))
    if not entry.is_own:
        return f"In the set “{entry.set_name}” of {source.document.path.name}: a change copies that set here"
    if entry.set_name:
        return (
            f"In the set “{entry.set_name}”: dragging moves its entry wherever it is used, {count:,} in all"
        )
    if entry.pattern == "scatter":
        return f"One of a scatter of {count:,}: a drag strews it afresh; Take out frees this one"
    return f"One of a {entry.pattern} of {count:,}: dragging moves them all" if entry.pattern else ""


def _line(editor: Editor, source: Source) -> str:
    """Finding it takes longer than an edit does, so it comes with the land."""
    name = source.document.path.name
    return (
        name
        if source.document.is_large or editor.is_behind
        else f"{name}:{source.document.position(source.key)[0]}"
    )


def _title(editor: Editor) -> str:
    source, lead, level = editor.sources[-1], editor.selected[-1], editor.draft.parsed.level
    if len(editor.selected) > 1:
        return editor.selected_name
    if is_entry(source.key):
        return Entry(editor.draft.parsed, source).name.title()
    if lead.segment is not None:
        return one_line(level.segment[lead.segment].name) or f"Segment {lead.segment}"
    if editor.chosen is not None:
        return editor.world.things[editor.chosen].kind.name.title()
    if lead.table in ("area", "beside"):
        return str(value_of(source).at("cover").written).title()
    return lead.table.title() or one_line(level.name) or editor.draft.path.stem


def _own_kind(editor: Editor) -> Source | None:
    """The table of the selected entry's kind, if that is in the level's own file."""
    entry, level = editor.entry_of(editor.chosen), editor.draft.parsed.source
    names = (name for name in editor.draft.data.get("kinds", ()) if entry and tidy(name) == entry.spec.kind)
    return next((level / "kinds" / name for name in names), None)


def _actions(editor: Editor) -> Iterator[Widget]:
    source, chosen = editor.sources[-1], editor.chosen
    if not source.key:
        return
    if is_entry(source.key) or is_plot(source.key) or editor.segments:
        yield action("Copy", partial(group_commands.duplicate, editor), "Make another after it (Ctrl+D)")
    if len(editor.selected) == 1 and source.key[0] == "assignment":
        yield action("Try it", partial(try_out, editor, int(source.key[1])), "Ride it now; Esc comes back")
    if group_commands.may_take_out(editor):
        tip = "Take this one out of its scatter, to move or delete it alone (T)"
        yield action("Take out", partial(group_commands.take_out, editor), tip)
    if kind := _own_kind(editor):
        yield action("Its kind", partial(editor.select_source, kind), "Its picture, its size and its sound")
    if chosen is not None and not editor.selected[-1].is_a_table and source.key[0] == "segment":
        yield action("Its segment", partial(editor.select, segment=int(source.key[1])), "Which brings it")
    yield action("Delete", partial(group_commands.delete, editor), "Remove it (Delete)")


def _set_maker(editor: Editor) -> Iterator[Widget]:
    if len(editor.selected) > 1 and (editor.segments or is_entry(editor.selected[-1].key)):
        tip, make = "Their scenery becomes a set, to place again", partial(group_commands.make_set, editor)
        hint = "Type a name, to make a set of them"
        yield ValueField(
            "Make a set", tip, text="", hint=hint, enter=make, longest=40, text_size=12, height=ROW
        )


def _body(editor: Editor) -> list[Widget]:
    if (path := editor.inspection.picking) is not None:
        return picker(editor, path)
    rows = Rows(editor).all() if editor.selected[-1].is_a_table else []
    actions = list(_actions(editor))
    return [
        *([Row(actions, gap=4, height=24)] if actions else []),
        *_set_maker(editor),
        ScrollList(rows, ROW, gap=3, bar_gap=2, key=("keys", editor.selected[-1].table)),
    ]


def inspector(editor: Editor) -> list[Widget]:
    if not editor.sources:
        return []
    source, chosen = editor.sources[-1], editor.chosen
    heading = [
        Label(_title(editor), 17, weight="heavy", grow=1),
        Label(_line(editor, source)[-24:], 11, DIM),
        tool("", editor.select, "Close the inspector (Esc)", icon=icons.CLOSE, width=24, height=24),
    ]
    warning = "" if chosen is None else warning_for(editor, chosen)
    usual = value_of(source).type.about if editor.selected[-1].is_a_table else ""
    about = _About(warning or usual, 11, AMBER if warning else DIM, height=45)
    parts = [Row(heading, gap=6, height=26), *_body(editor), Rule(height=1), about]
    card = Column(parts, gap=5, padding=(GAP + 2, GAP), ground=CARD, width=INSPECTOR)
    is_at_left = editor.inspection.is_at_left and not (editor.pane or editor.is_above)
    return [Anchor([card], x=START if is_at_left else END, y=START)]
