"""One photo safari's shot list, and its photographs so far."""

from game.photo.shot_list import Shot, shot_list
from game.photo.wildlife import Wildlife
from game.profile.field_guide import FieldGuide
from game.profile.folders import field_guide_file
from game.scenes.safari.darkroom import Photograph


class Safari:
    def __init__(self, wildlife: Wildlife, earlier: "Safari | None" = None) -> None:
        """`earlier` was the last ride of this level. If its shot list is unfinished, that goes on."""
        self.guide = FieldGuide(field_guide_file())
        # The list changes as the guide fills, so that a second visit is not the first again.
        self.shots = shot_list(wildlife, sum(entry.score for entry in self.guide.entries.values()))
        self.ticked: set[Shot] = set()
        if earlier and earlier.ticked != set(earlier.shots):
            self.shots, self.ticked = earlier.shots, earlier.ticked
        self.photographs: list[Photograph] = []

    def keep(self, photograph: Photograph) -> None:
        met = [
            shot for shot in self.shots if shot not in self.ticked and shot.is_met_by(photograph.appraisal)
        ]
        self.ticked.update(met)
        news = *(f"Shot list: {shot.words}" for shot in met), *photograph.news
        self.photographs.append(photograph._replace(news=news))
