import numpy as np

from components.values.chance import hashed


def test_the_numbers_never_change_since_replays_depend_on_them():
    assert [round(hashed(*key), 6) for key in ((0, 0, 0), (1, 2, 3), (-1, 5000, 108_000))] == [
        0.138709,
        0.814259,
        0.428676,
    ]


def test_neighbouring_seeds_entities_and_steps_are_even_and_unrelated():
    numbers = np.array([[[hashed(s, e, t) for t in range(30)] for e in range(30)] for s in range(30)])
    assert np.ptp(np.histogram(numbers, 10, (0, 1))[0]) < 300
    for other in (*(np.roll(numbers, 1, axis) for axis in range(3)), numbers.swapaxes(1, 2)):
        assert abs(np.corrcoef(numbers.ravel(), other.ravel())[0, 1]) < 0.06
