"""What a browser takes straight from the host: the page, its first scripts, the manifests and the icons."""

import html
import json
from string import Template

from companion.platforms.site.python_files import Files
from companion.ui.flet_quirks.offline import OWN_HOST_ONLY
from companion.wording.words import DEFAULT_LANGUAGE, Words
from storage.assets import ASSETS, languages, page_scripts

SCRIPTS = ASSETS / "web" / "phone"
_FIRST_SCRIPTS = ("launch.js", "one-tab.js", "releases.js", "service-worker.js")
_MANIFEST_ICONS = (("rounded", 192, "any"), ("rounded", 512, "any"), ("square", 512, "maskable"))


def shell_files() -> Files:
    return {
        **{name: (SCRIPTS / name).read_bytes() for name in _FIRST_SCRIPTS},
        "rounded-192.png": (ASSETS / "icons" / "rounded-192.png").read_bytes(),
        **{f"manifest-{language}.json": _manifest(Words(language)) for language in languages()},
        "index.html": _page(),
    }


def install_icons() -> Files:
    """A browser fetches these only to put the app on a home screen."""
    return {icon.name: icon.read_bytes() for icon in sorted((ASSETS / "icons").glob("*.png"))}


def _page() -> bytes:
    t, every = Words(DEFAULT_LANGUAGE), [Words(language) for language in languages()]
    texts = {words.language: {"name": words("app.name"), **words.raw("phone.page")} for words in every}
    page = Template((SCRIPTS / "index.html").read_text(encoding="utf-8")).substitute(
        language=t.language,
        name=html.escape(t("app.name")),
        short_name=html.escape(t("phone.short_name")),
        no_script=html.escape(" ".join(words("phone.page.no_script") for words in every)),
        scripts=page_scripts(),
        policy=OWN_HOST_ONLY,
        logo=(ASSETS / "drawings" / "logo.svg").read_text(encoding="utf-8"),
        words=json.dumps(texts, ensure_ascii=False).replace("<", "\\u003c"),
    )
    return page.encode()


def _manifest(t: Words) -> bytes:
    icons = [
        {"src": f"{shape}-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for shape, size, purpose in _MANIFEST_ICONS
    ]
    # With no "id", the start address tells one copy on a host from another.
    manifest = {
        "name": t("app.name"),
        "short_name": t("phone.short_name"),
        "description": t("phone.description"),
        "lang": t.language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#F7F0E1",
        "theme_color": "#F7F0E1",
        "icons": icons,
    }
    return json.dumps(manifest, ensure_ascii=False, indent=2).encode()
