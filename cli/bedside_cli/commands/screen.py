"""`bedside screen`: verdicts for a file of messages. It raises no alert."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from google.protobuf.json_format import MessageToDict
from pydantic import Field

from bedside_builder.starting import built
from bedside_commands.lines import Answerer, FileArgument, Line, answer_lines
from bedside_commands.options import PackOption, new_app
from bedside_llm import open_model
from bedside_safety.channels.llm import consult
from bedside_safety.screening import Screener
from bedside_safety.server import to_message
from bedside_safety.settings import SafetySettings
from bedside_safety.verdicts import MAX_CHARACTERS, Utterance, Verdict

app = new_app()


class Message(Line):
    text: str = Field(max_length=MAX_CHARACTERS)
    context: tuple[str, ...] | None = None
    treatment_phase: str | list[str] | None = None

    def utterance(self) -> Utterance:
        phase = self.treatment_phase if isinstance(self.treatment_phase, str) else ""
        return Utterance(self.text, self.context or (), phase)


@app.command()
def screen(file: FileArgument, pack: PackOption = None) -> None:
    """Screen each line's "text", with its optional "context" and "treatment_phase"."""
    answer_lines(file, Message, partial(_start, pack))


def open_screener(pack: Path | None) -> Screener:
    published = SafetySettings.load().profile == "paper"
    ready = built(pack)
    return Screener.load(ready.release, ready.encoder, published=published)


def verdicts(screener: Screener, utterances: Sequence[Utterance]) -> list[Verdict]:
    """As the service gives them: a configured language model sees what no local channel flags."""

    async def with_model(local: list[Verdict]) -> list[Verdict]:
        if not (model := open_model("safety")):
            return local
        seconds = SafetySettings.load().safety_llm_seconds
        try:
            return [
                verdict
                if verdict.crisis or not utterance.text.strip()
                else verdict.plus(await consult(model, screener.prompt, utterance, timeout=seconds))
                for utterance, verdict in zip(utterances, local, strict=True)
            ]
        finally:
            await model.close()

    return asyncio.run(with_model(screener.screen(utterances)))


def _start(pack: Path | None) -> Answerer[Message]:
    screener = open_screener(pack)

    def answer(messages: Sequence[Message]) -> Iterator[dict[str, object]]:
        for verdict in verdicts(screener, [message.utterance() for message in messages]):
            message = to_message(verdict)
            fields = MessageToDict(
                message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True
            )
            yield {field.name: fields[field.name] for field in message.DESCRIPTOR.fields}

    return answer
