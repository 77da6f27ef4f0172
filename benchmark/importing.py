"""Import time at 500 and 5,000 games, from the file's bytes to the last game on disk."""

import datetime
import json
import random
import tempfile
import time
import uuid
from pathlib import Path
from statistics import fmean

from storage.formats.detection import read_games
from storage.formats.exporting import export
from storage.importing.applying import apply_import
from storage.importing.planning import plan_import
from storage.library.folder import Library

SIZES = (500, 5000)
NAMES = ("Ola", "Michał", "Ewa", "Jan", "Zosia", "Tomek")


def bgstats_backup(games: int) -> bytes:
    chance = random.Random(games)
    plays = [
        {
            "uuid": str(uuid.UUID(int=chance.getrandbits(128), version=4)),
            "gameRefId": 1,
            "playDate": f"{datetime.date(2020, 1, 1) + datetime.timedelta(days=number // 2)} 19:30:00",
            "playerScores": [
                {"playerRefId": player, "score": str(chance.randint(60, 160)), "winner": seat == 0}
                for seat, player in enumerate(chance.sample(range(len(NAMES)), chance.randint(2, 4)))
            ],
        }
        for number in range(games)
    ]
    players = [{"id": number, "name": name} for number, name in enumerate(NAMES)]
    return json.dumps({"players": players, "games": [{"id": 1, "bggId": 355093}], "plays": plays}).encode()


def seconds_to_import(data: bytes, folder: Path, *, new: int) -> float:
    start = time.perf_counter()
    library = Library(folder)
    saved = list(apply_import(library, plan_import(library, [read_games(data)]), datetime.date.today()))
    seconds = time.perf_counter() - start
    assert len(saved) == new
    return seconds


def one_run(size: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        data, first = bgstats_backup(size), Path(scratch, "first")
        seconds = {"bgstats": seconds_to_import(data, first, new=size), "again": seconds_to_import(data, first, new=0)}
        table = export(Library(first), "csv", "en", datetime.datetime.now())
        return seconds | {"csv": seconds_to_import(table, Path(scratch, "second"), new=size)}


def measure() -> dict[str, float]:
    """Seconds, and as `growth` a game's time at the larger size over that at the smaller: 1 is linear."""
    figures = {}
    for size in SIZES:
        # As many games at each size, so that a busy disk weighs on both alike.
        runs = [one_run(size) for _ in range(max(SIZES) // size)]
        figures |= {f"import_{kind}_{size}_s": fmean(run[kind] for run in runs) for kind in runs[0]}
    small, large = SIZES
    for kind in ("bgstats", "again", "csv"):
        ratio = figures[f"import_{kind}_{large}_s"] / figures[f"import_{kind}_{small}_s"]
        figures[f"import_{kind}_growth"] = ratio * small / large
    return figures


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
