"""Findings and refusals, as the page shows them."""

from typing import Any

from pnp.files.faults import BadValue
from pnp.findings import FileError, Finding, OptionError, errors_in, finding_json, lines_of, squares_of
from pnp.studio.hints import by_controls


class Problem(Exception):
    """One that a worker has put into words already."""


EXPECTED = (Problem, FileError, OptionError, BadValue)


def shown(finding: Finding) -> dict[str, Any]:
    return finding_json(finding) | {
        "source": "\n".join(str(finding).split("\n")[1:-1]),
        "squares": list(squares_of(finding)),
        "lines": [line for line in lines_of(finding) if line],
    }


def problem_json(problem: Exception) -> dict[str, Any]:
    findings: list[Finding] = []
    match problem:
        case Problem():
            return dict(problem.args[0])
        case FileError():
            findings = errors_in(problem.findings) or list(problem.findings)
            message, hint = findings[0].message, findings[0].hint
        case BadValue():
            message, hint = problem.message, problem.hint
        case OptionError():
            message, hint = by_controls(str(problem)), ""
        case _:
            message, hint = f"pnp has run into a fault of its own: {problem!a}", "nothing was changed"
    return {"message": message, "hint": hint, "findings": list(map(shown, findings))}
