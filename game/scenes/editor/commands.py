"""What the buttons and the keys do."""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.editor import segments
from game.editor.addresses import is_entry
from game.editor.circuits import kept_closed
from game.editor.draft import Draft
from game.editor.entries import Entry
from game.editor.findings import Finding
from game.editor.selection import Selection
from game.editor.text.changes import Change, Put
from game.level.shipped import is_shipped
from game.scenes.editor import plot_commands
from game.scenes.editor.drawing import SELECT
from game.scenes.editor.editor import Editor, Notch, SidePane, nothing
from game.scenes.editor.metrics import room_for_map
from game.scenes.editor.ride import EditorRideScene

FIRST_SPAN = 1500.0  # metres of road, either way, that the map first shows


def may_change(editor: Editor, entry: Entry) -> bool:
    """Only the level's own file is written, so for a set from another it offers a copy."""
    if entry.is_own:
        return True
    path, selection = entry.source.document.path, editor.selection

    def adopt() -> None:
        if editor.edit(f"Copy the set {entry.set_name}", entry.adopt_set()) and selection:
            editor.select_keys([entry.key], [selection.place])
            editor.notice.tell(f"The set “{entry.set_name}” is now this level's own, so you can change it")

    whose = "comes with the game" if is_shipped(path) else "other levels may include too"
    text = f"This {entry.name} is in the set “{entry.set_name}” of {path.name}, which {whose}."
    editor.ask(
        "Copy the set?",
        f"{text} Copy the set into this level, to change it here?",
        {"Copy it": adopt, "Cancel": nothing},
    )
    return False


def may_change_selected(editor: Editor) -> bool:
    plot_commands.adopt(editor)
    own = editor.draft.parsed.source.document
    if other := next(
        (each for each in editor.sources if each.document is not own and not is_entry(each.key)), None
    ):
        editor.notice.tell(f"That is in {other.document.path.name}, which this level includes", is_alarm=True)
        return False
    return all(may_change(editor, entry) for entry in editor.entries)


def closed_again(editor: Editor, own: list[Change]) -> tuple[list[Change], str]:
    """An edit of the road with what keeps a circuit closed, and a remark on that."""
    whole = kept_closed(editor.draft, own)
    others = {each.key[1] for each in whole if each not in own and each.key[0] == "segment"}
    remark = f"{len(others)} segment{'s' * (len(others) > 1)} gave a little, to keep the circuit closed"
    return whole, remark if others else ""


def edit_road(editor: Editor, label: str, changes: Callable[[], list[Change]]) -> bool:
    with editor.changing():
        return editor.edit(label, *closed_again(editor, changes()))
    return False


def _step(
    editor: Editor,
    verb: str,
    of_entry: Callable[[Entry, int], list[Change]],
    of_segment: Callable[[Draft, int, int], list[Change]],
    steps: int,
) -> None:
    """A step back gives the very text that there was, even if no step leads to that value."""
    draft, notches, entries = editor.draft, editor.notches, editor.entries
    if not may_change_selected(editor):
        return
    which, before = (tuple(editor.inspection.of), verb), draft.text
    label = f"{verb} {editor.selected_name}"
    if notches and (notches[-1].what, notches[-1].after) != (which, before):
        notches.clear()
    if notches and notches[-1].steps == -steps:
        with editor.changing():
            draft.replace(label, notches.pop().before, may_defer=True)
            editor.notice.clear()
        return
    changes = [change for entry in entries for change in of_entry(entry, steps)]
    changes += (change for index in editor.segments for change in of_segment(draft, index, steps))
    if edit_road(editor, label, lambda: changes) if editor.segments else editor.edit(label, changes):
        notches.append(Notch(which, steps, before, draft.text))


def turn(editor: Editor, steps: int) -> None:
    _step(editor, "Turn", Entry.turn, segments.turn, steps)


def resize(editor: Editor, steps: int) -> None:
    if editor.pane is SidePane.PALETTE:
        editor.brush.radius = float(np.clip(editor.brush.radius * 1.25**steps, 2, 100))
    else:
        _step(editor, "Resize", Entry.resize, segments.resize, steps)


