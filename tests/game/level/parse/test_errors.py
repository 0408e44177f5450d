import pytest

from game.level.loading import load_level
from game.level.parse.problems import BadFileError

START = "format = 1\n[[segment]]\nlength = 100\n"
ENTRY = 'scenery = [{{ kind = "cow", across = 5, {} }}]'.format


@pytest.mark.parametrize(
    ("line", "column", "cause"),
    [
        ("trun = 20", 1, 'unknown key "trun"; did you mean "turn"?'),
        ('scenery = [{ kind = "girafe", across = 5 }]', 21, 'unknown kind "girafe"; did you mean "giraffe"?'),
        ('at_bend = "cat"', 11, 'encounter = "cat" instead'),
        ('use = ["trees"]', 8, 'unknown set "trees"'),
        ('encounter = "brid"', 13, 'did you mean "bird"?'),
        ('turn = "20 m"', 8, "no quotes and no unit"),
        ("turn = 20°", 8, "without its unit"),
        ("turn = 20,5", 10, "decimal point"),
        ("turn = −20", 8, "not a minus sign"),
        ("encounter = “cat”", 13, "curly quotes"),
        ("```", 4, "the fence round a block of code"),
        ("encounter = cat", 13, "straight quotes"),
        ("turn = nan", 8, "a finite number"),
        ("turn = true", 8, "must be a number, not true"),
        ("turn = 120", 8, "add a radius"),
        ("radius = 1", 10, "half the road's width"),
        ("length = 200", 1, "given twice"),
        ("loop = true", 1, "belongs at the top"),
        (ENTRY("every = 0"), 48, "every must be more than 0"),
        (ENTRY("until = 50"), 12, "add every"),
        (ENTRY('color = "blurple"'), 48, "not a colour"),
        ('scenery = [{ kind = "é", across = 5, kind = "ü" }]', 38, "given twice"),
    ],
)
def test_a_mistake_is_refused_at_its_place_with_its_cause(errors_in, line, column, cause):
    (error,) = errors_in(f"{START}{line}\n")
    assert error.startswith(f"a.toml:4:{column}: ")
    assert cause in error


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "a.toml:1:1: the file is empty"),
        (START.replace("100", "-5"), "a.toml:3:10: length must be at least 1, not -5"),
        (START.replace("length", "lenght"), 'a.toml:3:1: unknown key "lenght"; did you mean "length"?'),
        (
            START.replace("= 1\n", "= 4\nwind = 3\n"),
            "a.toml:1:10: this file is format 4, and this Safari Ride reads up to format 3",
        ),
        (START.removeprefix("format = 1"), 'a.toml:1:1: "format" is missing'),
        ("format = 1", 'a.toml:1:1: "segment" is missing'),
        ((START + "# café").encode("latin-1"), "a.toml:4:6: the file is not UTF-8"),
        (START.encode("utf-16"), "a.toml:1:1: the file is not UTF-8"),
        (
            f"loop = true\n{START}",
            "a.toml:1:1: the loop does not close: the road ends 100.0 m from its start",
        ),
        (f'include = ["gone.toml"]\n{START}', 'a.toml:1:12: cannot include "gone.toml": there is no file'),
        (
            f'kinds.x = {{ art = "gone.svg", height = 1 }}\n{START}',
            'a.toml:1:19: cannot use "gone.svg": there is no such file',
        ),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(errors_in, text, error):
    (found,) = errors_in(text)
    assert found.startswith(error)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(BadFileError, match="this is a folder"):
        load_level(tmp_path)


def test_every_error_is_reported_in_one_run_in_included_files_too(errors_in):
    level = f'include = ["b.toml"]\n{START}turn = 1,5\nuse = ["hedgs"]\n[[segment]]\nlength = 0'
    scenery = 'format = 1\n[sets.hedges]\nscenery = [{ kind = "bsh", across = 3 }]'
    errors = errors_in(level, b=scenery)
    assert [error.split(":")[:2] for error in errors] == [
        ["a.toml", "5"],
        ["a.toml", "6"],
        ["a.toml", "8"],
        ["b.toml", "3"],
    ]
    assert 'did you mean "hedges"' in errors[1]


def test_a_circle_of_includes_is_named(errors_in):
    (error,) = errors_in(
        f'include = "b.toml"\n{START}', b='format = 1\ninclude = "c.toml"', c='format = 1\ninclude = "b.toml"'
    )
    assert error.endswith("circular: b.toml includes c.toml includes b.toml")


def test_an_authors_text_cannot_work_the_terminal(errors_in):
    (error,) = errors_in(START + r'at_bend = "\u001b[2J\nx"')
    assert r'unknown kind "\x1b[2j\nx"' in error


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param(START + "#" * 2**25, "the limit is 32 MB", id="size"),
        pytest.param(START + "[[segment]]\nlength = 1\n" * 20_000, "the limit is 20,000", id="segments"),
        pytest.param(START + "[[segment]]\nlength = 1e5\n" * 100, "the limit is 10,000 km", id="length"),
        pytest.param(START + ENTRY("every = 1e-300"), "1,000,000 things", id="a row"),
        pytest.param(START + ENTRY("scatter = 1e18"), "1,000,000 things", id="a scatter"),
        pytest.param(START + ENTRY("herd = 2000, every = 0.1"), "1,000,000 things", id="herds"),
        pytest.param(
            START + "turn = 360\nradius = 1e5\n" + "[[segment]]\nlength = 1\nturn = 360\nradius = 1e5\n" * 9,
            "1,000,000 things",
            id="rails",
        ),
        pytest.param(START + f"scenery = [{'{},' * 600_000}]", "600,000 tables", id="tables"),
        pytest.param(START + ENTRY("herd = 2e6") + "#" * 2**21, "segment 0 passes that", id="a large file"),
        pytest.param(START + "x = " + "[" * 100_000, "nest too deeply", id="brackets"),
        pytest.param(START + "x." * 100_000 + "x = 1", "nest too deeply", id="dots"),
    ],
)
def test_a_level_past_a_limit_is_refused(errors_in, text, limit):
    (error,) = errors_in(text)
    assert limit in error


def test_a_loop_that_does_not_close_is_reported_beside_other_errors(errors_in):
    loop, kind = errors_in(f'loop = true\n{START}at_bend = "cwo"')
    assert "does not close" in loop
    assert "unknown kind" in kind


def test_an_unquoted_colour_inside_braces_is_found_on_its_own_line(errors_in):
    (error,) = errors_in(
        f'{START}scenery = [\n  {{ kind = "rock", across = 5, color = #DAA520 }},\n]\n[sun]\n'
    )
    assert error.startswith("a.toml:5:38: ")
    assert "a colour needs quotes" in error
