"""Every file that the running app asks for, by its address."""

import json
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

from flet_web import get_package_web_dir

from companion.platforms.site.python_files import (
    PURE_LIBRARIES,
    SELDOM_LIBRARIES,
    Files,
    app_files,
    files_under,
    library_files,
    pack,
    seldom_files,
)
from companion.platforms.site.shell import SCRIPTS
from companion.ui.flet_quirks.offline import FONT_MANIFEST
from companion.ui.theme import FONTS
from storage.assets import ASSETS

_WEB = Path(get_package_web_dir())
_CLIENT = (
    "flutter.js",
    "main.dart.js",
    "canvaskit/canvaskit.js",
    "canvaskit/canvaskit.wasm",
    "assets/AssetManifest.bin.json",
    "assets/fonts",
    "assets/shaders",
    "assets/packages/wakelock_plus",
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
    "pyodide/pyodide-lock.json",
)
# Listed here, they are loaded before the first screen rather than after it.
_OWN_FONTS = [{"family": family, "fonts": [{"asset": f"../{path}"}]} for family, path in FONTS.items()]


def running_files(wheels: Sequence[Path]) -> Files:
    return {
        **{path: data for name in _CLIENT for path, data in files_under(_WEB, name)},
        **{path: data for name in ("drawings", "fonts") for path, data in files_under(ASSETS, name)},
        **{script.name: script.read_bytes() for script in sorted(SCRIPTS.glob("*.js"))},
        "assets/FontManifest.json": json.dumps(FONT_MANIFEST + _OWN_FONTS).encode(),
        "libraries.pack": pack(library_files(_WEB / "pyodide" / "python_stdlib.zip", wheels)),
        "seldom.pack": pack(seldom_files()),
        "app.pack": pack(app_files()),
    }


def licences(wheels: Sequence[Path]) -> bytes:
    """Whoever hosts the site passes these works on, and most of their licences ask to go with them."""
    parts = ["Pyodide: MPL-2.0, https://github.com/pyodide/pyodide\nPython: PSF-2.0, https://www.python.org"]
    for name in (*PURE_LIBRARIES, *SELDOM_LIBRARIES):
        library = metadata.distribution(name)
        terms = [line for key in ("License-Expression", "License") for line in library.metadata.get_all(key, [])]
        texts = [file.read_text("utf-8") for file in library.files or () if file.name.startswith("LICEN")]
        parts.append("\n".join([f"{name} {library.version}", *terms, *texts]))
    for wheel in wheels:
        with ZipFile(wheel) as opened:
            texts = [opened.read(path).decode() for path in opened.namelist() if ".dist-info/licenses/" in path]
        parts.append("\n".join([wheel.stem, *texts]))
    parts += [file.read_text("utf-8") for file in (*sorted(ASSETS.glob("fonts/*.txt")), _WEB / "assets" / "NOTICES")]
    return f"\n\n{'=' * 80}\n\n".join(parts).encode()
