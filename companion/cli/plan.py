"""`woodcraft plan FILE`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from companion.cli.terminal import about_file, print_json
from companion.table.planning import plan
from companion.wording import plans as plan_words
from companion.wording.words import Words
from scoring.workbench.answer import Answer, Plan
from scoring.workbench.dice import price
from scoring.workbench.waiting import Wait, aged, coming
from scoring.workbench.workshop import Workshop
from storage.formats.reading import read_file
from storage.formats.workshop import LARGEST_WORKSHOP, read_workshop


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a workshop in JSON")
    parser.add_argument("--json", action="store_true", help="print JSON instead of sentences")
    parser.add_argument("--after-turns", type=_turns, default=0, metavar="N", help="once its trees have grown N times")
    parser.add_argument("--after-income", action="store_true", help="with its tiles turned face up")


def _turns(text: str) -> int:
    if not text.isdecimal() or len(text) > 3:
        raise argparse.ArgumentTypeError(f"a number of turns from 0 to 999, not {text[:20]!r}")
    return int(text)


def run(args: argparse.Namespace, words: Words) -> None:
    with about_file(args.file):
        workshop = read_workshop(read_file(args.file, LARGEST_WORKSHOP))
    workshop = aged(workshop, Wait(args.after_turns, args.after_income))
    answer = plan(workshop, coming(workshop))
    if args.json:
        print_json(answer_json(answer))
    else:
        print(*_lines(answer, workshop, words), sep="\n")


def _lines(answer: Answer, workshop: Workshop, words: Words) -> Iterator[str]:
    yield plan_words.verdict(answer, words)
    for found in answer.plans:
        yield f"\n{plan_words.title(found, answer, words)}: {plan_words.summary(found, words)}"
        steps = [*(plan_words.step_line(s, words) for s in found.steps), *plan_words.payments(found, workshop, words)]
        yield from (f"  {number}. {step}" for number, step in enumerate(steps, 1))
        yield from (f"  {line}" for line in plan_words.leftovers(found, words))
    yield ""
    if answer.soonest:
        yield plan_words.soonest(answer.soonest, words)
    yield from plan_words.advice(answer, workshop, words)
    yield words("plan.no_helpers")


def answer_json(answer: Answer) -> dict[str, object]:
    data: dict[str, object] = {"possible": answer.possible, "plans": [_plan_json(found) for found in answer.plans]}
    if answer.possible is False:
        data |= answer.model_dump(include={"short", "fillable", "extra_tokens"})
        data["soonest"] = answer.soonest and {
            "after_turns": answer.soonest.turns,
            "after_income": answer.soonest.income,
        }
        data["extra_dice"] = [{"die": die, "blueberries": price(die)} for die in answer.extra_dice]
    return data | {"unproven": answer.unproven}


def _plan_json(found: Plan) -> dict[str, object]:
    return {
        "aims": found.aims,
        "tile_uses": found.tile_uses,
        "materials": found.materials,
        "points": found.points,
        "steps": [
            {"use": step.use, "from": step.takes, "to": step.gives, "pays": step.pays, "points": step.points}
            for step in found.steps
        ],
        "payment": found.payment,
        "left": found.left.model_dump(exclude={"orders"}),
    }
