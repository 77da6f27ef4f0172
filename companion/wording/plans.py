"""The planner's answer in words, for the command line and the screen."""

from collections.abc import Iterable, Mapping

from companion.wording.words import Words, capital
from scoring.workbench.answer import Answer, Plan, Step
from scoring.workbench.dice import price, woods_of
from scoring.workbench.waiting import Wait
from scoring.workbench.workshop import TILES, TOKENS, Token, Workshop


def die_name(die: str, words: Words) -> str:
    return words(f"plan.die.{woods_of(die)[0]}", pips=die[1])


def verdict(answer: Answer, words: Words) -> str:
    if answer.possible is None:
        return words("plan.not_proven")
    if not answer.possible:
        return words("plan.impossible")
    uses = answer.plans[0].tile_uses
    return words("plan.possible", n=uses) if uses else words("plan.possible_at_once")


def when(wait: Wait, words: Words) -> str:
    turns = words("plan.when.turns", n=wait.turns)
    if wait.income:
        return words("plan.when.both", turns=turns) if wait.turns else words("plan.when.income")
    return turns if wait.turns else words("plan.when.now")


def soonest(wait: Wait, words: Words) -> str:
    return words("plan.soonest", when=when(wait, words))


def title(plan: Plan, answer: Answer, words: Words) -> str:
    """What the plan is best at. With no points to be had, "most points" would only mislead."""
    aims = [aim for aim in plan.aims if aim != "most_points" or plan.points]
    named = (
        words(f"plan.best_found.{aim}")
        if aim != "fewest_tiles" and aim in answer.unproven
        else words(f"plan.aim.{aim}")
        for aim in aims
    )
    return capital(", ".join(named))


def summary(plan: Plan, words: Words) -> str:
    parts = [words("plan.tile_uses", n=plan.tile_uses), words("plan.materials", n=plan.materials)]
    return ", ".join([*parts, words("plan.points", n=plan.points)] if plan.points else parts)


def step_line(step: Step, words: Words) -> str:
    """The action, then its price and points."""
    action = words(f"plan.step.{step.use}", takes=_dice(step.takes, words), gives=_dice(step.gives, words))
    return " ".join((action, *step_notes(step, words)))


def step_notes(step: Step, words: Words) -> list[str]:
    notes = [words("plan.step.pays", tokens=words.listed(_tokens(step.pays, words)))] if step.pays else []
    return [*notes, words("plan.step.scores", points=words("plan.points", n=step.points))] if step.points else notes


def payments(plan: Plan, workshop: Workshop, words: Words) -> list[str]:
    lines = []
    for number, (order, dice) in enumerate(zip(workshop.orders, plan.payment, strict=True), 1):
        tokens = _tokens({token: getattr(order, token, 0) for token in TOKENS}, words)
        paid = words.listed([*(die_name(die, words) for die in dice), *tokens])
        lines.append(words("plan.pay_numbered" if len(plan.payment) > 1 else "plan.pay", number=number, paid=paid))
    return lines


def leftovers(plan: Plan, words: Words) -> list[str]:
    left = plan.left
    things = [
        *(die_name(die, words) for die in left.dice),
        *(words("plan.tree", die=die_name(die, words)) for die in left.trees),
        *_tokens({token: getattr(left, token) for token in TOKENS}, words),
    ]
    lines = [words("plan.left", things=words.listed(things)) if things else words("plan.nothing_left")]
    if left.ready:
        tiles = (words(f"plan.tile.{tile}") for tile in sorted(left.ready, key=TILES.index))
        lines.append(words("plan.still_ready", tiles=words.listed(tiles)))
    return lines


def advice(answer: Answer, workshop: Workshop, words: Words) -> list[str]:
    """What would help when it is impossible, and what there was no time to prove."""
    lines = _missing(answer, workshop, words) if answer.possible is False else []
    if questions := [words(f"plan.question.{question}") for question in answer.unproven if question != "verdict"]:
        lines.append(words("plan.unproven", questions="; ".join(questions)))
    return lines


def _missing(answer: Answer, workshop: Workshop, words: Words) -> list[str]:
    lines = []
    if answer.short:
        lines.append(words("plan.short", tokens=words.listed(_tokens(answer.short, words))))
    for group in answer.fillable:
        lines.append(words("plan.fillable_together" if group[1:] else "plan.fillable", orders=words.listed(group)))
    if len(workshop.orders) > 1 and not answer.fillable and "orders" not in answer.unproven:
        lines.append(words("plan.none_fillable"))
    if answer.extra_tokens:
        tokens = (words(f"plan.token.{token}", n=1) for token in answer.extra_tokens)
        lines.append(words("plan.extra_token", tokens=words("plan.or").join(tokens)))
    elif "tokens" not in answer.unproven:
        lines.append(words("plan.no_token_helps"))
    if answer.extra_dice:
        dice = words("plan.or").join(die_name(die, words) for die in answer.extra_dice)
        lines.append(words("plan.extra_die", dice=dice, n=price(answer.extra_dice[0])))
    elif "dice" not in answer.unproven:
        lines.append(words("plan.no_die_helps"))
    return lines


def _dice(dice: Iterable[str], words: Words) -> str:
    return words.listed(die_name(die, words) for die in dice)


def _tokens(counts: Mapping[Token, int], words: Words) -> list[str]:
    return [words(f"plan.token.{token}", n=counts[token]) for token in TOKENS if counts.get(token)]
