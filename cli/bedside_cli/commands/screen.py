"""`bedside screen`: verdicts for a file of messages. It raises no alert."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from google.protobuf.json_format import MessageToDict

from bedside_builder.starting import built
from bedside_commands.lines import Answerer, FileArgument, answer_lines
from bedside_commands.options import PackOption, new_app
from bedside_safety import build
from bedside_safety.lines import UtteranceLine
from bedside_safety.server import to_message
from bedside_safety.settings import SafetySettings

app = new_app()


@app.command()
def screen(file: FileArgument, pack: PackOption = None) -> None:
    """Screen each line's "text", with any "context", "treatment_phase" and "conditions"."""
    answer_lines(file, UtteranceLine, partial(_start, pack))


def _start(pack: Path | None) -> Answerer[UtteranceLine]:
    profile = SafetySettings.load().profile
    ready = built(pack)
    screener = build.screener(ready.release, ready.encoder, profile)

    def answer(messages: Sequence[UtteranceLine]) -> Iterator[dict[str, object]]:
        for verdict in screener.screen([it.utterance() for it in messages], local_only=False):
            message = to_message(verdict)
            fields = MessageToDict(
                message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True
            )
            yield {field.name: fields.get(field.name) for field in message.DESCRIPTOR.fields}

    return answer
