"""A line of JSON, and errors in it. Only `message` depends on the language."""

import json
from collections.abc import Sequence
from typing import Any

from ..problems import Problem
from ..referee.match_ruling import Ruled
from .errors import problem_message

Json = dict[str, Any]
FORMAT = 1


def json_line(body: Json, ruled: Ruled | None = None) -> str:
    place = {"file": ruled.file, "document": ruled.number} if ruled else {}
    return json.dumps({"format": FORMAT, **place, **body}, check_circular=False)


def problems_json(problems: Sequence[Problem]) -> Json:
    errors = [
        {"kind": found.kind.name, "line": found.line, "message": problem_message(found)}
        for found in problems
    ]
    return {"error": errors[0], "errors": errors}
