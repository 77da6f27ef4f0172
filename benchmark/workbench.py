"""The workbench planner on 1,000 seeded workshops, and against plain exhaustive search."""

import random
import time
import tracemalloc
from collections.abc import Sequence
from statistics import median
from typing import Any, NamedTuple

from companion.table.planning import TIME_LIMIT
from scoring.rules.numbers import MOST_DICE
from scoring.workbench.answer import Answer
from scoring.workbench.dice import FACES, WOODS
from scoring.workbench.planner import answers
from scoring.workbench.waiting import coming
from scoring.workbench.workshop import COPIES, MATERIALS, MOST_ORDERS, Workshop
from tests.scoring.workbench.exhaustive import GaveUp, fewest_tile_uses

WORKSHOPS = 1000
EXHAUSTIVE_WORKSHOPS = 120
EXHAUSTIVE_POSITIONS = 30_000  # It gives up here, so that the same cases finish on every machine.
HARDEST = 10


class Run(NamedTuple):
    answer: Answer
    verdict: float
    soonest: float  # Until it is also known whether waiting would help.
    whole: float
    longest_slice: float


def seeded_workshop(seed: int) -> dict[str, Any]:
    """Every other one is of the largest kind: 9 dice, all 7 tiles, reuse tokens and 3 orders."""
    chance = random.Random(seed)
    largest = seed % 2 == 0
    faces = chance.choices(FACES, k=MOST_DICE if largest else chance.randint(2, MOST_DICE))
    pile = max(len(faces) - chance.randint(0, 3), 1) if len(faces) < 7 else 6
    tiles = [tile for tile, copies in COPIES.items() for _ in range(copies) if largest or chance.random() < 0.7]
    face_up = [chance.random() < 0.8 for _ in tiles]

    def wanted() -> str:
        colours = chance.choices([*WOODS, "gy", "yb", "gb", "*"], [6, 6, 6, 1, 1, 1, 3])[0]
        return colours + chance.choices("123456*", [3, 3, 3, 3, 3, 3, 2])[0]

    def order() -> dict[str, Any]:
        cost = {chance.choice(MATERIALS): 1} if chance.random() < 0.15 else {}
        return {"dice": [wanted() for _ in range(chance.randint(2, 4))], **cost}

    return {
        "dice": faces[:pile],
        "trees": faces[pile:],
        "ready": [tile for tile, up in zip(tiles, face_up, strict=True) if up],
        "used": [tile for tile, up in zip(tiles, face_up, strict=True) if not up],
        **{material: chance.randint(int(largest), 4) for material in MATERIALS},
        "reuse": chance.randint(int(largest), 3),
        "orders": [order() for _ in range(MOST_ORDERS if largest else chance.randint(1, MOST_ORDERS))],
    }


def _run(workshop: dict[str, Any]) -> Run:
    start = last = time.perf_counter()
    verdict, soonest, longest, asked = None, None, 0.0, Workshop.model_validate(workshop)
    for answer in answers(asked, coming(asked)):
        now = time.perf_counter()
        longest, last = max(longest, now - last), now
        if verdict is None and answer.possible is not None:
            verdict = now - start
        if verdict and soonest is None and "later" not in answer.unproven:
            soonest = now - start
        if now - start >= TIME_LIMIT:
            break
    return Run(answer, verdict or last - start, soonest or last - start, last - start, longest)


def _percentile_99_ms(seconds: Sequence[float]) -> float:
    return 1000 * sorted(seconds)[len(seconds) * 99 // 100]


def _against_exhaustive(workshops: Sequence[dict[str, Any]], runs: Sequence[Run]) -> dict[str, float]:
    finished = []
    for workshop, run in zip(workshops[:EXHAUSTIVE_WORKSHOPS], runs, strict=False):
        start = time.perf_counter()
        try:
            uses = fewest_tile_uses(workshop, EXHAUSTIVE_POSITIONS)
        except GaveUp:
            continue
        ours = run.answer.plans[0].tile_uses if run.answer.plans else None
        finished.append((time.perf_counter() - start, run.verdict, uses != ours))
    speedups = [theirs / ours for theirs, ours, _ in sorted(finished)[-HARDEST:]]
    return {
        "exhaustive_finished": len(finished),
        "exhaustive_disagreements": sum(differs for _, _, differs in finished),
        "speedup_hardest_median": median(speedups),
        "speedup_hardest_least": min(speedups),
    }


def _peak_megabytes(workshop: dict[str, Any]) -> float:
    """What the planner allocates on its way to a finished answer, with no time limit."""
    tracemalloc.start()
    for _ in answers(Workshop.model_validate(workshop)):
        pass
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def measure() -> dict[str, float]:
    workshops = [seeded_workshop(seed) for seed in range(WORKSHOPS)]
    runs = [_run(workshop) for workshop in workshops]
    verdicts = [run.verdict for run in runs]
    return {
        "workshops": len(runs),
        "impossible": sum(run.answer.possible is False for run in runs),
        "verdict_not_proven": sum(run.answer.possible is None for run in runs),
        "verdict_median_ms": 1000 * median(verdicts),
        "verdict_p99_ms": _percentile_99_ms(verdicts),
        "verdict_largest_p99_ms": _percentile_99_ms(verdicts[::2]),
        "all_times_p99_ms": _percentile_99_ms([run.soonest for run in runs]),
        "possible_by_waiting": sum(run.answer.soonest is not None for run in runs),
        "verdict_worst_ms": 1000 * max(verdicts),
        "whole_answer_median_ms": 1000 * median(run.whole for run in runs),
        "whole_answer_p99_ms": _percentile_99_ms([run.whole for run in runs]),
        "whole_answer_cut_short": sum(bool(run.answer.unproven) for run in runs),
        "longest_slice_p99_ms": _percentile_99_ms([run.longest_slice for run in runs]),
        "slowest_verdict_peak_mb": _peak_megabytes(workshops[verdicts.index(max(verdicts))]),
        **_against_exhaustive(workshops, runs),
    }


if __name__ == "__main__":
    for name, value in measure().items():
        print(f"{name:28}{value:10.1f}")
