"""What the commands share: reading a named file, and printing."""

import json
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from companion.wording.words import Words
from scoring.problems import Problem, Refused

MOST_PROBLEMS_SHOWN = 50


class RefusedFile(Refused):
    def __init__(self, path: Path, *problems: Problem) -> None:
        super().__init__(*problems)
        self.path = path


@contextmanager
def about_file(path: Path) -> Iterator[None]:
    """Names the file in whatever is refused inside."""
    try:
        yield
    except Refused as refused:
        raise RefusedFile(path, *refused.problems) from None


def plain(text: str) -> str:
    """Text that cannot steer the terminal."""
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)


def describe(problem: Problem, words: Words) -> str:
    """A problem with its field as a file spells it."""
    return plain(": ".join(part for part in (problem.player, problem.field, words.reason(problem)) if part))


def print_refusal(refused: Refused, words: Words) -> None:
    prefix = plain(f"{refused.path}: ") if isinstance(refused, RefusedFile) else ""
    for problem in refused.problems[:MOST_PROBLEMS_SHOWN]:
        print(prefix + describe(problem, words), file=sys.stderr)
    if (more := len(refused.problems) - MOST_PROBLEMS_SHOWN) > 0:
        print(prefix + words("cli.more_problems", count=more), file=sys.stderr)


def print_json(data: object) -> None:
    # Escapes keep the output valid JSON in any terminal encoding.
    utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    print(json.dumps(data, ensure_ascii=not utf8, indent=2))


def print_table(header: Sequence[str], rows: Sequence[Sequence[str | int]]) -> None:
    """Columns of numbers go to the right, text to the left."""
    cells = [[plain(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    right = [all(isinstance(row[i], int) for row in rows) for i in range(len(header))]
    for row in cells:
        padded = (c.rjust(w) if r else c.ljust(w) for c, w, r in zip(row, widths, right, strict=True))
        print("  ".join(padded).rstrip())
