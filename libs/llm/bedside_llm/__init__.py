"""An optional language model behind an OpenAI-compatible API."""

from typing import TYPE_CHECKING

from bedside_llm.failures import Failure, LlmError
from bedside_llm.settings import LlmSettings

if TYPE_CHECKING:
    from bedside_llm.model import LanguageModel

__all__ = ["Failure", "LlmError", "LlmSettings", "open_model"]


def open_model(purpose: str, settings: LlmSettings | None = None) -> "LanguageModel | None":
    """None where no model is configured. `purpose` labels the metrics."""
    settings = settings or LlmSettings.load()
    if not settings.url:
        return None
    # Imported late: `openai` costs a second and 40 MB that most installations never need.
    from bedside_llm.model import LanguageModel

    return LanguageModel(purpose, settings)
