"""Which encoder to use."""

from pydantic import AnyHttpUrl, Field, SecretStr

from bedside_serving.cpus import usable_cpus
from bedside_serving.settings import Settings

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
DEFAULT_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
_MOST_THREADS = 4


class EncoderSettings(Settings, env_prefix="BEDSIDE_ENCODER_"):
    model: str = DEFAULT_MODEL
    """A model hub name, a model folder (original or converted), or the endpoint's model."""
    threads: int | None = Field(default=None, ge=1)
    """Batches encoded at once. By default, the CPU limit, up to 4."""
    url: AnyHttpUrl | None = None
    """Base URL of an OpenAI-compatible endpoint. Patients' text is sent to it."""
    api_key: SecretStr = SecretStr("none")
    """The endpoint's key."""
    timeout_seconds: float = Field(default=10, gt=0)
    """The deadline of one request to the endpoint."""
    batch_size: int = Field(default=256, ge=1, le=2048)
    """The most texts in one request to the endpoint."""
    requests_per_minute: int | None = Field(default=None, ge=1)
    """The endpoint's rate limit, for each process."""

    def local_threads(self) -> int:
        return self.threads or min(usable_cpus(), _MOST_THREADS)
