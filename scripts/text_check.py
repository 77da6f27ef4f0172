"""A mypy plugin: every key of a text, and every problem's code, is worded, and gets the facts that it needs.

A computed key must be built from `Literal` types, so that each of its values is known.
"""

import hashlib
import re
import tomllib
from functools import cache, partial
from itertools import product
from pathlib import Path
from string import Formatter

from mypy import nodes, types
from mypy.plugin import FunctionContext, MethodContext, Plugin, ReportConfigContext

FILES = sorted((Path(__file__).parents[1] / "assets" / "text" / "en").glob("*.toml"))
_TEXTS = ("companion.wording.words.Words.__call__",)
_PROBLEMS = ("scoring.problems.problem", "storage.formats.plays.play.Play.problem")
Context = FunctionContext | MethodContext


class TextCheck(Plugin):
    def get_function_hook(self, fullname: str) -> partial[types.Type] | None:
        return partial(_check, fullname in _PROBLEMS) if fullname in _TEXTS + _PROBLEMS else None

    get_method_hook = get_function_hook

    def report_config_data(self, ctx: ReportConfigContext) -> str:
        return _fingerprint()


def plugin(version: str) -> type[Plugin]:
    return TextCheck


@cache
def _fingerprint() -> str:
    """Changed texts must not be answered from mypy's cache."""
    return hashlib.sha256(b"".join(file.read_bytes() for file in FILES)).hexdigest()


@cache
def _texts() -> dict[str, object]:
    return {file.stem: tomllib.loads(file.read_text(encoding="utf-8")) for file in FILES}


def _needs(key: str) -> set[str] | None:
    """The facts of a text, or None if there is no such text."""
    text: object = _texts()
    for part in key.split("."):
        text = text.get(part) if isinstance(text, dict) else None
    if isinstance(text, dict) and "other" in text:
        text = "{n}" + "".join(text.values())
    if not isinstance(text, str):
        return None
    return {re.split(r"[.\[]", name)[0] for _, name, _, _ in Formatter().parse(text) if name}


def _check(is_problem: bool, ctx: Context) -> types.Type:
    keys = _values(ctx.args[0][0], ctx) if ctx.args[0] else []
    if keys is None:
        ctx.api.fail("This key is not built from Literal types, so it cannot be checked", ctx.context)
    given, is_open = _facts(ctx)
    used: set[str] = set()
    for key in keys or []:
        key = key.replace(".", ".problem.", 1) if is_problem else key
        needs = _needs(key)
        if needs is None:
            ctx.api.fail(f'There is no text "{key}"', ctx.context)
        elif needs - given and not is_open:
            ctx.api.fail(f'"{key}" needs {", ".join(sorted(needs - given))}', ctx.context)
        used |= given if needs is None else needs
    # A problem's facts are also data for programs.
    if keys and not is_problem and (spare := {name for name in ctx.arg_names[-1] if name} - used):
        ctx.api.fail(f"No text here uses {', '.join(sorted(spare))}", ctx.context)
    return ctx.default_return_type


def _facts(ctx: Context) -> tuple[set[str], bool]:
    """The names that are passed, and whether a plain mapping may hold more."""
    given, is_open = set(), False
    for name, argument in zip(ctx.arg_names[-1], ctx.args[-1], strict=True):
        kind = None if name else types.get_proper_type(ctx.api.get_expression_type(argument))
        given |= set(kind.items) if isinstance(kind, types.TypedDictType) else {name or ""}
        is_open |= not (name or isinstance(kind, types.TypedDictType))
    return given, is_open


def _values(expression: nodes.Expression, ctx: Context) -> list[str] | None:
    match expression:
        case nodes.StrExpr(value=value):
            return [value]
        case nodes.CallExpr(callee=nodes.MemberExpr(name="join"), args=[nodes.ListExpr(items=items)]):  # An f-string.
            parts = [_values(item, ctx) for item in items]
            return None if None in parts else ["".join(each) for each in product(*filter(None, parts))]
        case nodes.CallExpr(
            callee=nodes.MemberExpr(name="format"), args=[inner, nodes.StrExpr()]
        ):  # One of its fields.
            return _values(inner, ctx)
        case nodes.ConditionalExpr(if_expr=one, else_expr=other):
            first, second = _values(one, ctx), _values(other, ctx)
            return first and second and first + second
    return _literals(ctx.api.get_expression_type(expression))


def _literals(kind: types.Type) -> list[str] | None:
    values = []
    for each in types.get_proper_types(types.flatten_nested_unions([kind])):
        literal = each.last_known_value if isinstance(each, types.Instance) else each
        if not isinstance(literal, types.LiteralType):
            return None
        values.append(str(literal.value))
    return values
