"""Reads BoardGameGeek's plays, as saved from its XML interface."""

import io
import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from scoring.problems import Refused, problem
from storage.formats.plays.found import BGG_ID, Found, check_count, is_woodcraft
from storage.formats.plays.identity import ContentIds, from_sources
from storage.formats.plays.play import Play, small_number
from storage.formats.reading import DEEPEST_NESTING
from storage.library.records import Record

MOST_TAGS, LONGEST_TAG = 1_000_000, 200_000
_CONTROL_CHARACTERS = re.compile("[\x01-\x08\x0b\x0c\x0e-\x1f]")
_SHOWN_LENGTH = 100


class _LargeReads(io.StringIO):
    """The parser reads an unfinished comment anew with every piece that it is given."""

    def read(self, size: int | None = None, /) -> str:
        return super().read(1_000_000)


def read_bgg(text: str) -> Found:
    root = _parse(text)
    if root.tag != "plays":
        raise Refused(problem("exchange.error_page", text=" ".join("".join(root.itertext()).split())[:_SHOWN_LENGTH]))
    elements = root.findall("play")
    ours = [(number, element) for number, element in enumerate(elements, 1) if _is_woodcraft(element)]
    check_count(len(ours))
    found, content_ids = Found("bgg", other_games=len(elements) - len(ours)), ContentIds()
    for number, element in ours:
        key = element.get("id", "").strip()[:20]
        play = Play(f"play id={key}" if key else f"play[{number}]")
        try:
            record = _record(play, element)
        except Refused as refused:
            found.skipped.append(refused.problems[0])
            continue
        found.games.append(from_sources(record, f"bgg:{key}") if key else content_ids.named(record))
        found.remarks += play.remarks
    if (total := small_number(root.get("total", "")) or 0) > len(elements):
        found.remarks.append(problem("exchange.more_pages", here=len(elements), total=total))
    return found


def _parse(text: str) -> Element:
    if text.count("<") > MOST_TAGS:
        raise Refused(problem("exchange.too_many_tags", most=MOST_TAGS))
    if max(map(len, text.split("<"))) > LONGEST_TAG:
        raise Refused(problem("exchange.long_tag", most=LONGEST_TAG))
    # A browser puts a sentence above the XML that it shows, and comments can hold characters that XML forbids.
    source = _LargeReads(_CONTROL_CHARACTERS.sub("", text[text.index("<") :]))
    depth = 0
    try:
        for event, element in iterparse(source, events=("start", "end")):
            depth += 1 if event == "start" else -1
            if depth > DEEPEST_NESTING:
                raise Refused(problem("file.too_deep", most=DEEPEST_NESTING))
            root: Element = element  # It is the last to end.
    except DefusedXmlException:
        raise Refused(problem("exchange.entities")) from None
    except ParseError as error:
        if re.search("<html|<!doctype html", text[:1000], re.IGNORECASE):
            raise Refused(problem("exchange.web_page")) from None
        line, column = error.position
        raise Refused(problem("exchange.not_xml", line=line, column=column + 1)) from None
    return root


def _is_woodcraft(play: Element) -> bool:
    return any(
        item.get("objectid", "").strip() == str(BGG_ID) if item.get("objectid") else is_woodcraft(item.get("name", ""))
        for item in play.findall("item")
    )


def _record(play: Play, element: Element) -> Record:
    players = element.findall("players/player")
    play.check_seats(len(players))
    seats = []
    for player in players:
        name = player.get("name", "").strip() or player.get("username", "")
        name = "" if name.lower() == "anonymous player" else name
        total = play.total(name, player.get("score", ""))
        seat = small_number(player.get("startposition", ""))
        seats.append(play.seat(name, total, winner=_is_set(player, "win"), seat=seat))
    if (quantity := small_number(element.get("quantity", "")) or 1) > 1:
        play.remarks.append(play.problem("exchange.quantity", count=quantity))
    return play.record(
        play.moment(element.get("date", "")),
        seats,
        minutes=small_number(element.get("length", "")),
        place=element.get("location", ""),
        notes=element.findtext("comments", ""),
        counted=not (_is_set(element, "incomplete") or _is_set(element, "nowinstats")),
    )


def _is_set(element: Element, flag: str) -> bool:
    return element.get(flag, "").strip().lower() in ("1", "true")
