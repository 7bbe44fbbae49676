"""Everything that can be said against a pack without building it."""

from bedside_builder.parts import SERVICES, part
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem


def require_sound(pack: Pack) -> None:
    """Raises `PackError` with every error. Warnings do not stop a build."""
    problems: list[Problem] = []
    for service in SERVICES:
        try:
            problems += part(service).check(pack)
        except PackError as error:
            problems += error.problems
    if errors := [problem for problem in dict.fromkeys(problems) if problem.severity == "error"]:
        raise PackError(errors)
