"""A box as a file, to give to another device or to a friend with the same edition."""

import json

from scoring.problems import Refused, problem, refuse_any
from scoring.rules.box import Box, box_problems
from storage.formats.encodings import decode
from storage.formats.reading import MEGABYTE, check_size, parse_json
from storage.formats.shapes import validated

LARGEST_BOX = MEGABYTE
_MARK, _VERSION = "woodcraft_box", 1


def write_box(box: Box) -> bytes:
    return json.dumps({_MARK: _VERSION, **box.model_dump(mode="json")}, ensure_ascii=False, indent=1).encode("utf-8")


def read_box(data: bytes) -> Box:
    check_size(len(data), LARGEST_BOX)
    raw = parse_json(decode(data).text)
    if not isinstance(raw, dict) or _MARK not in raw:
        raise Refused(problem("box.not_a_box"))
    if raw.pop(_MARK) not in (_VERSION, str(_VERSION)):
        raise Refused(problem("box.newer"))
    box = validated(Box, raw)
    refuse_any(box_problems(box))
    return box
