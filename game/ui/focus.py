"""Which control the focus goes to."""

from collections.abc import Hashable, Mapping

from game.ui.geometry import Box
from game.ui.layout import Slot

LEVEL = 2.0  # units within which two controls are as far on as each other


def _unscrolled(slot: Slot) -> Box:
    return slot.box._replace(y=slot.box.y - slot.lift)


def _are_level(one: Box, other: Box) -> bool:
    return min(one.top, other.top) - max(one.y, other.y) > LEVEL


def beside(controls: Mapping[Hashable, Slot], key: Hashable, right: int) -> Hashable:
    """The next that way in its row, and round from the end."""
    here, shown = controls[key].box, {each: slot.box for each, slot in controls.items() if slot.is_shown}
    row = [each for each, box in shown.items() if each == key or _are_level(box, here)]
    row.sort(key=lambda each: controls[each].box.x)
    return row[(row.index(key) + right) % len(row)]


def below(controls: Mapping[Hashable, Slot], key: Hashable, down: int, wraps: bool = True) -> Hashable:
    """The nearest in the next row that way."""
    here, boxes = _unscrolled(controls[key]), {each: _unscrolled(slot) for each, slot in controls.items()}
    drops = {
        each: down * (here.middle_y - box.middle_y)
        for each, box in boxes.items()
        if not _are_level(box, here)
    }
    onward = {each: drop for each, drop in drops.items() if drop > 0} or (drops if wraps else {})
    if not onward:
        return key
    nearest = boxes[min(onward, key=onward.__getitem__)]
    row = [each for each in onward if _are_level(boxes[each], nearest)]
    return min(row, key=lambda each: abs(boxes[each].middle_x - here.middle_x))


def toward(controls: Mapping[Hashable, Slot], key: Hashable, way: complex) -> Hashable:
    """The nearest that lies that way, `right + up * 1j`. The further to one side, the further it seems."""
    middles = {each: complex(slot.box.middle_x, slot.box.middle_y) for each, slot in controls.items()}
    offsets = {each: (middle - middles[key]) / way for each, middle in middles.items()}
    ahead = {each: abs(offset) ** 2 / offset.real for each, offset in offsets.items() if offset.real > LEVEL}
    return min(ahead, key=ahead.__getitem__, default=key)


def after(controls: Mapping[Hashable, Slot], key: Hashable, way: int) -> Hashable:
    """In the view's own order, as Tab goes."""
    keys = list(controls)
    return keys[(keys.index(key) + way) % len(keys)]
