"""Saving, leaving and restoring, with the questions that they ask."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.editor import backups
from game.editor.level_file import ClashError
from game.editor.text.merge import merged
from game.level.starter import bare_text, starter_text, write_starter
from game.profile.folders import levels_folder
from game.profile.recent import remember
from game.scenes.editor.editor import Editor, nothing
from game.shell.question import Answers
from game.support.errors import UserError


def _go_on_with(editor: Editor, copy: Path) -> None:
    editor.file.move_to(copy)
    editor.backup.discard()
    editor.backup = backups.Backup.new(editor.file.backup_prefix)
    editor.select()
    remember(copy)
    editor.notice.tell(f"Now editing {copy}")


def _save_copy(editor: Editor, then: Callable[[], object]) -> None:
    with editor.changing():
        _go_on_with(editor, editor.file.write_copy())
    if editor.file.is_saved:
        then()


def _take_theirs(editor: Editor) -> None:
    with editor.changing():
        copy = editor.file.write_copy()
        editor.file.start_again()
        editor.select()
        editor.notice.tell(f"Your version is kept as {copy}")


def _ask_about_clash(editor: Editor, clash: ClashError, then: Callable[[], object]) -> None:
    answers: Answers = {"Go on with my copy": partial(_save_copy, editor, then)}
    if not editor.file.errors:
        answers["Load the file"] = partial(_take_theirs, editor)
    text = f"{clash}. It will not be overwritten. Your version can be saved beside it, as a copy."
    answers["Not now"] = nothing
    editor.ask("The file has changed", text, answers)


def save(editor: Editor, then: Callable[[], object] = nothing) -> None:
    name = editor.draft.path.name
    if protection := editor.file.protection:
        text = f"{name} {protection}, so it is never changed. Save a copy among your own levels, in "
        copy = partial(_save_copy, editor, then)
        editor.ask("Save a copy?", f"{text}{levels_folder()}?", {"Save a copy": copy, "Cancel": nothing})
        return
    with editor.changing():
        try:
            editor.file.save()
        except ClashError as clash:
            _ask_about_clash(editor, clash, then)
            return
        except UserError as error:  # with its whole path, the cause would not fit in the window
            raise UserError(f"Not saved. {str(error).replace(str(editor.draft.path), name, 1)}") from None
        editor.notice.tell(f"Saved {name}")
    if editor.file.is_saved:
        then()


def follow_file(editor: Editor, seconds: float) -> bool:
    """Take in a save from outside. Returns whether there was one."""
    if editor.drag or not editor.file.has_changed(seconds):
        return False
    with editor.changing():
        try:
            if editor.file.take_in():
                editor.select()
                kept = "" if editor.file.is_saved else ", and kept your unsaved edits"
                editor.notice.tell(f"Took in a change to {editor.draft.path.name}{kept}")
        except ClashError as clash:
            if not editor.file.errors:
                _ask_about_clash(editor, clash, nothing)
    return True


def leave(editor: Editor, quits: bool = False) -> None:
    def go() -> None:
        if quits:
            editor.app.quit()
        else:
            editor.on_leave(editor.draft.path)

    def discard() -> None:
        editor.backup.discard()
        go()

    if editor.file.is_saved:
        go()
        return
    text = f"{editor.draft.path.name} has edits that are not saved."
    editor.ask(
        "Save your work?", text, {"Save": partial(save, editor, go), "Discard": discard, "Cancel": nothing}
    )


def _restore(editor: Editor, work: backups.Work) -> None:
    with editor.changing():
        text = merged(work.base, work.text, editor.draft.text)
        try:
            if text is None:
                raise ClashError
            editor.draft.replace("Restore unsaved work", text)
        except UserError:
            copy = editor.file.write_copy(work.text)
            editor.notice.tell(f"The file has changed since, so that work is now in {copy}")
            work.backup.discard()
        else:
            editor.backup = work.backup


def greet(editor: Editor) -> None:
    """On opening a level that exists."""
    name, prefix = editor.draft.path.name, editor.file.backup_prefix
    as_a_track = backups.prefix_of(editor.draft.path, editor.draft.text)  # which may since have been kept
    if work := backups.claim_latest(prefix) or backups.claim_latest(as_a_track):
        answers: Answers = {
            "Restore": partial(_restore, editor, work),
            "Discard": work.backup.discard,
            "Not now": work.backup.release,
        }
        editor.ask(
            "Restore unsaved work?", f"The editor closed with edits to {name} that were not saved.", answers
        )
    elif backups.is_in_use(prefix):
        editor.notice.tell(f"{name} is open in another editor too, which has edits that are not saved")
    elif protection := editor.file.protection:
        editor.notice.tell(f"{name} {protection}, so saving makes a copy of your own")


def offer_new_level(editor: Editor) -> None:
    """The draft is of the starter level, and its file does not exist yet."""
    path = editor.draft.path

    def start(text: str) -> None:
        with editor.changing():
            write_starter(path, text)
            editor.file.start_again()
            remember(path)
            editor.notice.tell(f"Made {path}")

    answers: Answers = {
        "A country lane": partial(start, starter_text(path)),
        "A bare road": partial(start, bare_text(path)),
        "Cancel": editor.app.quit,
    }
    editor.ask("Start a new level?", f"There is no {path} yet. What should it start as?", answers)
