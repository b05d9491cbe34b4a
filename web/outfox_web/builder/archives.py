"""Sets of files held in memory, and reproducible zip archives of them."""

import base64
import gzip
import hashlib
import io
import zipfile
from pathlib import Path

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def integrity(content: bytes) -> str:
    """The hash in the form that browsers check."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def fingerprint(files: Files) -> str:
    """A short hash that changes with any name or content."""
    return digest("".join(f"{name}\0{digest(files[name])}" for name in sorted(files)).encode())


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def read_folder(folder: Path) -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }


def pack(files: Files) -> bytes:
    """An uncompressed zip without dates, so that the same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def pack_for_download(files: Files) -> bytes:
    """A zip that is gzipped as a whole, which is up to a fifth smaller than file by file.

    Its name should end in `.zip.bin`, because some hosts unpack a `.gz` on the way.
    """
    return gzip.compress(pack(files), compresslevel=9, mtime=0)


def unpack(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
