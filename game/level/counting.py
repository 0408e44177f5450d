"""Count a level's things against its limit, without making them."""

from collections.abc import Mapping
from functools import cache

from components.values.route import Segment
from game.level.patterns import count_things
from game.level.schema import POND, EntrySpec
from game.level.sets import Entries

MAX_THINGS = 1_000_000
POND_COST = 50  # a pond counts as this many things
LIMIT = f"a level can have {MAX_THINGS:,} things at the most, counting each metre of rail"
_NO_SEGMENT = Segment(0.0)


class Costs:
    """An entry that places nothing counts as one, since it still takes time."""

    def __init__(self, sets: Mapping[str, Entries]) -> None:
        self._sets = sets
        self._of_set = cache(self._add_up)

    def of(self, entry: EntrySpec, segment: Segment = _NO_SEGMENT) -> int:
        each = self._of_set(entry.set) if entry.set is not None else POND_COST if entry.kind == POND else 1
        return max(count_things(entry, segment), 1) * each

    def _add_up(self, name: str) -> int:
        return max(sum(self.of(entry) for entry, _ in self._sets[name]), 1)
