import pytest


@pytest.fixture(autouse=True)
def own_world(world):
    """Each of these tests has an empty world of its own."""
