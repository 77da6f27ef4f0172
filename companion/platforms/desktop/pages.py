"""What the server sends to a browser: the app's page, its files, or a plain message."""

import html
import mimetypes
from functools import cache
from pathlib import Path
from string import Template

from flet_web import get_package_web_dir
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from companion.ui.flet_quirks.offline import EMOJI_FONT, FALLBACK_FONTS, FONT_MANIFEST, OWN_HOST_ONLY
from companion.wording.connection import connection_words
from companion.wording.words import Words
from storage.assets import ASSETS, page_scripts

SAFETY_HEADERS = {
    "Content-Security-Policy": f"{OWN_HOST_ONLY}; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    # These two let the renderer use threads.
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}
_NEVER_CACHED = {"Cache-Control": "no-store"}


def app_page(secret: str, words: Words) -> Response:
    script = page_scripts() + (ASSETS / "web" / "connection.js").read_text(encoding="utf-8")
    page = _filled(
        "served.html",
        words,
        base=f"/{secret}/",
        no_start=words("share.no_start"),
        slow=words("share.slow_start"),
        **connection_words(words),
    )
    return HTMLResponse(page.replace("/* scripts */", script), headers=_NEVER_CACHED)


def message_page(message: str, words: Words, status: int) -> Response:
    return HTMLResponse(
        _filled("message.html", words, message=message, retry=words("share.try_again")), status, _NEVER_CACHED
    )


async def static_file(path: str, scope: Scope, words: Words) -> Response:
    if path == "assets/FontManifest.json":
        return JSONResponse(FONT_MANIFEST)
    if path.startswith(FALLBACK_FONTS):
        path = EMOJI_FONT
    try:
        return await _files().get_response(str(Path(path)), scope)
    except (HTTPException, ValueError):
        return message_page(words("share.no_page"), words, 404)


def _filled(name: str, words: Words, **values: str) -> str:
    values |= {"language": words.language, "name": words("app.name"), "loading": words("app.loading")}
    template = Template((ASSETS / "web" / name).read_text(encoding="utf-8"))
    return template.substitute({key: html.escape(value) for key, value in values.items()})


@cache
def _files() -> StaticFiles:
    # Windows takes these from its registry, where they are often wrong.
    for kind, ending in (("text/javascript", ".js"), ("text/javascript", ".mjs"), ("application/wasm", ".wasm")):
        mimetypes.add_type(kind, ending)
    files = StaticFiles(directory=ASSETS)
    files.all_directories.append(get_package_web_dir())
    return files
