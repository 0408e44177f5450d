"""Run PyInstaller, put the notes beside its program, and zip the folder."""

import platform
import shutil
import stat
import sys
import zipfile
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).parent
DIST = HERE.parents[1] / "dist"
FOLDER = DIST / "safari-ride"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def write_zip(folder: Path, out: Path) -> None:
    """A link becomes a link, or the libraries would be in it twice."""
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o777) << 16
                archive.writestr(link, str(path.readlink()))
            elif path.is_file():
                archive.write(path, name)


def build() -> None:
    import PyInstaller.__main__

    from game.display.icon import icon_picture

    work = DIST / f"work-{SYSTEM}"
    places = "--distpath", str(DIST), "--workpath", str(work)
    PyInstaller.__main__.run([str(HERE / "safari-ride.spec"), "--noconfirm", "--log-level=WARN", *places])
    shutil.copy(work / "safari-ride" / "LICENCES.txt", FOLDER)
    shutil.copy(HERE / "README.txt", FOLDER)
    for runtime in FOLDER.glob("_internal/ucrtbase.dll"):  # Wine's own lacks what numpy calls
        shutil.copy(runtime, FOLDER)
    icon_picture(256).save(FOLDER / "safari-ride.png")
    shutil.rmtree(work)
    out = DIST / f"safari-ride-{version('safari-ride')}-{SYSTEM}-{platform.machine().lower()}.zip"
    write_zip(FOLDER, out)
    print(f"Wrote {FOLDER}, and {out}: {out.stat().st_size / 2**20:.0f} MB")
