"""What Flet's web client would fetch from other hosts, or for nothing."""

# This also stops the client from asking a CDN for an animation library that the app does not use.
OWN_HOST_ONLY = "default-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' blob: data:"
# Flet's own list also loads twenty fonts for formulas. Without a Roboto, Flutter would look for one online.
FONT_MANIFEST = [
    {"family": "MaterialIcons", "fonts": [{"asset": "fonts/MaterialIcons-Regular.otf"}]},
    {"family": "Roboto", "fonts": [{"asset": "fonts/roboto.woff2"}]},
]
# For a letter that no font has, Flutter asks for a font in this folder again and again until it gets one.
FALLBACK_FONTS, EMOJI_FONT = "fallback/", "fonts/NotoEmoji.woff2"
