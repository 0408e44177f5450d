"""The album: a page of covers, and each one large."""

from functools import partial

from PIL import Image

from game.magazine.front_page import HEIGHT, WIDTH, front_page
from game.magazine.print_sheet import encoded
from game.profile.album import KeptCover, read_album
from game.profile.folders import screenshots_folder
from game.profile.screenshots import remark_on_saving
from game.scenes.album.publishing import cover_name
from game.scenes.field_guide.gallery import Exhibit, gallery
from game.shell.app import App
from game.shell.menu import Menu, hint
from game.support.errors import UserError
from game.support.file_manager import file_manager, show_folder
from game.ui.buttons import Button
from game.ui.containers import Anchor, Column, Row
from game.ui.labels import Label, Paragraph, Thumbnail
from game.ui.theme import DIM, RED
from game.ui.widget import Widget

EMPTY = "Your best photograph of each assignment becomes a cover. Win a star, and it will be here."


class PosterScene(Menu):
    """A picture that the player can post, as large as it will go."""

    def __init__(self, app: App, heading: str, picture: Image.Image, file_stem: str) -> None:
        super().__init__(app)
        self._heading, self._save = heading, partial(remark_on_saving, picture, file_stem)
        self._jpeg, self._shape = encoded(picture, "JPEG"), picture.width / picture.height

    def _show_folder(self, program: str) -> None:
        try:
            show_folder(program, screenshots_folder())
        except UserError as error:
            self.app.notice.tell(str(error))

    def view(self) -> Widget:
        buttons = [Button("Save PNG", lambda: self.app.notice.tell(self._save()), width=150)]
        if program := file_manager():
            buttons.append(Button("Show the folder", partial(self._show_folder, program), width=150))
        picture = Thumbnail(lambda: self._jpeg, 0, width=430 * self._shape, height=430)
        parts = Anchor([picture], height=430), Anchor([Row(buttons, gap=8, height=36)], height=36)
        return self.page(self._heading, Column(parts, gap=12), 840)


class AlbumScene(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._album = read_album()
        self._exhibits = list(map(self._exhibit, self._album.best))

    def _exhibit(self, cover: KeptCover) -> Exhibit:
        story = cover.story
        about = f"{story.headline} · {story.place}"
        return Exhibit(story.headline, lambda: cover.jpeg, cover.score, about, partial(self._open, cover))

    def _open(self, cover: KeptCover) -> None:
        page = front_page(cover.photograph, story := cover.story)
        self.app.scenes.push(PosterScene(self.app, "Your cover", page, cover_name(story)))

    def _status(self) -> Widget:
        if unread := len(self._album.unread):
            return Label(f"{unread} cannot be read, and {'is' if unread == 1 else 'are'} left alone", 14, RED)
        count = len(self._exhibits)
        return Label(f"{count} cover{'s' * (count != 1)}", 16, DIM, "bold")

    def view(self) -> Widget:
        if not self._exhibits:
            body = Column(
                [Paragraph(EMPTY, 16, DIM), Button("Back", self.back, width=120, height=36)], gap=14
            )
            return self.page("Album", body, 520, [self._status()])
        covers = gallery(self._exhibits, 5, 155 * HEIGHT / WIDTH + 26)
        return self.page("Album", covers, 840, [self._status()], hint(self.app, "opens one"))
