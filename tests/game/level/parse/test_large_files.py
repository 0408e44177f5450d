"""A large file is parsed in batches and screened by samples. It must give just what a small one does."""

import pytest

from game.level.loading import load_level
from game.level.parse import batches, document, outlines
from game.level.parse.document import Document
from game.level.parse.problems import BadFileError
from game.level.shipped import shipped_levels

COW = '{{ kind = "cow", along = {}, across = 5 }}'.format
TABLE = '[[segment.scenery]]\nkind = "cow"  # é\nalong = {}\nacross = 5\n\n'.format
START = "format = 2\n[[segment]]\nlength = 100\n"
LAYOUTS = {
    "a line each": lambda alongs: f"{START}scenery = [\n" + "".join(f"  {COW(a)},\n" for a in alongs) + "]",
    "one line": lambda alongs: f"{START}scenery = [{', '.join(map(COW, alongs))}]",
    "tables": lambda alongs: START + "".join(map(TABLE, alongs)) + "[segment.scenery.herd]\ncount = 2",
    "comments": lambda alongs: (
        f"{START}scenery = [\n" + "".join(f"# {COW(0)},\n{COW(a)}, # it's \"x\n" for a in alongs) + "]"
    ),
    "segments": lambda alongs: (
        "format = 2\n" + "".join(f"[[segment]]\nlength = 9\nscenery = [{COW(1)}, {COW(a)}]\n" for a in alongs)
    ),
    "a set": lambda alongs: (
        f'description = """\n{COW(1)}, {COW(2)}\n"""\nsets.a.scenery = [\n'
        + ",\n".join(map(COW, alongs))
        + f']\n{START}use = "a"'
    ),
}
WOOD = 'format = 3\nsegment = [{ length = 99 }]\n[[area]]\ncover = "wood"\n'
GAPS = ", ", ",\n  ", ", # [1, 2], [3, 4]\n"


def corners(easts, gap):
    return "[" + gap.join(f"[{east}, {100 + n * n}.25]" for n, east in enumerate(easts)) + "]"


@pytest.fixture
def both_ways(tmp_path, monkeypatch):
    """What a function gives for a text's file when that counts as small, and as large."""
    monkeypatch.setattr(batches, "MAX_BATCH", 4)

    def results(function, text):
        (path := tmp_path / "a.toml").write_text(text, encoding="utf-8")
        for size in (10**9, 0):
            monkeypatch.setattr(document, "LARGE", size)
            try:
                yield function(path)
            except BadFileError as error:
                yield str(error)

    return results


def keys_in(value, key=()):
    yield key
    members = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for part, member in members:
        yield from keys_in(member, (*key, part))


def everything(path):
    parsed = Document(path)
    keys = [key for key in keys_in(parsed.data) if len(key) > 1 and key[-1] != "scenery"]
    return parsed.data, {key: (parsed.position(key), parsed.position(key, True)) for key in keys}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_its_values_and_their_positions_are_the_same(both_ways, layout, tmp_path):
    small, large = both_ways(everything, LAYOUTS[layout](range(11)))
    assert small == large
    assert Document(tmp_path / "a.toml")._text.count("along") < LAYOUTS[layout](range(11)).count("along") - 7


@pytest.mark.parametrize("name", shipped_levels())
def test_a_shipped_level_is_the_same(both_ways, name):
    small, large = both_ways(everything, shipped_levels()[name].read_text(encoding="utf-8"))
    assert small == large


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("fault", ["7", '"7"', "2e9", "nan", "7 m", "2024-02-31"])
def test_a_fault_gets_the_same_message(both_ways, layout, fault):
    text = LAYOUTS[layout]([1, 2, 3, 4, 5, 6, fault, 8, 9])
    small, large = both_ways(lambda path: load_level(path).fingerprint, text)
    assert small == large
    assert ("a.toml" in large) == (fault != "7")


@pytest.mark.parametrize("keys", ["herd = 90000", "every = 0.001", "scatter.per_100m = 1e5"])
def test_too_many_things_are_refused_before_every_entry_is_validated(both_ways, keys):
    def text(count):
        entries = (f'{{ kind = "cow", along = {n}, across = 5, {keys} }}' for n in range(count))
        # Only the full validation sees that this one ends before it starts.
        late = (f'{{ kind = "cow", along = {n}, across = 5, every = 9, until = 5 }}' for n in (0, 9))
        return f"{START}scenery = [{', '.join((*entries, *late))}]"

    assert "1,000,000 things" in list(both_ways(load_level, text(12)))[1]
    assert "is before along" in list(both_ways(load_level, text(10)))[1]


def test_deep_nesting_is_refused_within_a_batch_too(both_ways):
    for entry in ("{ " + "a." * 40 + "a = 1 }", "{ a = " + "[" * 40 + "]" * 40 + " }"):
        _, large = both_ways(load_level, f"{START}scenery = [{COW(1)}, {entry}, {COW(2)}]")
        assert "nest too deeply" in large


@pytest.mark.parametrize("gap", GAPS)
def test_an_outlines_points_are_parsed_in_batches_too(both_ways, gap, tmp_path):
    ring = corners(range(11), gap)
    small, large = both_ways(everything, f"{WOOD}points = {ring}\nholes = [{ring}, {ring}]\nseed = 2")
    assert small == large
    assert ".25" not in Document(tmp_path / "a.toml")._text


@pytest.mark.parametrize("gap", GAPS)
@pytest.mark.parametrize("fault", ['"7"', "2e9", "7 m", "7, 7", "[7]"])
def test_a_bad_point_gets_the_same_message(both_ways, gap, fault):
    small, large = both_ways(load_level, f"{WOOD}points = {corners([1, 2, 3, 4, 5, fault, 8, fault], gap)}")
    assert small == large
    assert large.count("a.toml") == 1


def test_too_many_points_are_refused_before_any_is_validated(both_ways, monkeypatch):
    monkeypatch.setattr(outlines, "MAX_POINTS", 8)
    small, large = both_ways(load_level, f"{WOOD}points = {corners([2e9] * 9, ', ')}")
    assert "points must be" in small
    assert large.endswith("a.toml:5:1: a level's areas can have 8 points in all; this one passes that")


@pytest.mark.parametrize(
    ("table", "most"), [("area", 20_000), ("building", 50_000), ("hill", 1000), ("assignment", 100)]
)
def test_too_many_tables_are_refused_before_any_is_parsed(both_ways, table, most):
    for said in both_ways(load_level, "format = 3\n" + f"[[{table}]]\nno TOML\n" * (most + 1)):
        assert said.endswith(
            f":{2 * most + 2}:1: the file has {most + 1:,} {table}s, and the limit is {most:,}"
        )