def add_segment(editor: Editor) -> None:
    """After the selected one, or else at the end."""
    after = editor.draft.parsed.written - 1 if editor.segment is None else editor.segment
    if edit_road(editor, "Add a segment", partial(segments.add, editor.draft, after)):
        editor.select(segment=after + 1)
        fit_map(editor, editor.draft.road.route.starts[after + 1])


def toggle_loop(editor: Editor) -> None:
    is_loop = editor.draft.road.route.loop
    label = "Open the circuit" if is_loop else "Close the circuit"
    if edit_road(editor, label, lambda: [Put(("loop",), not is_loop and "auto")]):
        editor.notice.tell(editor.notice.text if not is_loop else "The road now has two ends")
        fit_map(editor, editor.fly_view.distance)


def undo(editor: Editor, redo: bool = False) -> None:
    draft = editor.draft
    with editor.changing():
        if not (draft.undone if redo else draft.done):
            editor.notice.tell(f"There is nothing to {'redo' if redo else 'undo'}")
        else:
            label = draft.redo() if redo else draft.undo()
            editor.notice.tell(f"{'Redone' if redo else 'Undone'}: {label}")
            editor.inspection.let_go()
            if not (is_level_selected(editor) or label.startswith(("Set ", "Reset "))):  # it may have moved
                editor.select()


def fit_map(editor: Editor, distance: float) -> None:
    road = editor.draft.road
    paths = road.paving.sections[2]
    editor.chart.fit(road.paving.centre_line[np.abs(paths - distance) < FIRST_SPAN], *room_for_map(editor))


def look_from_above(editor: Editor, is_above: bool) -> None:
    editor.cancel_drag()
    if is_above and not editor.is_above:
        fit_map(editor, editor.fly_view.distance)
    elif editor.segment is not None:
        editor.fly_view.ride_to(editor.draft.road.route.starts[editor.segment])
        editor.select()
    editor.is_above = is_above
    editor.fly_view.frame(*editor.app.size)


def toggle_pane(editor: Editor, pane: SidePane) -> None:
    editor.cancel_drag()
    editor.pane = None if editor.pane is pane else pane
    editor.world.sketch([])
    plot_commands.choose(editor, SELECT)
    if editor.pane is SidePane.PALETTE:
        editor.select()
        editor.fetch_things()


def is_level_selected(editor: Editor) -> bool:
    return editor.selection is not None and not editor.selection.key


def inspect_level(editor: Editor) -> None:
    editor.cancel_drag()
    if is_level_selected(editor):
        editor.select()
        return
    if editor.pane:
        toggle_pane(editor, editor.pane)
    editor.select_source(editor.draft.parsed.source)


def toggle_noon(editor: Editor) -> None:
    with editor.changing():
        editor.is_noon = not editor.is_noon
        editor.notice.tell("Noon light, just for editing" if editor.is_noon else "The level's own light")


def show_finding(editor: Editor, finding: Finding) -> None:
    if finding.place is not None:
        editor.fly_view.face(finding.place)
        editor.chart.middle = finding.place
    address, place = finding.address if editor.checked is editor.draft.version else None, finding.place
    editor.select(*([Selection(address, place or 0j)] if address else []))
    editor.notice.tell(finding.problem.message)


def is_ready_to_ride(editor: Editor, later: Callable[[], object]) -> bool:
    """If only its land is lacking, `later` is called once that is there."""
    editor.cancel_drag()
    if editor.draft.fault:
        editor.notice.tell(editor.draft.fault, is_alarm=True)
    elif editor.is_behind:
        editor.when_whole = later
        editor.notice.tell("The ride starts as soon as the land is ready · Esc calls it off", seconds=60)
    return not (editor.draft.fault or editor.is_behind)


def test_ride(editor: Editor) -> None:
    if not is_ready_to_ride(editor, partial(test_ride, editor)):
        return
    if editor.is_above and editor.segment is not None:
        editor.fly_view.ride_to(editor.draft.road.route.starts[editor.segment])
    editor.app.scenes.push(EditorRideScene(editor))
