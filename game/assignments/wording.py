"""The words for an assignment whose author gave none."""

from game.level.schema.assignments import AssignmentSpec
from game.level.staging import Staging
from game.photo.shot_list import WORDS, name_of, one_of

UNCHANGING = {"sheep", "deer", "ibex", "reindeer", "moose", "bison", "buffalo", "caribou", "lynx", "musk ox"}
PLURALS = {"wolf": "wolves", "goose": "geese", "ox": "oxen"}
NUMBERS = [
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
HOURS = {"sunset": "at sunset", "sunrise": "at sunrise", "noon": "before noon", "night": "by night"}
DEADLINES = {
    "sunset": "until the sun is down",
    "sunrise": "until the sunrise has faded",
    "noon": "until noon",
    "night": "until midnight",
}
WANTS = {
    "two kinds": "with another kind",
    "facing": "facing you",
    "low angle": "from low down",
    "golden light": "in golden light",
    "backlight": "against the sun",
    "silhouette": "in silhouette",
}


def plural_of(kind: str) -> str:
    name = name_of(kind)
    if name in UNCHANGING or name in PLURALS:
        return PLURALS.get(name, name)
    return f"{name}es" if name.endswith(("s", "x", "ch", "sh")) else f"{name}s"


def number_word(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def act_words(doing: str) -> str:
    return next((words for each, words in WORDS.items() if each == doing), doing)


def distance_words(metres: float) -> str:
    return f"{metres / 1000:.1f} km" if metres >= 975 else f"{max(round(metres / 50), 1) * 50} m"


def picture_words(spec: AssignmentSpec) -> str:
    is_young = "young" in spec.wants
    who = one_of(f"young {spec.subject}" if is_young else spec.subject)
    if spec.count > 1:
        who = f"{number_word(spec.count)} {plural_of(spec.subject)}" + " with their young" * is_young
    what = f"{who} {act_words(spec.doing)}" if spec.doing else who
    return ", ".join([what, *(WANTS[each] for each in dict.fromkeys(spec.wants) if each in WANTS)])


def _herd_words(spec: AssignmentSpec, staging: Staging) -> str:
    return plural_of(spec.subject) if len(staging.herd.numbers) > 1 else name_of(spec.subject)


def title_of(spec: AssignmentSpec, staging: Staging) -> str:
    words = _herd_words(spec, staging), spec.doing and act_words(spec.doing), HOURS[spec.light]
    return " ".join(filter(None, words)).capitalize()


def brief_of(spec: AssignmentSpec, staging: Staging) -> str:
    side = "right" if staging.herd.across > 0 else "left"
    frames = f"{number_word(spec.film)} frame{'s' * (spec.film > 1)}"
    deadline = f"until {spec.until[:5]}" if spec.until else DEADLINES[spec.light]
    where = f"{distance_words(abs(staging.metres))} {'on' if staging.metres >= 0 else 'back'}, to the {side}"
    return f"Wanted: {picture_words(spec)}. Look {where}. You have {frames}, {deadline}."
