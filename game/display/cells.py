"""Share out some pages of the atlas among the poses, of which there are too many for a page each.

Every pose has a small cell of its own. Those that are large on the screen borrow larger ones.
"""

import math
from collections import OrderedDict
from typing import NamedTuple

SMALLEST = 128
LARGER = (32, 8, 4)  # how many there are of each larger size, which is twice the last


class Cell(NamedTuple):
    page: int
    left: int
    top: int
    side: int


class Cells:
    def __init__(self, poses: int, first_page: int, page_side: int) -> None:
        self.smallest = min(SMALLEST, page_side // 4)
        self.gutter = self.smallest // 8
        """Clear texels round each picture, which keep its neighbours out of its smaller mipmaps."""
        self.end_page = first_page
        self._free: dict[int, list[Cell]] = {}
        for doublings, count in enumerate((poses, *LARGER) if poses else ()):
            if (side := self.smallest << doublings) <= page_side:
                across = page_side // side
                first, self.end_page = self.end_page, self.end_page + math.ceil(count / across**2)
                self._free[side] = [
                    Cell(page, column * side, row * side, side)
                    for page in range(first, self.end_page)
                    for row in range(across)
                    for column in range(across)
                ]
        self._counts = {side: len(free) for side, free in self._free.items()}
        self._held: dict[int, OrderedDict[int, Cell]] = {side: OrderedDict() for side in self._free}
        """Each size's cells by pose, the least recently seen first."""

    def share_out(self, pixels: dict[int, float]) -> dict[int, int]:
        """The side of the cell that each pose gets, for its size on the screen. The largest choose first."""
        room, sides = dict(self._counts), {}
        for pose in sorted(pixels, key=lambda pose: (-pixels[pose], pose)):
            left = [side for side in room if room[side]]
            side = next((side for side in left if side - 2 * self.gutter >= pixels[pose]), left[-1])
            room[side] -= 1
            sides[pose] = side
            if self.has(pose, side):
                self._held[side].move_to_end(pose)
        return sides

    def has(self, pose: int, side: int) -> bool:
        return pose in self._held[side]

    def best(self, pose: int, side: int) -> Cell:
        """Its cell of this size, or the nearest that it has."""
        cells = (held[pose] for held in self._held.values() if pose in held)
        return min(cells, key=lambda cell: abs(math.log2(cell.side / side) - 0.1))

    def take(self, pose: int, side: int) -> Cell:
        free, held = self._free[side], self._held[side]
        if pose not in held:
            held[pose] = free.pop() if free else held.popitem(last=False)[1]
        return held[pose]
