import re
from string import Formatter

import pytest
from babel import Locale

from companion.wording.words import Words, best_language
from storage.assets import ASSETS, languages
from tests.support import ROOT

AREAS = sorted(path.stem for path in (ASSETS / "text" / "en").glob("*.toml"))
SOURCE = "\n".join(
    p.read_text(encoding="utf-8") for name in ("companion", "scoring", "storage") for p in (ROOT / name).rglob("*.py")
)
FORMS = {"zero", "one", "two", "few", "many", "other"}


def is_plural(text):
    return isinstance(text, dict) and "other" in text and set(text) <= FORMS


def texts(language):
    def walk(key, value):
        if isinstance(value, dict) and not is_plural(value):
            return {k: v for name, inner in value.items() for k, v in walk(f"{key}.{name}", inner).items()}
        return {key: value}

    return {key: value for area in AREAS for key, value in walk(area, Words(language).raw(area)).items()}


def placeholders(text):
    parts = text.values() if isinstance(text, dict) else text if isinstance(text, list) else [text]
    return {name for part in parts for _, name, _, _ in Formatter().parse(part) if name}


@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
def test_every_language_has_every_text_with_the_same_facts(language):
    english, other = texts("en"), texts(language)
    assert other.keys() == english.keys()
    assert [key for key in english if placeholders(english[key]) != placeholders(other[key])] == []
    assert [key for key in english if is_plural(english[key]) and not is_plural(other[key])] == []


@pytest.mark.parametrize("language", languages())
def test_a_plural_has_each_form_that_its_language_needs(language):
    needed = {Locale(language).plural_form(n) for n in range(200)} - {"many"}  # "other" stands in for it.
    assert [key for key, text in texts(language).items() if is_plural(text) and not needed <= set(text)] == []


def test_polish_plurals_follow_the_number():
    said = [Words("pl")("income.points", n=n) for n in (0, 1, 2, 5, 12, 22)]
    assert said == ["0 punktów", "1 punkt", "2 punkty", "5 punktów", "12 punktów", "22 punkty"]


def test_no_text_is_left_over():
    """mypy holds the other half: that every key has its text."""
    named = set(re.findall(r"""["']([a-z_]+\.[a-z_][\w.]*)["']""", SOURCE))
    named |= {key.replace(".", ".problem.", 1) for key in named}
    computed = set(re.findall(r"""f["']([a-z_]+\.[\w.]*\{.*?)["']\s*[,)\si]""", SOURCE))
    computed |= {key.replace(".", ".problem.", 1) for key in computed if key.startswith("exchange.{")}
    tables = "|".join(re.sub(r"\{.*?\}", r"\\w+", key) for key in computed | named)
    used = re.compile(rf"(spreadsheet|answers|ideas|{tables})(\..+)?")
    assert [key for key in texts("en") if not used.fullmatch(key)] == []


@pytest.mark.parametrize(
    ("preferred", "language"), [("de-DE,pl;q=0.8,en;q=0.5", "pl"), ("pl_PL.UTF-8", "pl"), ("C", "en"), ("", "en")]
)
def test_a_device_gets_the_first_of_its_languages_that_we_have(preferred, language):
    assert best_language(preferred) == language


def test_a_players_name_stays_text():
    assert Words("en")("players.first", name="{n} <b>").startswith("{n} <b> takes")
