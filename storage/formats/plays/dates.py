"""Dates and times as apps, spreadsheets and people write them."""

import datetime
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

from scoring.problems import Refused, problem
from scoring.rules.names import unaccented
from storage.assets import languages
from storage.formats.plays.vocabulary import any_of, said

DateOrder = Literal["dmy", "mdy"]
Moment = tuple[datetime.date | None, datetime.time | None]

# BoardGameGeek's users write 0000-00-00, 1111-01-01 or 1900-01-01 for "some time ago".
EARLIEST_YEAR = 1971
LONGEST_DATE = 60
_SPREADSHEET_EPOCH = datetime.datetime(1899, 12, 30)
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_TIME = re.compile(r"t?(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([ap])?(?:\.?m\.?)? ?(?:z|utc|[+-]\d\d:?\d\d)?$")
_WHOLE_HOUR = re.compile(r"(?<![\d:.])(\d{1,2})( ?[ap]\.?m\.?)$")
_FILLER = re.compile(rf"(?<=\d)({any_of('ordinal')})\b|(?<![^\W\d])({any_of('in_dates')})\b\.?")
_YEAR_LAST = re.compile(r"(\d{1,2}) ?([-/. ]) ?(\d{1,2}) ?[-/. ] ?(\d{4}|\d\d)")
_YEAR_FIRST = re.compile(r"(\d{4})[-/. ](\d{1,2})[-/. ](\d{1,2})|(\d{4})(\d\d)(\d\d)")


class AmbiguousDates(Refused):
    """The file can be read once the user says whether the day or the month comes first."""


def date_order(cells: Iterable[str], chosen: DateOrder | None) -> DateOrder:
    """What the file's own dates show, or else what was chosen. Dotted dates have the day first, as in Poland."""
    proof: dict[DateOrder, str] = {}
    doubtful = None
    for cell in cells:
        if match := _YEAR_LAST.fullmatch(_split(cell)[0]):
            first, second = int(match[1]), int(match[3])
            if second <= 12 < first <= 31:
                proof.setdefault("dmy", cell)
            elif first <= 12 < second <= 31:
                proof.setdefault("mdy", cell)
            elif first != second and 0 < first <= 12 and 0 < second <= 12 and match[2] != ".":
                doubtful = doubtful or cell
    if len(proof) > 1:
        raise Refused(problem("exchange.mixed_dates", day_first=proof["dmy"], month_first=proof["mdy"]))
    if doubtful and not proof and not chosen:
        raise AmbiguousDates(problem("exchange.ambiguous_dates", value=doubtful))
    return next(iter(proof), chosen or "dmy")


@lru_cache(maxsize=4096)
def parse_moment(text: str, order: DateOrder = "dmy") -> Moment:
    """Raises `ValueError` for what is not a date. Midnight sharp is how files say "no time"."""
    day, clock = _split(text)
    if day in ("", "?", *said("nothing")) and not clock:
        return None, None
    if re.fullmatch(r"[3-6]\d{4}([.,]\d+)?", day):  # A spreadsheet's date that lost its format.
        moment = _SPREADSHEET_EPOCH + datetime.timedelta(seconds=round(float(day.replace(",", ".")) * 86_400))
        return moment.date(), moment.time() if moment.time() != datetime.time.min else None
    year, month, number = _numbers(day, order)
    if year < EARLIEST_YEAR:
        return None, None
    return datetime.date(year, month, number), parse_time(clock)


def parse_time(text: str) -> datetime.time | None:
    if not text:
        return None
    text = _WHOLE_HOUR.sub(r"\1:00\2", text[:LONGEST_DATE].lower())
    match = _TIME.fullmatch(" ".join(text.replace(".", ":", 1 if ":" not in text else 0).split()))
    if not match:
        raise ValueError(text)
    hour = int(match[1]) % 12 + 12 * (match[4] == "p") if match[4] else int(match[1])
    time = datetime.time(hour, int(match[2]), int(match[3] or 0))
    return None if time == datetime.time.min else time


def _split(text: str) -> tuple[str, str]:
    text = _WHOLE_HOUR.sub(r"\1:00\2", " ".join(text[:LONGEST_DATE].lower().split()))
    clock = _TIME.search(text)
    day = _FILLER.sub("", _without_weekday(text[: clock.start()] if clock else text))
    return " ".join(day.split()).strip(" ,.'-–"), clock[0] if clock else ""


def _numbers(day: str, order: DateOrder) -> tuple[int, int, int]:
    if match := _YEAR_FIRST.fullmatch(day):
        year, month, number = (int(part) for part in match.groups() if part)
        return year, month, number
    if match := _YEAR_LAST.fullmatch(day):
        first, second = int(match[1]), int(match[3])
        return (_year(match[4]), second, first) if order == "dmy" else (_year(match[4]), first, second)
    match re.findall(r"[^\W\d]+", day), re.findall(r"\d+", day):
        case [word], [one, other] if (named := _month(word)) and max(len(one), len(other)) <= 4:
            one, other = (other, one) if len(one) == 4 else (one, other)
            return _year(other), named, int(one)
    raise ValueError(day)


def _year(digits: str) -> int:
    return int(digits) + (2000 if len(digits) == 2 else 0)


def _month(word: str) -> int | None:
    """By its name, or by its first letters where only one month has them."""
    months, word = _calendar()[0], unaccented(word)
    alike = {number for name, number in months.items() if name[:3] == word[:3]}
    return months.get(word) or (alike.pop() if len(alike) == 1 else None)


def _without_weekday(text: str) -> str:
    first = re.match(r"([^\W\d]+)\.?,? ", text)
    is_weekday = first and not _month(first[1]) and unaccented(first[1]).startswith(_calendar()[1])
    return text[first.end() :] if first and is_weekday else text


@cache
def _calendar() -> tuple[dict[str, int], tuple[str, ...]]:
    """The months and the weekdays of all our languages."""
    from babel import Locale

    def names(kind: str) -> dict[str, int]:
        uses = (use for language in languages() for use in getattr(Locale(language), kind).values())
        tables = (use[width] for use in uses for width in ("wide", "abbreviated"))
        return {unaccented(name).strip("."): number for table in tables for number, name in table.items()}

    weekdays = {name[:3] for name in (*names("days"), *said("weekdays"))}
    return names("months") | {name: number for number, name in enumerate(_ROMAN, 1)}, tuple(weekdays)
