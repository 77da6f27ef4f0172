"""Hands games to BG Stats, as a `.bgsplay` file or as a link."""

import datetime
import json
from collections.abc import Iterable, Sequence
from typing import Any
from urllib.parse import quote

from scoring.final.scores import CATEGORIES
from scoring.final.standings import Standing
from scoring.rules.names import name_key
from scoring.rules.numbers import GAME_NAME
from scoring.statistics.summary import Summary
from storage.formats.plays.columns import heading
from storage.formats.plays.found import APP, BGG_ID
from storage.formats.plays.identity import derived_id, id_of
from storage.formats.plays.scores import score_text

LINK = "https://app.bgstatsapp.com/createPlay.html?data="
LONGEST_LINK_NOTES = 500  # Browsers and servers refuse very long addresses.
_ANONYMOUS = "Anonymous player"
_GAME = {"name": GAME_NAME, "bggId": BGG_ID, "highestWins": True, "noPoints": False}


def write_bgsplay(games: Sequence[Summary], now: datetime.datetime) -> bytes:
    changed = {"modificationDate": _stamp(now)}
    players = _numbered(player.name for game in games for player in game.players)
    places = _numbered(game.place for game in games if game.place)
    file = {
        "about": "Plays of Woodcraft from Woodcraft Companion. Open this file with BG Stats.",
        "players": [
            {**_entry("player", name, number), "name": name or _ANONYMOUS, "isAnonymous": not name, **changed}
            for name, number in players.items()
        ],
        "locations": [{**_entry("location", name, number), **changed} for name, number in places.items()],
        "games": [{**_entry("game", GAME_NAME, 1), **_GAME, "cooperative": False, "usesTeams": False, **changed}],
        "plays": [_play(game, players, places) | {"entryDate": _stamp(now)} | changed for game in games],
        "userInfo": {"meRefId": 1},
    }
    return json.dumps(file, separators=(",", ":")).encode("ascii") + b"\n"


def bgstats_link(game: Summary, zone: datetime.tzinfo | None = None) -> str | None:
    """None for a game with no date, which the link cannot do without. The zone is the device's unless given."""
    if game.date is None:
        return None
    # With no time known, noon keeps the date in whichever zone it is read.
    start = datetime.datetime.combine(game.date, game.time or datetime.time(12), tzinfo=zone)
    try:
        end = start.astimezone(datetime.UTC) + datetime.timedelta(minutes=(game.minutes or 0) if game.time else 0)
    except (OverflowError, OSError, ValueError):  # A year that the system's clock does not reach.
        return None
    play = {
        "sourceName": "Woodcraft Companion",
        "sourcePlayId": game.id,
        "playDate": _stamp(end),
        "durationMin": game.minutes or 0,
        "location": game.place,
        "board": "",
        "comments": game.notes[:LONGEST_LINK_NOTES],
        "game": {**_GAME, "sourceGameId": str(BGG_ID)},
        "players": [
            {
                "name": player.name or _ANONYMOUS,
                "sourcePlayerId": derived_id(f"player:{name_key(player.name) or number}"),
                "score": player.total,
                "role": "",
                **_result(player),
            }
            for number, player in enumerate(game.players)
        ],
    }
    return LINK + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="")


def _numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(dict.fromkeys(names), 1)}


def _entry(kind: str, name: str, number: int) -> dict[str, Any]:
    return {"id": number, "uuid": derived_id(f"{kind}:{name}").upper(), "name": name}


def _stamp(moment: datetime.datetime) -> str:
    return moment.replace(tzinfo=None).isoformat(" ", "seconds")


def _result(player: Standing) -> dict[str, Any]:
    return {"rank": player.place or 0, "winner": player.winner, "startPlayer": player.seat == 1}


def _play(game: Summary, players: dict[str, int], places: dict[str, int]) -> dict[str, Any]:
    # A play that BG Stats has already goes back under the id that it has there.
    theirs = next((id_of(source) for source in game.sources if source.startswith("bgstats:")), None)
    keys = [derived_id(f"{game.id}:{number}").upper() for number in range(len(game.players))]
    play = {
        "uuid": (theirs or game.id).upper(),
        "gameRefId": 1,
        "durationMin": game.minutes or 0,
        "comments": game.notes,
        "ignored": not game.counted,
        "manualWinner": True,  # Or BG Stats would let a tie stand that turn order has decided.
        "usesTeams": False,
        "rounds": 0,
        "scoringSetting": 0,
        "metaData": json.dumps({} if theirs else {"source": APP}),
        "playerScores": [
            {
                "playerRefId": players[player.name],
                "score": score_text(player.total) or None,
                "seatOrder": player.seat or 0,
                "newPlayer": False,
                "metaData": json.dumps({"scoreUuid": key}),
                **_result(player),
            }
            for player, key in zip(game.players, keys, strict=True)
        ],
    }
    if game.date:
        play["playDate"] = _stamp(datetime.datetime.combine(game.date, game.time or datetime.time.min))
    if game.place:
        play["locationRefId"] = places[game.place]
    if points := {key: player.points for player, key in zip(game.players, keys, strict=True) if player.points}:
        play["scoresheet"] = _scoresheet(points)
    return play


def _scoresheet(points: dict[str, dict[str, int]]) -> str:
    rows = [
        {
            "templateId": category,
            "label": heading(category, "en").capitalize(),
            "repetition": 1,
            "scores": {key: str(own.get(category, 0)) for key, own in points.items()},
        }
        for category in CATEGORIES
        if category != "adjustments" or any(own.get(category) for own in points.values())
    ]
    group = {"templateId": "1", "repetition": 1, "rows": rows}
    return json.dumps({"bggId": BGG_ID, "version": 1, "scoreType": "bestTotalWins", "groups": [group]})
