"""What spreadsheets call their columns, in English and Polish. The first name in each language is the one we write."""

import re
import unicodedata

from scoring.final.scores import CATEGORIES

_NAMES = {
    "date": ("date, play date, date played, played, played on, played at, game date, day, when, date time, timestamp",
             "data, data gry, data partii, data rozgrywki, dzień, kiedy"),
    "player": ("player, player name, name, who, nick", "gracz, imię, imię gracza, nazwa gracza, osoba, kto"),
    "score": ("score, total, points, total score, final score, player score, total points, vp, pts, result",
              "wynik, punkty, suma, razem, pkt, wynik końcowy, wynik gracza, suma punktów, liczba punktów"),
    "place": ("place, rank, position, ranking", "miejsce, pozycja, lokata"),
    "winner": ("winner, win, won, is winner, winners", "zwycięzca, wygrana, wygrywa, wygrał, zwycięstwo"),
    "seat": ("seat, turn order, start position, seat order", "kolejność, kolejność tur"),
    "score_track": ("score track, track", "tor punktacji, tor"),
    "contracts": ("contracts, public contracts", "zlecenia, zlecenia publiczne, kontrakty"),
    "leftovers": ("leftovers, leftover", "resztki"),
    "reputation": ("reputation", "reputacja"),
    "adjustments": ("house rules, adjustments", "zasady domowe"),
    "time": ("time, start time", "godzina, czas"),
    "minutes": ("minutes, duration, length, play time, duration min", "minuty, czas gry, czas trwania"),
    "location": ("location, where, venue", "lokalizacja, miejsce gry, gdzie"),
    "notes": ("notes, note, comments, comment", "notatki, notatka, uwagi, komentarz"),
    "counted": ("in statistics", "w statystykach"),
    "game": ("game, game name, title, board game", "gra, nazwa gry, tytuł"),
    "id": ("game id, play id, game no, game number, play, match, match id",
           "id gry, id partii, nr gry, numer gry, nr partii, numer partii, partia, rozgrywka, nr rozgrywki"),
    "number": ("id, no, number", "nr, lp"),  # Of the game or of the row: the cells tell.
}  # fmt: skip
# What the rows of a score sheet may mention. The first that fits decides.
_CATEGORY_WORDS = {
    "adjustments": "house rule|zasady domowe",
    "reputation": "reputa|ansehen",
    "contracts": "contract|zlecen|kontrakt|offentlich",
    "leftovers": "leftover|left over|remaining|resources|resztki|pozostal|zasoby",
    "score_track": "scor(e|ing) track|point track|tor punkt|in game|during (the )?game|hazelnut|orzech",
}
# These stand for a column only where no clearer heading does.
VAGUE = {"day", "dzien", "played", "timestamp", "name", "nick", "result"}
PER_SEAT = ("player", "score", "place", "winner", "seat", *CATEGORIES)
WRITTEN = tuple(column for column in _NAMES if column != "number")


def plain(text: str) -> str:
    """Lower case words with no accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text[:100].casefold().replace("ł", "l"))
    return " ".join(re.findall(r"[^\W\d_]+|\d+", "".join(c for c in letters if not unicodedata.combining(c))))


_COLUMNS = {
    plain(name).replace(" ", ""): column for column, both in _NAMES.items() for name in ", ".join(both).split(", ")
}


def heading(column: str, language: str) -> str:
    return _NAMES[column][language == "pl"].split(", ")[0]


def column_of(cell: str) -> tuple[str, int] | None:
    """The column and its player's number, or 0: `Player 2 score` is `("score", 2)`."""
    words = plain(re.sub(r"[(\[].*", "", cell[:100], flags=re.DOTALL)).split()
    numbers = [word for word in words if word.isdecimal()]
    rest = [word for word in words if not word.isdecimal()]
    if not numbers:
        return (column, 0) if (column := _COLUMNS.get("".join(rest))) else None
    name = "".join(word for word in rest if word not in ("player", "p", "gracz", "gracza")) or "player"
    column = _COLUMNS.get("player" if name == "nazwa" else name)
    return (column, int(numbers[0])) if column and column in PER_SEAT and rest and len(numbers) == 1 else None


def category_in(label: str) -> str | None:
    words = plain(label)
    return next((category for category, pattern in _CATEGORY_WORDS.items() if re.search(pattern, words)), None)
