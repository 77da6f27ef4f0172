"""The Python that runs in the browser: the standard library, other libraries and the app."""

import ast
import importlib.util
import json
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from storage.assets import ASSETS, languages

Files = dict[str, bytes]

# Taken as installed. Flet needs repath, which needs six.
PURE_LIBRARIES = ("babel", "defusedxml", "flet", "flet_charts", "repath", "six", "tinydb")
# These come after the first screen, so they are imported only where they are used.
SELDOM_LIBRARIES = ("et_xmlfile", "openpyxl", "segno")
COMPUTER_ONLY = (
    "companion/__main__.py",
    "companion/cli/",
    "companion/platforms/desktop/",
    "companion/platforms/native.py",
    "companion/platforms/site/",
    "companion/screens/sharing/host.py",
    "companion/ui/flet_quirks/sockets.py",
    "storage/library/lock.py",
)
_UNUSED_IN_LIBRARIES = ("babel/messages/", "flet/fastapi/", "flet/testing/", "pydantic/v1/", "pydantic/mypy.py")
_UNUSED_IN_PYTHON = (
    *("_pyrepl/", "dbm/", "multiprocessing/", "sqlite3/", "unittest/", "wsgiref/", "xmlrpc/"),
    *("_pydatetime.py", "_pyio.py", "doctest.py", "ftplib.py", "imaplib.py", "mailbox.py", "optparse.py"),
    *("pdb.py", "pickletools.py", "pydoc.py", "smtplib.py"),
)


def library_files(standard_library: Path, wheels: Iterable[Path]) -> Files:
    """What seldom changes, so that an update need not bring it again."""
    libraries = {path: data for name in PURE_LIBRARIES for path, data in _installed(name)}
    for wheel in wheels:
        libraries |= _unzipped(wheel)
    standard = _without(_unzipped(standard_library), _UNUSED_IN_PYTHON)
    used = _without(libraries, _UNUSED_IN_LIBRARIES)
    return standard | {path: shorten_docstrings(data) if path.endswith(".py") else data for path, data in used.items()}


def seldom_files() -> Files:
    return {path: data for name in SELDOM_LIBRARIES for path, data in _installed(name)}


def app_files() -> Files:
    code = {path: data for name in ("companion", "scoring", "storage") for path, data in _installed(name)}
    read = {
        f"storage/_assets/{path}": data for name in ("drawings", "text") for path, data in files_under(ASSETS, name)
    }
    return _without(code, (*COMPUTER_ONLY, "storage/_assets/")) | read


def pack(files: Files) -> bytes:
    """As assets/web/phone/folders.js reads it."""
    paths = sorted(files)
    index = json.dumps([(path, len(files[path])) for path in paths]).encode()
    return b"".join([len(index).to_bytes(4, "little"), index, *(files[path] for path in paths)])


def shorten_docstrings(source: bytes) -> bytes:
    """Empties their inner lines, which are nearly a tenth of the libraries' download. Line numbers stay right."""
    lines = source.splitlines(keepends=True)
    statements = ast.parse(source).body
    for node in statements:
        if isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            statements += node.body
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and node.end_lineno:
            for number in range(node.lineno, node.end_lineno - 1):
                lines[number] = b"\n"
    return b"".join(lines)


def files_under(root: Path, name: str) -> Iterator[tuple[str, bytes]]:
    for file in sorted((root / name).rglob("*")) if (root / name).is_dir() else [root / name]:
        if _is_needed(path := file.relative_to(root).as_posix()) and file.is_file():
            yield path, file.read_bytes()


def _is_needed(path: str) -> bool:
    if path.startswith("babel/locale-data/"):
        return Path(path).stem in ("root", *languages())
    return not (path.endswith((".pyc", ".pyi")) or "/." in path or ".dist-info/" in path)


def _installed(name: str) -> Iterator[tuple[str, bytes]]:
    spec = importlib.util.find_spec(name)
    assert spec and spec.origin
    place = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
    return files_under(place.parent, place.name)


def _unzipped(archive: Path) -> Files:
    with zipfile.ZipFile(archive) as opened:
        return {path: opened.read(path) for path in opened.namelist() if _is_needed(path) and not path.endswith("/")}


def _without(files: Files, beginnings: tuple[str, ...]) -> Files:
    return {path: data for path, data in files.items() if not path.startswith(beginnings)}
