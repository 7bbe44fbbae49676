"""JSON logs that carry a request id and never a user's text."""

import json
import logging
import sys
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from pathlib import Path

from bedside_serving.errors import BedsideError

REQUEST_ID_HEADER = "x-request-id"
request_id: ContextVar[str] = ContextVar("request_id", default="")

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
# Below WARNING these write request bodies, SQL parameters or whole URLs.
_TALKATIVE = (
    "httpx",
    "httpx2",
    "httpcore",
    "httpcore2",
    "openai",
    "sqlalchemy",
    "alembic",
    "kafka",
    "faiss",
    "uvicorn.access",
    "botocore",
    "urllib3",
    "filelock",
    "asyncio",
    "linebot",
)


class JsonFormatter(logging.Formatter):
    """Writes an exception's type and stack but not its message, which may quote its input."""

    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
        }
        if current := request_id.get():
            entry["request_id"] = current
        entry |= {key: value for key, value in vars(record).items() if key not in _STANDARD}
        if record.exc_info and (error := record.exc_info[1]):
            entry["error"] = type(error).__name__
            if isinstance(error, BedsideError):
                entry["cause"] = str(error)
            entry["stack"] = [
                f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno} {frame.name}"
                for frame in traceback.extract_tb(error.__traceback__)
            ]
        return json.dumps(entry, default=str)


def configure_logs(level: str = "INFO") -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(logging.WARNING)
    # Its warnings quote addresses, which hold tokens. The pager reports each failure itself.
    logging.getLogger("apprise").setLevel(logging.CRITICAL)
