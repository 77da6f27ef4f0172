"""Reads a question as the ideas that it holds, whichever language or everyday words it uses."""

from functools import cache, lru_cache

from companion.wording.guide.spelling import likeness_with_typo, plain_words
from companion.wording.words import Words
from storage.assets import languages

_LONGEST_PHRASE = 4
_STEM = 5  # Of a word that is not listed: enough to shed most Polish and English endings.
_SHORTEST_MENDED = 5
UNLISTED = "~"


def ideas(text: str, language: str, *, mend: bool = False) -> set[str]:
    """The longest listed phrase wins. With `mend`, an unknown word may be a listed one with a typo."""
    words, found, at = plain_words(text), set(), 0
    while at < len(words):
        phrases = (words[at : at + length] for length in range(_LONGEST_PHRASE, 0, -1) if words[at + length - 1 :])
        idea, length = next(((i, len(p)) for p in phrases if (i := _listed(" ".join(p), language))), (None, 1))
        if (word := words[at]).isdigit():
            found.add(idea or word)
        elif idea or word not in fillers(language):
            found.add(idea or (mend and _mended(word, language)) or UNLISTED + word.removesuffix("s")[:_STEM])
        at += length
    return found


@cache
def fillers(language: str) -> frozenset[str]:
    return frozenset(plain_words(Words(language)("guide.filler")))


def likeliest_language(text: str, shown: str) -> str:
    def known(language: str) -> int:
        return sum(word in fillers(language) or bool(_listed(word, language)) for word in plain_words(text))

    return max((shown, *languages()), key=known)


def _listed(phrase: str, language: str) -> str | None:
    lexicon, last_word = _lexicon(language), phrase.rfind(" ") + 1
    beginnings = (f"{phrase[:end]}*" for end in range(len(phrase), last_word, -1))
    return next((lexicon[form] for form in (phrase, *beginnings) if form in lexicon), None)


@lru_cache(maxsize=512)
def _mended(word: str, language: str) -> str | None:
    if len(word) < _SHORTEST_MENDED or word in _spelt_in_the_answers(language):
        return None
    for form, idea in _lexicon(language).items():
        stem = form.rstrip("*")
        tries = [word] if stem == form else [word[: len(stem) + more] for more in (-1, 0, 1)]
        if len(stem) > _SHORTEST_MENDED - (stem == form) and any(
            likeness_with_typo(each, stem) > 0.5 for each in tries
        ):
            return idea
    return None


@cache
def _spelt_in_the_answers(language: str) -> frozenset[str]:
    return frozenset(plain_words(str(Words(language).raw("answers"))))


@cache
def _lexicon(language: str) -> dict[str, str]:
    return {
        " ".join(plain_words(form)) + "*" * form.endswith("*"): idea
        for idea, forms in Words(language).raw("ideas").items()
        for form in forms.split(",")
    }
