"""The actions around check-ins and the safety plan, tapped or typed."""

from bedside_gateway.dialogue.facts import Profile, Step, Utterance, Verdict
from bedside_gateway.dialogue.phrasebook import Phrasebook
from bedside_gateway.dialogue.state import Run, State
from bedside_text import squeeze

PLAN = "my_plan"
"""By itself it shows the safety plan. Followed by a dot and a section, it writes that section."""
_NAMES = ("stop", "later", "restart", "check_in", PLAN)
_OPEN_FOR = 86_400


def under_way(state: State, at: float) -> Run | None:
    """The check-in that the writer is in. After a day, words are no longer read as its answers."""
    return state.check_in if state.check_in and at - state.check_in.at < _OPEN_FOR else None


def command_in(book: Phrasebook, state: State, patient: Profile, said: Utterance) -> str:
    if said.choices or not (typed := squeeze(said.text)):
        return next((name for name in _NAMES if name in said.choices), "")
    language = state.language or patient.language or book.manifest.language
    labels = {squeeze(book.action(name, language).label): name for name in _NAMES}
    name = labels.get(typed) or book.commands.get(typed, "")
    # A bare "stop" or "later" means this only in answer to a check-in's question.
    asked = state.run and state.run.check_in and under_way(state, said.at)
    if name == "later" or (name == "stop" and typed not in labels):
        return name if asked else ""
    return name if name in _NAMES and (name != "check_in" or patient.check_in) else ""


def verdict_of(command: str, state: State, patient: Profile) -> Verdict:
    waiting = state.check_in.check_in if state.check_in else ""
    waiting = patient.check_in.id if patient.check_in and patient.check_in.id else waiting
    if command == "stop":
        tell = patient.follow_up and not patient.caregiver
        return Verdict(step=Step("stop"), stopped_check_ins=tell)
    if command == "later":
        return Verdict(step=Step("later", waiting))
    return Verdict(step=Step("restart") if command == "restart" else None)


def section_written(choices: tuple[str, ...]) -> str:
    """The section of the safety plan that a message's text is for, if any."""
    named = (each.partition(".") for each in choices)
    return next((section for name, _, section in named if name == PLAN and section), "")
