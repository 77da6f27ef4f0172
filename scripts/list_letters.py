"""Writes down which letters the fonts have, as ranges of code points. Run it after changing a font."""

from itertools import groupby
from pathlib import Path

from flet_web import get_package_web_dir
from fontTools.ttLib import TTFont

from companion.ui.flet_quirks.offline import EMOJI_FONT
from companion.ui.theme import FONTS
from storage.assets import ASSETS

LIST = ASSETS / "text" / "letters.txt"


def letters() -> str:
    def of(path: Path) -> set[int]:
        with TTFont(path) as font:
            return set(font.getBestCmap())

    own = set.intersection(*(of(ASSETS / path) for path in FONTS.values()))
    codes = sorted(own | of(ASSETS / EMOJI_FONT) | of(Path(get_package_web_dir(), "assets/fonts/roboto.woff2")))
    runs = ([code for _, code in run] for _, run in groupby(enumerate(codes), lambda pair: pair[1] - pair[0]))
    return "".join(f"{run[0]:x}-{run[-1]:x}\n" for run in runs)


if __name__ == "__main__":
    LIST.write_text(letters(), encoding="ascii", newline="\n")
