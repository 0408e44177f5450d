"""Unpack gzipped files and KMZ archives, never to more than the limit on a track file's size."""

import gzip
import io
import zipfile
import zlib
from pathlib import PurePosixPath

from game.support.errors import UserError, plain
from game.support.files import MEGABYTE


def _refuse_larger(size: int, max_megabytes: int) -> None:
    if size > max_megabytes * MEGABYTE:
        raise UserError(f"it unpacks to more than {max_megabytes} MB, which is the limit")


def gunzipped(data: bytes, max_megabytes: int) -> bytes:
    try:
        with gzip.open(io.BytesIO(data)) as file:
            unpacked = file.read(max_megabytes * MEGABYTE + 1)
    except EOFError:
        raise UserError("the gzip file is cut short; download or copy it again") from None
    except (OSError, zlib.error) as error:
        raise UserError(f"this is not a gzip file that can be read: {plain(error)}") from None
    _refuse_larger(len(unpacked), max_megabytes)
    return unpacked


def kml_in(kmz: bytes, max_megabytes: int) -> bytes:
    """The archive's main document: doc.kml, or else the first of those nearest its top."""
    try:
        with zipfile.ZipFile(io.BytesIO(kmz)) as archive:
            paths = {PurePosixPath(member.filename.lower()): member for member in archive.infolist()}
            documents = [path for path in paths if path.suffix == ".kml"]
            if not documents:
                raise UserError("there is no .kml file in this KMZ")
            member = paths[min(documents, key=lambda path: (len(path.parts), path.name != "doc.kml"))]
            # zipfile does not bound what other methods unpack at once, and KMZ does not allow them.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise UserError("this KMZ is not packed with deflate; unpack it, and import its .kml file")
            _refuse_larger(member.file_size, max_megabytes)
            with archive.open(member) as file:
                return file.read(member.file_size)
    except (zipfile.BadZipFile, EOFError, RuntimeError, ValueError, zlib.error) as error:
        raise UserError(f"this is not a KMZ file that can be read: {plain(error)}") from None
