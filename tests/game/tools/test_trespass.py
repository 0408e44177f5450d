import pytest

from game.tools.trespass import on_the_road, strewn_in_the_way

ROAD = "road.width = 6\n[[segment]]\nlength = 200\n"


@pytest.mark.parametrize(
    ("keys", "clear", "over"),
    [
        ('kind = "farmhouse", angle = 90', 8.6, 8.4),
        ('kind = "farmhouse"', 6.4, 6.2),
        ('kind = "farmhouse", height = 90', 37, 36),
        ('kind = "church", angle = 90', 13, 12.8),
        ('kind = "church", angle = -90', 9, 8.8),
        ('kind = "gantry"', -5, -8),
        ('kind = "gantry", facing = "right"', 5, 8),
        ('kind = "tower"', 9.2, 8.5),
        ('kind = "fence", angle = 90', 4.5, 4.3),
        ('kind = "hedge"', 3.45, 3.2),
        ('kind = "rock", height = 4', 5.8, 5.6),
        ('kind = "wood"', 10.2, 9.9),
        ('kind = "elephant"', 3.01, 2.99),
    ],
)
def test_a_thing_is_on_the_road_if_any_of_its_foot_is(level_from, keys, clear, over):
    def warnings(across):
        return list(on_the_road(level_from(f"{ROAD}scenery = [{{ {keys}, along = 90, across = {across} }}]")))

    assert warnings(clear) == []
    assert [(each.line, "stands on the road" in each.message) for each in warnings(over)] == [(5, True)]


def test_a_thing_of_a_placed_set_is_reported_where_the_set_is_placed(level_2):
    yard = 'sets.yard.scenery = [{ kind = "barn", across = -10 }]'
    (warning,) = on_the_road(
        level_2(f'{yard}\n{ROAD}scenery = [{{ set = "yard", along = 50, across = 16 }}]')
    )
    assert warning.line == 6


TREES = 'kind = "birch", across = 8, scatter = 300'


@pytest.mark.parametrize(("kind", "obstacle"), [("pond", "a pond"), ("barn", "a building")])
def test_a_scatter_in_the_way_is_reported_until_its_author_chooses(level_from, level_2, kind, obstacle):
    def text(keys=TREES):
        return f'{ROAD}scenery = [\n{{ {keys} }},\n{{ kind = "{kind}", along = 70, across = 30 }}]'

    (warning,) = strewn_in_the_way(level_from(text()))
    assert warning.line == 6
    assert warning.message.startswith(f"this scatter puts a birch in {obstacle}")
    assert warning.message.endswith(
        "keep_clear = true at the top of the level to leave them out, with format = 2"
    )
    for quiet in (
        f"keep_clear = true\n{text()}",
        f"keep_clear = false\n{text()}",
        text(f"{TREES}, keep_clear = false"),
        text(TREES.replace("birch", "duck")),
        text(TREES.replace("birch", "grass")),
    ):
        assert list(strewn_in_the_way(level_2(quiet))) == []
