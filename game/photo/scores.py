"""What a photograph is worth, and why."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from components.values.numbers import clamp
from game.photo.exposure import Exposure
from game.photo.light import Light
from game.photo.merits import BASE, HERD, Flaw, Merit, flaws_of, merits_of
from game.photo.subjects import Subject, subjects_in

NOTICEABLE = 0.035  # the size, times the share that shows, from which an animal is company
WORTH_SAYING = 0.93  # a flaw that leaves more than this of the score is not named
MOST_REASONS = 4
FLAWLESS = 97  # a score that needs no advice


class Reason(NamedTuple):
    words: str
    is_fault: bool = False


class Appraisal(NamedTuple):
    score: int
    subject: Subject | None
    reasons: tuple[Reason, ...]
    advice: str = ""
    """The remedy for its worst flaw, which needs no luck; or with none, whatever would add most."""
    company: tuple[Subject, ...] = ()
    """The other animals that are large enough to notice."""

    @property
    def has_two_kinds(self) -> bool:
        return any(self.subject and each.kind != self.subject.kind for each in self.company)

    @property
    def has_herd(self) -> bool:
        return 1 + sum(bool(self.subject and each.kind == self.subject.kind) for each in self.company) >= HERD


NOTHING = Appraisal(0, None, (Reason("no animal in sight", True),), "find one, and fill the picture with it")


def _reasons(subject: Subject, merits: list[Merit], flaws: list[Flaw]) -> tuple[Reason, ...]:
    """What earned the most comes first, and then what cost the most."""
    faults = [each.words for each in sorted(flaws) if each.share < WORTH_SAYING]
    faults += [str(Light.NIGHT)] * (subject.light is Light.NIGHT)
    praise = [each.praise for each in sorted(merits, reverse=True) if each.praise]
    praise += [] if faults else ["sharp and whole"]
    kept = praise[: MOST_REASONS - len(faults[:2])]
    return *map(Reason, kept), *(Reason(words, True) for words in faults[: MOST_REASONS - len(kept)])


def appraise(subject: Subject, subjects: Sequence[Subject], is_hour_set: bool = False) -> Appraisal:
    """If the hour is set, as on an assignment, it does not advise another."""
    company = tuple(
        each
        for each in subjects
        if each is not subject and each.size * each.framed * each.clear >= NOTICEABLE
    )
    merits, flaws = merits_of(subject, company, is_hour_set), list(flaws_of(subject))
    points, share = BASE + sum(each.points for each in merits), math.prod(each.share for each in flaws)
    score = round(clamp(min(points, 100) * share, 1, 100))
    gains = [(each.room, each.advice) for each in merits]
    gains += [(points * (1 / max(each.share, 0.01) - 1), each.advice) for each in flaws]
    worst = min(flaws)
    advice = "" if score >= FLAWLESS else worst.advice if worst.share < WORTH_SAYING else max(gains)[1]
    return Appraisal(score, subject, _reasons(subject, merits, flaws), advice, company)


def score(subjects: Sequence[Subject]) -> Appraisal:
    """The subject is whichever animal makes the best picture."""
    return max((appraise(each, subjects) for each in subjects), key=lambda each: each.score, default=NOTHING)


def judge(exposure: Exposure) -> Appraisal:
    """It needs no ride, so another thread may do it."""
    return score(subjects_in(exposure))
