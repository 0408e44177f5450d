# PyInstaller's recipe. scripts/bundle runs it.
import sys
from importlib.metadata import version
from pathlib import Path

from game.display.icon import icon_picture
from scripts.bundling import contents
from scripts.bundling.licences import licences

work, root = Path(workpath), Path(SPECPATH).parents[1]
(work / "METADATA").write_text(f"Metadata-Version: 2.1\nName: safari-ride\nVersion: {version('safari-ride')}\n")
icon_picture(256).save(work / "icon.ico")

found = Analysis(
    [str(root / "game" / "bundle" / "program.py")],
    pathex=[str(root)],
    datas=[*contents.data_files(), (str(work / "METADATA"), "safari_ride.dist-info")],
    hiddenimports=contents.hidden_imports(),
    excludes=sorted(contents.UNWANTED),
    module_collection_mode=dict.fromkeys(contents.PACKAGES, "pyz+py"),  # so that a log shows its lines
)
binaries = [each for each in found.binaries if not contents.DESKTOPS_OWN.match(each[0])]
# The installed metadata would give away the folder that this was built in.
datas = [each for each in found.datas if not each[0].startswith("safari_ride-")]
text = licences((path for _, path, _ in found.pure if path), (path for _, path, _ in binaries))
(work / "LICENCES.txt").write_text(text, encoding="utf-8")

on_windows = {"icon": str(work / "icon.ico"), "hide_console": "hide-early"} if sys.platform == "win32" else {}
program = EXE(
    PYZ(found.pure),
    found.scripts,
    [("X utf8", None, "OPTION")],
    exclude_binaries=True,
    name="safari-ride",
    upx=False,
    **on_windows,
)
COLLECT(program, binaries, datas, name="safari-ride", upx=False)
