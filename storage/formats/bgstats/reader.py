"""Reads a BG Stats backup or `.bgsplay`. The account details in `userInfo` are never looked at."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from scoring.problems import Refused
from storage.formats.bgstats.scoresheet import inner_json, read_scoresheet
from storage.formats.plays.found import APP, BGG_ID, Found, check_count, is_woodcraft
from storage.formats.plays.identity import ContentIds, as_uuid, from_sources
from storage.formats.plays.play import Play
from storage.formats.shapes import shape_problem, validated
from storage.library.records import Record


def _reference(value: object) -> str:
    """7, 7.0 and "7" point to the same thing."""
    return "" if value is None else str(value).removesuffix(".0")


_Item = TypeVar("_Item")
_List = Annotated[list[_Item], Field(fail_fast=True)]
_Reference = Annotated[str, BeforeValidator(_reference)]


class _Lenient(BaseModel):
    """Versions of BG Stats differ in which keys they write, and in their types."""

    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)


class _Named(_Lenient):
    id: _Reference = ""
    name: str | None = None
    is_anonymous: bool | None = None
    bgg_id: _Reference = ""
    bgg_name: str | None = None


class _Seat(_Lenient):
    player_ref_id: _Reference = ""
    score: str | None = None
    winner: bool | None = None
    start_player: bool | None = None
    rank: int | None = None
    seat_order: int | None = None
    meta_data: Any = None


class _Play(_Lenient):
    uuid: str | None = None
    bgg_id: _Reference = ""  # Of the play, once it has been posted to BoardGameGeek.
    play_date: str | None = None
    duration_min: float | None = None
    ignored: bool | None = None
    location_ref_id: _Reference = ""
    comments: str | None = None
    player_scores: _List[_Seat] | None = None
    scoresheet: Any = None
    meta_data: Any = None


class _File(_Lenient):
    games: _List[_Named]
    plays: _List[dict[str, Any]]
    players: _List[_Named] | None = None
    locations: _List[_Named] | None = None


def read_bgstats(data: dict[str, Any]) -> Found:
    file = validated(_File, data)
    woodcraft = _woodcraft_ids(file.games)
    names = {player.id: "" if player.is_anonymous else player.name or "" for player in file.players or ()}
    places = {place.id: place.name or "" for place in file.locations or ()}
    ours = [(index, raw) for index, raw in enumerate(file.plays) if _reference(raw.get("gameRefId")) in woodcraft]
    check_count(len(ours))
    found, content_ids = Found("bgstats", other_games=len(file.plays) - len(ours)), ContentIds()
    for index, raw in ours:
        try:
            source = _Play.model_validate(raw)
            play = Play(f"plays[{index + 1}]")
            found.games.append(_identified(_record(play, source, names, places), source, content_ids))
            found.remarks += play.remarks
        except ValidationError as error:
            detail = error.errors()[0]
            found.skipped.append(shape_problem(detail, None, ("plays", index, *detail["loc"]), set()))
        except Refused as refused:
            found.skipped.append(refused.problems[0])
    return found


def _woodcraft_ids(games: list[_Named]) -> set[str]:
    """A game that is only called Woodcraft counts, unless it is listed as another game beside the real one."""
    by_id = {game.id for game in games if game.bgg_id == str(BGG_ID)}
    by_name = (game for game in games if is_woodcraft(game.name or "") or is_woodcraft(game.bgg_name or ""))
    return by_id | {game.id for game in by_name if not by_id or game.bgg_id in ("", "0")}


def _record(play: Play, source: _Play, names: dict[str, str], places: dict[str, str]) -> Record:
    scores = source.player_scores or []
    play.check_seats(len(scores))
    sheet = read_scoresheet(source.scoresheet)
    seats = []
    for score, number in zip(scores, _turn_order(scores), strict=True):
        name = names.get(score.player_ref_id, "")
        points = sheet.get(str(inner_json(score.meta_data).get("scoreUuid")).lower())
        total = play.total(name, score.score or "")
        seats.append(play.seat(name, total, winner=bool(score.winner), place=score.rank, seat=number, points=points))
    minutes = source.duration_min or 0
    return play.record(
        play.moment(source.play_date or ""),
        seats,
        minutes=round(minutes) if 0 < minutes < float("inf") else None,
        place=places.get(source.location_ref_id, ""),
        notes=source.comments or "",
        counted=not source.ignored,
    )


def _turn_order(scores: list[_Seat]) -> list[int | None]:
    """`seatOrder` is often just the order of entry, so it counts only where the start player bears it out."""
    orders = [score.seat_order or 0 for score in scores]
    starters = [score for score in scores if score.start_player]
    if len(starters) == 1 and starters[0].seat_order == 1 and sorted(orders) == list(range(1, len(scores) + 1)):
        return list(orders)
    return [1 if score.start_player else None for score in scores]


def _identified(record: Record, source: _Play, content_ids: ContentIds) -> Record:
    key = as_uuid(source.uuid or "")
    if key and inner_json(source.meta_data).get("source") == APP:
        return record.but(id=key)
    sources = [f"bgstats:{key or ascii(source.uuid.lower()[:100])}"] if source.uuid else []
    if source.bgg_id.isdecimal() and source.bgg_id not in ("0", str(BGG_ID)):
        sources.append(f"bgg:{source.bgg_id[:20]}")
    return from_sources(record, *sources) if sources else content_ids.named(record)
