"""The terms of everything in the bundle, found from where each of its files came."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

HERE = Path(__file__).parent
TERMS = re.compile(r"licen[cs]e|copying|notice|ofl", re.IGNORECASE)
Section = tuple[str, str]


def _read(paths: Iterable[Path]) -> str:
    return "\n\n".join(path.read_text("utf-8", "replace") for path in paths if path.is_file())


def _of_wheel(wheel: Distribution) -> Section:
    """A few wheels only name their licence, so the common ones' texts are given once, at the end."""
    about, files = wheel.metadata, wheel.files or ()
    terms = (each for each in files if TERMS.match(each.name) and each.suffix not in (".py", ".pyc"))
    classes = [each for each in about.get_all("Classifier", []) if each.startswith("License")]
    named = about.get("License-Expression") or about.get("License") or ", ".join(classes)
    authors = about.get("Author") or about.get("Author-email") or f"the authors of {about['Name']}"
    text = _read(Path(each.locate()) for each in terms) or f"By {authors}. Licence: {named}"
    return f"{about['Name']} {wheel.version}", text


def _of_wheels(files: set[Path]) -> Iterator[Section]:
    """It takes the files that it accounts for out of the set."""
    for wheel in distributions():
        own = files & {Path(each.locate()) for each in wheel.files or ()}
        if own and wheel.metadata["Name"] != "safari-ride":
            files -= own
            yield _of_wheel(wheel)


def _of_conda(libraries: set[str]) -> Iterator[Section]:
    for path in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(path.read_text("utf-8"))
        if libraries & {Path(each).name for each in package["files"]}:
            terms = Path(package.get("extracted_package_dir", "")).glob("info/licenses/**/*")
            yield f"{package['name']} {package['version']}", _read(terms) or f"Licence: {package['license']}"


def _of_debian(libraries: set[Path]) -> Iterator[Section]:
    if shutil.which("dpkg-query") and libraries:
        patterns = (f"*/{each.parent.name}/{each.name}" for each in libraries if each.name.startswith("lib"))
        found = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True, check=False)
        for package in {line.partition(":")[0] for line in found.stdout.splitlines()}:
            yield package, _read([Path("/usr/share/doc", package, "copyright")])


def _of_python() -> Section:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return f"Python {sys.version.split()[0]}", _read(
        path for each in places for path in each.glob("LICENSE*")
    )


def licences(modules: Iterable[str], binaries: Iterable[str]) -> str:
    """Of the files with these paths."""
    libraries = set(map(Path, binaries))
    files = libraries | set(map(Path, modules))
    parts = {*_of_wheels(files), *map(_of_wheel, distributions(name="pyinstaller")), _of_python()}
    libraries &= files
    parts |= {*_of_conda({each.name for each in libraries}), *_of_debian(libraries)}
    texts = [(path.stem, _read([path])) for path in sorted((HERE / "terms").iterdir())]
    ours = "Safari Ride", _read([HERE.parents[1] / "LICENSE", HERE / "NOTICE.txt"])
    sections = [ours, *sorted(parts, key=lambda each: each[0].lower()), *texts]
    return "\n\n".join(f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.strip()}\n" for title, text in sections)
