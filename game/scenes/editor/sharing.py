"""Share: write the draft as a pack, and say where that is."""

from game.level.pack.packer import write_pack
from game.profile.folders import packs_folder
from game.scenes.editor.editor import Editor, nothing
from game.shell.question import folder_answer
from game.support.files import free_names, make_folder


def share(editor: Editor) -> None:
    """With any unsaved edits. An earlier pack is never written over."""
    draft, pack = editor.draft, None
    with editor.changing():
        draft.settle()
        make_folder(packs_folder())
        write_pack(draft.parsed, path := next(free_names(packs_folder(), draft.path.stem, ".zip")))
        pack = path
    if pack:
        editor.app.report(f"Wrote {pack}")
        text = f"The whole level is in {pack}. A friend drops that on the game's window."
        editor.ask("Ready to share", text, {**folder_answer(editor.app, pack), "Done": nothing})
