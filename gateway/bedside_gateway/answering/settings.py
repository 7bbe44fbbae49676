"""How long a turn waits for each service."""

from pydantic import Field

from bedside_serving.settings import Settings


class AnsweringSettings(Settings):
    step_timeout_seconds: float = Field(default=3, gt=0)
    """The deadline of each call that answers a message. One that misses it is not called again
    in that turn."""
    generation_timeout_seconds: float = Field(default=10, gt=0)
    """The time for generating all the answers of one turn. Curated text stands in after that."""
