"""A generated road's time of year, and its time of day."""

from typing import NamedTuple


class Season(NamedTuple):
    about: str
    date: str
    latitude: int
    half_day: int
    """Minutes from noon to sunset, on that date at that latitude."""
    grass: str
    leaves: str
    birches: str
    orchards: str
    flowers: str
    tufts: str
    """Each of those five is colours with spaces between. It has no flowers if that is empty."""


SPRING = Season(
    "spring", "04-25", 45, 414, "#62A845",
    "#6CB040 #88C04C #58A044", "#A0CC50 #88C04C", "#F4C4D4 #FAE8EC", "#FFFFFF #F6D040 #8C94F0", "#80BC50",
)  # fmt: skip
SUMMER = Season(
    "summer", "07-10", 45, 455, "#6A9C42",
    "#3F8438 #56943A #36743C", "#74AC3C #8CB844", "#5E9C3C #4A8A3C", "#E8402C #FFFFFF #F6D040", "#A8B454",
)  # fmt: skip
AUTUMN = Season(
    "autumn", "10-10", 45, 335, "#849844",
    "#D08E28 #C8562A #DCB038 #6C8C34", "#E4BC3C #DCA030", "#C8562A #D9A02C", "", "#C09848",
)  # fmt: skip
WINTER = Season(
    "winter", "01-25", 45, 280, "#E0E8F2",
    "#D4E0EC #C0D0E0 #B4C4CC", "#DCE4F0 #C8D4E4", "#D4E0EC #C0D0E0", "", "#B8A880",
)  # fmt: skip
DRY = Season(
    "the dry season", "03-21", 12, 360, "#C6B44E",
    "#4C7432 #6C8C38", "#86A838", "#86A838", "#E8483C #F6A030", "#E6C460 #D9A03C",
)  # fmt: skip
TEMPERATE = SPRING, SUMMER, AUTUMN, WINTER


class Hour(NamedTuple):
    about: str
    half: int
    """-1 before noon, and 1 after."""
    before_dark: tuple[int, int]
    """The minutes between its start and the nearer of sunrise and sunset."""
    pace: int
    faces_sun: bool = False


HOURS = (
    Hour("at sunrise", -1, (-6, 6), 24, faces_sun=True),
    Hour("in the morning", -1, (110, 200), 20),
    Hour("in the middle of the day", 1, (230, 270), 15),
    Hour("in the afternoon", 1, (150, 200), 20),
    Hour("toward evening", 1, (85, 105), 22, faces_sun=True),
    Hour("at sunset", 1, (38, 50), 20, faces_sun=True),
    Hour("as night falls", 1, (0, 10), 22, faces_sun=True),
)


def start_time(season: Season, hour: Hour, before_dark: int) -> str:
    hours, minutes = divmod(12 * 60 + hour.half * (season.half_day - before_dark), 60)
    return f"{hours:02}:{minutes:02}"
