"""Runs the workbench planner against the clock."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterator

from scoring.workbench.answer import Answer
from scoring.workbench.planner import answers
from scoring.workbench.workshop import Workshop

TIME_LIMIT = 2.0


def plan(workshop: Workshop, seconds: float = TIME_LIMIT) -> Answer:
    """The best answer within the time. Raises `Refused` for a workshop that cannot be asked about."""
    return deque(_in_time(workshop, seconds), maxlen=1).pop()


async def plan_in_slices(
    workshop: Workshop, seconds: float = TIME_LIMIT, on_verdict: Callable[[Answer], object] | None = None
) -> Answer:
    """As `plan`, while other tasks go on; cancel it to stop. `on_verdict` hears once, as soon as there is one."""
    for answer in _in_time(workshop, seconds):
        if on_verdict and answer.possible is not None:
            on_verdict(answer)
            on_verdict = None
        await asyncio.sleep(0)
    return answer


def _in_time(workshop: Workshop, seconds: float) -> Iterator[Answer]:
    deadline = time.monotonic() + seconds
    for answer in answers(workshop):
        yield answer
        if time.monotonic() >= deadline:
            return
