"""Where the drawings, fonts and translations are."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"


@cache
def languages() -> list[str]:
    return sorted(folder.name for folder in (ASSETS / "text").iterdir() if folder.is_dir())


@cache
def texts(language: str, area: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "text" / language / f"{area}.toml").read_text(encoding="utf-8"))


def page_scripts() -> str:
    """What the served page and the phone app both run before Flet's client. `_line.js` comes first."""
    return "".join(path.read_text(encoding="utf-8") for path in sorted((ASSETS / "web" / "page").glob("*.js")))
