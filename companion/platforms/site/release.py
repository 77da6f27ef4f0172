"""A site on disk: the shell, the compressed files, and the list that makes them one release."""

import gzip
import hashlib
import json
import re
from pathlib import Path, PurePosixPath
from typing import TypedDict

from companion.platforms.site.python_files import Files
from companion.ui.flet_quirks.offline import EMOJI_FONT, OWN_HOST_ONLY
from scoring.problems import Refused, problem
from storage.disk.atomic import TEMPORARY

RELEASE, STORE = "release.json", "files"
_SELDOM = ("seldom.pack", EMOJI_FONT)  # A first visit starts without them.
_STORED = re.compile(r"[0-9a-f]{20}\.bin")
# The service worker sends these, so a host's own idea of file types does not matter.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


class Listed(TypedDict):
    at: str
    sha256: str
    size: int
    type: str
    seldom: bool


def check_folder(folder: Path) -> None:
    """Refuses a folder in which writing could destroy something. Hidden things, such as `.git`, are safe."""
    if folder.is_file():
        raise Refused(problem("phone.not_a_folder", folder=str(folder)))
    others = sorted(path.name for path in folder.glob("*") if not path.name.startswith("."))
    if others and not _is_built(folder):
        raise Refused(problem("phone.other_files", folder=str(folder), name=others[0]))


def write_release(folder: Path, plain: Files, files: Files) -> dict[str, Listed]:
    """`plain` is written as it is. The list goes last, so that a host never offers half a release."""
    (folder / STORE).mkdir(parents=True, exist_ok=True)
    if not (folder / RELEASE).exists():
        _write(folder / RELEASE, json.dumps({"app": "woodcraft"}).encode())  # A build that is cut short can be redone.
    listed = {path: _store(folder, path, data) for path, data in sorted(files.items())}
    for name, data in plain.items():
        _write(folder / name, data)
    identity = hashlib.sha256(json.dumps([(path, file["sha256"]) for path, file in listed.items()]).encode())
    release = {"app": "woodcraft", "id": identity.hexdigest()[:20], "policy": OWN_HOST_ONLY, "files": listed}
    _write(folder / RELEASE, json.dumps(release).encode())
    wanted = {folder / file["at"] for file in listed.values()}
    for old in (folder / STORE).iterdir():
        if old not in wanted and _STORED.fullmatch(old.name):
            old.unlink()
    return listed


def _is_built(folder: Path) -> bool:
    try:
        return bool(json.loads((folder / RELEASE).read_bytes())["app"] == "woodcraft")
    except (OSError, ValueError, KeyError, TypeError):
        return False


def _store(folder: Path, path: str, data: bytes) -> Listed:
    digest = hashlib.sha256(data).hexdigest()
    # Not ".gz", which some hosts would unpack on the way.
    at, packed = f"{STORE}/{digest[:20]}.bin", gzip.compress(data, compresslevel=6, mtime=0)
    _write(folder / at, packed)
    kind = _TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
    return Listed(at=at, sha256=digest, size=len(packed), type=kind, seldom=path in _SELDOM)


def _write(path: Path, data: bytes) -> None:
    arriving = path.with_name(f".{path.name}{TEMPORARY}")
    arriving.write_bytes(data)
    arriving.replace(path)
