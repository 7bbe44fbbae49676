"""Choose and load the configured encoder."""

from bedside_encoder.encoder import Encoder
from bedside_encoder.settings import EncoderSettings
from bedside_serving.settings import CacheSettings


def open_encoder(settings: EncoderSettings | None = None) -> Encoder:
    """Downloads and converts the local model on first use. Raises `EncoderError`."""
    settings = settings or EncoderSettings.load()
    # Imported late: a process should hold the memory of only the kind that it uses.
    if settings.url:
        from bedside_encoder.remote import RemoteEncoder

        return RemoteEncoder(settings)
    from bedside_encoder.local import LocalEncoder
    from bedside_encoder.models import converted_model

    folder = converted_model(settings.model, CacheSettings.load().cache_dir / "encoders")
    return LocalEncoder(folder, threads=settings.local_threads())
