"""Random numbers with no generator, so that a rewind has nothing to restore and order cannot matter."""

_MASK = 2**64 - 1


def _mix(value: int) -> int:
    """The SplitMix64 hash."""
    value = (value + 0x9E3779B97F4A7C15) & _MASK
    value = ((value ^ value >> 30) * 0xBF58476D1CE4E5B9) & _MASK
    value = ((value ^ value >> 27) * 0x94D049BB133111EB) & _MASK
    return value ^ value >> 31


def hashed(seed: int, entity: int, step: int) -> float:
    """From 0 up to 1. Replays depend on these numbers, so they must never change."""
    return (_mix(_mix(_mix(seed) ^ entity) ^ step) >> 11) / 2**53
