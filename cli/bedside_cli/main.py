"""The `bedside` command."""

import importlib
import os
import sys
from collections.abc import Mapping, Sequence
from importlib.metadata import version

from bedside_serving.errors import BedsideError

# A command's module is imported only when it runs, so that a service starts quickly and holds
# only its own libraries. Each module has a Typer `app`.
COMMANDS = {
    "serve": "Run everything on this machine.",
    "run": "Run one service.",
    "chat": "Hold a conversation in the terminal.",
    "screen": "Screen messages from a JSON Lines file.",
    "search": "Search the pack for questions from a JSON Lines file.",
    "review": "Find which questions each reply answered.",
    "pack": "Import, check, publish and activate knowledge.",
    "eval": "Measure quality on labelled files.",
    "migrate": "Create or upgrade the databases.",
    "keys": "Manage application keys and signing keys.",
    "loadtest": "Put load on the safety path.",
    "doctor": "Check an installation and say what to fix.",
}
EVALUATIONS = {
    "safety": "Recall and false alarms of screening.",
    "ward": "Whole conversations: who is paged, and what is answered.",
    "check-ins": "An invented ward through weeks of check-ins.",
    "retrieval": "How often the right item is found, and the unanswerable declined.",
    "clarification": "Simulated patients through the dialogue.",
    "review": "The seven Response Content Unit tasks.",
    "ranking": "Write and score a blinded ranking workbook.",
}
_WITH_THE_WHOLE_SYSTEM = {
    "ward": "bedside_cli.commands.eval_ward",
    "check-ins": "bedside_cli.commands.eval_check_ins",
}


def main() -> None:
    # Numerical libraries otherwise start a spinning thread for each core of the host.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    try:
        _dispatch(sys.argv[1:])
    except BedsideError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _dispatch(arguments: Sequence[str]) -> None:
    if arguments[:1] == ["--version"]:
        print(f"bedside {version('bedside')}")
        return
    name = _choose("bedside", COMMANDS, arguments)
    program, module, rest = f"bedside {name}", f"bedside_cli.commands.{name}", arguments[1:]
    if name == "eval":
        name = _choose(program, EVALUATIONS, rest)
        module = _WITH_THE_WHOLE_SYSTEM.get(name, f"bedside_evaluation.{name}")
        program, rest = f"{program} {name}", rest[1:]
    importlib.import_module(module).app(args=list(rest), prog_name=program)


def _choose(program: str, choices: Mapping[str, str], arguments: Sequence[str]) -> str:
    if arguments and arguments[0] in choices:
        return arguments[0]
    rows = "".join(f"\n  {name:<15}{summary}" for name, summary in choices.items())
    usage = f"Usage: {program} COMMAND [--help]\n{rows}"
    if not arguments or arguments[0] in ("-h", "--help"):
        print(usage)
        sys.exit(0)
    print(f"error: no such command: {arguments[0]}\n\n{usage}", file=sys.stderr)
    sys.exit(2)
