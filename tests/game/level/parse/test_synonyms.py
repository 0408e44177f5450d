"""What people write for a place, in their own words and forms, gets one message that says what to write."""

import pytest

POINTS = "points = [[20, 0], [90, 0], [90, 90]]"


@pytest.fixture
def error_in(errors_in):
    def only(text):
        (error,) = errors_in(f"format = 3\n[[segment]]\nlength = 99\n{text}")
        return error

    return only


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        (f'[[area]]\ncover = "Forest"\n{POINTS}', 'did you mean "wood"?'),
        (f'[[area]]\ncover = "sea"\n{POINTS}', 'did you mean "water"?'),
        (f'[[area]]\ncover = "vineyard"\n{POINTS}', 'write cover = "field" and crop = "vines"'),
        (f'[[area]]\ncover = "field"\ncrop = "grapes"\n{POINTS}', 'did you mean "vines"?'),
        (f'[[area]]\ntype = "wood"\n{POINTS}', 'did you mean "cover"?'),
        (f'[[area]]\ncover = "wood"\nlevel = 5\n{POINTS}', 'a key of cover = "water", and this is "wood"'),
        (f"[[building]]\n{POINTS.replace('points', 'outline')}", 'did you mean "points"?'),
        ('beside = "lake"', 'did you mean "water"?'),
        (f"beside = {['wood'] * 101}", "a list of at most 100, not a list of 101"),
        ('way = "viaduct"', 'did you mean "bridge"?'),
        ('[[assignment]]\nsubject = "cow"\ndoing = ""', 'doing must be some text, not ""'),
        ("tunnel = true", 'write way = "tunnel"'),
        ('way = "ｔｕｎｎｅｌ"', 'did you mean "tunnel"?'),
        ("way = true", "the choices are bridge, open, tunnel"),
        ('way = "lake"', "the choices are bridge, open, tunnel"),
    ],
)
def test_another_word_leads_to_the_formats_own(error_in, text, ending):
    assert error_in(text).endswith(ending)


@pytest.mark.parametrize(
    "outline",
    [
        "points = [20, 0, 90, 0, 90, 90]",
        "points = [[20, 0, 5], [90, 0, 5], [90, 90, 5]]",
        "points = [[500020, 5000000], [500090, 5000000], [500090, 5000090]]",
        "points = [{ east = 20, north = 0 }, { east = 90, north = 0 }, { east = 90, north = 90 }]",
        f"holes = [[50, 9], [70, 9], [70, 20]]\n{POINTS}",
    ],
)
def test_points_in_another_form_are_one_fault(error_in, outline):
    error = error_in(f'[[area]]\ncover = "wood"\n{outline}')
    assert error.startswith("a.toml:6:") and "[east, north]" in error
