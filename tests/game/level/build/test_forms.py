import pytest

from game.level.build.forms import form_of
from game.level.schema.entries import HerdSpec
from game.scenery.animals.species import ANIMALS


def letters(name, herd=None, count=1, size=1.0):
    species, count = ANIMALS[name].species, herd.count if herd else count
    return "".join(form_of(species, herd, member, size).name[0].lower() for member in range(count))


@pytest.mark.parametrize(
    ("name", "herd", "forms"),
    [
        ("zebra", {"count": 2}, "fy"),
        ("zebra", {"count": 7}, "fyfffym"),
        ("gazelle", {"count": 7, "young_every": 0}, "fffmffm"),
        ("lion", {"count": 4, "young_every": 2}, "fymy"),
        ("elephant", {"count": 4}, "fyff"),
        ("bull", {"count": 3}, "mym"),
    ],
)
def test_a_herd_is_mostly_mothers_and_young(name, herd, forms):
    assert letters(name, HerdSpec(**herd)) == forms


def test_a_pride_has_one_or_two_manes():
    assert {letters("lion", HerdSpec(count=count)).count("m") for count in range(3, 25)} == {1, 2}


def test_one_alone_is_male_unless_it_is_a_cow_or_small():
    assert [letters("lion"), letters("cow"), letters("lion", size=0.5), letters("duck", count=3)] == [
        *"mfy",
        "mfm",
    ]
